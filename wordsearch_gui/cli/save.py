"""The --save option."""

from collections.abc import Sequence

from wordsearch_gui import importers
from wordsearch_gui.cli.console import Console
from wordsearch_gui.formats import saving
from wordsearch_gui.formats.reading import DOCUMENT, PAIR, Reading, book_of
from wordsearch_gui.formats.writing import write_files


def save(readings: Sequence[Reading], path: str, console: Console) -> None:
    book, format, first = book_of(readings), saving.format_of(path) or DOCUMENT, readings[0]
    contents = saving.contents(book, path, format)
    if format == PAIR:
        contents |= saving.answer_files(book, path)
    losses = importers.losses(book, format)
    # A file may be saved onto itself only if it stays whole.
    in_place = first.format == format and not losses and first.list_file is None
    write_files(contents, spare=() if in_place else first.files)
    console.warn((f"{path} does not keep {loss}." for loss in losses), always=True)
