"""Finds the lines of text on a page, and reads them."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.importers.captions.placed import Caption, is_near, overlap
from wordsearch_gui.importers.pictures.lists.levelling import Level
from wordsearch_gui.importers.pictures.lists.strips import Band, bands_of
from wordsearch_gui.importers.pictures.lists.transcribing import spell
from wordsearch_gui.importers.pictures.vision.arrays import Array, homography, project
from wordsearch_gui.importers.pictures.vision.finder import Sight, letter_ink
from wordsearch_gui.importers.pictures.vision.ink import (
    SMALLEST_LETTER,
    Blobs,
    Ink,
    with_chips_inverted,
)
from wordsearch_gui.importers.pictures.vision.lattice import Lattice
from wordsearch_gui.importers.pictures.vision.recogniser import odds_of_each

# In heights of a letter.
_SHORTEST_ENTRY, _LONGEST_ENTRY = 1.3, 22
_SAME_END, _LOOSE_FIT = 0.4, 1.6
# In pixels of strip, and enough for about a hundred entries.
_READING_BUDGET, _SECOND_BUDGET = 22_000, 6_000
_MOST_LINES = 400
# The grain of a table is fainter than print.
_FAINTEST = 0.42
# A lattice with such a share of its places is taken for a full rectangle.
_NEARLY_FULL = 0.9
# How many times lower or taller than the grid's capitals a letter may be.
_SIZE_RANGE = 5
# So many sure words, of so many characters, tell the size of the list.
_FEWEST_WORDS, _SHORTEST_WORD = 3, 3
_FIRST_PASS_SHARE = 0.7


class Line(NamedTuple):
    """`odds` are the model's, by view, step and character. `steps` say where the caption's characters begin.

    A line that could not be read has no text.
    """

    caption: Caption
    odds: Array = np.zeros((0, 0, 0))
    steps: Sequence[int] = ()
    is_marked: bool = False


def _outside(lattice: Lattice, level: Level, points: Array) -> Array:
    to_cells = homography(level.on_page(lattice.points), lattice.places[:, ::-1].astype(float))
    cells = np.round(project(to_cells, points))[:, ::-1].astype(int)
    taken = set(
        map(tuple, (lattice.all_places() if lattice.fill > _NEARLY_FULL else lattice.places).tolist())
    )
    return np.array([tuple(cell) not in taken for cell in cells.tolist()], bool)


def _without_overlaps(lines: Sequence[Line]) -> list[Line]:
    """A loop or a box is a line of its own around the true one. The one that says more stays."""
    kept: list[Line] = []
    for line in sorted(lines, key=lambda each: (-round(sum(each.caption.odds)), each.caption.height)):
        if not any(overlap(line.caption, each.caption) for each in kept):
            kept.append(line)
    return kept


def _caption(band: Band) -> Caption:
    return Caption("", band.left, band.right, band.centre[1], band.height)


def _read(bands: Sequence[Band], views: Sequence[Image.Image], budget: int, progress: Progress) -> list[Line]:
    """Each as the view that says most has it, and without text once the budget is spent."""
    lines = [Line(_caption(each), is_marked=each.is_marked) for each in bands]
    count = int((len(views) * np.cumsum([each.strip_width for each in bands]) <= budget).sum())
    strips = [band.strip(view) for band in bands[:count] for view in views]
    odds = odds_of_each(strips, progress)
    for at, band in enumerate(bands[:count]):
        own = slice(at * len(views), (at + 1) * len(views))
        text, sureness, steps = max(map(spell, strips[own], odds[own]), key=lambda each: sum(each.odds))
        caption = _caption(band)._replace(text=text, odds=sureness)
        lines[at] = Line(caption, np.stack(odds[own]), steps, band.is_marked)
    return lines


def _may_be_entry(band: Band, usual_height: float | None) -> bool:
    is_alike = not usual_height or is_near(band.height, usual_height, _LOOSE_FIT)
    return is_alike and _SHORTEST_ENTRY < band.length < _LONGEST_ENTRY


def _accounts_for(line: Caption, band: Band) -> bool:
    """Whether the line has all of the band, and little else."""
    slack = _SAME_END * band.height
    covers = line.left < band.left + slack and line.right > band.right - slack
    fits = line.height < _LOOSE_FIT * band.height
    return covers and fits and overlap(line, _caption(band))


def _sure_words(lines: Sequence[Line]) -> list[Caption]:
    captions = (each.caption for each in lines)
    return [each for each in captions if len(each.text) >= _SHORTEST_WORD and each.is_sure()]


def merged(lines: Sequence[Line], opposite: Sequence[Line]) -> list[Line]:
    """With the words in the opposite ink, of which the first reading has seen only the surroundings."""
    words = [
        each for each in opposite if len(each.caption.text) >= _SHORTEST_WORD and each.caption.is_legible
    ]
    firm = _sure_words(lines)
    added = [
        each
        for each in words
        if not any(overlap(each.caption, other) and other.width > 0.9 * each.caption.width for other in firm)
    ]
    return [
        *(each for each in lines if not any(overlap(each.caption, other.caption) for other in added)),
        *added,
    ]


def _with_marks_of(lines: Sequence[Line], band: Band) -> Band:
    is_marked = any(each.is_marked and overlap(each.caption, _caption(band)) for each in lines)
    return replace(band, is_marked=band.is_marked or is_marked)


class TextPage:
    """The text of a picture, apart from its grids."""

    def __init__(self, ink: Ink, level: Level, lattices: Sequence[Lattice] = ()) -> None:
        self._level, self._lattices = level, lattices
        self._plain = with_chips_inverted(level.view(ink.image))
        blobs = Blobs.of(self._plain)
        probes = [blobs.centres, np.column_stack([blobs.boxes[:, 0] + 1, blobs.centres[:, 1]])]
        strength = np.max([ink.strength(project(level.to_picture, each)) for each in probes], axis=0)
        usual = ink.strength(lattices[0].points) if lattices else np.append(strength, 1)
        values = np.asarray(self._plain)
        bands = self._bands_of(Blobs(blobs.boxes[strength > _FAINTEST * np.median(usual)]))
        self._bands = [each.widened(values) for each in bands]

    def _bands_of(self, blobs: Blobs) -> list[Band]:
        (widths, heights), level = (blobs.boxes[:, 2:] - blobs.boxes[:, :2]).T, self._level
        kept = heights >= max(SMALLEST_LETTER, level.capital / _SIZE_RANGE)
        kept &= (heights < _SIZE_RANGE * level.capital) & (widths < _LONGEST_ENTRY * heights)
        for lattice in self._lattices:
            kept &= _outside(lattice, level, blobs.centres)
        return sorted(bands_of(blobs.boxes[kept], level.size), key=self._urgency)[:_MOST_LINES]

    def _urgency(self, band: Band) -> tuple[bool, float]:
        """What is read first: lines that are too short for prose, and then those near a grid."""
        pixel = project(self._level.to_picture, np.array([band.centre]))
        distances = [np.hypot(*(each.points - pixel).T).min() for each in self._lattices]
        return band.length > _LONGEST_ENTRY, float(min(distances, default=-band.length))

    def read(self, progress: Progress, budget: int = _READING_BUDGET) -> list[Line]:
        return _without_overlaps(_read(self._bands, [self._plain], budget, progress))

    def read_through_marks(
        self, image: Image.Image, progress: Progress, sight: Sight | None = None
    ) -> list[Line]:
        """What the plain ink misses, or leaves in doubt, is also read from a view without marks."""
        lines = self.read(part_of(progress, 0, _FIRST_PASS_SHARE))
        words = _sure_words(lines)
        usual = median(each.height for each in words) if len(words) >= _FEWEST_WORDS else None
        # The larger the letters, the smaller the picture that the network has to look at.
        capital = min(max(usual or 0, self._level.capital), _LOOSE_FIT * self._level.capital)
        view = self._level.view(letter_ink(image, capital, sight))
        bands = [
            _with_marks_of(lines, band)
            for band in self._bands_of(Blobs.of(view))
            if _may_be_entry(band, usual) and not any(_accounts_for(each, band) for each in words)
        ]
        again = _read(bands, [self._plain, view], _SECOND_BUDGET, part_of(progress, _FIRST_PASS_SHARE, 1))
        return _without_overlaps([*again, *lines])
