"""The numbers or letters that name a grid's rows and columns."""

from collections.abc import Sequence
from itertools import pairwise

from wordsearch_gui.importers.layout.grid.cell_lines import CellLine
from wordsearch_gui.importers.layout.text.lines import counts_up, is_alphabet
from wordsearch_gui.importers.layout.text.rows import marks_as_letters

# No run of filler letters this long spells the alphabet by chance.
_SURE_ALPHABET = 5
NEAR_ROWS = 3


def labels_columns(tokens: Sequence[str], others: Sequence[Sequence[str]], rows_labelled: bool) -> bool:
    """Whether the first or last line of a block names its columns. `others` are the rows next to it."""
    if counts_up(tokens):
        digits = any(cell.isdigit() for row in others for cell in row[rows_labelled:][:-1])
        return rows_labelled or not digits or len(tokens[-1]) > 1
    if not is_alphabet(tokens):
        return False
    # A teaching example may really hold the alphabet, and then goes on with it.
    goes_on = any(len(row) > 2 and ord(row[2][0]) - ord(row[0][0]) == 2 for row in others[:1])
    return rows_labelled or (len(tokens) >= _SURE_ALPHABET and not goes_on)


def _labels_rows(column: list[str], inner: list[str], headed: bool) -> bool:
    """`inner` is the column next to it."""
    marked = headed or any(len(label) > 1 for label in column)
    if counts_up(column):
        return marked or not any(map(str.isdigit, inner))
    in_order = all(ord(below[0]) - ord(above[0]) == 1 for above, below in pairwise(inner))
    return is_alphabet(column) and not in_order and (marked or len(column) >= _SURE_ALPHABET)


def _strip_row_labels(rows: list[CellLine], headed: bool) -> bool:
    """Removes a first or last column that counts the rows."""
    stripped = False
    for side, inner in ((0, 1), (-1, -2)):
        if any(len(row.cells) < 2 for row in rows):
            break
        if _labels_rows([row.cells[side] for row in rows], [row.cells[inner] for row in rows], headed):
            stripped = True
            for row in rows:
                row.drop(side)
    return stripped


def without_labels(rows: list[CellLine]) -> list[CellLine]:
    def heading(row: CellLine) -> list[str]:
        return row.cells if marks_as_letters(row.cells[0]).isalnum() else row.cells[1:]

    ends = [end for end in (0, -1) if counts_up(heading(rows[end])) or is_alphabet(heading(rows[end]))]
    body = rows[0 in ends : len(rows) - (-1 in ends)]
    if not ends or len(body) < 2:
        _strip_row_labels(rows, headed=False)
        return rows
    labelled = _strip_row_labels(body, headed=True)
    near = [row.cells for row in body[:NEAR_ROWS]]
    kept = [end for end in ends if not labels_columns(heading(rows[end]), near, labelled)]
    return [*rows[: 0 in kept], *body, *rows[len(rows) - (-1 in kept) :]]
