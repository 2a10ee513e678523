"""The grid, and the grid with its words. Both are immutable: an edit makes a new one."""

from __future__ import annotations

import os

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException, counted
from wordsearch_gui.core.folding import is_letter, nfc
from wordsearch_gui.core.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Final

    from wordsearch_gui.core.location import Cell, Location

EMPTY = "."


def row_fault(row: str, width: int, shaped: bool = False) -> str | None:
    """Why this is no row of a grid that is `width` wide."""
    if not (row.encode().isalnum() if row.isascii() else row.isalpha()):
        bad = [each for each in set(row) if not is_letter(each) and not (shaped and each == EMPTY)]
        if bad:
            return f"{min(bad, key=row.index)!r} is not a letter or a digit"
    return None if len(row) == width else f"{counted(len(row), 'letter')}, expected {width}"


class Puzzle(Value):
    """A grid of letters and digits. With `shaped`, a `.` is an empty cell, which no word crosses."""

    __slots__ = ("_rows", "_shaped", "_wrap")

    def __init__(self, rows: Sequence[str], wrap: bool = True, *, shaped: bool = False) -> None:
        given = () if isinstance(rows, str) else tuple(rows)
        if not given or not all(isinstance(row, str) for row in given) or not given[0]:
            raise PuzzleFileFormatException("a grid is a sequence of one or more rows of letters")
        self._rows = tuple(map(nfc, given))
        limits.require_within(self.height * self.width, limits.MAX_CELLS, "cells")
        width = self.width
        for index, row in enumerate(self._rows):
            if fault := row_fault(row, width, shaped):
                raise PuzzleFileFormatException(f"row {index}: {fault}")
        self._wrap = bool(wrap)
        self._shaped = shaped and any(EMPTY in row for row in self._rows)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Puzzle:
        """Reads a `.pz` file. Raises `OSError` if it can't be read."""
        from wordsearch_gui.core.classic import read_grid_file

        return read_grid_file(os.fspath(path))

    @property
    def rows(self) -> tuple[str, ...]:
        return self._rows

    @property
    def wrap(self) -> bool:
        return self._wrap

    @property
    def shaped(self) -> bool:
        return self._shaped

    @property
    def height(self) -> int:
        return len(self._rows)

    @property
    def width(self) -> int:
        return len(self._rows[0])

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    def letter(self, cell: Cell) -> str:
        return self._rows[cell[0]][cell[1]]

    def find(self, word: str) -> Location | None:
        """The first occurrence of `word`, ignoring case and white space."""
        from wordsearch_gui.core.solver import locate

        return locate(self, [word]).first(0)


class Worksheet(Value):
    """Everything that a puzzle file can hold."""

    __slots__ = ("loose", "puzzle", "title", "words")

    def __init__(
        self, puzzle: Puzzle, words: Iterable[str] = (), title: str | None = None, loose: bool = False
    ) -> None:
        self.puzzle: Final = puzzle
        self.words: Final = checked_words(words)
        self.title: Final = title
        self.loose: Final = loose

    def with_rules(self, wrap: bool | None = None, loose: bool | None = None) -> Worksheet:
        """`None` leaves a rule as it is."""
        puzzle = self.puzzle if wrap in (None, self.puzzle.wrap) else self.puzzle.replace(wrap=wrap)
        return self.replace(puzzle=puzzle, loose=self.loose if loose is None else loose)


def checked_words(words: Iterable[str]) -> tuple[str, ...]:
    listed = tuple(words)
    limits.require_within(len(listed), limits.MAX_WORDS, "words")
    if len("".join(listed)) > limits.MAX_WORD_LENGTH:
        limits.require_within(max(map(len, listed)), limits.MAX_WORD_LENGTH, "letters in a word")
    return listed
