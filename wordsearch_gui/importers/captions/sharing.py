"""Several grids on a page: which text is whose, and which grids are only answer keys."""

from collections.abc import Sequence
from math import hypot

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers.answer_keys import repeats
from wordsearch_gui.importers.captions.placed import Box, Caption
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH, Evidence

# Text between two grids more often belongs to the one that it follows.
_BEFORE_A_GRID = 3


def _distance(caption: Caption, box: Box) -> float:
    left, top, right, bottom = box
    return hypot(
        max(_BEFORE_A_GRID * (left - caption.right), caption.left - right, 0),
        max(_BEFORE_A_GRID * (top - caption.middle), caption.middle - bottom, 0),
    )


def share_out(
    captions: Sequence[Caption], boxes: Sequence[Box], grids: Sequence[Sequence[Row]] = ()
) -> list[list[Caption]]:
    """Each caption goes to the nearest box; given the `grids` in them, to the nearest that holds it."""
    texts = [each.text for each in captions if len(each.text) > TELLING_LENGTH]
    held = [set(Evidence(rows, unwatched).held(texts)) for rows in grids] or [set() for _ in boxes]
    shares: list[list[Caption]] = [[] for _ in boxes]
    for each in captions:
        ranks = [(each.text not in own, _distance(each, box)) for own, box in zip(held, boxes, strict=True)]
        shares[ranks.index(min(ranks))].append(each)
    return shares


def _is_copy(copy: Grid, grid: Grid) -> bool:
    return copy.height <= grid.height and copy.width <= grid.width and repeats(copy.rows, grid.rows)


def drop_keys(sheets: Sequence[Sheet]) -> list[int]:
    """The indexes of a page's puzzles. Of copies, a full one stays, and by choice one with a list."""
    kept: list[int] = []
    for index in sorted(range(len(sheets)), key=lambda at: not sheets[at].words):
        grid = sheets[index].grid
        if not any(_is_copy(grid, sheets[at].grid) for at in kept):
            kept = [*(at for at in kept if not _is_copy(sheets[at].grid, grid)), index]
    return sorted(kept)
