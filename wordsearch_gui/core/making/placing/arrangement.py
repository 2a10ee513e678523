"""What straight and bending words share while they are given their places."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from wordsearch_gui.core.location import Location
from wordsearch_gui.core.making.placing.places import Board
from wordsearch_gui.core.making.placing.shapes import Array

FREE, CLASHING = -1, -2


class Piece(NamedTuple):
    """A word as a column of its letters' numbers. `wraps` is as in `Board.places`.

    It begins in its `home`, if it has one, and never leaves that if it `is_fixed`.
    """

    letters: Array
    directions: Sequence[str]
    wraps: bool | None
    within_another: bool = False
    home: Location | None = None
    is_fixed: bool = False


class NoPlaceError(Exception):
    """The board has no place at all for the piece of this number."""


class Arrangement(ABC):
    """With a `cover`, the pieces must take exactly that many cells."""

    def __init__(
        self, board: Board, pieces: Sequence[Piece], chance: np.random.Generator, cover: int | None
    ) -> None:
        self.board, self._pieces, self._chance, self._cover = board, pieces, chance, cover
        self.letters = np.full(board.inside.size, FREE, np.int32)
        # Each cell's pieces, with the letter that each has there.
        self.owners: dict[int, dict[int, int]] = {}
        self.moves = 0
        self._cells: dict[int, list[int]] = {}
        self._clashes: dict[int, None] = {}
        self._waiting = sorted(
            (index for index, each in enumerate(pieces) if not each.home),
            key=lambda index: len(pieces[index].letters),
        )

    def _numbered(self, place: Location) -> list[int]:
        return [row * self.board.inside.shape[1] + column for row, column in place.cells]

    def _is_clash(self, letters: Collection[int]) -> bool:
        return len(set(letters)) > 1

    def _settle(self, cell: int) -> None:
        letters = self.owners[cell].values()
        self._clashes.pop(cell, None)
        if self._is_clash(letters):
            self.letters[cell], self._clashes[cell] = CLASHING, None
        elif letters:
            self.letters[cell] = next(iter(letters))
        else:
            self.letters[cell] = FREE
            del self.owners[cell]

    def _occupy(self, index: int, cells: list[int]) -> None:
        self._cells[index] = cells
        for cell, letter in zip(cells, self._pieces[index].letters[:, 0].tolist(), strict=True):
            self.owners.setdefault(cell, {})[index] = letter
            self._settle(cell)

    def _vacate(self, index: int) -> list[int]:
        for cell in (cells := self._cells.pop(index)):
            del self.owners[cell][index]
            self._settle(cell)
        self._waiting.append(index)
        return cells

    def _any(self, choices: Iterable[int]) -> int:
        listed = choices if isinstance(choices, list) else list(choices)
        return listed[int(self._chance.random() * len(listed))]

    def _movable(self, indexes: Iterable[int]) -> list[int]:
        """Of these pieces, those whose moving is missed least."""
        listed = list(indexes)
        if not (loose := [index for index in listed if not self._pieces[index].is_fixed]):
            raise NoPlaceError(listed[-1])
        homes = ((index, self._pieces[index].home) for index in loose)
        return [
            index for index, home in homes if not home or self._cells.get(index) != self._numbered(home)
        ] or loose

    @property
    def clashes(self) -> int:
        return len(self._clashes)

    @property
    def is_done(self) -> bool:
        return not (self._waiting or self._clashes) and self._cover in (None, len(self.owners))

    @abstractmethod
    def location(self, index: int) -> Location: ...

    @abstractmethod
    def step(self) -> float:
        """Places or moves one piece, and returns the effort that this took."""

    @abstractmethod
    def relieve(self, faults: Sequence[Sequence[int]]) -> None:
        """Each fault is given as the pieces that it lies on, one of which has to move."""
