"""The main window as it is first painted. All else is built into it afterwards.

Even the name `Qt` is left alone here, since its first use builds all its enumerations.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QSize, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from wordsearch_gui.core.messages import Message
from wordsearch_gui.ui.kit.contrast import contrast_hints, system_wants_contrast
from wordsearch_gui.ui.state.settings import Settings

if TYPE_CHECKING:
    from wordsearch_gui.ui.app.start_screen import StartScreen

_MENUS = (
    Message("&File"),
    Message("&Edit"),
    Message("&View"),
    Message("&Puzzle"),
    Message("&Book"),
    Message("&Game"),
    Message("&Help"),
)
_OF_A_PUZZLE = slice(3, 5)
_FIRST_SIZE = QSize(1140, 780)
# The rest of the screen is for the title bar.
_SHARE_OF_SCREEN = 0.93
_STATUS_PADDING = 14


class Frame(QMainWindow):
    painted = Signal()
    activation_changed = Signal(bool)
    dropped = Signal(QMimeData)
    # From the start screen: the id of an action, and a path.
    command_wanted, file_wanted = Signal(str), Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("WordSearch")
        self.setAcceptDrops(True)
        self.may_close: Callable[[], bool] = lambda: True
        self.settings = Settings()
        if self.settings.get("appearance", "system") != "system" or system_wants_contrast():
            self._apply_appearance()
        if hints := contrast_hints():
            hints.contrastPreferenceChanged.connect(self._apply_appearance)
        self.menus = [self.menuBar().addMenu(str(title)) for title in _MENUS]
        for menu in self.menus[_OF_A_PUZZLE]:
            menu.menuAction().setVisible(False)
        self.pages, self.contents = QStackedWidget(), QVBoxLayout()
        self.pages.addWidget(QWidget())
        self.contents.setContentsMargins(0, 0, 0, 0)
        self.contents.setSpacing(0)
        self.contents.addWidget(self.pages)
        self.setCentralWidget(centre := QWidget())
        centre.setLayout(self.contents)
        self.statusBar().setFixedHeight(self.fontMetrics().height() + _STATUS_PADDING)
        if not self.restoreGeometry(self.settings.get_state("geometry")):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * _SHARE_OF_SCREEN))

    @cached_property
    def start_screen(self) -> "StartScreen":
        from wordsearch_gui.ui.app.start_screen import StartScreen

        self.pages.addWidget(screen := StartScreen(self.settings))
        screen.command_wanted.connect(self.command_wanted)
        screen.file_wanted.connect(self.file_wanted)
        return screen

    def _apply_appearance(self) -> None:
        from wordsearch_gui.ui.kit import appearance

        scheme = self.settings.get("appearance", "system")
        appearance.apply(scheme if scheme in appearance.SCHEMES else "system")

    def switch_full_screen(self) -> None:
        from PySide6.QtCore import Qt

        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.activation_changed.emit(self.isActiveWindow())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        event.setAccepted(mime.hasUrls() or mime.hasText() or mime.hasHtml() or mime.hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        from PySide6.QtCore import Qt

        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
