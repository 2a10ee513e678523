"""Array types, and plane geometry."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def homography(source: Array, target: Array) -> Array:
    """The perspective map that takes one set of points nearest to another."""
    (x, y), (u, v) = source.T, target.T
    one, zero = np.ones(len(x)), np.zeros(len(x))
    rows = np.vstack(
        [
            np.stack([x, y, one, zero, zero, zero, -u * x, -u * y], axis=1),
            np.stack([zero, zero, zero, x, y, one, -v * x, -v * y], axis=1),
        ]
    )
    solved = np.linalg.lstsq(rows, np.concatenate([u, v]), rcond=None)[0]
    return np.append(solved, 1).reshape(3, 3)


def project(matrix: Array, points: Array) -> Array:
    mapped = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return np.asarray(mapped[:, :2] / mapped[:, 2:])


def spread(values: Array, radius: int, combine: np.ufunc = np.maximum) -> Array:
    """The greatest, or least, value in the square around each place of the last two axes."""
    for _ in range(2):
        source, values = values, values.copy()
        for shift in range(1, radius + 1):
            combine(values[..., shift:], source[..., :-shift], out=values[..., shift:])
            combine(values[..., :-shift], source[..., shift:], out=values[..., :-shift])
        values = values.swapaxes(-1, -2)
    return values
