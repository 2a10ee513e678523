"""Several grids on a page: which text is whose, and which grids are only answer keys."""

from collections.abc import Sequence
from itertools import product
from math import hypot

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.folding import fold_cell
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers.captions.placed import Box, Caption
from wordsearch_gui.importers.layout.evidence import TELLING_LENGTH, Evidence

# Text between two grids more often belongs to the one that it follows.
_BEFORE_A_GRID = 3
_SAME_CELLS = 0.8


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


def _letters(grid: Grid) -> dict[Cell, str]:
    return {
        (row, column): fold_cell(cell, loose=True)
        for row, cells in enumerate(grid.rows)
        for column, cell in enumerate(cells)
        if cell != EMPTY
    }


def _is_copy(copy: Grid, grid: Grid) -> bool:
    """A key that shows only the answers may lack the outer rows and columns."""
    some, every = _letters(copy), _letters(grid)
    shifts = product(range(grid.height - copy.height + 1), range(grid.width - copy.width + 1))
    return any(
        sum(every.get((row + down, column + right)) == letter for (row, column), letter in some.items())
        > _SAME_CELLS * len(some)
        for down, right in shifts
    )


def drop_keys(sheets: Sequence[Sheet]) -> list[int]:
    """The indexes of a page's puzzles. Of copies, a full one stays, and by choice one with a list."""
    kept: list[int] = []
    for index in sorted(range(len(sheets)), key=lambda at: not sheets[at].words):
        grid = sheets[index].grid
        if not any(_is_copy(grid, sheets[at].grid) for at in kept):
            kept = [*(at for at in kept if not _is_copy(sheets[at].grid, grid)), index]
    return sorted(kept)
