#!/usr/bin/env python3
"""Totals gcov's listings, on standard input, by folder of lib/: coverage.py LEAST_PERCENT

A line counts once, and as run if any object ran it: a header is in many, and kernel.c in one for
each set of instructions. gcovr 5.2 cannot merge those, whose functions begin on different lines.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

Lines = dict[int, bool]


def read_listings(text: Iterable[str]) -> dict[str, Lines]:
    files: dict[str, Lines] = defaultdict(dict)
    lines: Lines = {}
    for row in text:
        if source := re.match(r" *-: *0:Source:(.*)", row):
            own = re.fullmatch(r"(?:\.\./)+(lib/.*)", source[1])
            lines = files[own[1]] if own else {}
        elif counted := re.match(r" *(#+|\d+)\*?: *(\d+):", row):
            number = int(counted[2])
            lines[number] = lines.get(number, False) or counted[1].isdigit()
    return files


def gaps(lines: Lines) -> list[str]:
    runs = groupby(sorted(lines), lines.__getitem__)
    missed = [list(numbers) for was_run, numbers in runs if not was_run]
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else f"{run[0]}" for run in missed]


def main() -> int:
    folders: dict[str, list[bool]] = defaultdict(list)
    for path, lines in sorted(read_listings(sys.stdin).items()):
        folders[path.rpartition("/")[0]] += lines.values()
        if not all(lines.values()):
            print(f"{path}: not run:", *gaps(lines))
    whole = [was_run for folder in folders.values() for was_run in folder]
    if not whole:
        sys.exit("No line of lib/ was measured.")
    for name, marks in [*folders.items(), ("lib", whole)]:
        print(f"{name:16}{sum(marks):6} of {len(marks):5} lines {sum(marks) / len(marks):7.1%}")
    if 100 * sum(whole) < int(sys.argv[1]) * len(whole):
        sys.exit(f"That is less than {sys.argv[1]}%.")
    return 0


sys.exit(main())
