"""The --export option. It needs Qt, but no display."""

import os
import signal
import sys

from wordsearch_gui.cli.console import INTERRUPTED, Console
from wordsearch_gui.cli.options import Options
from wordsearch_gui.core.errors import InputError, PuzzleFileFormatException
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.writing import WriteError, write_files
from wordsearch_gui.render.page_options import KEY, WORDS, PageOptions, require_room
from wordsearch_gui.ui.app.launch import missing_library

# Windows always has its own platform, and its offscreen one knows none of the system's fonts.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def refuse_early(count: int, path: str, chosen: Options) -> None:
    """If so many puzzles can't but pass the limit on pages."""
    try:
        require_room(count, chosen.sheet or KEY)
    except PuzzleFileFormatException as error:
        raise WriteError(error.cause, file=path) from None


def exported_files(readings: list[Reading], path: str, chosen: Options, console: Console) -> dict[str, bytes]:
    """The first file of the set comes first."""
    try:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtGui import QGuiApplication

        from wordsearch_gui.render import exports, fonts
    except ImportError as error:
        raise InputError(f"cannot export: {missing_library(error)}") from None
    # A desktop's theme would look for its display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    qInstallMessageHandler(lambda *_: None)
    application = QGuiApplication(["WordSearch", "-platform", _PLATFORM])
    options = PageOptions(
        chosen.sheet or KEY,
        chosen.mono,
        chosen.paper or exports.local_paper(),
        chosen.listing or WORDS,
        chosen.large_print,
        chosen.coordinates,
        name_label=chosen.name_label,
        date_label=chosen.date_label,
    )
    try:
        sheets = [reading.sheet for reading in readings]
        printouts = exports.printouts(sheets, options, unwatched)
        console.warn(filter(None, [fonts.missing_letters(fonts.printed_texts(sheets, options))]))
        return exports.exported_files(path, printouts, options.paper, unwatched)
    except PuzzleFileFormatException as error:
        raise WriteError(error.cause, file=path) from None
    finally:
        qInstallMessageHandler(None)
        application.shutdown()


def export(readings: list[Reading], path: str, chosen: Options, console: Console) -> None:
    # Qt aborts if an exception arrives while it loads. Nothing is on disk yet, so there is nothing to undo.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        contents = exported_files(readings, path, chosen, console)
    finally:
        signal.signal(signal.SIGINT, usual)
    write_files(contents, spare=readings[0].files)
