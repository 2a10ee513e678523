"""Grids whose letters are run together, so that a row looks just like a word."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile, groupby, pairwise
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.grid.block import FEW_HOLES, Block
from wordsearch_gui.importers.layout.grid.labels import NEAR_ROWS, labels_columns
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH
from wordsearch_gui.importers.layout.text.lines import Line, bare, begins_paragraph
from wordsearch_gui.importers.layout.text.phrases import WRAP_LINE
from wordsearch_gui.importers.layout.text.printed import OPENING
from wordsearch_gui.importers.layout.text.rows import cells_of, marks_as_letters, padded

_FRAME = r"""\s,;|"'\[\]{}"""
_LABEL = r"\d{1,7}(?:[.:)]|\s|[,;|])|[A-Za-z][:)\s|,;]|[-*•]\s++(?!\*)"
_FIRST = re.compile(rf"[{_FRAME}]*+(?:({_LABEL})[{_FRAME}]*+)?([^{_FRAME}]++)[{_FRAME}]*+(.*)")
_APART = re.compile(r"\s{2,}|[\t,;|]")
# A lone line is a grid only at the very top, below its sizes at most, as in the Search format.
_LINES_ABOVE_A_LONE_ROW = 2
# How many times longer one side of an outline may be than the other.
_OUTLINE_STRETCH = 3
_LINES_PER_REPORT = 1024


class JoinedLine(NamedTuple):
    at: int
    letters: str
    beside: str = ""
    label: str = ""

    @property
    def bulleted(self) -> bool:
        return bool(self.label) and not self.label[0].isalnum()


def leading(index: int, text: str) -> JoinedLine:
    """With the row first, and any other text after it."""
    if text.isalnum() or OPENING.fullmatch(text) or not (match := _FIRST.fullmatch(text)):
        return JoinedLine(index, text.strip())
    label, letters, rest = match.groups("")
    return JoinedLine(index, letters, rest if any(map(str.isalpha, rest)) else "", label)


def _trailing(index: int, text: str) -> JoinedLine:
    *words, letters = [text] if text.isalnum() else _APART.split(bare(text))
    return JoinedLine(index, letters.strip(), "\t".join(words))


def _block(rows: list[JoinedLine], lines: Sequence[Line]) -> Block:
    span = range(rows[0].at, rows[-1].at + 1)
    if len(rows) > 2:
        near = [row.letters for row in rows[1:-1][:NEAR_ROWS]]
        top, bottom = (
            not row.label and labels_columns(row.letters, near, bool(rows[1].label))
            for row in (rows[0], rows[-1])
        )
        rows = rows[top : len(rows) - bottom]
    beside = [Line(lines[row.at].number, row.beside) for row in rows if row.beside]
    numbers = [lines[row.at].number for row in rows]
    return Block([cells_of(row.letters) for row in rows], numbers, span, False, beside)


def _paragraphs(span: range, lines: Sequence[Line], spacing: int = 0) -> Iterator[range]:
    starts = [index for index in span[1:] if begins_paragraph(lines, index, spacing)]
    return (range(*ends) for ends in pairwise([span.start, *starts, span.stop]))


def _form(row: JoinedLine) -> tuple[int, bool]:
    """Rows of one grid agree in it. A width of 0 is no row."""
    is_row = " " not in row.letters and not WRAP_LINE.fullmatch(row.letters)
    return len(cells_of(row.letters)) * is_row, row.bulleted


def _even_runs(rows: list[JoinedLine], lines: Sequence[Line]) -> Iterator[list[JoinedLine]]:
    for (width, _), group in groupby(rows, key=_form):
        run = list(group)
        span = range(run[0].at, run[-1].at + 1)
        if width and (len(run) > 1 or span.start <= _LINES_ABOVE_A_LONE_ROW):
            spacing = min(lines[index].gap for index in span[1:]) if len(run) > 2 else 0
            yield from (rows[part.start : part.stop] for part in _paragraphs(span, lines, spacing))


def _without_sizes(run: list[JoinedLine]) -> list[JoinedLine]:
    if not any(marks_as_letters(row.letters).isalpha() for row in run):
        return run
    return list(dropwhile(lambda row: row.letters.isdigit() and len(row.letters) < TELLING_LENGTH, run))


def _may_be_rows(run: list[JoinedLine]) -> bool:
    return len(run) > 1 or not (run[0].at > _LINES_ABOVE_A_LONE_ROW or run[0].beside or run[0].label)


def _outline(span: range, lines: Sequence[Line]) -> Block | None:
    """A shape drawn with spaces for its empty cells."""
    texts = [lines[index].text.rstrip() for index in span]
    if len(texts) < 2 or not any(" " in text for text in texts):
        return None
    indents = {len(text) - len(text.lstrip(" ")) for text in texts}
    lengths = {len(cells_of(text)) for text in texts}
    left, width = min(indents), max(lengths) - min(indents)
    holed = len(indents) >= FEW_HOLES or len(lengths) == 1
    compact = max(len(texts), width) <= _OUTLINE_STRETCH * min(len(texts), width)
    if not (holed and compact and _is_drawn([text[left:] for text in texts])):
        return None
    limits.require_within(width * len(texts), limits.MAX_CELLS, Over.CELLS)
    rows = [padded(cells_of(text[left:]), width) for text in texts]
    return Block(rows, [lines[index].number for index in span], span, False)


def _is_drawn(texts: list[str]) -> bool:
    lettered = all(marks_as_letters(text).replace(" ", "").isalnum() for text in texts)
    return lettered and any(" " in text for text in texts)


def _runs(
    parse: Callable[[int, str], JoinedLine], lines: Sequence[Line], taken: set[int], progress: Progress
) -> Iterator[list[JoinedLine]]:
    rows = []
    for index, line in enumerate(lines):
        if index % _LINES_PER_REPORT == 0:
            progress(index / len(lines))
        rows.append(JoinedLine(index, "") if index in taken else parse(index, line.text))
    return filter(_may_be_rows, map(_without_sizes, _even_runs(rows, lines)))


def find_joined(lines: Sequence[Line], taken: set[int], progress: Progress) -> list[Block]:
    free = filter(taken.isdisjoint, _paragraphs(range(len(lines)), lines))
    blocks = [block for span in free if (block := _outline(span, lines)) and not block.reads_as_words]
    blocks += [_block(run, lines) for run in _runs(leading, lines, taken, progress)]
    if not all(line.text.isalnum() for line in lines):
        after_words = _runs(_trailing, lines, taken, progress)
        blocks += [_block(run, lines) for run in after_words if any(row.beside for row in run)]
    return [block for block in blocks if block.letter_count]
