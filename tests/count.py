#!/usr/bin/env python3
"""Totals runs of tests: count.py STATUS REPORT [STATUS REPORT]...

Each run has an exit status and a JUnit report, or `-` for a run that is one test in itself. A run
can fail with no failed case, as when a build breaks or a leak is found at exit, and then counts as
one failure.
"""

import sys
from collections import Counter
from xml.etree import ElementTree


def verdict(case: ElementTree.Element) -> str:
    marks = {child.tag for child in case}
    if marks & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in marks else "passed"


def count(status: str, report: str) -> Counter[str]:
    if report == "-":
        return Counter(["passed" if status == "0" else "failed"])
    try:
        cases = Counter(map(verdict, ElementTree.parse(report).iter("testcase")))
    except (OSError, ElementTree.ParseError):
        cases = Counter()
    if status != "0" or cases["passed"] == 0:
        cases["failed"] = max(cases["failed"], 1)
    return cases


total: Counter[str] = sum(map(count, sys.argv[1::2], sys.argv[2::2]), Counter())
skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
sys.exit(1 if total["failed"] else 0)
