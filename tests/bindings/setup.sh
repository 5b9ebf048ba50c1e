# shellcheck shell=sh
# What the scripts of this folder begin with: the installed library, and a scratch folder.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck disable=SC2034 # It is for those scripts.
examples=$here/../../examples
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
LD_LIBRARY_PATH=$(pkg-config --variable=libdir wfc)
export LD_LIBRARY_PATH

# compile SOURCE NAME
# shellcheck disable=SC2046 # pkg-config prints several arguments.
compile() {
    cc -O2 "$1" $(pkg-config --cflags --libs wfc) -o "$scratch/$2"
}
