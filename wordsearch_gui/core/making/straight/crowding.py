"""How near each cell of a board is to the words on it, so that the next can go where it is emptiest."""

from collections.abc import Sequence
from math import ceil, sqrt

import numpy as np

from wordsearch_gui.core.making.placing.shapes import Array

# How far a word is felt, in sides of the square that each has to itself.
_REACH, _LEAST_REACH, _MOST_REACH = 0.33, 0.9, 6.0


class Crowding:
    def __init__(self, inside: Array, words: int) -> None:
        reach = min(max(_REACH * sqrt(inside.sum() / words), _LEAST_REACH), _MOST_REACH)
        self._margin = margin = ceil(2 * reach)
        bell = np.exp(-0.5 * (np.arange(-margin, margin + 1) / reach) ** 2)
        self._bell = (np.outer(bell, bell) / bell.sum() ** 2).astype(np.float32)
        self._padded = np.zeros(np.add(inside.shape, 2 * margin), np.float32)
        self._width = len(inside[0])
        rows, columns = np.indices(inside.shape).reshape(2, -1) + margin
        self._places = rows * (self._width + 2 * margin) + columns
        # Beyond the edge there are no words, which would draw them all there.
        blurred = inside.astype(float)
        for axis in (0, 1):
            blurred = np.apply_along_axis(np.convolve, axis, blurred, bell / bell.sum())
        self._weights = np.maximum(blurred.take(self._places), 0.1).astype(np.float32) ** -1

    def add(self, cells: Sequence[int], sign: int) -> None:
        side, bell = 2 * self._margin + 1, sign * self._bell
        for cell in cells:
            row, column = divmod(cell, self._width)
            self._padded[row : row + side, column : column + side] += bell

    def near(self, cells: Array) -> Array:
        """For each column of cells, about the share of their surroundings that words cover."""
        return np.asarray(
            (self._padded.take(self._places.take(cells)) * self._weights.take(cells)).mean(axis=0)
        )


def largest_hole(bare: Array) -> Array:
    """Marks the largest rectangle of these cells that is at least two each way."""
    rows = [int.from_bytes(np.packbits(row, bitorder="little"), "little") for row in bare]
    best = (0, 0, 0, 0, 0)
    for top, common in enumerate(rows):
        for bottom in range(top + 1, len(rows)):
            common = starts = common & rows[bottom]
            width = 1
            while longer := starts & starts >> 1:
                starts, width = longer, width + 1
            if width == 1:
                break
            best = max(best, (width * (bottom - top + 1), top, bottom + 1, starts.bit_length() - 1, width))
    _, top, bottom, left, width = best
    hole = np.zeros(bare.shape, bool)
    hole[top:bottom, left : left + width] = True
    return hole.ravel()
