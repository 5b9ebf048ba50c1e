#!/bin/sh
# Builds the fuzzers and runs each under ASan and UBSan: tests/fuzz/run.sh [SECONDS [TARGET...]]
#
# Without SECONDS, each makes a few thousand runs from the seeds with a fixed random seed. With it,
# each goes on from the inputs that earlier runs kept in build-fuzz/corpus. An input that shows a
# fault is saved in build-fuzz/faults; give it to build-fuzz/tests/fuzz/fuzz-TARGET to see it again.
set -eu
cd "$(dirname "$0")/../.."
build='build-fuzz'
programs=$build/tests/fuzz

if [ $# -eq 0 ]; then
    corpus=$build/brief
    effort='-seed=1 -reload=0 -runs=2000'
    rm -rf $corpus
else
    corpus=$build/corpus
    effort="-max_total_time=$1 -entropic_scale_per_exec_time=1"
    shift
fi
every_target='text_png csv vox tiled tile_set batch model api'
targets=${*:-$every_target}

tests/packages.sh test clang libclang-rt-dev llvm
[ -f $build/build.ninja ] ||
    CC=clang meson setup $build -Dtests=enabled -Dformats=enabled -Dwerror=true -Ddebug=true \
        -Doptimization=1 -Db_sanitize=address,undefined -Db_lundef=false \
        -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all'
meson compile -C $build fuzzers

mkdir -p $build/faults
for target in $every_target; do
    mkdir -p "$corpus/$target"
    [ ! -d "tests/fuzz/seeds/$target" ] || cp "tests/fuzz/seeds/$target"/* "$corpus/$target"
done
$programs/write-seeds $corpus
cp tests/model/*.wfc $corpus/model
cp examples/samples/*.xml $corpus/tile_set
for picture in examples/samples/*.png; do
    { echo @@a.png && cat "$picture"; } >"$corpus/text_png/${picture##*/}"
done

# The words that some readers look for, also as attributes and elements.
words_of() {
    grep -ho '"[[:alnum:]_-]\{1,\}"' "$@" | sort -u |
        sed 'p; h; s/"\(.*\)"/" \1=\\"1\\""/p; g; s|"\(.*\)"|"<\1/>"|'
}

for target in $targets; do
    case $target in
    tiled) words_of lib/formats/tmx_*.c lib/formats/tiled_*.c lib/formats/wang.c ;;
    tile_set | batch | vox) words_of "lib/formats/$target"*.c ;;
    *) printf '"%s"\n' '\x0A@@options\x0A' '\x0A@@b.csv\x0A' '\xEF\xBB\xBF' 'sep=' tRNS PLTE ;;
    esac >$build/words
    case $target in
    api) length=400 ;;
    csv | batch | text_png) length=800 ;;
    *) length=3000 ;;
    esac
    log=$build/$target.log
    # shellcheck disable=SC2086 # The options are meant to be split.
    if ! UBSAN_OPTIONS=print_stacktrace=1 "$programs/fuzz-$target" "$corpus/$target" $effort \
        -dict=$build/words -max_len=$length -len_control=0 -timeout=60 \
        -artifact_prefix="$build/faults/$target-" 2>"$log"; then
        grep -av '^#[0-9]' "$log"
        exit 1
    fi
    echo "$target: $(grep -a DONE "$log")"
done
