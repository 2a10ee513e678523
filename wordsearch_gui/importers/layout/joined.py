"""Grids whose letters are run together, so that a row looks just like a word."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wordsearch_gui.core.errors import PuzzleFileFormatException, counted
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.block import FEW_HOLES, Block, labels_columns
from wordsearch_gui.importers.layout.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.importers.layout.lines import Line, bare, case_of, pronounceable, sizes
from wordsearch_gui.importers.layout.phrases import WRAP_LINE, is_heading
from wordsearch_gui.importers.layout.rows import cells_of, marks_as_letters, padded

_FRAME = r"""[\s,;|"'\[\]]"""
_FIRST = re.compile(
    rf"""{_FRAME}*+(?:(\d{{1,7}}(?:[.:)]|\s|[,;|])|[A-Za-z][:)\s|,;]){_FRAME}*+)?([^\s,;|"'\[\]]++){_FRAME}*+(.*)"""
)
_APART = re.compile(r"\s{2,}|[\t,;|]")
_LARGEST_OVERHANG = 3
_LONGEST_LIKELY_WORD = 12


class _Row(NamedTuple):
    at: int
    letters: str
    beside: str = ""
    labelled: bool = False


def _leading(index: int, text: str) -> _Row:
    if text.isalnum() or not (match := _FIRST.fullmatch(text)):
        return _Row(index, text.strip())
    label, letters, rest = match.groups()
    return _Row(index, letters, rest if any(map(str.isalpha, rest)) else "", bool(label))


def _trailing(index: int, text: str) -> _Row:
    *words, letters = [text] if text.isalnum() else _APART.split(bare(text))
    return _Row(index, letters.strip(), "\t".join(words))


def _block(rows: list[_Row], lines: Sequence[Line]) -> Block:
    span = range(rows[0].at, rows[-1].at + 1)
    if len(rows) > 2:
        near = [row.letters for row in rows[1:-1][:3]]
        top, bottom = (labels_columns(rows[end].letters, near, rows[1].labelled) for end in (0, -1))
        rows = rows[top and not rows[0].labelled : len(rows) - (bottom and not rows[-1].labelled)]
    beside = [Line(lines[row.at].number, row.beside) for row in rows if row.beside]
    return Block(
        [cells_of(row.letters) for row in rows], [lines[row.at].number for row in rows], span, False, beside
    )


def _even_runs(rows: list[_Row], lines: Sequence[Line]) -> Iterator[list[_Row]]:
    def length(row: _Row) -> int:
        return 0 if " " in row.letters or WRAP_LINE.fullmatch(row.letters) else len(cells_of(row.letters))

    for width, group in groupby(rows, key=length):
        run, start = list(group), 0
        spacing = min((lines[row.at].gap for row in run[1:]), default=0) if len(run) > 2 else 0
        for position in range(1, len(run) + 1):
            line = lines[run[position].at] if position < len(run) else None
            if width and (not line or line.gap > spacing or line.ruled):
                yield run[start:position]
                start = position


def _outlines(lines: Sequence[Line]) -> Iterator[Block]:
    """Shapes drawn with spaces for their empty cells."""
    start = 0
    for stop in range(1, len(lines) + 1):
        if stop == len(lines) or lines[stop].gap or lines[stop].ruled:
            texts = [line.text.rstrip() for line in lines[start:stop]]
            indents = {len(text) - len(text.lstrip(" ")) for text in texts}
            lengths = {len(cells_of(text)) for text in texts}
            holed = len(indents) >= FEW_HOLES or len(lengths) == 1 < len(texts)
            width = max(lengths) - min(indents)
            if (
                holed
                and len(texts) <= 3 * width <= 9 * len(texts)
                and all(marks_as_letters(text).replace(" ", "").isalnum() for text in texts)
                and any(" " in text[min(indents) :] for text in texts)
            ):
                rows = [padded(cells_of(text[min(indents) :]), width) for text in texts]
                block = Block(rows, [line.number for line in lines[start:stop]], range(start, stop), False)
                if not block.reads_as_words:
                    yield block
            start = stop


def find_joined(lines: Sequence[Line], taken: set[int], progress: Progress) -> list[Block]:
    blocks = [block for block in _outlines(lines) if taken.isdisjoint(block.span)]
    for parse in (_leading, _trailing):
        rows = []
        for index, line in enumerate(lines):
            if index % 1024 == 0:
                progress(index / len(lines))
            rows.append(_Row(index, "") if index in taken else parse(index, line.text))
        for run in _even_runs(rows, lines):
            if any(marks_as_letters(row.letters).isalpha() for row in run):
                while run[0].letters.isdigit() and len(run[0].letters) < TELLING_LENGTH:
                    del run[0]
            # A lone line is a grid only at the very top, as in the Search format.
            lone = len(run) == 1 and (run[0].at > 2 or run[0].beside or run[0].labelled)
            if not lone and (parse is _leading or any(row.beside for row in run)):
                blocks.append(_block(run, lines))
    return [block for block in blocks if block.letter_count]


class Edge:
    """Where a joined grid ends, at its top (`step` -1) or its bottom (1), with nothing to mark the place."""

    def __init__(self, block: Block, lines: Sequence[Line], step: int, progress: Progress) -> None:
        self._block, self._lines, self._step, self._progress = block, lines, step, progress
        self._spacing = min((lines[index].gap for index in block.span[1:]), default=0)

    def _outside(self, distance: int) -> Line | None:
        """A line beyond the edge, unless an empty line or a rule comes first."""
        edge = self._block.span[-1 if self._step > 0 else 0]
        index = edge + self._step * distance
        if not 0 <= index < len(self._lines):
            return None
        crossed = self._lines[min(edge, index) + 1 : max(edge, index) + 1]
        return None if any(line.gap > self._spacing or line.ruled for line in crossed) else self._lines[index]

    def _is_marked(self) -> bool:
        if line := self._outside(1):
            text = bare(line.text)
            return bool(self._step > 0 and sizes(text)) or bool(WRAP_LINE.fullmatch(text)) or is_heading(text)
        return self._block.span.stop < len(self._lines) if self._step > 0 else self._block.span.start > 0

    def _keep(self, height: int) -> None:
        block, cut = self._block, len(self._block.rows) - height
        kept = slice(height) if self._step > 0 else slice(cut, None)
        block.rows, block.numbers = block.rows[kept], block.numbers[kept]
        block.span = block.span[:-cut] if self._step > 0 else block.span[cut:]
        block.beside = [line for line in block.beside if line.number in block.numbers]

    def release_words(self, declared: Sequence[int], others: Sequence[str]) -> None:
        """Gives back lines as long as a row that are really words or a title."""
        block = self._block
        rows, texts, width = block.rows[:: self._step], block.texts[:: self._step], block.width
        if len(rows) < 3 or width < TELLING_LENGTH or len(rows) in declared or len(set(rows)) == 1:
            return
        usual = case_of(texts[len(rows) // 2])
        if case_of(texts[-1]) != usual and all(case_of(text) == usual for text in texts[1:-1]):
            self._keep(len(rows) - 1)
            return
        if self._is_marked():
            return
        for height in dict.fromkeys([*declared, width, len(rows) - 2, len(rows) - 1]):
            if 1 < height < len(rows) != width:
                spare = texts[height:][:50]
                evidence = Evidence(rows[:height], self._progress)
                if 2 * evidence.count(spare) >= len(spare) and (height == width or evidence.holds(spare[0])):
                    self._keep(height)
                    return
        spare = texts[width:]
        wordy = width <= _LONGEST_LIKELY_WORD and all(map(pronounceable, spare[:_LARGEST_OVERHANG]))
        if 0 < len(spare) <= _LARGEST_OVERHANG and wordy and others:
            whole, square = (Evidence(part, self._progress).count(others) for part in (rows, rows[:width]))
            if width in declared:
                self._keep(width)
            elif whole <= square and (self._outside(1) or self._step < 0):
                cause = (
                    f"{spare[0]} may be a row of the grid or a word; set the grid apart with an empty line"
                )
                if self._outside(1):
                    block.fault = PuzzleFileFormatException(cause, block.numbers[:: self._step][width])
                else:
                    block.warnings.append(f"Line {block.numbers[0]} was read as a row, but may be a title.")

    def _completes_words(self, odd: str, others: Sequence[str], evidence: Evidence) -> bool:
        rows, row = self._block.rows, cells_of(odd)
        evidence.learn(others)
        longer = Evidence([*rows, row] if self._step > 0 else [row, *rows], self._progress)
        gained = {word for word in longer.held(others) if word != odd and not evidence.holds(word)}
        return sum(map(len, gained)) > TELLING_LENGTH

    def reject_ragged_row(self, evidence: Evidence, declared: Sequence[int], others: Sequence[str]) -> None:
        """The line next to the grid may be a row that lost or gained letters."""
        block, line = self._block, self._outside(1)
        if not line or self._is_marked() or len(block.rows) in declared:
            return
        row, width = _leading(0, line.text), block.width
        odd = row.letters if block.beside else row.letters + row.beside.replace(" ", "")
        if sizes(odd) and not evidence.has_digits:
            return
        if (
            (row.beside and pronounceable(odd))
            or case_of(odd) != case_of(block.texts[0])
            or evidence.holds(odd)
            or "," in odd
        ):
            return
        beyond = [_leading(0, each.text).letters for each in map(self._outside, (2, 3)) if each]
        more_rows = [text for text in beyond if len(cells_of(text)) == width and not evidence.holds(text)]
        length = len(cells_of(odd))
        near = abs(length - width) <= max(1, width // 5)
        if not (
            (more_rows and beyond[0] == more_rows[0] and (near or len(more_rows) > 1))
            or (not row.beside and 2 * length > width and not pronounceable(odd))
            or (near and len(block.rows) + 1 in (width, *declared))
            or (near and self._completes_words(odd, others, evidence))
            or (abs(length - width) == 1 and self._step < 0 and not (beyond or row.beside))
            or (not beyond and self._step > 0 and not row.beside and (near or self._has_list_after()))
        ):
            if near and self._step < 0 and not beyond:
                block.warnings.append(f"Line {line.number} was read as the title, not as a row.")
            return
        cause = f"{counted(length, 'letter')}, expected {width}" if length != width else "a space in a row"
        block.fault = PuzzleFileFormatException(
            f"{cause}; if it is no row, set it apart with an empty line", line.number
        )

    def _has_list_after(self) -> bool:
        return self._block.span.stop + 1 < len(self._lines)
