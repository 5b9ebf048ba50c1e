#!/bin/sh
# Builds the project and runs its tests: tests/run.sh [BUILD_FOLDER [MESON_OPTION...]]
set -eu
cd "$(dirname "$0")/.."
build=${1-build}
[ $# -eq 0 ] || shift

tests/packages.sh test
if [ -f "$build/build.ninja" ]; then
    set -- --reconfigure "$@"
fi
report=$build/meson-logs/testlog.junit.xml
rm -f "$report"
meson setup -Dtests=enabled "$@" "$build"
meson compile -C "$build"
status=0
meson test -C "$build" --print-errorlogs || status=$?
tests/count.py "$status" "$report"
