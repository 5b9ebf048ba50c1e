#!/bin/sh
# Compiles a program with the binding and runs it under Mono: run.sh PROGRAM.cs [ARGUMENT...]
set -eu
source=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

compile() {
    mcs -optimize -warn:4 -warnaserror "$@"
}

compile -unsafe -target:library -out:"$scratch/Wfc.dll" "$(dirname "$0")"/Wfc/*.cs
compile -reference:"$scratch/Wfc.dll" -out:"$scratch/program.exe" "$source"
mono "$scratch/program.exe" "$@"
