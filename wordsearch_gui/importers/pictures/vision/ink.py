"""Tells ink from paper, whatever the light, and cuts the ink into blobs."""

from collections.abc import Iterator
from dataclasses import dataclass

import cc3d
import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from wordsearch_gui.importers.pictures.vision.arrays import Array, spread

_BLOCK = 8
# In blocks: wider than any stroke, and narrower than most shadows.
_PAPER_RADIUS, _INK_RADIUS = 4, 3
_FAINTEST_INK = 0.09
# Ink is this many times as dark as the grain, and full strength at least that many times the faintest ink.
_OVER_GRAIN, _LEAST_PEAK = 1.5, 2.5
# In levels of grey.
_DARKEST_PAPER, _LIGHT_PAPER, _COLOURFUL = 30, 150, 60
# A quick look shrinks a picture so many times, and leaves out one part in so many at its top and its bottom.
_GLANCE, _MARGIN_PARTS = 4, 16
# In pixels.
_SMOOTHING, _GRAIN_STRIDE = 0.5, 7
SMALLEST_LETTER = 7
# As a share of the picture's longer side.
_LARGEST_LETTER = 1 / 4
_MOST_BLOBS = 12_000
THRESHOLD = 95
# Scraps of rules and the grain of paper seldom get this dark.
SOLID = 170
# A chip's least height in pixels, and the share of ink along its upper and lower edges.
_LOWEST_CHIP, _SOLID_EDGE = 14, 0.92
# Its least width in heights, its least share of ink, and the least contrast that its letters are given.
_NARROWEST_CHIP, _CHIP_FILL, _CHIP_CONTRAST = 1.3, 0.5, 0.5
# Its edges are probed one part in so many of its height inside, and clear of corners as large as that.
_EDGE_PARTS, _CORNER_PARTS = 10, 3
# In pixels: the rim that is never a letter.
_RIM = 2


def _block_maxima(values: Array) -> Array:
    height, width = (side // _BLOCK for side in values.shape)
    rows = values[: height * _BLOCK, : width * _BLOCK].reshape(height, _BLOCK, -1).max(axis=1)
    return np.asarray(rows.T.reshape(width, _BLOCK, height).max(axis=1).T)


def _enlarged(blocks: Array, size: tuple[int, int]) -> Array:
    return np.asarray(
        Image.fromarray(np.ascontiguousarray(blocks, np.float32)).resize(size, Image.Resampling.BILINEAR)
    )


@dataclass(frozen=True)
class Ink:
    """`image` is 0 for paper and 255 for the darkest ink nearby. `peaks` say how dark that really is."""

    image: Image.Image
    peaks: Array

    def strength(self, points: Array) -> Array:
        places = np.clip(points[:, ::-1] // _BLOCK, 0, np.array(self.peaks.shape) - 1).astype(int)
        return np.asarray(self.peaks[tuple(places.T)])


def greys(image: Image.Image) -> Iterator[Image.Image]:
    """Dark on light, light on dark, and then for letters that differ from their ground only in colour."""
    grey = image.convert("L")
    both = [grey, ImageOps.invert(grey)]
    middle = np.asarray(grey.reduce(_GLANCE))[
        grey.height // _MARGIN_PARTS : -grey.height // _MARGIN_PARTS or None
    ]
    is_light = np.median(middle) >= middle.mean() - 1 or np.median(middle) > _LIGHT_PAPER
    yield from both if is_light else both[::-1]
    red, green, blue = image.split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    if np.asarray(ImageChops.difference(darkest, grey).reduce(_GLANCE)).max() > _COLOURFUL:
        yield darkest
        yield ImageChops.lighter(ImageChops.lighter(red, green), blue)


def is_dark_on_light(grey: Image.Image) -> bool:
    """Strokes are few and stand far from the mean around them, while their ground is wide and near it."""
    sharp, soft = (
        np.asarray(each)[::2, ::2] for each in (grey, grey.filter(ImageFilter.BoxBlur(2 * _BLOCK)))
    )
    departures = sharp.astype(np.float32) - soft
    return bool((departures * departures * departures).sum() <= 0)


def ink_of(grey: Image.Image) -> Ink:
    values = np.asarray(grey.filter(ImageFilter.BoxBlur(_SMOOTHING)))
    paper = spread(spread(_block_maxima(values), _PAPER_RADIUS), _PAPER_RADIUS, np.minimum)
    darkness = 1 - values / _enlarged(np.maximum(paper, _DARKEST_PAPER), grey.size)
    grain = float(np.median(darkness[::_GRAIN_STRIDE, ::_GRAIN_STRIDE]))
    darkness -= grain
    peaks = _block_maxima(darkness)
    peak = np.maximum(spread(peaks, _INK_RADIUS), _LEAST_PEAK * max(_FAINTEST_INK, _OVER_GRAIN * grain))
    darkness *= _enlarged(255 / peak, grey.size)
    return Ink(Image.fromarray(darkness.clip(0, 255).astype(np.uint8)), spread(peaks, 1))


def labelled(mask: Array) -> tuple[Array, Array]:
    """The connected parts, numbered from 1, and the left, top, right and bottom of each."""
    labels = cc3d.connected_components(np.ascontiguousarray(mask), connectivity=8)
    spans = np.asarray(cc3d.statistics(labels, no_slice_conversion=True)["bounding_boxes"])[1:].astype(float)
    return labels, spans.reshape(-1, spans.shape[-1])[:, [2, 0, 3, 1]] + (0, 0, 1, 1)


def _enclosed(part: Array) -> Array:
    """What has some of the part on all four sides."""
    sides = [
        np.flip(np.maximum.accumulate(np.flip(part, flips), axis), flips)
        for axis in (0, 1)
        for flips in ((), (axis,))
    ]
    return np.asarray(np.all(sides, axis=0))


def _is_solid(part: Array) -> bool:
    inset = len(part) // _EDGE_PARTS + 1
    edges = part[[inset, -1 - inset], len(part) // _CORNER_PARTS : -len(part) // _CORNER_PARTS]
    return bool(edges.mean() > _SOLID_EDGE and part.mean() > _CHIP_FILL)


def with_chips_inverted(ink: Image.Image) -> Image.Image:
    """Light letters on a dark patch become ink like any other, and the patch becomes paper."""
    values = np.array(ink)
    labels, boxes = labelled(values > THRESHOLD)
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    for index in np.flatnonzero((heights >= _LOWEST_CHIP) & (widths > _NARROWEST_CHIP * heights)):
        left, top, right, bottom = boxes[index].astype(int)
        part, patch = labels[top:bottom, left:right] == index + 1, values[top:bottom, left:right]
        if _is_solid(part):
            whole = _enclosed(part)
            inner = spread(np.pad(whole, _RIM), _RIM, np.minimum)[_RIM:-_RIM, _RIM:-_RIM]
            light = (1 - patch / np.median(patch[part])).clip(0) * inner
            patch[whole] = (255 * light / max(light.max(), _CHIP_CONTRAST))[whole]
    return Image.fromarray(values)


@dataclass(frozen=True)
class Blobs:
    boxes: Array

    @classmethod
    def of(cls, ink: Image.Image, faintest: int = THRESHOLD) -> "Blobs":
        """Those that could be letters, and have some ink darker than `faintest`."""
        values = np.asarray(ink)
        labels, boxes = labelled(values > THRESHOLD)
        every = cls(boxes[np.bincount(labels[values > faintest], minlength=len(boxes) + 1)[1:] > 0])
        largest = _LARGEST_LETTER * max(ink.size)
        chosen = np.flatnonzero((every.sizes >= SMALLEST_LETTER) & (every.sizes < largest))
        return cls(every.boxes[np.sort(chosen[np.argsort(-every.sizes[chosen])[:_MOST_BLOBS]])])

    @property
    def centres(self) -> Array:
        return np.asarray((self.boxes[:, :2] + self.boxes[:, 2:]) / 2)

    @property
    def sizes(self) -> Array:
        return np.asarray((self.boxes[:, 2:] - self.boxes[:, :2]).max(axis=1))
