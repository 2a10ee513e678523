"""What the window shows before a puzzle is open. It is painted first, so it imports little."""

import os
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtGui import QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLayout, QScrollArea, QSizePolicy, QWidget

from wordsearch_gui import assets
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.play import calendar
from wordsearch_gui.ui.app.start_cards import Card, Note, SampleTile
from wordsearch_gui.ui.kit.flat import FlatButton
from wordsearch_gui.ui.kit.widgets import column, label, line_unit, row
from wordsearch_gui.ui.state import record_book
from wordsearch_gui.ui.state.settings import Settings

_RECENT_FILES, _BEST_TIMES, _LOGO = 5, 2, 48
# In lines of text: the least width that needs no scrolling, and the most that the contents grow to.
_NARROWEST, _WIDEST, _TALLEST = 32, 72, 34
# A lower window does without what only tells or adorns.
_LOWEST_WHOLE, _FEW_RECENT_FILES = 32, 3


def _sending(button: FlatButton, signal: SignalInstance, value: str) -> FlatButton:
    button.clicked.connect(lambda: signal.emit(value))
    return button


class StartScreen(QScrollArea):
    """`command_wanted` gives the id of an action."""

    command_wanted = Signal(str)
    file_wanted = Signal(str)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._recent_paths: list[str] = []
        self._grid = grid = QGridLayout()
        self._top = QWidget()
        self._top.setLayout(self._heading())
        grid.addWidget(self._top, 0, 0, 1, 3)
        self._cards = self._solve_card(), self._play_card(), self._make_card()
        for place, card in enumerate(self._cards):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            grid.addWidget(card, 1, place)
            grid.setColumnStretch(place, 1)
        grid.addLayout(self._samples(), 2, 0, 1, 2)
        grid.addLayout(self._recent_files(), 2, 2)
        grid.setRowStretch(2, 1)
        page = QWidget()
        page.setLayout(grid)
        page.setMinimumWidth(_NARROWEST * self.fontMetrics().height())
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(tr("Start screen"))

    def _command(self, id: str, caption: str, icon: str, strong: bool = False) -> FlatButton:
        return _sending(FlatButton(caption, icon, strong), self.command_wanted, id)

    def _heading(self) -> QLayout:
        logo = QLabel(scaledContents=True)
        logo.setPixmap(QPixmap(assets.thumbnail(Path("wordsearch.svg"))))
        logo.setFixedSize(_LOGO, _LOGO)
        motto = Note(tr("Solve, play and make word searches, even those that wrap around the edges."))
        heading = row(logo, column(label("WordSearch", bold=True, scale=1.8), motto, spacing=0))
        heading.setSpacing(12)
        return heading

    def _solve_card(self) -> Card:
        self._open = self._command("open", tr("Open…"), "open", strong=True)
        paste = self._command("paste-puzzle", tr("Paste"), "paste")
        stuck = self._command("stuck", tr("Stuck on one word?"), "hint")
        self._drop = Note(tr("Or drop a puzzle, a photo or a PDF here"), fills=True, dashed=True)
        return Card("solve", tr("Solve"), tr("See every word at once"), self._open, paste, stuck, self._drop)

    def _play_card(self) -> Card:
        self._today = self._command("todays-puzzle", tr("Today's Puzzle"), "play", strong=True)
        self._continue = self._command("continue-game", tr("Continue"), "next")
        self._records = Note("", fills=True)
        new = self._command("new-game", tr("New Game…"), "add")
        shelf = self._command("your-games", tr("Your Games…"), "clock")
        return Card(
            "play",
            tr("Play"),
            tr("Find the words yourself"),
            self._today,
            self._continue,
            new,
            shelf,
            self._records,
        )

    def _show_records(self) -> None:
        if calendar.today().isoformat() in record_book.records().days:
            self._today.set_caption(tr("Today's Puzzle: solved"))
        self._records.setText("\n".join(record_book.summary(_BEST_TIMES)))

    def _make_card(self) -> Card:
        make = self._command("make", tr("Make a Puzzle…"), "make", strong=True)
        blank = self._command("new-puzzle", tr("Blank Grid…"), "grid")
        self._results = Note(tr("Then print worksheets, answer keys or a whole book"), fills=True)
        return Card("make", tr("Make"), tr("From a topic or your own words"), make, blank, self._results)

    def _samples(self) -> QLayout:
        tiles = row(*(_sending(SampleTile(path), self.file_wanted, str(path)) for path in assets.samples()))
        tiles.setSpacing(4)
        heading = label(tr("Samples"), bold=True)
        heading.setIndent(4)
        return column(heading, tiles, spacing=4)

    def _recent_files(self) -> QLayout:
        self._recent = [FlatButton("", "file", tint=0, centred=False) for _ in range(_RECENT_FILES)]
        for index, each in enumerate(self._recent):
            each.clicked.connect(partial(self._open_recent, index))
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._none_yet = Note(tr("Files that you open are listed here."))
        files = column(self._none_yet, *self._recent, None, spacing=0)
        return column(label(tr("Recent Files"), bold=True), files, spacing=6)

    def _open_recent(self, index: int, _checked: bool = False) -> None:
        self.file_wanted.emit(self._recent_paths[index])

    def _fit(self) -> None:
        is_whole = self.height() >= _LOWEST_WHOLE * line_unit(self)
        for each in (
            self._top,
            self._drop,
            self._records,
            self._results,
            *(card.purpose for card in self._cards),
        ):
            each.setVisible(is_whole)
        for index, each in enumerate(self._recent):
            each.setVisible(index < len(self._recent_paths[: None if is_whole else _FEW_RECENT_FILES]))

    def showEvent(self, event: QShowEvent) -> None:
        game = self._settings.get("unfinished-game", "")
        self._continue.set_caption(tr("Continue: {game}", game=game))
        self._continue.setVisible(bool(game))
        self._show_records()
        self._recent_paths = paths = self._settings.recent_files
        self._none_yet.setVisible(not paths)
        self._fit()
        for each, path in zip(self._recent, paths, strict=False):
            each.set_caption(os.path.basename(path))
            each.setToolTip(f"<qt>{escape(path)}</qt>")
        self._open.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        line = line_unit(self)
        self._fit()
        height = min(self.height() - 28, _TALLEST * line, int(self.width() * 0.52))
        across, down = max(20, (self.width() - _WIDEST * line) // 2), (self.height() - height) // 2
        self._grid.setContentsMargins(across, down, across, down)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(max(12, (height - 29 * line) // 5))
        super().resizeEvent(event)
