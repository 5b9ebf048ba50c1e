#!/bin/sh
# Installs a build outside the checkout and uses it as a stranger would: run.sh BUILD_FOLDER
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "install: $*" >&2
    exit 1
}

meson install -C "$build" --destdir "$scratch/staged" --quiet
PKG_CONFIG_PATH=$(dirname "$(find "$scratch/staged" -name wfc.pc)")
export PKG_CONFIG_PATH
prefix=$(pkg-config --variable=prefix wfc)
sed -i "s|^prefix=.*|prefix=$scratch/staged$prefix|" "$PKG_CONFIG_PATH"/*.pc
libdir=$(pkg-config --variable=libdir wfc)
includedir=$(pkg-config --variable=includedir wfc)
bindir=$(pkg-config --variable=prefix wfc)/bin

check_headers() {
    diff -r "$root/include/wfc" "$includedir/wfc" || fail "the installed headers differ"
    reached=$(gcc -xc -M "$includedir/wfc/formats.h" | sed 's#/formats/\.\./#/#g')
    for header in $(cd "$includedir" && find wfc -name '*.h'); do
        echo "$reached" | grep -qF "/$header" || fail "neither wfc.h nor formats.h includes $header"
        printf '#include <%s>\n' "$header" "$header" >"$(echo "$header" | tr / -).include"
    done
    for compiler in 'gcc -xc -std=c99' 'clang -xc -std=c99' 'g++ -xc++ -std=c++11' \
        'clang++ -xc++ -std=c++11'; do
        $compiler -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I"$includedir" ./*.include
    done
}

# The functions that a header declares, with those of the headers that it includes.
declared() {
    gcc -xc -fsyntax-only -aux-info prototypes -I"$includedir" "$includedir/wfc/$1"
    sed -n 's/.*extern [^(]*[ *]\(wfc_[a-z0-9_]*\) (.*/\1/p' prototypes | sort -u
}

# check_exports LIBRARY FILE_OF_NAMES
check_exports() {
    nm -D --defined-only "$libdir/$1.so" | awk '$2 != "A" { print $3 }' >symbols
    ! grep -v @@WFC_ symbols || fail "$1 exports these without a version"
    sed 's/@.*//' symbols | sort | diff -u "$2" - || fail "$1 and its headers differ"
    readelf -d "$libdir/$1.so" | grep -q "SONAME.*\[$1\.so\.[0-9]" || fail "$1 has no soname"
    # An archive hides nothing, so every name in it must be unable to clash with a program's.
    ! nm -g --defined-only "$libdir/$1.a" | awk 'NF == 3 { print $3 }' | grep -Ev '^wfci?_' ||
        fail "$1.a defines these without a prefix"
}

# Links a program both ways, and leaves what it printed in `shared.out`: link PACKAGE SOURCE ARG...
# shellcheck disable=SC2046 # pkg-config prints several arguments.
link() {
    package=$1 source=$2
    shift 2
    cc "$source" $(pkg-config --cflags --libs "$package") -o shared
    cc -static "$source" $(pkg-config --static --cflags --libs "$package") -o static
    readelf -d shared | grep -q "NEEDED.*lib$package\.so" || fail "lib$package was not linked shared"
    LD_LIBRARY_PATH=$libdir ./shared "$@" >shared.out
    ./static "$@" >static.out
    cmp shared.out static.out || fail "$source prints different things when linked statically"
}

check_headers

declared wfc.h >core.names
declared formats.h | comm -23 - core.names >formats.names
check_exports libwfc core.names
check_exports libwfc-formats formats.names
! readelf -d "$libdir/libwfc.so" | grep NEEDED | grep -Ev '\[lib(c|m|pthread)\.so' ||
    fail "libwfc needs more than the C library"

link wfc "$root/examples/minimal.c" 7
grep -q '#' shared.out || fail "examples/minimal.c printed no land"
LD_LIBRARY_PATH=$libdir ./shared 8 >other.out
! cmp -s shared.out other.out || fail "examples/minimal.c ignores its seed"

# The command must run from any prefix, with no help in finding our libraries.
"$bindir/wfc" overlap "$root/examples/samples/island.png" --size 30x20 --seed 1 -q -o island.png
link wfc-formats "$root/tests/install/measure.c" island.png
[ "$(cat shared.out)" = 30x20 ] || fail "the installed command's output does not read back"

echo "The installed headers, libraries and command work."
