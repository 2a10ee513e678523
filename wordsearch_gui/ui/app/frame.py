"""The main window as it is first painted. It imports little, and all else is built into it afterwards."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from wordsearch_gui.ui.app.start_screen import StartScreen
from wordsearch_gui.ui.kit import appearance
from wordsearch_gui.ui.kit.widgets import column
from wordsearch_gui.ui.state.settings import Settings

_MENUS = ("&File", "&Edit", "&View", "&Puzzle", "&Book", "&Game", "&Tools", "&Help")
_FIRST_SIZE = QSize(1140, 780)
# The rest of the screen is for the title bar.
_SHARE_OF_SCREEN = 0.93
_STATUS_PADDING = 14


class Frame(QMainWindow):
    """If a puzzle `opens` in it at once, it is blank until then."""

    painted = Signal()
    activation_changed = Signal(bool)
    dropped = Signal(QMimeData)

    def __init__(self, opens: bool = False) -> None:
        super().__init__()
        self.setWindowTitle("WordSearch")
        self.setAcceptDrops(True)
        self.may_close: Callable[[], bool] = lambda: True
        self.settings = Settings()
        if (scheme := self.settings.get("appearance", "system")) != "system" and scheme in appearance.SCHEMES:
            appearance.apply(scheme)
        self.menus = [self.menuBar().addMenu(title) for title in _MENUS]
        self.start_screen, self.pages = StartScreen(self.settings), QStackedWidget()
        for page in [QWidget()] * opens + [self.start_screen]:
            self.pages.addWidget(page)
        self.contents = column(self.pages, spacing=0)
        self.setCentralWidget(centre := QWidget())
        centre.setLayout(self.contents)
        self.statusBar().setFixedHeight(self.fontMetrics().height() + _STATUS_PADDING)
        if not self.restoreGeometry(self.settings.get_state("geometry")):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * _SHARE_OF_SCREEN))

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
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
