#!/usr/bin/python3
"""Writes each binding's low-level declarations from include/wfc."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

import headers
from csharp import csharp
from javascript import javascript
from scripting import lua, python

EXAMPLES = Path(__file__).resolve().parent.parent
NOTICE = "Made from include/wfc by examples/declarations/generate.py. Do not edit."

# For each file: how a comment begins in it, and what gives its lines.
FILES: dict[str, tuple[str, Callable[[headers.Api], list[str]]]] = {
    "python/wfc/_declarations.py": ("#", python),
    "lua/wfc/declarations.lua": ("--", lua),
    "csharp/Wfc/Declarations.cs": ("//", csharp),
    "web/wfc/declarations.js": ("//", javascript),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if one is out of date")
    only_check = parser.parse_args().check

    api = headers.read(EXAMPLES.parent / "include/wfc/wfc.h")
    stale = []
    for name, (comment, lines) in FILES.items():
        path = EXAMPLES / name
        text = "\n".join([f"{comment} {NOTICE}", *lines(api), ""])
        if not only_check:
            path.write_text(text)
        elif path.read_text() != text:
            stale.append(name)
    if stale:
        sys.exit(f"Out of date: {', '.join(stale)}. Run examples/declarations/generate.py")


if __name__ == "__main__":
    main()
