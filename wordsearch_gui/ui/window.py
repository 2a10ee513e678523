"""The main window. It only wires its parts together."""

import os

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QWidget

from wordsearch_gui.ui import appearance, menus
from wordsearch_gui.ui.actions import Actions
from wordsearch_gui.ui.banner import Banner
from wordsearch_gui.ui.document import Document, Reveal
from wordsearch_gui.ui.file_commands import FileCommands, local_file
from wordsearch_gui.ui.grid_view import GridView
from wordsearch_gui.ui.settings import Settings
from wordsearch_gui.ui.start_screen import StartScreen
from wordsearch_gui.ui.status_bar import StatusBar
from wordsearch_gui.ui.widgets import column
from wordsearch_gui.ui.word_panel import WordPanel


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        self.document = Document(self)
        self._restore_choices()
        self.banner = Banner()
        self.grid = GridView(self.document)
        self.words = WordPanel(self.document)
        self.status = StatusBar(self.document)
        self.files = FileCommands(self, self.document, self.settings, self.banner)
        self.commands = Actions(self.document, self)
        menus.build(self)
        self.start_screen = StartScreen(self.settings, [self.commands["Open"]], self.files.open_path)
        self._lay_out()
        self.setAcceptDrops(True)
        self.grid.zoomed.connect(self.status.show_zoom)
        self.grid.cursor_moved.connect(self.status.show_cell)
        self.files.done.connect(self.status.notice)
        self.document.changed.connect(self._follow_document)
        self.document.opened.connect(self.words.table.setFocus)
        self._follow_document()

    def _restore_choices(self) -> None:
        if (scheme := self.settings.get("appearance", "system")) != "system" and scheme in appearance.SCHEMES:
            appearance.apply(scheme)
        if (reveal := self.settings.get("reveal", "")) in tuple(Reveal):
            self.document.set_reveal(Reveal(reveal))

    def _lay_out(self) -> None:
        self._splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self._splitter.addWidget(self.grid)
        self._splitter.addWidget(self.words)
        self.words.setMinimumWidth(self.fontMetrics().averageCharWidth() * 56)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_screen)
        self._pages.addWidget(self._splitter)
        centre = QWidget()
        centre.setLayout(column(self.banner, self._pages, spacing=0))
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        if not self.restoreGeometry(self.settings.get_state("geometry")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1140, 780)))
        if not self._splitter.restoreState(self.settings.get_state("splitter")):
            self._splitter.setSizes([self.width() - 420, 420])

    def _follow_document(self) -> None:
        reading = self.document.reading
        self._pages.setCurrentWidget(self._splitter if reading else self.start_screen)
        self.setWindowTitle(f"{os.path.basename(reading.file)} – WordSearch" if reading else "WordSearch")

    def back_out(self) -> None:
        """What Escape does: the first of these that applies."""
        if self.document.worker.shown_job:
            self.document.worker.cancel_shown()
        elif self.words.find_box.text():
            self.words.find_box.clear()
        elif self.document.selection or self.document.spotlight:
            self.document.select(())
        else:
            self.banner.hide()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(local_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := local_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.files.open_path(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.shut_down()

    def shut_down(self) -> None:
        self.settings.put_state("geometry", self.saveGeometry())
        self.settings.put_state("splitter", self._splitter.saveState())
        self.document.worker.shut_down()
