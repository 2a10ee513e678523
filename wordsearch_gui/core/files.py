"""From a path to clean lines of text, however the file was saved."""

from __future__ import annotations

import codecs
import os
import sys

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import CannotOpenError, PuzzleFileFormatException, ReadError
from wordsearch_gui.core.folding import nfc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

STANDARD_INPUT = "-"
# UTF-32's marks begin like UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_INVISIBLE = "\ufeff\u200b\u2060\u00ad\u200e\u200f"
_LINE_BREAKS = "\n\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_DOS_END_OF_FILE = "\x1a"


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def open_file(path: str) -> BinaryIO:
    try:
        if path == STANDARD_INPUT:
            return open(0, "rb", closefd=False)
        return open(path, "rb")
    except (OSError, ValueError) as error:
        raise CannotOpenError(
            "it is a folder" if os.path.isdir(path) else _reason(error), file=path
        ) from None


def read_bytes(stream: BinaryIO, path: str, limit: int = limits.MAX_TEXT_BYTES) -> bytes:
    try:
        limits.require_within(os.fstat(stream.fileno()).st_size, limit, "bytes")
        data = stream.read(limit + 1)
    except OSError as error:
        raise ReadError(_reason(error), file=path) from None
    limits.require_within(len(data), limit, "bytes")
    return data


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark shows by the zero half of every line break, digit and Latin letter.
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(1, 20 * min(even, odd), len(data[:4096]) // 100):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode(data: bytes, path: str, warnings: list[str]) -> str:
    limits.require_within(len(data), limits.MAX_TEXT_BYTES, "bytes")
    declared = _declared_encoding(data)
    if declared and declared != "utf-8" and len(data) % 2:
        data = data.removesuffix(_DOS_END_OF_FILE.encode())
    try:
        text = data.decode(declared or "utf-8")
    except UnicodeDecodeError:
        if declared:
            raise PuzzleFileFormatException(f"it is damaged: not valid {declared.upper()} text") from None
        text = data.decode("cp1252", "replace")
        warnings.append(f"{os.path.basename(path)} is not Unicode text, so Windows-1252 was assumed.")
    if "\0" in text:
        raise PuzzleFileFormatException("it is not a text file")
    return clean(text)


def clean(text: str) -> str:
    """Normalised, with LF line ends, and without the invisible marks that editors and web pages leave."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if _DOS_END_OF_FILE in text:
        text = text.rstrip(_DOS_END_OF_FILE + "\n ")
    # Beyond ASCII, one look at the text is much quicker than a search for each mark.
    if text.isascii() or not all(map(str.isprintable, text.split("\n", 10_000))):
        for mark in _INVISIBLE:
            text = text.replace(mark, "")
        for mark in _LINE_BREAKS[1:]:
            text = text.replace(mark, "\n")
    limits.require_within(text.count("\n"), limits.MAX_LINES, "lines")
    return nfc(text)


def read_lines(stream: BinaryIO, path: str, warnings: list[str]) -> list[str]:
    return stripped_lines(decode(read_bytes(stream, path), path, warnings))


def stripped_lines(text: str) -> list[str]:
    return list(map(str.strip, text.splitlines()))


def with_extension(stem: str, extension: str) -> str:
    """`stem + extension`, in whichever case the extension has on disk."""
    if sys.platform != "win32":
        for spelling in (extension, extension.upper(), extension.title()):
            if os.path.lexists(stem + spelling):
                return stem + spelling
    return stem + extension
