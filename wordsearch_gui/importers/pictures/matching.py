"""Scores the runs of a grid against what a line of text, or a listed word, may say."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple

import numpy as np

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.folding import fold_cell, fold_word
from wordsearch_gui.core.location import STEPS, Cell
from wordsearch_gui.importers.pictures.arrays import Array

# For each doubtful cell, the odds of each letter.
Doubts = Mapping[Cell, Mapping[str, float]]

# Words use the alphabet unevenly, so a letter tells as much as one choice out of about this many.
_CHOICES = 18
# No model is to be trusted beyond these odds.
_LEAST_FOR_A_CELL, _LEAST_FOR_A_STEP = 0.005, 1e-4
_BEAM, _SHORTEST, _LONGEST = 60, 3, 30
# In log odds, as are all scores here.
_HOPELESS, _WORST_FIT = 12, -30


class Match(NamedTuple):
    """`fit` says how well the text suits the run, and `gain` how much better than by chance."""

    letters: str
    fit: float
    gain: float


@cache
def _folded(characters: tuple[str, ...]) -> list[str]:
    return [fold_cell(each, True) if each.isalnum() else "" for each in characters]


def _with_letter(before: Array, odds: Array) -> Array:
    """At each step, the odds of having entered at one step or another, and stayed until then."""
    totals = odds.cumsum(axis=-1)
    return np.asarray(totals + np.logaddexp.accumulate(before - totals + odds, axis=-1))


def _delayed(odds: Array) -> Array:
    return np.concatenate([np.full_like(odds[..., :1], -np.inf), odds[..., :-1]], axis=-1)


def _over_views(scores: Array) -> Array:
    """The clearer view counts most, since the other may have lost a letter."""
    return np.asarray((2 * scores.max(axis=0) + scores.min(axis=0)) / 3)


class Runs:
    """Every straight run of a grid. A doubtful cell stands for each letter, at the cost of its odds."""

    def __init__(self, rows: Sequence[Row], doubts: Doubts) -> None:
        seen = {fold_cell(each, True) for letters in (*rows, *doubts.values()) for each in letters}
        self._alphabet = sorted(each for each in seen - {EMPTY} if len(each) == 1)
        self._index = {letter: at for at, letter in enumerate(self._alphabet)}
        # A border of cells without any letter ends every run.
        self._width = len(rows[0]) + 2
        costs = np.full((len(rows) + 2, self._width, len(self._alphabet)), -np.inf)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                costs[row + 1, column + 1] = self._costs_of(cell, doubts.get((row, column)))
        self._costs = costs.reshape(-1, len(self._alphabet))
        filled = np.flatnonzero(np.isfinite(self._costs).any(axis=1))
        strides = [down * self._width + right for down, right in STEPS.values()]
        self._starts, self._strides = np.repeat(filled, len(strides)), np.tile(strides, len(filled))

    def _costs_of(self, cell: str, odds: Mapping[str, float] | None) -> Array:
        shares = np.full(len(self._alphabet), _LEAST_FOR_A_CELL if odds else 0.0)
        for letter, share in (odds or {cell: 1.0}).items():
            if (at := self._index.get(fold_cell(letter, True))) is not None:
                shares[at] += share
        with np.errstate(divide="ignore"):
            return np.asarray(np.log(shares.clip(max=1)))

    def _gain(self, fit: float, length: int) -> float:
        return fit + length * log(min(_CHOICES, len(self._alphabet))) - log(len(self._starts))

    def places(self, word: str) -> list[tuple[float, list[Cell]]]:
        """Where the word may lie, each with its gain, the best first."""
        letters = fold_word(word, True)
        if not letters or not set(letters) <= self._index.keys():
            return []
        starts, strides, fits = self._starts, self._strides, np.zeros(len(self._starts))
        for at, letter in enumerate(letters):
            fits = fits + self._costs[starts + at * strides, self._index[letter]]
            starts, strides, fits = (each[np.isfinite(fits)] for each in (starts, strides, fits))
        cells = starts[:, None] + strides[:, None] * np.arange(len(letters)) - self._width - 1
        return [
            (self._gain(fits[at], len(letters)), [divmod(cell, self._width) for cell in cells[at].tolist()])
            for at in np.argsort(-fits)
        ]

    def pooled(self, odds: Array, characters: Sequence[str]) -> Array:
        """A line's log odds, by letter of the grid and then by step. The last letter is `none`."""
        folded = _folded(tuple(characters))
        letters = np.array([self._index.get(each, -1) for each in folded])
        pools = odds @ (letters[:, None] == np.arange(len(self._alphabet)))
        none = 1 - odds[..., np.array(folded) != ""].sum(axis=-1, keepdims=True)
        every = np.concatenate([pools, none], axis=-1).astype(float).clip(0) + _LEAST_FOR_A_STEP
        return np.asarray(np.log(every).swapaxes(-1, -2))

    def best(self, odds: Array) -> Match | None:
        """The run that best suits `pooled` odds, of one or more views: a beam search on CTC's sums."""
        none = odds[:, -1:]
        # By view, prefix and step: the odds that the line has said the prefix, and is on or past its end.
        past = np.pad(none.cumsum(axis=-1), ((0, 0), (0, 0), (1, 0)))
        odds, none = (np.pad(each, ((0, 0), (0, 0), (1, 0))) for each in (odds, none))
        on, last, texts = np.full_like(past, -np.inf), np.array([-1]), [""]
        # The best that the steps after each one can add.
        peaks = odds.max(axis=1, keepdims=True)
        ahead = peaks.sum(axis=-1, keepdims=True) - peaks.cumsum(axis=-1)
        cells, strides = self._starts, self._strides
        prefixes, paid, found = np.zeros(len(cells), int), np.zeros(len(cells)), None
        for length in range(1, min(_LONGEST, odds.shape[-1] - 1) + 1):
            rays, letters = np.nonzero(np.isfinite(self._costs[cells]))
            if not len(rays):
                break
            paid = paid[rays] + self._costs[cells[rays], letters]
            keys, prefixes = np.unique(prefixes[rays] * len(self._alphabet) + letters, return_inverse=True)
            parents, letters = np.divmod(keys, len(self._alphabet))
            # The same letter twice needs a gap between.
            straight_on = np.where((last[parents] == letters)[:, None], -np.inf, on[:, parents])
            on = _with_letter(_delayed(np.logaddexp(past[:, parents], straight_on)), odds[:, letters])
            past, last = _with_letter(_delayed(on), none), letters
            texts = [texts[at] + self._alphabet[letter] for at, letter in zip(parents, letters, strict=True)]
            np.maximum.at(cheapest := np.full(len(keys), -np.inf), prefixes, paid)
            fits = _over_views(np.logaddexp(on[..., -1], past[..., -1])) + cheapest
            match = Match(texts[fits.argmax()], fits.max(), self._gain(fits.max(), length))
            if length >= _SHORTEST and (not found or match.gain > found.gain):
                found = match
            hopes = _over_views((on + ahead).max(axis=-1)) + cheapest
            floor = max(np.sort(hopes)[-_BEAM:][0], found.fit - _HOPELESS if found else -np.inf, _WORST_FIT)
            alive = hopes[prefixes] >= floor
            rays, prefixes, paid = rays[alive], prefixes[alive], paid[alive]
            cells, strides = cells[rays] + strides[rays], strides[rays]
        return found
