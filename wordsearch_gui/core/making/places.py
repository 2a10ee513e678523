"""Every place where a word of some length could lie."""

from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

import numpy as np

from wordsearch_gui.core.location import DIRECTIONS, STEPS
from wordsearch_gui.core.making.shapes import Array

# On a board with more cells than this, a word chooses among a sample of its places.
_ALL_UP_TO, _SAMPLED, _SAMPLE_TRIES = 800, 250, 200
_STEPS = np.array([STEPS[each] for each in DIRECTIONS])


class Places(NamedTuple):
    """`cells` has a row for each letter and a column for each place. `directions` index `DIRECTIONS`."""

    cells: Array
    directions: Array


class Board:
    """`inside` marks the cells of the shape."""

    def __init__(self, inside: Array, chance: np.random.Generator) -> None:
        self.inside, self._chance = inside, chance
        self.open_cells = np.flatnonzero(inside)
        self._known: dict[tuple[int, Sequence[str], bool | None], Places] = {}

    @property
    def is_sampled(self) -> bool:
        return len(self.open_cells) > _ALL_UP_TO

    def _fitting(self, starts: Array, ways: Array, length: int, wraps: bool | None) -> Places:
        (height, width), (down, right) = self.inside.shape, _STEPS[ways].T
        rows, columns = np.divmod(starts, width)
        last_row, last_column = rows + down * (length - 1), columns + right * (length - 1)
        crossing = (last_row < 0) | (last_row >= height) | (last_column < 0) | (last_column >= width)
        cycles = np.where(down == 0, width, np.where(right == 0, height, lcm(height, width)))
        # In a single row, a slanting step is a level one.
        fits = (
            (length <= cycles)
            & ((down == 0) | (height > 1) | (length == 1))
            & ((right == 0) | (width > 1) | (length == 1))
        )
        fits &= crossing == wraps if wraps is not None else True
        steps = np.arange(length)[:, None]
        cells = (rows[fits] + down[fits] * steps) % height * width + (
            columns[fits] + right[fits] * steps
        ) % width
        whole = self.inside.ravel()[cells].all(axis=0)
        return Places(np.ascontiguousarray(cells[:, whole]), ways[fits][whole])

    def places(self, length: int, directions: Sequence[str], wraps: bool | None) -> Places:
        """`wraps` says whether they must cross an edge, or must not. `None` takes both."""
        ways, key = np.array([DIRECTIONS.index(each) for each in directions]), (length, directions, wraps)
        if key not in self._known and self.is_sampled:
            for _ in range(_SAMPLE_TRIES):
                starts, chosen = (
                    each[self._chance.integers(len(each), size=_SAMPLED)] for each in (self.open_cells, ways)
                )
                if len((sample := self._fitting(starts, chosen, length, wraps)).directions):
                    return sample
        if key not in self._known:
            starts, chosen = np.repeat(self.open_cells, len(ways)), np.tile(ways, len(self.open_cells))
            self._known[key] = self._fitting(starts, chosen, length, wraps)
        return self._known[key]
