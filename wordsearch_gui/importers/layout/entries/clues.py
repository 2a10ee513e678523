"""Parts a word from its clue within a line."""

import re

from wordsearch_gui.core.text import tidy
from wordsearch_gui.importers.layout.text import phrases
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
