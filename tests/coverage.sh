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

# Clang counts before it optimises, so the tests run at nearly their usual speed. Threads can lose
# counts, and so misreport a line that they share: -Dc_args=-fprofile-update=atomic rules that out,
# at several times the cost. Benchmarks and fuzzers are not among the tests.
CC=clang tests/run.sh "$build" -Db_coverage=true "$@"

# Objects that no test links have notes but no counts, and their lines count as not run.
(cd "$build" && find lib -name '*.gcno' -exec llvm-cov gcov --stdout {} +) | tests/coverage.py 95
