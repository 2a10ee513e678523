"""From a path to clean lines of text, however the file was saved."""

import codecs
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, BinaryIO

from wordsearch_gui import languages
from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import (
    CannotOpenError,
    InputError,
    PuzzleFileFormatException,
    ReadError,
    system_cause,
)
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.text import DOS_END_OF_FILE, clean, stripped_lines

STANDARD_INPUT = "-"
_SPACE = re.compile(r"\s*")
_WESTERN = "cp1252"
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NO_TEXT = Message("it is not a text file")
ASSUMED = Message("{name} is not Unicode text, so {encoding} was assumed.")
# What a file that is not Unicode may be in, if someone has said.
_code_pages: ContextVar[tuple[str, ...] | None] = ContextVar("code pages", default=None)


@contextmanager
def assuming(code_pages: tuple[str, ...] | None) -> Iterator[None]:
    token = _code_pages.set(code_pages)
    try:
        yield
    finally:
        _code_pages.reset(token)


def code_pages_of(language: Language) -> tuple[str, ...]:
    return _WESTERN, language.code_page


def encoding_name(code_page: str) -> str:
    return code_page.replace("cp", "Windows-")


@contextmanager
def naming_encoding(warnings: Sequence[Message]) -> Iterator[None]:
    """An error within this context tells which encoding the last of the `warnings` has assumed."""
    earlier = len(warnings)
    try:
        yield
    except InputError as error:
        assumed = (each.facts["encoding"] for each in warnings[earlier:] if each.kind == ASSUMED.kind)
        error.encoding = error.encoding or next(map(str, assumed), None)
        raise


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
    # The window starts without it.
    import chardet

    limits.require_within(len(data), limit, Over.BYTES)
    code_pages = _code_pages.get() or code_pages_of(languages.users())
    data = data.removesuffix(DOS_END_OF_FILE.encode()) if len(data) % 2 or b"\0" not in data[-4:] else data
    # In capitals, a grid or a list that begins with BM or MZ would be taken for a bitmap or a program.
    guesses = chardet.detect_all(
        data.lower(),
        ignore_threshold=True,
        max_bytes=limit,
        include_encodings=(*_UNICODE, *code_pages),
        no_match_encoding=code_pages[-1],
        compat_names=False,
    )
    # Turkish and Icelandic, say, may fit equally well.
    guess = max(guesses, key=lambda each: (each["confidence"], each["encoding"] == code_pages[-1]))
    encoding = guess["encoding"] or "utf-8"
    if encoding in code_pages and declared:
        with suppress(LookupError, ValueError):
            return clean(data.decode(_WESTERN if codecs.lookup(declared).name == "iso8859-1" else declared))
    try:
        text = data.decode(encoding, "replace" if encoding in code_pages else "strict")
    except UnicodeDecodeError as error:
        damaged = Message("it is damaged: not valid {encoding} text", encoding=error.encoding.upper())
        raise PuzzleFileFormatException(damaged if guess["encoding"] else _NO_TEXT) from None
    if "\0" in text:
        raise PuzzleFileFormatException(_NO_TEXT)
    if encoding in code_pages and not text.isascii():
        warnings.append(ASSUMED.about(name=os.path.basename(path), encoding=encoding_name(encoding)))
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
