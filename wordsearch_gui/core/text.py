"""Text as users type and paste it."""

import unicodedata

from wordsearch_gui.core import limits
from wordsearch_gui.core.folding import nfc
from wordsearch_gui.core.limits import Over

# In code points: several may be joined into one picture.
_FIRST_EMOJI, _LONGEST_EMOJI = "\u2300", 12
_LONGEST_NAME = 60
DOS_END_OF_FILE = "\x1a"
_INVISIBLE = "\ufeff\u200b\u2060\u00ad\u200e\u200f"
_OTHER_LINE_BREAKS = "\v\f\x1c\x1d\x1e\x85\u2028\u2029"


def clean(text: str) -> str:
    """Normalised, with LF line ends, and without the invisible marks that editors and web pages leave."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if DOS_END_OF_FILE in text:
        text = text.rstrip(DOS_END_OF_FILE + "\n ")
    # Beyond ASCII, one look at the text is much quicker than a search for each mark.
    if text.isascii() or not all(map(str.isprintable, text.split("\n", 10_000))):
        for mark in _INVISIBLE:
            text = text.replace(mark, "")
        for mark in _OTHER_LINE_BREAKS:
            text = text.replace(mark, "\n")
    limits.require_within(text.count("\n"), limits.MAX_LINES, Over.LINES)
    return nfc(text)


def tidy(text: str) -> str:
    """On one line, with single spaces."""
    return " ".join(clean(text).replace("\0", "").replace(DOS_END_OF_FILE, "").split())


def stripped_lines(text: str) -> list[str]:
    return list(map(str.strip, text.splitlines()))


def utf16_length(text: str) -> int:
    """Its length as Qt counts it."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def shortened(text: str, most: int = 30) -> str:
    return f"{text[:most]}…" if len(text) > most else text


def is_emoji(character: str) -> bool:
    return character >= _FIRST_EMOJI and unicodedata.category(character) in ("So", "Cn")


def is_picture(clue: str) -> bool:
    """Whether it is an emoji, which is drawn large."""
    return 0 < len(clue) <= _LONGEST_EMOJI and is_emoji(clue[0]) and not any(map(str.isalnum, clue))


def starts_at_right(text: str) -> bool:
    sides = map(unicodedata.bidirectional, text)
    return next((side for side in sides if side in ("L", "R", "AL")), "L") != "L"


def as_file_name(title: str) -> str:
    """Without what some system forbids in a name."""
    allowed = "".join(" " if each in '\\/:*?"<>|' or not each.isprintable() else each for each in title)
    return " ".join(allowed.split())[:_LONGEST_NAME].strip(". ") or "WordSearch"
