"""Makes part of a puzzle that exists: places one word, or fills the empty cells."""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from wordsearch_gui.core import edits
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.cells import EMPTY, in_cells
from wordsearch_gui.core.coverage import own_places
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.folding import fold_cell
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.making import shapes
from wordsearch_gui.core.making.cleaning import faults
from wordsearch_gui.core.making.places import Board
from wordsearch_gui.core.making.spelling import Filler, Spelling
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.ways import Ways

# Against changing one filler letter: writing into an empty cell, perhaps outside a shape, or into a word.
_EMPTY_CELL, _WORDS_CELL = 3, 1000
_PLACES_TRIED, _MOVES_TRIED = 40, 4
_ROUNDS = 60


def _inside(sheet: Sheet) -> shapes.Array:
    shapes.require_within_limit(sheet.grid.shape)
    return shapes.cells_of(sheet.recipe.shape if sheet.recipe else None, sheet.grid.shape)


def _spelled(sheet: Sheet, word: str) -> Sequence[str]:
    return in_cells("".join(Spelling.of(sheet).cells(word)), sheet.grid.wide_cells)


def _writings(sheet: Sheet, word: str, ways: Ways, kept: set[Cell]) -> Iterator[dict[Cell, str]]:
    """The changes that would write the word, the slightest first."""
    grid, letters = sheet.grid, _spelled(sheet, word)
    places = Board(_inside(sheet), np.random.default_rng(0)).places(
        len(letters), ways.directions, None if ways.wrap else False
    )
    there = np.array([fold_cell(cell) for cell in chain.from_iterable(grid.rows)])
    prices = np.where(there == EMPTY, _EMPTY_CELL, 1)
    prices[[row * grid.width + column for row, column in kept]] = _WORDS_CELL
    differs = there[places.cells] != np.array(list(map(fold_cell, letters)))[:, None]
    costs = (differs * prices[places.cells]).sum(axis=0)
    for place in [at for at in np.argsort(costs, kind="stable") if costs[at]][:_PLACES_TRIED]:
        cells = (divmod(cell, grid.width) for cell in places.cells[:, place].tolist())
        yield {
            cell: letter for cell, letter, new in zip(cells, letters, differs[:, place], strict=True) if new
        }


def placements(sheet: Sheet, word: str, ways: Ways, progress: Progress = unwatched) -> Iterator[Sheet]:
    """Sheets with the word in a place of its own. If that takes another word's cells, the other moves."""
    others = {each: set(place.cells) for each, place in _placed(sheet, progress)[0] if each != word}
    kept = set().union(*others.values())
    for changes in _writings(sheet, word, ways, kept):
        written, broken = (
            edits.set_letters(sheet, changes),
            [each for each in others if not others[each].isdisjoint(changes)],
        )
        if not broken:
            yield written
        elif len(broken) == 1:
            held = {cell for _, place in _placed(written, progress)[0] for cell in place.cells}
            moves = [each for each in _writings(written, broken[0], ways, held) if held.isdisjoint(each)]
            yield from (edits.set_letters(written, each) for each in moves[:_MOVES_TRIED])


def _placed(sheet: Sheet, progress: Progress) -> tuple[list[tuple[str, Location]], list[str]]:
    places = list(
        zip(sheet.words, own_places(sheet, solve(sheet, every=True, progress=progress)), strict=True)
    )
    return [(word, place) for word, place in places if place], [word for word, place in places if not place]


def fill_empty_cells(
    sheet: Sheet, blocked: BlockList, seed: int = 0, progress: Progress = unwatched
) -> Sheet:
    """With letters that spell no rude word, and no listed one. Those outside a made shape stay empty."""
    grid, inside, chance = sheet.grid, _inside(sheet), np.random.default_rng(seed)
    letters = [cell for cell in chain.from_iterable(grid.rows) if cell != EMPTY]
    if not letters:
        raise MakingError(Message("the grid has no letters to go by; type some words first"))
    empty = {(row, column) for row, column in np.argwhere(inside).tolist() if grid.rows[row][column] == EMPTY}
    (placed, absent), filler, due = (
        _placed(sheet, progress),
        Filler(letters, chance, sheet.language),
        sorted(empty),
    )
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
