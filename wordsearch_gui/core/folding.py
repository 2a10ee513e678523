"""Which letters count as the same. Folding a grid always leaves one character a cell."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from unicodedata import category, is_normalized, name, normalize

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over

_MANY_SIGNS = re.compile(rf"[^\w\x00-\x7f]{{{limits.MAX_STACKED_MARKS},}}")
# A word with more two-way letters than this matches with all of them spelled out, or none.
MAX_MIXED_SPELLINGS = 16
# Accents, variation selectors, and Hebrew and Arabic vowel points. Any other mark makes another word.
_ACCENT = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe0f\ufe20-\ufe2f"
    "\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e4\u06e7\u06e8\u06ea-\u06ed]"
)
_BRACKETS = re.compile(r"\([^()]*\)")
_HEBREW_FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
_LOOSE_LIGATURES = {"æ": "ae", "œ": "oe"}


def is_letter(character: str) -> bool:
    """Unicode categories L* and Nd."""
    return character.isalpha() or character.isdecimal()


def nfc(text: str) -> str:
    """Sorting a stack of marks takes time by the square of its height, so that is limited first."""
    if is_normalized("NFC", text):
        return text
    for run in _MANY_SIGNS.findall(text):
        stacks = (sum(1 for _ in group) for mark, group in groupby(run, _is_mark) if mark)
        limits.require_within(max(stacks, default=0), limits.MAX_STACKED_MARKS, Over.MARKS)
    return normalize("NFC", text)


def _is_mark(character: str) -> bool:
    return category(character)[0] == "M"


class _Table(dict[int, str]):
    """A table for `str.translate` that works each character out on first use."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = converted = self._convert(chr(code))
        return converted


def _without_case(character: str) -> str:
    return next(form for form in (character.casefold(), character.lower(), character) if len(form) == 1)


def _without_accent(character: str) -> str:
    # Strokes (ø, ł, đ) have no decomposition, but their names give the plain letter.
    plain, accented, _ = name(character, "").removeprefix("LATIN SMALL LETTER ").partition(" WITH ")
    if accented and len(plain) == 1:
        return plain.lower()
    parts = normalize("NFD", character)
    return _HEBREW_FINALS.get(parts[0], parts[0]) if all(map(_ACCENT.match, parts[1:])) else character


def _loosely(character: str) -> str:
    telling = _is_mark(character) and not _ACCENT.match(character)
    return _without_accent(character) if is_letter(character) or telling or character == "\n" else ""


_CASELESS = _Table(_without_case)
_UNACCENTED = _Table(_without_accent)
_LOOSE = _Table(_loosely)


def fold_cells(text: str, loose: bool = False) -> str:
    if text.isascii():
        return text.lower()
    text = text.replace("İ", "i").replace("ı", "i")
    folded = text.casefold()
    if len(folded) != len(text):
        folded = text.translate(_CASELESS)
    return folded.translate(_UNACCENTED) if loose else folded


def fold_words(words: Sequence[str], loose: bool = False) -> list[str]:
    """Each word as it is compared with folded cells. All at once, since a list can be a dictionary."""
    if not words:
        return []
    joined = "".join(words)
    # The only printable white space is the space.
    plain = (joined.isascii() and joined.encode().isalnum()) or joined.isprintable()
    text = (
        "\n".join(words).replace(" ", "") if plain else "\n".join(["".join(word.split()) for word in words])
    )
    # Lower-casing İ elsewhere leaves an i with a second dot.
    text = nfc(fold_cells(nfc(text))).replace("i\u0307", "i")
    return (text.translate(_LOOSE) if loose else text).split("\n")


def fold_word(word: str, loose: bool = False) -> str:
    return fold_words([word], loose)[0]


def fold_cell(cell: str, loose: bool = False) -> str:
    """Of any width."""
    return fold_cells(cell, loose) if len(cell) == 1 else fold_word(cell, loose)


def has_two_way_letters(folded: str, loose: bool) -> bool:
    return folded.casefold() != folded or (loose and any(map(folded.__contains__, _LOOSE_LIGATURES)))


def spellings(folded: str, loose: bool = False) -> list[str]:
    """The ways to write a folded word into cells: ß takes one cell, or two as ss."""
    if not has_two_way_letters(folded, loose):
        return [folded]
    ligatures = _LOOSE_LIGATURES if loose else {}
    spelled_out = [ligatures.get(letter) or nfc(letter.casefold()) for letter in folded]
    two_way = sum(letter != long for letter, long in zip(folded, spelled_out, strict=True))
    if 2**two_way > MAX_MIXED_SPELLINGS:
        return [folded, "".join(spelled_out)]
    found = [""]
    for forms in zip(folded, spelled_out, strict=True):
        found = [begun + form for begun in found for form in dict.fromkeys(forms)]
    return found


def none_within_another(words: Sequence[str]) -> list[int]:
    """The indexes of the words that neither hold nor lie in an earlier one of these, either way round."""
    kept: dict[int, str] = {}
    for index, word in enumerate(fold_words(words, loose=True)):
        if not any(form in other or other in form for other in kept.values() for form in (word, word[::-1])):
            kept[index] = word
    return list(kept)


def hidden_part(word: str) -> str:
    """An entry without what it shows in round brackets, unless that is all of it."""
    if "(" not in word:
        return word
    rest = " ".join(_BRACKETS.sub("", word).split())
    return rest if any(map(is_letter, rest)) else word


def apostrophe_place(word: str) -> int:
    """Where a word has its first apostrophe, or -1. That tells ITS from IT'S, which loose matching cannot."""
    return word.replace("’", "'").find("'")
