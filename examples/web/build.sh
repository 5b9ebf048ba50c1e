#!/bin/sh
# Makes this folder a complete static site: examples/web/build.sh [BUILD_FOLDER [MESON_OPTION...]]
set -eu
cd "$(dirname "$0")/../.."
build=${1-build-web}
[ $# -eq 0 ] || shift

command -v emcc >/dev/null || tests/packages.sh build emscripten
command -v meson >/dev/null || tests/packages.sh build
[ -f "$build/build.ninja" ] || meson setup --cross-file examples/web/emscripten.ini "$@" "$build"
meson compile -C "$build" wfc:executable
cp "$build/examples/web/wfc.wasm" examples/web/wfc/
mkdir -p examples/web/samples
for sample in island island-detailed dungeon town; do
    cp "examples/samples/$sample.png" examples/web/samples/
done
