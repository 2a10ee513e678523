"""The --export option. It needs Qt, but no display."""

import os

from wordsearch_gui.cli.options import Options
from wordsearch_gui.core.errors import InputError, PuzzleFileFormatException
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.writing import WriteError, write_files
from wordsearch_gui.render.page_options import KEY, PageOptions
from wordsearch_gui.ui.app.launch import missing_library


def export(readings: list[Reading], path: str, chosen: Options) -> None:
    try:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtGui import QGuiApplication

        from wordsearch_gui.render import exports
    except ImportError as error:
        raise InputError(f"cannot export: {missing_library(error)}") from None
    # A desktop's theme would look for its display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    qInstallMessageHandler(lambda *_: None)
    application = QGuiApplication(["WordSearch", "-platform", "offscreen"])
    options = PageOptions(chosen.sheet or KEY, chosen.mono, chosen.paper or exports.local_paper())
    try:
        printouts = exports.printouts([reading.sheet for reading in readings], options, unwatched)
        contents = exports.exported_files(path, printouts, options.paper, unwatched)
    except PuzzleFileFormatException as error:
        raise WriteError(error.cause, file=path) from None
    finally:
        qInstallMessageHandler(None)
        application.shutdown()
    write_files(contents, spare=readings[0].files)
