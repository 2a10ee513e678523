"""Hands the answer out."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.formats import reports
from wordsearch_gui.formats.reading import SEARCH
from wordsearch_gui.formats.writing import WriteError, write_files
from wordsearch_gui.render.page_options import FORMATS, PageOptions
from wordsearch_gui.ui.files.save_commands import display_name
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.settings import Settings

if TYPE_CHECKING:
    from wordsearch_gui.render.exports import Printout


class OutputCommands(QObject):
    done = Signal(str)

    def __init__(self, window: QWidget, document: Document, settings: Settings, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._document, self._settings, self._banner = window, document, settings, banner

    def _report(self) -> str:
        reading, answer = self._document.reading, self._document.answer
        if not (reading and answer):
            return ""
        report = reports.search_report if reading.format == SEARCH else reports.word_search_report
        return report(answer.sheet, answer.solution)

    def _suggestion(self, ending: str) -> str:
        name = Path(display_name(self._document.reading)).stem if self._document.reading else ""
        return os.path.join(self._settings.folder, name + ending)

    def copy_report(self) -> None:
        QApplication.clipboard().setText(self._report())
        self.done.emit("Report copied")

    def save_report(self) -> None:
        kinds = "Reports (*.ans *.txt)"
        path, _ = QFileDialog.getSaveFileName(self._window, "Save Report", self._suggestion(".ans"), kinds)
        if not path:
            return
        try:
            write_files({path: self._report().encode(errors="replace")})
        except WriteError as error:
            self._banner.complain(f"Cannot save {error}")
        else:
            self.done.emit(f"Saved {path}")

    def copy_picture(self) -> None:
        from wordsearch_gui.render import exports

        if (scene := self._document.scene()) and (
            image := exports.grid_image(replace(scene, doubtful=frozenset()))
        ):
            QApplication.clipboard().setImage(image)
            self.done.emit("Picture copied")
        else:
            self._banner.tell("This grid is too large for one picture.", ("Export…", self.export))

    def _ask_for_pages(self, verb: str) -> "tuple[Printout, PageOptions] | None":
        from wordsearch_gui.render.exports import Printout
        from wordsearch_gui.ui.files.page_dialog import PageDialog

        if not (answer := self._document.answer):
            return None
        picture = self._document.picture
        lay_out = partial(Printout.of, answer.sheet, answer.paths)
        dialog = PageDialog(self._window, verb, self._settings, lay_out, picture is not None)
        chosen = (dialog.book, dialog.options) if dialog.exec() and dialog.book else None
        dialog.deleteLater()
        return chosen

    def export(self) -> None:
        from wordsearch_gui.render import exports

        if not (chosen := self._ask_for_pages("Export")):
            return
        book, options = chosen
        kinds = {f"{each[1:].upper()} (*{each})": each for each in FORMATS}
        suggestion = self._suggestion(f"-{options.sheet}.pdf")
        typed, kind = QFileDialog.getSaveFileName(self._window, "Export", suggestion, ";;".join(kinds))
        if not typed:
            return
        path = typed if typed.lower().endswith(FORMATS) else typed + kinds.get(kind, FORMATS[0])
        unasked = [
            each
            for each in exports.page_paths(path, len(book.pages))
            if each != typed and os.path.exists(each)
        ]
        names = ", ".join(map(os.path.basename, unasked[:5])) + "…" * (len(unasked) > 5)
        if unasked and not dialogs.ask(self._window, f"Replace {names}?", "", "Replace"):
            return
        source = self._document.reading.files if self._document.reading else ()

        def write(progress: Progress) -> int:
            contents = exports.exported_files(path, [book], options.paper, progress)
            progress(1)
            write_files(contents, spare=source)
            return len(contents)

        def announce(count: int) -> None:
            self.done.emit(f"Exported {path}" + f" and {count - 1} more" * (count > 1))

        self._settings.remember_folder_of(path)
        self._document.worker.start(f"export {path}", "Exporting", write, announce)

    def print(self) -> None:
        from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog

        from wordsearch_gui.render import exports

        if not (chosen := self._ask_for_pages("Print")):
            return
        book, options = chosen
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(book.sheet.title or "Word Search")
        printer.setPageSize(QPageSize(exports.PAGE_SIZES[options.paper]))
        printer.setFullPage(True)

        def paint(device: QPrinter) -> None:
            wanted = book.pages[max(0, device.fromPage() - 1) : device.toPage() or None]
            exports.paint_pages(device, wanted, options.paper, unwatched)

        preview = QPrintPreviewDialog(printer, self._window)
        preview.paintRequested.connect(paint)
        preview.resize(self._window.size())
        preview.exec()
        preview.deleteLater()
