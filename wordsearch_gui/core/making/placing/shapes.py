"""Which cells of a grid a shape has."""

from collections.abc import Callable, Sequence
from math import acos, atan2, cos, hypot, sin
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.recipe import SOLID

Array = NDArray[Any]


_LOBE, _LOBE_RADIUS, _POINT = (0.47, -0.45), 0.54, 1.06


def _star(x: Array, y: Array) -> Array:
    """Plump, so that words fit its points."""
    x, y = np.abs(x) * 0.96, 0.1 - y * 0.91
    turn = np.abs((np.arctan2(x, y) + np.pi / 5) % (2 * np.pi / 5) - np.pi / 5)
    along, across = np.hypot(x, y) * np.cos(turn), np.hypot(x, y) * np.sin(turn)
    return np.asarray(along + 1.95 * across <= 1.04)


def _heart(x: Array, y: Array) -> Array:
    """Two discs, and the straight lines that leave them for the point."""
    across, down = np.abs(x) - _LOBE[0], y - _LOBE[1]
    to_point = -_LOBE[0], _POINT - _LOBE[1]
    turn = atan2(to_point[1], to_point[0]) - acos(_LOBE_RADIUS / hypot(*to_point))
    under_the_line = across * cos(turn) + down * sin(turn) <= _LOBE_RADIUS
    body = under_the_line & (down >= 0) & (down * cos(turn) >= across * sin(turn))
    return np.asarray((np.hypot(across, down) <= _LOBE_RADIUS) | body)


def _tree(x: Array, y: Array) -> Array:
    tiers = [(top <= y) & (y < foot) & (np.abs(x) <= (y - top) * slope + 0.05) for top, foot, slope in _TIERS]
    return np.asarray(np.any(tiers, axis=0) | (y > 0) & (np.abs(x) < 0.2))


_TIERS = ((-1, -0.35, 0.85), (-0.8, 0.2, 0.78), (-0.5, 0.75, 0.8))
# Across and down, both from -1 to 1.
_OUTLINES: dict[str, Callable[[Array, Array], Array]] = {
    "circle": lambda x, y: np.hypot(x, y) <= 1,
    "heart": _heart,
    "star": _star,
    "diamond": lambda x, y: np.abs(x) + np.abs(y) <= 1.001,
    "triangle": lambda x, y: np.abs(x) <= (y + 1) / 2 + 0.001,
    "hexagon": lambda x, y: np.abs(x) + np.abs(y) / 2 <= 1.03,
    "cross": lambda x, y: np.minimum(np.abs(x), np.abs(y)) <= 0.42,
    "ring": lambda x, y: np.abs(np.hypot(x, y) - 0.68) <= 0.32,
    "house": lambda x, y: np.where(y < -0.1, np.abs(x) <= (y + 1) * 1.1, np.abs(x) <= 0.8),
    "tree": _tree,
}


def require_within_limit(size: tuple[int, int]) -> None:
    limits.require_within(size[0] * size[1], limits.MAX_MADE_CELLS, Over.MADE_CELLS)


def proportion(shape: Sequence[str] | str | None) -> float:
    """Its width over its height."""
    return 1 if shape is None or isinstance(shape, str) else len(shape[0]) / len(shape)


def _places(size: tuple[int, int]) -> Sequence[Array]:
    """Of the cells' centres. Counted from the middle, so that rounding cannot make the two sides differ."""
    return np.meshgrid(*(np.arange(1 - count, count, 2) / count for count in size[::-1]))


def trimmed(inside: Array, count: int) -> Array:
    """Its `count` cells that lie nearest the middle."""
    distances = np.where(inside, np.hypot(*_places((len(inside), len(inside[0])))), np.inf).ravel()
    kept = np.zeros(inside.size, bool)
    kept[np.argsort(distances, kind="stable")[:count]] = True
    return np.asarray(kept.reshape(inside.shape) & inside)


def cells_of(shape: Sequence[str] | str | None, size: tuple[int, int]) -> Array:
    if shape is None:
        return np.ones(size, bool)
    if isinstance(shape, str):
        return _OUTLINES[shape](*_places(size))
    down, across = ((np.arange(count) + 0.5) / count for count in size)
    solid = np.array([[each == SOLID for each in row] for row in shape])
    return np.asarray(solid[np.ix_((down * len(shape)).astype(int), (across * len(shape[0])).astype(int))])
