"""Lays bending words side by side.

Where one finds no path, or spoils the puzzle, its neighbours are lifted.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from random import Random

import numpy as np

from wordsearch_gui.core.location import Location, Trail
from wordsearch_gui.core.making.placing.arrangement import Arrangement, NoPlaceError, Piece
from wordsearch_gui.core.making.placing.places import Board
from wordsearch_gui.core.rules import ANY_BEND, Rules
from wordsearch_gui.core.solver.trails import Neighbours

_TRIES, _STARTS, _LOOSE_STARTS = 8, 40, 5
# Free cells in greater number than this can be filled one way or another.
_LARGEST_POCKET = 40
# How often a change that makes more faults is kept all the same.
_SETBACK = 0.03
# How often a walk stays although it gives a word a second path. Without that, the last words find no room.
_TOLERANCE = 0.1
# The effort of a step that lays a word, and of one that finds no path for it.
_ROUTE, _FAILED_ROUTE = 4, 12
# Steps that may slant, and those that may wrap, take so many times as long.
_SLANTING, _WRAPPING = 1.8, 1.5
_WATCHED_WORDS, _LONGEST_WATCHED = 30, 10


class Weaving(Arrangement):
    """No two pieces share a cell or cross at a corner, unless they came that way."""

    def __init__(
        self,
        board: Board,
        pieces: Sequence[Piece],
        chance: np.random.Generator,
        cover: int | None,
        rules: Rules,
    ) -> None:
        super().__init__(board, pieces, chance, cover)
        self._shape = height, width = board.inside.shape
        self._random = Random(int(chance.integers(2**62)))
        self._neighbours = Neighbours((height, width), rules)
        self._slowness = (_SLANTING if rules.bends == ANY_BEND else 1) * (_WRAPPING if rules.wrap else 1)
        self._free = dict.fromkeys(reversed(board.open_cells.tolist()))
        self._corners: Counter[int] = Counter()
        self._best: tuple[dict[int, list[int]], Sequence[Sequence[int]]] | None = None
        self._ways = cache(self._ways_from)
        # For each letter, what stands before and after it in the words that most easily get a second path.
        self._around: defaultdict[int, list[tuple[list[int], list[int]]]] = defaultdict(list)
        for word in sorted((each.letters[:, 0].tolist() for each in pieces), key=len)[:_WATCHED_WORDS]:
            for at, letter in enumerate(word if len(word) <= _LONGEST_WATCHED else ()):
                self._around[letter].append((word[:at], word[at + 1 :]))
        self._waiting.sort(key=lambda index: pieces[index].wraps is True)
        for index, piece in enumerate(pieces):
            if piece.home:
                self._put(index, self._numbered(piece.home))

    def _ways_from(self, cell: int) -> dict[int, tuple[str, int | None, bool]]:
        """To each neighbour: the step, the corner that it passes through, and whether it wraps."""
        ways = {}
        for other, step in self._neighbours[cell]:
            trail = Trail.of(divmod(cell, self._shape[1]), [step], self._shape)
            corner = next((row * self._shape[1] + column for row, column in trail.slants), None)
            ways[other] = step, corner, trail.wraps
        return ways

    def _corners_of(self, cells: Sequence[int]) -> list[int]:
        return [corner for a, b in pairwise(cells) if (corner := self._ways(a)[b][1]) is not None]

    def _open(self, cell: int, path: Collection[int] = ()) -> list[int]:
        free, corners = self._free, self._corners
        return [
            other
            for other, (_, corner, _) in self._ways(cell).items()
            if other in free and other not in path and not (corner is not None and corners.get(corner))
        ]

    def location(self, index: int) -> Location:
        cells = self._cells[index]
        return Trail.of(
            divmod(cells[0], self._shape[1]), [self._ways(a)[b][0] for a, b in pairwise(cells)], self._shape
        )

    def _put(self, index: int, cells: list[int]) -> None:
        self._occupy(index, cells)
        self._corners.update(self._corners_of(cells))
        for cell in cells:
            self._free.pop(cell, None)

    def _lift(self, index: int) -> None:
        self._corners.subtract(self._corners_of(cells := self._vacate(index)))
        self._free |= {cell: None for cell in cells if cell not in self.owners}

    def _start(self, must_wrap: bool) -> int | None:
        """In the tightest corner if every cell counts, and else in the open."""
        noise = self._random.random
        if must_wrap:
            rim = [cell for cell in self._free if any(self._ways(cell)[each][2] for each in self._open(cell))]
            return self._random.choice(rim) if rim else None
        if self._cover is not None:
            recent = islice(reversed(self._free), _STARTS)
            return min(recent, key=lambda cell: len(self._open(cell)) + 2 * noise(), default=None)
        drawn = (int(self._random.choice(self.board.open_cells)) for _ in range(_STARTS))
        starts = list(islice(filter(self._free.__contains__, drawn), _LOOSE_STARTS)) or islice(
            self._free, _STARTS
        )
        return max(
            starts,
            key=lambda cell: len(self._open(cell)) / len(self._ways(cell) or "-") + noise() / 2,
            default=None,
        )

    def _walk(self, piece: Piece, start: int) -> list[int] | None:
        """From both ends, where one is stuck. If every cell counts, it keeps close to what is taken."""
        path, corners, has_wrapped = [start], set[int | None](), False
        hugging, noise = (-0.1, 1.0) if self._cover is None else (1.0, 2.5)

        def choices() -> list[int]:
            ways = self._ways(path[-1])
            return [
                each
                for each in self._open(path[-1], path)
                if ways[each][1] not in corners and not (ways[each][2] and piece.wraps is False)
            ]

        def rank(cell: int) -> tuple[bool, float]:
            is_due = bool(piece.wraps) and not has_wrapped and self._ways(path[-1])[cell][2]
            return not is_due, hugging * len(self._open(cell, path)) + noise * self._random.random()

        while len(path) < len(piece.letters):
            if not (onward := choices()):
                path.reverse()
                if not (onward := choices()):
                    return None
            _, corner, wraps = self._ways(path[-1])[following := min(onward, key=rank)]
            corners |= {corner} - {None}
            has_wrapped |= wraps
            path.append(following)
        return path if has_wrapped or not piece.wraps else None

    def _leaves_room(self, cells: Sequence[int]) -> bool:
        """Whether each pocket of free cells beside them can be filled by the pieces that wait."""
        if self._cover is None:
            return True
        sums, seen = (2 << min(len(self.board.open_cells) - self._cover, _LARGEST_POCKET)) - 1, set[int]()
        for index in self._waiting[:_STARTS]:
            sums |= sums << len(self._pieces[index].letters)
        for first in (other for cell in cells for other in self._ways(cell) if other in self._free):
            pocket = [] if first in seen else [first]
            for cell in pocket:
                pocket += self._open(cell, pocket) if len(pocket) <= _LARGEST_POCKET else ()
            seen.update(pocket)
            if len(pocket) <= _LARGEST_POCKET and not sums >> len(pocket) & 1:
                return False
        return True

    def _paths(self, path: list[int], before: Sequence[int], after: Sequence[int]) -> Iterator[list[int]]:
        """Those that put these letters around it, among the pieces that are laid."""
        if not after:
            yield from self._paths(path[::-1], (), before[::-1]) if before else [path]
            return
        for cell in self._ways(path[-1]):
            if after[0] in self.owners.get(cell, {}).values() and cell not in path:
                yield from self._paths([*path, cell], before, after[1:])

    def _is_ambiguous(self, index: int) -> bool:
        """Whether a short word can be spelled across this piece and another: far quicker than solving the
        grid.
        """
        return any(
            not set.intersection(*(set(self.owners[each]) for each in path))
            for cell in self._cells[index]
            for before, after in self._around[self.owners[cell][index]]
            for path in self._paths([cell], before, after)
        )

    def _route(self, index: int) -> bool:
        piece = self._pieces[index]
        for attempt in range(_TRIES):
            start = self._start(bool(piece.wraps))
            if start is None or not (path := self._walk(piece, start)):
                continue
            either = self._random.sample([path, path[::-1]], 2)
            cells = next(
                (
                    each
                    for each in either
                    if len(each) < 2 or self._ways(each[0])[each[1]][0] in piece.directions
                ),
                None,
            )
            is_straight = len(path) > 2 and len({self._ways(a)[b][0] for a, b in pairwise(path)}) == 1
            if cells and not (is_straight and attempt < _TRIES // 2):
                self._put(index, cells)
                if self._leaves_room(cells) and (
                    self._random.random() < _TOLERANCE or not self._is_ambiguous(index)
                ):
                    return True
                self._lift(index)
                self._waiting.pop()
        return False

    def _lift_beside(self, cells: Iterable[int]) -> None:
        near = [index for cell in cells for other in self._ways(cell) for index in self.owners.get(other, ())]
        if loose := [index for index in near if not self._pieces[index].is_fixed]:
            self._lift(self._random.choice(loose))
            self._waiting.insert(self._random.randrange(len(self._waiting)), self._waiting.pop())

    def step(self) -> float:
        self.moves += 1
        if self._clashes:
            self._lift(self._any(self._movable(self.owners[self._any(self._clashes)])))
        elif not self._waiting:
            raise NoPlaceError(0)
        elif not self._route(index := self._waiting.pop()):
            self._waiting.append(index)
            for _ in range(self._random.choice((1, 1, 2))):
                self._lift_beside(islice(reversed(self._free), _STARTS) if self._free else self.owners)
            return _FAILED_ROUTE * self._slowness
        return _ROUTE * self._slowness

    def relieve(self, faults: Sequence[Sequence[int]]) -> None:
        """One at a time, from the best arrangement so far."""
        if self._best and len(faults) > len(self._best[1]) and self._random.random() > _SETBACK:
            best, faults = self._best
            changed = [index for index, cells in self._cells.items() if cells != best[index]]
            for index in changed:
                self._lift(index)
            while self._waiting:
                self._put(index := self._waiting.pop(), best[index])
        self._best = (dict(self._cells), faults) if faults else None
        if faults:
            cells = self._cells[index := self._any(self._movable(self._random.choice(faults)))]
            self._lift(index)
            for _ in range(0 if self._cover is None else self._random.choice((0, 1, 1, 2))):
                self._lift_beside(cells)
