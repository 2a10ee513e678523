"""A grid as a table of square cells, for a word processor or a slide."""

from collections.abc import Iterable
from html import escape
from math import inf
from typing import NamedTuple

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.board.geometry import WORD_COLOURS, Path

# Word has no wider table.
MOST_COLUMNS = 63
_LARGEST_CELL, _PASTED_WIDTH, _TINT = 40, 450, 0.45


class Square(NamedTuple):
    """`fill` is a colour as six hexadecimal digits, if a word covers it.

    `begins` says that one starts there.
    """

    letter: str
    fill: str | None = None
    begins: bool = False


def fill_of(path: Path) -> str:
    """Its colour, paled so that letters stand out."""
    colour = bytes.fromhex(WORD_COLOURS[path.colour][1:])
    return bytes(round(255 - (255 - each) * _TINT) for each in colour).hex().upper()


def squares(sheet: Sheet, paths: Iterable[Path | None], mono: bool = False) -> list[list[Square]]:
    """Row by row, from the left as they are seen."""
    if sheet.grid.width > MOST_COLUMNS:
        raise PuzzleFileFormatException(Message("a table has at most {most} columns", most=MOST_COLUMNS))
    fills, starts = dict[Cell, str](), set[Cell]()
    for path in filter(None, paths):
        fills |= dict.fromkeys(path.location.cells, "D0D0D0" if mono else fill_of(path))
        starts.add(path.location.start)
    return [
        [
            Square(letter.strip(EMPTY), fills.get((row, column)), (row, column) in starts)
            for column, letter in enumerate(letters)
        ][:: -1 if sheet.mirrored else 1]
        for row, letters in enumerate(sheet.grid.rows)
    ]


def cell_side(sheet: Sheet, width: float, height: float = inf) -> float:
    """In points."""
    return min(_LARGEST_CELL, width / sheet.grid.width, height / sheet.grid.height)


def as_html(sheet: Sheet) -> str:
    side = round(cell_side(sheet, _PASTED_WIDTH), 1)
    common = (
        f"width:{side}pt;height:{side}pt;padding:0;border:0.5pt solid #999;font:{side * 0.55:.1f}pt Arial"
    )

    place = f'align="center" valign="middle" width="{round(side / 0.75)}"'

    def cell(square: Square) -> str:
        return f'<td {place} style="{common}">{escape(square.letter)}</td>'

    rows = "".join(
        f'<tr style="height:{side}pt">{"".join(map(cell, row))}</tr>' for row in squares(sheet, ())
    )
    return f'<meta charset="utf-8"><table style="border-collapse:collapse;table-layout:fixed">{rows}</table>'


def as_tab_separated(sheet: Sheet) -> str:
    return "\n".join("\t".join(each.letter for each in row) for row in squares(sheet, ()))
