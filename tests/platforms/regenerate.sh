#!/bin/sh
# Rewrites golden.txt, after a change that is meant to alter outputs: regenerate.sh [BUILD_FOLDER]
set -eu
cd "$(dirname "$0")/../.."
build=${1-build}

[ -f "$build/build.ninja" ] || meson setup "$build"
meson compile -C "$build" test-platforms
if ! hashes=$("$build/tests/platforms/test-platforms"); then
    echo "$hashes" | grep ' fails ' >&2
    exit 1
fi
echo "$hashes" >tests/platforms/golden.txt
