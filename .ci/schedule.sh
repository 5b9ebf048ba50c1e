# shellcheck shell=bash disable=SC2154 # .ci/run sets `stages` and `logs`.
# The end of .ci/run: runs the chosen stages, each as a process of its own, and adds them up.

if [ "${1-}" = --only ]; then
    set -e
    "stage_$2"
    exit
fi

chosen=("$@")
[ $# -gt 0 ] || chosen=("${stages[@]}")
for stage in "${chosen[@]}"; do
    if ! declare -F "stage_$stage" >/dev/null; then
        echo "There is no stage '$stage'. The stages are: ${stages[*]}" >&2
        exit 2
    fi
done
for stage in $(compgen -A function stage_); do
    if [[ " ${stages[*]} " != *" ${stage#stage_} "* ]]; then
        echo "$stage is missing from the list of stages" >&2
        exit 2
    fi
done

declare -A running=() began=() seconds=() statuses=()

report_of() {
    echo "build-$1/meson-logs/testlog.junit.xml"
}

start() {
    rm -f "$(report_of "$1")"
    # A stage that hangs is ended, with all that it started.
    timeout --verbose --kill-after=10 "${STAGE_SECONDS-2400}" .ci/run --only "$1" \
        >"$logs/$1.log" 2>&1 </dev/null &
    running[$!]=$1
    began[$1]=$SECONDS
}

# Waits for any stage, and prints its output in one piece.
finish_one() {
    local process status stage
    while true; do
        for process in "${!running[@]}"; do
            kill -0 "$process" 2>/dev/null || break 2
        done
        wait -n
    done
    wait "$process"
    status=$?
    stage=${running[$process]}
    unset "running[$process]"
    statuses[$stage]=$status
    seconds[$stage]=$((SECONDS - began[$stage]))
    echo "== $stage"
    cat "$logs/$stage.log"
}

trap 'kill "${!running[@]}" 2>/dev/null; exit 130' INT TERM HUP
mkdir -p "$logs"
need git || exit
for stage in "${chosen[@]}"; do
    [ ${#running[@]} -lt "${STAGES_AT_ONCE-2}" ] || finish_one
    start "$stage"
done
while [ ${#running[@]} -gt 0 ]; do
    finish_one
done

echo "== summary, after $SECONDS s"
results=()
for stage in "${chosen[@]}"; do
    verdict=FAILED
    [ "${statuses[$stage]}" -ne 0 ] || verdict=ok
    printf '%-13s %-6s %4d s\n' "$stage" "$verdict" "${seconds[$stage]}"
    report=$(report_of "$stage")
    [ -f "$report" ] || report=-
    results+=("${statuses[$stage]}" "$report")
done
tests/count.py "${results[@]}"
