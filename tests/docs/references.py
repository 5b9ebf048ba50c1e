"""Checks that what a page links to, shows or names is there."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pages import ROOT, Page

NAME = re.compile(r"\b(?:wfc|WFC)_\w+")
PATH = re.compile(r"(?<![\w/.-])(?:\.ci|docs|examples|include|lib|tests)/[\w./-]*")


@cache
def known_names() -> set[str]:
    """The API, and the project's macros and environment variables. A comment defines none."""
    sources = [*ROOT.glob("include/**/*.h")]
    names = {name for path in sources for name in NAME.findall(without_comments(path))}
    for pattern in "lib/**/meson.build", "examples/cli/*.c", "examples/lua/wfc/native.lua", \
            "tests/support/*.c":
        for path in ROOT.glob(pattern):
            names.update(re.findall(r'(?:-D|")(WFC_\w+)', path.read_text(encoding="utf-8")))
    return names


def without_comments(header: Path) -> str:
    return re.sub(r"/\*.*?\*/", "", header.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page: Page) -> Iterator[tuple[int, Path, str]]:
    """The line, file and anchor of each link and picture. Other sites are not visited."""
    for line, span in page.spans():
        if span.type in ("link_open", "image"):
            url = urlsplit(str(span.attrs.get("href", span.attrs.get("src"))))
            if not url.scheme:
                target = page.path.parent / unquote(url.path) if url.path else page.path
                yield line, target.resolve(), url.fragment


def missing_paths(code: str) -> list[str]:
    return [path for path in PATH.findall(code) if not (ROOT / path).exists()]


def faults(page: Page) -> Iterator[tuple[int, str]]:
    for line, target, anchor in links(page):
        if not target.exists():
            yield line, f"there is no file {target}"
        elif anchor and anchor not in Page(target).anchors():
            yield line, f"{target.name} has no heading #{anchor}"
    for line, span in page.spans():
        if span.type == "image" and not span.content:
            yield line, "a picture has no description"
        if span.type == "code_inline":
            for name in sorted(set(NAME.findall(span.content)) - known_names()):
                yield line, f"the API has no {name}"
            for path in missing_paths(span.content):
                yield line, f"there is no file {path}"


def orphans() -> list[Path]:
    """The manual's pages and pictures that no other page leads to."""
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/README.md")]
    reached = {target for path in pages for _, target, _ in links(Page(path)) if target != path}
    return [path for pattern in ("*.md", "images/*.png", "images/*.svg")
            for path in sorted(ROOT.glob(f"docs/{pattern}")) if path not in reached]
