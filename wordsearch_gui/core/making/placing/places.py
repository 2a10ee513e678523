"""Every place where a word of some length could lie."""

from collections.abc import Sequence
from math import lcm

import numpy as np

from wordsearch_gui.core.location import AXES, DIRECTIONS, OPPOSITE, STEPS
from wordsearch_gui.core.making.placing.shapes import Array

# On a board with more cells than this, a word chooses among a sample of its places.
_ALL_UP_TO, _SAMPLED, _SAMPLE_TRIES = 800, 250, 200
# Places that are too rare to be sampled are listed, if that takes looking at no more cells than this.
_RARE, _LISTED_UP_TO = 8, 4_000_000
_STEPS = np.array([STEPS[each] for each in DIRECTIONS])


class Places:
    """`cells` has a row for each letter and a column for each place. `directions` index `DIRECTIONS`."""

    def __init__(self, cells: Array, directions: Array) -> None:
        self.cells, self.directions = cells, directions
        self._in_table: Array | None = None

    def within(self, board_size: int) -> tuple[Array | slice, "Places"]:
        """The cells of a board that need a look, and these places as they are numbered among those cells."""
        if board_size <= self.cells.size:
            return slice(None), self
        numbers = np.broadcast_to(np.arange(len(self.directions)), self.cells.shape)
        return self.cells, Places(numbers, self.directions)

    def totals(self, table: Array) -> Array:
        """For each place, the sum over its letters of a table that has a row of cells for each letter."""
        if self._in_table is None:
            self._in_table = self.cells + np.arange(0, table.size, table.shape[1])[:, None]
        return np.asarray(np.add.reduce(table.take(self._in_table, mode="wrap"), dtype=np.float32))


def _numbers(directions: Sequence[str]) -> Array:
    return np.array([DIRECTIONS.index(each) for each in directions])


class Board:
    """`inside` marks the cells of the shape."""

    def __init__(self, inside: Array, chance: np.random.Generator) -> None:
        self.inside, self._chance = inside, chance
        self.open_cells = np.flatnonzero(inside)
        self._known: dict[tuple[int, Sequence[str], bool | None], Places] = {}
        self._rims: dict[int, Array] = {}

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

    def _starts(self, length: int, wraps: bool | None) -> Array:
        if not wraps:
            return self.open_cells
        if length not in self._rims:
            rim, depth = self.inside.copy(), max(1, length - 1)
            rim[depth:-depth, depth:-depth] = False
            self._rims[length] = np.flatnonzero(rim)
        return self._rims[length]

    def gates(self, directions: Sequence[str]) -> int:
        """The pairs of cells by which a word could pass from one edge to another."""
        axes = tuple(each for each in AXES if each in directions or OPPOSITE[each] in directions)
        return len(self._listed(2, axes, True).directions)

    def _listed(self, length: int, directions: Sequence[str], wraps: bool | None) -> Places:
        if (key := (length, directions, wraps)) not in self._known:
            starts, ways = self._starts(length, wraps), _numbers(directions)
            self._known[key] = self._fitting(
                np.repeat(starts, len(ways)), np.tile(ways, len(starts)), length, wraps
            )
        return self._known[key]

    def places(self, length: int, directions: Sequence[str], wraps: bool | None) -> Places:
        """`wraps` says whether they must cross an edge, or must not. `None` takes both."""
        if not self.is_sampled:
            return self._listed(length, directions, wraps)
        pools = self._starts(length, wraps), _numbers(directions)
        if (length, directions, wraps) not in self._known and len(pools[0]):
            can_list = len(pools[0]) * len(pools[1]) * length <= _LISTED_UP_TO
            for _ in range(1 if can_list else _SAMPLE_TRIES):
                starts, ways = (each[self._chance.integers(len(each), size=_SAMPLED)] for each in pools)
                sample = self._fitting(starts, ways, length, wraps)
                if len(sample.directions) > _RARE * can_list:
                    return sample
        listed = self._listed(length, directions, wraps)
        if len(listed.directions) <= _SAMPLED:
            return listed
        chosen = self._chance.integers(len(listed.directions), size=_SAMPLED)
        return Places(listed.cells[:, chosen], listed.directions[chosen])
