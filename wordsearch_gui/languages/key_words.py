"""Finds the words that set a text apart from everyday language."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from math import log, sqrt

from wordsearch_gui.core.language import Language
from wordsearch_gui.languages import dictionaries

_STEMMERS = {
    "en": "english",
    "de": "german",
    "es": "spanish",
    "fr": "french",
    "pt": "portuguese",
    "it": "italian",
    "nl": "dutch",
    "pl": "polish",
    "tr": "turkish",
    "el": "greek",
    "ru": "russian",
}
_SHORTEST, _LONGEST = 3, 20
# A word that is more than this share of everyday speech is no key word, however often the text has it.
_MOST_COMMON = 2e-4
# No word counts as rarer than this, so that a name or a misprint does not outweigh what the text repeats.
_RAREST = 3e-7
_LENGTH_OF_A_RARE_WORD = 10


def stemmer(language: Language) -> Callable[[str], str]:
    """It gives the same for all forms of one word."""
    import snowballstemmer

    name = _STEMMERS.get(language.code, "")
    stem = snowballstemmer.stemmer(name).stemWord if name in snowballstemmer.algorithms() else str
    return cache(lambda word: str(stem(language.lower(word))))


def ranked(words: Sequence[str], language: Language, stem: Callable[[str], str]) -> list[str]:
    """The stems of a text's words, the likeliest key word first: often used here, and rare elsewhere.

    In a language with no dictionary, a longer word counts as rarer.
    """
    known = dictionaries.frequencies_in(language)
    total = sum(known.values())
    counts, shares = Counter[str](), dict[str, float]()
    for word in (each for each in words if _SHORTEST <= len(each) <= _LONGEST and each.isalpha()):
        small = language.lower(word)
        by_length = _RAREST ** min(1, len(word) / _LENGTH_OF_A_RARE_WORD)
        share = max(known.get(small, 0), known.get(stem(word), 0)) / total if total else by_length
        counts[stem(word)] += 1
        shares[stem(word)] = max(shares.get(stem(word), _RAREST), share)
    weights = {
        each: log(_MOST_COMMON / shares[each]) * sqrt(count) * (1 + log(count))
        for each, count in counts.items()
    }
    return sorted((each for each in weights if weights[each] > 0), key=lambda each: -weights[each])
