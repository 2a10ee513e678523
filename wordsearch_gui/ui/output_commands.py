"""Hands the answer out."""

import os
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from wordsearch_gui.core import reports
from wordsearch_gui.core.reading import SEARCH
from wordsearch_gui.core.writing import WriteError, write_files
from wordsearch_gui.ui.banner import Banner
from wordsearch_gui.ui.document import Document
from wordsearch_gui.ui.save_commands import display_name
from wordsearch_gui.ui.settings import Settings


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
