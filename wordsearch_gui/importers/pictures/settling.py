"""Lets the list and the grid settle each other's doubtful letters, and no others."""

from collections.abc import Collection, Sequence

from wordsearch_gui.core import edits
from wordsearch_gui.core.folding import fold_cells, is_letter
from wordsearch_gui.core.location import Cell, cell_name
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.proofing.near_miss import CHANGED, NearMiss, near_misses
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.importers.pictures.captions import Entry


def _respelled(word: str, sheet: Sheet, miss: NearMiss) -> str:
    """The grid's letters, with the word's own spaces and case."""
    seen = "".join(map(sheet.grid.letter, miss.location.cells))
    seen = seen.upper() if word.isupper() else seen.lower()
    if len(seen) != sum(map(is_letter, word)):
        return seen.capitalize() if word.istitle() else seen
    letters = iter(seen)
    pairs = [(old, next(letters) if is_letter(old) else old) for old in word]
    return "".join(old if fold_cells(old, True) == fold_cells(new, True) else new for old, new in pairs)


def settle(
    sheet: Sheet, entries: Sequence[Entry], doubtful: Collection[Cell], progress: Progress
) -> tuple[Sheet, list[str]]:
    found = solve(sheet, progress=progress).firsts
    missing = [entry.word for entry, first in zip(entries, found, strict=True) if not first]
    misses, notes = near_misses(sheet, missing, progress), []
    proven = {cell for location in found if location for cell in location.cells}
    for index, (word, sure, _) in enumerate(entries):
        if not (miss := misses.get(word)) or not miss.cells:
            continue
        cell = miss.cells[0]
        if miss.kind == CHANGED and cell in doubtful and cell not in proven:
            letter = edits.in_case_of(sheet.grid, miss.letters[miss.location.cells.index(cell)])
            notes.append(
                f"Cell {cell_name(cell)} looked like {sheet.grid.letter(cell)}; {word} makes it {letter}."
            )
            sheet = edits.set_letters(sheet, {cell: letter})
            proven.add(cell)
        elif not sure:
            better = _respelled(word, sheet, miss)
            notes.append(f"A listed word looked like {word}; the grid makes it {better}.")
            sheet = edits.rename_word(sheet, index, better)
    return sheet, notes
