"""The ways that a puzzle's words run, which a repair or a new version of it keeps to."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from wordsearch_gui.core.coverage import Spans, is_filled
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.location import DIRECTIONS, OPPOSITE
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.recipe import EASY, LEVELS, MEDIUM, Recipe
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, solve

_MIRROR = str.maketrans("EW", "WE")


class Ways(NamedTuple):
    directions: tuple[str, ...]
    wrap: bool


def _levels(sheet: Sheet) -> dict[str, tuple[str, ...]]:
    """From the easiest, as they run in its grid."""
    leftwards = sheet.grid.is_right_to_left != sheet.mirrored
    return {level: Recipe(directions=level).compass(leftwards) for level in LEVELS}


def _readings(sheet: Sheet, every: Solution) -> dict[str, set[Ways]]:
    """How each word can be read, other than inside a longer one. A single letter runs no way."""
    if sheet.rules.bends:
        return {}
    spans, readings = Spans(each for found in every.locations for each in found), dict[str, set[Ways]]()
    for word, folded, found in zip(
        sheet.words, fold_words(sheet.words, sheet.rules.loose), every.locations, strict=True
    ):
        for place in spans.outside(each for each in found if each.length > 1):
            directions = (place.direction, OPPOSITE[place.direction])[: 1 + (folded == folded[::-1])]
            readings.setdefault(word, set()).add(Ways(directions, place.wraps))
    return readings


def _within(reading: Ways, directions: Collection[str], wrap: bool) -> bool:
    return reading.wrap <= wrap and any(each in directions for each in reading.directions)


def strays(sheet: Sheet, every: Solution, ways: Ways) -> set[str]:
    """The words that are in the grid, but only in other ways."""
    return {
        word
        for word, readings in _readings(sheet, every).items()
        if not any(_within(each, *ways) for each in readings)
    }


def ways_of(sheet: Sheet, every: Solution) -> Ways:
    """Its recipe's, or else those that its words need: a second copy, there by chance, adds none.

    `every` has all the occurrences of the whole list.
    """
    if sheet.rules.bends:
        return Ways(sheet.rules.steps, sheet.rules.wrap)
    if sheet.recipe:
        return Ways(sheet.recipe.compass(sheet.grid.is_right_to_left), sheet.rules.wrap)
    levels, needed, wrap = _levels(sheet), set[str](), False
    easiest = [*levels[EASY], *levels[MEDIUM], *DIRECTIONS].index
    for readings in sorted(
        _readings(sheet, every).values(), key=lambda each: sum(len(one.directions) for one in each)
    ):
        if not any(_within(each, needed, wrap) for each in readings):
            wraps, _, direction = min(
                (each.wrap, easiest(way), way) for each in readings for way in each.directions
            )
            needed.add(direction)
            wrap |= wraps
    return Ways(tuple(each for each in DIRECTIONS if each in needed) or DIRECTIONS, wrap)


def level_of(sheet: Sheet, ways: Ways) -> tuple[str, ...]:
    """The directions that its author may have allowed, whether or not a word was found in each."""
    if sheet.recipe:
        return ways.directions
    return next(each for each in _levels(sheet).values() if set(ways.directions) <= set(each))


def recipe_like(sheet: Sheet, progress: Progress = unwatched) -> Recipe:
    """For another puzzle of its kind."""
    rules, lower = sheet.rules, sheet.grid.sample.islower()
    if sheet.recipe:
        return replace(
            sheet.recipe,
            wrap=rules.wrap,
            bends=rules.bends,
            fill=sheet.recipe.fill and bool(rules.bends),
            game="",
        )
    if rules.bends:
        fill = is_filled(sheet, solve(sheet, progress=progress).firsts)
        return Recipe(wrap=rules.wrap, lower=lower, bends=rules.bends, fill=fill)
    directions, wrap = ways_of(sheet, solve(sheet, every=True, progress=progress))
    level = next((name for name, each in _levels(sheet).items() if set(each) == set(directions)), None)
    # A made puzzle is never drawn mirrored.
    shown = tuple(each.translate(_MIRROR) for each in directions) if sheet.mirrored else directions
    return Recipe(directions=level or shown, wrap=wrap, lower=lower)
