"""The `.wordsearch` file, which keeps a whole book. docs/reference/files.md describes it."""

import base64
import binascii
import json
from dataclasses import replace
from math import isfinite

from wordsearch_gui.core import limits
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.cells import EMPTY, is_cell
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats import files, order_json
from wordsearch_gui.formats.sheet_json import (
    Fields,
    fields_of,
    member,
    require_version,
    sheet_of,
    unknown_in,
    with_unknown,
)

EXTENSION = ".wordsearch"
# A book is written as version 2 only if its words bend, which a reader of version 1 would miss.
VERSION = 2
_VERSION_KEY = "wordsearch"
_SIGN = f'{{"{_VERSION_KEY}": '.encode()
_JPEG_SIGN = b"\xff\xd8\xff"
_DAMAGED_PICTURE = Message("its picture is damaged")


def _picture_fields(picture: Picture) -> Fields:
    fields: Fields = {"jpeg": base64.b64encode(picture.jpeg).decode(), "centres": picture.centres}
    if picture.replaced:
        fields["replaced"] = [[*cell, letter] for cell, letter in picture.replaced]
    return with_unknown(fields, picture.unknown)


def _replaced_cell(entry: object, shape: tuple[int, int]) -> tuple[Cell, str]:
    if not (isinstance(entry, list) and list(map(type, entry)) == [int, int, str]):
        raise PuzzleFileFormatException(
            Message("its picture's “replaced” must be a list of [row, column, letter]")
        )
    row, column, letter = entry
    if not (0 <= row < shape[0] and 0 <= column < shape[1]):
        raise PuzzleFileFormatException(Message("its picture's “replaced” names a cell outside the grid"))
    if not (letter == EMPTY or is_cell(letter)):
        raise PuzzleFileFormatException(
            Message("its picture's “replaced” holds something that is not a letter")
        )
    return (row, column), letter


def _with_replaced(picture: Picture, entries: list[object]) -> Picture:
    """An earlier release keeps the key when it drops the centres, and then it means nothing."""
    if not (entries and all(picture.shape)):
        return picture
    letters = dict(_replaced_cell(entry, picture.shape) for entry in entries)
    return replace(picture, replaced=tuple(sorted(letters.items())))


def _picture(fields: Fields) -> Picture:
    try:
        jpeg = base64.b64decode(member(fields, "jpeg", str, ""), validate=True)
        rows = member(fields, "centres", list, ())
        centres = tuple(tuple((float(x), float(y)) for x, y in row) for row in rows)
    except (binascii.Error, TypeError, ValueError, OverflowError):
        raise PuzzleFileFormatException(_DAMAGED_PICTURE) from None
    finite = all(isfinite(x + y) for row in centres for x, y in row)
    if not (jpeg.startswith(_JPEG_SIGN) and finite and len(set(map(len, centres))) <= 1):
        raise PuzzleFileFormatException(_DAMAGED_PICTURE)
    picture = Picture(jpeg, centres, unknown_in(fields, ("jpeg", "centres", "replaced")))
    return _with_replaced(picture, member(fields, "replaced", list, []))


def _is_picture(key: str, value: object) -> bool:
    """By its looks. Another program's key that has them is written with one more `_` before it."""
    return key.lstrip("_") == "picture" and isinstance(value, dict) and "jpeg" in value


def _sheet(fields: object) -> Sheet:
    if not isinstance(fields, dict):
        raise PuzzleFileFormatException(Message("it must be an object"))
    picture = _picture(fields.pop("picture")) if _is_picture("picture", fields.get("picture")) else None
    sheet = sheet_of({key[1:] if _is_picture(key, each) else key: each for key, each in fields.items()})
    return replace(sheet, picture=picture) if picture else sheet


def is_document(value: object) -> bool:
    return isinstance(value, dict) and type(value.get(_VERSION_KEY)) is int


def book_from(fields: Fields, progress: Progress = unwatched) -> Book:
    require_version(fields[_VERSION_KEY], VERSION, Message("document format"))
    puzzles, sheets = member(fields, "puzzles", list), []
    if not puzzles:
        raise PuzzleFileFormatException(Message("it has no puzzles"))
    limits.require_within(len(puzzles), limits.MAX_PUZZLES, Over.PUZZLES)
    for index, each in enumerate(puzzles):
        progress(index / len(puzzles))
        try:
            sheets.append(_sheet(each))
        except PuzzleFileFormatException as error:
            raise type(error)(
                Message("puzzle {number}: {cause}", number=index + 1, cause=error.cause)
            ) from None
    order = order_json.order_in(fields.get(order_json.KEY))
    known = (_VERSION_KEY, "puzzles", *([order_json.KEY] if order else []))
    return Book(tuple(sheets), unknown_in(fields, known), order)


def begins_document(data: bytes) -> bool:
    """As we write it. With its pictures, such a file may be past the limit on text."""
    return data.startswith(_SIGN) and data[len(_SIGN) :][:1].isdigit()


def read_document(data: bytes, name: str, warnings: list[Message], progress: Progress = unwatched) -> Book:
    values = files.json_values(files.decode(data, name, warnings, limits.MAX_FILE_BYTES))
    if len(values) != 1 or not is_document(values[0]):
        raise PuzzleFileFormatException(Message("it is not a WordSearch document"))
    return book_from(values[0], progress)


def document_bytes(book: Book, progress: Progress = unwatched) -> bytes:
    """A line for each puzzle, so that two versions can be compared."""
    lines: list[str] = []
    for sheet in book.sheets:
        progress(len(lines) / len(book.sheets))
        picture = {"picture": _picture_fields(sheet.picture)} if sheet.picture else {}
        fields = {
            f"_{key}" if _is_picture(key, each) else key: each for key, each in fields_of(sheet).items()
        }
        lines.append(files.json_text(fields | picture))
    version = VERSION if any(sheet.rules.bends for sheet in book.sheets) else 1
    order = {order_json.KEY: order_json.order_fields(book.order)} if book.order else {}
    head = with_unknown({_VERSION_KEY: version, **order}, book.unknown)
    puzzles = ",\n".join(lines)
    return f'{json.dumps(head)[:-1]}, "puzzles": [\n{puzzles}\n]}}\n'.encode(errors="replace")
