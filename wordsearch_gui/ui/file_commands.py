"""Opening puzzles and word lists, and handing out the report."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QWidget

from wordsearch_gui import assets, importers
from wordsearch_gui.core import reports
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.reading import PAIR, SEARCH, Reading
from wordsearch_gui.core.writing import WriteError, write_files
from wordsearch_gui.ui.banner import Banner
from wordsearch_gui.ui.document import Document
from wordsearch_gui.ui.settings import Settings
from wordsearch_gui.ui.widgets import literal

_PUZZLE_FILTER = f"Puzzles (*.pz {' '.join('*' + each for each in importers.EXTENSIONS)});;All files (*)"


def local_file(mime: QMimeData) -> str | None:
    return next((url.toLocalFile() for url in mime.urls() if url.isLocalFile()), None)


class FileCommands(QObject):
    done = Signal(str)

    def __init__(self, window: QWidget, document: Document, settings: Settings, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._document, self._settings, self._banner = window, document, settings, banner
        document.opened.connect(self._announce)
        document.worker.failed.connect(self._report_failure)

    def choose_puzzle(self) -> None:
        if path := self._ask_for_file("Open Puzzle", _PUZZLE_FILTER):
            self.open_path(path)

    def open_path(self, path: str, wrap: bool | None = None, loose: bool | None = None) -> None:
        def read(progress: Progress) -> Reading:
            reading = importers.read_puzzles(path, progress, list_optional=True)[0]
            return reading.replace(sheet=reading.sheet.with_rules(wrap, loose))

        self._document.open("Opening", read)

    def choose_word_list(self) -> None:
        reading, sheet = self._document.reading, self._document.sheet
        if (
            reading
            and sheet
            and (path := self._ask_for_file("Open Word List", "Word lists (*.wl *.txt);;All files (*)"))
        ):
            self._document.open(
                "Opening", lambda _: importers.with_word_list(reading.replace(sheet=sheet), path)
            )

    def _ask_for_file(self, title: str, kinds: str) -> str:
        path, _ = QFileDialog.getOpenFileName(self._window, title, self._settings.folder, kinds)
        if path:
            self._settings.remember_folder_of(path)
        return path

    def fill_recent_menu(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._settings.recent_files:
            menu.addAction(literal(path)).triggered.connect(partial(self._open_listed, path))
        menu.addSeparator()
        clear = menu.addAction("Clear List")
        clear.setEnabled(bool(self._settings.recent_files))
        clear.triggered.connect(self._settings.forget_files)

    def fill_samples_menu(self, menu: QMenu) -> None:
        for path in assets.samples():
            menu.addAction(literal(path.name)).triggered.connect(partial(self._open_listed, str(path)))

    def _open_listed(self, path: str, _checked: bool = False) -> None:
        self.open_path(path)

    def _announce(self) -> None:
        self._banner.hide()
        reading = self._document.reading
        if not reading:
            return
        if os.path.isfile(reading.file) and Path(reading.file) not in assets.samples():
            self._settings.remember_file(reading.file)
            self._settings.remember_folder_of(reading.file)
        notes, offer = list(reading.warnings), None
        if not reading.sheet.words and not reading.list_file:
            notes.append(
                "There is no .wl file beside this puzzle." if reading.format == PAIR else "It has no words."
            )
            offer = "Open Word List…", self.choose_word_list
        if notes:
            self._banner.tell(" ".join(notes), offer)

    def _report_failure(self, error: InputError) -> None:
        self._banner.complain(f"Cannot open {error}")

    def _report(self) -> str:
        reading, answer = self._document.reading, self._document.answer
        if not (reading and answer):
            return ""
        report = reports.search_report if reading.format == SEARCH else reports.word_search_report
        return report(answer.sheet, answer.solution)

    def copy_report(self) -> None:
        QApplication.clipboard().setText(self._report())
        self.done.emit("Report copied")

    def save_report(self) -> None:
        name = Path(self._document.reading.file).stem if self._document.reading else "report"
        suggestion = os.path.join(self._settings.folder, f"{name}.ans")
        path, _ = QFileDialog.getSaveFileName(
            self._window, "Save Report", suggestion, "Reports (*.ans *.txt)"
        )
        if not path:
            return
        try:
            write_files({path: self._report().encode()})
        except WriteError as error:
            self._banner.complain(f"Cannot save {error}")
        else:
            self.done.emit(f"Saved {path}")
