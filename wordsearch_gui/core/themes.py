"""A themed list of words, and the games that come of it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.location import OPPOSITE
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.recipe import HARD, Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.solver import solve

WORDS_IN_A_GAME = 12
_TRIES, _MOST_ON_AN_AXIS = 12, 4


@dataclass(frozen=True)
class Theme:
    name: str
    entries: tuple[Entry, ...]
    messages: tuple[str, ...]
    directions: str = HARD
    wrap: bool = False


def _sameness(game: Sheet) -> int:
    """The most words on one axis. A tight grid may lay them all in rows, which is no fun."""
    ways = Counter(found[0].direction for found in solve(game).locations)
    return max(count + ways[OPPOSITE[way]] for way, count in ways.items())


def game_of(theme: Theme, seed: int, blocked: Sequence[str], progress: Progress = unwatched) -> Sheet:
    """The same seed gives the same game. Raises `MakingError` if the block list leaves no way to make one."""
    from wordsearch_gui.core.making import make_puzzles

    chance = Random(seed)

    def make(message: str) -> Sheet:
        recipe = Recipe(
            directions=theme.directions, wrap=theme.wrap, message=message, seed=chance.randrange(10**6)
        )
        (sheet,), _ = make_puzzles(theme.entries, recipe, blocked, pick=WORDS_IN_A_GAME, progress=progress)
        # The order of their words would hint at the answers to clues.
        return replace(
            sheet.with_entries(sorted(sheet.entries, key=lambda each: each.clue)), title=theme.name
        )

    games = []
    for _ in range(_TRIES):
        # A message must fit exactly, which other words may allow.
        with suppress(MakingError):
            games.append(make(chance.choice(theme.messages)))
            if _sameness(games[-1]) <= _MOST_ON_AN_AXIS:
                break
    return min(games, key=_sameness) if games else make("")
