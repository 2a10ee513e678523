"""Text as numbered lines, and what a line is by its looks alone."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple
from unicodedata import normalize

from wordsearch_gui.core import limits

_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_COLOUR_CODES = re.compile(r"\x1b\[[\d;]*m")
_BARS = re.compile("[│┃║┆┊¦]")
_NOTHING = re.compile(r"""[\s,;"'\[\]{}]*|sep=.|\|[\s|]*""")
_RULE = re.compile(r"[-=_+|:~*#–—─-╿\s,;]+|```\w*")
_SIZE_NAME = r"(?:grid |puzzle |number of )?(?:size|grid|rows?|col(?:umn)?s?|width|height|words|count)"
_SIZES = re.compile(
    rf"(?:(?:{_SIZE_NAME}\s*[:=]?\s*)?\d{{1,18}}(?!\d)\s*(?:{_SIZE_NAME}\b(?!\s*[:=]?\s*\d))?(?:[\s,;x×]|by)*){{1,4}}",
    re.IGNORECASE,
)
_VOWELS = frozenset("aeiouyæøœαεηιουωаеиоуыэюяіє")
_LONGEST_CONSONANT_RUN = 3


class Line(NamedTuple):
    """`gap` counts the empty lines above it, `ruled` says that a rule lies there, and `clue` was cut off."""

    number: int
    text: str
    gap: int = 0
    ruled: bool = False
    clue: str = ""


def split_lines(text: str) -> list[Line]:
    limits.require_within(text.count("\n"), limits.MAX_LAYOUT_LINES, "lines")
    separators = max(map(text.count, ",;\t| "))
    limits.require_within(separators, limits.MAX_LAYOUT_FIELDS, "separate cells and words")
    if len(text) > limits.MAX_CELLS:
        widest = Counter(map(len, filter(str.isalnum, text.split("\n", 10_000)[:-1]))).most_common(1)
        limits.require_within(sum(width * count for width, count in widest), limits.MAX_CELLS, "cells")
    plain = _BARS.sub("|", _SPACES.sub(" ", _COLOUR_CODES.sub("", text)))
    lines, gap, ruled = [], 0, False
    for number, line in enumerate(plain.split("\n"), start=1):
        if not line.isalnum() and _NOTHING.fullmatch(line):
            gap += 1
        elif not line.isalnum() and _RULE.fullmatch(line):
            gap, ruled = 0, True
        else:
            lines.append(Line(number, line, gap, ruled))
            gap, ruled = 0, False
    if len(lines) > 2 and all(line.gap or line.ruled for line in lines[1:]):
        return [line._replace(gap=max(0, line.gap - 1)) for line in lines]
    return lines


def fields(text: str, delimiter: str) -> list[str]:
    if '"' in text:
        try:
            return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            pass  # Not CSV after all.
    return text.split(delimiter)


def bare(text: str) -> str:
    """Without the empty fields and the quotes that a spreadsheet adds to a line of one field."""
    return text.strip(' \t,;|"')


def sizes(text: str) -> list[int]:
    """The numbers of a line that holds only sizes or counts."""
    short = len(text := bare(text)) < 80
    return list(map(int, re.findall(r"\d+", text))) if short and _SIZES.fullmatch(text) else []


def declared_before(lines: Sequence[Line], index: int) -> list[int]:
    """The last two numbers on the lines of sizes right above a line."""
    above = takewhile(bool, (sizes(line.text) for line in lines[max(0, index - 2) : index][::-1]))
    return [number for numbers in reversed(list(above)) for number in numbers][-2:]


def case_of(text: str) -> str:
    return "upper" if text.replace("ß", "").isupper() else "lower" if text.islower() else "mixed"


def pronounceable(text: str) -> bool:
    """True of nearly all words in Latin, Greek or Cyrillic letters, and of few rows of filler."""
    letters = [each for each in normalize("NFD", text[:40].lower()) if each.isalpha()]
    pattern = "".join("v" if each in _VOWELS else "c" for each in letters)
    return "v" in pattern and "c" * (_LONGEST_CONSONANT_RUN + 1) not in pattern


def counts_up(tokens: Sequence[str]) -> bool:
    """0 1 2..., 1 2 3... or their last digits."""
    numbers = [re.sub(r"\D", "", token) for token in tokens]
    return len(numbers) > 1 and any(
        all(
            number.isascii() and number and int(number) in (index, index % 10)
            for index, number in enumerate(numbers, start)
        )
        for start in (0, 1)
    )


def is_alphabet(tokens: Sequence[str]) -> bool:
    return len(tokens) > 1 and all(
        token.rstrip(".:)").upper() == chr(ord("A") + index) for index, token in enumerate(tokens)
    )
