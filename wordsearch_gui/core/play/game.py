"""What a player has found, and the hints. A move makes a new value."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import product
from typing import TypeVar

from wordsearch_gui.core.coverage import is_filled
from wordsearch_gui.core.folding import fold_word, fold_words, hidden_part
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate

T = TypeVar("T")
# Each word that the grid holds, with its own place.
Places = Mapping[str, Location]
# An area is about a third of the grid each way, within these sides.
_AREAS_ACROSS, _LEAST_AREA, _MOST_AREA = 3, 3, 10


class Hint(IntEnum):
    NONE = 0
    AREA = 1
    FIRST_LETTER = 2
    DIRECTION = 3
    WORD = 4


def area_of(place: Location) -> list[Cell]:
    """The grid is cut into fixed areas, so one says nothing of where in it the word begins."""
    spans = []
    for at, size in zip(place.start, place.shape, strict=True):
        count = max(1, size // min(max(size // _AREAS_ACROSS, _LEAST_AREA), _MOST_AREA))
        part = ((at + 1) * count - 1) // size
        spans.append(range(part * size // count, (part + 1) * size // count))
    return list(product(spans[0], spans[1]))


def words_along(sheet: Sheet, words: Collection[str], run: Location) -> dict[str, Location]:
    """Those that fill the run from either end. If it spells one each way, the one that was drawn forwards."""
    if run.shape != sheet.grid.shape or (run.wraps and not sheet.rules.wrap):
        return {}
    strip = Grid([tuple(map(sheet.grid.letter, run.cells))])
    found = zip(words, locate(strip, list(words), Rules(loose=sheet.rules.loose)).firsts, strict=True)
    starts = {word: place.start[1] for word, place in found if place and len(place.cells) == strip.width}
    first = min(starts.values(), default=0)
    place = run.backwards if first else run
    return {word: place for word, start in starts.items() if start == first}


def _merged(
    base: Mapping[str, T], mine: Mapping[str, T], theirs: Mapping[str, T], better: Callable[[T, T], T]
) -> dict[str, T]:
    """What either has taken back is gone, and what either has gained is there."""
    kept = {word: each for word, each in base.items() if word in mine and word in theirs}
    for side in (theirs, mine):
        for word, each in side.items():
            if (word, each) not in base.items():
                kept[word] = better(each, kept.get(word, each))
    return kept


@dataclass(frozen=True)
class Game:
    """A word that was ticked by hand is `found` with no place, so a tick gives nothing away.

    `extras` are the dictionary words that the player has come across. `revealed` says that the player has
    looked at the answers.
    """

    found: Mapping[str, Location | None] = field(default_factory=dict)
    hints: Mapping[str, Hint] = field(default_factory=dict)
    seconds: float = 0.0
    extras: frozenset[str] = frozenset()
    revealed: bool = False

    @property
    def hints_used(self) -> int:
        return sum(self.hints.values())

    def hint(self, word: str) -> Hint:
        return self.hints.get(word, Hint.NONE)

    def is_finished(self, places: Places) -> bool:
        return bool(places) and all(word in self.found for word in places)

    def as_it_holds(self, sheet: Sheet, places: Places) -> "Game":
        """Without the finds that an edit or another rule has undone."""
        found = {
            word: run
            for word, run in self.found.items()
            if word in places
            and (run in (None, places[word]) or words_along(sheet, [word], run or places[word]))
        }
        return replace(self, found=found)

    def finds(self, sheet: Sheet, places: Places, runs: Iterable[Location]) -> dict[str, Location]:
        """What the first of these runs that is a new word has.

        Any path through a word's own cells counts, and so does any other occurrence,
        unless the words fill the grid.
        """
        wanted = [word for word in places if not self.found.get(word)]
        for run in runs:
            # STAR, drawn again, is not RATS.
            spelled, cells = words_along(sheet, places, run), set(run.cells)
            if spelled and not (spelled := {word: at for word, at in spelled.items() if word in wanted}):
                continue
            near = (word for word in wanted if sheet.rules.bends and places[word].start in cells)
            if own := {
                word: spelled.get(word, places[word]) for word in near if set(places[word].cells) == cells
            }:
                return own
            if spelled and not is_filled(sheet, places.values()):
                # ITS and IT'S are spelled alike, and have a place each.
                return {word: at for word, at in spelled.items() if at == places[word]} or spelled
        return {}

    def may_go_on(self, sheet: Sheet, places: Places, run: Location) -> bool:
        """Whether it is the beginning of a longer word that is still to be found."""
        letters = fold_word("".join(map(sheet.grid.letter, run.cells)), loose=True)
        wanted = fold_words([hidden_part(word) for word in places if not self.found.get(word)], loose=True)
        return any(word.startswith(letters) and word != letters for word in wanted)

    def with_found(self, words: Mapping[str, Location | None]) -> "Game":
        return replace(self, found={**self.found, **words})

    def without(self, word: str) -> "Game":
        return replace(self, found={each: run for each, run in self.found.items() if each != word})

    def unhinted(self, words: Collection[str]) -> "Game":
        return replace(self, hints={word: step for word, step in self.hints.items() if word not in words})

    def has_moves_of(self, other: "Game") -> bool:
        return replace(self, seconds=other.seconds) == other

    def merged(self, base: "Game", theirs: "Game") -> "Game":
        """Theirs, with what has happened here since both were `base`."""
        found = _merged(base.found, self.found, theirs.found, lambda mine, other: mine or other)
        hints = _merged(base.hints, self.hints, theirs.hints, max)
        extras = (self.extras & theirs.extras) | ((self.extras | theirs.extras) - base.extras)
        seconds = max(0.0, theirs.seconds + (self.seconds - base.seconds))
        return Game(found, hints, seconds, extras, self.revealed or theirs.revealed)

    def hinted(self, word: str, place: Location, step: Hint) -> "Game":
        """The last step finds the word."""
        game = replace(self, hints={**self.hints, word: step})
        return game.with_found({word: place}) if step is Hint.WORD else game
