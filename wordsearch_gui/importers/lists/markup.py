"""The marks that lists have around their text: tags, emphasis, links and quotes."""

import html
import re
import unicodedata
from functools import cache

_ELEMENTS = "[abiup]|br|div|span|em|strong|font|img|su[bp]|li|[ou]l|h[1-6r]|ruby|rt|details|summary|center"
_TAG = rf"</?(?:{_ELEMENTS})\b[^<>\t]{{0,300}}>"
_SOUND = r"\[sound:[^\]\t]{0,200}\]"
# What a terminal colours its output with.
_COLOUR_CODE = r"\x1b\[[\d;]{0,20}[mK]"
_BREAKING_TAG = re.compile(r"</?(?:br|div|p|li|hr)\b[^<>]{0,300}>", re.IGNORECASE)
_UNSEEN = re.compile(
    rf"{_TAG}|{_SOUND}|{_COLOUR_CODE}|!\[[^\]]{{0,200}}\]\([^)]{{0,500}}\)|\*\*|`|~~", re.IGNORECASE
)
# A link, a wiki's link, a cloze and italics. Each shows only its group.
_WRAPPED = re.compile(
    r"\[([^\[\]]{1,200})\]\([^()]{0,500}\)|\[\[([^\[\]]{1,200})\]\]"
    r"|\{\{c\d+::([^{}:]{1,200})[^{}]{0,200}\}\}"
    r"|(?<![\w*])\*([^*\s][^*]{0,300})\*(?!\w)|(?<!\w)_{1,2}([^_\s][^_]{0,300})_{1,2}(?!\w)"
)
_QUOTED_CELL = r"""(?:^|(?<=[\t,;|\[]))\ ?(?:"(?:[^"]|"")*+"|'[^'\t]*+')(?=\ *(?:[\t,;|:\]]|$))"""
_IN_BRACKETS = r"(?<=[(（])[^()（）\t|]{1,200}(?=[)）])|(?<=\w\[|\s\[)[^\[\]\t|\"']{1,200}(?=\])"
PRONUNCIATION = r"(?<=\s)/[^/\s\t|][^/\t|]{0,60}(?<! )/(?!\w)"
_OPAQUE = re.compile(
    rf"{_QUOTED_CELL}|{_TAG}|{_SOUND}|{_COLOUR_CODE}|&#?\w{{1,8}};"
    rf"|https?://\S+|\{{\{{.{{1,400}}?\}}\}}|{_IN_BRACKETS}|{PRONUNCIATION}",
    re.IGNORECASE,
)
_QUOTES = {'"': '"', "'": "'", "“": "”", "„": "“", "«": "»", "「": "」"}
MASK = "\0"


def masked(text: str) -> str:
    """The text at the same length, with a mask over whatever cannot part two fields."""
    return _OPAQUE.sub(lambda match: MASK * len(match[0]), text)


def plain(text: str) -> str:
    """The text as it is meant to be seen. A field that is nothing but a tag or a sign stays as it is."""
    text = text.strip()
    if text.isalnum():
        return text
    if len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"')
    shown = _UNSEEN.sub("", _BREAKING_TAG.sub(" ", text))
    shown = _WRAPPED.sub(lambda match: match[match.lastindex or 0], shown)
    if not shown.strip() and re.fullmatch(r"</?\w+>|\W+", text):
        return text
    return " ".join(re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), shown).split())


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def word_count(text: str) -> int:
    """Without what stands in brackets."""
    return len(re.sub(r"\([^()]*\)", "", text).split()) if " " in text else 1


@cache
def script_of(letter: str) -> str:
    """Such as LATIN or GREEK, or nothing for a sign. The scripts that Japanese mixes count as one."""
    if unicodedata.category(letter) not in ("Lu", "Ll", "Lo"):
        return ""
    name = unicodedata.name(letter, "").partition(" ")[0]
    return {"HIRAGANA": "CJK", "KATAKANA": "CJK", "FEMININE": "", "MASCULINE": ""}.get(name, name)


def first_script(text: str) -> str:
    return next(filter(None, map(script_of, text)), "")
