"""Cuts cells out of a picture, upright and at the size that a model wants."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from wordsearch_gui.importers.pictures.alphabets import CUT_CAPITAL, CUT_SIDE
from wordsearch_gui.importers.pictures.arrays import Array, spread
from wordsearch_gui.importers.pictures.finder import Sight
from wordsearch_gui.importers.pictures.ink import THRESHOLD, labelled
from wordsearch_gui.importers.pictures.lattice import Lattice
from wordsearch_gui.importers.pictures.recogniser import HEIGHT

_GLYPH_CAPITAL = 27
# In heights of a capital: where the parts of a letter, and its accents, have their middles.
_OWN_WIDTH, _OWN_HEIGHT = 0.45, 0.8


@dataclass(frozen=True)
class Cells:
    """Each cell's centre, and steps of one capital's height down and across, in the pixels of `sight`."""

    sight: Sight
    frames: Array

    @classmethod
    def of(cls, sight: Sight, lattice: Lattice, places: Array) -> "Cells":
        frames = lattice.frames(places)
        frames[:, 0] = lattice.centres(places)
        if lattice.is_ragged:
            frames[:, 1] = frames[:, 2] @ [(0, 1), (-1, 0)]
        steps = np.linalg.norm(frames[:, 1:], axis=2, keepdims=True)
        # What is nearer to the camera is larger.
        nearness = (
            1
            if lattice.is_ragged
            else np.sqrt((steps / np.median(steps, axis=0)).prod(axis=1, keepdims=True))
        )
        frames[:, 1:] *= lattice.size * nearness / steps
        return cls(sight, frames * sight.scale)

    def __len__(self) -> int:
        return len(self.frames)

    def __getitem__(self, chosen: Array) -> "Cells":
        return replace(self, frames=self.frames[chosen])

    def nudged(self, down: float, right: float, zoom: float) -> "Cells":
        frames = self.frames * np.array([1, zoom, zoom])[:, None]
        frames[:, 0] += down * frames[:, 1] + right * frames[:, 2]
        return replace(self, frames=frames)

    def _cut(self, image: Image.Image, side: int, capital: float) -> Array:
        """Beyond the picture, its edge goes on."""
        margin = int(np.abs(self.frames[:, 1:]).max() * side / capital) + 1
        pixels = np.asarray(image)
        padded = Image.fromarray(
            np.pad(pixels, [(margin, margin)] * 2 + [(0, 0)] * (pixels.ndim - 2), "edge")
        )
        cuts = []
        for centre, down, across in self.frames * np.array([1, 1 / capital, 1 / capital])[:, None]:
            corner = centre + margin - (down + across) * side / 2
            terms = np.column_stack([across, down, corner]).ravel().tolist()
            cuts.append(
                np.asarray(
                    padded.transform((side, side), Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR)
                )
            )
        return np.stack(cuts)

    def in_colour(self) -> Array:
        return self._cut(self.sight.image, CUT_SIDE, CUT_CAPITAL)

    def in_ink(self) -> list[Array]:
        """Each letter by itself, 255 on 0, as high as a line for the text model."""
        return list(map(_alone, self._cut(self.sight.ink, HEIGHT, _GLYPH_CAPITAL)))


def _alone(patch: Array) -> Array:
    labels, boxes = labelled(patch > THRESHOLD)
    middles = np.abs(boxes[:, :2] + boxes[:, 2:] - HEIGHT) / 2 / _GLYPH_CAPITAL
    inside = (boxes[:, 1] > 0) & (boxes[:, 3] < HEIGHT)
    own = (middles[:, 0] < _OWN_WIDTH) & (middles[:, 1] < np.where(inside, _OWN_HEIGHT, _OWN_WIDTH))
    return np.where(spread(np.append(False, own)[labels], 2), patch, 0)
