"""Spreadsheets as text: a line for each row, with tabs between the cells."""

import io
import re
import zipfile

from python_calamine import CalamineWorkbook

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException

_CELL_NAME = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Za-z]+)(\d+)""")
_OPEN_ELEMENT = re.compile(rb"<table:(?:covered-)?(table|table-row|table-cell)(?:\s[^<>]*)?/?>")
_REPEATS = re.compile(rb"""-repeated\s*=\s*["']\+?0*(\d+)""")
_DAMAGED = "it is not a spreadsheet, or it is damaged or locked with a password"


def _open_document_cells(xml: bytes) -> int:
    """Up to the furthest filled cell. One element may stand for a million rows."""
    row = column = height = width = total = 0
    for match in _OPEN_ELEMENT.finditer(xml):
        repeats = _REPEATS.search(match[0])
        count = int(repeats[1][:12]) if repeats else 1
        if match[1] == b"table":
            total, row, height, width = total + height * width, 0, 0, 0
        elif match[1] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in match[0]:
                height, width = row, max(width, column)
    return total + height * width


def _require_modest(data: bytes) -> None:
    """The reader unpacks everything, and makes room for every cell up to the furthest one."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        limits.require_within(unpacked, limits.MAX_UNPACKED_BYTES, "bytes of unpacked spreadsheet")
        if "content.xml" in archive.namelist():
            limits.require_within(
                _open_document_cells(archive.read("content.xml")),
                limits.MAX_LAYOUT_FIELDS,
                "spreadsheet cells",
            )
        for name in archive.namelist():
            if "worksheets/" in name and (cells := _CELL_NAME.findall(archive.read(name))):
                columns = max({(len(letters), letters.upper()) for letters, _ in cells})[1]
                width = sum((code - 64) * 26**power for power, code in enumerate(reversed(columns[:9])))
                height = max(int(row[:12]) for _, row in cells)
                limits.require_within(width * height, limits.MAX_LAYOUT_FIELDS, "spreadsheet cells")


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return re.sub(r"\s*[\n\t]\s*", ", ", str(value).strip())


def workbook_text(data: bytes) -> str:
    """The sheets follow one another, since the list may have its own."""
    texts = []
    try:
        if data.startswith(b"PK"):
            _require_modest(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for name in book.sheet_names:
                sheet = book.get_sheet_by_name(name)
                limits.require_within(
                    sheet.height * sheet.width, limits.MAX_LAYOUT_FIELDS, "spreadsheet cells"
                )
                rows = sheet.to_python(skip_empty_area=False)
                texts.append("\n".join("\t".join(map(_cell_text, row)) for row in rows))
    except PuzzleFileFormatException:
        raise
    except Exception:
        raise PuzzleFileFormatException(_DAMAGED) from None
    except BaseException as error:
        # A panic in the reader's Rust arrives as this, and has no class to import.
        if type(error).__name__ != "PanicException":
            raise
        raise PuzzleFileFormatException(_DAMAGED) from None
    return "\n\n".join(texts)
