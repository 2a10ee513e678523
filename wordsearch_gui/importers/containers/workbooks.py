"""Spreadsheets as text: a line for each row, with tabs between the cells."""

import io
import zipfile
from collections.abc import Iterator, Sequence

from lxml import etree
from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.containers import LOCKED
from wordsearch_gui.importers.containers.flow import one_line
from wordsearch_gui.importers.containers.sheet_sizes import Tally, require_modest

_DAMAGED = Message("it is a damaged spreadsheet")


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = str(value)
    return text.strip() if text.isprintable() else one_line(text)


def _row_text(row: Sequence[object]) -> str:
    return "\t" * (len(row) - 1) if row.count("") == len(row) else "\t".join(map(_cell_text, row))


def _sheet_texts(book: CalamineWorkbook) -> Iterator[str]:
    # Counted again, since several sheets may name one part.
    tally = Tally()
    for index, about in enumerate(book.sheets_metadata):
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_index(index)
            tally.next_sheet()
            tally.reach(*(last + 1 for last in sheet.end or (0, 0)))
            text = "\n".join(map(_row_text, sheet.to_python(skip_empty_area=False)))
            tally.write(len(text))
            yield text


def workbook_text(data: bytes) -> str:
    """The sheets follow one another, since the list may have its own."""
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return "\n\n".join(_sheet_texts(book))
    except PuzzleFileFormatException:
        raise
    except PasswordError:
        raise PuzzleFileFormatException(LOCKED) from None
    except BaseException as error:
        # A panic in the reader's Rust is no Exception, and has no class to import.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise PuzzleFileFormatException(_DAMAGED) from None


def zipped_workbook_text(parts: dict[str, bytes], progress: Progress) -> str:
    try:
        require_modest(parts)
    except etree.XMLSyntaxError:
        raise PuzzleFileFormatException(_DAMAGED) from None
    progress(0.5)
    # Packed again, so that the reader sees only what was measured, whatever the headers claimed.
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in filter(None, parts):
            archive.writestr(name, parts[name])
    return workbook_text(packed.getvalue())
