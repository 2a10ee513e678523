"""Grids whose rows are not lines: all the letters on a single line, or one letter a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import isqrt

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.grid.block import Block
from wordsearch_gui.importers.layout.text.evidence import Evidence, probes_around
from wordsearch_gui.importers.layout.text.lines import Line, bare, declared_before
from wordsearch_gui.importers.layout.text.rows import cells_of, is_single, marks_as_letters, row_of, text_of
from wordsearch_gui.importers.layout.text.spelling import pronounceable

_FIRST_LINES = 20
# Less than these could be a long word, a few short ones, or a grid one cell wide.
_SMALLEST_SIDE_ON_A_LINE, _SMALLEST_SIDE_IN_PARTS, _SMALLEST_SIDE_IN_A_COLUMN = 5, 4, 2
_LONGEST_LIKELY_COLUMN = 12
_BETWEEN_PARTS = re.compile(r"[\s,;/|]+")
_NAMES_WIDTH, _NAMES_HEIGHT = re.compile("width|col", re.IGNORECASE), re.compile("height|row", re.IGNORECASE)
_ADVICE = Message("For another shape, put the number of columns on a line above.")


def _folded(letters: Row, width: int, span: range, lines: Sequence[Line]) -> Block:
    starts = range(0, len(letters), width)
    numbers = [lines[span[at if len(span) > 1 else 0]].number for at in starts]
    return Block([row_of(letters[at : at + width]) for at in starts], numbers, span, True)


def _stated_widths(count: int, start: int, lines: Sequence[Line]) -> list[int]:
    """The widths that a size above the letters allows, the likelier first."""
    stated = declared_before(lines, start)
    wording = " ".join(line.text for line in lines[max(0, start - len(stated)) : start])
    width, height = _NAMES_WIDTH.search(wording), _NAMES_HEIGHT.search(wording)
    if len(stated) == 2 and stated[0] * stated[1] == count:
        return stated if width and height and width.start() < height.start() else stated[::-1]
    divisors = [number for number in stated[-1:] if 0 < number < count and count % number == 0]
    return [count // number if height else number for number in divisors]


def _by_size(letters: Row, span: range, lines: Sequence[Line], progress: Progress) -> Block | None:
    """`6 × 5` is written both ways round, so the words decide."""
    widths = dict.fromkeys(_stated_widths(len(letters), span.start, lines))
    blocks = [_folded(letters, width, span, lines) for width in widths]
    if len(blocks) < 2:
        return blocks[0] if blocks else None
    words = probes_around(span, lines)
    return max(blocks, key=lambda block: Evidence(block.rows, progress).count(words))


def _as_square(letters: Row, span: range, lines: Sequence[Line], smallest: int) -> Block | None:
    side = isqrt(len(letters))
    if side < smallest or side * side != len(letters):
        return None
    first, last = lines[span[0]].number, lines[span[-1]].number
    if first == last:
        warning = Message(
            "Line {first} was folded into a square of {side} × {side}. {advice}",
            first=first,
            side=side,
            advice=_ADVICE,
        )
    else:
        warning = Message(
            "Lines {first} to {last} were folded into a square of {side} × {side}. {advice}",
            first=first,
            last=last,
            side=side,
            advice=_ADVICE,
        )
    return _folded(letters, side, span, lines).doubted(warning)


def _by_own_form(parts: list[Row], letters: Row, span: range, lines: Sequence[Line]) -> Block | None:
    if min(len(parts), len(parts[0])) >= _SMALLEST_SIDE_IN_PARTS:
        block: Block | None = _folded(letters, len(parts[0]), span, lines)
    else:
        block = _as_square(letters, span, lines, _SMALLEST_SIDE_ON_A_LINE)
    one_run = len(parts) == 1 or len(parts[0]) == 1
    return block if block and (one_run or not all(map(pronounceable, block.texts))) else None


def _on_a_line(index: int, lines: Sequence[Line], progress: Progress) -> Block | None:
    """Cut by the size above it or, if the line is alone of its kind, by its own spaces or into a square."""
    line, span = lines[index], range(index, index + 1)
    alone = all(2 * len(each.text) < len(line.text) for each in lines[:_FIRST_LINES] if each is not line)
    stated = declared_before(lines, index)
    if not (alone or stated):
        return None
    parts = list(map(cells_of, _BETWEEN_PARTS.split(line.text.strip())))
    text = "".join(map(text_of, parts))
    if not marks_as_letters(text).isalpha() or len(set(map(len, parts))) > 1:
        return None
    letters = cells_of(text)
    limits.require_within(len(letters), limits.MAX_CELLS, Over.CELLS)
    sized = _is_its_size(stated, parts, alone) and _by_size(letters, span, lines, progress)
    return sized or (_by_own_form(parts, letters, span, lines) if alone else None)


def _is_its_size(stated: list[int], parts: list[Row], alone: bool) -> bool:
    """One number above a word, or above a line of words, is their count."""
    count = len(parts) * len(parts[0])
    is_word = (
        len(stated) == len(parts) == 1
        and count <= _LONGEST_LIKELY_COLUMN
        and pronounceable(text_of(parts[0]))
    )
    if stated and min(stated) > 1 and stated[0] * stated[-1] == count and not is_word:
        return True
    return alone and count > _LONGEST_LIKELY_COLUMN and count in (len(parts), len(parts[0]))


def _in_a_column(span: range, lines: Sequence[Line], progress: Progress) -> Block | None:
    """Cut by the size above it, by empty lines at even steps, or into a square."""
    letters = row_of([bare(lines[index].text) for index in span])
    breaks = [span.start, *(index for index in span[1:] if lines[index].gap), span.stop]
    steps = {stop - start for start, stop in pairwise(breaks)}
    if block := _by_size(letters, span, lines, progress):
        return block
    if len(steps) == 1 and 1 < min(steps) < len(span):
        return _folded(letters, min(steps), span, lines)
    if len(breaks) == 2 and (block := _as_square(letters, span, lines, _SMALLEST_SIDE_IN_A_COLUMN)):
        return block
    warning = Message(
        "The {count} letters from line {number} were read as one column. {advice}",
        count=len(span),
        number=lines[span.start].number,
        advice=_ADVICE,
    )
    return _folded(letters, 1, span, lines).doubted(warning) if len(span) > _LONGEST_LIKELY_COLUMN else None


def _is_one_letter(text: str) -> bool:
    if len(text) > limits.MAX_CELL_LENGTH or not (text := bare(text)):
        return False
    return text == EMPTY or (text[0].isalpha() and is_single(text))


def _columns(lines: Sequence[Line]) -> Iterator[range]:
    start = 0
    for single, group in groupby(_is_one_letter(line.text) for line in lines):
        stop = start + len(list(group))
        if single and stop - start >= _SMALLEST_SIDE_IN_A_COLUMN**2:
            yield range(start, stop)
        start = stop


def find_folded(lines: Sequence[Line], progress: Progress) -> list[Block]:
    blocks = [_on_a_line(index, lines, progress) for index in range(min(len(lines), _FIRST_LINES))]
    if longest := max(_columns(lines), key=len, default=None):
        blocks.append(_in_a_column(longest, lines, progress))
    return [block for block in blocks if block]
