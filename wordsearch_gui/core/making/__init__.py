"""Makes clean puzzles from a list of words. The same recipe always gives the same ones."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product

import numpy as np

from wordsearch_gui.core import limits
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.errors import LimitError, MakingError
from wordsearch_gui.core.folding import apostrophe_place, fold_words, hidden_part
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.language import ENGLISH_CODE, Language
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.making import advice
from wordsearch_gui.core.making.budget import Budget
from wordsearch_gui.core.making.job import Job, Setting, made_sheet
from wordsearch_gui.core.making.picking import filling_picks, picks
from wordsearch_gui.core.making.placing import shapes
from wordsearch_gui.core.making.placing.spelling import Spelling
from wordsearch_gui.core.making.remedies import working_advice
from wordsearch_gui.core.making.sizing import grid_for
from wordsearch_gui.core.messages import Counted, Joined, Message, first_of
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.recipe import LEVELS, SMALLEST, Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.core.word_list import WordList

__all__ = ["distinct", "make_puzzles", "make_themes", "naming", "require_few_enough"]

_NAMED_REPEATS = 5
# A tiny grid has few forms, so the same one may come up again.
_REPEATS_IN_A_ROW = 50


def distinct(entries: Sequence[Entry]) -> tuple[list[Entry], list[Message]]:
    """Each word once, and a warning if some were listed twice."""
    limits.require_within(len(entries), limits.MAX_MADE_WORDS, Over.MADE_WORDS)
    letters = fold_words(["".join(Spelling().cells(entry.word)) for entry in entries])
    keys = zip(letters, (apostrophe_place(hidden_part(entry.word)) for entry in entries), strict=True)
    firsts: dict[tuple[str, int], Entry] = {}
    repeated = []
    for key, entry in zip(keys, entries, strict=True):
        if key in firsts:
            repeated.append(shortened(entry.word))
        first = firsts.setdefault(key, entry)
        firsts[key] = first._replace(clue=first.clue or entry.clue)
    warning = Message("Listed twice, and placed once: {words}.", words=first_of(repeated, _NAMED_REPEATS))
    return list(firsts.values()), [warning] if repeated else []


def _verify(entries: Sequence[Entry], recipe: Recipe, count: int, pick: int, setting: Setting) -> None:
    if not entries:
        raise MakingError(Message("the list has no words; give at least one"))
    if pick > len(entries):
        raise MakingError(
            Counted("the list has only {count:,} word", "the list has only {count:,} words", len(entries)),
            advice.PICK.about(most=len(entries)),
        )
    limits.require_within(count, limits.MAX_PUZZLES, Over.PUZZLES)
    limits.require_within(count * pick, limits.MAX_WORDS, Over.WORDS)
    limits.require_within(len(recipe.message), limits.MAX_MADE_CELLS, Over.LETTERS_IN_A_MESSAGE)
    words = recipe.message.split()
    codes = [ENGLISH_CODE, *([setting.language.code] if setting.language else [])]
    rude = set(fold_words(setting.blocked.in_languages(codes, words), loose=True)) if words else ()
    if word := next(
        (word for word, folded in zip(words, fold_words(words, loose=True), strict=True) if folded in rude),
        None,
    ):
        raise MakingError(
            Message("“{word}” in the message is on the block list; reword it", word=shortened(word))
        )


def _sheet(
    entries: Sequence[Entry], recipe: Recipe, setting: Setting, budget: Budget, progress: Progress
) -> Sheet:
    job = Job([each.word for each in entries], recipe, setting, progress)
    try:
        grid = grid_for(job, budget.share(len(entries), uses_all=recipe.size == SMALLEST))
    except MakingError as error:
        raise MakingError(error.obstacle, working_advice(job)) from None
    budget.spend(job.spent)
    return made_sheet(grid, [each._replace(pinned=False) for each in entries], recipe, setting.language)


def _picks(
    entries: Sequence[Entry], recipe: Recipe, language: Language | None, pick: int | None
) -> Iterator[list[Entry]]:
    """Bonus words are in every puzzle."""
    asked, bonus = ([each for each in entries if each.bonus == wanted] for wanted in (False, True))
    chance, spelling = np.random.default_rng(recipe.seed), Spelling(language, recipe.accents, recipe.lower)
    if pick and recipe.fill:
        cells = None
        if isinstance(recipe.size, tuple):
            shapes.require_within_limit(recipe.size)
            taken = sum(len(spelling.cells(each.word)) for each in bonus)
            cells = max(0, int(shapes.cells_of(recipe.shape, recipe.size).sum()) - taken)
        hands = filling_picks([spelling.cells(each.word) for each in asked], pick, cells, chance)
    else:
        hands = picks(len(asked), pick or len(asked), chance)
    return ([*(asked[index] for index in hand), *bonus] for hand in hands)


def _sheets(
    entries: Sequence[Entry],
    recipe: Recipe,
    setting: Setting,
    count: int,
    pick: int | None,
    budget: Budget,
    progress: Progress,
) -> list[Sheet]:
    sheets: dict[Grid, Sheet] = {}
    hands, repeats = _picks(entries, recipe, setting.language, pick), 0
    while len(sheets) < count:
        done = len(sheets) / count
        sheet = _sheet(next(hands), recipe, setting, budget, part_of(progress, done, done))
        repeats = repeats + 1 if sheets.setdefault(sheet.grid, sheet) is not sheet else 0
        if repeats > _REPEATS_IN_A_ROW:
            raise MakingError(
                Counted(
                    "these words gave only {count:,} different puzzle",
                    "these words gave only {count:,} different puzzles",
                    len(sheets),
                ),
                advice.LARGER_SIZE,
            )
        recipe = replace(recipe, number=recipe.number + 1)
    return list(sheets.values())


def make_puzzles(
    entries: Sequence[Entry],
    recipe: Recipe,
    blocked: BlockList,
    count: int = 1,
    pick: int | None = None,
    progress: Progress = unwatched,
    language: Language | None = None,
    budget: Budget | None = None,
) -> tuple[list[Sheet], list[Message]]:
    """`count` different puzzles, each with `pick` of the words, and the warnings. Raises `MakingError`."""
    try:
        entries, warnings = distinct(entries)
        asked, setting = [each for each in entries if not each.bonus], Setting(blocked, language)
        _verify(asked, recipe, count, pick or len(asked), setting)
        budget = budget or Budget.for_request(count, count * (pick or len(entries)))
        return _sheets(entries, recipe, setting, count, pick, budget, progress), warnings
    except LimitError as error:
        raise MakingError(Message("it is {cause}", cause=error.cause)) from None


def require_few_enough(puzzles: int) -> None:
    if puzzles > limits.MAX_PUZZLES:
        raise MakingError(Message("it is {cause}", cause=Over.PUZZLES.about(limit=limits.MAX_PUZZLES)))


@contextmanager
def naming(theme: WordList, theme_count: int) -> Iterator[list[str]]:
    """Puts the theme's title before a refusal, if it is one of several. Gives that title, or none."""
    named = [theme.title] if theme_count > 1 and theme.title else []
    try:
        yield named
    except MakingError as error:
        raise MakingError(Joined([*named, error.obstacle], ": "), error.advice) from None


def make_themes(
    words: WordList,
    recipe: Recipe,
    blocked: BlockList,
    count: int = 1,
    pick: int | None = None,
    progress: Progress = unwatched,
    bonus: Sequence[Entry] = (),
    levels: bool = False,
) -> tuple[list[Sheet], list[Message]]:
    """As `make_puzzles`, for each theme in turn, with the theme as the title. Each has the `bonus` words.

    With `levels`, a theme's puzzles are made at each level in turn.
    """
    themes, sheets, warnings = words.by_theme(), list[Sheet](), list[Message]()
    recipes = list(map(recipe.at_level, LEVELS)) if levels else [recipe]
    sets = list(product(themes, recipes))
    require_few_enough(len(sets) * count)
    word_count = sum((pick or len(theme.entries)) + len(bonus) for theme, _ in sets)
    budget = Budget.for_request(count * len(sets), count * word_count)
    for at, (theme, own) in enumerate(sets):
        own = replace(own, number=own.number + at * count)
        share = part_of(progress, at / len(sets), (at + 1) / len(sets))
        with naming(theme, len(themes)) as named:
            made, notes = make_puzzles(
                [*theme.entries, *bonus], own, blocked, count, pick, share, words.language, budget
            )
        sheets += [replace(each, title=theme.title) for each in made]
        warnings += [Joined([*named, each], ": ") for each in notes]
    return sheets, list(dict.fromkeys(warnings))
