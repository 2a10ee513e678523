"""Asks a grid whether it holds a word, which settles what looks alone cannot."""

from collections.abc import Iterable, Sequence

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.solver import locate
from wordsearch_gui.importers.layout.rows import padded

# Shorter words are in most grids by chance.
TELLING_LENGTH = 3


class Evidence:
    """Lenient: words may wrap and match loosely, and ragged rows are padded."""

    def __init__(self, rows: Sequence[Row], progress: Progress) -> None:
        self._progress = progress
        self._known: dict[str, bool] = {}
        self.has_digits = any(character.isdigit() for row in rows[:100] for character in set(row))
        width = max(map(len, rows), default=0)
        self._grid: Grid | None
        limits.require_within(width * len(rows), limits.MAX_CELLS, "cells")
        try:
            self._grid = Grid([padded(row, width) for row in rows])
        except PuzzleFileFormatException:
            self._grid = None

    def learn(self, words: Iterable[str]) -> None:
        """One pass for many words is far quicker than a pass for each."""
        new = [word for word in dict.fromkeys(words) if word not in self._known]
        if new and self._grid:
            found = locate(self._grid, new, loose=True, progress=self._progress).locations
            self._known.update(zip(new, map(bool, found), strict=True))

    def holds(self, word: str) -> bool:
        if word not in self._known:
            self.learn([word])
        return self._known.get(word, False)

    def vouches(self, word: str) -> bool:
        return len(word) >= TELLING_LENGTH and self.holds(word)

    def held(self, words: Sequence[str]) -> list[str]:
        self.learn(words)
        return list(filter(self.vouches, words))

    def count(self, words: Sequence[str]) -> int:
        return len(self.held(words))
