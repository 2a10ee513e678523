"""Cuts cells out of a picture, upright and at the size that a model wants."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageStat

from wordsearch_gui.importers.pictures.vision.alphabets import CUT_CAPITAL, CUT_SIDE
from wordsearch_gui.importers.pictures.vision.arrays import Array, spread
from wordsearch_gui.importers.pictures.vision.finder import Sight
from wordsearch_gui.importers.pictures.vision.ink import THRESHOLD, labelled
from wordsearch_gui.importers.pictures.vision.lattice import Lattice
from wordsearch_gui.importers.pictures.vision.recogniser import HEIGHT

_GLYPH_CAPITAL, _GLYPH_SIDE = 27, 64
_LINE = slice((_GLYPH_SIDE - HEIGHT) // 2, (_GLYPH_SIDE + HEIGHT) // 2)
# In heights of a capital: where the parts of a letter, and its accents, have their middles.
_OWN_WIDTH, _OWN_HEIGHT = 0.7, 0.8
# Letters that lie within this of their places are in print, and the lattice knows better than the finder.
_REGULAR = 0.09
# Of a cell's width.
_OWN_SHARE = 0.45
# A dash's greatest height, in capitals. What has this share of the strongest ink is ink too.
_DASH_HEIGHT, _FAINT_INK = 0.3, 0.25


@dataclass(frozen=True)
class Cells:
    """Each cell's centre, and steps of one capital's height down and across, in the pixels of `sight`.

    `other_centres` are the second-best guesses. `pitch` is a cell's width in capitals.
    """

    sight: Sight
    frames: Array
    other_centres: Array
    pitch: float

    @classmethod
    def of(cls, sight: Sight, lattice: Lattice, places: Array) -> "Cells":
        frames, found = lattice.frames(places), lattice.centres(places)
        missed = (found == frames[:, 0]).all(axis=1)
        found[missed] = sight.middles_near(found[missed], lattice.size)
        if lattice.is_ragged:
            frames[:, 0], frames[:, 1] = found, frames[:, 2] @ [(0, 1), (-1, 0)]
        steps = np.linalg.norm(frames[:, 1:], axis=2, keepdims=True)
        pitch = float(np.median(steps[:, 1])) / lattice.size
        if np.median(lattice.offsets) * pitch > _REGULAR:
            frames[:, 0], found = found, frames[:, 0].copy()
        # What is nearer to the camera is larger.
        nearness = np.sqrt((steps / np.median(steps, axis=0)).prod(axis=1, keepdims=True))
        frames[:, 1:] *= lattice.size * (1 if lattice.is_ragged else nearness) / steps
        return cls(sight, frames * sight.scale, found * sight.scale, pitch)

    def __len__(self) -> int:
        return len(self.frames)

    def __getitem__(self, chosen: Array) -> "Cells":
        return replace(self, frames=self.frames[chosen], other_centres=self.other_centres[chosen])

    def nudged(self, down: float, right: float, zoom: float) -> "Cells":
        frames = self.frames * np.array([1, zoom, zoom])[:, None]
        frames[:, 0] += down * frames[:, 1] + right * frames[:, 2]
        return replace(self, frames=frames)

    def elsewhere(self) -> "Cells":
        return replace(self, frames=np.concatenate([self.other_centres[:, None], self.frames[:, 1:]], axis=1))

    def _cut(self, image: Image.Image, side: int, capital: float) -> Array:
        """Beyond the picture lies its usual colour."""
        fill = tuple(ImageStat.Stat(image.resize((16, 16), Image.Resampling.NEAREST)).median)
        cuts = []
        for centre, down, across in self.frames * np.array([1, 1 / capital, 1 / capital])[:, None]:
            corner = centre - (down + across) * side / 2
            terms = np.column_stack([across, down, corner]).ravel().tolist()
            cuts.append(
                np.asarray(
                    image.transform(
                        (side, side), Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR, fillcolor=fill
                    )
                )
            )
        return np.stack(cuts)

    def in_colour(self) -> Array:
        return self._cut(self.sight.image, CUT_SIDE, CUT_CAPITAL)

    def in_ink(self) -> list[Array]:
        """Each letter by itself and without marks, 255 on 0, as high as a line for the text model."""
        return [self._alone(patch) for patch in self._cut(self.sight.ink, _GLYPH_SIDE, _GLYPH_CAPITAL)]

    def as_printed(self) -> list[Array]:
        """The same from the picture itself, with any marks, and thin parts that the finder may lose."""
        greys = self._cut(self.sight.image.convert("L"), _GLYPH_SIDE, _GLYPH_CAPITAL).astype(float)
        glyphs = []
        for grey, ink in zip(greys, self.in_ink(), strict=True):
            grey = grey[_LINE]
            if 0 < (letter := ink > THRESHOLD).mean() < 1:
                paper, dark = np.median(grey[spread(letter, 5) & ~letter]), np.median(grey[letter])
                inked = np.flatnonzero(letter.any(axis=0))
                own = np.s_[:, max(0, inked[0] - 3) : inked[-1] + 4]
                ink[own] = 255 * ((grey[own] - paper) / (dark - paper or 1)).clip(0, 1)
            glyphs.append(ink)
        return glyphs

    def are_dashes(self) -> Array:
        """Whether each holds nothing but a flat stroke, which no model knows from a letter."""
        greys = self._cut(self.sight.image.convert("L"), _GLYPH_CAPITAL, _GLYPH_CAPITAL).astype(float)
        contrast = np.abs(greys - np.median(greys, axis=(1, 2), keepdims=True))
        ink = contrast > _FAINT_INK * contrast.max(axis=(1, 2), keepdims=True)
        height, width = ink.any(axis=2).sum(axis=1), ink.any(axis=1).sum(axis=1)
        return np.asarray((height < _DASH_HEIGHT * _GLYPH_CAPITAL) & (width > height))

    def _alone(self, patch: Array) -> Array:
        labels, boxes = labelled(patch > THRESHOLD)
        middles = np.abs(boxes[:, :2] + boxes[:, 2:] - _GLYPH_SIDE) / 2 / _GLYPH_CAPITAL
        own = (middles[:, 0] < min(_OWN_WIDTH, _OWN_SHARE * self.pitch)) & (middles[:, 1] < _OWN_HEIGHT)
        return np.where(spread(np.append(False, own)[labels], 2), patch, 0)[_LINE]
