"""The matcher for long lists and huge grids: NumPy sifts all cells at once by their next few letters.

The grid is padded all round, with its opposite edges or with barriers, and laid out flat. A direction is
then one fixed stride.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from threading import Thread
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsearch_gui.core.location import AXES, DIRECTIONS, OPPOSITE, STEPS, Location
from wordsearch_gui.core.progress import Progress, part_of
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


def _codes(text: str) -> Array:
    """In as few bytes a letter as will hold them all."""
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8)
    narrow = np.frombuffer(text.encode("utf-16-le", "surrogatepass"), np.uint16)
    return (
        narrow
        if len(narrow) == len(text)
        else np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    )


def _key(letters: Sequence[Array], bits: int) -> Array:
    key = letters[0].astype(np.uint32)
    for each in letters[1:]:
        key *= 27
        key += each
    key &= (1 << bits) - 1
    return key


class UnsuitedError(Exception):
    """The words are too common, or two share a hash."""


class Sieve:
    """For words of at least `head` letters, none longer than the grid's shorter side."""

    def __init__(self, torus: Torus, words: Sequence[str], lengths: Sequence[int], head: int) -> None:
        self._torus, self._words, self._head = torus, words, head
        self._lengths = np.frombuffer(bytes(lengths), np.uint8).astype(np.intp)
        self._reach = int(self._lengths.max())
        text = "".join(words)
        self._letters, self._offsets = _codes(text), np.cumsum(self._lengths) - self._lengths
        grid = _codes(torus.cells).reshape(torus.shape)
        self._grid = (np.pad(grid, self._reach, "wrap") if torus.wrap else np.pad(grid, self._reach)).ravel()
        self._width = torus.shape[1] + 2 * self._reach
        self._effort = EFFORT * len(torus.cells) + SPARE_EFFORT + 4 * len(text)
        self._bits = min(22, max(18, (64 * len(words)).bit_length()))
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
        # A word that is listed again shares the answer of its twin.
        again = np.flatnonzero(self._hashes[1:] == self._hashes[:-1]) + 1
        firsts = self._by_hash[np.searchsorted(self._hashes, self._hashes[again])]
        self._twins = list(zip(self._by_hash[again].tolist(), firsts.tolist(), strict=True))
        if any(self._words[twin] != self._words[first] for twin, first in self._twins):
            raise UnsuitedError

    def _stride(self, direction: str) -> int:
        return STEPS[direction][0] * self._width + STEPS[direction][1]

    def _starts(self, axis: str, progress: Progress) -> Iterator[tuple[str, Array]]:
        """Places whose next letters may begin a word, in batches."""
        stride, places, flags = self._stride(axis), [], []
        begins = range(0, len(self._grid) - (self._head - 1) * stride, BAND)
        for begin in begins:
            progress(begin / len(self._grid))
            end = min(begin + BAND, begins.stop)
            ahead = [self._grid[begin + at * stride : end + at * stride] for at in range(self._head)]
            # The keys are in range, and this mode is the quickest.
            found = self._heads.take(_key(ahead, self._bits), mode="wrap")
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
                raise UnsuitedError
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

    def _sightings(self, axes: Sequence[str], progress: Progress) -> Array:
        """Each as one number, which sorts by word and then in reporting order."""
        (height, width), found = self._torus.shape, [np.zeros(0, np.int64)]
        parts_of_work = [part_of(progress, at / len(axes), (at + 1) / len(axes)) for at in range(len(axes))]
        for direction, starts in chain.from_iterable(map(self._starts, axes, parts_of_work)):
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
        return np.concatenate(found)

    def _all_sightings(self, progress: Progress) -> Array:
        """On two cores, since NumPy works without the interpreter lock."""
        theirs: list[Array | BaseException] = []

        def help_out() -> None:
            try:
                theirs.append(self._sightings(AXES[2:], progress))
            except BaseException as error:
                theirs.append(error)

        helper = Thread(target=help_out, daemon=True)
        helper.start()
        ours = self._sightings(AXES[:2], progress)
        helper.join()
        if isinstance(theirs[0], BaseException):
            raise theirs[0]
        return np.sort(np.concatenate([ours, theirs[0]]))

    def search(self, limit: int, progress: Progress) -> list[tuple[Location, ...]]:
        shape, sightings = self._torus.shape, self._all_sightings(progress)
        words, cells = np.divmod(sightings // (2 * len(DIRECTIONS)), shape[0] * shape[1])
        # A word that fills its line may be seen from each of its cells, both ways, on both diagonals.
        most = 1 if limit == 1 else 4 * self._reach * limit
        wanted = np.arange(len(words)) - np.searchsorted(words, words) < most
        words, cells, ways = words[wanted], cells[wanted], sightings[wanted] % len(DIRECTIONS)
        starts = zip(*(each.tolist() for each in np.divmod(cells, shape[1])), strict=True)
        directions = map(DIRECTIONS.__getitem__, ways.tolist())
        locations = map(Location, starts, directions, self._lengths[words].tolist(), repeat(shape))
        found: list[tuple[Location, ...]] = [()] * len(self._words)
        if limit == 1:
            for begin in range(0, len(words), _BATCH // 8):
                progress(1)
                for word, location in zip(
                    words[begin : begin + _BATCH // 8].tolist(), locations, strict=False
                ):
                    found[word] = (location,)
        else:
            for word, count in zip(
                *(each.tolist() for each in np.unique(words, return_counts=True)), strict=True
            ):
                progress(1)
                found[word] = self._torus.distinct(islice(locations, count), limit)
        for twin, first in self._twins:
            found[twin] = found[first]
        return found
