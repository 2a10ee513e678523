"""Turns a picture so that its lines of text run level."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from wordsearch_gui.importers.pictures.vision.arrays import Array, homography, project
from wordsearch_gui.importers.pictures.vision.ink import Blobs
from wordsearch_gui.importers.pictures.vision.lattice import Lattice

_LARGEST_SIDE = 2600
_SAMPLED_BLOBS = 600
_ANGLES = np.radians(np.arange(-90, 90))
# In sizes of a letter.
_NEAREST, _NEIGHBOURHOOD, _OFF_LINE = 0.3, 4, 0.2
# In longer sides of the picture: towards the horizon, the page would go on for ever.
_FARTHEST = 1.2
# The pitch is measured at one cell in so many.
_CELL_STRIDE = 7


@dataclass(frozen=True)
class Level:
    """The page as if seen from straight above. `capital` is the height of a usual capital in the picture."""

    to_picture: Array
    size: tuple[int, int]
    capital: float

    def view(self, picture: Image.Image) -> Image.Image:
        terms = (self.to_picture / self.to_picture[2, 2]).ravel()[:8].tolist()
        return picture.transform(self.size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)

    def on_page(self, pixels: Array) -> Array:
        return project(np.linalg.inv(self.to_picture), pixels)

    def upside_down(self) -> "Level":
        turn = np.array([[-1, 0, self.size[0]], [0, -1, self.size[1]], [0, 0, 1]])
        return Level(self.to_picture @ turn, self.size, self.capital)


def _corners(to_picture: Array, size: tuple[int, int]) -> Array:
    return project(np.linalg.inv(to_picture), np.array([(0, 0), (1, 0), (0, 1), (1, 1)]) * size)


def _between(low: Array, high: Array, to_picture: Array, capital: float) -> Level:
    scale = min(1.0, _LARGEST_SIDE / (high - low).max())
    shift = np.array([[1 / scale, 0, low[0]], [0, 1 / scale, low[1]], [0, 0, 1]])
    width, height = ((high - low) * scale).astype(int).tolist()
    return Level(to_picture @ shift, (width, height), capital)


def level_of_grid(lattice: Lattice, size: tuple[int, int]) -> Level:
    cells = lattice.places[:, ::-1].astype(float)
    pitch = np.median(np.hypot(*lattice.frames(lattice.places[::_CELL_STRIDE])[:, 1:].T), axis=1)[::-1]
    to_picture = homography(cells * pitch, lattice.points)
    extent, corners = np.array(lattice.shape[::-1]) * pitch, _corners(to_picture, size)
    reach = _FARTHEST * max(size)
    low = np.clip(corners.min(axis=0), extent - reach, -pitch)
    return _between(low, np.clip(corners.max(axis=0), extent, reach), to_picture, lattice.size)


def level_of_text(blobs: Blobs, size: tuple[int, int]) -> Level:
    """By the direction in which most letters have their neighbours. It may be upside down."""
    chosen = np.argsort(-blobs.sizes)[:_SAMPLED_BLOBS]
    centres, letter = blobs.centres[chosen], float(np.median(blobs.sizes[chosen]))
    steps = (centres[:, None] - centres[None]).reshape(-1, 2) / letter
    lengths = np.hypot(*steps.T)
    steps = steps[(lengths > _NEAREST) & (lengths < _NEIGHBOURHOOD)]
    off_line = steps @ np.array([-np.sin(_ANGLES), np.cos(_ANGLES)])
    angle = _ANGLES[np.exp(-((off_line / _OFF_LINE) ** 2)).sum(axis=0).argmax()] if len(steps) else 0
    turn = np.array([[np.cos(angle), -np.sin(angle), 0], [np.sin(angle), np.cos(angle), 0], [0, 0, 1]])
    corners = _corners(turn, size)
    return _between(corners.min(axis=0), corners.max(axis=0), turn, letter)
