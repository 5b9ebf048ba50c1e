#!/bin/sh
# Runs the tests, and fails unless they reach 95% of the lines of lib/:
# tests/coverage.sh [BUILD_FOLDER [MESON_OPTION...]]
set -eu
cd "$(dirname "$0")/.."
build=${1-build-coverage}
[ $# -eq 0 ] || shift

tests/packages.sh test clang llvm libclang-rt-dev
mkdir -p "$build"
find "$build" -name '*.gcda' -delete

# Clang counts before it optimises, so the tests can run at their usual speed. Without atomic
# counters, threads would lose counts, from which gcov would work out runs of lines that never ran.
# Benchmarks and fuzzers are not among the tests.
CC=clang tests/run.sh "$build" -Db_coverage=true -Dc_args=-fprofile-update=atomic "$@"

# Objects that no test links have notes but no counts, and their lines count as not run.
(cd "$build" && find lib -name '*.gcno' -exec llvm-cov gcov --stdout {} +) | tests/coverage.py 95
