"""Reads the themed lists that come with the app. A line of `words` may have a clue after a colon."""

import tomllib
from functools import cache
from pathlib import Path

from wordsearch_gui import assets
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.themes import Theme


def _theme(name: str, path: Path) -> Theme:
    fields = tomllib.loads(path.read_text(encoding="utf-8"))
    lines = (line.partition(": ") for line in fields.pop("words").splitlines())
    entries = tuple(Entry(word.upper(), clue) for word, _, clue in lines)
    return Theme(name, entries, tuple(fields.pop("messages")), **fields)


@cache
def themes() -> list[Theme]:
    return [_theme(name, path) for name, path in assets.theme_files().items()]
