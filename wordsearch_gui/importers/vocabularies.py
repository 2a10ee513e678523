"""Dictionaries for Discover, and the block list."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from wordsearch_gui import assets
from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import Blame, InputError, WordListFormatError
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.core.text import stripped_lines
from wordsearch_gui.formats import files

LANGUAGES = {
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
# A word may be followed by its frequency, or by a spelling checker's flags.
_ENDING = re.compile(r"(?:/\w{0,60}|[\s,;](\d{1,18}))$")
_LONGEST_ENDING = 61


def _entries_of(line: str) -> dict[str, int]:
    ending = _ENDING.search(line, max(0, len(line) - _LONGEST_ENDING))
    words = (each.strip(' "') for each in re.split("[,;\t]", line[: ending.start()] if ending else line))
    count = int(ending[1] or 1) if ending else 1
    return {word: count for word in words if any(map(str.isalpha, word))}


def entries_in(text: str) -> dict[str, int]:
    """One entry a line, or several between commas. A line that starts with # is a comment."""
    limits.require_within(sum(map(text.count, ",;")), limits.MAX_LAYOUT_FIELDS, Over.SEPARATE_WORDS)
    entries = {}
    for line in stripped_lines(text):
        if line.isalpha():
            entries[line] = 1
        elif not line.startswith("#"):
            entries.update(_entries_of(line))
        limits.require_within(len(entries), limits.MAX_WORDS, Over.WORDS)
    return entries


def read_entries(path: str, warnings: list[Message]) -> dict[str, int]:
    with files.open_file(path) as stream, Blame(path, WordListFormatError):
        entries = entries_in(files.decode(files.read_bytes(stream, path), path, warnings))
    if not entries:
        warnings.append(Message("No words were found in {name}.", name=os.path.basename(path)))
    return entries


@lru_cache(maxsize=1)
def _language(code: str) -> dict[str, int]:
    from spellchecker import SpellChecker

    counts = SpellChecker(language=code).word_frequency.dictionary
    return {word: count for word, count in counts.items() if word.isalpha()}


def dictionary(name: str, warnings: list[Message]) -> Mapping[str, int]:
    """Words with their frequencies, by a language's code or from a file."""
    code = next((code for code, full in LANGUAGES.items() if name.lower() in (code, full.kind.lower())), None)
    if code:
        return _language(code)
    if name.isalpha() and not os.path.exists(name):
        raise InputError(
            Message(
                "no dictionary {name}: name a file, or one of {codes}",
                name=name,
                codes=Joined(sorted(LANGUAGES)),
            )
        )
    return read_entries(name, warnings)


def blocked_words(added: Iterable[str] = (), ignored: Iterable[str] = ()) -> list[str]:
    own = read_entries(str(assets.resource("blocklist.txt")), [])
    words = [*own, *added]
    spared = set(fold_words(list(ignored)))
    return [word for word, folded in zip(words, fold_words(words), strict=True) if folded not in spared]
