"""Cuts a cell's letter out of the ink: upright, at one size, and without rules or neighbours."""

import numpy as np
from PIL import Image

from wordsearch_gui.importers.pictures.arrays import Array, spread
from wordsearch_gui.importers.pictures.ink import THRESHOLD, labelled
from wordsearch_gui.importers.pictures.lattice import Lattice
from wordsearch_gui.importers.pictures.recogniser import HEIGHT

LETTER_PIXELS = 27
_SIDE = 64
_HAIRLINE = 11
_AXIS = np.arange(_SIDE) - (_SIDE - 1) / 2


def _without_rules(mask: Array, pitch: Array) -> Array:
    for axis in (0, 1):
        span = np.abs(_AXIS) < max(0.6 * pitch[1 - axis], LETTER_PIXELS)
        lines = mask if axis == 0 else mask.T
        thick = lines.copy()
        thick[1:] |= lines[:-1]
        thick[:-1] |= lines[1:]
        lines[(thick[:, span].mean(axis=1) > 0.95) & (np.abs(_AXIS) > 0.22 * pitch[axis])] = False
    return mask


def _isolate(patch: Array, pitch: Array) -> Array | None:
    """`pitch` is the cell's height and width in the patch's pixels."""
    whole = patch > THRESHOLD
    labels, boxes = labelled(_without_rules(whole.copy(), pitch))
    extents, middles = boxes[:, 2:] - boxes[:, :2], (boxes[:, :2] + boxes[:, 2:] - _SIDE) / 2
    own = (np.abs(middles) < 0.45 * pitch[::-1]).all(axis=1) & (extents.max(axis=1) < 1.9 * LETTER_PIXELS)
    bodies = np.flatnonzero(own & (extents.max(axis=1) > 0.45 * LETTER_PIXELS))
    if not len(bodies):
        return None
    body = bodies[np.argmin(np.hypot(*middles[bodies].T) - extents[bodies].min(axis=1) / 2)]
    # Accents and broken strokes lie close by; specks and the ends of rules do not.
    gaps = np.abs(middles - middles[body]) - (extents + extents[body]) / 2
    accent = (
        (gaps[:, 0] < 0) & (gaps[:, 1] < 0.3 * LETTER_PIXELS) & (extents.max(axis=1) < 0.85 * LETTER_PIXELS)
    )
    inside = (boxes[:, :2] > 0).all(axis=1) & (boxes[:, 2:] < _SIDE).all(axis=1)
    above = (middles[:, 1] < 0) & (middles[:, 1] > -0.68 * pitch[0])
    parts = inside & ((own & (gaps.max(axis=1) < 0.35 * extents.max(axis=1) + 1)) | (accent & (own | above)))
    parts[body] = True
    # Hairlines and serifs may be too faint to join the rest, so all ink in line with the letter stays.
    (x0, y0), (x1, y1) = boxes[body].reshape(2, 2).astype(int)
    reach = np.zeros_like(whole)
    reach[y0:y1, max(0, x0 - _HAIRLINE) : x1 + _HAIRLINE] = True
    reach &= np.abs(_AXIS) < 0.42 * pitch[1]
    parts |= (
        own
        & (boxes[:, 1] >= y0 - 1)
        & (boxes[:, 3] <= y1 + 1)
        & (gaps[:, 0] < _HAIRLINE)
        & (extents[:, 1] > 3)
    )
    letter = np.append(False, parts)[labels]
    glyph = np.where(spread(letter, 2) | (reach & ~spread(whole & ~letter, 2)), patch, 0)
    kept = boxes[parts & (extents.max(axis=1) > 0.45 * LETTER_PIXELS)]
    middle = (kept[:, :2].min(axis=0) + kept[:, 2:].max(axis=0)) / 2
    left, top = np.clip(np.round(middle - HEIGHT / 2), 0, _SIDE - HEIGHT).astype(int)
    return glyph[top : top + HEIGHT, left : left + HEIGHT]


def cut_glyphs(ink: Image.Image, lattice: Lattice, places: Array) -> list[Array | None]:
    """`None` for an empty cell."""
    frames = lattice.frames(places)
    seen = dict(zip(map(tuple, lattice.places.tolist()), lattice.points, strict=True))
    usual = np.median(
        np.hypot(*lattice.frames(lattice.places[:: len(lattice.places) // 30 + 1])[:, 1:].T), axis=1
    )
    pitch = usual * LETTER_PIXELS / lattice.size
    # Pillow samples without averaging, so large letters are reduced first.
    factor = max(1, int(lattice.size / LETTER_PIXELS))
    sampling = Image.Resampling.BICUBIC if lattice.size < 0.8 * LETTER_PIXELS else Image.Resampling.BILINEAR
    source, glyphs = ink.reduce(factor), []
    for place, (point, down, across) in zip(places.tolist(), frames, strict=True):
        x_step, y_step = across / pitch[1] / factor, down / pitch[0] / factor
        corner = seen.get(tuple(place), point) / factor - (x_step + y_step) * _SIDE / 2
        terms = (x_step[0], y_step[0], corner[0], x_step[1], y_step[1], corner[1])
        patch = source.transform((_SIDE, _SIDE), Image.Transform.AFFINE, terms, sampling)
        glyphs.append(_isolate(np.asarray(patch), pitch))
    return glyphs
