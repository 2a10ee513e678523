"""A list of words, in any kind of file, as the text that the list reader takes."""

from contextlib import suppress

from wordsearch_gui.core.errors import LimitError, PuzzleFileFormatException
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.text import clean
from wordsearch_gui.core.word_list import ListSource
from wordsearch_gui.formats import files
from wordsearch_gui.importers import containers, lists, paged
from wordsearch_gui.importers.containers import markup
from wordsearch_gui.importers.layout.text.spelling import list_of_words
from wordsearch_gui.importers.lists import records

_SAMPLED_LINES, _SAMPLED_CHARACTERS = 200, 20_000


def as_list_text(text: str, progress: Progress) -> str:
    """JSON, a glossary, HTML and RTF become lines and rows. Any other text stays as it is."""
    if text.startswith(containers.RTF_SIGN):
        return clean(containers.rtf_source_text(text, progress))
    if records.is_glossary(text):
        return clean(records.glossary_as_text(text))
    if markup.is_html(text):
        return clean(markup.html_text(text, progress, marks_bold=True))
    if files.looks_like_json(text):
        try:
            return clean(records.json_as_text(files.json_values(text)))
        except PuzzleFileFormatException as error:
            # A list in square brackets may be a program's, with a comma at its end.
            if isinstance(error, LimitError) or text.lstrip().startswith("{"):
                raise
    return text


def list_text(data: bytes, name: str, warnings: list[Message], progress: Progress) -> str:
    if paged.is_picture(data):
        return clean(paged.typed_text(data, progress))
    if containers.is_container(data):
        return clean(containers.container_text(data, warnings, progress, marks_bold=True))
    with files.naming_encoding(warnings):
        return as_list_text(
            files.decode(data, name, warnings, declared=markup.declared_encoding(data)), progress
        )


def gives_words(text: str) -> bool:
    """Whether a text in which no grid was found is a list or prose, and no puzzle that was misread."""
    sample = "\n".join(text[:_SAMPLED_CHARACTERS].split("\n")[:_SAMPLED_LINES])
    with suppress(PuzzleFileFormatException):
        words = [each.word for each in lists.read_list(ListSource(sample)).words.entries]
        return lists.is_prose(text) or list_of_words(words)
    return False
