#!/bin/sh
# Runs each way in which the command shares work among threads: tests/cli/threads.sh WFC
# It is meant for a build with ThreadSanitizer, under which Criterion cannot run.
set -eu
wfc=$(realpath "$1")
samples=$(realpath "$(dirname "$0")/../../examples/samples")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export TSAN_OPTIONS='halt_on_error=1 exitcode=66'

ln -s "$samples" samples
ln -s "$samples" tilesets
printf 'ab\nba\n' >checks.txt
cat >jobs.xml <<'END'
<samples>
  <overlapping name="island" size="20" screenshots="5" textOutput="True"/>
  <overlapping name="island" size="130" screenshots="1"/>
  <overlapping name="missing"/>
  <simpletiled name="roads" size="8" limit="9" blackBackground="True"/>
  <simpletiled name="roads" size="8" screenshots="4"/>
</samples>
END

# expect STATUS ARGUMENT... runs the command with one worker and with four, and compares the two.
expect() {
    expected=$1
    shift
    for workers in 1 4; do
        mkdir -p "$workers"
        status=0
        (cd "$workers" && exec "$wfc" "$@" --seed 1 --threads $workers >printed 2>../log) ||
            status=$?
        if [ $status -ne "$expected" ]; then
            echo "wfc $* --threads $workers: status $status, not $expected" | cat - log >&2
            exit 1
        fi
    done
    diff -r 1 4
    echo "ok: wfc $*"
}

expect 0 overlap ../samples/island.png --size 20 --count 24 -o '{seed}.png'
expect 0 overlap ../samples/island.png --size 20 --count 24 -o '{seed}.png' # Now they are replaced.
expect 0 overlap ../samples/island.png --size 140 --count 2 -o -
expect 0 overlap ../samples/island.png --size 20 --count 6 --world 5,5 --weight '#5aa850=2' -o -
expect 0 tiled ../samples/roads.xml --size 8 --count 8 --connect @road --mirror x \
    -o '{seed}.csv' --gif '{seed}.gif'
expect 0 adjacent ../samples/coast.tmx --size 8 --count 8 -o '{seed}.tmx' --gif '{seed}.gif'
expect 3 overlap ../checks.txt -n 2 --size 5 --wrap xy --pin 0,0=a --count 12 -o -
expect 1 batch ../jobs.xml -o made
