"""Whether letters look like words or like filler, without a dictionary."""

import re
from collections import Counter
from collections.abc import Sequence
from unicodedata import normalize

from wordsearch_gui.importers.layout.text.rows import marks_as_letters

LONGEST_LIKELY_WORD = 12
_VOWELS = frozenset("aeiouyæøœαεηιουωаеиоуыэюяіє")
_LONGEST_CONSONANT_RUN = 3
_SAMPLED_LETTERS, _SAMPLED_ROWS, _SAMPLED_LINES, _SAMPLED_CHARACTERS = 40, 40, 300, 500
# Latin, Greek and Cyrillic come before it.
OTHER_SCRIPTS = "\u0530"
_LONGEST_WORD_IN_OTHER_SCRIPTS = 7
_NEARLY_ALL, _LIST_SHARE, _MOST = 0.85, 0.75, 0.6
# Rows for each column from which a block has the shape of a list.
_LIST_TALLNESS = 2
_BETWEEN_ENTRIES = re.compile(r"[,;\t|、，]")
_ENTRY = re.compile(r"\W*+(?:\d++[.)]\s*+)?([^\W\d_]++(?:[ '’-][^\W\d_]++){0,2})[^\w.!?]*+")


def pronounceable(text: str) -> bool:
    """True of nearly all words in Latin, Greek or Cyrillic letters, and of few rows of filler."""
    letters = [each for each in normalize("NFD", text[:_SAMPLED_LETTERS].lower()) if each.isalpha()]
    pattern = "".join("v" if each in _VOWELS else "c" for each in letters)
    return "v" in pattern and "c" * (_LONGEST_CONSONANT_RUN + 1) not in pattern


def _in_other_script(text: str) -> bool:
    return text[:1].isalpha() and normalize("NFKD", text[0])[0] >= OTHER_SCRIPTS


def pronounceable_share(texts: Sequence[str]) -> float:
    sample = texts[:_SAMPLED_ROWS]
    return sum(map(pronounceable, sample)) / len(sample)


def column_of_words(texts: Sequence[str], width: int) -> bool:
    """Whether lines of one length look like words. Where vowels say nothing, the shape alone decides."""
    tall = len(texts) >= _LIST_TALLNESS * width and width <= LONGEST_LIKELY_WORD
    if _in_other_script(texts[0]):
        return tall or len(texts) != width <= _LONGEST_WORD_IN_OTHER_SCRIPTS
    return pronounceable_share(texts) >= (_MOST if tall else _NEARLY_ALL)


def _is_entry(text: str) -> bool:
    match = _ENTRY.fullmatch(marks_as_letters(text))
    return match is not None and (_in_other_script(match[1]) or any(map(pronounceable, match[1].split())))


def list_of_words(texts: Sequence[str]) -> bool:
    """Whether lines are mostly words or short phrases, alone or between commas."""
    sample = texts[:: 1 + len(texts) // _SAMPLED_LINES]
    parts = [part for text in sample for part in _BETWEEN_ENTRIES.split(text[:_SAMPLED_CHARACTERS])]
    entries = [part for part in map(str.strip, parts) if part and not (part.isdigit() and part in texts[:1])]
    # Many lines of many lengths are no rows, however hard they are to say.
    uneven = len(texts) > _SAMPLED_LINES and 2 * max(Counter(map(len, sample)).values()) < len(sample)
    count = sum(_is_entry(entry) or (uneven and len(entry) > 1 and entry.isalpha()) for entry in entries)
    return len(entries) > 1 and count >= _LIST_SHARE * len(entries)
