"""The --export option. Painted pages need Qt, but no display."""

import atexit
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from wordsearch_gui.cli.console import INTERRUPTED, Console
from wordsearch_gui.cli.options import Options
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.errors import InputError, PuzzleFileFormatException, WriteError
from wordsearch_gui.core.messages import Message, Text
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.proofing import Weight, proof
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import tidy
from wordsearch_gui.core.word_list import WordList
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.render import documents
from wordsearch_gui.render.content.page_count import fewest_pages, require_room
from wordsearch_gui.render.content.page_options import (
    BLANK,
    BOTH,
    GAME_FORMATS,
    KEY,
    PAINTED_FORMATS,
    PICTURE,
    PageOptions,
)
from wordsearch_gui.render.content.paper import local_paper, paper_named
from wordsearch_gui.render.content.worksheet import with_paths
from wordsearch_gui.ui.app.launch import missing_library

if TYPE_CHECKING:
    from PySide6.QtGui import QGuiApplication

# Windows always has its own platform, and its offscreen one knows none of the system's fonts.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def _options(path: str, chosen: Options) -> PageOptions:
    """A Word document is mostly wanted for the class, and so has the blank page too."""
    usual = {".docx": BOTH, **dict.fromkeys(GAME_FORMATS, BLANK)}.get(os.path.splitext(path)[1].lower(), KEY)
    return PageOptions(
        chosen.sheet or usual,
        chosen.mono,
        paper_named(chosen.paper) if chosen.paper else local_paper(),
        chosen.listing,
        chosen.large_print,
        chosen.coordinates,
        # Any other title is on the puzzles by now.
        title=tidy(chosen.title) if chosen.title and chosen.titles_the_whole else None,
        name_label=chosen.name_label,
        date_label=chosen.date_label,
        font=chosen.font,
        sort=chosen.sort,
        author=chosen.author or "",
        copyright=chosen.copyright or "",
        keys_per_page=chosen.keys_per_page,
        press=chosen.press,
        introduction=chosen.introduction or "",
    )


def refuse_early(count: int, path: str, chosen: Options) -> None:
    """What the options rule out, before `count` puzzles are made or solved."""
    if chosen.make is not None and chosen.sheet == PICTURE:
        raise WriteError(Message("the puzzle was not read from a picture"), file=path)
    options = _options(path, chosen)
    shape = chosen.size if isinstance(chosen.size, tuple) and not chosen.shape else (1, 1)
    try:
        if not path.lower().endswith(GAME_FORMATS):
            require_room(count, count * fewest_pages(shape, 0, options), options)
        if options.font:
            _installed(options.font)
    except PuzzleFileFormatException as error:
        raise WriteError(error.cause, file=path) from None


def _blocked(chosen: Options, console: Console) -> BlockList:
    if chosen.make is not None:
        # The maker has kept every rude word out.
        return BlockList()
    blocked = vocabularies.block_list_with(chosen.blocklist, warnings := list[Message]())
    console.warn(warnings)
    return blocked


def _faults(sheets: Sequence[Sheet], options: PageOptions, blocked: BlockList) -> Iterator[Text]:
    """Words left out by --absent count too: the page asks for them like any other."""
    for number, sheet in enumerate(sheets, 1):
        place = f" (puzzle {number})" if len(sheets) > 1 else ""
        for finding in proof(sheet, blocked.to_check(sheet)).findings:
            if finding.weight is Weight.SERIOUS:
                yield f"{finding}{place}"
        for word in options.without_clues(sheet):
            yield f"{word} has no clue, so the word itself is printed{place}"


@contextmanager
def _ended_by_interrupt() -> Iterator[None]:
    """Qt aborts if an exception arrives while it loads. Nothing is on disk yet, so Ctrl+C can just exit."""
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@cache
def _start_qt() -> "QGuiApplication":
    """Starts Qt without a display, once, for the rest of the process."""
    try:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtGui import QGuiApplication

        # A desktop's theme would look for its display.
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)
        qInstallMessageHandler(lambda *_: None)
        application = QGuiApplication(["WordSearch", "-platform", _PLATFORM])
    except ImportError as error:
        raise InputError(Message("cannot export: {cause}", cause=missing_library(error))) from None
    atexit.register(application.shutdown)
    atexit.register(qInstallMessageHandler, None)
    return application


@cache
@_ended_by_interrupt()
def _installed(family: str) -> str:
    _start_qt()
    from wordsearch_gui.render.pages.fonts import installed

    return installed(family)


@_ended_by_interrupt()
def size_for_book(
    words: WordList, recipe: Recipe, count: int, path: str, chosen: Options
) -> tuple[int, int] | None:
    """The one size with which each of `count` puzzles fits a page. Raises `MakingError`."""
    _start_qt()
    from wordsearch_gui.render.pages.matching import book_size

    options = replace(_options(path, chosen), font=chosen.font and _installed(chosen.font))
    return book_size(words, recipe, options, count, chosen.pick or 0)


def _painted(sheets: Sequence[Sheet], path: str, options: PageOptions, console: Console) -> dict[str, bytes]:
    _start_qt()
    from wordsearch_gui.render.export import exports

    exports.require_possible(sheets, options)
    printouts = exports.laid_out(with_paths(sheets, unwatched), options)
    console.warn(exports.cautions(sheets, printouts, options))
    return exports.exported_files(path, printouts, options, unwatched)


def _files(sheets: Sequence[Sheet], path: str, chosen: Options, console: Console) -> dict[str, bytes]:
    options, blocked = _options(path, chosen), _blocked(chosen, console)
    if options.font:
        options = replace(options, font=_installed(options.font))
    if path.lower().endswith(PAINTED_FORMATS):
        contents = _painted(sheets, path, options, console)
    else:
        contents = {path: documents.document_bytes(path, with_paths(sheets, unwatched), options, unwatched)}
    console.warn(_faults(sheets, options, blocked))
    return contents


def exported_files(readings: list[Reading], path: str, chosen: Options, console: Console) -> dict[str, bytes]:
    """Each file to write, by its path. The first file of the set comes first."""
    try:
        with _ended_by_interrupt():
            return _files([reading.sheet for reading in readings], path, chosen, console)
    except PuzzleFileFormatException as error:
        raise WriteError(error.cause, file=path) from None
