"""Lets the list settle the grid's doubtful cells, and no others, and says what remains in doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from wordsearch_gui.core import edits
from wordsearch_gui.core.bending import recognised
from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.folding import fold_cell, fold_word
from wordsearch_gui.core.location import Cell, cell_name
from wordsearch_gui.core.messages import Counted, Message, some_of
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.importers.captions.choosing import Captions
from wordsearch_gui.importers.pictures.lists.matching import Doubts, Runs

# In log odds. A listed word is most likely in the grid, but its place must stand out.
_LEAST_GAIN, _LEAD = -1, 2
# Shorter words lie across a misread cell by chance too often.
_CONFIRMING_LENGTH = 4
_POSSIBLE = 0.01
_DIGRAPH = "IJ"
# Missing words are named up to this number, or this share of the list.
_FEW_MISSING, _MANY_MISSING = 2, 0.25
_MOST_NAMED, _MOST_NOTES = 6, 2


def _confirmed(sheet: Sheet, words: Sequence[str], progress: Progress) -> set[Cell]:
    """The cells that words of telling length bear out, accents and all."""
    telling = [word for word in words if len(fold_word(word, True)) >= _CONFIRMING_LENGTH]
    cells = set()
    for word, found in zip(
        telling, solve(sheet.with_words(telling), progress=progress).locations, strict=True
    ):
        if len(found) == 1:
            pairs = zip(found[0].cells, filter(str.isalnum, fold_word(word)), strict=False)
            cells |= {cell for cell, letter in pairs if fold_cell(sheet.grid.letter(cell)) == letter}
    return cells


def _missing(sheet: Sheet, progress: Progress) -> list[str]:
    firsts = solve(sheet, progress=progress).firsts
    return [word for word, first in zip(sheet.words, firsts, strict=True) if not first]


def _changes(sheet: Sheet, word: str, runs: Runs, doubts: Doubts) -> dict[Cell, str]:
    """What the doubtful cells must be, if the word has one clearly best place."""
    places = runs.places(word)
    if not places or places[0][0] < _LEAST_GAIN:
        return {}
    gain, cells = places[0]
    if any(other > gain - _LEAD and set(rival) != set(cells) for other, rival in places[1:]):
        return {}

    def likeliest(cell: Cell, letter: str) -> str:
        """A grid may leave out the word's accents."""
        forms = [each for each in doubts[cell] if fold_cell(each, True) == letter]
        return edits.in_case_of(sheet.grid, max(forms, key=doubts[cell].__getitem__, default=letter))

    return {
        cell: likeliest(cell, letter)
        for cell, letter in zip(cells, fold_word(word, True), strict=True)
        if fold_cell(sheet.grid.letter(cell), True) != letter
    }


def _accents(sheet: Sheet, doubts: Doubts, progress: Progress) -> dict[Cell, str]:
    """For doubtful cells that a listed word spells with another accent, which the cell may well have."""
    changes = {}
    for word, place in zip(sheet.words, solve(sheet, progress=progress).firsts, strict=True):
        for cell, letter in zip(place.cells if place else (), filter(str.isalnum, word), strict=False):
            wanted, odds = edits.in_case_of(sheet.grid, letter), doubts.get(cell, {})
            if (
                fold_cell(wanted, True) == fold_cell(sheet.grid.letter(cell), True)
                and odds.get(wanted, 0) > _POSSIBLE
            ):
                changes[cell] = wanted
    return changes


def _digraph_cells(sheet: Sheet, progress: Progress) -> dict[Cell, str]:
    """Dutch puzzles print IJ in one cell, which is read as some single letter. A clear word shows where."""
    changes, letters = dict[Cell, str](), sorted(set("".join(sheet.grid.lines)) - {EMPTY})
    for word in (each for each in _missing(sheet, progress) if _DIGRAPH in each.upper()):
        parts = fold_word(word, True).upper().split(_DIGRAPH)
        forms = (
            [letter.join(parts) for letter in letters]
            if sum(map(len, parts)) >= _CONFIRMING_LENGTH - 1
            else []
        )
        if len(places := list(filter(None, solve(sheet.with_words(forms), progress=progress).firsts))) == 1:
            ends = accumulate(len(each) + 1 for each in parts[:-1])
            changes |= {places[0].cell(end - 1): edits.in_case_of(sheet.grid, _DIGRAPH) for end in ends}
    return changes


def list_warnings(sheet: Sheet, found: Captions, progress: Progress) -> Iterator[Message]:
    if changed := [
        Message("{word} (looked like {looked})", word=each.word, looked=each.looked)
        for each in found.entries
        if each.looked
    ]:
        yield Counted(
            "The grid settled {count:,} listed word: {words}.",
            "The grid settled {count:,} listed words: {words}.",
            len(changed),
            words=some_of(changed, _MOST_NAMED),
        )
    if found.left_out and not found.entries:
        yield Message("Some text looks like a word list, but no word of the grid could be read in it.")
    elif found.left_out:
        yield found.left_out_warning
    missing, listed = _missing(sheet, progress), len(sheet.words)
    if len(missing) > max(_FEW_MISSING, _MANY_MISSING * listed):
        yield Counted(
            "{count} of {listed} listed words is missing: the grid or the list may be misread.",
            "{count} of {listed} listed words are missing: the grid or the list may be misread.",
            len(missing),
            listed=listed,
        )
    elif missing:
        yield Message("Not in the grid, and perhaps misread: {words}.", words=some_of(missing, _MOST_NAMED))


def settle(
    rows: Sequence[Row], found: Captions, doubts: Doubts, progress: Progress
) -> tuple[Sheet, list[Message]]:
    """The sheet and its warnings. A cell that was changed stays doubtful, for the user to see."""
    (sheet, notices), notes = recognised(found.sheet_with(rows), progress), []
    # A word that the grid has corrected cannot vouch for the grid in turn.
    confirmed = _confirmed(sheet, [each.word for each in found.entries if not each.looked], progress)
    unsettled = {cell: odds for cell, odds in doubts.items() if cell not in confirmed}
    sheet = replace(sheet, doubtful=frozenset(unsettled))
    if digraphs := _digraph_cells(sheet, progress):
        grid = edits.set_letters(sheet, digraphs).grid
        sheet = replace(sheet, grid=grid, doubtful=sheet.doubtful | digraphs.keys())
        unsettled = {cell: odds for cell, odds in unsettled.items() if cell not in digraphs}
    runs = None
    for word in sorted(_missing(sheet, progress), key=len, reverse=True) if unsettled else ():
        progress(0)
        runs = runs or Runs(sheet.grid.rows, unsettled)
        changes = _changes(sheet, word, runs, unsettled)
        for cell, letter in changes.items():
            notes.append(
                Message(
                    "Cell {cell} looked like {letter}; {word} makes it {other_letter}.",
                    cell=cell_name(cell),
                    letter=sheet.grid.letter(cell),
                    word=word,
                    other_letter=letter,
                )
            )
            del unsettled[cell]
            runs = None
        sheet = replace(sheet, grid=edits.set_letters(sheet, changes).grid)
    sheet = replace(sheet, grid=edits.set_letters(sheet, _accents(sheet, unsettled, progress)).grid)
    if len(notes) > _MOST_NOTES:
        notes = [
            Counted(
                "Listed words settled {count} cell, which is still marked as doubtful.",
                "Listed words settled {count} cells, which are still marked as doubtful.",
                len(notes),
            )
        ]
    return sheet, [*notices, *notes, *list_warnings(sheet, found, progress)]
