"""What the window shows before a puzzle is open."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPalette, QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QListWidget, QListWidgetItem, QScrollArea, QWidget

from wordsearch_gui import assets
from wordsearch_gui.ui.kit.widgets import button, column, label, row
from wordsearch_gui.ui.state.settings import Settings

_PATH = Qt.ItemDataRole.UserRole
_LISTED = 6


class FileList(QListWidget):
    def __init__(self, name: str, on_choose: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._row_height = self.fontMetrics().height() + 12
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedSize(230, _LISTED * self._row_height + 6)
        for signal in (self.itemClicked, self.itemActivated):
            signal.connect(lambda item: on_choose(item.data(_PATH)))

    def show_paths(self, paths: Sequence[str]) -> None:
        self.clear()
        for path in paths[:_LISTED]:
            item = QListWidgetItem(os.path.basename(path), self)
            item.setData(_PATH, path)
            item.setSizeHint(QSize(0, self._row_height))
            item.setToolTip(f"<qt>{escape(path)}</qt>")


class StartScreen(QScrollArea):
    def __init__(
        self, settings: Settings, actions: Sequence[QAction], open_path: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._settings = settings
        self.samples, self.recent = FileList("Samples", open_path), FileList("Recent files", open_path)
        self.samples.show_paths([str(path) for path in assets.samples()])
        self._recent_column = QWidget()
        self._recent_column.setLayout(column(label("Recent", bold=True), self.recent, spacing=6))
        icon = QLabel()
        icon.setPixmap(QIcon(str(assets.resource("wordsearch.svg"))).pixmap(88))
        buttons = [button(action.iconText(), partial(QAction.trigger, action)) for action in actions]
        for each in buttons:
            each.setMinimumSize(120, 34)
        lists = row(column(label("Samples", bold=True), self.samples, spacing=6), self._recent_column)
        lines: list[QWidget | QLayout] = [
            icon,
            label("WordSearch", bold=True, scale=2.2),
            label("Drop a puzzle, a photo or a PDF here, and see every word at once."),
            label("Or make a puzzle from your own words."),
            row(*buttons, margin=10),
            lists,
        ]
        page = QWidget()
        page.setLayout(column(None, *(row(None, line, None) for line in lines), None, margin=16, spacing=10))
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def showEvent(self, event: QShowEvent) -> None:
        self.recent.show_paths(self._settings.recent_files)
        self._recent_column.setVisible(self.recent.count() > 0)
