"""A solved worksheet with everything that the window derives from it, so that a worker can prepare it all."""

from collections.abc import Sequence
from typing import Any

from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.puzzle import Worksheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.render.geometry import PathIndex


class Answer:
    def __init__(self, sheet: Worksheet, progress: Progress = unwatched) -> None:
        self.sheet = sheet
        self.solution = solve(sheet, progress=part_of(progress, 0, 0.7))
        self.firsts = self.solution.firsts
        self.paths = PathIndex(self.firsts, sheet.puzzle.shape, part_of(progress, 0.7, 0.95))
        self.found = [first is not None for first in self.firsts]
        self.found_count = sum(self.found)
        self.missing = [word for word, found in zip(sheet.words, self.found, strict=True) if not found]
        self.wraps = [first is not None and first.wraps for first in self.firsts]
        progress(0.96)
        self.plain_words = fold_words(sheet.words, loose=True)
        height, width = sheet.puzzle.shape
        last = height * width + len(DIRECTIONS)
        progress(0.98)
        # One for each column of the list.
        self.sort_keys: list[Sequence[Any]] = [
            self.plain_words,
            [first.start[0] * width + first.start[1] if first else last for first in self.firsts],
            [(end := first.end)[0] * width + end[1] if first else last for first in self.firsts],
            [DIRECTIONS.index(first.direction) if first else last for first in self.firsts],
            [2 - found - wraps for found, wraps in zip(self.found, self.wraps, strict=True)],
        ]
