#!/bin/sh
# Rewrites golden.txt, after a change that is meant to alter outputs: regenerate.sh [BUILD_FOLDER]
set -eu
cd "$(dirname "$0")/../.."
build=${1-build}

[ -f "$build/build.ninja" ] || meson setup -Dtests=auto "$build"
meson compile -C "$build" test-platforms
if ! hashes=$("$build/tests/platforms/test-platforms"); then
    echo "$hashes" | grep ' fails ' >&2
    exit 1
fi

# A world's hash begins with the generator's version, which must rise whenever the rest changes.
stale=$(echo "$hashes" | awk 'NR == FNR { old[$1] = $2; next }
    /^world/ && $2 != old[$1] && substr($2, 1, 2) == substr(old[$1], 1, 2) { print $1 }
' tests/platforms/golden.txt -)
if [ -n "$stale" ] && [ -z "${GENERATOR_IS_UNRELEASED-}" ]; then
    printf '%s\n' "$stale" "These worlds have changed: raise the version in lib/world/generator.h." \
        "If no release has that version yet, set GENERATOR_IS_UNRELEASED=1 instead." >&2
    exit 1
fi
echo "$hashes" >tests/platforms/golden.txt
