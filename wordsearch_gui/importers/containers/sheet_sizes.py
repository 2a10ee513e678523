"""Measures a spreadsheet before it is read.

The reader makes room for every cell up to a sheet's furthest, and copies a shared or repeated text into each.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from lxml import etree

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.importers.containers.flow import number
from wordsearch_gui.importers.containers.xml_parts import by_local_name, local

_CELL_NAME = re.compile(r"([A-Za-z]*)(\d*)")
_LETTERS = 26
_MOST_COLUMN_LETTERS = 9
_COLUMNS = 16_384


class Tally:
    """What all the sheets so far come to."""

    def __init__(self) -> None:
        self._earlier_area = self._height = self._width = self._filled = self._characters = 0

    def next_sheet(self) -> None:
        self._earlier_area += self._height * self._width
        self._height = self._width = 0

    def reach(self, row: int, column: int) -> None:
        if row > self._height or column > self._width:
            self._height, self._width = max(self._height, row), max(self._width, column)
            area = self._earlier_area + self._height * self._width
            limits.require_within(area, limits.MAX_LAYOUT_FIELDS, Over.SPREADSHEET_CELLS)

    def fill(self, row: int, column: int, cells: int = 1) -> None:
        self.reach(row, column)
        self._filled += cells
        limits.require_within(self._filled, limits.MAX_TABLE_CELLS, Over.FILLED_CELLS)

    def write(self, characters: int) -> None:
        self._characters += characters
        limits.require_within(self._characters, limits.MAX_TEXT_BYTES, Over.CHARACTERS)


class _Scan:
    """A target for the parser's events, so that no tree is built."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._row = self._column = 0

    def close(self) -> None:
        self._tally.next_sheet()

    def run(self, xml: bytes) -> None:
        # The stubs ask for every callback, though the parser is quicker without those that are not needed.
        parser = etree.XMLParser(target=self, resolve_entities=False, huge_tree=True)  # type: ignore[call-overload]
        etree.fromstring(xml, parser)


class _OpenDocument(_Scan):
    _rows = 1
    _copies = 0

    def _start_cell(self, attributes: dict[str, str]) -> None:
        columns = number(attributes.get("number-columns-repeated"))
        self._column += columns
        filled = any("value" in name or name == "formula" for name in attributes)
        self._copies = max(1, self._rows) * columns if filled else 0
        if filled:
            self._tally.fill(self._row, self._column, self._copies)
            self.data(attributes.get("formula", ""))
            self.data("".join(value for name, value in attributes.items() if name.endswith("-value")))

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        match local(tag):
            case "table":
                self._tally.next_sheet()
                self._row = 0
            case "table-row":
                self._rows = number(by_local_name(attributes).get("number-rows-repeated"))
                self._row, self._column = self._row + self._rows, 0
            case "table-cell" | "covered-table-cell":
                self._start_cell(by_local_name(attributes))
            case _:
                # A run of spaces, or at most a tab or a line break.
                self._tally.write(number(by_local_name(attributes).get("c")) * self._copies)

    def data(self, text: str) -> None:
        self._tally.write(len(text) * self._copies)


class _SharedStrings(_Scan):
    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        self.lengths: list[int] = []

    def start(self, tag: str, _attributes: Mapping[str, str]) -> None:
        if local(tag) == "si":
            self.lengths.append(0)
            limits.require_within(len(self.lengths), limits.MAX_TABLE_CELLS, Over.FILLED_CELLS)

    def data(self, text: str) -> None:
        if self.lengths:
            self.lengths[-1] += len(text)


@lru_cache(maxsize=_COLUMNS)
def _column_number(letters: str) -> int:
    digits = [ord(letter) - ord("A") + 1 for letter in letters.upper()]
    return sum(digit * _LETTERS**power for power, digit in enumerate(reversed(digits)))


class _Worksheet(_Scan):
    def __init__(self, tally: Tally, shared_lengths: list[int]) -> None:
        super().__init__(tally)
        self._lengths = shared_lengths
        self._shared = False
        self._value: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = local(tag)
        if name == "row":
            self._row, self._column = number(attributes.get("r"), self._row + 1), 0
        elif name == "c" and (place := _CELL_NAME.match(attributes.get("r", ""))):
            self._column = _column_number(place[1][:_MOST_COLUMN_LETTERS]) or self._column + 1
            self._row = number(place[2], self._row)
            self._shared = attributes.get("t") == "s"
        self._value.clear()

    def data(self, text: str) -> None:
        self._value.append(text)

    def end(self, tag: str) -> None:
        if local(tag) in ("v", "is"):
            self._tally.fill(self._row, self._column)
            if self._shared and (index := number("".join(self._value), 0)) < len(self._lengths):
                self._tally.write(self._lengths[index])


def require_modest(parts: dict[str, bytes]) -> None:
    """Sheets are known by their content, since a workbook may give them any name."""
    tally = Tally()
    strings = _SharedStrings(tally)
    if "content.xml" in parts:
        _OpenDocument(tally).run(parts["content.xml"])
    for name, xml in parts.items():
        if name.lower().endswith("sharedstrings.xml"):
            strings.run(xml)
    for xml in parts.values():
        if b"sheetData" in xml:
            _Worksheet(tally, strings.lengths).run(xml)
