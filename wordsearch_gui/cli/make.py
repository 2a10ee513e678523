"""The --make option."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from gettext import NullTranslations

from wordsearch_gui import importers
from wordsearch_gui.cli import output
from wordsearch_gui.cli.console import Console
from wordsearch_gui.cli.options import Options, UsageError
from wordsearch_gui.core import edits
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.making import advice, make_themes
from wordsearch_gui.core.making.placing.spelling import Spelling, without_punctuation
from wordsearch_gui.core.making.tricky import tricky_cases
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.core.recipe import LEVELS, SHAPES, Recipe, fresh_seed
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import tidy
from wordsearch_gui.core.ways import recipe_like
from wordsearch_gui.core.word_list import WORDS_OF_A_TOPIC, WordList
from wordsearch_gui.formats import saving
from wordsearch_gui.formats.reading import PAIR, SEARCH, Reading
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.languages import default_for

_TRICKY_CASES = 10


class _Options(NullTranslations):
    """The command's words for the maker's advice."""

    def __init__(self, chosen: Options) -> None:
        super().__init__()
        self._wording = {
            advice.SIZE.kind: "try --size {size}",
            advice.LARGER_SIZE.kind: "try a larger --size",
            advice.AUTOMATIC_SIZE.kind: "try without --size",
            advice.PICK.kind: "try --pick {most}",
            advice.FEWER_OR_LARGER.kind: "try a larger --paper, or --pick {most}",
            advice.ABSENT.kind: "try --absent {most}",
            advice.SQUARE_BENDS.kind: "try --bends square",
            advice.NO_SHAPE.kind: "try without --shape",
            advice.ALL_DIRECTIONS.kind: "try --directions hard",
            advice.NO_MESSAGE.kind: "try without --message",
            advice.NO_FILL.kind: "try without --fill",
            advice.NO_BENDS.kind: "try --bends none, without --fill" if chosen.fill else "try --bends none",
            advice.PLAIN.kind: "try without the other options",
            # Wrap that comes from the puzzle has no flag to drop.
            advice.NO_WRAP.kind: "try without --wrap" if chosen.wrap else "try --no-wrap",
        }

    def gettext(self, message: str) -> str:
        return self._wording.get(message, message)


def _shape(name: str | None) -> tuple[str, ...] | str | None:
    if name is None or name.lower() in SHAPES:
        return name and name.lower()
    if name.isalpha() and not os.path.exists(name):
        raise MakingError(
            Message("there is no shape {name}", name=name),
            Message("try a picture file, or one of {shapes}", shapes=Joined(SHAPES)),
        )
    from wordsearch_gui.importers.silhouettes import read_silhouette

    return read_silhouette(name)


def _recipe(chosen: Options, model: Recipe, as_pair: bool) -> Recipe:
    bends = chosen.rules.get("bends", model.bends)
    if chosen.fill and not bends:
        raise UsageError("--fill needs --bends square or --bends any")
    # Test cases are mostly about wrap, unless they are for the command that has none.
    wraps = model.wrap or (chosen.tricky and saving.format_of(chosen.save or "") != SEARCH)
    return Recipe(
        size=chosen.size,
        directions=chosen.directions or model.directions,
        wrap=wraps if chosen.wrap is None else chosen.wrap,
        shape=_shape(chosen.shape),
        message=tidy(chosen.message or ""),
        absent=chosen.absent or 0,
        lower=chosen.lower,
        also_wrapped=as_pair,
        seed=fresh_seed() if chosen.seed is None else chosen.seed,
        accents=chosen.accents,
        crossing=not chosen.no_crossing,
        bends=None if chosen.tricky else bends,
        fill=chosen.fill or bool(model.fill and bends and not (chosen.size or chosen.message)),
    )


def _for_strict_matching(
    entries: Sequence[Entry], spelling: Spelling, warnings: list[Message]
) -> list[Entry]:
    """It would not find T-REX, or CAFÉ in a grid without accents."""
    plain = [entry._replace(word=without_punctuation(spelling.unaccented(entry.word))) for entry in entries]
    if changed := [new.word for old, new in zip(entries, plain, strict=True) if new != old]:
        warnings.append(
            Message(
                "Without loose matching, words are listed as the grid spells them, as in {word}.",
                word=changed[0],
            )
        )
    return plain


def _words(path: str, chosen: Options, warnings: list[Message]) -> tuple[WordList, Sheet | None]:
    """The list with its language and its clues, and the puzzle that it comes from, if any."""
    if chosen.topic is not None:
        from wordsearch_gui.cli.topics import topic_words

        words, puzzle = topic_words(chosen.topic, chosen), None
    else:
        words, puzzle = importers.read_list_to_make(path, warnings, chosen.columns, chosen.key_words or 0)
    language = chosen.puzzle_language or words.language or default_for(each.word for each in words.entries)
    words = replace(words, themes=() if chosen.together else words.themes, language=language)
    if chosen.clues:
        from wordsearch_gui.languages.vocabulary import with_clues

        entries, notes = with_clues(words.entries, language, chosen.clues)
        words = replace(words, entries=entries)
        warnings += notes
    return words, puzzle


def made_readings(path: str, chosen: Options, console: Console) -> list[Reading]:
    as_pair = saving.format_of(chosen.save or "") == PAIR
    words, puzzle = _words(path, chosen, warnings := list[Message]())
    language = words.language
    if chosen.topic and not (chosen.pick or chosen.fill or chosen.tricky):
        chosen = replace(
            chosen, pick=min(WORDS_OF_A_TOPIC, *(len(each.entries) for each in words.by_theme()))
        )
    recipe = _recipe(chosen, recipe_like(puzzle) if puzzle else Recipe(), as_pair)
    further = importers.read_list_to_make(chosen.bonus, warnings)[0].entries if chosen.bonus else ()
    bonus = [each._replace(bonus=True) for each in further]
    if strict := chosen.loose is False or as_pair:
        plain = partial(_for_strict_matching, spelling=Spelling(language, recipe.accents), warnings=warnings)
        words, bonus = replace(words, entries=plain(words.entries)), plain(bonus)
    blocked = vocabularies.block_list_with(chosen.blocklist, warnings)
    count = chosen.count or (_TRICKY_CASES if chosen.tricky else 1)
    total = count if chosen.tricky else count * len(words.by_theme()) * (len(LEVELS) if chosen.levels else 1)
    output.refuse_early(chosen, total, recipe)
    try:
        if chosen.is_book and chosen.export and not (chosen.tricky or chosen.is_game):
            from wordsearch_gui.cli.export import size_for_book

            recipe = replace(
                recipe, size=size_for_book(words, recipe, total, chosen.export, chosen) or recipe.size
            )
        if chosen.tricky:
            sheets, notes = tricky_cases(words, recipe, blocked, count)
        else:
            sheets, notes = make_themes(
                words, recipe, blocked, count, chosen.pick, bonus=bonus, levels=chosen.levels
            )
    except MakingError as error:
        raise MakingError(Joined([error.cause.worded(_Options(chosen))])) from None
    if console.verbose and chosen.seed is None and not chosen.json:
        console.complain(f"To make this again, add --seed {recipe.seed}")
    sheets = [
        edits.set_texts(
            sheet.with_rules(wrap=as_pair or recipe.wrap, loose=not strict), chosen.title, chosen.instructions
        )
        for sheet in sheets
    ]
    first = Reading(sheets[0], path, warnings=(*warnings, *notes))
    return [first, *(Reading(sheet, path) for sheet in sheets[1:])]
