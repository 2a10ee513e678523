"""Office's older container, of which only the spreadsheet is read."""

import io
import struct
from collections.abc import Iterator

import olefile

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.messages import Message
from wordsearch_gui.importers.containers import LOCKED, PRESENTATION
from wordsearch_gui.importers.containers.hidden_cells import Hidden
from wordsearch_gui.importers.containers.sheet_sizes import Tally
from wordsearch_gui.importers.containers.workbooks import workbook_text

_ROW, _COLUMNS = 0x208, 0x7D
# The byte and the bit that hide a row or columns.
_HIDING = {_ROW: (12, 0x20), _COLUMNS: (8, 0x01)}
_DAMAGED = Message("it is a damaged Office file")
_PAIR = struct.Struct("<HH")
_EXTENT = struct.Struct("<IIHH")
# Kinds of record in an .xls. A cell's record begins with its row and column.
_SHEET_START, _PASSWORD, _DIMENSIONS, _NUMBER_RUN = 0x809, 0x2F, 0x200, 0xBD
_CELL_RECORDS = {0x06, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E, _NUMBER_RUN}


def _workbook_stream(data: bytes) -> bytes:
    try:
        with olefile.OleFileIO(io.BytesIO(data)) as file:
            if name := next(filter(file.exists, ("Workbook", "Book")), None):
                return file.openstream(name).read()
            names = {path[0] for path in file.listdir()}
    except Exception:
        raise PuzzleFileFormatException(_DAMAGED) from None
    if "EncryptedPackage" in names:
        raise PuzzleFileFormatException(LOCKED)
    if "WordDocument" in names:
        raise PuzzleFileFormatException(Message("it is an old Word document (.doc); save it as .docx"))
    other = Message("it is another program's file; save the puzzle as PDF")
    raise PuzzleFileFormatException(PRESENTATION if "PowerPoint Document" in names else other)


def _records(stream: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at + _PAIR.size <= len(stream):
        kind, size = _PAIR.unpack_from(stream, at)
        at += _PAIR.size + size
        yield kind, stream[at - size : at]


def _require_modest(stream: bytes) -> None:
    tally = Tally()
    for kind, record in _records(stream):
        if kind == _PASSWORD:
            raise PuzzleFileFormatException(LOCKED)
        if kind == _SHEET_START:
            tally.next_sheet()
        elif kind == _DIMENSIONS and len(record) >= _EXTENT.size:
            _, height, _, width = _EXTENT.unpack_from(record)
            tally.reach(height, width)
        elif kind in _CELL_RECORDS and len(record) >= _PAIR.size:
            row, column = _PAIR.unpack_from(record)
            last = int.from_bytes(record[-2:], "little") if kind == _NUMBER_RUN else column
            tally.fill(row + 1, last + 1)


def _hidden(stream: bytes) -> list[Hidden]:
    """For each sheet. The workbook's own records come first."""
    sheets: list[tuple[list[range], list[range]]] = [([], [])]
    for kind, record in _records(stream):
        if kind == _SHEET_START:
            sheets.append(([], []))
        elif (
            kind in _HIDING and len(record) > _HIDING[kind][0] and record[_HIDING[kind][0]] & _HIDING[kind][1]
        ):
            first, last = _PAIR.unpack_from(record)
            sheets[-1][kind == _COLUMNS].append(range(first, (last if kind == _COLUMNS else first) + 1))
    return [Hidden(*each) for each in sheets[2:]]


def compound_text(data: bytes) -> str:
    _require_modest(stream := _workbook_stream(data))
    hidden = dict(enumerate(_hidden(stream)))
    return workbook_text(data, lambda index, _: hidden.get(index))
