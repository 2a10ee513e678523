"""The left of the window: the title, and the grid or the picture."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from wordsearch_gui.ui.board.grid_view import GridView
from wordsearch_gui.ui.board.picture_view import PictureView
from wordsearch_gui.ui.board.tools import Tools
from wordsearch_gui.ui.kit.widgets import column, label
from wordsearch_gui.ui.state.view import Mode, View

_TITLE_SCALE = 1.35


class Board(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self.tools = Tools(view)
        self.grid = GridView(view, self.tools)
        self.picture = PictureView(view, self.tools)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.grid)
        self._stack.addWidget(self.picture)
        self.title = label(bold=True, scale=_TITLE_SCALE)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.title.setContentsMargins(12, 10, 12, 0)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)
        self.setLayout(column(self.title, self._stack, spacing=0))
        self.setFocusProxy(self.grid)
        for signal in (view.document.changed, view.switched, view.mode_changed):
            signal.connect(self._follow_view)

    @property
    def shown(self) -> GridView | PictureView:
        return self.picture if self._view.shows_picture else self.grid

    def _show_title(self) -> None:
        title = (self._view.document.sheet and self._view.document.sheet.title) or ""
        room = self.width() - 2 * self.title.contentsMargins().left()
        self.title.setText(self.title.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room))
        self.title.setVisible(bool(title))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_title()

    def _follow_view(self) -> None:
        had_focus, policy = self.hasFocus(), Qt.ContextMenuPolicy
        self._show_title()
        editing = self._view.mode is Mode.EDIT
        self.grid.setContextMenuPolicy(policy.ActionsContextMenu if editing else policy.PreventContextMenu)
        self._stack.setCurrentWidget(self.shown)
        self.setFocusProxy(self.shown)
        if had_focus:
            self.setFocus()
