"""Hands the answer out."""

import os
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTemporaryDir, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from wordsearch_gui.core.errors import InputError, PuzzleFileFormatException, WriteError
from wordsearch_gui.core.messages import as_sentence, some_of, tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.text import as_file_name
from wordsearch_gui.formats import reports
from wordsearch_gui.formats.numbered import left_over
from wordsearch_gui.formats.reading import SEARCH
from wordsearch_gui.formats.writing import require_spared, write_files
from wordsearch_gui.render.content.page_options import (
    BLANK,
    CLUES,
    GAME_FORMATS,
    PAINTED_FORMATS,
    PageOptions,
)
from wordsearch_gui.render.content.paper import local_paper
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.ui.files.output.pages import FORMATS, Pages
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Mode, View

# The dialogs of Windows and macOS do not open without one, and Qt tells only its log.
_DIALOG_NEEDS_A_PRINTER = sys.platform in ("win32", "darwin")


class OutputCommands(QObject):
    done = Signal(str)
    exported = Signal()
    check_wanted = Signal()

    def __init__(self, window: QWidget, view: View, settings: Settings, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._view, self._settings, self._banner = window, view, settings, banner
        self._document = view.document
        self._scratch: QTemporaryDir | None = None

    def _report(self) -> str:
        if not (answer := self._document.answer):
            return ""
        report = (
            reports.search_report if self._document.origin.format == SEARCH else reports.word_search_report
        )
        return report(answer.sheet, answer.solution)

    def _suggestion(self, ending: str) -> str:
        name = Path(self._document.origin.name).stem
        return os.path.join(self._settings.folder, name + ending)

    def copy_report(self) -> None:
        QApplication.clipboard().setText(self._report())
        self.done.emit(tr("Report copied"))

    def save_report(self) -> None:
        kinds = dialogs.file_kind(tr("Reports"), ".ans", ".txt")
        path, _ = QFileDialog.getSaveFileName(
            self._window, tr("Save Report"), self._suggestion(".ans"), kinds
        )
        if not path:
            return
        try:
            write_files({path: self._report().encode(errors="replace")}, spare=self._document.origin.files)
        except WriteError as error:
            self._banner.complain(tr("Cannot save {error}", error=error))
        else:
            self.done.emit(tr("Saved {path}", path=path))

    def copy_picture(self) -> None:
        from wordsearch_gui.render.export import exports

        if (scene := self._view.scene()) and (
            image := exports.grid_image(replace(scene, doubtful=frozenset()))
        ):
            QApplication.clipboard().setImage(image)
            self.done.emit(tr("Picture copied"))
        else:
            self._banner.tell(tr("This grid is too large for one picture."), (tr("Export…"), self.export))

    def copy_worksheet(self) -> None:
        """The blank puzzle with its list."""
        from wordsearch_gui.render.export import exports

        if not (answer := self._document.answer):
            return
        listing = CLUES if self._view.mode is Mode.PLAY and answer.sheet.has_clues else None
        options = PageOptions(BLANK, paper=local_paper(), listing=listing, name_label="", date_label="")
        with suppress(InputError):
            if image := exports.sheet_image(
                Worksheet(options.worded(answer.sheet), answer.paths, options, is_key=False)
            ):
                QApplication.clipboard().setImage(image)
                self.done.emit(tr("Picture copied"))
                return
        self._banner.tell(tr("This grid is too large for one picture."), (tr("Export…"), self.export))

    def copy_table(self) -> None:
        """Its letters alone, for a worksheet."""
        from wordsearch_gui.render.documents import table

        if not (sheet := self._document.sheet):
            return
        mime = QMimeData()
        try:
            mime.setHtml(table.as_html(sheet))
        except InputError as error:
            self._banner.complain(as_sentence(error.cause))
            return
        mime.setText(table.as_tab_separated(sheet))
        QApplication.clipboard().setMimeData(mime)
        self.done.emit(tr("Table copied"))

    def _ask_for_pages(self, to_file: bool) -> tuple[Pages, str] | None:
        """With the format that was chosen."""
        from wordsearch_gui.ui.files.output.page_dialog import PageDialog

        dialog = PageDialog(
            self._window, self._settings, self._document, self._view.mode is Mode.PLAY, to_file
        )
        chosen = (dialog.pages, dialog.form.values["format"]) if dialog.exec() and dialog.pages else None
        if dialog.page_to_check is not None:
            self._document.turn_to(dialog.page_to_check)
            self.check_wanted.emit()
        dialog.deleteLater()
        return chosen

    def export(self) -> None:
        if chosen := self._ask_for_pages(to_file=True):
            (pages, format), stem = chosen, Path(self._document.origin.name).stem
            self.save_pages(
                pages, format, stem if format in GAME_FORMATS else f"{stem}-{pages.options.sheet}"
            )

    def save_pages(self, pages: Pages, wanted: str, name: str) -> None:
        """Asks for a file, suggesting this name and the `wanted` extension."""
        from wordsearch_gui.render.documents import document_bytes
        from wordsearch_gui.render.export import exports

        solved, printouts, options, _ = pages
        is_game = wanted in GAME_FORMATS
        formats = (
            [wanted] if options.press else [each for each in FORMATS if (each in GAME_FORMATS) >= is_game]
        )
        kinds = {
            dialogs.file_kind(str(FORMATS[each]), each): each for each in dict.fromkeys([wanted, *formats])
        }
        suggestion = os.path.join(self._settings.folder, as_file_name(name) + wanted)
        typed, kind = QFileDialog.getSaveFileName(self._window, tr("Export"), suggestion, ";;".join(kinds))
        if not typed:
            return
        path = typed if typed.lower().endswith(tuple(formats)) else typed + kinds.get(kind, wanted)
        paths = exports.page_paths(path, len(pages.drawables))
        try:
            require_spared(paths, self._document.origin.files)
        except WriteError as error:
            self._banner.complain(tr("Cannot export {error}", error=error))
            return
        why = (
            ""
            if os.path.lexists(path)
            else tr("There is no {name}, so this is no earlier export.", name=os.path.basename(path))
        )
        if not dialogs.may_replace(self._window, [each for each in paths if each != typed], why):
            return
        warnings = left_over(path, paths)

        def write(progress: Progress) -> None:
            if path.lower().endswith(PAINTED_FORMATS):
                contents = exports.exported_files(path, printouts, options, progress)
            else:
                try:
                    contents = {path: document_bytes(path, solved, options, progress)}
                except PuzzleFileFormatException as error:
                    raise WriteError(error.cause, file=path) from None
            progress(1)
            write_files(contents)

        def announce(_written: None) -> None:
            self.done.emit(tr("Exported {path}", path=some_of(paths, 1)))
            self.exported.emit()
            for warning in warnings:
                self._banner.tell(str(warning))

        self._settings.remember_folder_of(path)
        self._document.worker.start(f"export:{path}", tr("Exporting"), write, announce, writes=True)

    def try_game(self, pages: Pages) -> None:
        """In the user's browser, from a file that goes when the window does."""
        from wordsearch_gui.render.documents import document_bytes

        self._scratch = self._scratch or QTemporaryDir()
        path = self._scratch.filePath("game.html")

        def write(progress: Progress) -> None:
            write_files({path: document_bytes(path, pages.solved, pages.options, progress)})

        self._document.worker.start(
            "try", tr("Exporting"), write, lambda _: QDesktopServices.openUrl(QUrl.fromLocalFile(path))
        )

    def _has_printer(self) -> bool:
        from PySide6.QtPrintSupport import QPrinterInfo

        if is_missing := _DIALOG_NEEDS_A_PRINTER and not QPrinterInfo.availablePrinterNames():
            self._banner.complain(tr("Cannot print: no printer is set up. Export saves the pages as a PDF."))
        return not is_missing

    def print(self) -> None:
        if self._has_printer() and (chosen := self._ask_for_pages(to_file=False)):
            self.print_pages(chosen[0])

    def print_pages(self, chosen: Pages) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        from wordsearch_gui.render.export import exports

        if not self._has_printer():
            return
        pages, options = chosen.drawables, chosen.options
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(chosen.title)
        printer.setPageSize(exports.page_size(options.paper))
        printer.setFullPage(True)
        dialog = QPrintDialog(printer, self._window)
        dialog.setMinMax(1, len(pages))
        if dialog.exec():
            wanted = pages[max(0, printer.fromPage() - 1) : printer.toPage() or None]
            paint = partial(exports.paint_pages, printer, wanted, options.paper)
            dialogs.wait_for(self._window, tr("Printing…"), paint)
        dialog.deleteLater()
