"""Tells where in a large grid a bending word could begin, taking each step from 64 cells at once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from operator import eq

import numpy as np
from numpy.typing import NDArray

from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import SQUARE, Rules
from wordsearch_gui.core.solver.torus import Torus

Bits = NDArray[np.uint64]

# So that a band's layers stay in the processor's cache.
_BAND_CELLS = 1_200_000
_BITS, _KEPT_LETTERS = 64, 256
_ONE = np.uint64(1)


class _Band:
    """Cell `n` is bit `n // size` of element `n % size`, so a step from every cell is a shifted slice."""

    def __init__(self, codes: NDArray[np.uint32], slanting: bool) -> None:
        self._stride, self._slanting = codes.shape[1], slanting
        self._size = max(-(-codes.size // _BITS), self._stride + 1)
        flat = np.zeros(self._size * _BITS, codes.dtype)
        flat[: codes.size] = codes.ravel()
        self._codes = flat.reshape(_BITS, -1).T.copy()
        self.holding = lru_cache(_KEPT_LETTERS)(self._cells_holding)

    def _cells_holding(self, letter: str) -> Bits:
        return np.packbits(self._codes == ord(letter), bitorder="little").view("<u8")

    def around(self, cells: Bits) -> Bits:
        row, size = self._stride, self._size
        wide = np.concatenate([cells[-row - 1 :] << _ONE, cells, cells[: row + 1] >> _ONE])
        beside = wide[:-2] | wide[2:]
        rows = beside | wide[1:-1] if self._slanting else wide[1:-1]
        around: Bits = rows[:size] | rows[2 * row :]
        around |= beside[row:-row]
        return around

    def members(self, cells: Bits) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Their rows and columns, in reading order."""
        elements = np.flatnonzero(cells != 0)
        bits = np.flatnonzero(np.unpackbits(cells[elements].view(np.uint8), bitorder="little"))
        return np.divmod(np.sort(bits % _BITS * self._size + elements[bits // _BITS]), self._stride)

    def beginnings(self, backwards: Iterable[str]) -> Iterator[tuple[str, Bits | None]]:
        """Of words that are written backwards and sorted, so that those that end alike share their steps."""
        # For each letter of the word before, the cells next to those from which its rest can be spelled.
        nearby: list[Bits | None] = []
        before = ""
        for word in backwards:
            del nearby[sum(takewhile(bool, map(eq, before, word[:-1]))) :]
            before, cells = word, None
            while not nearby or nearby[-1] is not None:
                holding, near = self.holding(word[len(nearby)]), nearby[-1] if nearby else None
                layer = holding if near is None else holding & near
                if len(nearby) == len(word) - 1:
                    cells = layer
                    break
                nearby.append(self.around(layer) if layer.max() else None)
            yield word, cells


def possible_starts(
    torus: Torus, rules: Rules, words: Sequence[str], is_done: Callable[[str], bool], progress: Progress
) -> Iterator[tuple[str, list[int]]]:
    """Band by band, each word with the cells from which it could be spelled if cells could be used again."""
    (height, width), margin = torus.shape, max(map(len, words), default=1)
    codes = np.frombuffer(torus.cells.encode("utf-32-le", "surrogatepass"), "<u4").reshape(torus.shape)
    rows, backwards = max(margin, _BAND_CELLS // (width + 2 * margin)), sorted(word[::-1] for word in words)
    for top in range(0, height, rows):
        count = min(rows, height - top)
        down, across = np.arange(top - margin, top + count + margin), np.arange(-margin, width + margin)
        part = codes.take(down, 0, mode="wrap").take(across, 1, mode="wrap")
        if not rules.wrap:
            part[(down < 0) | (down >= height)] = part[:, (across < 0) | (across >= width)] = 0
        band = _Band(part, rules.bends != SQUARE)
        for number, (word, cells) in enumerate(
            band.beginnings(each for each in backwards if not is_done(each[::-1]))
        ):
            progress((top + count * number / len(words)) / height)
            if cells is not None and cells.max():
                row, column = (each - margin for each in band.members(cells))
                inside = (row >= 0) & (row < count) & (column >= 0) & (column < width)
                yield word[::-1], ((row + top) * width + column)[inside].tolist()
