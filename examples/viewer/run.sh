#!/bin/sh
# Builds the viewer and opens it: examples/viewer/run.sh [SAMPLE]
set -eu
root=$(dirname "$0")/../..
build=$root/build-view

"$root/tests/packages.sh" build libsdl2-dev
[ -f "$build/build.ninja" ] || meson setup -Dviewer=enabled -Dtests=disabled "$build" "$root"
meson compile -C "$build" wfc-viewer
exec "$build/examples/viewer/wfc-viewer" "$@"
