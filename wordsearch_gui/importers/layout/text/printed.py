"""Lays out a grid that is written as a program's list with one row a line, like any other."""

import re

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.importers.layout.text.rows import cells_of, reads_as_cells
from wordsearch_gui.importers.layout.text.spelling import column_of_words

_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]++)[\]})]")
_ITEM = re.compile(r"""'([^']*+)'|"([^"]*+)"|([^\s,]++)""")
_SYNTAX = " \t,;[]{}()"
_OPENERS, _CLOSERS, _QUOTES = tuple("[{("), tuple("]})"), tuple("'\"")
# `grid = [` or `char[][] g = new char[][] {`
OPENING = re.compile(r"""[^=:'"]{1,80}+[=:][^'"]{0,80}[\[{(]\s*+""")
_FIRST_STRING = re.compile(r"""([^'"]++)((['"])\w++\3,)\s*+""")
_FEWEST_STRINGS = 3


def _items(text: str) -> list[str]:
    return ["".join(groups).strip() or EMPTY for groups in _ITEM.findall(text)]


def _rows_in(text: str) -> list[str]:
    """One row for a list of cells, several for a list of equally long strings, or none."""
    items, quoted = _items(text), text.lstrip().startswith(_QUOTES)
    if len(items) > 1 and reads_as_cells(items):
        # Bare numbers in brackets are coordinates.
        return [",".join(items)] if quoted or any(map(str.isalpha, items)) else []
    widths = {len(cells_of(item)) for item in items}
    even = quoted and len(items) >= _FEWEST_STRINGS and len(widths) == 1
    return items if even and not column_of_words(items, min(widths)) else []


def _first_run(line: str) -> tuple[str, list[str], str]:
    """The text before the first lists of rows that follow one another, those rows, and the text after."""
    rows: list[str] = []
    start = stop = 0
    for match in _INNERMOST.finditer(line):
        found = _rows_in(match[1])
        if rows and (not found or line[stop : match.start()].strip(" \t,")):
            break
        if found:
            start, stop = start if rows else match.start(), match.end()
            rows += found
    return line[:start], rows, line[stop:]


def _without_name(head: str) -> str:
    """What comes before the name that the rows are assigned to: another list, or nothing."""
    closed = max(head.rfind(quote + closer) for quote in _QUOTES for closer in _CLOSERS)
    return head[: closed + 2] if closed > 0 else ""


def unfolded(line: str) -> list[str]:
    if not any(map(line.__contains__, _OPENERS)):
        return [line]
    if (first := _FIRST_STRING.fullmatch(line)) and OPENING.fullmatch(first[1]):
        return [first[1], first[2]]
    head, rows, tail = _first_run(line)
    several = len(rows) > 1
    opens = several or head.rstrip().endswith(_OPENERS)
    closes = several or tail.lstrip(" ,").startswith(_CLOSERS)
    if not rows or (head.strip() and not opens) or (tail.strip(_SYNTAX) and not closes):
        return [line]
    return _set_apart(_without_name(head), rows, tail.lstrip(_SYNTAX), ends=tail.strip() != "," and closes)


def _set_apart(before: str, rows: list[str], after: str, ends: bool) -> list[str]:
    above = [before, ""] if before else []
    return [*above, *rows, *([""] if ends else []), *([after] if after else [])]
