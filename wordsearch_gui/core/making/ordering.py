"""Brings a book in line with its order, and makes again only what a change touches."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from typing import NamedTuple

from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.coverage import covered_columns, made_message, places_by_word
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.making import distinct, make_puzzles, naming, rearranging, require_few_enough
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.core.order import Order
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.recipe import LEVELS, Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.core.ways import recipe_like
from wordsearch_gui.core.word_list import WordList

# A grid of automatic size is made anew once added or removed words leave it so empty, or so full.
_LEAST_FILL, _MOST_FILL = 0.28, 0.7
# Typing changes one word at a time.
_MOST_NEW_WORDS = 3


class Change(NamedTuple):
    """The puzzles were made to the order `before`, and are now to follow `order`."""

    before: Order
    order: Order
    blocked: BlockList

    @property
    def settings(self) -> dict[str, object]:
        """Those of the recipe that differ. A puzzle keeps its own for the rest."""
        old, new = self.before.sized_recipe, self.order.sized_recipe
        names = (each.name for each in fields(Recipe))
        return {name: getattr(new, name) for name in names if getattr(old, name) != getattr(new, name)}


def _sheets_by_theme(themes: Sequence[WordList], sheets: Sequence[Sheet]) -> list[list[Sheet]]:
    """A puzzle belongs to the theme that has most of its words, or else to the one with its title."""
    groups, themes_with = [list[Sheet]() for _ in themes], dict[str, list[int]]()
    for at, theme in enumerate(themes):
        for entry in theme.entries:
            themes_with.setdefault(entry.word, []).append(at)
    for sheet in sheets:
        shared = Counter(at for word in sheet.words for at in themes_with.get(word, ()))
        best = max(shared, key=lambda at: (shared[at], themes[at].title == sheet.title), default=None)
        if best is not None and 2 * shared[best] >= len(sheet.words) - 1:
            groups[best].append(sheet)
    return groups


class _Theme:
    """The puzzles of one theme. `entries` has its bonus words too."""

    def __init__(
        self, words: WordList, entries: Sequence[Entry], sheets: Sequence[Sheet], change: Change
    ) -> None:
        self._words, self._entries, self._sheets, self._change = words, entries, sheets, change
        self._uses = Counter(word for sheet in sheets for word in sheet.words)
        self._asked = [each for each in entries if not each.bonus]
        self._pick = min(change.order.pick, len(self._asked))

    def _hand(self, sheet: Sheet) -> list[Entry]:
        """Its words that are still listed. Those that other puzzles use least take the place of the rest."""
        own, hand = {each.word: each for each in sheet.entries}, {each.word for each in self._asked}
        if self._pick:
            is_new = self._change.order.pick != self._change.before.pick
            count = self._pick if is_new else max(self._pick, sum(not each.bonus for each in own.values()))
            ranked = sorted(
                (each.word for each in self._asked), key=lambda word: (word not in own, self._uses[word])
            )
            hand = set(ranked[:count])
            self._uses.update(hand - own.keys())
        return [
            own.get(each.word, each)._replace(clue=each.clue, bonus=each.bonus)
            for each in self._entries
            if each.bonus or each.word in hand
        ]

    def _adjusted(self, sheet: Sheet, hand: Sequence[Entry], progress: Progress) -> Sheet | None:
        """With its other words where they are, if the list has changed only a little."""
        words, recipe = [each.word for each in hand], sheet.recipe or Recipe(size=sheet.grid.shape)
        if set(words) == set(sheet.words):
            return sheet.with_entries(hand)
        fill = sum(map(len, words)) / max(1, sheet.grid.letter_count)
        suits = recipe.size or len(words) == len(sheet.words) or _LEAST_FILL <= fill <= _MOST_FILL
        if not suits or len(set(words) - set(sheet.words)) > _MOST_NEW_WORDS:
            return None
        with suppress(MakingError):
            made = rearranging.with_entries(sheet, hand, self._change.blocked, progress)
            if not recipe.message or made_message(made, covered_columns(places_by_word(made).values())):
                return made
        return None

    def _remade(self, sheet: Sheet, hand: Sequence[Entry], recipe: Recipe, progress: Progress) -> Sheet:
        """Only its pinned words stay. An automatic size leaves room for them."""
        blocked, language = self._change.blocked, self._words.language
        pinned = {each.word for each in hand if each.pinned}
        pins = (
            {word: place for word, place in places_by_word(sheet).items() if word in pinned} if pinned else {}
        )

        def outside(size: tuple[int, int]) -> list[str]:
            return [
                word
                for word, place in pins.items()
                if any(row >= size[0] or column >= size[1] for row, column in place.cells)
                or (place.wraps and size != sheet.grid.shape)
            ]

        (made,), _ = make_puzzles(hand, recipe, blocked, progress=progress, language=language)
        if outside(made.grid.shape) and not recipe.size:
            roomy = replace(recipe, size=sheet.grid.shape)
            (made,), _ = make_puzzles(hand, roomy, blocked, progress=progress, language=language)
        if words := outside(made.grid.shape):
            cause = Message("{word} does not fit there", word=shortened(words[0]))
            raise MakingError(cause, Message("try unpinning a word"))
        made = replace(made, recipe=recipe, instructions=sheet.instructions, unknown=sheet.unknown)
        if pins:
            pins = {word: replace(place, shape=made.grid.shape) for word, place in pins.items()}
            made = rearranging.with_words_at(made, pins, blocked, progress)
        return made.with_entries(hand)

    def _updated(self, sheet: Sheet, level: str, progress: Progress) -> Sheet:
        hand, own = self._hand(sheet), recipe_like(sheet)
        recipe = replace(own, **self._change.settings)  # type: ignore[arg-type]
        recipe = recipe.at_level(level) if level else recipe
        is_same = recipe == own and self._change.order.language == self._change.before.language
        adjusted = self._adjusted(sheet, hand, progress) if is_same else None
        return adjusted or self._remade(sheet, hand, recipe, progress)

    def _slots(self) -> Iterator[tuple[str, Sequence[Sheet], int]]:
        """Each level that is asked for, the puzzles that it can keep, and how many it needs."""
        before, order, sheets = self._change.before, self._change.order, self._sheets
        if sheets and (before.versions, before.levels) == (order.versions, order.levels):
            yield "", sheets, len(sheets)
            return
        levels = list(LEVELS) if order.levels else [order.recipe.level]
        for level in levels:
            kept = [each for each in sheets if (each.recipe.level if each.recipe else "") == level]
            yield level, (kept or (sheets if level == levels[0] else ()))[: order.versions], order.versions

    def puzzles(self, number: int, progress: Progress) -> Iterator[Sheet]:
        """New ones are numbered from `number` on, which makes them differ."""
        recipe = self._change.order.sized_recipe
        blocked = self._change.blocked
        language = self._words.language
        for level, kept, count in self._slots():
            yield from (self._updated(sheet, level, progress) for sheet in kept)
            if more := count - len(kept):
                own = replace(recipe.at_level(level) if level else recipe, number=number)
                yield from make_puzzles(
                    self._entries, own, blocked, more, self._pick or None, progress, language
                )[0]
                number += more


def fulfil(
    change: Change, words: WordList, bonus: Sequence[Entry], sheets: Sequence[Sheet], progress: Progress
) -> tuple[list[Sheet], list[Message]]:
    """The puzzles that take the place of `sheets`, and the warnings. Raises `MakingError`."""
    themes, made, warnings = words.by_theme(), list[Sheet](), list[Message]()
    require_few_enough(len(themes) * change.order.puzzles_a_theme)
    first = max((each.recipe.number + 1 for each in sheets if each.recipe), default=0)
    for at, (theme, own) in enumerate(zip(themes, _sheets_by_theme(themes, sheets), strict=True)):
        share = part_of(progress, at / len(themes), (at + 1) / len(themes))
        with naming(theme, len(themes)) as named:
            entries, notes = distinct([*theme.entries, *bonus])
            puzzles = _Theme(theme, entries, own, change).puzzles(first + len(made), share)
            made += [
                each if each.title == theme.title else replace(each, title=theme.title) for each in puzzles
            ]
        warnings += [Joined([*named, each], ": ") for each in notes]
    return made, warnings
