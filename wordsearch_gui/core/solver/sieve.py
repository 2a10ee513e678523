"""The matcher for long lists and huge grids: NumPy sifts all cells at once by their next few letters.

The grid is padded all round, with its opposite edges or with barriers, and laid out flat. A direction is
then one fixed stride.
"""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsearch_gui.core.location import AXES, DIRECTIONS, OPPOSITE, STEPS, Location
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.solver.torus import Torus

Array = NDArray[Any]
# Cells sifted at a time, so that the work stays in the processor's cache.
BAND = 1 << 16
# Letters compared for each cell, beyond which the words are too common for this method.
EFFORT, SPARE_EFFORT = 4, 1 << 20
_FORWARD, _BACKWARD = 1, 2
_BEGINS, _ENDS = 1, 2
_MIX = np.uint64(0x9E3779B97F4A7C15)
_BATCH = 1 << 15


def _codes(text: str, kind: type[np.unsignedinteger[Any]]) -> Array:
    encoding = {1: "latin-1", 2: "utf-16-le", 4: "utf-32-le"}[kind(0).itemsize]
    return np.frombuffer(text.encode(encoding, "surrogatepass"), kind)


def _narrowest(*texts: str) -> type[np.unsignedinteger[Any]]:
    if all(map(str.isascii, texts)):
        return np.uint8
    single = all(len(text.encode("utf-16-le", "surrogatepass")) == 2 * len(text) for text in texts)
    return np.uint16 if single else np.uint32


def _key(letters: Sequence[Array], bits: int) -> Array:
    key = letters[0].astype(np.uint32)
    for each in letters[1:]:
        key *= 27
        key += each
    key &= (1 << bits) - 1
    return key


class TooCommonError(Exception):
    pass


class Sieve:
    """For distinct words of at least `head` letters, none longer than the grid's shorter side."""

    def __init__(self, torus: Torus, words: Sequence[str], head: int) -> None:
        self._torus, self._words, self._head = torus, words, head
        self._lengths = np.fromiter(map(len, words), np.intp, len(words))
        self._reach = int(self._lengths.max())
        text = "".join(words)
        kind = _narrowest(text, torus.cells)
        self._letters, self._offsets = _codes(text, kind), np.cumsum(self._lengths) - self._lengths
        grid = _codes(torus.cells, kind).reshape(torus.shape)
        self._grid = (np.pad(grid, self._reach, "wrap") if torus.wrap else np.pad(grid, self._reach)).ravel()
        self._width = torus.shape[1] + 2 * self._reach
        self._effort = EFFORT * len(torus.cells) + SPARE_EFFORT + 4 * len(text)
        self._bits = min(24, max(18, (128 * len(words)).bit_length()))
        heads = [self._letters[self._offsets + at] for at in range(head)]
        self._heads = np.zeros(1 << self._bits, np.uint8)
        self._heads[_key(heads, self._bits)] = _FORWARD
        self._heads[_key(heads[::-1], self._bits)] |= _BACKWARD
        self._index_words()

    def _slot(self, hashes: Array) -> Array:
        return (hashes >> np.uint64(64 - self._bits)).view(np.int64)

    def _index_words(self) -> None:
        """A table of every beginning's hash lets most wrong starts be dropped after one more letter."""
        self._beginnings = np.zeros(1 << self._bits, np.uint8)
        whole, hashes = np.zeros((2, len(self._words)), np.uint64)
        alive = np.arange(len(self._words))
        for at in range(self._reach):
            hashes = (hashes + self._letters[self._offsets[alive] + at]) * _MIX
            if at + 1 >= self._head:
                longer = self._lengths[alive] > at + 1
                whole[alive] = hashes
                alive, hashes = alive[longer], hashes[longer]
                self._beginnings[self._slot(hashes)] = _BEGINS
        self._beginnings[self._slot(whole)] |= _ENDS
        self._by_hash = np.argsort(whole)
        self._hashes = whole[self._by_hash]
        if (self._hashes[1:] == self._hashes[:-1]).any():
            raise TooCommonError

    def _stride(self, direction: str) -> int:
        return STEPS[direction][0] * self._width + STEPS[direction][1]

    def _starts(self, progress: Progress) -> Iterator[tuple[str, Array]]:
        """Places whose next letters may begin a word, in batches."""
        last = (self._head - 1) * (self._width + 1)
        for number, axis in enumerate(AXES):
            stride, places, flags = self._stride(axis), [], []
            begins = range(0, len(self._grid) - last, BAND)
            for begin in begins:
                progress((number + begin / len(self._grid)) / len(AXES))
                end = min(begin + BAND, begins.stop)
                ahead = [self._grid[begin + at * stride : end + at * stride] for at in range(self._head)]
                found = self._heads.take(_key(ahead, self._bits))
                hits = np.flatnonzero(found != 0)
                places.append(hits + begin)
                flags.append(found[hits])
                if end == begins.stop or sum(map(len, places)) > _BATCH:
                    where, which = np.concatenate(places), np.concatenate(flags)
                    yield axis, where[which & _FORWARD != 0]
                    yield OPPOSITE[axis], where[which & _BACKWARD != 0] + (self._head - 1) * stride
                    places, flags = [], []

    def _follow(self, starts: Array, stride: int) -> Iterator[tuple[Array, Array]]:
        """The words that really run from these places, and their starts."""
        hashes = np.zeros(len(starts), np.uint64)
        for at in range(self._reach):
            hashes = (hashes + self._grid.take(starts + at * stride)) * _MIX
            if at + 1 < self._head:
                continue
            self._effort -= len(starts)
            if self._effort < 0:
                raise TooCommonError
            flags = self._beginnings.take(self._slot(hashes))
            ended = np.flatnonzero(flags & _ENDS)
            words = self._by_hash.take(np.searchsorted(self._hashes, hashes[ended]), mode="clip")
            fitting = self._lengths[words] == at + 1
            words, places, steps = words[fitting], starts[ended[fitting]], np.arange(at + 1)
            seen = self._grid.take(places[:, None] + steps * stride)
            same = (seen == self._letters.take(self._offsets[words, None] + steps)).all(axis=1)
            yield words[same], places[same]
            going = np.flatnonzero(flags & _BEGINS)
            if not len(going):
                return
            starts, hashes = starts[going], hashes[going]

    def _sightings(self, progress: Progress) -> Array:
        """Each as one number, which sorts by word and then in reporting order."""
        (height, width), found = self._torus.shape, [np.zeros(0, np.int64)]
        for direction, starts in self._starts(progress):
            (down, right), (rows, columns) = STEPS[direction], np.divmod(starts, self._width)
            inside = (
                (np.minimum(rows, columns) >= self._reach)
                & (rows < height + self._reach)
                & (columns < width + self._reach)
            )
            if not (parts := list(self._follow(starts[inside], self._stride(direction)))):
                continue
            words, places = map(np.concatenate, zip(*parts, strict=True))
            row, column = (each - self._reach for each in np.divmod(places, self._width))
            end_row, end_column = (
                start + step * (self._lengths[words] - 1) for start, step in ((row, down), (column, right))
            )
            wraps = (end_row < 0) | (end_row >= height) | (end_column < 0) | (end_column >= width)
            cell = (words * height + row) * width + column
            found.append((cell * 2 + wraps) * len(DIRECTIONS) + DIRECTIONS.index(direction))
        return np.sort(np.concatenate(found))

    def search(self, limit: int, progress: Progress) -> dict[str, tuple[Location, ...]]:
        shape, sightings = self._torus.shape, self._sightings(progress)
        words, cells = np.divmod(sightings // (2 * len(DIRECTIONS)), shape[0] * shape[1])
        # A word that fills its line may be seen from each of its cells, both ways, on both diagonals.
        wanted = np.arange(len(words)) - np.searchsorted(words, words) < (
            1 if limit == 1 else 4 * self._reach * limit
        )
        words, cells, ways = words[wanted], cells[wanted], sightings[wanted] % len(DIRECTIONS)
        starts = zip(*(each.tolist() for each in np.divmod(cells, shape[1])), strict=True)
        directions = map(DIRECTIONS.__getitem__, ways.tolist())
        locations = map(Location, starts, directions, self._lengths[words].tolist(), repeat(shape))
        names = map(self._words.__getitem__, words.tolist())
        if limit == 1:
            return dict(zip(names, zip(locations, strict=True), strict=True))
        grouped: dict[str, list[Location]] = {}
        for name, location in zip(names, locations, strict=True):
            grouped.setdefault(name, []).append(location)
        return {name: self._torus.distinct(seen, limit) for name, seen in grouped.items()}
