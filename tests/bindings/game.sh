#!/bin/sh
# Plays the LÖVE game with real key presses: xvfb-run tests/bindings/game.sh [SCREENSHOT]
# The screenshot is of the first view of world $SEED.
set -eu
root=$(dirname "$0")/../..
scratch=$(mktemp -d)
XDG_DATA_HOME=$scratch love "$root/examples/lua/game" "${SEED-1}" &
game=$!
trap 'kill "$game" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# await COMMAND...
await() {
    for _ in $(seq 600); do
        ! "$@" >/dev/null 2>&1 || return 0
        sleep 0.1
    done
    echo "game: gave up waiting for: $*" >&2
    exit 1
}

# The title has the seed and the position, and ends there once nothing is left to grow.
titled() {
    xdotool search --name "^Airmail: world $1"
}

# The picture must show shallows and sand, in the colours of ground.glsl.
shows_islands() {
    /usr/bin/python3 - "$1" <<'PYTHON'
import sys
import numpy
from PIL import Image
pixels = numpy.array(Image.open(sys.argv[1]).convert("RGB"), int)
for color in (56, 156, 199), (242, 222, 163):
    assert (abs(pixels - color).max(2) < 3).mean() > 0.001, color
PYTHON
}

photograph() {
    rm -f "$picture"
    xdotool key F12
    await shows_islands "$picture"
}

picture=$scratch/love/wfc-airmail/screenshot.png
await titled '.* at 0, 0$'
xdotool windowfocus --sync "$(titled '')"
photograph
[ $# -eq 0 ] || cp "$picture" "$1"

# A hundred cells away, nothing of the first view is left.
xdotool keydown Right keydown Up
await titled '.* at [0-9]{3,}, -[0-9]{3,}'
xdotool keyup Right keyup Up
await titled '.*[0-9]$'
photograph

xdotool key Return
await titled '[0-9]+ at 0, 0$'
xdotool key Escape
wait "$game"
echo "The game scrolls through its world."
