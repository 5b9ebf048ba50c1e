#!/bin/bash
# Builds for another platform and runs the golden jobs there:
#
#   cross.sh windows|msvc|aarch64 [HASHES]
#
# HASHES takes the place of golden.txt: for instance, what the native test-platforms printed.
set -euo pipefail
platform=${1?usage: cross.sh windows|msvc|aarch64 [HASHES]}
hashes=$(realpath "${2-$(dirname "$0")/golden.txt}")
cd "$(dirname "$0")/../.."

fail() {
    echo "$platform: $*" >&2
    exit 1
}

case $platform in
windows) tests/packages.sh build gcc-mingw-w64-x86-64-win32 wine wine64 ;;
msvc) tests/packages.sh build clang clang-tools lld llvm libwine-dev wine wine64 ;;
aarch64) tests/packages.sh build gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user ;;
*) fail "there is no such platform" ;;
esac

# Not in the checkout, since clang-cl takes a path such as /opt/x.c for an option.
scratch=$(mktemp -d)
build=$scratch/build
export WINEPREFIX=$scratch/wine WINEDEBUG=-all
clean_up() {
    [ ! -d "$WINEPREFIX" ] || { wineserver --kill && wineserver --wait; } || true
    rm -rf "$scratch"
}
trap clean_up EXIT

# check_dll OBJDUMP DLL
check_dll() {
    "$1" -p "$2" >"$scratch/dll.txt"
    sed -nE '/^\[Ordinal\/Name|^ +Ordinal +RVA/,/^$/s/^\s+(\[.*\]|[0-9]+ +0x\w+) +//p' \
        "$scratch/dll.txt" | sort | diff -u <(tests/install/declared.sh wfc) - ||
        fail "the DLL and the headers differ"
    ! grep 'DLL Name' "$scratch/dll.txt" | grep -Eiv '(kernel32|msvcrt|ucrtbase)\.dll' ||
        fail "the DLL needs more than the system's own"
    "$1" -p "$build/tests/platforms/test-platforms.exe" | grep -F "$(basename "$2")" >/dev/null ||
        fail "the DLL is not in use"
    ! "$1" -p "$build/tests/platforms/test-platforms-static.exe" | grep wfc_ ||
        fail "a program that is linked statically imports or exports the library"
    lib/exports.py include/wfc/formats | awk 'NR > 1 { print $1 }' | sort |
        diff -u <(tests/install/declared.sh wfc-formats) - ||
        fail "the exports of libwfc-formats and its headers differ"
}

syntax=(-std=c11 -Wall -Wextra -Wpedantic -Wconversion -Werror -fsyntax-only -Iinclude -Ilib
    '-DWFC_PROJECT_VERSION=""')

# Debian has no codecs to link for Windows, but their headers serve: compile_formats COMPILER...
compile_formats() {
    mkdir "$scratch/codecs"
    cp /usr/include/{png*,expat*,zlib,zconf,zstd*,gif_lib}.h "$scratch/codecs"
    cp /usr/include/*/expat_config.h "$scratch/codecs"
    "$@" "${syntax[@]}" -isystem "$scratch/codecs" lib/formats/*.c
}

check_windows() {
    check_dll x86_64-w64-mingw32-objdump "$build"/lib/libwfc-*.dll
    compile_formats x86_64-w64-mingw32-gcc
}

check_msvc() {
    check_dll llvm-objdump "$build"/lib/wfc-*.dll
    local headers=(-idirafter /usr/include/wine/wine/msvcrt -idirafter /usr/include/wine/wine/windows)
    compile_formats clang --target=x86_64-pc-windows-msvc "${headers[@]}"
    # These have other intrinsics, and Wine's windows.h is not fit for all of them.
    local sources target
    mapfile -t sources < <(grep -L '<windows.h>' lib/*/*.c | grep -v lib/formats/)
    for target in i686 aarch64; do
        clang --target="$target-pc-windows-msvc" "${headers[@]}" "${syntax[@]}" "${sources[@]}"
    done
}

check_aarch64() {
    aarch64-linux-gnu-objdump -d "$build"/lib/libwfc.so.*.p/solver_kernel.c.o >"$scratch/kernel.s"
    local instruction
    for instruction in 'orr\s+v[0-9]+\.16b' 'and\s+v[0-9]+\.16b' 'umin\s+v[0-9]+\.4s'; do
        grep -Ec "$instruction" "$scratch/kernel.s" | sed "s/$/ NEON ${instruction%%\\*}/" ||
            fail "the kernel has no $instruction"
    done
}

# Meson knows clang-cl only by that very name.
[ "$platform" != msvc ] || PATH=$(llvm-config --bindir):$PATH
meson setup -Dtests=auto "$build" --cross-file "tests/platforms/machines/$platform.ini" -Dwerror=true \
    -Dthreads=enabled -Dformats=disabled
[ "$platform" = aarch64 ] || wineboot --init

status=0
meson test -C "$build" --print-errorlogs --test-args "'$hashes'" || status=$?
mkdir -p "build-$platform"
cp -r "$build/meson-logs" "build-$platform"
"check_$platform"
[ "$status" -eq 0 ] || fail "the tests failed"
