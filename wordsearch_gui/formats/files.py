"""From a path to clean lines of text, however the file was saved."""

import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, BinaryIO

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import (
    CannotOpenError,
    InputError,
    PuzzleFileFormatException,
    ReadError,
    system_cause,
)
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.text import clean, stripped_lines
from wordsearch_gui.locales import code_page_of, users_code

STANDARD_INPUT = "-"
_SPACE = re.compile(r"\s*")
_UNICODE = ("utf_8", "utf_16", "utf_32")
ASSUMED = Message("{name} is not Unicode text, so {encoding} was assumed.")
# What a file that is not Unicode is in, if someone has said.
_code_page: ContextVar[str | None] = ContextVar("code page", default=None)


@contextmanager
def assuming(code_page: str | None) -> Iterator[None]:
    token = _code_page.set(code_page)
    try:
        yield
    finally:
        _code_page.reset(token)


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


def files_in(folder: str) -> list[Path]:
    """What it holds, with 2 before 10. Hidden files and the lock files of office programs are left out."""
    try:
        paths = [each for each in Path(folder).iterdir() if not each.name.startswith((".", "~$"))]
    except OSError as error:
        raise CannotOpenError(system_cause(error), file=folder) from None
    return sorted(
        paths, key=lambda each: re.sub(r"\d+", lambda digits: digits[0].zfill(9), each.name.lower())
    )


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
    """Turns bytes into clean text. What is not Unicode is in the `declared` encoding, or else the user's."""
    # The window starts without it.
    from charset_normalizer import from_bytes

    limits.require_within(len(data), limit, Over.BYTES)
    page = declared or _code_page.get() or code_page_of(users_code())
    # A grid's letters are in no language, so the thresholds reject nothing for looking like gibberish.
    matches = from_bytes(
        data, cp_isolation=[*_UNICODE, page], threshold=10, language_threshold=2, preemptive_behaviour=False
    )
    # As in Notepad, what is valid Unicode is Unicode, however well it would read in the code page.
    match = min(matches, key=lambda each: each.encoding not in _UNICODE, default=None)
    if match is None or "\0" in str(match):
        raise PuzzleFileFormatException(
            Message("it is not a text file in UTF-8 or {encoding}", encoding=encoding_name(page))
        )
    if match.encoding not in _UNICODE and not declared:
        warnings.append(ASSUMED.about(name=os.path.basename(path), encoding=encoding_name(page)))
    return clean(str(match))


def read_lines(stream: BinaryIO, path: str, warnings: list[Message]) -> list[str]:
    return stripped_lines(decode(read_bytes(stream, path), path, warnings))


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:\{\s*["}]|\[\s*[\[{"])', text))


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
