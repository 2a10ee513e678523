"""Words that have no grid yet, from which puzzles are made."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from wordsearch_gui.core.language import Language
from wordsearch_gui.core.sheet import Entry

# Ways to read a list, besides naming the role of each field.
WORDS, CLUES, THEMES, LINES = COLUMNS = "words", "clues", "themes", "lines"
# So many are taken from a topic or a text, unless the user says otherwise. They fit a page with their clues.
WORDS_OF_A_TOPIC = 15


class Role(StrEnum):
    """What a piece of a list is. Unlike a piece that is skipped, a `STRAY` one is reported."""

    WORD = "word"
    CLUE = "clue"
    THEME = "theme"
    SKIP = "skip"
    STRAY = "stray"


class Example(NamedTuple):
    """The user says that `line[start:stop]` has this role. If those are equal, it is the field at that place.

    It names its line by the text, so that it outlasts edits elsewhere. Lines of the same form follow it,
    unless it is meant for its own line `alone`.
    """

    line: str
    start: int
    stop: int
    role: Role
    alone: bool = False


class ListSource(NamedTuple):
    """A list as the user has it, with what they have said about reading it.

    `columns` is one of `COLUMNS`, or roles such as `skip,clue,word`. If it asks for so many `key_words`, the
    text is prose, and with `gapped` each has its sentence as the clue.
    """

    text: str = ""
    columns: str | None = None
    examples: tuple[Example, ...] = ()
    swapped: bool = False
    key_words: int = 0
    gapped: bool = True


def roles_in(columns: str) -> list[Role]:
    """The roles that a text such as `skip,clue,word` names, or none if it is no such text."""
    names = columns.replace(" ", "").split(",")
    is_valid = Role.WORD in names and set(names) <= set(Role) - {Role.STRAY}
    return list(map(Role, names)) if is_valid else []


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
