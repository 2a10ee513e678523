"""The dictionaries that come with the app."""

from functools import lru_cache

from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.language import ENGLISH_CODE, Language
from wordsearch_gui.core.messages import Message
from wordsearch_gui.languages import block_list

# So short a rude word begins many harmless ones.
_SHORT_STEM = 3
NAMES = {
    "en": Message("English"),
    "ar": Message("Arabic"),
    "eu": Message("Basque"),
    "nl": Message("Dutch"),
    "fr": Message("French"),
    "de": Message("German"),
    "it": Message("Italian"),
    "lv": Message("Latvian"),
    "fa": Message("Persian"),
    "pt": Message("Portuguese"),
    "ru": Message("Russian"),
    "es": Message("Spanish"),
}


@lru_cache(maxsize=1)
def frequencies(code: str) -> dict[str, int]:
    from spellchecker import SpellChecker

    counts = SpellChecker(language=code).word_frequency.dictionary
    return {word: count for word, count in counts.items() if word.isalpha()}


def frequencies_in(language: Language | None) -> dict[str, int]:
    """Empty for a language that has no dictionary."""
    return frequencies(language.code) if language and language.code in NAMES else {}


@lru_cache(maxsize=1)
def polite_words(language: Language | None) -> set[str]:
    """Its dictionary, loosely folded, without what begins like a rude word."""
    if not language or language.code not in NAMES:
        return set()
    rude = tuple(fold_words(block_list().in_languages([ENGLISH_CODE, language.code]), loose=True))
    stems = tuple(each for each in rude if len(each) > _SHORT_STEM)
    return {
        word
        for word in fold_words(list(frequencies(language.code)), loose=True)
        if not word.startswith(stems)
    } - set(rude)
