#!/bin/sh
# Builds the project and grows a large island from the 9x9 one: examples/quickstart.sh [SEED]
set -eu
cd "$(dirname "$0")/.."

tests/packages.sh build
[ -f build/build.ninja ] || meson setup -Dcommand=enabled -Dformats=enabled build
meson compile -C build wfc:executable

# Without the last two options it makes many islands.
water='#2f7fb8' grass='#5aa850'
build/examples/cli/wfc overlap examples/samples/island.png --symmetry all --size 128x80 --scale 6 \
    ${1+--seed "$1"} -o build/island.png --border "$water" --connect "$grass"
echo "Open $PWD/build/island.png"
