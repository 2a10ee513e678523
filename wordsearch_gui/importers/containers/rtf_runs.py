"""The visible text of an RTF file, decoded, and the control words that give it a structure.

striprtf supplies the vocabulary. Its own reader drops text boxes and nested rows, and keeps deleted text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from striprtf.striprtf import charset_map, destinations, specialchars

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.importers.containers.flow import SYMBOL

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<value>-?\d{1,10})? ?|\\'(?P<hex>[0-9a-fA-F]{2})"
    rb"|(?P<brace>[{}])|\\(?P<symbol>[^\\{}])|(?P<text>[^\\{}]+|\\.)",
    re.DOTALL,
)
BOX_START, BOX_END = "shptxt", "/shptxt"
_STRUCTURE = {"par", "cell", "row", "nestcell", "nestrow", "sect", "page", "column"}
_SYNONYMS = {"\n": "par", "\r": "par", "dptxbxtext": BOX_START}
_SEEN = {"shp", "shpgrp", "shpinst", "nesttableprops", "do", BOX_START}
_UNSEEN = (destinations | {"listtext"}) - _SEEN
_PLATFORM_ENCODINGS = {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}
_CODE_PAGES = {0: "cp1252", 10000: "mac_roman"}
_SYMBOL_CHARSET = 2
_UTF_16_UNITS = 1 << 16


class Run(NamedTuple):
    """A control word and the text before it, within `depth` tables."""

    word: str
    text: str
    depth: int


@dataclass(slots=True)
class _Group:
    font: int | None = None
    substitutes: int = 1
    depth: int = 0
    unseen: bool = False
    deleted: bool = False
    hidden: bool = False
    is_box: bool = False


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._groups = [_Group()]
        self._encoding = "cp1252"
        self._font_encodings: dict[int | None, str] = {}
        self._default_font: int | None = None
        self._bytes = bytearray()
        self._text: list[str] = []
        self._to_skip = 0
        self._starred = False
        self._runs: list[Run] = []

    @property
    def _visible(self) -> bool:
        group = self._groups[-1]
        return not (group.unseen or group.deleted or group.hidden)

    def _add_bytes(self, data: bytes) -> None:
        """After a Unicode character come its substitutes for older readers."""
        if self._visible:
            self._bytes += data[self._to_skip :]
        self._to_skip = max(0, self._to_skip - len(data))

    def _decode(self) -> None:
        if not self._bytes:
            return
        font = self._groups[-1].font
        encoding = self._font_encodings.get(self._default_font if font is None else font, self._encoding)
        try:
            if encoding == SYMBOL:
                self._text.append(re.sub(r"[^ \t]", SYMBOL, self._bytes.decode("latin-1")))
            else:
                self._text.append(self._bytes.decode("ascii" if self._bytes.isascii() else encoding))
        except (LookupError, UnicodeDecodeError):
            raise PuzzleFileFormatException(
                Message("its text cannot be read as {encoding}", encoding=encoding)
            ) from None
        self._bytes.clear()

    def _emit(self, word: str) -> None:
        # A character past U+FFFF comes as two halves.
        text = "".join(self._text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        self._runs.append(Run(word, text, self._groups[-1].depth))
        self._text.clear()

    def _brace(self, opens: bool) -> None:
        self._to_skip = 0
        if opens:
            self._groups.append(replace(self._groups[-1], is_box=False))
            limits.require_within(len(self._groups), limits.MAX_NESTING, Over.NESTING)
            return
        if self._groups[-1].is_box:
            self._emit(BOX_END)
        self._groups.pop()

    def _set_encoding(self, word: str, value: int) -> None:
        if word == "ansicpg":
            self._encoding = _CODE_PAGES.get(value, f"cp{value}")
        elif word == "deff":
            self._default_font = value
        elif word == "cpg":
            self._font_encodings[self._groups[-1].font] = _CODE_PAGES.get(value, f"cp{value}")
        elif word == "fcharset" and value == _SYMBOL_CHARSET:
            self._font_encodings[self._groups[-1].font] = SYMBOL
        elif word == "fcharset" and value in charset_map:
            self._font_encodings[self._groups[-1].font] = charset_map[value]
        elif word in _PLATFORM_ENCODINGS:
            self._encoding = _PLATFORM_ENCODINGS[word]

    def _set_format(self, word: str, value: int) -> None:
        group = self._groups[-1]
        match word:
            case "f":
                group.font = value
            case "uc":
                group.substitutes = max(0, value)
            case "deleted":
                group.deleted = bool(value)
            case "v":
                group.hidden = bool(value)
            case "plain":
                group.font, group.deleted, group.hidden = None, False, False
            case "pard" | "itap":
                group.depth = max(0, value) if word == "itap" else 0
            case "intbl":
                group.depth = max(1, group.depth)
            case _:
                self._set_encoding(word, value)

    def _show(self, word: str, value: int) -> None:
        group = self._groups[-1]
        if word == BOX_START:
            self._emit(word)
            group.is_box, group.depth = True, 0
        elif word in _STRUCTURE:
            self._emit(word)
        elif word == "u":
            self._text.append(chr(value % _UTF_16_UNITS))
            self._to_skip = group.substitutes
        elif word in specialchars:
            self._text.append(specialchars[word])

    def _control(self, word: str, value: int) -> None:
        word = _SYNONYMS.get(word, word)
        if word in _UNSEEN or (self._starred and word not in _SEEN):
            self._groups[-1].unseen = True
        self._starred, self._to_skip = word == "*", 0
        self._set_format(word, value)
        if self._visible:
            self._show(word, value)

    def _take(self, token: re.Match[bytes]) -> int:
        """Returns where the next token begins."""
        if text := token["text"]:
            self._add_bytes(text.removeprefix(b"\\").translate(None, b"\r\n"))
        elif token["hex"]:
            self._add_bytes(bytes.fromhex(token["hex"].decode()))
        elif token["word"] == b"bin":
            return token.end() + max(0, int(token["value"] or 0))
        else:
            self._decode()
            if token["brace"]:
                self._brace(token["brace"] == b"{")
            else:
                self._control((token["word"] or token["symbol"]).decode("latin-1"), int(token["value"] or 1))
        return token.end()

    def runs(self) -> Iterator[Run]:
        at = 0
        while not at or len(self._groups) > 1:
            if not (token := _TOKEN.match(self._data, at)):
                raise PuzzleFileFormatException(Message("it is an RTF file that was cut short"))
            at = self._take(token)
            yield from self._runs
            self._runs.clear()
        self._emit("par")
        yield from self._runs
