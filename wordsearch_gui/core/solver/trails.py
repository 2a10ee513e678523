"""Finds words that bend, by following each from the cells where it could begin."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

from wordsearch_gui.core import limits
from wordsearch_gui.core.location import STEPS, Location, Trail
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import SQUARE, Rules
from wordsearch_gui.core.solver.torus import BARRIER, Torus, reporting_order
from wordsearch_gui.core.solver.wildcards import ANY

# Ends the occurrences of a word whose search ran out of effort. It sorts after any true one.
GAVE_UP = Trail.of((limits.MAX_CELLS, 0), (), (limits.MAX_CELLS + 1, 1))
# From here on, in cells and in cells for all words together, the sweep wins back NumPy's loading.
SWEPT_CELLS, SWEPT_WORK = 10_000, 10_000_000
_LONGEST_SWEPT = 40
# In letters times cells.
_MOST_REACH = 400_000_000
_STEPS_BETWEEN_REPORTS = 4096


class Neighbours(dict[int, list[tuple[int, str]]]):
    """For each cell's number, the cells that a word can go on to and the steps there, in reporting order."""

    def __init__(self, shape: tuple[int, int], rules: Rules) -> None:
        self._shape, self._rules = shape, rules

    def __missing__(self, cell: int) -> list[tuple[int, str]]:
        (height, width), found = self._shape, {cell: ""}
        for step in self._rules.steps:
            row, column = cell // width + STEPS[step][0], cell % width + STEPS[step][1]
            if self._rules.wrap or (0 <= row < height and 0 <= column < width):
                found.setdefault(row % height * width + column % width, step)
        self[cell] = list(found.items())[1:]
        return self[cell]


class _Reach:
    """Sets of cells as the bits of one integer, so that a step from all of them is a few shifts."""

    def __init__(self, torus: Torus, rules: Rules, wild: bool) -> None:
        (height, self._width), self._rules, self._wild = torus.shape, rules, wild
        self._backwards, self._size = torus.cells[::-1], len(torus.cells)
        self._blank = dict.fromkeys(map(ord, set(torus.cells)), "0")
        self._first = int(("0" * (self._width - 1) + "1") * height, 2)
        self._last = self._first << self._width - 1
        self._holding = cache(self._cells_holding)

    def _cells_holding(self, letter: str) -> int:
        if self._wild and letter == ANY:
            return (1 << self._size) - 1 ^ self._holding(BARRIER)
        return int(self._backwards.translate(self._blank | {ord(letter): "1"}), 2)

    def _around(self, cells: int) -> int:
        width, first, last, wrap = self._width, cells & self._first, cells & self._last, self._rules.wrap
        beside = (cells ^ last) << 1 | (cells ^ first) >> 1
        if wrap:
            beside |= last >> width - 1 | first << width - 1
        rows = cells if self._rules.bends == SQUARE else cells | beside
        seam = rows >> self._size - width | rows << self._size - width if wrap else 0
        return beside | rows << width | rows >> width | seam

    def layers(self, word: str) -> list[bytes]:
        """For each letter, the cells from which the rest could be spelled if cells could be used again."""
        layers = [self._holding(word[-1])]
        for letter in word[-2::-1]:
            if not layers[-1]:
                return []
            layers.append(self._around(layers[-1]) & self._holding(letter))
        if not layers[-1] or any(word.count(each) > self._holding(each).bit_count() for each in set(word)):
            return []
        return [each.to_bytes(self._size // 8 + 1, "little") for each in reversed(layers)]


def _members(layer: bytes) -> Iterator[int]:
    for match in re.finditer(b"[^\0]", layer):
        yield from (8 * match.start() + bit for bit in range(8) if match[0][0] >> bit & 1)


class _Follower:
    def __init__(self, torus: Torus, rules: Rules, wild: bool, limit: int, progress: Progress) -> None:
        self._torus, self._rules, self._wild, self._limit = torus, rules, wild, limit
        self._progress, self._neighbours = progress, Neighbours(torus.shape, rules)
        self._effort = limits.LIST_EFFORT
        self.found: defaultdict[str, dict[frozenset[int], Trail]] = defaultdict(dict)

    @cached_property
    def _reach(self) -> _Reach:
        return _Reach(self._torus, self._rules, self._wild)

    def is_done(self, word: str) -> bool:
        return len(self.found.get(word, ())) >= self._limit

    def follow(self, word: str, starts: Iterable[int], layers: Sequence[bytes] = ()) -> bool:
        """Adds to what is `found`, depth first. False if the effort ran out."""
        cells = self._torus.cells
        shape = self._torus.shape
        neighbours = self._neighbours
        found = self.found[word]
        letters = [None if self._wild and each == ANY else each for each in word]
        allowed = effort = max(limits.LEAST_EFFORT + 2 * len(word), min(limits.WORD_EFFORT, self._effort))
        # The cells so far, each with the step to it.
        path: dict[int, str] = {}
        choices: list[Iterator[tuple[int, str]]] = [((each, "") for each in starts)]
        while choices and effort and len(found) < self._limit:
            effort -= 1
            if not effort % _STEPS_BETWEEN_REPORTS:
                self._progress(0)
            letter, layer = letters[len(path)], layers[len(path)] if layers else None
            for cell, step in choices[-1]:
                fits = (
                    layer[cell >> 3] >> (cell & 7) & 1
                    if layer
                    else (letter or cells[cell]) == cells[cell] != BARRIER
                )
                if fits and cell not in path:
                    path[cell] = step
                    break
            else:
                choices.pop()
                path and path.popitem()
                continue
            if len(path) < len(word):
                choices.append(iter(neighbours[cell]))
                continue
            if (covered := frozenset(path)) not in found:
                found[covered] = Trail.of(divmod(next(iter(path)), shape[1]), list(path.values())[1:], shape)
            path.popitem()
        self._effort -= max(0, allowed - effort - limits.LEAST_EFFORT)
        return not choices or self.is_done(word)

    def _pruned(self, word: str) -> bool:
        layers = self._reach.layers(word)
        return not layers or self.follow(word, _members(layers[0]), layers)

    def trace(self, word: str) -> None:
        """A path that walls itself in from one end is often plain from the other."""
        is_possible = len(word) * len(self._torus.cells) <= _MOST_REACH
        if is_possible and self._pruned(word):
            return
        if is_possible and not self.found[word]:
            other = self.found.pop(word[::-1], {})
            is_settled, backwards = self._pruned(word[::-1]), self.found[word[::-1]]
            self.found[word[::-1]] = other
            self.found[word] = {cells: each.backwards for cells, each in backwards.items()}
            if is_settled and not backwards:
                return
        self.found[word][frozenset()] = GAVE_UP


def search(
    rules: Rules, wild: bool, torus: Torus, words: Sequence[str], limit: int, progress: Progress
) -> list[tuple[Location, ...]]:
    """The first `limit` occurrences of each of these folded words."""
    letters, size = {*torus.cells, *(ANY if wild else "")} - {BARRIER}, len(torus.cells)
    waiting = [word for word in dict.fromkeys(words) if letters.issuperset(word) and 0 < len(word) <= size]
    follower = _Follower(torus, rules, wild, limit, progress)
    if size >= SWEPT_CELLS and size * len(waiting) >= SWEPT_WORK and not wild:
        from wordsearch_gui.core.solver.sweep import possible_starts

        hard = dict.fromkeys(word for word in waiting if len(word) > _LONGEST_SWEPT)
        short = [word for word in waiting if word not in hard]
        for word, starts in possible_starts(
            torus, rules, short, lambda word: word in hard or follower.is_done(word), progress
        ):
            if not follower.follow(word, starts):
                hard[word] = None
        waiting = list(hard)
    for number, word in enumerate(waiting):
        if size >= SWEPT_CELLS or number % 64 == 0:
            progress(number / len(waiting))
        follower.trace(word)
    found = {word: tuple(sorted(each.values(), key=reporting_order)) for word, each in follower.found.items()}
    return [found.get(word, ())[:limit] for word in words]
