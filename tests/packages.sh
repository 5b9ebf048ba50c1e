#!/bin/sh
# Makes sure of the packages that a job needs: tests/packages.sh build|test|ci
# Each job includes those before it. Where there is no apt-get, the packages are only listed.
set -eu

build='gcc libc6-dev meson ninja-build pkg-config
    libpng-dev libexpat1-dev zlib1g-dev libzstd-dev libgif-dev'
test="$build libcriterion-dev"
ci="$test clang clang-format clang-tidy libclang-rt-dev g++ git doxygen shellcheck tiled"
ci="$ci flake8 mypy python3-pycparser"

case ${1-} in
build) wanted=$build ;;
test) wanted=$test ;;
ci) wanted=$ci ;;
*)
    echo "usage: $0 build|test|ci" >&2
    exit 2
    ;;
esac

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages:"
    echo "$wanted" | xargs -n 6 echo '   '
    exit 0
fi

set --
for package in $wanted; do
    if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
        set -- "$@" "$package"
    fi
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Install those packages as root, then run this again." >&2
        exit 1
    fi
}

echo "Installing $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
