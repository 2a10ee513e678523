"""From a path to clean lines of text, however the file was saved."""

import codecs
import json
import os
import re
import sys
from contextlib import suppress
from typing import Any, BinaryIO

import chardet

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import CannotOpenError, PuzzleFileFormatException, ReadError, system_cause
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.text import DOS_END_OF_FILE, clean, stripped_lines

STANDARD_INPUT = "-"
_SPACE = re.compile(r"\s*")
_WESTERN = "cp1252"
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _WESTERN)
# chardet sees all ASCII as one letter. Otherwise it takes a grid that begins with BM or MZ for a bitmap or a
# program, Ctrl-Z or colour codes for binary, and UTF-16 full of commas for Chinese. The upper halves of
# Greek, Cyrillic or Thai in UTF-16 have to differ from that letter.
_UPPER_HALVES = (*range(1, 9), 14)
_MASK = bytes(0x7F if code in _UPPER_HALVES else 0x61 if 0 < code < 0x80 else code for code in range(256))
_SHORTEST_SAMPLE = 10


def open_file(path: str) -> BinaryIO:
    try:
        if path == STANDARD_INPUT:
            return open(0, "rb", closefd=False)
        return open(path, "rb")
    except (OSError, ValueError) as error:
        raise CannotOpenError(
            Message("it is a folder") if os.path.isdir(path) else system_cause(error), file=path
        ) from None


def read_bytes(stream: BinaryIO, path: str, limit: int = limits.MAX_TEXT_BYTES) -> bytes:
    try:
        limits.require_within(os.fstat(stream.fileno()).st_size, limit, Over.BYTES)
        data = stream.read(limit + 1)
    except OSError as error:
        raise ReadError(system_cause(error), file=path) from None
    limits.require_within(len(data), limit, Over.BYTES)
    return data


def decode(
    data: bytes,
    path: str,
    warnings: list[Message],
    limit: int = limits.MAX_TEXT_BYTES,
    declared: str | None = None,
) -> str:
    """Text that is not Unicode is in the encoding that it has `declared`."""
    limits.require_within(len(data), limit, Over.BYTES)
    # DOS ends even a UTF-16 file with this one byte.
    data = data.removesuffix(DOS_END_OF_FILE.encode()) if len(data) % 2 else data
    sample = data.translate(_MASK) * (1 + _SHORTEST_SAMPLE // max(1, len(data)))
    guess = chardet.detect(sample, max_bytes=limit, include_encodings=_ENCODINGS, compat_names=False)
    encoding = guess["encoding"]
    if encoding == _WESTERN and declared:
        with suppress(LookupError, ValueError):
            return clean(data.decode(_WESTERN if codecs.lookup(declared).name == "iso8859-1" else declared))
    try:
        text = data.decode(encoding, "replace" if encoding == _WESTERN else "strict") if encoding else None
    except UnicodeDecodeError as error:
        raise PuzzleFileFormatException(
            Message("it is damaged: not valid {encoding} text", encoding=error.encoding.upper())
        ) from None
    if text is None or "\0" in text:
        raise PuzzleFileFormatException(Message("it is not a text file"))
    if encoding == _WESTERN and not text.isascii():
        warnings.append(
            Message("{name} is not Unicode text, so Windows-1252 was assumed.", name=os.path.basename(path))
        )
    return clean(text)


def read_lines(stream: BinaryIO, path: str, warnings: list[Message]) -> list[str]:
    return stripped_lines(decode(read_bytes(stream, path), path, warnings))


def json_values(text: str) -> list[Any]:
    """One value, or one a line."""
    decoder, values, at = json.JSONDecoder(), [], 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            value, at = decoder.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise PuzzleFileFormatException(
            Message("its JSON is damaged: {fault}", fault=error.msg.lower()), error.lineno
        ) from None
    except RecursionError:
        raise limits.exceeded(limits.MAX_NESTING, Over.NESTING) from None
    except ValueError:
        raise PuzzleFileFormatException(Message("its JSON holds a number that is too long")) from None
    return values


def json_text(value: object) -> str:
    """Readable, unless it has what `clean` would change when it is read again."""
    text = json.dumps(value, ensure_ascii=False)
    # Half a character, which an escape can spell, has no UTF-8.
    return (
        text if text.isascii() or clean(text.encode(errors="replace").decode()) == text else json.dumps(value)
    )


def with_extension(stem: str, extension: str) -> str:
    """`stem + extension`, in whichever case the extension has on disk."""
    if sys.platform != "win32":
        for spelling in (extension, extension.upper(), extension.title()):
            if os.path.lexists(stem + spelling):
                return stem + spelling
    return stem + extension
