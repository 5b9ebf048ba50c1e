#!/bin/sh
# Times each binding against C, with the library that pkg-config finds: bench.sh [ROUNDS]
#
# With WASM=1, the WebAssembly module is built and takes part too.
# Each program loads one saved model. It times making a solver, solving 256x256, getting the result
# in the language's own type and freeing the solver. It prints its least processor time and the sum of
# the result.
set -eu
# shellcheck source=tests/bindings/setup.sh
. "$(dirname "$0")/setup.sh"

model=$scratch/island.wfc
"$(pkg-config --variable=prefix wfc)/bin/wfc" overlap "$examples/samples/island.png" \
    --symmetry all --quiet --save-model "$model"
compile "$here/bench/bench.c" bench
[ -z "${WASM-}" ] || "$examples/web/build.sh" >&2

# The languages take turns, so that a busy moment does not fall on one alone.
for _ in $(seq "${1-5}"); do
    "$scratch/bench" "$model"
    PYTHONPATH=$examples/python /usr/bin/python3 "$here/bench/bench.py" "$model"
    LUA_PATH="$examples/lua/?.lua" luajit "$here/bench/bench.lua" "$model"
    "$examples/csharp/run.sh" "$here/bench/Bench.cs" "$model"
    [ -z "${WASM-}" ] || node "$examples/web/test/bench.js" "$model"
done >"$scratch/times"

awk '
    !($1 in best) { order[++count] = $1; best[$1] = $2 }
    $2 < best[$1] { best[$1] = $2 }
    NR == 1 { sum = $3 }
    $3 != sum { print $1 " made another output"; status = 1 }
    END {
        for (i = 1; i <= count; i++) {
            time = best[order[i]]
            printf "%-7s %6.2f ms  %.2fx\n", order[i], time / 1000, time / best["C"]
        }
        exit status
    }' "$scratch/times"
