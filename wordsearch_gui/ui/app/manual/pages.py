"""The guide's pages, in the order in which the first one lists them."""

import re
from pathlib import Path
from typing import NamedTuple

from wordsearch_gui import assets


class Page(NamedTuple):
    path: Path
    title: str
    markdown: str


def _read(name: str) -> Page:
    text = (path := assets.guide() / name).read_text(encoding="utf-8")
    return Page(path.resolve(), text.partition("\n")[0].strip("# "), text)


def read_pages() -> list[Page]:
    first = _read("start.md")
    return [first, *map(_read, re.findall(r"\]\(([\w-]+\.md)\)", first.markdown))]
