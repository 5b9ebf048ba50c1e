#!/bin/sh
# Tests a binding against the library that pkg-config finds: run.sh python|lua|csharp
set -eu
# shellcheck source=tests/bindings/setup.sh
. "$(dirname "$0")/setup.sh"

# Runs a command in the binding's folder with several seeds, and compares with examples/minimal.c.
check_islands() (
    cd "$examples/$language"
    for seed in '' 1 42 4294967296 9007199254740993 9223372036854775808 18446744073709551615; do
        "$scratch/minimal" ${seed:+"$seed"} >"$scratch/expected"
        "$@" ${seed:+"$seed"} | cmp - "$scratch/expected"
    done
    echo "$* prints what minimal.c prints."
)

language=${1-}
compile "$examples/minimal.c" minimal
case $language in
python)
    check_islands ./island.py
    # The tests see only the installed package. Building leaves files, so it works on a copy.
    cp -r "$examples/python" "$scratch/source"
    /usr/bin/python3 -m pip install --quiet --no-index --no-deps --no-build-isolation \
        --root-user-action ignore --target "$scratch/site" "$scratch/source"
    [ -f "$scratch/site/wfc/py.typed" ]
    PYTHONPATH=$scratch/site /usr/bin/python3 -X dev "$here/python_test.py"
    ;;
lua)
    check_islands ./island.lua
    cd "$examples/lua"
    luajit "$here/lua_test.lua"
    ;;
csharp)
    check_islands ./run.sh Island.cs
    timeout --kill-after=5 120 "$examples/csharp/run.sh" "$here/CSharpTest.cs"
    ;;
*)
    echo "usage: $0 python|lua|csharp" >&2
    exit 2
    ;;
esac
