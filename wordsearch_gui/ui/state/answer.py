"""A solved worksheet with everything that the window derives from it, so that a worker can prepare it all."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from wordsearch_gui.core.coverage import covered_columns, hidden_message, own_places
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.location import DIRECTIONS, Location
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.proofing.near_miss import NearMiss
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, solve
from wordsearch_gui.render.board.geometry import PathIndex

_SORTED_AT_ONCE = 20_000
# So many missing words are seldom the fault of a printed puzzle.
_SUSPECT_SHARE, _SUSPECT_COUNT = 0.25, 2


def _order(keys: Sequence[Any], progress: Progress) -> list[int]:
    """In parts, since a sort holds the interpreter lock, and with it the window."""
    order: list[int] = []
    for start in range(0, len(keys), _SORTED_AT_ONCE):
        progress(0.99)
        order += sorted(range(len(keys))[start : start + _SORTED_AT_ONCE], key=keys.__getitem__)
    progress(0.99)
    return sorted(order, key=keys.__getitem__)


class Answer:
    def __init__(
        self, sheet: Sheet, progress: Progress = unwatched, colours: Mapping[str, int] | None = None
    ) -> None:
        self.sheet = sheet
        every = solve(sheet, every=True, progress=part_of(progress, 0, 0.6))
        # Reports give each word's first occurrence, and all else its own place.
        self.solution = Solution([found[:1] for found in every.locations])
        self.places = own_places(sheet, every, part_of(progress, 0.6, 0.7))
        kept = [colours.get(word) for word in sheet.words] if colours else ()
        self.paths = PathIndex(self.places, sheet.grid.shape, part_of(progress, 0.7, 0.95), kept)
        progress(0.95)
        self.found = [first is not None for first in self.places]
        self.found_count = sum(self.found)
        self.unsettled = every.unsettled
        self.missing = [
            sheet.words[at] for at, found in enumerate(self.found) if not (found or at in self.unsettled)
        ]
        self.wraps = [first is not None and first.wraps for first in self.places]
        progress(0.96)
        self.plain_words = fold_words(sheet.words, loose=True)
        height, width = sheet.grid.shape
        last = height * width + len(DIRECTIONS)
        progress(0.98)
        # One for each column of the list.
        keys: list[Sequence[Any]] = [
            self.plain_words,
            [first.start[0] * width + first.start[1] if first else last for first in self.places],
            [(end := first.end)[0] * width + end[1] if first else last for first in self.places],
            [DIRECTIONS.index(first.direction) if first else last for first in self.places],
            [2 - found - wraps for found, wraps in zip(self.found, self.wraps, strict=True)],
        ]
        self.orders = [_order(each, progress) for each in keys]

    @cached_property
    def colours(self) -> dict[str, int]:
        return {
            word: path.colour for word, path in zip(self.sheet.words, self.paths.by_word, strict=True) if path
        }

    def paths_at(self, places: Mapping[str, Location | None]) -> PathIndex:
        """Of these words alone, each in its own colour."""
        colours = [self.colours[word] for word in places]
        return PathIndex(list(places.values()), self.sheet.grid.shape, kept=colours)

    @cached_property
    def covered(self) -> dict[int, set[int]]:
        return covered_columns(filter(None, self.places))

    @cached_property
    def hidden_message(self) -> str:
        return hidden_message(self.sheet, self.covered)


class Misreading(NamedTuple):
    """The missing words that suggest a badly read picture. If `widespread`, their number does."""

    words: frozenset[str] = frozenset()
    widespread: bool = False

    @classmethod
    def of(cls, answer: Answer, misses: Mapping[str, NearMiss]) -> "Misreading":
        sheet = answer.sheet
        if not sheet.picture:
            return cls()
        # A near miss with no cell at fault is found under another rule.
        lost = frozenset(word for word in answer.missing if word not in misses or misses[word].cells)
        if len(lost) >= max(_SUSPECT_COUNT, _SUSPECT_SHARE * len(set(sheet.words))):
            return cls(lost, widespread=True)
        return cls(
            frozenset(word for word, miss in misses.items() if sheet.doubtful.intersection(miss.cells))
        )
