"""Writes a document's blocks as text that keeps their structure, and that the user can correct.

A heading begins with `#` and a list's item with a bullet. A table is tab-separated, and quoted as CSV is.
"""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isqrt

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.layout.text.rows import is_single, reads_as_cells

# Elements go by their names in HTML, but for a word processor's paragraph and its floating text box.
PARAGRAPH, BOX = "#paragraph", "#box"
_MARKS = {"li": "• ", **{f"h{level}": f"{'#' * level} " for level in range(1, 7)}}
SYMBOL = "•"
CELLS = {"td", "th"}
_SET_APART = {"table", "ul", "ol", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "footer", "header", BOX}
_BLOCKS = {*_SET_APART, "p", "div", "li", "tr", "dt", "dd", "caption", "section", "article", "center"}
_MAY_HOLD_LETTERS = _BLOCKS - {"table", "tr", "p", BOX}
_EDGE = "\v"
_EDGES = re.compile(f"(?: ?{_EDGE})+ ?")
# Unlike a plain space, it outlasts the edge of a block.
_HARD_SPACE = "\xa0"
_WORDS = re.compile(r"\S(?:.*\S)?")
WIDEST_SPAN = 100
_FEWEST_LETTER_BOXES = 3
_SMALLEST_SQUARE_SIDE = 7
_MOST_DIGITS, _LINES_IN_A_CELL = 12, 3


def number(text: str | None, default: int = 1) -> int:
    """A count in an attribute. One too long to convert is still past every limit."""
    digits = (text or "").strip().removeprefix("+")
    return int(digits.lstrip("0")[:_MOST_DIGITS] or 0) if digits.isascii() and digits.isdigit() else default


def table_row(cells: Sequence[str]) -> str:
    if not any("\n" in text or "\t" in text or text.startswith('"') for text in cells):
        return "\t".join(cells)
    csv.writer(written := io.StringIO(), delimiter="\t", lineterminator="\n").writerow(cells)
    return written.getvalue()[:-1]


def _lines(text: str) -> str:
    return _EDGES.sub("\n", text).strip("\n")


def _row(cells: list[str]) -> str:
    """A table that only lays out the page has a whole grid or list in a cell."""
    nested = any("\t" in text for text in cells)
    tall = any(text.count("\n") >= _LINES_IN_A_CELL for text in cells)
    if sum(map(is_single, cells)) > 1 and not nested:
        return table_row(cells)
    if nested or tall or sum(map(bool, cells)) == 1:
        return "\n\n".join(cells) if any("\n" in text for text in cells) else "\t".join(cells)
    return table_row(cells)


def _marked(tag: str, text: str) -> str:
    """Rows of letters stay as they are, whatever style they were typed in."""
    first, newline, rest = _lines(text).strip(" ").partition("\n")
    is_row = "\t" in first or not first.strip() or reads_as_cells(first.split())
    return text if is_row else f"{_MARKS[tag]}{first.strip()}{_EDGE if newline else ''}{rest}"


def _letter_boxes(texts: list[str]) -> str | None:
    """Pages also draw grids with an element for each letter, in rows or all in one square."""
    letters = [text.strip() for text in texts]
    if len(letters) < _FEWEST_LETTER_BOXES or not reads_as_cells(list(filter(None, letters))):
        return None
    side = isqrt(len(letters))
    width = side if side >= _SMALLEST_SQUARE_SIDE and side * side == len(letters) else len(letters)
    return "\n".join("\t".join(letters[at : at + width]) for at in range(0, len(letters), width))


@dataclass(slots=True)
class _Open:
    tag: str
    parts: list[str] = field(default_factory=list)
    # The texts of its elements alone. In a row, these are the cells.
    children: list[str] = field(default_factory=list)
    has_own_text: bool = False
    in_table: bool = False

    def text(self) -> str:
        if self.tag == "tr":
            return f"{_EDGE}{_row(self.children)}{_EDGE}"
        boxed = self.tag in _MAY_HOLD_LETTERS and not self.has_own_text
        text = (boxed and _letter_boxes(self.children)) or "".join(self.parts)
        text = _marked(self.tag, text) if self.tag in _MARKS and not self.in_table else text
        if self.tag in CELLS:
            text = _lines(text)
            return text if "\t" in text and text.strip() else text.strip()
        if self.tag in _SET_APART:
            return f"{_EDGE}\n{text}{_EDGE}\n"
        if self.tag == PARAGRAPH:
            return f"{_EDGE}{text.replace(' ', _HARD_SPACE) or _HARD_SPACE}{_EDGE}"
        return f"{_EDGE}{text}{_EDGE}" if self.tag in _BLOCKS else text


class Flow:
    """Takes the elements in reading order, and counts what is repeated before making it."""

    def __init__(self, progress: Progress, expected_elements: int, marks_bold: bool = False) -> None:
        self._marks_bold = marks_bold
        self._progress, self._expected = progress, max(1, expected_elements)
        self._open = [_Open("")]
        self._boxes: list[str] = []
        self._started = self._characters = self._cells = 0

    @property
    def tag(self) -> str:
        return self._open[-1].tag

    @property
    def column(self) -> int:
        return len(self._open[-1].children)

    def _count(self, characters: int) -> None:
        self._characters += characters
        limits.require_within(self._characters, limits.MAX_TEXT_BYTES, Over.CHARACTERS)

    def start(self, tag: str) -> None:
        self._started += 1
        self._progress(min(1, self._started / self._expected))
        self._open.append(_Open(tag, in_table=self.tag in CELLS or self._open[-1].in_table))
        limits.require_within(len(self._open), limits.MAX_NESTING, Over.NESTING)

    def write(self, text: str, times: int = 1) -> None:
        self._count(len(text) * times)
        element = self._open[-1]
        element.parts.append(text * times)
        element.has_own_text |= text == "\n" or bool(text.strip())

    def write_bold(self, text: str) -> None:
        """Between double stars, if that was asked for. A list may set its terms off by bold type alone."""
        self.write(_WORDS.sub(r"**\g<0>**", text) if self._marks_bold else text)

    def add_cells(self, times: int, text: str = "") -> None:
        self._cells += times
        limits.require_within(self._cells, limits.MAX_TABLE_CELLS, Over.TABLE_CELLS)
        self._open[-1].children += [text] * times

    def end(self, times: int = 1, span: int = 1) -> None:
        element = self._open.pop()
        text, parent = element.text(), self._open[-1]
        if times > 1:
            self._count(len(text) * (times - 1))
        if element.tag == BOX:
            self._boxes.append(text)
        elif parent.tag != "tr":
            parent.children.append(text)
            parent.parts.append(text * times)
            if self._boxes and (element.tag == "table" or (element.tag == PARAGRAPH and text.isspace())):
                self._place_boxes()
        elif element.tag in CELLS or text.strip():
            self.add_cells(times, text)
            self.add_cells(min(max(span, 1), WIDEST_SPAN) - 1)

    def _place_boxes(self) -> None:
        """At a break in the text, since a box may be anchored in the middle of a grid."""
        if not any(element.tag in ("table", BOX) for element in self._open):
            self._open[-1].parts += self._boxes
            self._boxes = []

    def text(self) -> str:
        while len(self._open) > 1:
            self.end()
        self._place_boxes()
        text = re.sub(r"\n{3,}", "\n\n", _lines(self._open[0].text())).replace(_HARD_SPACE, " ")
        return re.sub(r"\*\*( *)\*\*", r"\1", text) if self._marks_bold else text
