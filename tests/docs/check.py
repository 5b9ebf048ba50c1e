#!/usr/bin/python3
"""Runs the snippets of Markdown pages, and checks their links and names: check.py PAGE...

It uses the `wfc` on PATH, and the libraries that pkg-config and the loader find.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import references
import snippets
from pages import ROOT, Page


def faults(page: Page) -> Iterator[tuple[int, str]]:
    yield from references.faults(page)
    with TemporaryDirectory() as scratch:
        folder = snippets.furnish(Path(scratch), page.path)
        for block in page.blocks():
            try:
                snippets.check(block, folder)
            except snippets.Fault as fault:
                yield block.line, str(fault)


def main(names: list[str]) -> int:
    if not names:
        sys.exit(__doc__)
    pages = [Page(Path(name).resolve()) for name in names]
    messages = [f"{os.path.relpath(path)}: no page links to it" for path in references.orphans()
                if ROOT / "README.md" in (page.path for page in pages)]
    for name, page in zip(names, pages):
        messages += [f"{name}:{line}: {text}" for line, text in faults(page)]
    blocks = sum(1 for page in pages for _ in page.blocks())
    print(*messages, f"pages: {len(pages)}, blocks: {blocks}, faults: {len(messages)}", sep="\n")
    return 1 if messages else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
