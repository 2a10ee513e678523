"""Packs words into a board. Each always has a place, and those that clash move, one at a time."""

from collections.abc import Collection, Sequence

import numpy as np

from wordsearch_gui.core.location import DIRECTIONS, Location
from wordsearch_gui.core.making.placing.arrangement import FREE, Arrangement, NoPlaceError, Piece
from wordsearch_gui.core.making.placing.places import Board, Places
from wordsearch_gui.core.making.placing.shapes import Array
from wordsearch_gui.core.making.straight.crowding import Crowding, largest_hole

# Costs, against a chance of 0 to 1: of a clash, of each word more in a direction, and of a place that made
# the puzzle unclean.
_CLASH, _CROWDED_DIRECTION, _SPOILT = 10.0, 1.5, 200.0
# Words that still clash after so many moves each are in a tight grid. Crossings then make room, directions
# matter little, chance matters more, and words that do not clash move too.
_PATIENCE, _TIGHT_CLASH, _TIGHT_CROSSING, _TIGHT_BALANCE, _HEAT, _ANY_WORD = 2, 7.0, 3.0, 0.005, 1.0, 0.3
# A cell grows this much dearer each time that it is left clashing. Every so many moves, it forgets a part.
_GRUDGE, _FORGETTING, _FORGOTTEN = 0.2, 400, 0.1
# For each cell by which the words miss the number that they are to cover.
_MISCOVERED = 3.0
# While too many cells are bare, each grows this much more tempting with every move. Prices must keep up.
_LURE, _COVERING_GRUDGE, _COVERING_FORGETTING = 1.0, 5.0, 30
_NOISE, _SPOILT_PLACES = 1 << 14, 8
# Looking at so many cells takes as long as the rest of a move.
_CELLS_A_MOVE = 25_000
# While there is room: the cost of words nearby, and the gain of staying at home.
_CROWDED, _HOME = 6.0, 8.0
# The share of the words that are to cross another, and the gain of a crossing until they do.
_CROSSED_SHARE, _WANTED_CROSSING = 0.42, 1.6

# Words are moved once more, into a hole of over this share of the grid, or until this share of them cross.
_LARGEST_HOLE, _FEWEST_CROSSED, _INTO_THE_HOLE, _POLISHES = 0.072, 1 / 3, 1.5, 30


class Packing(Arrangement):
    """Unless they are `crossing`, two pieces in one cell clash whatever their letters."""

    def __init__(
        self,
        board: Board,
        pieces: Sequence[Piece],
        chance: np.random.Generator,
        cover: int | None,
        crossing: bool,
    ) -> None:
        super().__init__(board, pieces, chance, cover)
        self._crossing = crossing
        self._directions: dict[int, int] = {}
        self._usual_price = _CLASH
        self._prices = np.full(board.inside.size, _CLASH, np.float32)
        self._lures = np.zeros(board.inside.size, np.float32)
        # Which directions get a word more than the others is left to chance, not to their room.
        self._used = _CROWDED_DIRECTION * chance.random(len(DIRECTIONS), np.float32)
        self._spoilt: dict[int, list[tuple[int, int]]] = {}
        self._noise = chance.random(2 * _NOISE, np.float32)
        self._unplaced_letters = self._all_letters = sum(len(each.letters) for each in pieces)
        self._tight = False
        self._crowding = Crowding(board.inside, len(pieces))
        self._crossed: set[int] = set()
        self._hole = np.zeros(board.inside.size, bool)
        self._polishes = 0 if board.is_sampled or any(each.home for each in pieces) else _POLISHES
        self._loose = [index for index, each in enumerate(pieces) if not each.is_fixed]
        for index, piece in enumerate(pieces):
            if piece.home:
                self._put(index, self._numbered(piece.home), DIRECTIONS.index(piece.home.direction))

    def location(self, index: int) -> Location:
        cells, (height, width) = self._cells[index], self.board.inside.shape
        return Location(
            divmod(cells[0], width), DIRECTIONS[self._directions[index]], len(cells), (height, width)
        )

    def _is_clash(self, letters: Collection[int]) -> bool:
        return len(letters) > 1 and (not self._crossing or super()._is_clash(letters))

    @property
    def _spreads(self) -> bool:
        return not self._tight and self._cover is None

    def _lift(self, index: int) -> None:
        cells = self._vacate(index)
        self._used[self._directions[index]] -= _CROWDED_DIRECTION
        self._unplaced_letters += len(cells)
        if self._spreads:
            self._crowding.add(cells, -1)
            for other in {index, *(each for cell in cells for each in self.owners.get(cell, ()))}:
                if all(len(self.owners[cell]) == 1 for cell in self._cells.get(other, ())):
                    self._crossed.discard(other)

    def _put(self, index: int, cells: list[int], direction: int) -> None:
        self._occupy(index, cells)
        self._directions[index] = direction
        self._used[direction] += _CROWDED_DIRECTION
        self._unplaced_letters -= len(cells)
        for cell in filter(self._clashes.__contains__, cells):
            self._prices[cell] += _GRUDGE if self._cover is None else _COVERING_GRUDGE
        if self._spreads:
            self._crowding.add(cells, 1)
            self._crossed.update(*(owners for cell in cells if len(owners := self.owners[cell]) > 1))

    def _spreading_costs(self, places: Places, shared: Array) -> Array:
        costs = _CROWDED * self._crowding.near(places.cells)
        costs -= _INTO_THE_HOLE * self._hole.take(places.cells).any(axis=0)
        is_wanted = len(self._crossed) < _CROSSED_SHARE * (len(self._cells) + 1)
        return np.asarray(costs - _WANTED_CROSSING * is_wanted * (shared > 0))

    def _cell_costs(self, same: Array, free: Array, seen: Array | slice) -> Array:
        """What each letter of a piece would cost in each cell, with a row for each letter."""
        when_same = np.float32(0 if self._spreads or self._cover is not None else -_TIGHT_CROSSING)
        return np.where(same, when_same, np.where(free, -self._lures[seen], self._prices[seen]))

    def _costs(self, index: int, places: Places) -> Array:
        piece, count = self._pieces[index], len(places.directions)
        seen, among = places.within(self.letters.size)
        letters = self.letters[seen]
        same, free = (letters == piece.letters) & self._crossing, letters == FREE
        costs, start = among.totals(self._cell_costs(same, free, seen)), self.moves * 7919 % _NOISE
        costs += self._used.take(places.directions) * (_TIGHT_BALANCE if self._tight else 1)
        costs += (
            self._noise[start : start + count] if count <= _NOISE else self._chance.random(count, np.float32)
        )
        if piece.within_another:
            costs += _SPOILT * (among.totals(same) == len(piece.letters))
        if piece.home:
            first, direction = self._numbered(piece.home)[0], DIRECTIONS.index(piece.home.direction)
            costs -= _HOME * ((places.cells[0] == first) & (places.directions == direction))
        if self._spreads:
            costs += self._spreading_costs(places, among.totals(same))
        elif self._cover is not None:
            due = self._cover * (1 - (self._unplaced_letters - len(piece.letters)) / self._all_letters)
            costs += _MISCOVERED * np.abs(
                len(self.owners) + (self.letters.take(places.cells) == FREE).sum(axis=0) - due
            )
        for first, direction in self._spoilt.get(index, ()):
            costs += _SPOILT * ((places.cells[0] == first) & (places.directions == direction))
        return np.asarray(costs)

    def relieve(self, faults: Sequence[Sequence[int]]) -> None:
        """Those that move shun their present places from now on."""
        moved: set[int] = set()
        for blamed in faults:
            if moved.isdisjoint(blamed):
                moved.add(self._any(self._movable(blamed)))
        for index in sorted(moved):
            place = self._cells[index][0], self._directions[index]
            self._spoilt[index] = [*self._spoilt.get(index, ()), place][-_SPOILT_PLACES:]
            self._lift(index)

    def _next_to_move(self) -> int:
        if not self._tight and self.moves > _PATIENCE * (len(self._pieces) + 1 + _POLISHES):
            self._tight = True
            if self._cover is None:
                self._usual_price = _TIGHT_CLASH
                self._prices -= _CLASH - _TIGHT_CLASH
            self._noise = (-_HEAT * self._chance.gumbel(size=2 * _NOISE)).astype(np.float32)
        if self.moves % (_FORGETTING if self._cover is None else _COVERING_FORGETTING) == 0:
            self._prices += (self._usual_price - self._prices) * _FORGOTTEN
            self._lures *= 1 - _FORGOTTEN
        if self._cover is not None and len(self.owners) < self._cover:
            self._lures += _LURE * (self.letters == FREE)
        if not self._clashes or (self._tight and self._chance.random() < _ANY_WORD):
            return self._any(self._loose)
        return self._any(self._movable(self.owners[self._any(self._clashes)]))

    def _polish(self) -> None:
        self._hole = largest_hole(self.board.inside & (self.letters == FREE).reshape(self.board.inside.shape))
        is_apart = (
            self._crossing
            and len(self._pieces) > 1
            and len(self._crossed) < _FEWEST_CROSSED * len(self._pieces)
        )
        if is_apart or self._hole.sum() > _LARGEST_HOLE * len(self.board.open_cells):
            self._polishes -= 1
            self._lift(self._any(self._loose))

    def step(self) -> float:
        self.moves += 1
        if not self._loose:
            raise NoPlaceError(0)
        if not self._waiting:
            self._lift(self._next_to_move())
        piece = self._pieces[index := self._waiting.pop()]
        places = self.board.places(len(piece.letters), piece.directions, piece.wraps)
        if not len(places.directions):
            raise NoPlaceError(index)
        best = int(self._costs(index, places).argmin())
        self._put(index, places.cells[:, best].tolist(), int(places.directions[best]))
        if self._polishes and self._spreads and self.is_done:
            self._polish()
        return (
            1 + (self._cover is not None) / 2 + places.cells.size / _CELLS_A_MOVE + 4 * self.board.is_sampled
        )
