"""Turns a file or pasted text into the list that Make shows."""

from wordsearch_gui import importers
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.word_list import WORDS_OF_A_TOPIC, ListSource
from wordsearch_gui.importers import lists


def source_for(text: str) -> ListSource:
    """Prose is read for its key words, and anything else as a list."""
    return ListSource(text, key_words=WORDS_OF_A_TOPIC if lists.is_prose(text) else 0)


def source_in(path: str, warnings: list[Message], progress: Progress) -> ListSource:
    opened = importers.open_list(path, warnings, progress)
    return source_for(opened) if isinstance(opened, str) else lists.source_of(opened[0])
