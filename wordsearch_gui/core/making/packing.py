"""Packs words into a board. Each always has a place, and those that clash move, one at a time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from wordsearch_gui.core.location import DIRECTIONS, Location
from wordsearch_gui.core.making.places import Board, Places
from wordsearch_gui.core.making.shapes import Array

# Costs, against a chance of 0 to 1: of a clash, of each word more in a direction, and of a place that made
# the puzzle unclean. Crossing a word is a gain.
_CLASH, _CROWDED_DIRECTION, _SPOILT, _CROSSING = 10.0, 0.7, 200.0, 0.6
# Words that still clash after so many moves each are in a tight grid. Crossings then make room, directions
# matter little, chance matters more, and words that do not clash move too.
_PATIENCE, _TIGHT_CROSSING, _TIGHT_BALANCE, _HEAT, _ANY_WORD = 2, 3.0, 0.03, 1.0, 0.5
# A cell grows this much dearer each time that it is left clashing. Every so many moves, it forgets a part.
_GRUDGE, _FORGETTING, _FORGOTTEN = 0.05, 1000, 0.1
# For each cell by which the words miss the number that they are to cover.
_MISCOVERED = 3.0
# While too many cells are bare, each grows this much more tempting with every move. Prices must keep up.
_LURE, _COVERING_GRUDGE, _COVERING_FORGETTING = 1.0, 5.0, 30
_NOISE, _SPOILT_PLACES = 1 << 14, 8
# Looking at so many cells takes as long as the rest of a move.
_CELLS_A_MOVE = 12_000
FREE, _CLASHING = -1, -2


class Piece(NamedTuple):
    """A word as a column of its letters' numbers. `wraps` is as in `Board.places`."""

    letters: Array
    directions: Sequence[str]
    wraps: bool | None
    within_another: bool = False


class NoPlaceError(Exception):
    """The board has no place at all for the piece of this number."""


class Packing:
    """With a `cover`, the pieces must take exactly that many cells."""

    def __init__(
        self, board: Board, pieces: Sequence[Piece], chance: np.random.Generator, cover: int | None
    ) -> None:
        self.board, self._pieces, self._chance, self._cover = board, pieces, chance, cover
        self.letters = np.full(board.inside.size, FREE, np.int32)
        # Each cell's pieces, with the letter that each has there.
        self.owners: dict[int, dict[int, int]] = {}
        self.moves = 0
        self._placed: dict[int, tuple[list[int], int]] = {}
        self._clashes: dict[int, None] = {}
        self._prices = np.full(board.inside.size, _CLASH, np.float32)
        self._lures = np.zeros(board.inside.size, np.float32)
        self._used = np.zeros(len(DIRECTIONS), np.float32)
        self._spoilt: dict[int, list[tuple[int, int]]] = {}
        self._noise = chance.random(2 * _NOISE, np.float32)
        self._waiting = sorted(range(len(pieces)), key=lambda index: len(pieces[index].letters))
        self._unplaced_letters = self._all_letters = sum(len(each.letters) for each in pieces)
        self._tight = False

    def location(self, index: int) -> Location:
        (cells, direction), (height, width) = self._placed[index], self.board.inside.shape
        return Location(divmod(cells[0], width), DIRECTIONS[direction], len(cells), (height, width))

    def _settle(self, cell: int) -> None:
        letters = set(self.owners[cell].values())
        self._clashes.pop(cell, None)
        if len(letters) > 1:
            self.letters[cell], self._clashes[cell] = _CLASHING, None
        elif letters:
            self.letters[cell] = letters.pop()
        else:
            self.letters[cell] = FREE
            del self.owners[cell]

    def _lift(self, index: int) -> None:
        cells, direction = self._placed.pop(index)
        self._used[direction] -= _CROWDED_DIRECTION
        self._unplaced_letters += len(cells)
        for cell in cells:
            del self.owners[cell][index]
            self._settle(cell)
        self._waiting.append(index)

    def _put(self, index: int, cells: list[int], direction: int) -> None:
        self._placed[index] = cells, direction
        self._used[direction] += _CROWDED_DIRECTION
        self._unplaced_letters -= len(cells)
        for cell, letter in zip(cells, self._pieces[index].letters[:, 0].tolist(), strict=True):
            self.owners.setdefault(cell, {})[index] = letter
            self._settle(cell)
            if cell in self._clashes:
                self._prices[cell] += _GRUDGE if self._cover is None else _COVERING_GRUDGE

    def _costs(self, index: int, places: Places) -> Array:
        piece, count = self._pieces[index], len(places.directions)
        there = self.letters.take(places.cells)
        same, free = there == piece.letters, there == FREE
        shared, start = same.sum(axis=0, dtype=np.float32), self.moves * 7919 % _NOISE
        costs = (self._prices.take(places.cells) * ~(same | free)).sum(axis=0)
        costs += self._used.take(places.directions) * (_TIGHT_BALANCE if self._tight else 1)
        costs += (
            self._noise[start : start + count] if count <= _NOISE else self._chance.random(count, np.float32)
        )
        if piece.within_another:
            costs += _SPOILT * (shared == len(piece.letters))
        if self._cover is None:
            costs -= (_TIGHT_CROSSING if self._tight else _CROSSING) * shared
        else:
            due = self._cover * (1 - (self._unplaced_letters - len(piece.letters)) / self._all_letters)
            costs += _MISCOVERED * np.abs(len(self.owners) + free.sum(axis=0) - due)
            costs -= (self._lures.take(places.cells) * free).sum(axis=0)
        for first, direction in self._spoilt.get(index, ()):
            costs += _SPOILT * ((places.cells[0] == first) & (places.directions == direction))
        return np.asarray(costs)

    def move_away(self, indexes: Iterable[int]) -> None:
        """They shun their present places from now on."""
        for index in indexes:
            if index in self._placed:
                cells, direction = self._placed[index]
                self._spoilt[index] = [*self._spoilt.get(index, ()), (cells[0], direction)][-_SPOILT_PLACES:]
                self._lift(index)

    @property
    def clashes(self) -> int:
        return len(self._clashes)

    @property
    def is_done(self) -> bool:
        return not (self._waiting or self._clashes) and self._cover in (None, len(self.owners))

    def _any(self, choices: Iterable[int]) -> int:
        listed = list(choices)
        return listed[int(self._chance.random() * len(listed))]

    def _next_to_move(self) -> int:
        if not self._tight and self.moves > _PATIENCE * len(self._pieces) + _PATIENCE:
            self._tight = True
            self._noise = (-_HEAT * self._chance.gumbel(size=2 * _NOISE)).astype(np.float32)
        if self.moves % (_FORGETTING if self._cover is None else _COVERING_FORGETTING) == 0:
            self._prices += (_CLASH - self._prices) * _FORGOTTEN
            self._lures *= 1 - _FORGOTTEN
        if self._cover is not None and len(self.owners) < self._cover:
            self._lures += _LURE * (self.letters == FREE)
        if not self._clashes or (self._tight and self._chance.random() < _ANY_WORD):
            return int(self._chance.integers(len(self._pieces)))
        return self._any(self.owners[self._any(self._clashes)])

    def step(self) -> float:
        """Places or moves one piece, and returns the effort that this took."""
        self.moves += 1
        if not self._waiting:
            self._lift(self._next_to_move())
        piece = self._pieces[index := self._waiting.pop()]
        places = self.board.places(len(piece.letters), piece.directions, piece.wraps)
        if not len(places.directions):
            raise NoPlaceError(index)
        best = int(self._costs(index, places).argmin())
        self._put(index, places.cells[:, best].tolist(), int(places.directions[best]))
        return 1 + places.cells.size / _CELLS_A_MOVE + self.board.is_sampled
