#!/bin/sh
# Times each binding against C, with the library that pkg-config finds: bench.sh [ROUNDS]
#
# With WASM=1, the WebAssembly module is built and takes part too. One round is only a quick check
# that all the languages give the same outputs.
#
# Each program takes a time in milliseconds, a sample, and pairs of a job and its size. It runs each
# job in ever larger batches until one takes that long. It prints the mean processor time of that
# batch, and the sum of the job's result. A result is in the language's own type.
set -eu
# shellcheck source=tests/bindings/setup.sh
. "$(dirname "$0")/setup.sh"

rounds=${1-3}
island='~~~~~~~~~~~~~.~~~~~~..#.~~~~.####.~~~~.####.~~.#####.~~.###..~~~~...~~~~~~~~~~~~~'
set -- $((100 * (rounds - 1))) "$island"
set -- "$@" learn 16 learn 512       # Learn an output of this side, with all symmetries.
set -- "$@" cold 16 cold 256         # Learn the island, make a solver, solve, and free them.
set -- "$@" again 8 again 64         # Reset one solver and solve, for ten seeds.
set -- "$@" steps 16 steps 128       # Solve by steps, and get the changes of each.
set -- "$@" frames 16 frames 128     # Solve by budgets, and get the changes and preview of each.
set -- "$@" pin_grid 16 pin_grid 512 # Pin a new solver to a map.
set -- "$@" pins 16 pins 128         # Pin each cell of a new solver by itself.
set -- "$@" tiles 20 tiles 2000      # Make a model of this many tiles, with four sockets each.
set -- "$@" chunk 32 chunk 256       # Make a world and read a window.

compile "$here/bench/bench.c" bench
[ -z "${WASM-}" ] || "$examples/web/build.sh" >&2

# The languages take turns, so that a busy moment does not fall on one alone.
for _ in $(seq "$rounds"); do
    "$scratch/bench" "$@"
    PYTHONPATH=$examples/python /usr/bin/python3 "$here/bench/bench.py" "$@"
    LUA_PATH="$examples/lua/?.lua" luajit "$here/bench/bench.lua" "$@"
    "$examples/csharp/run.sh" "$here/bench/Bench.cs" "$@"
    [ -z "${WASM-}" ] || node "$examples/web/test/bench.js" "$@"
done >"$scratch/times"

awk '
    { job = $2 " " $3 }
    !($1 in seen) { seen[$1]; languages[++language_count] = $1 }
    !(job in sum) { sum[job] = $5; jobs[++job_count] = job }
    !(($1, job) in best) || $4 < best[$1, job] { best[$1, job] = $4 }
    $5 != sum[job] { print $1 " made another output for " job; status = 1 }
    END {
        printf "%-13s %10s", "", "C, us"
        for (i = 2; i <= language_count; i++) printf " %7s", languages[i]
        for (j = 1; j <= job_count; j++) {
            c = best["C", jobs[j]]
            printf "\n%-13s %10.1f", jobs[j], c
            for (i = 2; i <= language_count; i++) printf " %6.2fx", best[languages[i], jobs[j]] / c
        }
        print ""
        exit status
    }' "$scratch/times"
