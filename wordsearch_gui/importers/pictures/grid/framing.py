"""A lattice from four corners that the user has placed."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from wordsearch_gui.core.picture import Point
from wordsearch_gui.importers.pictures.vision.arrays import Array, homography, project
from wordsearch_gui.importers.pictures.vision.finder import Letters
from wordsearch_gui.importers.pictures.vision.lattice import Lattice

_UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
# The rates that are tried, in lines across the frame.
_LOWEST_RATE, _MOST_LINES, _RATE_STEP = 2.5, 80, 0.02
# As a share of the strongest beat.
_STRONG_BEAT = 0.8
# In steps: how far beyond the outermost letter a line may lie.
_OVERHANG = 0.4
_FEWEST_LETTERS, _FEWEST_LINES = 4, 2
# How many times smaller or larger than the usual letter another may be.
_SIZE_RATIO = 2


def _lines(positions: Array, count: int) -> Array:
    """Where the rows, or the columns, lie between 0 and 1: the beat of the letters' positions."""
    if count:
        return (np.arange(count) + 0.5) / count
    rates = np.arange(_LOWEST_RATE, _MOST_LINES, _RATE_STEP)
    beats = np.exp(2j * np.pi * rates[:, None] * positions).sum(axis=1)
    # Letters in step with one rate are in step with its multiples too.
    strong = rates[np.argmax(np.abs(beats) > _STRONG_BEAT * np.abs(beats).max())]
    best = np.argmax(np.abs(beats) * (np.abs(rates - strong) < 1))
    lines = (np.arange(-1, rates[best] + 1) + np.angle(beats[best]) / (2 * np.pi)) / rates[best]
    slack = _OVERHANG / rates[best]
    return np.asarray(lines[(lines > positions.min() - slack) & (lines < positions.max() + slack)])


def framed_lattice(
    found: Letters, size: tuple[int, int], corners: Sequence[Point], shape: tuple[int, int]
) -> Lattice | None:
    """`corners` go clockwise from the top left, in shares of `size`. A 0 in `shape` is worked out."""
    outline = np.array(corners, float) * size
    square = project(homography(outline, _UNIT_SQUARE), found.points)
    inside = ((square > 0) & (square < 1)).all(axis=1)
    if inside.sum() < _FEWEST_LETTERS:
        return None
    letter = float(np.median(found.sizes[inside]))
    letters = square[inside & (found.sizes > letter / _SIZE_RATIO) & (found.sizes < _SIZE_RATIO * letter)]
    rows, columns = _lines(letters[:, 1], shape[0]), _lines(letters[:, 0], shape[1])
    if min(len(rows), len(columns)) < _FEWEST_LINES:
        return None
    places = np.array(list(product(range(len(rows)), range(len(columns)))))
    points = project(
        homography(_UNIT_SQUARE, outline), np.column_stack([columns[places[:, 1]], rows[places[:, 0]]])
    )
    return Lattice(places, points, np.arange(len(places)), letter)
