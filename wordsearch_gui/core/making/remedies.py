"""Finds advice for a puzzle that cannot be made, by trying each change that might help."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from wordsearch_gui.core.errors import LimitError, MakingError
from wordsearch_gui.core.making import advice, sizing
from wordsearch_gui.core.making.budget import A_WORD
from wordsearch_gui.core.making.job import Job
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.recipe import HARD, SMALLEST, Recipe
from wordsearch_gui.core.rules import ANY_BEND, SQUARE
from wordsearch_gui.core.text import shortened

# The effort for all the changes, beyond what the puzzle has left unused, and the least for one of them.
_ALL, _LEAST = 10_000, 1_000


def _changes(job: Job) -> Iterator[tuple[Message, Recipe]]:
    """Other recipes, beginning with those that keep most of what was asked for."""
    # To learn whether something can be done, the smallest size is not needed.
    recipe = replace(job.recipe, size=None) if job.recipe.size == SMALLEST else job.recipe
    for rows, columns in sizing.larger_sizes(job):
        size = rows if rows == columns else f"{rows}x{columns}"
        yield advice.SIZE.about(size=size), replace(recipe, size=(rows, columns))
    is_square_enough = recipe.bends != ANY_BEND
    changes = {
        advice.NO_WRAP: replace(recipe, wrap=False),
        advice.AUTOMATIC_SIZE: replace(recipe, size=None),
        advice.SQUARE_BENDS: recipe if is_square_enough else replace(recipe, bends=SQUARE),
        advice.NO_SHAPE: replace(recipe, shape=None),
        advice.ALL_DIRECTIONS: replace(recipe, directions=HARD),
        advice.NO_MESSAGE: replace(recipe, message=""),
        advice.NO_FILL: replace(recipe, fill=False),
        advice.NO_BENDS: replace(recipe, bends=None, fill=False),
        advice.PLAIN: Recipe(seed=recipe.seed, lower=recipe.lower, accents=recipe.accents),
    }
    yield from ((words, changed) for words, changed in changes.items() if changed != recipe)


def _trials(job: Job) -> Iterator[tuple[Message, Recipe, list[str]]]:
    words = list(job.spelled)
    yield from ((text, recipe, words) for text, recipe in _changes(job))
    if job.culprit in words and len(words) > 1:
        others = [each for each in words if each != job.culprit]
        yield advice.WITHOUT_WORD.about(word=shortened(job.culprit)), job.recipe, others


def working_advice(job: Job) -> Message | None:
    """The first change with which the puzzle could be made."""
    left = _ALL + max(0, job.budget - job.spent)
    for text, recipe, words in _trials(job):
        with suppress(MakingError, LimitError):
            trial = job.afresh(words, recipe)
            try:
                sizing.grid_for(trial, max(left / 2, _LEAST) + A_WORD * len(words))
            finally:
                left -= trial.spent
            return text
    return None
