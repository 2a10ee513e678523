"""What the dialog asks of the maker, and how much of the last grid that leaves standing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.word_list import WordList
from wordsearch_gui.ui.state.answer import Answer

# A grid of automatic size is made anew once its words cover less or more of it.
_LEAST_FILL, _MOST_FILL = 0.3, 0.62


class Order(NamedTuple):
    words: WordList
    bonus: Sequence[Entry]
    recipe: Recipe
    versions: int = 1
    pick: int | None = None


class Standing(NamedTuple):
    """A puzzle with its recipe.

    One that `is_own` was there before the dialog, and is kept however full it gets.
    """

    sheet: Sheet
    recipe: Recipe
    is_own: bool = False


def _changed(standing: Standing, order: Order, blocked: BlockList, progress: Progress) -> Sheet | None:
    """If only one word differs, or only the seed while some are pinned."""
    from wordsearch_gui.core.making import distinct, rearranging

    (sheet, recipe, is_own), words = standing, order.words
    is_single = len(words.by_theme()) == order.versions == 1 and not order.pick
    if (
        not is_single
        or replace(recipe, seed=order.recipe.seed) != order.recipe
        or (sheet.language or words.language) != words.language
    ):
        return None
    entries = [*words.entries, *order.bonus]
    old, new = set(sheet.words), {each.word for each in entries}
    fill = sum(len(each.word) for each in entries) / sheet.grid.letter_count
    is_roomy = is_own or recipe.size or recipe.message or old == new or _LEAST_FILL <= fill <= _MOST_FILL
    is_pinned, is_shuffled = any(each.pinned for each in entries), recipe != order.recipe
    if distinct(entries)[1] or not (
        is_pinned or (is_roomy and not is_shuffled and len(old - new) < 2 > len(new - old))
    ):
        return None
    made = rearranging.with_entries(replace(sheet, title=words.title), entries, blocked, progress)
    made = rearranging.shuffled(made, blocked, order.recipe.seed, progress) if is_shuffled else made
    return made if made is sheet or old == new or not recipe.message or Answer(made).hidden_message else None


def carried_out(
    order: Order, standing: Standing | None, blocked: BlockList, progress: Progress
) -> tuple[list[Sheet], list[Message], Standing]:
    from wordsearch_gui.core.making import make_themes

    with suppress(MakingError):
        if standing and (sheet := _changed(standing, order, blocked, progress)):
            return [sheet], [], standing._replace(sheet=sheet, recipe=order.recipe)
    sheets, warnings = make_themes(
        order.words, order.recipe, blocked, order.versions, order.pick, progress, order.bonus
    )
    return sheets, warnings, Standing(sheets[0], order.recipe)
