"""Finds the cells of a font in which two letters are so alike that every model reads them as one."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np

from wordsearch_gui.importers.pictures.vision.arrays import Array

_TWINS = ("UV", "uv", "OD", "OQ", "MN", "HN", "CG", "gq")
_FEWEST_CELLS = 4
# How much more the cells of a letter's usual shape resemble each other than they do its other cells.
_GAP = 0.06
_SHARE_OF_TWIN = 0.2


def _of_another_shape(looks: Array) -> Array:
    """Whether each cell has the rarer of two clearly different shapes."""
    likeness = looks @ looks.T
    one, other = np.unravel_index(likeness.argmin(), likeness.shape)
    odd = likeness[one] > likeness[other]
    odd = odd if 2 * odd.sum() <= len(odd) else ~odd
    among_usual = likeness[np.ix_(~odd, ~odd)][np.triu_indices((~odd).sum(), 1)]
    return np.asarray(odd & (odd.any() and among_usual.mean() - likeness[np.ix_(odd, ~odd)].mean() > _GAP))


def with_twins_in_doubt(odds: Array, looks: Array, letters: Sequence[str]) -> Array:
    """Where a page has one letter in two shapes, and its twin nowhere, the rarer shape may be the twin."""
    best, odds = odds.argmax(axis=1), odds.copy()
    pairs = (map(letters.index, each) for each in _TWINS if set(each) <= set(letters))
    for seen, twin in (order for pair in pairs for order in permutations(pair)):
        if twin not in best and len(cells := np.flatnonzero(best == seen)) >= _FEWEST_CELLS:
            odd = cells[_of_another_shape(looks[cells])]
            odds[odd, twin] += _SHARE_OF_TWIN * odds[odd, seen]
            odds[odd, seen] *= 1 - _SHARE_OF_TWIN
    return odds
