#!/usr/bin/env python3
"""Checks Doxygen's XML for a description and @since on every public symbol: since.py FOLDER"""

import sys
from pathlib import Path
from xml.etree import ElementTree


def description(symbol: ElementTree.Element) -> list[ElementTree.Element]:
    return symbol.findall("briefdescription/para") + symbol.findall("detaileddescription/para")


faults = []
symbols = 0
for path in sorted(Path(sys.argv[1]).glob("*.xml")):
    root = ElementTree.parse(path)
    for symbol in root.findall("compounddef[@kind='struct']") + root.findall(
        "compounddef[@kind='file']//memberdef"
    ):
        symbols += 1
        name = symbol.findtext("name") or symbol.findtext("compoundname")
        if all(text.find(".//simplesect[@kind='since']") is None for text in description(symbol)):
            faults.append(f"{name} has no @since")
    # Doxygen warns about every other kind of undocumented symbol itself.
    for value in root.iter("enumvalue"):
        if not description(value):
            faults.append(f"{value.findtext('name')} is not documented")
if faults or not symbols:
    sys.exit("\n".join(faults) or "Doxygen found no symbols")
