"""Where lines of separate cells lie: in which columns, and in which runs between empty lines."""

from collections.abc import Iterator, Sequence
from math import gcd

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.limits import Over
from wordsearch_gui.importers.layout.grid.block import FEW_HOLES, USUAL_TALLNESS
from wordsearch_gui.importers.layout.grid.cell_lines import CellLine
from wordsearch_gui.importers.layout.text.lines import Line
from wordsearch_gui.importers.layout.text.rows import row_of, text_of


def on_lattice(rows: list[CellLine]) -> list[Row] | None:
    """The rows with their empty cells, if the letters line up in columns."""
    left = min(row.places[0] for row in rows)
    pitch = gcd(*(place - left for row in rows for place in row.places)) or 1
    if rows[0].delimiter == " " and pitch == 1:
        return None
    width = (max(row.places[-1] for row in rows) - left) // pitch + 1
    limits.require_within(width * len(rows), limits.MAX_CELLS, Over.CELLS)
    padded = [[EMPTY] * width for _ in rows]
    for row, cells in zip(rows, padded, strict=True):
        for place, cell in zip(row.places, row.cells, strict=True):
            cells[(place - left) // pitch] = cell
    return list(map(row_of, padded))


def as_shape(rows: list[CellLine], width: int) -> list[Row] | None:
    odd = [row for row in rows if len(row.cells) != width]
    if not odd and len({row.places[0] for row in rows}) < FEW_HOLES:
        return None
    lattice = on_lattice(rows) or []
    # An empty field says that a cell is empty. A row that merely ends early says nothing.
    holed = sum(EMPTY in text_of(row).rstrip(EMPTY) for row in lattice)
    if rows[0].delimiter == " ":
        return lattice if holed > 1 and len(odd) != 1 else None
    return lattice if holed or len(odd) >= FEW_HOLES else None


def spacing_of(rows: list[CellLine], lines: Sequence[Line]) -> int:
    return min((lines[row.index].gap for row in rows[1:]), default=0)


def is_shape(rows: list[CellLine]) -> bool:
    return len({len(row.cells) for row in rows}) > FEW_HOLES


def runs(rows: list[CellLine], lines: Sequence[Line]) -> Iterator[list[CellLine]]:
    """Cuts where the empty lines are more than between every two rows."""
    spacing, start = spacing_of(rows, lines), 0
    height = sum(1 + lines[row.index].gap for row in rows[1:])
    if is_shape(rows) and (lattice := on_lattice(rows)) and height < USUAL_TALLNESS * len(lattice[0]):
        spacing = height
    for position in range(1, len(rows) + 1):
        if position == len(rows) or lines[rows[position].index].gap > spacing:
            yield rows[start:position]
            start = position
