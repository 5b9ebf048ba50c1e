#!/bin/sh
# Remakes the gallery and the manual's figures from examples/samples: docs/images/make.sh [FOLDER]
# It uses the library and the command that examples/quickstart.sh builds.
set -eu
root=$(dirname "$0")/../..
images=${1-$(dirname "$0")}
samples=$root/examples/samples
wfc=$root/build/examples/cli/wfc

"$root/tests/packages.sh" build python3-cffi python3-numpy python3-pil fonts-dejavu-core
meson compile -C "$root/build" wfc:shared_library wfc:executable

# grow PICTURE MODEL SAMPLE OPTION...
grow() {
    picture=$1 model=$2 sample=$3
    shift 3
    "$wfc" "$model" "$samples/$sample" --seed 1 "$@" -o "$images/$picture.png"
}

# Draws a sample itself: with patterns this large, it is the only output of its size.
# show SAMPLE N SIZE SCALE
show() {
    grow "${1%.*}-sample" overlap "$1" -n "$2" --wrap-input none --size "$3" --scale "$4"
}

show island.png 9 9x9 16
show island-detailed.png 16 48x48 4
show dungeon.png 16 38x38 4
show town.png 16 101x27 4
show coast.tmx 16 24x18 1
show canals.vox 13 29x29x13 1

grow island overlap island.png --symmetry all --size 128x80 --scale 5 \
    --border '#2f7fb8' --connect '#5aa850'
grow island-detailed overlap island-detailed.png --symmetry all --size 160x96 --scale 4
grow dungeon overlap dungeon.png --size 128x76 --scale 5
grow town overlap town.png --ground --size 160x36 --scale 4
grow roads tiled roads.xml --size 40x24
grow coast adjacent coast.tmx --size 40x24
grow canals overlap canals.vox --ground --heuristic scanline --size 40x40x13

entrance='#2fa84f' exit='#d0306a' chest='#f0a020' floor='#e3d0a8'
grow level overlap level.png --symmetry all --size 64x32 \
    --border '#1f1d30' --pin "5,5=$entrance" --pin "58,26=$exit" \
    --connect "$floor,#a8947c,#b5502e,$entrance,$exit,$chest" \
    --amount "$entrance=1" --amount "$exit=1" --amount "$chest=3" \
    --apart "$chest=10" --max-run "$floor=12" --scale 10

WFC_LIBRARY=$root/build/lib/libwfc.so PYTHONPATH=$root/examples/python \
    "$root/docs/images/figures.py" "$images"
