"""A themed list of words, and the games that come of it."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from math import isqrt
from random import Random
from typing import TypeVar

from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.folding import none_within_another
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.location import OPPOSITE
from wordsearch_gui.core.play.deal import (
    CLUED,
    FILLED,
    LARGE,
    MIDDLING,
    SMALL,
    SNAKING,
    WRAPPING,
    Deal,
)
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.recipe import EASY, HARD, Recipe
from wordsearch_gui.core.rules import ANY_BEND, SQUARE
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.solver import solve

T = TypeVar("T")
WORDS_IN_A_GAME = {SMALL: 8, MIDDLING: 12, LARGE: 20}
_TRIES, _SEEDS = 6, 10**6
_SHORTEST = 3


@dataclass(frozen=True)
class Theme:
    name: str
    language: Language
    entries: tuple[Entry, ...]
    messages: tuple[str, ...]


def _is_nearly_square(cells: int) -> bool:
    return any(
        side * (side + more) == cells
        for side in range(isqrt(cells) - 1, isqrt(cells) + 1)
        for more in range(3)
    )


def _hand(theme: Theme, deal: Deal, used: Collection[str], chance: Random) -> list[Entry]:
    """Words that were not `used` go first.

    Those of a filled grid leave no corner empty, if a swap sees to that.
    """
    fit = [
        each
        for each in theme.entries
        if len(each.word) >= _SHORTEST and (each.word.isalpha() or deal.kind not in (SNAKING, FILLED))
    ]
    deck, count = chance.sample(fit, len(fit)), WORDS_IN_A_GAME[deal.size]
    deck.sort(key=lambda each: each.word in used)
    if deal.kind == FILLED:
        deck = [deck[at] for at in none_within_another([each.word for each in deck])]
    hands = [deck[:count]]
    if deal.kind == FILLED:
        swaps = (
            (old, new)
            for new in deck[count:]
            for old in deck[:count]
            if (old.word in used) == (new.word in used)
        )
        hands += ([new if each is old else each for each in deck[:count]] for old, new in swaps)
    hand = next(
        (each for each in hands if _is_nearly_square(sum(len(entry.word) for entry in each))), hands[0]
    )
    # The order of their words would hint at the answers to clues.
    if deal.kind == CLUED:
        return sorted(hand, key=lambda each: theme.language.sort_key(each.clue))
    return [Entry(word) for word in sorted((each.word for each in hand), key=theme.language.sort_key)]


def _sameness(game: Sheet) -> float:
    """The largest share of the words on one axis. A tight grid may lay them all in rows, which is no fun."""
    ways = Counter(found[0].direction for found in solve(game).locations)
    return max(count + ways[OPPOSITE[way]] for way, count in ways.items()) / len(game.words)


def game_of(
    theme: Theme,
    deal: Deal,
    seed: int,
    blocked: BlockList,
    used: Collection[str] = (),
    progress: Progress = unwatched,
) -> Sheet:
    """The same arguments give the same game.

    Raises `MakingError` if the block list leaves no way to make one.
    """
    from wordsearch_gui.core.making import make_puzzles

    chance = Random(seed)
    bends = (ANY_BEND if deal.level == HARD else SQUARE) if deal.kind in (SNAKING, FILLED) else None
    hand = _hand(theme, deal, used, chance)
    directions = deal.level if deal.kind == SNAKING or not bends else HARD
    recipe = Recipe(
        None, directions, deal.kind == WRAPPING, bends=bends, fill=deal.kind == FILLED, game=str(deal)
    )

    def make(message: str) -> Sheet:
        own = replace(recipe, message=message, seed=chance.randrange(_SEEDS))
        (sheet,), _ = make_puzzles(hand, own, blocked, progress=progress, language=theme.language)
        return replace(sheet, title=theme.name)

    for _ in range(0 if bends else _TRIES):
        # A message must fit exactly, which these words may not allow.
        with suppress(MakingError):
            if _sameness(game := make(chance.choice(theme.messages))) <= (0.7 if deal.level == EASY else 0.5):
                return game
    return make("")


def theme_for(day: date, themes: Sequence[T]) -> T:
    """Each has its day before any comes again."""
    return Random(0).sample(themes, len(themes))[day.toordinal() % len(themes)]


def todays_game(theme: Theme, day: date, blocked: BlockList, progress: Progress = unwatched) -> Sheet:
    """It depends on nothing but the day, the theme and the block list."""
    deal = Deal.for_day(day)
    return game_of(theme, deal, day.toordinal(), blocked, progress=progress)
