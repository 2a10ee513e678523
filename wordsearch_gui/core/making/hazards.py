"""Where a letter would complete a rude word of three letters with the two that lie in line with it.

In a tight grid there is no filler to change, and such a word is far cheaper to avoid than to mend.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

import numpy as np

from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.location import AXES, STEPS
from wordsearch_gui.core.making.arrangement import CLASHING, FREE
from wordsearch_gui.core.making.shapes import Array

# A set of letters is the bits of one number. A larger grid has room to mend.
MOST_LETTERS, MOST_CELLS = 63, 2500


class Hazards:
    def __init__(self, shape: tuple[int, int], letters: Sequence[str], rude: Sequence[str]) -> None:
        numbers = defaultdict(list)
        for number, letter in enumerate(fold_words(letters, loose=True)):
            numbers[letter].append(number)
        self._kinds = kinds = len(letters) - CLASHING
        # For a cell at a word's end and in its middle, by the other two letters.
        self._completing = np.zeros((2, kinds, kinds), np.int64)
        for word in (each for each in fold_words(rude, loose=True) if len(each) == 3):
            for triple in product(*(numbers[each] for each in word)):
                for first, middle, last in (triple, triple[::-1]):
                    self._completing[0, middle - CLASHING, last - CLASHING] |= 1 << first
                    self._completing[1, first - CLASHING, last - CLASHING] |= 1 << middle
        (height, width), size = shape, shape[0] * shape[1]
        cells = np.pad(np.arange(size).reshape(shape), 2, constant_values=size)

        def beside(direction: str, steps: int) -> Array:
            top, left = (2 + each * steps for each in STEPS[direction])
            return cells[top : top + height, left : left + width].ravel()

        lines = [*((each, 1, 2) for each in STEPS), *((each, -1, 1) for each in AXES)]
        self._first = np.array([beside(way, steps) for way, steps, _ in lines])
        self._second = np.array([beside(way, steps) for way, _, steps in lines])
        self._tables = np.array([[(way < 0) * kinds * kinds] for _, way, _ in lines])

    def among(self, letters: Array) -> Array:
        """For each cell, the letters that would complete one there."""
        known = np.append(letters, FREE) - CLASHING
        pairs = self._tables + known.take(self._first) * self._kinds + known.take(self._second)
        return np.asarray(np.bitwise_or.reduce(self._completing.take(pairs), axis=0))
