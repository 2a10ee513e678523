"""Grids whose letters stand apart: between spaces, tabs, commas, semicolons or bars."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, is_cell, wrong_length
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.grid.block import Block
from wordsearch_gui.importers.layout.grid.cell_lines import (
    CellLine,
    is_one_letter,
    parse_cells,
    split_cells,
    touching,
)
from wordsearch_gui.importers.layout.grid.digraph_rows import with_digraphs
from wordsearch_gui.importers.layout.grid.labels import without_labels
from wordsearch_gui.importers.layout.grid.shapes import as_shape, is_shape, runs, spacing_of
from wordsearch_gui.importers.layout.text.lines import Line, counts_up, sizes
from wordsearch_gui.importers.layout.text.rows import is_single, row_of

_QUOTED_CHARACTERS = 20
_LINES_PER_REPORT = 16


def _usual_width(rows: list[CellLine]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


class _Body:
    """What the rows of a run have in common, which tells a line that only looks like one of them."""

    def __init__(self, rows: list[CellLine], lines: Sequence[Line]) -> None:
        sure = [row for row in rows if row.sure and not sizes(lines[row.index].text)] or rows
        self._lines = lines
        self._width = _usual_width(sure)
        self._rectangle = sum(len(row.cells) != self._width for row in sure) <= 1
        self._lettered = any(map(is_one_letter, sure[0].cells))
        self._with_text = {row.index for row in sure if row.beside}

    def excludes(self, row: CellLine) -> bool:
        odd = len(row.cells) != self._width
        if sizes(self._lines[row.index].text) and not counts_up(row.cells):
            return self._lettered or odd
        if "".join(row.cells).lower() == "wordsearch":
            return odd or len(set(row.steps)) > 1
        if odd and len(row.beside) > 2 * len(row.cells):
            return self._rectangle or self._with_text <= {row.index}
        return self._rectangle and not row.sure


def _trim(rows: list[CellLine], lines: Sequence[Line]) -> list[CellLine]:
    """Gives back what lies against a grid and only looks like a row: sizes, a one-letter word, a title."""
    body = _Body(rows, lines)
    kept = [position for position, row in enumerate(rows) if not body.excludes(row)]
    return rows[kept[0] : kept[-1] + 1] if kept else []


def _split_alike(rows: list[CellLine], lines: Sequence[Line]) -> list[CellLine]:
    """By the usual delimiter, wherever that finds as many cells."""
    usual = Counter(row.delimiter for row in rows).most_common(1)[0][0]
    again = [
        row if row.delimiter == usual else split_cells(row.index, lines[row.index].text, usual)
        for row in rows
    ]
    return [new if len(new.cells) >= len(old.cells) else old for new, old in zip(again, rows, strict=True)]


def _overlong(row: CellLine, width: int, extent: range, outlined: bool) -> str | None:
    """A token that stands where a cell should, and is none."""
    odd = len(row.cells) != width
    inside = [token for place, token in row.strays if odd and place in extent]
    long = [cell for cell in row.cells if len(cell) > 1 and not ((outlined or not odd) and is_cell(cell))]
    return next((token for token in long + inside if not is_single(token)), None)


def _fault(rows: list[CellLine], shaped: bool) -> tuple[Message, CellLine] | None:
    width, outlined = _usual_width(rows), is_shape(rows)
    extent = range(min(row.places[0] for row in rows), max(row.places[-1] for row in rows) + 1)
    for row in rows:
        if long := _overlong(row, width, extent, outlined):
            return Message("{long!r} is more than one letter", long=long), row
        if not shaped and len(row.cells) != width:
            fault, text = wrong_length(len(row.cells), width), row.beside[:_QUOTED_CHARACTERS]
            return Message("{fault} before {text!r}", fault=fault, text=text) if text else Message(
                "{fault} (a dot stands for an empty cell)", fault=fault
            ), row
    return None


def _with_empty_rows(block: Block, gaps: list[int]) -> Block:
    """`gaps` are the empty lines above each row."""
    limits.require_within((block.height + sum(gaps)) * block.width, limits.MAX_CELLS, Over.CELLS)
    rows: list[Row] = []
    numbers: list[int] = []
    for row, number, gap in zip(block.rows, block.numbers, gaps, strict=True):
        rows += [*[EMPTY * block.width] * gap, row]
        numbers += [*[number - 1] * gap, number]
    return replace(block, written=rows, numbers=numbers)


def _block(rows: list[CellLine], lines: Sequence[Line]) -> Block:
    span = range(rows[0].index, rows[-1].index + 1)
    rows = _split_alike(rows, lines)
    beside = [Line(lines[row.index].number, row.beside) for row in rows if row.beside]
    rows = without_labels(rows)
    numbers = [lines[row.index].number for row in rows]
    shape = as_shape(rows, _usual_width(rows))
    block = Block(shape or [row_of(row.cells) for row in rows], numbers, span, True, beside)
    if fault := _fault(rows, bool(shape)):
        block = block.refused(fault[0], lines[fault[1].index].number)
    if shape and not spacing_of(rows, lines):
        gaps = [lines[row.index].gap for row in rows[1:]]
        return _with_first_row(_with_empty_rows(block, [0, *gaps]), lines[span.start])
    return block


def _with_first_row(shape: Block, top: Line) -> Block:
    """A row of empty fields above a shape belongs to it if it completes a square. It may be a margin too."""
    if top.fields_above != shape.width or shape.height >= shape.width:
        return shape
    if shape.height + 1 == shape.width:
        return _with_empty_rows(shape, [1] + [0] * (shape.height - 1))
    return shape.doubted(
        Message("Line {number} was not read as a row, but may be one.", number=top.number - 1)
    )


def _noting(left_out: set[int], block: Block, lines: Sequence[Line]) -> Block:
    """A square is whole. Any other grid may lack the line next to it."""
    for index in (block.span.start - 1, block.span.stop):
        if index in left_out and block.height != block.width:
            block = block.doubted(
                Message("Line {number} was not read as a row, but may be one.", number=lines[index].number)
            )
    return block


def find_separated(lines: Sequence[Line], progress: Progress) -> list[Block]:
    plain = []
    for index, line in enumerate(lines):
        if index % _LINES_PER_REPORT == 0:
            progress(index / len(lines))
        plain.append(parse_cells(index, line.text))
    parsed, left_out = with_digraphs(plain, lines, progress)
    found = (run for group in touching(parsed) for run in runs(_trim(group, lines), lines))
    trimmed = (_trim(run, lines) for run in found if any(row.sure for row in run))
    return [_noting(left_out, _block(rows, lines), lines) for rows in trimmed if rows]
