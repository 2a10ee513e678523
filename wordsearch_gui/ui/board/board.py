"""The left of the window: the grid or the picture."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from wordsearch_gui.ui.board.grid_view import GridView
from wordsearch_gui.ui.board.keys import BoardKeys
from wordsearch_gui.ui.board.picture_view import PictureView
from wordsearch_gui.ui.kit.widgets import column
from wordsearch_gui.ui.state.view import View


class Board(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view
        self.keys = BoardKeys(view)
        self.grid = GridView(view, self.keys)
        self.picture = PictureView(view, self.keys)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.grid)
        self._stack.addWidget(self.picture)
        self.setLayout(column(self._stack))
        self.setFocusProxy(self.grid)
        for signal in (view.document.changed, view.switched):
            signal.connect(self._follow_view)

    @property
    def shown(self) -> GridView | PictureView:
        return self.picture if self._view.shows_picture else self.grid

    def _follow_view(self) -> None:
        had_focus = self.hasFocus()
        self._stack.setCurrentWidget(self.shown)
        self.setFocusProxy(self.shown)
        if had_focus:
            self.setFocus()
