"""A themed list of words, and the games that come of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.recipe import HARD, Recipe
from wordsearch_gui.core.sheet import Entry, Sheet

WORDS_IN_A_GAME = 12
_TRIES = 6


@dataclass(frozen=True)
class Theme:
    name: str
    entries: tuple[Entry, ...]
    messages: tuple[str, ...]
    directions: str = HARD
    wrap: bool = False


def game_of(theme: Theme, seed: int, blocked: Sequence[str], progress: Progress = unwatched) -> Sheet:
    """The same seed gives the same game. Raises `MakingError` if the block list leaves no way to make one."""
    from wordsearch_gui.core.making import make_puzzles

    chance = Random(seed)

    def make(message: str) -> Sheet:
        recipe = Recipe(
            directions=theme.directions, wrap=theme.wrap, message=message, seed=chance.randrange(10**6)
        )
        (sheet,), _ = make_puzzles(theme.entries, recipe, blocked, pick=WORDS_IN_A_GAME, progress=progress)
        return replace(sheet, title=theme.name)

    for _ in range(_TRIES):
        try:
            return make(chance.choice(theme.messages))
        except MakingError:
            # A message must fit exactly, which other words may allow.
            continue
    return make("")
