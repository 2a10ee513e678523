"""Finds the lines of text on a page, and reads them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.arrays import Array, homography, project, spread
from wordsearch_gui.importers.pictures.ink import (
    SMALLEST_LETTER,
    THRESHOLD,
    Blobs,
    Ink,
    labelled,
    with_chips_inverted,
)
from wordsearch_gui.importers.pictures.lattice import Lattice
from wordsearch_gui.importers.pictures.levelling import Level
from wordsearch_gui.importers.pictures.placed import Caption, overlap
from wordsearch_gui.importers.pictures.recogniser import HEIGHT, STEP, odds_of_each
from wordsearch_gui.importers.pictures.spelling import spell

# In heights of a letter.
_REACH, _NARROWEST_LINE, _LONGEST_ENTRY = 0.68, 1.4, 22
# Only a pen joins letters into a blob as wide as this.
_STRUCK = 2.4
_TEXT_PIXELS = 26
# In pixels of strip, and enough for about a hundred entries.
_READING_BUDGET = 24_000
_SHRINK = 2
# The grain of a table is fainter than print.
_FAINTEST = 0.42


class Line(NamedTuple):
    """`odds` are the model's, by view, step and character. `steps` say where the caption's characters begin.

    A line that could not be read has no text.
    """

    caption: Caption
    odds: Array = np.zeros((0, 0, 0))
    steps: Sequence[int] = ()
    is_marked: bool = False


def _runs(boxes: Array, size: tuple[int, int]) -> list[Array]:
    """Groups the boxes that follow each other closely on a line."""
    bands = np.zeros((size[1] // _SHRINK + 1, size[0] // _SHRINK + 1), bool)
    heights, middles = boxes[:, 3] - boxes[:, 1], (boxes[:, 1] + boxes[:, 3]) / 2
    groups, free = [], np.ones(len(boxes), bool)
    # From the commonest height down, so that a drawing does not join the lines beside it.
    while free.any():
        logs = np.log(heights[free])
        counts, edges = np.histogram(logs, np.arange(logs.min() - 0.01, logs.max() + 0.21, 0.1))
        usual = np.exp(edges[counts.argmax()] + 0.05)
        chosen = np.flatnonzero(free & (heights > usual / 2.1) & (heights < usual * 2.35))
        reach = np.maximum(heights[chosen], usual) * _REACH
        spans = [
            boxes[chosen, 0] - reach,
            boxes[chosen, 2] + reach,
            middles[chosen] - heights[chosen] / 5,
            middles[chosen] + heights[chosen] / 5,
        ]
        bands[:] = False
        for left, right, top, bottom in (np.stack(spans, axis=1) / _SHRINK).clip(0).astype(int).tolist():
            bands[top : bottom + 1, left : right + 1] = True
        labels = labelled(bands)[0][
            (middles[chosen] / _SHRINK).astype(int), (boxes[chosen, 0] / _SHRINK).astype(int)
        ]
        order = np.argsort(labels, kind="stable")
        for members in np.split(chosen[order], np.flatnonzero(np.diff(labels[order])) + 1):
            # A run that is mostly of another size waits for its own turn.
            typical = np.abs(np.log(heights[members] / usual)) < 0.16
            if typical.any():
                # The rule between two columns is taller than any letter beside it.
                rule = (heights[members] > 1.65 * np.median(heights[members])) & (
                    np.ptp(boxes[members][:, ::2], axis=1) < heights[members] / 4
                )
                groups.append(boxes[members[~rule]])
                free[members] = False
    return groups


def _strip(page: Image.Image, boxes: Array) -> tuple[Array, float, float]:
    """The run's ink, level and at the model's size, with its height and its middle on the page."""
    heights, (xs, ys) = boxes[:, 3] - boxes[:, 1], Blobs(boxes).centres.T
    height, left, right = float(np.percentile(heights, 92)), boxes[:, 0].min(), boxes[:, 2].max()
    slope = 0.0
    if len(boxes) > 3 and np.ptp(xs) > 2 * height:
        first, second = np.triu_indices(len(boxes), 1)
        apart = np.abs(xs[first] - xs[second]) > height
        slopes = (boxes[first, 3] - boxes[second, 3])[apart] / (xs[first] - xs[second])[apart]
        slope = float(np.clip(np.median(slopes), -0.2, 0.2))
    baseline = float(np.median(boxes[:, 3] - slope * (xs - left)))
    step, pad = height / _TEXT_PIXELS, 0.45 * height
    top = baseline - height / 2 - slope * pad - step * HEIGHT / 2
    width = int((right - left + 2 * pad) / step / STEP + 1) * STEP
    # Twice the size, then halved, which averages where Pillow's transform would only sample.
    terms = (step / 2, 0, left - pad, slope * step / 2, step / 2, top)
    strip = np.array(
        page.transform(
            (2 * width, 2 * HEIGHT), Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR
        ).reduce(2)
    )
    labels, parts = labelled(strip > THRESHOLD)
    middles = (parts[:, 1] + parts[:, 3]) / 2
    foreign = ((parts[:, 1] == 0) & (middles < 4)) | ((parts[:, 3] == HEIGHT) & (middles > HEIGHT - 7))
    foreign |= (parts[:, 3] - parts[:, 1] == HEIGHT) | (
        (parts[:, 2] - parts[:, 0] > 3 * _TEXT_PIXELS) & (parts[:, 3] - parts[:, 1] < 8)
    )
    strip[spread(np.append(False, foreign)[labels], 1)] = 0
    return strip, height, float(np.median(ys))


def _outside(lattice: Lattice, level: Level, points: Array) -> Array:
    to_cells = homography(level.on_page(lattice.points), lattice.places[:, ::-1].astype(float))
    cells = np.round(project(to_cells, points))[:, ::-1].astype(int)
    taken = set(map(tuple, (lattice.all_places() if lattice.fill > 0.9 else lattice.places).tolist()))
    return np.array([tuple(cell) not in taken for cell in cells.tolist()], bool)


def _is_text(run: Array) -> bool:
    height, width = np.median(run[:, 3] - run[:, 1]), np.ptp(run[:, [0, 2]])
    return bool(width > _NARROWEST_LINE * height and np.ptp(run[:, [1, 3]]) < 2.2 * height + 0.15 * width)


def _without_overlaps(lines: Sequence[Line]) -> list[Line]:
    """A loop or a box is a line of its own around the true one. The one that says more stays."""
    kept: list[Line] = []
    for line in sorted(lines, key=lambda each: (-round(sum(each.caption.odds)), each.caption.height)):
        if not any(overlap(line.caption, each.caption) for each in kept):
            kept.append(line)
    return kept


class TextPage:
    """The text of a picture, apart from its grids."""

    def __init__(self, ink: Ink, level: Level, lattices: Sequence[Lattice] = ()) -> None:
        self._ink, self._level, self._lattices = ink, level, lattices
        self._plain = with_chips_inverted(level.view(ink.image))
        self._runs = sorted(filter(_is_text, _runs(self._boxes(), level.size)), key=self._urgency)

    def _boxes(self) -> Array:
        blobs, level = Blobs.of(self._plain), self._level
        probes = [blobs.centres, np.column_stack([blobs.boxes[:, 0] + 1, blobs.centres[:, 1]])]
        strength = np.max([self._ink.strength(project(level.to_picture, each)) for each in probes], axis=0)
        usual = self._ink.strength(self._lattices[0].points) if self._lattices else strength
        widths, heights = (blobs.boxes[:, 2:] - blobs.boxes[:, :2]).T
        kept = (heights >= max(SMALLEST_LETTER, level.capital / 5)) & (heights < 5 * level.capital)
        kept &= (widths < _LONGEST_ENTRY * heights) & (strength > _FAINTEST * np.median(usual))
        for lattice in self._lattices:
            kept &= _outside(lattice, level, blobs.centres)
        return np.asarray(blobs.boxes[kept])

    def _urgency(self, run: Array) -> tuple[bool, float]:
        """What is read first: lines that are too short for prose, and then those near a grid."""
        centre = Blobs(run).centres.mean(axis=0)
        pixel = project(self._level.to_picture, centre[None])
        distances = [np.hypot(*(each.points - pixel).T).min() for each in self._lattices]
        is_long = np.ptp(run[:, [0, 2]]) > _LONGEST_ENTRY * np.median(run[:, 3] - run[:, 1])
        return bool(is_long), float(min(distances, default=-len(run)))

    def read(self, progress: Progress, budget: int = _READING_BUDGET) -> list[Line]:
        """Every line, though without text once the budget is spent."""
        strips, lines = [], []
        for run in self._runs:
            progress(0)
            strip, height, middle = _strip(self._plain, run)
            widths, heights = (run[:, 2:] - run[:, :2]).T
            caption = Caption("", run[:, 0].min(), run[:, 2].max(), middle, height)
            lines.append(Line(caption, is_marked=bool((widths > _STRUCK * heights).any())))
            if (budget := budget - strip.shape[1]) >= 0:
                strips.append(strip)
        for at, odds in enumerate(odds_of_each(strips, progress)):
            text, sureness, steps = spell(strips[at], odds)
            caption = lines[at].caption._replace(text=text, odds=sureness)
            lines[at] = lines[at]._replace(caption=caption, odds=odds[None], steps=steps)
        return _without_overlaps(lines)
