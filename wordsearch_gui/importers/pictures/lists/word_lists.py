"""Reads the word lists of a picture: beside their grids, or on a page of their own."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.picture import CLOCKWISE, Label
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.importers.captions.choosing import Captions, block_of, sort_captions
from wordsearch_gui.importers.captions.placed import Box, Caption
from wordsearch_gui.importers.captions.sharing import drop_keys, share_out
from wordsearch_gui.importers.pictures.lists.levelling import Level, level_of_grid, level_of_text
from wordsearch_gui.importers.pictures.lists.matching import Doubts
from wordsearch_gui.importers.pictures.lists.respelling import respelled
from wordsearch_gui.importers.pictures.lists.text_lines import Line, TextPage, merged
from wordsearch_gui.importers.pictures.vision.arrays import Array, project
from wordsearch_gui.importers.pictures.vision.finder import Sight
from wordsearch_gui.importers.pictures.vision.ink import SOLID, Blobs, ink_of, is_dark_on_light
from wordsearch_gui.importers.pictures.vision.lattice import Lattice

# In pixels of strip: enough text to tell which way is up.
_SAMPLE = 1500
_CLEARLY_UPRIGHT = 0.95
# A picture is cut into so many patches each way. A row's worth that are darker than this may hold a list.
_PATCHES, _DARK = 40, 170
# In heights of a line.
_BOX_HEIGHT, _BOX_MARGIN, _ROOM_FOR_A_LETTER = 1.5, 0.25, 0.6
_WORD_OR_TWO = re.compile(r"[^\W\d]{3,}(?: [^\W\d]+)?")


class GridOnPage(NamedTuple):
    lattice: Lattice
    rows: Sequence[Row]
    doubts: Doubts


def _box(lattice: Lattice, level: Level) -> Box:
    points = level.on_page(lattice.points)
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return left, top, right, bottom


def _corners(caption: Caption, level: Level) -> Array:
    """In the picture, with a margin."""
    half, margin = _BOX_HEIGHT * caption.height / 2, _BOX_MARGIN * caption.height
    across = (caption.left - margin, caption.right + margin)
    down = (caption.middle - half, caption.middle + half)
    return project(level.to_picture, np.array([(across[x], down[y]) for x, y in CLOCKWISE]))


def _labels(found: Captions, captions: Sequence[Caption], level: Level) -> Iterator[Label]:
    for line in captions:
        parts = [
            line.part(*match.span())
            for entry in found.entries
            if (match := re.search(rf"(?<!\w){re.escape(entry.word)}(?!\w)", line.text))
        ]
        may_be_missed = line.is_legible and line.text != found.title and _WORD_OR_TWO.fullmatch(line.text)
        for part in parts or ([line] if may_be_missed else []):
            yield Label(part.text, [(x, y) for x, y in _corners(part, level).tolist()])


def _marked_if_cut(line: Line, level: Level, size: tuple[int, int]) -> Line:
    """If there is no room in the picture for another letter after it."""
    caption = line.caption
    ((x, y),) = project(
        level.to_picture, np.array([(caption.right + _ROOM_FOR_A_LETTER * caption.height, caption.middle)])
    )
    return line._replace(caption=caption._replace(is_cut=not (0 <= x <= size[0] and 0 <= y <= size[1])))


def _sorted_out(
    lines: Sequence[Line], grids: dict[int, GridOnPage], level: Level, progress: Progress
) -> dict[int, Captions]:
    by_caption = {line.caption: line for line in lines}
    boxes = [_box(grid.lattice, level) for grid in grids.values()]
    shares = share_out(list(by_caption), boxes, [grid.rows for grid in grids.values()])
    found = {}
    for (index, (_, rows, doubts)), share, box in zip(grids.items(), shares, boxes, strict=True):
        captions = respelled([by_caption[each] for each in share], rows, doubts, progress)
        sorted_out = sort_captions(captions, rows, box[1], progress)
        found[index] = sorted_out._replace(labels=list(_labels(sorted_out, captions, level)))
    return found


def _pages(image: Image.Image, grids: Sequence[GridOnPage]) -> Iterator[tuple[TextPage, Level]]:
    """With ink like the grid's. Then with its opposite, if there is room for a list in that."""
    lattices = sorted((each.lattice for each in grids), key=lambda each: -len(each.places))
    level, grey = level_of_grid(lattices[0], image.size), image.convert("L")
    around = (*lattices[0].points.min(axis=0).tolist(), *(lattices[0].points.max(axis=0) + 1).tolist())
    grey = grey if is_dark_on_light(grey.crop(around)) else ImageOps.invert(grey)
    yield TextPage(ink_of(grey), level, lattices), level
    patches = grey.resize((_PATCHES, _PATCHES), Image.Resampling.BOX).histogram()
    if sum(patches[:_DARK]) > _PATCHES:
        # Short of black, which would all count as ink.
        yield TextPage(ink_of(grey.point(lambda value: 255 - value * 3 // 4)), level, lattices), level


def lists_beside(
    image: Image.Image, grids: Sequence[GridOnPage], progress: Progress, sight: Sight | None = None
) -> dict[int, Captions]:
    """By index, for those grids that are not answer keys."""
    (page, level), *opposite = _pages(image, grids)
    lines, finishing = page.read_through_marks(image, progress, sight), part_of(progress, 1, 1)
    for page, _ in opposite:
        lines = merged(lines, page.read(finishing))
    lines = [_marked_if_cut(each, level, image.size) for each in lines]
    found = _sorted_out(lines, dict(enumerate(grids)), level, finishing)
    kept = drop_keys([found[at].sheet_with(each.rows) for at, each in enumerate(grids)])
    if len(kept) < len(grids):
        return _sorted_out(lines, {at: grids[at] for at in kept}, level, finishing)
    return found


def seems_to_have_a_list(image: Image.Image, grids: Sequence[GridOnPage], progress: Progress) -> bool:
    """By the shapes of its lines alone."""
    page, _ = next(_pages(image, grids))
    return bool(block_of([line.caption for line in page.read(progress, budget=0)]))


def _legibility(page: TextPage, progress: Progress) -> float:
    odds = [each for line in page.read(progress, _SAMPLE) for each in line.caption.odds]
    return sum(odds) / max(1, len(odds))


def captions_alone(image: Image.Image, rows: Sequence[Row], progress: Progress) -> list[Caption]:
    """Of a picture without a grid, which may lie any way up."""
    grey, starting = image.convert("L"), part_of(progress, 0, 0)
    ink = ink_of(grey if is_dark_on_light(grey) else ImageOps.invert(grey))
    if not len((blobs := Blobs.of(ink.image, SOLID)).boxes):
        return []
    page = TextPage(ink, level := level_of_text(blobs, image.size))
    if (legibility := _legibility(page, starting)) < _CLEARLY_UPRIGHT:
        turned = TextPage(ink, level.upside_down())
        page = turned if _legibility(turned, starting) > legibility else page
    return respelled(page.read_through_marks(image, progress), rows, {}, part_of(progress, 1, 1))
