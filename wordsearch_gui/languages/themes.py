"""Reads the themed lists that come with the app, from a file for each language in `resources/themes`."""

import tomllib
from functools import cache
from itertools import starmap
from typing import Any

from wordsearch_gui import assets, languages
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.play.dealing import Theme
from wordsearch_gui.core.sheet import Entry


@cache
def themes_in(language: Language) -> list[Theme]:
    """The English ones, if it has none."""
    if not (path := assets.resource(f"themes/{language.code}.toml")).exists():
        return themes_in(languages.english())
    file = tomllib.loads(path.read_text(encoding="utf-8"))

    def theme(name: str, fields: dict[str, Any]) -> Theme:
        lines = fields["clues"].splitlines() if "clues" in fields else fields["words"].split()
        entries = (
            Entry(language.upper(word), clue) for word, _, clue in (line.partition(": ") for line in lines)
        )
        return Theme(name, language, tuple(entries), tuple(fields.get("messages", file["messages"])))

    return sorted(starmap(theme, file["themes"].items()), key=lambda each: language.sort_key(each.name))
