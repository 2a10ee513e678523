"""A lattice from four corners that the user has placed."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from wordsearch_gui.core.picture import Point
from wordsearch_gui.importers.pictures.arrays import Array, homography, project
from wordsearch_gui.importers.pictures.finder import Letters
from wordsearch_gui.importers.pictures.lattice import Lattice

_UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
_MOST_LINES = 80


def _lines(positions: Array, count: int) -> Array:
    """Where the rows, or the columns, lie between 0 and 1: the beat of the letters' positions."""
    if count:
        return (np.arange(count) + 0.5) / count
    rates = np.arange(2.5, _MOST_LINES, 0.02)
    beats = np.exp(2j * np.pi * rates[:, None] * positions).sum(axis=1)
    # Letters in step with one rate are in step with its multiples too.
    strong = rates[np.argmax(np.abs(beats) > 0.8 * np.abs(beats).max())]
    best = np.argmax(np.abs(beats) * (np.abs(rates - strong) < 1))
    lines = (np.arange(-1, rates[best] + 1) + np.angle(beats[best]) / (2 * np.pi)) / rates[best]
    return np.asarray(
        lines[(lines > positions.min() - 0.4 / rates[best]) & (lines < positions.max() + 0.4 / rates[best])]
    )


def framed_lattice(
    found: Letters, size: tuple[int, int], corners: Sequence[Point], shape: tuple[int, int]
) -> Lattice | None:
    """`corners` go clockwise from the top left, in shares of `size`. A 0 in `shape` is worked out."""
    outline = np.array(corners, float) * size
    square = project(homography(outline, _UNIT_SQUARE), found.points)
    inside = ((square > 0) & (square < 1)).all(axis=1)
    if inside.sum() < 4:
        return None
    letter = float(np.median(found.sizes[inside]))
    letters = square[inside & (found.sizes > letter / 2) & (found.sizes < 2 * letter)]
    rows, columns = _lines(letters[:, 1], shape[0]), _lines(letters[:, 0], shape[1])
    if min(len(rows), len(columns)) < 2:
        return None
    places = np.array(list(product(range(len(rows)), range(len(columns)))))
    points = project(
        homography(_UNIT_SQUARE, outline), np.column_stack([columns[places[:, 1]], rows[places[:, 0]]])
    )
    return Lattice(places, points, np.arange(len(places)), letter)
