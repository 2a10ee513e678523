"""Finds letters with a small network, whatever is drawn over or behind them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordsearch_gui import assets
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.importers.pictures.vision.arrays import Array, spread
from wordsearch_gui.importers.pictures.vision.ink import THRESHOLD, labelled
from wordsearch_gui.importers.pictures.vision.runtime import session

MODEL = "letter-finder.onnx"
# The network knows capitals of 8 to 32 pixels, and is surest near this height.
BEST_CAPITAL = 17
# Those of these heights need no second look at a better size.
GOOD_CAPITALS = (14, 27)
LARGEST_SIDE = 2400
# Its sides must be multiples of this, and its centres come at half size.
_STRIDE, _HALF = 8, 2
# Tiles keep its memory small. They overlap by what it can see of a letter's surroundings.
_TILE, _OVERLAP = 1200, 32
_FAINTEST_CENTRE, _FAINT_SHARE, _USUAL_RANK = 0.25, 0.5, 75
_MOST_LETTERS = 12_000
# Two centres closer than this many capitals are one letter.
_LONE_SPACING, _TEXT_SPACING = 0.75, 0.3
_NEAR = 0.4
_WIDE_LETTER, _WIDEST_IN_TEXT, _WIDEST_LONE = 1.0, 1.5, 1.9


class Letters(NamedTuple):
    """In the picture's pixels. `sizes` are the heights of a capital of each letter's type."""

    points: Array
    sizes: Array
    strengths: Array


def _sigmoid(values: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-values.clip(-20, 20))))


def _peaks(heat: Array) -> tuple[Array, Array]:
    """Each as (x, y) to a fraction of a step, with its height, the highest first."""
    padded = np.pad(heat, 1)
    rows, columns = np.nonzero((heat > _FAINTEST_CENTRE) & (heat >= spread(heat, 1)))
    order = np.argsort(-heat[rows, columns])[:_MOST_LETTERS]
    rows, columns = rows[order] + 1, columns[order] + 1
    top, points = padded[rows, columns], []
    for at, before, after in (
        (columns, padded[rows, columns - 1], padded[rows, columns + 1]),
        (rows, padded[rows - 1, columns], padded[rows + 1, columns]),
    ):
        points.append(at - 0.5 + (after - before) / (2 * (2 * top - before - after) + 1e-6))
    return np.column_stack(points), top


def _apart(points: Array, reaches: Array, shape: tuple[int, ...]) -> list[int]:
    """Those that lie within reach of no earlier one, on a map of this shape."""
    kept, taken = [], np.zeros(shape, bool)
    spots, reaches = points.astype(int).tolist(), reaches.astype(int).tolist()
    for index, ((x, y), reach) in enumerate(zip(spots, reaches, strict=True)):
        if not taken[y, x]:
            kept.append(index)
            taken[max(0, y - reach) : y + reach + 1, max(0, x - reach) : x + reach + 1] = True
    return kept


@dataclass(frozen=True)
class Sight:
    """`image` and `ink` are `scale` times the picture's size. The maps are half of that.

    `lone` has the odds of the centre of a letter that stands by itself, and `text` of one within a word.
    """

    image: Image.Image
    ink: Image.Image
    scale: float
    lone: Array
    text: Array
    log_sizes: Array

    def _letters(self, heat: Array, spacing: float) -> Letters:
        points, strengths = _peaks(heat)
        sizes = np.exp(self.log_sizes[tuple(points.astype(int).T[::-1])].clip(1, 5)) / self.scale
        kept = _apart(points, spacing * sizes * self.scale / _HALF, heat.shape)
        return Letters(points[kept] * _HALF / self.scale, sizes[kept], strengths[kept])

    @cached_property
    def _blobs(self) -> tuple[Array, Array]:
        labels, boxes = labelled(np.asarray(self.ink) > THRESHOLD)
        return spread(labels, 2), np.vstack([(0, 0, np.inf, np.inf), boxes]) / self.scale

    def _one_to_a_blob(self, found: Letters, widest: float) -> Letters:
        """An M or a W may show a centre in each half, but is one blob of ink."""
        (labels, boxes), (points, sizes, strengths) = self._blobs, found
        spots = np.minimum(points * self.scale, np.array(self.ink.size) - 1).astype(int)
        blobs = labels[spots[:, 1], spots[:, 0]]
        widths, heights = (boxes[blobs, 2:] - boxes[blobs, :2]).T / sizes
        single = widths < widest
        wide = single & (widths > np.maximum(_WIDE_LETTER, heights))
        points = points.copy()
        points[wide, 0] = boxes[blobs[wide]][:, ::2].mean(axis=1)
        _, firsts = np.unique(
            np.where(single & (heights < widest), blobs, -1 - np.arange(len(blobs))), return_index=True
        )
        return Letters(points[firsts], sizes[firsts], strengths[firsts])

    def lone_letters(self) -> Letters:
        """Without those much fainter than the page's usual letter, which are mostly grain."""
        found = self._letters(self.lone * (self.lone > self.text), _LONE_SPACING)
        usual = np.percentile(found.strengths, _USUAL_RANK) if len(found.strengths) else 0
        clear = Letters(*(each[found.strengths > _FAINT_SHARE * usual] for each in found))
        return self._one_to_a_blob(clear, _WIDEST_LONE)

    def all_letters(self) -> Letters:
        return self._one_to_a_blob(self._letters(self.lone + self.text, _TEXT_SPACING), _WIDEST_IN_TEXT)

    def _around(self, points: Array, reach: float) -> tuple[Array, Array]:
        """The rows and columns of the maps near each point."""
        radius = max(1, round(reach * self.scale / _HALF))
        centres, steps = np.round(points * self.scale / _HALF).astype(int), np.arange(-radius, radius + 1)
        rows = (centres[:, 1, None, None] + steps[:, None]).clip(0, self.lone.shape[0] - 1)
        return rows, (centres[:, 0, None, None] + steps).clip(0, self.lone.shape[1] - 1)

    def odds_near(self, points: Array, size: float) -> tuple[Array, Array]:
        """Of a lone letter, and of text."""
        around = self._around(points, _NEAR * size)
        return self.lone[around].max(axis=(1, 2)), self.text[around].max(axis=(1, 2))

    def middles_near(self, points: Array, size: float) -> Array:
        """Of whatever looks like a letter there."""
        rows, columns = self._around(points, 2 * _NEAR * size)
        weights = (self.lone[rows, columns] + self.text[rows, columns]) ** 2 + 1e-4
        middles = [
            ((each + 0.5) * weights).sum(axis=(1, 2)) / weights.sum(axis=(1, 2)) for each in (columns, rows)
        ]
        return np.asarray(np.column_stack(middles) * _HALF / self.scale)


def _spans(length: int) -> Iterator[tuple[int, int]]:
    size = -(-length // -(-length // _TILE) // _STRIDE) * _STRIDE
    return ((start, min(start + size, length)) for start in range(0, length, size))


def look(image: Image.Image, scale: float, progress: Progress = unwatched) -> Sight:
    scale = min(scale, LARGEST_SIDE / max(image.size))
    width, height = (max(_STRIDE, round(side * scale)) for side in image.size)
    scaled = image.resize((width, height), Image.Resampling.BICUBIC)
    edges = [(_OVERLAP, _OVERLAP + -side % _STRIDE) for side in (height, width)]
    pixels = np.pad(np.asarray(scaled).transpose(2, 0, 1), [(0, 0), *edges], "edge")
    shape = [side - 2 * _OVERLAP for side in pixels.shape[1:]]
    maps, ink = np.zeros((3, shape[0] // _HALF, shape[1] // _HALF), np.float32), np.zeros(shape, np.uint8)
    for (top, bottom), (left, right) in product(*map(_spans, shape)):
        progress(top / height)
        tile = pixels[None, :, top : bottom + 2 * _OVERLAP, left : right + 2 * _OVERLAP] / np.float32(255)
        found, inked = session(assets.resource(MODEL)).run(None, {"pixels": tile})
        inner = slice(_OVERLAP // _HALF, -_OVERLAP // _HALF)
        maps[:, top // _HALF : bottom // _HALF, left // _HALF : right // _HALF] = found[0, :, inner, inner]
        ink[top:bottom, left:right] = 255 * _sigmoid(inked[0, 0, _OVERLAP:-_OVERLAP, _OVERLAP:-_OVERLAP])
    return Sight(
        scaled, Image.fromarray(ink[:height, :width]), scale, _sigmoid(maps[0]), _sigmoid(maps[1]), maps[2]
    )


def letter_ink(image: Image.Image, capital_height: float, earlier: Sight | None = None) -> Image.Image:
    """The page's letters alone, 255 on 0, without marks, rules or drawings."""
    fits = earlier and GOOD_CAPITALS[0] <= capital_height * earlier.scale <= GOOD_CAPITALS[1]
    sight = earlier if earlier and fits else look(image, BEST_CAPITAL / capital_height)
    return sight.ink.resize(image.size, Image.Resampling.BICUBIC)
