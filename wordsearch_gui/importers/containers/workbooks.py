"""Spreadsheets as their programs show them."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time

from lxml import etree
from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.containers import LOCKED
from wordsearch_gui.importers.containers.flow import table_row
from wordsearch_gui.importers.containers.hidden_cells import Hidden, hidden_cells, shown
from wordsearch_gui.importers.containers.sheet_sizes import Tally, require_modest

_DAMAGED = Message("it is a damaged spreadsheet")
_UNNAMED = re.compile(r"[^\W\d]+\d+|Sheet")
_TEXT_BOX = re.compile(rb"<(?:\w+:)?txBody\b.{0,5000}?<a:t>|<draw:(?:text-box|custom-shape)\b", re.DOTALL)
_DECIMALS = 4
HiddenIn = Callable[[int, str], Hidden | None]


def _cell_text(value: object) -> str:
    """Much as a cell of the general format shows it."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else str(round(value, _DECIMALS) or value)
    if isinstance(value, datetime | time):
        return str(value.replace(microsecond=0)).removesuffix(" 00:00:00").removesuffix(":00")
    return str(value).strip()


def _row_text(row: Sequence[object]) -> str:
    return "\t" * (len(row) - 1) if row.count("") == len(row) else table_row(list(map(_cell_text, row)))


def _sheet_texts(book: CalamineWorkbook, hidden_in: HiddenIn) -> Iterator[tuple[str, str]]:
    # Counted again, since several sheets may name one part.
    tally = Tally()
    for index, about in enumerate(book.sheets_metadata):
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_index(index)
            tally.next_sheet()
            tally.reach(*(last + 1 for last in sheet.end or (0, 0)))
            rows = sheet.to_python(skip_empty_area=False)
            if hidden := hidden_in(index, about.name):
                columns = shown(range(max(map(len, rows), default=0)), hidden.columns)
                rows = [[row[at] for at in columns] for row in shown(rows, hidden.rows)]
            text = "\n".join(map(_row_text, rows))
            tally.write(len(text))
            if text.strip():
                yield about.name, text


def workbook_text(data: bytes, hidden_in: HiddenIn) -> str:
    """The sheets follow one another, each under its name, since a list or a theme may have its own."""
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = list(_sheet_texts(book, hidden_in))
        named = len(sheets) > 1 and not any(_UNNAMED.fullmatch(name) for name, _ in sheets)
        return "\n\n".join(f"### {name}\n\n{text}" if named else text for name, text in sheets)
    except PuzzleFileFormatException:
        raise
    except PasswordError:
        raise PuzzleFileFormatException(LOCKED) from None
    except BaseException as error:
        # A panic in the reader's Rust is no Exception, and has no class to import.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise PuzzleFileFormatException(_DAMAGED) from None


def zipped_workbook_text(parts: dict[str, bytes], warnings: list[Message], progress: Progress) -> str:
    try:
        require_modest(parts)
        hidden = hidden_cells(parts)
    except etree.XMLSyntaxError:
        raise PuzzleFileFormatException(_DAMAGED) from None
    if any(
        _TEXT_BOX.search(xml)
        for name, xml in parts.items()
        if name.startswith(("xl/drawings/", "content.xml"))
    ):
        warnings.append(
            Message("A text box in the spreadsheet was not read. Paste its words in, or put them in cells.")
        )
    progress(0.5)
    # Packed again, so that the reader sees only what was measured, whatever the headers claimed.
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in filter(None, parts):
            archive.writestr(name, parts[name])
    return workbook_text(packed.getvalue(), lambda _, name: hidden.get(name))
