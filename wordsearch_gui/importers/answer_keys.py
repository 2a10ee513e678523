"""Knows an answer key by its letters, whether it was typed or scanned."""

from collections.abc import Sequence
from itertools import product, zip_longest

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.folding import fold_cell

# A key may be misread or mistyped here and there.
_MOST_DIFFERENT = 0.2
# One that shows only the answers may lack some outer rows and columns.
_MOST_TRIMMED = 4


def _matches_at(key: Sequence[Row], rows: Sequence[Row], down: int, right: int, allowed: float) -> bool:
    for shown, row in zip_longest(key, rows[down : down + len(key)], fillvalue=""):
        pairs = zip_longest(shown, row[right : right + len(shown)], fillvalue=EMPTY)
        allowed -= sum(a not in (b, EMPTY) and fold_cell(a, True) != fold_cell(b, True) for a, b in pairs)
        if allowed <= 0:
            return False
    return True


def repeats(key: Sequence[Row], rows: Sequence[Row]) -> bool:
    """Whether `key` shows the grid's letters, or some of them in their places."""
    allowed = _MOST_DIFFERENT * sum(len(row) - row.count(EMPTY) for row in key)
    spare = len(rows) - len(key), max(map(len, rows)) - max(map(len, key))
    downs, rights = (range(min(max(0, each), _MOST_TRIMMED) + 1) for each in spare)
    return any(_matches_at(key, rows, *shift, allowed) for shift in product(downs, rights))
