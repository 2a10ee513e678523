"""Reads a document's files, in a worker, and notes what was in them."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace

from wordsearch_gui import importers
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import RuleChanges
from wordsearch_gui.formats import classic, files
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.writing import fingerprint
from wordsearch_gui.ui.state.origin import Opened, Origin


def path_of(name: str) -> str:
    return os.path.abspath(name) if name not in ("", files.STANDARD_INPUT) else ""


def imported_from(readings: Sequence[Reading]) -> Opened:
    """Puzzles that were read with the user's help, so that their file does not hold them as they are."""
    file = path_of(readings[0].file)
    return Opened(readings, Origin(file, imported=[file] if file else []), unsaved=True)


def load(
    name: str,
    progress: Progress,
    hand_over: Callable[[Opened], None] = lambda _: None,
    word_list: str | None = None,
    rules: RuleChanges | None = None,
    code_page: str | None = None,
    language: Language | None = None,
) -> Opened:
    """A book of pages is also handed over in parts, as it is read."""
    own = classic.pair_paths(name) if importers.is_pair(name) else (name,)
    borrowed = path_of(word_list or "")
    # Before the reading, so that a change in between counts as one.
    seen = {path: fingerprint(path) for path in filter(None, (*map(path_of, own), borrowed))}

    def opened(readings: Sequence[Reading]) -> Opened:
        file = path_of(readings[0].file)
        format = readings[0].format if file else None
        origin = Origin(
            file,
            format,
            borrowed or None,
            seen,
            imported=[file] if file and not format else [],
            rules=[each.sheet.rules for each in readings],
            code_page=code_page,
        )
        return Opened([each.overruled(rules or {}, language) for each in readings], origin)

    with files.assuming(code_page):
        return opened(
            importers.read_puzzles(
                name, progress, word_list, list_optional=True, arrive=lambda part: hand_over(opened(part))
            )
        )


def reload(origin: Origin, book: Book, page: int, progress: Progress) -> Opened:
    """A rule in which `book` departs from its file stays as it is."""
    opened = load(origin.file, progress, word_list=origin.borrowed_list, code_page=origin.code_page)
    readings = list(opened.readings)
    for index, (sheet, had, new) in enumerate(zip(book.sheets, origin.rules, readings, strict=False)):
        readings[index] = replace(new, sheet=new.sheet.with_rules(**sheet.rules.changes_from(had)))
    return Opened(
        readings,
        replace(opened.origin, imported=[*{*origin.imported, *opened.origin.imported}]),
        page,
        reloaded=True,
    )
