"""The manual's pages, with a user's first and a developer's last."""

import re
from pathlib import Path
from typing import NamedTuple

from wordsearch_gui import assets
from wordsearch_gui.core.messages import tr

_FIRST, _LAST = ("window",), ("install", "windows", "README", "performance", "architecture")


class Page(NamedTuple):
    path: Path
    title: str
    markdown: str


def _read(path: Path) -> Page:
    text = path.read_text(encoding="utf-8")
    title = tr("Overview") if path.stem == "README" else text.partition("\n")[0].strip("# ").replace("`", "")
    return Page(path.resolve(), title, text)


def read_pages() -> list[Page]:
    overview = _read(assets.manual() / "README.md")

    def rank(page: Page) -> tuple[int, int]:
        for group, names in ((0, _FIRST), (2, _LAST)):
            if page.path.stem in names:
                return group, names.index(page.path.stem)
        return 1, overview.markdown.rfind(f"docs/{page.path.name}")

    return sorted([overview, *map(_read, (assets.manual() / "docs").glob("*.md"))], key=rank)


def anchor_of(heading: str) -> str:
    """As links to a heading spell it."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
