#!/bin/sh
# Builds the page and serves it to this machine: examples/web/serve.sh [PORT]
set -eu
cd "$(dirname "$0")"
./build.sh
exec python3 -u -m http.server --bind 127.0.0.1 "${1-8000}"
