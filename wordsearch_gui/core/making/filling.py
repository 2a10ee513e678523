"""Fills the empty cells of a puzzle that exists."""

from itertools import chain

import numpy as np

from wordsearch_gui.core import edits
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.coverage import places_by_word
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.making.placing import shapes
from wordsearch_gui.core.making.placing.cleaning import faults
from wordsearch_gui.core.making.placing.spelling import Filler
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.sheet import Sheet

_ROUNDS = 60


def _inside(sheet: Sheet) -> shapes.Array:
    shapes.require_within_limit(sheet.grid.shape)
    return shapes.cells_of(sheet.recipe.shape if sheet.recipe else None, sheet.grid.shape)


def fill_empty_cells(
    sheet: Sheet, blocked: BlockList, seed: int = 0, progress: Progress = unwatched
) -> Sheet:
    """With letters that spell no rude word, and no listed one. Those outside a made shape stay empty."""
    grid, inside, chance = sheet.grid, _inside(sheet), np.random.default_rng(seed)
    letters = [cell for cell in chain.from_iterable(grid.rows) if cell != EMPTY]
    if not letters:
        raise MakingError(Message("the grid has no letters to go by; type some words first"))
    empty = {(row, column) for row, column in np.argwhere(inside).tolist() if grid.rows[row][column] == EMPTY}
    places = places_by_word(sheet, progress)
    placed, absent = list(places.items()), [word for word in sheet.words if word not in places]
    filler, due = Filler([[each] for each in letters], chance, sheet.language), sorted(empty)
    rows = list(map(list, grid.rows))
    for round in range(_ROUNDS):
        for (row, column), number in zip(due, filler.draw(len(due), round).tolist(), strict=True):
            rows[row][column] = filler.letters[number]
        found = faults(
            filled := Grid(rows),
            sheet.rules,
            placed,
            absent,
            blocked.to_avoid(filler.letters, sheet.words),
            progress,
        )
        choices = filter(None, (sorted(empty.intersection(place.cells)) for _, place in found))
        if not (due := sorted({cells[int(chance.integers(len(cells)))] for cells in choices})):
            return edits.set_letters(sheet, {cell: filled.letter(cell) for cell in empty})
    raise MakingError(Message("no letters were found that spell none of the words again; try longer words"))
