"""The JSON inside an exported PDF or Word document: pages may cut a grid, and can't show every rule."""

import base64
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats import reports
from wordsearch_gui.formats.sheet_json import fields_of
from wordsearch_gui.formats.writing import digest

_NAME = re.compile(r"wordsearch-page-([1-9][0-9]{0,8})-of-([0-9]{1,9})\.json")
_WORD_PART = re.compile(rb'<wordsearch text="([0-9a-f]+)">([^<]+)<')
# Qt 6.11 and 6.12 write the name's UTF-16 bytes as if each were a letter.
_STRAY_BYTES = "[þÿ\0\ufeff]"


def name_for(first_page: int, page_count: int) -> str:
    """The count shows if pages have been added or taken out since."""
    return f"wordsearch-page-{first_page}-of-{page_count}.json"


def first_page(name: str, page_count: int) -> int | None:
    """Of the puzzle in an attachment, if it is ours and the PDF still has its pages."""
    match = _NAME.fullmatch(re.sub(_STRAY_BYTES, "", name))
    return int(match[1]) if match and int(match[1]) <= int(match[2]) == page_count else None


def data_for(sheet: Sheet) -> bytes:
    """It holds no answers, and nothing that the pages do not show."""
    shown = replace(sheet, doubtful=frozenset(), unknown="", recipe=None).with_entries(
        entry._replace(unknown="", pinned=False) for entry in sheet.entries
    )
    return reports.json_line("", fields_of(shown)).encode(errors="replace")


def _text_digest(texts: Iterable[str]) -> str:
    return digest("".join("".join(texts).split()).encode(errors="replace"))


def word_part(sheets: Sequence[Sheet], texts: Iterable[str]) -> bytes:
    """For a Word document, with a digest of its text that shows if it has been edited since."""
    packed = base64.b64encode(b"".join(map(data_for, sheets))).decode()
    return f'<wordsearch text="{_text_digest(texts)}">{packed}</wordsearch>'.encode()


def in_word_parts(parts: Iterable[bytes], texts: Callable[[], Iterable[str]]) -> str | None:
    """The JSON, if the document is ours and still has its text."""
    for match in filter(None, map(_WORD_PART.search, parts)):
        with suppress(ValueError):
            if match[1].decode() == _text_digest(texts()):
                return base64.b64decode(match[2]).decode()
    return None
