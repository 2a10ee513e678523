"""Habits of vocabulary lists, which only a list without a grid is suspected of."""

import re
import unicodedata
from collections.abc import Sequence

from wordsearch_gui.importers.layout.entries.cutting import MOST
from wordsearch_gui.importers.layout.text.lines import Line

# As in "der Tisch, -e".
_ENDING = re.compile(r"(?<=\w)\s?[,/] [-¨]+[^\W\d]{0,4}(?=\s*$| [-–—=(]|\t)")
_GLOSSED = re.compile(r"(.*?([^\W\d]))[-:](([^\W\d]).*)")


def _script(letter: str) -> str:
    """Chinese and Japanese mix theirs."""
    return "CJK" if letter >= "\u2e80" else unicodedata.name(letter, "?").split()[0]


def _with_tab(text: str) -> str | None:
    """If a comment's mark, or a change of script at a hyphen, parts a word from its translation."""
    if " // " in text:
        return text.replace(" // ", "\t", 1)
    match = _GLOSSED.fullmatch(text)
    return f"{match[1]}\t{match[3]}" if match and _script(match[2]) != _script(match[4]) else None


def as_word_and_gloss(lines: Sequence[Line]) -> list[Line]:
    """Without plural endings, and with a tab before each translation if most lines have one."""
    texts = [line.text if line.text.isalpha() else _ENDING.sub("", line.text) for line in lines]
    tabbed = [None if text.isalpha() else _with_tab(text) for text in texts]
    if sum(map(bool, tabbed)) > max(1, MOST * len(lines)):
        texts = [each or text for each, text in zip(tabbed, texts, strict=True)]
    return [
        line if text == line.text else line._replace(text=text)
        for line, text in zip(lines, texts, strict=True)
    ]
