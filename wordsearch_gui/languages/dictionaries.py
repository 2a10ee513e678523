"""The dictionaries that come with the app."""

from functools import lru_cache

from wordsearch_gui.core.messages import Message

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
