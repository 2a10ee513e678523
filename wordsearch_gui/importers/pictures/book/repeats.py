"""Knows a grid that only repeats another: as its answer key, or as the list of its words."""

import re
from collections.abc import Sequence

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers.answer_keys import repeats
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import Evidence


def is_list_of(rows: Sequence[Row], grid: Sequence[Row], progress: Progress) -> bool:
    """Whether most of these rows are words in a larger grid."""
    if sum(map(len, rows)) >= sum(map(len, grid)):
        return False
    words = ["".join(row).replace(EMPTY, "") for row in rows]
    return 2 * Evidence(grid, progress).count(words) > len(words)


def _may_be_key(sheet: Sheet) -> bool:
    title = re.findall(r"\w+", sheet.title or "")
    return not sheet.words or any(map(phrases.KEY_HEADING.fullmatch, title))


class Puzzles:
    """Those of a book so far."""

    def __init__(self) -> None:
        self._by_shape: dict[tuple[int, int], list[Sheet]] = {}
        self._rows: set[tuple[Row, ...]] = set()

    def add(self, sheet: Sheet) -> None:
        self._by_shape.setdefault(sheet.grid.shape, []).append(sheet)
        self._rows.add(tuple(sheet.grid.rows))

    def have_key(self, sheet: Sheet) -> bool:
        """Whether it repeats one of their grids, and has no list or says that it is the answer."""
        if not _may_be_key(sheet):
            return False
        if tuple(sheet.grid.rows) in self._rows:
            return True
        # Only a key that was scanned, or that has gaps, differs from its puzzle.
        inexact = sheet.picture or sheet.grid.shaped
        return bool(inexact) and any(
            repeats(sheet.grid.rows, each.grid.rows) for each in self._by_shape.get(sheet.grid.shape, ())
        )
