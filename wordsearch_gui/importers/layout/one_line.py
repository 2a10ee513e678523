"""Grids written on a single line."""

import re
from collections.abc import Iterator, Sequence
from math import isqrt

from wordsearch_gui.importers.layout.block import Block
from wordsearch_gui.importers.layout.lines import Line, declared_before, pronounceable
from wordsearch_gui.importers.layout.rows import cells_of, marks_as_letters, row_of, text_of

_SMALLEST_UNDECLARED_SIDE = 5


def find_on_one_line(lines: Sequence[Line]) -> Iterator[Block]:
    """Cut by the size above it, by its own spaces, or, if the line is alone of its kind, into a square."""
    for index, line in enumerate(lines[:20]):
        parts = list(map(cells_of, re.split(r"[\s,;/|]+", line.text.strip())))
        text, declared, warnings = "".join(map(text_of, parts)), declared_before(lines, index), []
        if not marks_as_letters(text).isalpha() or len(set(map(len, parts))) > 1:
            continue
        letters = cells_of(text)
        side = isqrt(len(letters))
        alone = all(2 * len(each.text) < len(line.text) for each in lines[:20] if each is not line)
        if declared and declared[0] > 1 and declared[0] * declared[-1] == len(letters):
            width = declared[-1]
        elif min(len(parts), len(parts[0])) >= _SMALLEST_UNDECLARED_SIDE - 1 and alone:
            width = len(parts[0])
        elif alone and side >= _SMALLEST_UNDECLARED_SIDE and side * side == len(letters):
            width, warnings = side, [f"Line {line.number} was folded into a square of {side} × {side}."]
        else:
            continue
        rows = [row_of(letters[at : at + width]) for at in range(0, len(letters), width)]
        if width > 1 and (declared or not all(map(pronounceable, map(text_of, rows)))):
            yield Block(rows, [line.number] * len(rows), range(index, index + 1), True, warnings=warnings)
