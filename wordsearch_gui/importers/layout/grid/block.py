"""A run of lines that may be a grid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, row_fault
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.importers.layout.text.lines import Line
from wordsearch_gui.importers.layout.text.rows import text_of
from wordsearch_gui.importers.layout.text.spelling import column_of_words

PLACEHOLDERS = "._-*#·•"
_TO_EMPTY = str.maketrans(dict.fromkeys(PLACEHOLDERS + " ", EMPTY))
# So few empty cells look more like slips than like a shape.
FEW_HOLES = 3
# A grid is seldom taller than this many times its width.
USUAL_TALLNESS = 1.25


def _with_empty_cells(row: Row) -> Row:
    if isinstance(row, str):
        return row if row.isalnum() else row.translate(_TO_EMPTY)
    return tuple(cell.translate(_TO_EMPTY) for cell in row)


def _without_end_marks(rows: Sequence[Row]) -> Sequence[Row]:
    """A mark that ends every row, and stands nowhere else, is no column of empty cells."""
    mark = rows[0][-1]
    if len(rows) < 2 or mark not in PLACEHOLDERS or not all(row[-1] == mark for row in rows):
        return rows
    return rows if any(mark in row[:-1] or len(row) < 2 for row in rows) else [row[:-1] for row in rows]


@dataclass(frozen=True, eq=False)
class Block:
    """`span` indexes the lines that it uses up, labels included. `numbers` are its rows' line numbers."""

    written: Sequence[Row]
    numbers: list[int]
    span: range
    separated: bool
    beside: Sequence[Line] = ()
    fault: PuzzleFileFormatException | None = None
    doubts: tuple[Message, ...] = ()

    def __post_init__(self) -> None:
        limits.require_within(self.height * max(map(len, self.written)), limits.MAX_CELLS, Over.CELLS)

    @cached_property
    def rows(self) -> list[Row]:
        return list(map(_with_empty_cells, _without_end_marks(self.written)))

    @cached_property
    def texts(self) -> list[str]:
        """The rows with their cells run together."""
        return list(map(text_of, self.rows))

    @property
    def height(self) -> int:
        return len(self.written)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows))

    @cached_property
    def letter_count(self) -> int:
        return sum(len(row) - row.count(EMPTY) for row in self.rows)

    @property
    def shaped(self) -> bool:
        return any(EMPTY in row for row in self.rows)

    @cached_property
    def reads_as_words(self) -> bool:
        # No list pads its words with marks, as a sparse grid does its rows.
        is_padded = sum(text_of(row)[0] in PLACEHOLDERS for row in self.written) >= FEW_HOLES
        return not (self.separated or is_padded) and column_of_words(self.texts, self.width)

    @property
    def warnings(self) -> list[Message]:
        if not 0 < self.height * self.width - self.letter_count <= FEW_HOLES:
            return list(self.doubts)
        holes = [number for row, number in zip(self.rows, self.numbers, strict=True) if EMPTY in row]
        return [
            *self.doubts,
            *(Message("The row on line {number} has an empty cell.", number=number) for number in holes),
        ]

    def doubted(self, warning: Message) -> "Block":
        return replace(self, doubts=(*self.doubts, warning))

    def refused(self, cause: Message, line: int) -> "Block":
        """The fault is raised only if the block is chosen."""
        return replace(self, fault=PuzzleFileFormatException(cause, line))

    def verify(self) -> None:
        if self.fault:
            raise self.fault
        for row, number in zip(self.rows, self.numbers, strict=True):
            if fault := row_fault(row, self.width, shaped=True):
                raise PuzzleFileFormatException(fault, number)
