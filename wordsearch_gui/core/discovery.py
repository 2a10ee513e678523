"""The dictionary words in a grid that comes with no list."""

from collections.abc import Mapping
from math import log
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.coverage import Spans
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, locate

DEFAULT_MIN_LENGTH = 4
# How much one more letter weighs against a word that is e times as common.
_LETTER_WEIGHT = 3.0
# Authors choose common words, but not in proportion to their use.
_COMMONNESS_WEIGHT = 0.6


class Discovery(NamedTuple):
    words: list[str]
    solution: Solution


def discover(
    sheet: Sheet,
    dictionary: Mapping[str, int],
    min_length: int = DEFAULT_MIN_LENGTH,
    progress: Progress = unwatched,
) -> Discovery:
    """`dictionary` gives each word's frequency. The likeliest to be there on purpose come first."""
    words = [word for word in dictionary if len(word) >= min_length]
    solution = locate(
        sheet.grid, words, sheet.rules, limits.DISCOVERED_OCCURRENCES, part_of(progress, 0, 0.8)
    )
    found = {word: places for word, places in zip(words, solution.locations, strict=True) if places}

    def score(word: str) -> float:
        return _LETTER_WEIGHT * found[word][0].length + _COMMONNESS_WEIGHT * log(max(1, dictionary[word]))

    def is_accident(word: str) -> bool:
        """A rare word that is a common one with a filler letter at its end."""
        return any(part in found and score(part) > score(word) for part in (word[:-1], word[1:]))

    progress(0.85)
    meant = sorted((word for word in found if not is_accident(word)), key=lambda word: (-score(word), word))
    spans = Spans(place for word in meant for place in found[word])
    kept: dict[Location, str] = {}
    for word in meant:
        progress(0.95)
        if whole := next(spans.outside(found[word]), None):
            kept.setdefault(whole, word)
    shown = set(kept.values())
    # Only its first whole occurrence is wanted, so the cap matters where it may have hidden that.
    capped = [at for at in solution.truncated if words[at] not in shown]
    spelled = str.lower if sheet.grid.sample.islower() else _capitals
    return Discovery(list(map(spelled, kept.values())), Solution([(place,) for place in kept], capped))


def _capitals(word: str) -> str:
    return "ß".join(part.upper() for part in word.split("ß"))
