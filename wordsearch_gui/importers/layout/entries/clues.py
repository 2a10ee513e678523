"""Parts a word from its clue within a line."""

import re

from wordsearch_gui.core.text import tidy
from wordsearch_gui.importers.layout.entries import cutting
from wordsearch_gui.importers.layout.entries.cutting import MOST
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import Evidence
from wordsearch_gui.importers.layout.text.lines import bare

SEPARATOR = re.compile(r"\s[-–—]\s|\s?=>?\s|:\s|：|\s\(")


def head(text: str) -> str:
    return phrases.undecorated(SEPARATOR.split(bare(text) + " ", maxsplit=1)[0])


def tail(text: str) -> str:
    """What follows the head, without the brackets or a spreadsheet's quotes around it."""
    text = text.strip(" \t,;|")
    if text[:1] == text[-1:] == '"':
        text = text[1:-1].replace('""', '"')
    if not (match := SEPARATOR.search(text)):
        return ""
    rest = text[match.end() :]
    if match[0].endswith("("):
        rest = rest[:-1] if rest.endswith(")") else f"({rest}"
    # The other quote of `"CAT": "a pet"` went with the field's.
    return tidy(rest.lstrip('"') if rest.count('"') == 1 else rest)


def explains_a_word(text: str, evidence: Evidence, among_clues: bool = False) -> bool:
    """`CAT - a pet`. Among other such lines, the word may be one that the grid lacks."""
    if not (SEPARATOR.search(bare(text)) and (words := cutting.chunks(word := head(text)))):
        return False
    rest = cutting.chunks(bare(text).partition(word)[2])
    on_trust = len(words) == 1 and (among_clues or cutting.knows_nothing(evidence))
    return (
        (on_trust or cutting.found_share(words, evidence) == 1)
        and cutting.found_share(rest, evidence) < MOST
        and not evidence.holds(bare(text))
    )
