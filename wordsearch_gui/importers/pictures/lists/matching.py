"""Scores the runs of a grid against what a line of text, or a listed word, may say."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple

import numpy as np

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.folding import fold_cell, fold_word
from wordsearch_gui.core.location import STEPS, Cell
from wordsearch_gui.importers.pictures.vision.arrays import Array

# For each doubtful cell, the odds of each letter.
Doubts = Mapping[Cell, Mapping[str, float]]

# Words use the alphabet unevenly, so a letter tells as much as one choice out of about this many.
_CHOICES = 18
# No model is to be trusted beyond these odds.
_LEAST_FOR_A_CELL, _LEAST_FOR_A_STEP = 0.005, 1e-4
_SECOND_GUESS = 0.015
_BEAM, _SHORTEST, _LONGEST = 60, 3, 30
# In log odds, as are all scores here.
_HOPELESS, _WORST_FIT = 12, -30
# How many times the clearer view counts, since the other may have lost a letter.
_CLEARER_VIEW = 2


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
    return np.asarray((_CLEARER_VIEW * scores.max(axis=0) + scores.min(axis=0)) / (_CLEARER_VIEW + 1))


class _Prefixes:
    """The texts that a line may begin with, by CTC's sums.

    `_on` and `_past` are by view, prefix and step: the odds of being on the prefix's last letter, or past it.
    """

    def __init__(self, odds: Array, alphabet: Sequence[str]) -> None:
        self._alphabet, first_step = alphabet, ((0, 0), (0, 0), (1, 0))
        self._odds = np.pad(odds, first_step)
        self._past = np.pad(odds[:, -1:].cumsum(axis=-1), first_step)
        self._on, self._last = np.full_like(self._past, -np.inf), np.array([-1])
        self.texts = [""]
        # The best that the steps after each one can add.
        peaks = self._odds.max(axis=1, keepdims=True)
        self._ahead = peaks.sum(axis=-1, keepdims=True) - peaks.cumsum(axis=-1)

    def extend(self, prefixes: Array, letters: Array) -> Array:
        """Replaces them by these, each with its letter added. Returns the new index of each pair."""
        keys, indexes = np.unique(prefixes * len(self._alphabet) + letters, return_inverse=True)
        parents, added = np.divmod(keys, len(self._alphabet))
        # The same letter twice needs a gap between.
        straight_on = np.where((self._last[parents] == added)[:, None], -np.inf, self._on[:, parents])
        before = np.logaddexp(self._past[:, parents], straight_on)
        self._on = _with_letter(_delayed(before), self._odds[:, added])
        self._past, self._last = _with_letter(_delayed(self._on), self._odds[:, -1:]), added
        self.texts = [self.texts[at] + self._alphabet[each] for at, each in zip(parents, added, strict=True)]
        return np.asarray(indexes)

    def fits(self) -> Array:
        """Of each, as the whole line."""
        return _over_views(np.logaddexp(self._on[..., -1], self._past[..., -1]))

    def hopes(self) -> Array:
        """The best fit that a text which begins so could have."""
        return _over_views((self._on + self._ahead).max(axis=-1))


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

    def may_hold(self, word: str) -> bool:
        """With no more than a doubtful cell's second guess."""
        least = self._gain(log(_SECOND_GUESS), len(fold_word(word, True)))
        return any(gain > least for gain, _ in self.places(word)[:1])

    def pooled(self, odds: Array, characters: Sequence[str]) -> Array:
        """A line's log odds, by letter of the grid and then by step. The last letter is `none`."""
        folded = _folded(tuple(characters))
        letters = np.array([self._index.get(each, -1) for each in folded])
        pools = odds @ (letters[:, None] == np.arange(len(self._alphabet)))
        none = 1 - odds[..., np.array(folded) != ""].sum(axis=-1, keepdims=True)
        every = np.concatenate([pools, none], axis=-1).astype(float).clip(0) + _LEAST_FOR_A_STEP
        return np.asarray(np.log(every).swapaxes(-1, -2))

    def best(self, odds: Array) -> Match | None:
        """The run that best suits `pooled` odds, of one or more views: a beam search along all rays."""
        beam, cells, strides = _Prefixes(odds, self._alphabet), self._starts, self._strides
        prefixes, paid, found = np.zeros(len(cells), int), np.zeros(len(cells)), None
        for length in range(1, min(_LONGEST, odds.shape[-1]) + 1):
            rays, letters = np.nonzero(np.isfinite(self._costs[cells]))
            if not len(rays):
                break
            paid = paid[rays] + self._costs[cells[rays], letters]
            prefixes = beam.extend(prefixes[rays], letters)
            np.maximum.at(cheapest := np.full(len(beam.texts), -np.inf), prefixes, paid)
            fits = beam.fits() + cheapest
            match = Match(beam.texts[fits.argmax()], fits.max(), self._gain(fits.max(), length))
            if length >= _SHORTEST and (not found or match.gain > found.gain):
                found = match
            hopes = beam.hopes() + cheapest
            floor = max(np.sort(hopes)[-_BEAM:][0], found.fit - _HOPELESS if found else -np.inf, _WORST_FIT)
            alive = hopes[prefixes] >= floor
            rays, prefixes, paid = rays[alive], prefixes[alive], paid[alive]
            cells, strides = cells[rays] + strides[rays], strides[rays]
        return found
