"""Text as cells, where a cell may be more than one code point. Plain letters take a short cut throughout."""

import re
from collections.abc import Sequence

from wordsearch_gui.core.cells import EMPTY, Row, is_cell, is_mark, split_row

_FOREIGN_SIGN = re.compile(r"[^\w\x00-\x7f]")
_CASELESS_LETTER = "\u05d0"


def marks_as_letters(text: str) -> str:
    """Of the same length, for `isalpha` and `\\w`, which take a vowel sign for punctuation."""
    if text.isascii():
        return text
    return _FOREIGN_SIGN.sub(lambda sign: _CASELESS_LETTER if is_mark(sign[0]) else sign[0], text)


def cells_of(text: str) -> Row:
    return text if text.isascii() or text.isalpha() else split_row(text)


def row_of(cells: Sequence[str]) -> Row:
    joined = "".join(cells)
    return joined if len(joined) == len(cells) else tuple(cells)


def text_of(row: Row) -> str:
    return row if isinstance(row, str) else "".join(row)


def padded(row: Row, width: int, filler: str = EMPTY) -> Row:
    return row.ljust(width, filler) if isinstance(row, str) else (*row, *filler * (width - len(row)))


def is_single(token: str) -> bool:
    """One written character."""
    return len(token) == 1 or (len(cells_of(token)) == 1 and is_cell(token))


def reads_as_cells(tokens: Sequence[str]) -> bool:
    """Single characters with some digraphs among them, as against short words."""
    brief = sum(len(cells_of(token)) for token in tokens) < 2 * len(tokens)
    return brief and all(len(token) == 1 or token.isdigit() or is_cell(token) for token in tokens)
