#!/bin/sh
# Builds the project and grows large islands from the 9x9 one: examples/quickstart.sh [SEED]
set -eu
cd "$(dirname "$0")/.."

tests/packages.sh build
[ -f build/build.ninja ] || meson setup -Dcommand=enabled -Dformats=enabled build
meson compile -C build wfc:executable

build/examples/cli/wfc overlap examples/samples/island.png --symmetry all --size 160x96 --scale 6 \
    ${1+--seed "$1"} -o build/island.png
echo "Open $PWD/build/island.png"
