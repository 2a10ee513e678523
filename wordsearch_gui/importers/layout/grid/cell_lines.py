"""One line as cells that stand apart, and the text beside them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from wordsearch_gui.core.cells import is_cell
from wordsearch_gui.importers.layout.text.lines import fields
from wordsearch_gui.importers.layout.text.rows import is_single

_DELIMITERS = "\t,;|"
_TOKEN = re.compile(r"""[^\s,;|"\[\]{}]+""")
LABEL = re.compile(r"(?:(?:row|col|column|r|c)\s?)?\d{1,7}[.:)]?|[a-z][.:)]", re.IGNORECASE)
# A shorter run does not show its own spacing.
_RUN_WITH_A_PITCH = 4


@dataclass
class CellLine:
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


def is_one_letter(token: str) -> bool:
    return token[0].isalpha() and is_single(token)


def may_be_digraph(token: str) -> bool:
    return not is_single(token) and is_cell(token)


def _longest_run(tokens: list[str], places: list[int]) -> range:
    """Of single characters and labels, less what begins a word beside them: `1. CAT`, `T REX`."""
    best, start = range(0), 0
    for fits, group in groupby(is_single(token) or bool(LABEL.fullmatch(token)) for token in tokens):
        stop = start + len(list(group))
        if fits and stop - start > len(best):
            best = range(start, stop)
        start = stop
    if best.stop < len(tokens) and len(best) >= _RUN_WITH_A_PITCH:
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
        if is_single(token) or LABEL.fullmatch(token):
            return may_stand_off or gap <= widest
        return is_cell(token) and gap <= widest

    start, stop = run.start, run.stop
    # Labels stand off at the left. Between fields, so do the letters of a shape.
    while start and joins(tokens[start - 1], gaps[start - 1], True):
        start -= 1
    while stop < len(tokens) and joins(tokens[stop], gaps[stop - 1] if stop else 0, not spaced):
        stop += 1
    return range(start, stop)


def _tokens(text: str, delimiter: str) -> tuple[list[str], list[int], list[str]]:
    """Unwrapped, their places, and as written."""
    if delimiter == " ":
        matches = list(_TOKEN.finditer(text))
        places, written = [match.start() for match in matches], [match[0] for match in matches]
        return list(map(_unwrapped, written)), places, written
    written = fields(text, delimiter)
    parts = [part if len(part) == 1 else _unwrapped(part) for part in written]
    places = [place for place, part in enumerate(parts) if part.strip()]
    return [parts[place] for place in places], places, [written[place] for place in places]


def split_cells(index: int, text: str, delimiter: str, digraphs: bool = False) -> CellLine:
    tokens, places, written = _tokens(text, delimiter)
    run = _longest_run(tokens, places)
    if digraphs:
        run = _with_digraphs(run, tokens, places, delimiter == " ")
    if delimiter != " ":
        beside = "\t".join(map(str.strip, written[: run.start] + written[run.stop :]))
    elif not run:
        beside = "\t".join(tokens)
    else:
        beside = f"{text[: places[run.start]]}\t{text[places[run[-1]] + len(written[run[-1]]) :]}"
    beside = beside.strip(" \t,;|") if any(map(str.isalnum, beside)) else ""
    strays = [pair for position, pair in enumerate(zip(places, tokens, strict=True)) if position not in run]
    return CellLine(
        index, delimiter, tokens[run.start : run.stop], places[run.start : run.stop], beside, strays
    )


def _evenly_split(index: int, text: str) -> CellLine | None:
    """A short cut for the usual row, with one separator between every two letters."""
    if not (len(text) > 2 and text[::2].isalnum() and set(text[1::2]) <= {text[1]} <= set(_DELIMITERS + " ")):
        return None
    step = 2 if text[1] == " " else 1
    return CellLine(index, text[1], list(text[::2]), list(range(0, step * len(text[::2]), step)))


def parse_cells(index: int, text: str, digraphs: bool = False) -> CellLine | None:
    if len(text) > 1 and text.isalnum():
        return None
    if even := _evenly_split(index, text.rstrip()):
        return even
    spaced = split_cells(index, text, " ", digraphs)
    delimited = [split_cells(index, text, each, digraphs) for each in _DELIMITERS if each in text]
    best = max(delimited, key=lambda row: len(row.cells), default=spaced)
    row = best if 2 * len(best.cells) > len(spaced.cells) else spaced
    return row if row.cells and (row.sure or is_one_letter(row.cells[0])) else None


def touching(parsed: Sequence[CellLine | None]) -> list[list[CellLine]]:
    return [[row for row in group if row] for is_row, group in groupby(parsed, key=bool) if is_row]
