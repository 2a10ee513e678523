"""Every way to change a worksheet. Each returns a new one."""

from collections.abc import Collection, Iterable, Mapping

from wordsearch_gui.core import limits
from wordsearch_gui.core.files import clean
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.puzzle import EMPTY, Puzzle, Worksheet

ROWS, COLUMNS = 0, 1


def blank_sheet(height: int, width: int) -> Worksheet:
    limits.require_within(height * width, limits.MAX_CELLS, "cells")
    return Worksheet(Puzzle([EMPTY * width] * height, wrap=False, shaped=True), loose=True)


def _with_rows(sheet: Worksheet, rows: Iterable[str]) -> Worksheet:
    return sheet.replace(puzzle=Puzzle(list(rows), sheet.puzzle.wrap, shaped=True))


def in_case_of(puzzle: Puzzle, letter: str) -> str:
    """A typed letter in the case of the grid, which is upper unless the grid is all lower."""
    sample = "".join(puzzle.rows[:20])[:2000]
    cased = letter.lower() if sample.islower() else letter.upper()
    return cased if len(cased) == 1 else letter


def set_letters(sheet: Worksheet, letters: Mapping[Cell, str]) -> Worksheet:
    rows = list(sheet.puzzle.rows)
    for (row, column), letter in letters.items():
        rows[row] = rows[row][:column] + letter + rows[row][column + 1 :]
    return _with_rows(sheet, rows)


def insert_line(sheet: Worksheet, axis: int, at: int) -> Worksheet:
    """An empty row or column."""
    rows = sheet.puzzle.rows
    if axis == ROWS:
        return _with_rows(sheet, [*rows[:at], EMPTY * sheet.puzzle.width, *rows[at:]])
    return _with_rows(sheet, (row[:at] + EMPTY + row[at:] for row in rows))


def delete_line(sheet: Worksheet, axis: int, at: int) -> Worksheet:
    rows = sheet.puzzle.rows
    if axis == ROWS:
        return _with_rows(sheet, rows[:at] + rows[at + 1 :])
    return _with_rows(sheet, (row[:at] + row[at + 1 :] for row in rows))


def tidy(text: str) -> str:
    return " ".join(clean(text).replace("\0", "").replace("\x1a", "").split())


def add_words(sheet: Worksheet, words: Iterable[str]) -> Worksheet:
    return sheet.replace(words=[*sheet.words, *filter(None, map(tidy, words))])


def rename_word(sheet: Worksheet, index: int, word: str) -> Worksheet:
    """An empty name removes the word."""
    return sheet.replace(words=[*sheet.words[:index], *filter(None, [tidy(word)]), *sheet.words[index + 1 :]])


def remove_words(sheet: Worksheet, indexes: Collection[int]) -> Worksheet:
    gone = set(indexes)
    return sheet.replace(words=[word for index, word in enumerate(sheet.words) if index not in gone])
