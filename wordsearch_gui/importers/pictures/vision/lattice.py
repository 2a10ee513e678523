"""Points that lie in rows and columns."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from wordsearch_gui.importers.pictures.vision.arrays import Array

# In cells: the reach of the fit that predicts a place, and the usual offset from which rows are out of line.
_NEIGHBOURHOOD, _RAGGED = 2.2, 0.11
_NEAREST, BATCH = 48, 256


@dataclass(frozen=True)
class Lattice:
    """`places` are (row, column), `points` are (x, y), and `members` number them among all the points."""

    places: Array
    points: Array
    members: Array
    size: float

    @property
    def shape(self) -> tuple[int, int]:
        height, width = self.places.max(axis=0) + 1
        return int(height), int(width)

    @property
    def fill(self) -> float:
        return len(self.places) / (self.shape[0] * self.shape[1])

    def frames(self, places: Array) -> Array:
        """For each place, its point and the steps to the next row and to the next column."""
        parts = []
        for start in range(0, len(places), BATCH):
            offsets = self.places[None] - places[start : start + BATCH, None].astype(float)
            distances = (offsets**2).sum(axis=2)
            nearest = np.argsort(distances, axis=1)[:, :_NEAREST]
            offsets = np.take_along_axis(offsets, nearest[..., None], axis=1)
            distances = np.take_along_axis(distances, nearest, axis=1)
            weights = np.exp((distances[:, :1] - distances) / (2 * _NEIGHBOURHOOD**2)) + 1e-4
            terms = np.concatenate([np.ones_like(offsets[..., :1]), offsets], axis=2)
            weighted = (terms * weights[..., None]).transpose(0, 2, 1)
            parts.append(
                np.linalg.solve(weighted @ terms + 1e-9 * np.eye(3), weighted @ self.points[nearest])
            )
        return np.concatenate(parts)

    @property
    def numbers(self) -> Array:
        """Of its places among all, row by row."""
        return np.asarray(self.places @ (self.shape[1], 1))

    def centres(self, places: Array) -> Array:
        """Where a letter was found, or else where one would be."""
        found = dict(zip(map(tuple, self.places.tolist()), self.points, strict=True))
        expected = self.frames(places)[:, 0]
        return np.array(
            [found.get(tuple(place), point) for place, point in zip(places.tolist(), expected, strict=True)]
        )

    @cached_property
    def offsets(self) -> Array:
        """How far each letter lies from its place, in cells."""
        return self.misses(self.places, self.points)

    def misses(self, places: Array, points: Array) -> Array:
        """How far each of these points lies from its place, in cells."""
        frames = self.frames(places)
        return np.asarray(
            np.abs((points[:, None] - frames[:, :1]) @ np.linalg.pinv(frames[:, 1:])).max(axis=(1, 2))
        )

    @property
    def is_ragged(self) -> bool:
        """As in proportional type."""
        return bool(np.median(self.offsets) > _RAGGED)

    def all_places(self, margin: int = 0) -> Array:
        return np.array(list(product(*(range(-margin, size + margin) for size in self.shape))))

    def keep(self, chosen: Array) -> "Lattice":
        places = self.places[chosen]
        return Lattice(places - places.min(axis=0), self.points[chosen], self.members[chosen], self.size)

    def turned(self) -> "Lattice":
        """With its rows read along what were its columns."""
        places = np.column_stack([self.places[:, 1], self.shape[0] - 1 - self.places[:, 0]])
        return Lattice(places, self.points, self.members, self.size)


def in_cells(frames: Array, points: Array) -> Array:
    """How far each point lies from each frame's own, in rows and columns."""
    return np.asarray((points[None] - frames[:, :1]) @ np.linalg.pinv(frames[:, 1:]))
