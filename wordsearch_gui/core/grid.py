"""The grid of a puzzle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from unicodedata import bidirectional

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, as_row, row_fault
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import Message

NO_ROWS = Message("a grid is a sequence of one or more rows of letters")
_SAMPLED_ROWS, _SAMPLED_COLUMNS = 20, 100


@dataclass(frozen=True)
class Grid:
    """A `.` is an empty cell, which no word crosses."""

    rows: Sequence[Row]

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(map(as_row, self.rows)))
        if not (self.rows and self.rows[0]):
            raise PuzzleFileFormatException(NO_ROWS)
        limits.require_within(self.height * self.width, limits.MAX_CELLS, Over.CELLS)
        self.require_rows(shaped=True)
        limits.require_within(len(self.wide_cells), limits.MAX_WIDE_CELLS, Over.WIDE_CELLS)

    def require_rows(self, shaped: bool) -> None:
        width = self.width
        for index, row in enumerate(self.rows):
            if fault := row_fault(row, width, shaped):
                raise PuzzleFileFormatException(Message("row {index}: {fault}", index=index, fault=fault))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @cached_property
    def shaped(self) -> bool:
        return any(EMPTY in row for row in self.rows)

    @cached_property
    def letter_count(self) -> int:
        return sum(len(row) - row.count(EMPTY) for row in self.rows)

    @cached_property
    def wide_cells(self) -> frozenset[str]:
        """The syllables and digraphs: cells of more than one code point."""
        return frozenset(
            cell for row in self.rows if not isinstance(row, str) for cell in row if len(cell) > 1
        )

    @property
    def lines(self) -> list[str]:
        """The rows with their cells run together."""
        return [row if isinstance(row, str) else "".join(row) for row in self.rows]

    @cached_property
    def sample(self) -> str:
        """Enough letters to tell the grid's case and script."""
        filled = [row for row in self.rows if row.count(EMPTY) < len(row)] if self.shaped else self.rows
        return "".join("".join(row).replace(EMPTY, "")[:_SAMPLED_COLUMNS] for row in filled[:_SAMPLED_ROWS])

    @cached_property
    def is_right_to_left(self) -> bool:
        sides = Counter(map(bidirectional, self.sample))
        return sides["R"] + sides["AL"] > sides["L"]

    def letter(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]
