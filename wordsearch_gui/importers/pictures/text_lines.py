"""Finds and reads the text around a grid in a picture."""

import re
from itertools import groupby

import numpy as np
from PIL import Image

from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.arrays import Array, homography, project, spread
from wordsearch_gui.importers.pictures.captions import Caption
from wordsearch_gui.importers.pictures.ink import THRESHOLD, Blobs, Ink, labelled
from wordsearch_gui.importers.pictures.lattice import Lattice
from wordsearch_gui.importers.pictures.recogniser import HEIGHT, STEP, odds_of_each, recogniser

# In heights of a letter.
_REACH, _SPACE = 0.68, 0.6
_TEXT_PIXELS = 26
_LARGEST_SIDE = 2600
# In pixels of strip. Beyond this much text, what lies furthest from the grid is left unread.
_READING_BUDGET = 45_000
_SHRINK = 2


def levelled(ink: Image.Image, lattice: Lattice) -> tuple[Image.Image, Array]:
    """The page as if seen from straight above, and the map from (column, row) into it."""
    cells = lattice.places[:, ::-1].astype(float)
    pitch = np.median(np.hypot(*lattice.frames(lattice.places[::7])[:, 1:].T), axis=1)[::-1]
    to_picture = homography(cells * pitch, lattice.points)
    outline = np.array([(0, 0), (1, 0), (0, 1), (1, 1)]) * ink.size
    extent = np.array(lattice.shape[::-1]) * pitch
    # Towards the horizon, the page would go on for ever.
    corners = project(np.linalg.inv(to_picture), outline)
    reach = max(ink.size)
    low = np.clip(corners.min(axis=0), extent - 1.2 * reach, -pitch)
    high = np.clip(corners.max(axis=0), extent, 1.2 * reach)
    scale = min(1.0, _LARGEST_SIDE / (high - low).max())
    to_cells = np.array([[1 / scale, 0, low[0]], [0, 1 / scale, low[1]], [0, 0, 1]])
    terms = to_picture @ to_cells
    width, height = ((high - low) * scale).astype(int)
    page = ink.transform(
        (int(width), int(height)),
        Image.Transform.PERSPECTIVE,
        (terms / terms[2, 2]).ravel()[:8].tolist(),
        Image.Resampling.BILINEAR,
    )
    return page, np.linalg.inv(terms)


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


def _in_one_case(text: str) -> str:
    """I and l, and O and 0, look alike, but not in company."""

    def mended(match: re.Match[str]) -> str:
        word = match[0]
        telling = [each for each in word if each.isalpha() and each.lower() not in "cilosuvwxzpk"]
        if sum(map(str.isupper, word)) > max(1, len(word) / 2) and not any(map(str.islower, telling)):
            return word.translate(str.maketrans("l01", "IOI")).upper() if word[0].isalpha() else word
        return word[0] + word[1:].replace("I", "l") if any(map(str.islower, telling)) else word

    return re.sub(r"[^\W_ß]+", mended, text)


def _spell(strip: Array, odds: Array) -> tuple[str, tuple[float, ...]]:
    names = recogniser().characters
    blank_columns = np.convolve(strip.max(axis=0) <= THRESHOLD, np.ones(int(_SPACE * _TEXT_PIXELS)), "same")
    gaps = blank_columns >= int(_SPACE * _TEXT_PIXELS)
    sureness: list[float] = []
    text, previous = "", 0
    for best, group in groupby(enumerate(odds.argmax(axis=1)), key=lambda pair: pair[1]):
        steps = [step for step, _ in group]
        if name := names[best]:
            if (
                text
                and name != " "
                and text[-1] != " "
                and gaps[previous * STEP + 4 : steps[0] * STEP + 4].any()
            ):
                text, sureness = text + " ", [*sureness, 1.0]
            text, previous = text + name, steps[-1]
            sureness.append(1.0 if name == " " else float(odds[steps, best].max()))
    return _in_one_case(text), tuple(sureness)


def read_captions(ink: Ink, lattice: Lattice, progress: Progress) -> tuple[list[Caption], float]:
    """The captions, and where the grid's top is among them."""
    page, to_page = levelled(ink.image, lattice)
    blobs = Blobs.of(page)
    (left, top), (right, bottom) = (grid := project(to_page, lattice.points)).min(axis=0), grid.max(axis=0)
    to_cells = homography(grid, lattice.places[:, ::-1].astype(float))
    cells = np.round(project(to_cells, blobs.centres))[:, ::-1].astype(int)
    taken = set(map(tuple, (lattice.all_places() if lattice.fill > 0.9 else lattice.places).tolist()))
    outside = np.array([tuple(cell) not in taken for cell in cells.tolist()], bool)
    # The grain of a table is fainter than print.
    probes = [blobs.centres, np.column_stack([blobs.boxes[:, 0] + 1, blobs.centres[:, 1]])]
    strength = np.max([ink.strength(project(np.linalg.inv(to_page), each)) for each in probes], axis=0)
    outside &= strength > 0.42 * np.median(ink.strength(lattice.points))
    widths, heights = (blobs.boxes[:, 2:] - blobs.boxes[:, :2]).T
    boxes = blobs.boxes[
        outside
        & (heights >= max(7, lattice.size / 5))
        & (heights < 5 * lattice.size)
        & (widths < 10 * heights)
    ]

    def distance(run: Array) -> float:
        x, y = Blobs(run).centres.mean(axis=0)
        return float(np.hypot(max(left - x, x - right, 0), max(top - y, y - bottom, 0)))

    def is_text(run: Array) -> bool:
        height = np.median(run[:, 3] - run[:, 1])
        return bool(
            np.ptp(run[:, [0, 2]]) > 1.1 * height
            and np.ptp(run[:, [1, 3]]) < 2.2 * height + 0.15 * np.ptp(run[:, [0, 2]])
        )

    runs = sorted(filter(is_text, _runs(boxes, page.size)), key=distance)
    strips, captions, spent = [], [], 0
    for run in runs:
        progress(0.1)
        strip, height, middle = _strip(page, run)
        if (spent := spent + strip.shape[1]) > _READING_BUDGET:
            break
        strips.append(strip)
        captions.append(Caption("", run[:, 0].min(), run[:, 2].max(), middle, height))
    read = map(_spell, strips, odds_of_each(strips, progress))
    return [
        caption._replace(text=text, odds=odds)
        for caption, (text, odds) in zip(captions, read, strict=True)
        if text.strip()
    ], float(top)


def read_loose_captions(ink: Ink, progress: Progress) -> list[Caption]:
    """Of a page without a grid."""
    boxes = Blobs.of(ink.image).boxes
    runs = _runs(boxes, ink.image.size)[:100]
    cut = [_strip(ink.image, run) for run in runs]
    odds = odds_of_each([strip for strip, _, _ in cut], progress)
    return [
        Caption(text, run[:, 0].min(), run[:, 2].max(), middle, height, sureness)
        for run, (strip, height, middle), each in zip(runs, cut, odds, strict=True)
        for text, sureness in [_spell(strip, each)]
        if text.strip()
    ]
