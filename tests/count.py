#!/usr/bin/env python3
"""Totals the test cases of Meson's JUnit reports: count.py STATUS REPORT...

STATUS is that of the run. A run can fail with no failed case, as when a build breaks or a leak is
found at exit, and then counts as one failure.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree

status, *reports = sys.argv[1:]
passed = failed = skipped = 0
for report in filter(Path.exists, map(Path, reports)):
    for case in ElementTree.parse(report).iter("testcase"):
        marks = {child.tag for child in case}
        if marks & {"failure", "error"}:
            failed += 1
        elif "skipped" in marks:
            skipped += 1
        else:
            passed += 1
if status != "0" or passed == 0:
    failed = max(failed, 1)
print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
sys.exit(1 if failed else 0)
