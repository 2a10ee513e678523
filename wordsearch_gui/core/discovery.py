"""The dictionary words in a grid that comes with no list."""

from collections.abc import Iterable, Mapping
from math import log
from string import ascii_lowercase
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.coverage import Spans
from wordsearch_gui.core.edits import set_letters
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, locate

DEFAULT_MIN_LENGTH = 4
_SMALL_BOARD = 100
# How much one more letter weighs against a word that is e times as common.
_LETTER_WEIGHT = 3.0
# Authors choose common words, but not in proportion to their use.
_COMMONNESS_WEIGHT = 0.6


class Discovery(NamedTuple):
    words: list[str]
    solution: Solution


def _spellable(words: Iterable[str], grid: Grid) -> Iterable[str]:
    """A small board lacks a letter of most words, which is quicker to see than to fold them all."""
    if grid.height * grid.width > _SMALL_BOARD:
        return words
    lacking = set(ascii_lowercase).difference(fold_word("".join(grid.lines), loose=True))
    return filter(lacking.isdisjoint, words)


def discover(
    sheet: Sheet,
    dictionary: Mapping[str, int],
    min_length: int = DEFAULT_MIN_LENGTH,
    progress: Progress = unwatched,
    taken: Iterable[Cell] = (),
) -> Discovery:
    """`dictionary` gives each word's frequency. No word uses a cell that is `taken`.

    The likeliest to be there on purpose come first. With bends, so many are there that these are the longest.
    """
    grid = set_letters(sheet, dict.fromkeys(taken, EMPTY)).grid if taken else sheet.grid
    words = [word for word in _spellable(dictionary, grid) if len(word) >= min_length]
    cap = 1 if sheet.rules.bends else limits.DISCOVERED_OCCURRENCES
    solution = locate(grid, words, sheet.rules, cap, part_of(progress, 0, 0.8))
    found = {word: places for word, places in zip(words, solution.locations, strict=True) if places}
    spelled = str.lower if sheet.grid.sample.islower() else _capitals
    if sheet.rules.bends:
        longest = sorted(found, key=lambda word: (-found[word][0].length, -dictionary[word], word))
        return Discovery(
            list(map(spelled, longest)), Solution([found[word] for word in longest], solution.truncated)
        )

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
    return Discovery(list(map(spelled, kept.values())), Solution([(place,) for place in kept], capped))


def _capitals(word: str) -> str:
    return "ß".join(part.upper() for part in word.split("ß"))
