"""Changes a puzzle as its author asks, and leaves all else as it is where that can be done."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.coverage import own_places, places_by_word
from wordsearch_gui.core.edits import changed_cells
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.making import advice, distinct
from wordsearch_gui.core.making.job import Job, Setting
from wordsearch_gui.core.making.placing import shapes
from wordsearch_gui.core.making.placing.spelling import Spelling
from wordsearch_gui.core.making.placing.start import Start
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.text import shortened
from wordsearch_gui.core.ways import Ways, recipe_like, ways_of

_EFFORT, _EFFORT_A_WORD, _TRIES = 1_200, 20, 3
_MOST_GROWTH = 2
_REPAIR_TRIES = 6


class _Workshop:
    def __init__(
        self, sheet: Sheet, entries: Sequence[Entry], blocked: BlockList, seed: int, progress: Progress
    ) -> None:
        shapes.require_within_limit(sheet.grid.shape)
        self._sheet, self._entries, self._progress = sheet, entries, progress
        self._setting, self._chance = Setting(blocked, sheet.language), np.random.default_rng(seed)
        self._recipe = replace(recipe_like(sheet, progress), absent=0)
        every = solve(sheet, every=True, progress=progress)
        if sheet.mirrored and not sheet.recipe:
            self._recipe = replace(self._recipe, directions=ways_of(sheet, every).directions)
        places = dict(zip(sheet.words, own_places(sheet, every), strict=True))
        # A word that was listed and missing before stays so, such as one that a test case leaves out.
        wanted = [each for each in entries if places.get(each.word, True)]
        self._words = [each.word for each in distinct(wanted)[0]]
        self.homes = {word: place for word in self._words if (place := places.get(word))}
        self.pinned = {each.word for each in entries if each.pinned and each.word in self.homes}
        grid, covered = sheet.grid, {cell for place in places.values() if place for cell in place.cells}
        inside = np.array([[cell != EMPTY for cell in row] for row in grid.rows])
        self._start = Start(
            spelled={word: tuple(map(grid.letter, place.cells)) for word, place in self.homes.items()},
            inside=inside,
            filler={
                (row, column): grid.rows[row][column]
                for row, column in np.argwhere(inside).tolist()
                if (row, column) not in covered
            },
            gone=[word for word in places if word not in self._words and len(fold_word(word, True)) > 1],
        )
        self.obstacle: Message | None = None

    @property
    def may_grow(self) -> bool:
        recipe, grid = self._sheet.recipe, self._sheet.grid
        return bool(recipe and recipe.size is None and not (grid.shaped or recipe.wrap or recipe.fill))

    def _attempt(
        self, recipe: Recipe, homes: Mapping[str, Location], fixed: Collection[str], growth: int
    ) -> Grid | None:
        size = self._sheet.grid.height + growth, self._sheet.grid.width + growth
        homes = {word: replace(place, shape=size) for word, place in homes.items()}
        start = replace(self._start, homes=homes, fixed=fixed, inside=None if growth else self._start.inside)
        start = start if self.homes.keys() <= homes.keys() else replace(start, filler={})
        job = Job(self._words, recipe, self._setting, self._progress, start, self._chance)
        effort = (_EFFORT + _EFFORT_A_WORD * len(self._words)) * (8 if recipe.fill else 1)
        grid, self.obstacle = job.attempt(size, effort), job.obstacle
        return grid

    @property
    def recipes(self) -> list[Recipe]:
        """With the hidden message, and as a last resort without it."""
        return list(dict.fromkeys([self._recipe, replace(self._recipe, message="")]))

    def made(
        self, recipe: Recipe, homes: Mapping[str, Location], fixed: Collection[str], growth: int = 0
    ) -> Sheet | None:
        grid = self._attempt(recipe, homes, fixed, growth) if self._words else None
        return replace(self._sheet, grid=grid).with_entries(self._entries) if grid else None

    def moved_in(self, sheet: Sheet) -> int:
        places = places_by_word(sheet)
        return sum(places.get(word) != home for word, home in self.homes.items())

    def gently(self, recipe: Recipe, homes: Mapping[str, Location], fixed: Collection[str]) -> Sheet | None:
        """Of a few tries, the one that moves the fewest words."""
        tries = filter(None, (self.made(recipe, homes, fixed) for _ in range(_TRIES)))
        return min(tries, key=self.moved_in, default=None)

    def refusal(self) -> MakingError:
        cause = self.obstacle or Message("the words do not fit")
        return MakingError(cause, Message("try unpinning a word") if self.pinned else advice.LARGER_SIZE)


def with_entries(
    sheet: Sheet, entries: Sequence[Entry], blocked: BlockList, progress: Progress = unwatched
) -> Sheet:
    """New words get a place, and those that are gone leave the grid.

    It grows before another word has to move.
    """
    if [each.word for each in entries] == list(sheet.words) or not entries:
        return sheet.with_entries(entries)
    shop = _Workshop(sheet, entries, blocked, len(entries), progress)
    longest = max(len(Spelling.of(sheet).cells(each.word)) for each in entries)
    least = 0 if sheet.rules.bends else max(0, longest - max(sheet.grid.shape))
    for recipe in shop.recipes:
        for growth in range(least, least + _MOST_GROWTH + 1) if shop.may_grow else [0]:
            if made := shop.made(recipe, shop.homes, shop.homes, growth):
                return made
        if made := shop.gently(recipe, shop.homes, shop.pinned):
            return made
    raise shop.refusal()


def with_words_at(
    sheet: Sheet, places: Mapping[str, Location], blocked: BlockList, progress: Progress = unwatched
) -> Sheet:
    """Words that are in their way move."""
    for word, place in places.items():
        if not sheet.has_room_for(place):
            raise MakingError(Message("{word} does not fit there", word=shortened(word)))
    shop = _Workshop(sheet, sheet.entries, blocked, 0, progress)
    homes = {**shop.homes, **places}
    for recipe in shop.recipes:
        if made := shop.made(recipe, homes, homes) or shop.gently(recipe, homes, {*shop.pinned, *places}):
            return made
    raise shop.refusal()


def shuffled(sheet: Sheet, blocked: BlockList, seed: int, progress: Progress = unwatched) -> Sheet:
    """Every word that is not pinned gets a new place."""
    shop = _Workshop(sheet, sheet.entries, blocked, seed, progress)
    pinned = {word: shop.homes[word] for word in shop.pinned}
    for recipe, _ in product(shop.recipes, range(_TRIES)):
        if made := shop.made(recipe, pinned, pinned):
            return made
    raise shop.refusal()


def placements(sheet: Sheet, word: str, ways: Ways, progress: Progress = unwatched) -> Iterator[Sheet]:
    """Sheets that have the word in a place of its own, for a repair. The slightest change comes first.

    One other word moves if it must.
    """
    rest = sheet.with_entries(each for each in sheet.entries if each.word != word)
    shop = _Workshop(rest, sheet.entries, BlockList(), 0, progress)
    recipe = Recipe(directions=ways.directions, wrap=ways.wrap, lower=sheet.grid.sample.islower())
    recipe = replace(recipe, bends=sheet.rules.bends, accents=Spelling.of(sheet).accents)
    for fixed in (shop.homes, shop.pinned):
        tries = filter(None, (shop.made(recipe, shop.homes, fixed) for _ in range(_REPAIR_TRIES)))
        yield from sorted(
            (each for each in tries if shop.moved_in(each) <= 1),
            key=lambda each: len(list(changed_cells(sheet.grid, each.grid))),
        )
