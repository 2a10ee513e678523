"""The --export option. It needs Qt, but no display."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence

from wordsearch_gui.cli.console import INTERRUPTED, Console
from wordsearch_gui.cli.options import Options
from wordsearch_gui.core.errors import InputError, PuzzleFileFormatException, WriteError
from wordsearch_gui.core.messages import Message, Text
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.proofing import Weight, proof
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import tidy
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.render.pages.page_count import fewest_pages, require_room
from wordsearch_gui.render.pages.page_options import BOOK, KEY, PICTURE, PageOptions
from wordsearch_gui.ui.app.launch import missing_library

# Windows always has its own platform, and its offscreen one knows none of the system's fonts.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def refuse_early(count: int, path: str, chosen: Options) -> None:
    """What the options rule out, before `count` puzzles are made or solved."""
    if chosen.make is not None and chosen.sheet == PICTURE:
        raise WriteError(Message("the puzzle was not read from a picture"), file=path)
    options = PageOptions(chosen.sheet or KEY)
    shape = chosen.size if isinstance(chosen.size, tuple) and not chosen.shape else (1, 1)
    try:
        require_room(count, count * fewest_pages(shape, 0, options), options)
    except PuzzleFileFormatException as error:
        raise WriteError(error.cause, file=path) from None


def _blocked(chosen: Options, console: Console) -> list[str]:
    warnings: list[Message] = []
    # --make has read the list, which may be a pipe, and has kept its words out.
    path = chosen.blocklist if chosen.make is None else None
    added = vocabularies.read_entries(path, warnings) if path else ()
    console.warn(warnings)
    return vocabularies.blocked_words(added)


def _warnings(sheets: Sequence[Sheet], options: PageOptions, blocked: Sequence[str]) -> Iterator[Text]:
    """Words left out by --absent count too: the page asks for them like any other."""
    from wordsearch_gui.render.export import exports
    from wordsearch_gui.render.pages import fonts

    for number, sheet in enumerate(sheets, 1):
        place = f" (puzzle {number})" if len(sheets) > 1 else ""
        for finding in proof(sheet, blocked).findings:
            if finding.weight is Weight.SERIOUS:
                yield f"{finding}{place}"
        for word in exports.without_clues(sheet, options):
            yield f"{word} has no clue, so the word itself is printed{place}"
    yield from filter(None, [fonts.missing_letters(fonts.printed_texts(sheets, options))])


def _drawn(sheets: Sequence[Sheet], path: str, chosen: Options, console: Console) -> dict[str, bytes]:
    blocked = _blocked(chosen, console)
    try:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtGui import QGuiApplication

        from wordsearch_gui.render.export import exports
    except ImportError as error:
        raise InputError(Message("cannot export: {cause}", cause=missing_library(error))) from None
    # A desktop's theme would look for its display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    qInstallMessageHandler(lambda *_: None)
    application = QGuiApplication(["WordSearch", "-platform", _PLATFORM])
    options = PageOptions(
        chosen.sheet or KEY,
        chosen.mono,
        chosen.paper or exports.local_paper(),
        chosen.listing,
        chosen.large_print,
        chosen.coordinates,
        # Any other title is on the puzzles by now.
        title=tidy(chosen.title) if chosen.title and chosen.sheet == BOOK else None,
        name_label=chosen.name_label,
        date_label=chosen.date_label,
    )
    try:
        printouts = exports.printouts(sheets, options, unwatched)
        console.warn(_warnings(sheets, options, blocked))
        return exports.exported_files(path, printouts, options.paper, unwatched)
    except PuzzleFileFormatException as error:
        raise WriteError(error.cause, file=path) from None
    finally:
        qInstallMessageHandler(None)
        application.shutdown()


def exported_files(readings: list[Reading], path: str, chosen: Options, console: Console) -> dict[str, bytes]:
    """The first file of the set comes first."""
    # Qt aborts if an exception arrives while it loads. Nothing is on disk yet, so there is nothing to undo.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        return _drawn([reading.sheet for reading in readings], path, chosen, console)
    finally:
        signal.signal(signal.SIGINT, usual)
