"""A run of lines that may be a grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, row_fault
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.importers.layout.lines import Line, counts_up, is_alphabet, pronounceable
from wordsearch_gui.importers.layout.rows import text_of

PLACEHOLDERS = "._-*#·•"
_TO_EMPTY = str.maketrans(dict.fromkeys(PLACEHOLDERS + " ", EMPTY))
# So few empty cells look more like slips than like a shape.
FEW_HOLES = 3
# No run of filler letters this long spells the alphabet by chance.
SURE_ALPHABET = 5


def _with_empty_cells(row: Row) -> Row:
    if isinstance(row, str):
        return row if row.isalnum() else row.translate(_TO_EMPTY)
    return tuple(cell.translate(_TO_EMPTY) for cell in row)


@dataclass(eq=False)
class Block:
    """`span` indexes the lines that it uses up, labels included. `numbers` are its rows' line numbers."""

    rows: list[Row]
    numbers: list[int]
    span: range
    separated: bool
    beside: list[Line] = field(default_factory=list)
    fault: PuzzleFileFormatException | None = None
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        limits.require_within(len(self.rows) * self.width, limits.MAX_CELLS, "cells")
        self.rows = list(map(_with_empty_cells, self.rows))

    @property
    def texts(self) -> list[str]:
        """The rows with their cells run together."""
        return list(map(text_of, self.rows))

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows))

    @cached_property
    def letter_count(self) -> int:
        return sum(len(row) - row.count(EMPTY) for row in self.rows)

    @property
    def shaped(self) -> bool:
        return any(EMPTY in row for row in self.rows)

    @property
    def reads_as_words(self) -> bool:
        sample = self.texts[:40]
        return not self.separated and sum(map(pronounceable, sample)) >= 0.85 * len(sample)

    def verify(self) -> None:
        if self.fault:
            raise self.fault
        width = self.width
        for row, number in zip(self.rows, self.numbers, strict=True):
            if fault := row_fault(row, width, shaped=True):
                raise PuzzleFileFormatException(fault, number)
        if 0 < len(self.rows) * width - self.letter_count <= FEW_HOLES:
            holes = [number for row, number in zip(self.rows, self.numbers, strict=True) if EMPTY in row]
            self.warnings += [f"The row on line {number} has an empty cell." for number in holes]


def labels_columns(tokens: Sequence[str], others: Sequence[Sequence[str]], rows_labelled: bool) -> bool:
    """Whether the first or last line of a block names its columns. `others` are the rows next to it."""
    if counts_up(tokens):
        digits = any(cell.isdigit() for row in others for cell in row[rows_labelled:][:-1])
        return rows_labelled or not digits or len(tokens[-1]) > 1
    if not is_alphabet(tokens):
        return False
    # A teaching example may really hold the alphabet, and then goes on with it.
    goes_on = any(len(row) > 2 and ord(row[2][0]) - ord(row[0][0]) == 2 for row in others[:1])
    return rows_labelled or (len(tokens) >= SURE_ALPHABET and not goes_on)


def belongs_with(upper: Block, lower: Block) -> bool:
    """Whether two blocks with only empty lines between them are one grid, broken by accident."""
    if upper.span.stop != lower.span.start or upper.width != lower.width or lower.reads_as_words:
        return False
    heights = len(upper.rows), len(lower.rows)
    if upper.separated:
        return min(heights) < 3 or sum(heights) <= 1.25 * upper.width
    return sum(heights) <= 1.25 * upper.width and heights[0] < upper.width
