"""Words that have no grid yet, from which puzzles are made."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch_gui.core.language import Language
from wordsearch_gui.core.sheet import Entry

# What the columns of a table may be.
WORDS, CLUES, THEMES = COLUMNS = "words", "clues", "themes"


@dataclass(frozen=True)
class WordList:
    """`themes` has each entry's, or is empty."""

    entries: Sequence[Entry] = ()
    title: str | None = None
    themes: Sequence[str] = ()
    language: Language | None = None

    def by_theme(self) -> list["WordList"]:
        """A list for each theme, which is its title. Words of no theme keep the whole list's."""
        groups: dict[str, list[Entry]] = {}
        spellings: dict[str, str] = {}
        for entry, theme in zip(self.entries, self.themes, strict=False):
            first = spellings.setdefault(unicodedata.normalize("NFKC", theme).casefold().rstrip(". "), theme)
            groups.setdefault(first, []).append(entry)
        return [
            WordList(entries, theme or self.title, (), self.language) for theme, entries in groups.items()
        ] or [self]
