"""Every way to change a sheet. Each returns a new one."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, as_row
from wordsearch_gui.core.folding import nfc
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.location import Cell, Location, Trail
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.rules import USUAL
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import tidy

ROWS, COLUMNS = 0, 1
_CLOCKWISE = ("E", "SE", "S", "SW", "W", "NW", "N", "NE")


def blank_sheet(height: int, width: int) -> Sheet:
    limits.require_within(height * width, limits.MAX_CELLS, Over.CELLS)
    return Sheet(Grid([EMPTY * width] * height), rules=USUAL)


def in_case_of(grid: Grid, letters: str, language: Language | None = None) -> str:
    """What was typed for a cell in the case of the grid, which is upper unless the grid is all lower."""
    casing = language or str
    change: Callable[[str], str] = casing.lower if grid.sample.islower() else casing.upper
    return nfc("".join(cased if len(cased := change(each)) == 1 else each for each in letters))


def _spliced(row: Row, start: int, stop: int, cells: Row) -> Row:
    if isinstance(row, str) and isinstance(cells, str):
        return row[:start] + cells + row[stop:]
    return (*row[:start], *cells, *row[stop:])


def _picture_after(sheet: Sheet, grid: Grid, cells: Iterable[Cell]) -> Picture | None:
    """It remembers the letters that it shows, for as long as the grid has others."""
    if not (picture := sheet.aligned_picture):
        return sheet.picture
    shown = {cell: sheet.grid.letter(cell) for cell in cells} | dict(picture.replaced)
    replaced = sorted((cell, letter) for cell, letter in shown.items() if letter != grid.letter(cell))
    return replace(picture, replaced=tuple(replaced))


def set_letters(sheet: Sheet, letters: Mapping[Cell, str]) -> Sheet:
    rows = list(sheet.grid.rows)
    for (row, column), letter in letters.items():
        rows[row] = _spliced(rows[row], column, column + 1, as_row([letter]))
    grid = Grid(rows)
    return replace(sheet, grid=grid, picture=_picture_after(sheet, grid, letters))


def confirm(sheet: Sheet, cells: Collection[Cell]) -> Sheet:
    doubtful = sheet.doubtful.difference(cells)
    return sheet if doubtful == sheet.doubtful else replace(sheet, doubtful=doubtful)


def _splice_lines(sheet: Sheet, axis: int, at: int, removed: int, added: int) -> Sheet:
    """Doubts move with their cells. The picture stays, but no longer says where the cells are."""
    old = sheet.grid.rows
    if axis == ROWS:
        rows = [*old[:at], *[EMPTY * sheet.grid.width] * added, *old[at + removed :]]
    else:
        rows = [_spliced(row, at, at + removed, EMPTY * added) for row in old]

    def moved(cell: Cell) -> Cell:
        shift = added - removed if cell[axis] >= at else 0
        return (cell[0] + shift, cell[1]) if axis == ROWS else (cell[0], cell[1] + shift)

    doubtful = frozenset(moved(cell) for cell in sheet.doubtful if not at <= cell[axis] < at + removed)
    picture = replace(sheet.picture, centres=(), replaced=()) if sheet.picture else None
    return replace(sheet, grid=Grid(rows), doubtful=doubtful, picture=picture)


def insert_line(sheet: Sheet, axis: int, at: int) -> Sheet:
    """An empty row or column."""
    return _splice_lines(sheet, axis, at, removed=0, added=1)


def delete_line(sheet: Sheet, axis: int, at: int) -> Sheet:
    return _splice_lines(sheet, axis, at, removed=1, added=0)


def _tidied(entries: Iterable[Entry]) -> list[Entry]:
    return [each._replace(word=word, clue=tidy(each.clue)) for each in entries if (word := tidy(each.word))]


def add_entries(sheet: Sheet, entries: Iterable[Entry]) -> Sheet:
    return sheet.with_entries([*sheet.entries, *_tidied(entries)])


def add_words(sheet: Sheet, words: Iterable[str]) -> Sheet:
    return add_entries(sheet, map(Entry, words))


def rename_word(sheet: Sheet, index: int, word: str, clue: str | None = None) -> Sheet:
    """An empty name removes the word. With no `clue`, it keeps its own."""
    entries = sheet.entries
    old = entries[index]
    entries[index : index + 1] = _tidied([old._replace(word=word, clue=old.clue if clue is None else clue)])
    return sheet.with_entries(entries)


def remove_words(sheet: Sheet, indexes: Collection[int]) -> Sheet:
    gone = set(indexes)
    return sheet.with_entries(entry for index, entry in enumerate(sheet.entries) if index not in gone)


def set_texts(sheet: Sheet, title: str | None = None, instructions: str | None = None) -> Sheet:
    """`None` leaves one as it is, and an empty text removes it."""
    return replace(
        sheet,
        title=sheet.title if title is None else tidy(title) or None,
        instructions=sheet.instructions if instructions is None else tidy(instructions) or None,
    )


def changed_cells(old: Grid, new: Grid) -> Iterator[Cell]:
    """Of two grids of one shape."""
    for row, (before, after) in enumerate(zip(old.rows, new.rows, strict=True)):
        if before != after:
            yield from ((row, column) for column, letter in enumerate(after) if letter != before[column])


def marked(sheet: Sheet, indexes: Collection[int], **flags: Any) -> Sheet:
    """With these words pinned or not, or bonus words or not."""
    return sheet.with_entries(
        each._replace(**flags) if at in indexes else each for at, each in enumerate(sheet.entries)
    )


def shifted(sheet: Sheet, place: Location, down: int, right: int) -> Location:
    """As far as the edges let it go."""
    start = []
    for along, by, size in zip(zip(*place.corners, strict=True), (down, right), place.shape, strict=True):
        start.append(
            (along[0] + (by if sheet.rules.wrap else min(max(by, -min(along)), size - 1 - max(along)))) % size
        )
    return replace(place, start=(start[0], start[1]))


def turned(sheet: Sheet, place: Location) -> Location | None:
    """Clockwise about its middle, by the least that leaves it room."""
    middle, by = place.length // 2, 2 if sheet.rules.bends else 1
    for eighths in range(by, len(_CLOCKWISE), by):
        turn = dict(zip(_CLOCKWISE, _CLOCKWISE[eighths:] + _CLOCKWISE[:eighths], strict=True))
        new = replace(place, direction=turn[place.direction])
        if isinstance(place, Trail):
            new = Trail.of(place.start, [turn[each] for each in place.steps], place.shape)
        (row, column), (old_row, old_column) = (each.resized(middle + 1).corners[-1] for each in (new, place))
        if sheet.has_room_for(new := shifted(sheet, new, old_row - row, old_column - column)):
            return new
    return None
