"""The public `Puzzle`, which stands above the solver and the formats."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch_gui.core.cells import split_rows
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import NO_ROWS, Grid
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.solver import locate
from wordsearch_gui.formats.classic import read_grid_file

__all__ = ["Location", "Puzzle", "PuzzleFileFormatException"]


@dataclass(frozen=True, init=False)
class Puzzle(Grid):
    """A grid of letters and digits. With `shaped`, a `.` is an empty cell, which no word crosses."""

    wrap: bool

    def __init__(self, rows: Sequence[str], wrap: bool = True, *, shaped: bool = False) -> None:
        given = () if isinstance(rows, str) else tuple(rows)
        if not all(isinstance(row, str) for row in given):
            raise PuzzleFileFormatException(NO_ROWS)
        super().__init__(split_rows(given))
        object.__setattr__(self, "wrap", bool(wrap))
        if self.shaped and not shaped:
            self.require_rows(shaped=False)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Puzzle":
        """Reads a `.pz` file. Raises `OSError` if it can't be read."""
        return cls(read_grid_file(os.fspath(path)).lines)

    def find(self, word: str) -> Location | None:
        """The first occurrence of `word`, ignoring case and white space."""
        return locate(self, [word], Rules(self.wrap)).first(0)
