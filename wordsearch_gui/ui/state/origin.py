"""The files that a document belongs to, and what was in them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.formats.reading import DOCUMENT, JSON, Reading
from wordsearch_gui.formats.writing import same_file


@dataclass(frozen=True)
class Origin:
    """`format` is set if Save can write `file`. With `borrowed_list`, the words are not the file's own.

    `seen` has each file's fingerprint from when it was loaded or saved. `imported` files are never replaced.
    `rules` are each puzzle's, as the file gave them. With `partial`, its last pages have not been read.
    """

    file: str = ""
    format: str | None = None
    borrowed_list: str | None = None
    seen: Mapping[str, str | None] = field(default_factory=dict)
    imported: Sequence[str] = ()
    rules: Sequence[Rules] = ()
    partial: bool = False
    # What its text was taken to be in, if that was not left to the user's language.
    code_page: str | None = None

    @property
    def name(self) -> str:
        return os.path.basename(self.file) or tr("Untitled")

    @property
    def keeps_rules(self) -> bool:
        return self.format in (DOCUMENT, JSON)

    @property
    def files(self) -> list[str]:
        """Those that no report or export may replace."""
        return [*self.seen, *self.imported]

    def known_as(self, path: str) -> str | None:
        """Its key in `seen`."""
        return next((each for each in self.seen if same_file(path, each)), None)


class Opened(NamedTuple):
    """`unsaved` puzzles are in no file yet. `reloaded` ones come from the file that is open already."""

    readings: Sequence[Reading]
    origin: Origin = Origin()
    page: int = 0
    unsaved: bool = False
    reloaded: bool = False
