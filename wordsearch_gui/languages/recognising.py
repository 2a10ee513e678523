"""Guesses which language a list is in. A guess adds checks, and never changes a page or a grid."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from math import inf
from typing import TYPE_CHECKING

from wordsearch_gui import languages
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.languages import dictionaries

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_SAMPLED_WORDS, _SAMPLED_CHARACTERS = 200, 4000
# In log odds over the user's own language: for each letter, and for the whole list.
_LEAD_A_LETTER, _LEAD = 0.5, 10
_FEWEST_LETTERS = 12
_MOST_FOREIGN_LETTERS, _OWN_WORDS = 0.02, 0.6


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages([code for code in languages.codes() if code in identifier.labels])
    return identifier


def _writes(language: Language, letters: Sequence[str], loosely: bool = False) -> bool:
    known = {*language.alphabet, *language.other_letters}
    foreign = [
        each for each in letters if each not in known and not (loosely and fold_word(each, True) in known)
    ]
    return len(foreign) <= _MOST_FOREIGN_LETTERS * len(letters)


def _are_also_in(language: Language, words: Sequence[str]) -> bool:
    """Names and borrowed words, such as those of a menu, look foreign."""
    known = dictionaries.frequencies(language.code) if language.code in dictionaries.NAMES else {}
    return sum(word in known for word in words) > _OWN_WORDS * len(words)


@lru_cache(maxsize=256)
def _recognised(text: str, own: Language) -> Language | None:
    letters = list(filter(str.isalpha, text))
    possible = [each for each in languages.every() if _writes(each, letters)]
    usual = next((each for each in (own, languages.english()) if _writes(each, letters, loosely=True)), None)
    if not usual and len(possible) < 2:
        return next(iter(possible), None)
    if len(letters) < _FEWEST_LETTERS or possible in ([], [usual]):
        return usual
    scores = defaultdict(lambda: -inf, _identifier().rank(f" {text} "))
    best = max(possible, key=lambda each: scores[each.code])
    if not usual:
        return best
    is_plain = scores[best.code] - scores[usual.code] >= max(_LEAD, _LEAD_A_LETTER * len(letters))
    return best if is_plain and not _are_also_in(usual, text.split()) else usual


def guess(words: Sequence[str]) -> Language | None:
    """The language that these words are plainly in, or else the user's if its script fits."""
    text = " ".join(words[:_SAMPLED_WORDS])[:_SAMPLED_CHARACTERS]
    return _recognised(text.replace("İ", "i").lower(), languages.users())


def likely_language(sheet: Sheet) -> Language | None:
    """The language of a puzzle's words. A made puzzle has its maker's, which need not be theirs."""
    if sheet.language and not (sheet.recipe and sheet.language == languages.users()):
        return sheet.language
    # A grid without a list shows only its script.
    return guess(sheet.words or sorted(set(sheet.grid.sample))[-_FEWEST_LETTERS + 1 :])
