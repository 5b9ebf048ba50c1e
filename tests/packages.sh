#!/bin/sh
# Makes sure of the packages that a job needs: tests/packages.sh build|test [PACKAGE...]
# Testing includes building. Where there is no apt-get, the packages are only listed.
set -eu

# Without dpkg-dev, Meson installs into lib64, where neither pkg-config nor the loader looks.
build='gcc libc6-dev meson ninja-build pkg-config dpkg-dev
    libpng-dev libexpat1-dev zlib1g-dev libzstd-dev libgif-dev libisal-dev'
test="$build libcriterion-dev python3-pil python3-png"

case ${1-} in
build) wanted=$build ;;
test) wanted=$test ;;
*)
    echo "usage: $0 build|test [PACKAGE...]" >&2
    exit 2
    ;;
esac
shift
wanted="$wanted $*"

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages:"
    echo "$wanted" | sed 's/dpkg-dev//' | xargs -n 6 echo '   '
    exit 0
fi

# shellcheck disable=SC2086 # The list is meant to be split.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' $wanted 2>/dev/null) || true
set --
for package in $wanted; do
    echo "$installed" | grep -qxF "installed $package" || set -- "$@" "$package"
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

# One at a time, since apt-get fails where it could wait.
exec 9<"$0"
flock 9
echo "Installing $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=600 "$@"
