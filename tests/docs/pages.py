"""A Markdown page, as the parts of it that can be checked."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Block:
    line: int
    language: str
    text: str
    comment: str  # The HTML comment just above it, if any.


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))

    def blocks(self) -> Iterator[Block]:
        comment = ""
        for token in self.tokens:
            if token.type in ("fence", "code_block"):
                language = token.info.strip() if token.type == "fence" else "sh"
                yield Block(token.map[0] + 1, language, token.content, comment)
            comment = token.content if token.type == "html_block" else ""

    def spans(self) -> Iterator[tuple[int, Token]]:
        """Each piece of running text, with the first line of its paragraph or row."""
        line = 1
        for token in self.tokens:
            line = token.map[0] + 1 if token.map else line
            for span in token.children or []:
                yield line, span

    def anchors(self) -> set[str]:
        """The names that GitHub gives the headings."""
        counts = Counter(
            re.sub(r"[^\w -]", "", title.content.lower()).replace(" ", "-")
            for opening, title in zip(self.tokens, self.tokens[1:])
            if opening.type == "heading_open")
        return {f"{name}-{i}" if i else name for name in counts for i in range(counts[name])}
