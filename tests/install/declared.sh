#!/bin/sh
# Lists the functions that the compiler sees in a library's headers: declared.sh wfc|wfc-formats
set -eu
cd "$(dirname "$0")/../../include/wfc"
case $1 in
wfc) header=wfc.h place='' ;;
wfc-formats) header=formats.h place='formats/[a-z_]*\.h' ;;
esac
prototypes=$(mktemp)
trap 'rm -f "$prototypes"' EXIT
gcc -xc -fsyntax-only -aux-info "$prototypes" "$header"
sed -n "\\#^/\\* $place#s/.*extern [^(]*[ *]\\(wfc_[a-z0-9_]*\\) (.*/\\1/p" "$prototypes" | sort -u
