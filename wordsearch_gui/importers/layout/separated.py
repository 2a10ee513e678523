"""Grids whose letters stand apart: between spaces, tabs, commas, semicolons or bars."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import gcd

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, is_cell
from wordsearch_gui.core.errors import PuzzleFileFormatException, counted
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.block import FEW_HOLES, SURE_ALPHABET, Block, labels_columns
from wordsearch_gui.importers.layout.lines import Line, counts_up, fields, is_alphabet, sizes
from wordsearch_gui.importers.layout.rows import is_single, marks_as_letters, reads_as_cells, row_of, text_of

_DELIMITERS = "\t,;|"
_TOKEN = re.compile(r"""[^\s,;|"\[\]{}]+""")
_LABEL = re.compile(r"(?:(?:row|col|column|r|c)\s?)?\d{1,7}[.:)]?|[a-z][.:)]", re.IGNORECASE)
# Two lines of short words are too often alike.
_ROWS_FOR_DIGRAPHS = 3


@dataclass
class _Row:
    """`places` are field numbers, or offsets in the line if `delimiter` is a space."""

    index: int
    delimiter: str
    cells: list[str]
    places: list[int]
    beside: str = ""
    strays: Sequence[tuple[int, str]] = ()

    @property
    def sure(self) -> bool:
        return len(self.cells) > (2 if self.beside else 1)

    @property
    def steps(self) -> list[int]:
        return [right - left for left, right in pairwise(self.places)]

    @property
    def columns(self) -> Sequence[int]:
        """Between spaces, a digraph pushes the offsets after it along."""
        return range(len(self.cells)) if self.delimiter == " " else self.places

    def drop(self, position: int) -> None:
        del self.cells[position], self.places[position]


def _unwrapped(token: str) -> str:
    token = token.strip(" \t[]{}")
    return token if len(token) < 3 else token.strip("'\"*`") or token


def _is_letter(token: str) -> bool:
    return token[0].isalpha() and is_single(token)


def _is_digraph(token: str) -> bool:
    return not is_single(token) and is_cell(token)


def _longest_run(tokens: list[str], places: list[int]) -> range:
    """Of single characters and labels, less what begins a word beside them: `1. CAT`, `T REX`."""
    best, start = range(0), 0
    for fits, group in groupby(is_single(token) or bool(_LABEL.fullmatch(token)) for token in tokens):
        stop = start + len(list(group))
        if fits and stop - start > len(best):
            best = range(start, stop)
        start = stop
    if best.stop < len(tokens) and len(best) > 3:
        last = best.stop - 1
        apart = places[last] - places[last - 1] > places[last - 1] - places[last - 2]
        close = places[last + 1] - places[last] <= len(tokens[last]) + 1
        if (apart and close) or not is_single(tokens[last]):
            return best[:-1]
    return best


def _with_digraphs(run: range, tokens: list[str], places: list[int], spaced: bool) -> range:
    """Grown over digraphs, up to a word that stands further off than the cells do from one another."""
    ends = [place + (len(token) if spaced else 1) for place, token in zip(places, tokens, strict=True)]
    gaps = [place - end for end, place in zip(ends, places[1:], strict=False)]
    widest = max(gaps[run.start : max(0, run.stop - 1)], default=1 + min(gaps, default=0) if spaced else 0)

    def joins(token: str, gap: int, may_stand_off: bool) -> bool:
        if is_single(token) or _LABEL.fullmatch(token):
            return may_stand_off or gap <= widest
        return is_cell(token) and gap <= widest

    start, stop = run.start, run.stop
    # Labels stand off at the left. Between fields, so do the letters of a shape.
    while start and joins(tokens[start - 1], gaps[start - 1], True):
        start -= 1
    while stop < len(tokens) and joins(tokens[stop], gaps[stop - 1] if stop else 0, not spaced):
        stop += 1
    return range(start, stop)


def _split(index: int, text: str, delimiter: str, digraphs: bool = False) -> _Row:
    if delimiter == " ":
        matches = list(_TOKEN.finditer(text))
        tokens, places = [_unwrapped(match[0]) for match in matches], [match.start() for match in matches]
    else:
        written = fields(text, delimiter)
        parts = [part if len(part) == 1 else _unwrapped(part) for part in written]
        places = [place for place, part in enumerate(parts) if part.strip()]
        tokens = [parts[place] for place in places]
    run = _longest_run(tokens, places)
    if digraphs:
        run = _with_digraphs(run, tokens, places, delimiter == " ")
    if delimiter != " ":
        beside = "\t".join(written[place].strip() for place in places[: run.start] + places[run.stop :])
    elif not run:
        beside = "\t".join(tokens)
    else:
        beside = f"{text[: places[run.start]]}\t{text[matches[run[-1]].end() :]}"
    beside = beside.strip(" \t,;|") if any(map(str.isalnum, beside)) else ""
    strays = [pair for position, pair in enumerate(zip(places, tokens, strict=True)) if position not in run]
    return _Row(index, delimiter, tokens[run.start : run.stop], places[run.start : run.stop], beside, strays)


def _parse(index: int, text: str, digraphs: bool = False) -> _Row | None:
    if len(text) > 1 and text.isalnum():
        return None
    tidy = text.rstrip()
    if len(tidy) > 2 and tidy[::2].isalnum() and set(tidy[1::2]) <= {tidy[1]} <= set(_DELIMITERS + " "):
        step = 2 if tidy[1] == " " else 1
        return _Row(index, tidy[1], list(tidy[::2]), list(range(0, step * len(tidy[::2]), step)))
    spaced = _split(index, text, " ", digraphs)
    delimited = [_split(index, text, each, digraphs) for each in _DELIMITERS if each in text]
    best = max(delimited, key=lambda row: len(row.cells), default=spaced)
    row = best if 2 * len(best.cells) > len(spaced.cells) else spaced
    return row if row.cells and (row.sure or _is_letter(row.cells[0])) else None


def _strip_row_labels(rows: list[_Row], headed: bool) -> bool:
    """Removes a first or last column that counts the rows."""
    stripped = False
    for side in (0, -1):
        if any(len(row.cells) < 2 for row in rows):
            break
        column = [row.cells[side] for row in rows]
        inner = [row.cells[1 if side == 0 else -2] for row in rows]
        marked = any(len(label) > 1 for label in column)
        if counts_up(column):
            labels = headed or marked or not any(map(str.isdigit, inner))
        else:
            in_order = all(ord(below[0]) - ord(above[0]) == 1 for above, below in pairwise(inner))
            labels = is_alphabet(column) and not in_order and (headed or marked or len(rows) >= SURE_ALPHABET)
        if labels:
            stripped = True
            for row in rows:
                row.drop(side)
    return stripped


def _strip_labels(rows: list[_Row]) -> list[_Row]:
    def heading(row: _Row) -> list[str]:
        return row.cells if marks_as_letters(row.cells[0]).isalnum() else row.cells[1:]

    ends = [end for end in (0, -1) if counts_up(heading(rows[end])) or is_alphabet(heading(rows[end]))]
    body = rows[0 in ends : len(rows) - (-1 in ends)]
    if not ends or len(body) < 2:
        _strip_row_labels(rows, headed=False)
        return rows
    labelled = _strip_row_labels(body, headed=True)
    near = [row.cells for row in body[:3]]
    kept = [end for end in ends if not labels_columns(heading(rows[end]), near, labelled)]
    return [*rows[: 0 in kept], *body, *rows[len(rows) - (-1 in kept) :]]


def _trim(rows: list[_Row], lines: Sequence[Line]) -> list[_Row]:
    """Gives back what lies against a grid and only looks like a row: sizes, a one-letter word, a title."""
    sure = [row for row in rows if row.sure and not sizes(lines[row.index].text)] or rows
    width, agreeing = Counter(len(row.cells) for row in sure).most_common(1)[0]
    lettered = any(map(_is_letter, sure[0].cells))

    def foreign(row: _Row) -> bool:
        if sizes(lines[row.index].text) and not counts_up(row.cells):
            return lettered or len(row.cells) != width
        if "".join(row.cells).lower() == "wordsearch":
            return width != len(row.cells) or len(set(row.steps)) > 1
        rectangle = agreeing >= len(sure) - 1
        if len(row.beside) > 2 * len(row.cells) and len(row.cells) != width:
            return rectangle or not any(each.beside for each in sure if each is not row)
        return rectangle and not row.sure

    kept = [position for position, row in enumerate(rows) if not foreign(row)]
    return rows[kept[0] : kept[-1] + 1] if kept else []


def _on_lattice(rows: list[_Row]) -> list[Row] | None:
    """The rows with their empty cells, if the letters line up in columns."""
    left = min(row.places[0] for row in rows)
    pitch = gcd(*(place - left for row in rows for place in row.places)) or 1
    if rows[0].delimiter == " " and pitch == 1:
        return None
    width = (max(row.places[-1] for row in rows) - left) // pitch + 1
    limits.require_within(width * len(rows), limits.MAX_CELLS, "cells")
    padded = [[EMPTY] * width for _ in rows]
    for row, cells in zip(rows, padded, strict=True):
        for place, cell in zip(row.places, row.cells, strict=True):
            cells[(place - left) // pitch] = cell
    return list(map(row_of, padded))


def _shaped(rows: list[_Row], width: int) -> list[Row] | None:
    odd = [row for row in rows if len(row.cells) != width]
    if not odd and len({row.places[0] for row in rows}) < FEW_HOLES:
        return None
    if not (lattice := _on_lattice(rows)):
        return None
    # An empty field says that a cell is empty. A row that merely ends early says nothing.
    holed = sum(EMPTY in text_of(row).rstrip(EMPTY) for row in lattice)
    if rows[0].delimiter == " ":
        return lattice if holed > 1 and (len(odd) > 1 or not odd) else None
    return lattice if holed or len(odd) >= FEW_HOLES else None


def _restore_empty_rows(block: Block, gaps: list[int]) -> None:
    for position in range(len(gaps) - 1, 0, -1):
        block.rows[position:position] = [EMPTY * len(block.rows[0])] * gaps[position]
        block.numbers[position:position] = [block.numbers[position] - 1] * gaps[position]


def _block(rows: list[_Row], lines: Sequence[Line]) -> Block:
    span = range(rows[0].index, rows[-1].index + 1)
    usual = Counter(row.delimiter for row in rows).most_common(1)[0][0]
    for position, row in enumerate(rows):
        if row.delimiter != usual and (again := _split(row.index, lines[row.index].text, usual)).cells:
            rows[position] = again if len(again.cells) >= len(row.cells) else row
    beside = [Line(lines[row.index].number, row.beside) for row in rows if row.beside]
    rows = _strip_labels(rows)
    numbers = [lines[row.index].number for row in rows]
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    shaped, outlined = _shaped(rows, width), _is_shape(rows)
    block = Block(shaped or [row_of(row.cells) for row in rows], numbers, span, True, beside)
    extent = range(min(row.places[0] for row in rows), max(row.places[-1] for row in rows) + 1)
    for row, number in zip(rows, numbers, strict=True):
        inside = [token for place, token in row.strays if place in extent and len(row.cells) != width]
        complete = len(row.cells) == width or outlined
        odd = [cell for cell in row.cells if len(cell) > 1 and not (complete and is_cell(cell))]
        if long := next((token for token in (*odd, *inside) if not is_single(token)), None):
            cause = f"{long!r} is more than one letter"
        elif not shaped and len(row.cells) != width:
            cause = f"{counted(len(row.cells), 'letter')}, expected {width}"
            cause += f" before {row.beside[:20]!r}" if row.beside else " (a dot stands for an empty cell)"
        else:
            continue
        block.fault = PuzzleFileFormatException(cause, number)
        break
    if shaped and not _spacing(rows, lines):
        _restore_empty_rows(block, [lines[row.index].gap for row in rows])
    return block


def _spacing(rows: list[_Row], lines: Sequence[Line]) -> int:
    return min((lines[row.index].gap for row in rows[1:]), default=0)


def _is_shape(rows: list[_Row]) -> bool:
    return len({len(row.cells) for row in rows}) > FEW_HOLES


def _runs(rows: list[_Row], lines: Sequence[Line]) -> Iterator[list[_Row]]:
    """Cuts where the empty lines are more than between every two rows."""
    spacing, start = _spacing(rows, lines), 0
    height = sum(1 + lines[row.index].gap for row in rows[1:])
    if _is_shape(rows) and (lattice := _on_lattice(rows)) and height < 1.25 * len(lattice[0]):
        spacing = height
    for position in range(1, len(rows) + 1):
        if position == len(rows) or lines[rows[position].index].gap > spacing:
            yield rows[start:position]
            start = position


def _touching(parsed: Sequence[_Row | None]) -> list[list[_Row]]:
    return [[row for row in group if row] for is_row, group in groupby(parsed, key=bool) if is_row]


def _between_words(rows: list[_Row]) -> list[_Row]:
    """Without the lines of short words at either end."""
    unlabelled = [row.cells[bool(_LABEL.fullmatch(row.cells[0])) :] for row in rows]
    kept = [position for position, cells in enumerate(unlabelled) if len(cells) > 1 and reads_as_cells(cells)]
    return rows[kept[0] : kept[-1] + 1] if kept else []


def _completed(rows: list[_Row]) -> Iterator[_Row]:
    """The rows that their digraphs make as wide as the others, within the columns of single letters.

    A row that stays one short comes too, so that its lost separator is named.
    """
    delimiters = Counter(row.delimiter for row in rows)
    rows = [row for row in rows if 2 * delimiters[row.delimiter] > len(rows)]
    widths = Counter(len(row.cells) for row in rows)
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    shape = _is_shape(rows) and rows[0].delimiter != " "
    full = [row for row in rows if shape or len(row.cells) == width]
    placed = [pair for row in full for pair in zip(row.columns, row.cells, strict=True)]
    letters = Counter(at for at, cell in placed if _is_letter(cell))
    longer = Counter(at for at, cell in placed if _is_digraph(cell))
    lettered = [at for at in letters if letters[at] >= longer[at]]
    inside = (
        range(min(lettered), max(lettered) + 1) if lettered and len(full) >= _ROWS_FOR_DIGRAPHS else range(0)
    )
    for row in full + [row for row in rows if len(row.cells) == width - 1]:
        digraphs = [at for at, cell in zip(row.columns, row.cells, strict=True) if _is_digraph(cell)]
        if digraphs and all(at in inside for at in digraphs):
            yield row


def _admit_digraphs(parsed: list[_Row | None], lines: Sequence[Line], progress: Progress) -> None:
    """A digraph looks like a short word. Lines in and next to rows are read again, taking it for a cell."""
    again = parsed.copy()
    near = {row.index + step for row in parsed if row for step in (-1, 0, 1)} - {-1, len(lines)}
    for index in near:
        if not (row := parsed[index]) or row.beside:
            progress(1)
            wider = _parse(index, lines[index].text, digraphs=True)
            again[index] = wider if wider and any(map(_is_digraph, wider.cells)) else row
    for touching in _touching(again):
        if all(row is parsed[row.index] for row in touching):
            continue
        for run in _runs(_between_words(touching), lines):
            for row in _completed(_between_words(run)):
                parsed[row.index] = row


def find_separated(lines: Sequence[Line], progress: Progress) -> list[Block]:
    parsed = []
    for index, line in enumerate(lines):
        if index % 16 == 0:
            progress(index / len(lines))
        parsed.append(_parse(index, line.text))
    _admit_digraphs(parsed, lines, progress)
    blocks = []
    for touching in _touching(parsed):
        for run in _runs(_trim(touching, lines), lines):
            if any(row.sure for row in run) and (rows := _trim(run, lines)):
                blocks.append(_block(rows, lines))
    return blocks
