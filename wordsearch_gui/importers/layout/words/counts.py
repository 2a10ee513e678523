"""Holds the numbers in a text, and the limit on words, against what is there."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.formats.classic import wrong_count
from wordsearch_gui.importers.layout.text.lines import Line
from wordsearch_gui.importers.layout.words.listing import Listing

# Longer than a cell, so that a row of a grid has none.
_WORD = re.compile(r"[^\W\d_]{3,}")
_ENTRY = re.compile(r"[^\W\d_]{3}[^,;|\t、，；/•·–—-]*")
# No word with its clue is as long.
_LONG_LINE = 1000
_HEADINGS_ALLOWED = 100
_LINES_ABOVE_A_LIST = 2
# A number further from the truth than these is something else, such as a year or a level.
_COUNT_FACTOR, _SIZE_SLIP = 3, 2


def _entries_on(text: str) -> int:
    if not _WORD.search(text, 0, _LONG_LINE):
        return 0
    entries = len(_ENTRY.findall(text))
    return entries if entries > 1 else len(_WORD.findall(text))


def require_few_in_runs(lines: Sequence[Line]) -> None:
    """Counts the entries on long lines, before anything goes through them one by one."""
    runs = (line.text for line in lines if len(line.text) > _LONG_LINE and not line.text.isalnum())
    limits.require_within(sum(map(_entries_on, runs)), limits.MAX_WORDS, Over.WORDS)


def require_few_lines(lines: Sequence[Line]) -> None:
    """Counts the plain words around a grid, before it is asked about any."""
    plain = sum(line.text.isalpha() for line in lines)
    limits.require_within(plain - _HEADINGS_ALLOWED, limits.MAX_WORDS, Over.WORDS)


def _verify_count(number: int, count: int, line: int) -> None:
    if number <= _COUNT_FACTOR * (count + 1):
        raise PuzzleFileFormatException(wrong_count(count, number), line)


def _verify_size(number: int, alone: bool, shape: tuple[int, int], count: int, line: int) -> None:
    if not alone or abs(number - shape[0]) <= _SIZE_SLIP:
        cause = Counted(
            "it says {number}, but the grid is {rows} × {columns} with {count:,} word",
            "it says {number}, but the grid is {rows} × {columns} with {count:,} words",
            count,
            number=number,
            rows=shape[0],
            columns=shape[1],
        )
        raise PuzzleFileFormatException(cause, line)


def _heads_list(line: int, numbers: Sequence[int], listing: Listing) -> bool:
    return len(numbers) == 1 and any(0 < first - line <= _LINES_ABOVE_A_LIST for first in listing.lines[:1])


def verify_numbers(
    listing: Listing, shape: tuple[int, int] | None, puzzles: int = 1, grid_end: int = 0
) -> None:
    """Each size or count must be that of something. Once all are given, another number is only odd."""
    count = len(listing.words)
    facts = [count, *(shape or ())]
    complete = Counter(facts) <= Counter(chain.from_iterable(dict(listing.numbers).values()))
    for line, numbers in listing.numbers:
        heads_list = _heads_list(line, numbers, listing)
        explained = {count} if heads_list and line > grid_end else {0, 1, puzzles, *facts}
        for number in set(numbers) - explained:
            if heads_list:
                _verify_count(number, count, line)
            if shape and not complete:
                _verify_size(number, len(numbers) == 1, shape, count, line)
            listing.warnings.append(
                Message("The number {number} on line {line} was left out.", number=number, line=line)
            )
