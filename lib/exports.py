#!/usr/bin/env python3
"""Prints the .def file of a Windows DLL, from the headers in a folder: exports.py FOLDER"""

import re
import sys
from pathlib import Path

print("EXPORTS")
for header in sorted(Path(sys.argv[1]).glob("*.h")):
    for name in re.findall(r"^WFC_API\s[^(]*\b(\w+)\(", header.read_text("utf-8"), re.MULTILINE):
        print(f"    {name}")
