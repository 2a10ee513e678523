"""The left of the window: the grid or the picture."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from wordsearch_gui.ui.board.grid_view import GridView
from wordsearch_gui.ui.board.picture_view import PictureView
from wordsearch_gui.ui.kit.widgets import column
from wordsearch_gui.ui.state.document import Document


class Board(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.grid = GridView(document)
        self.picture = PictureView(document, self.grid)
        self._views = QStackedWidget()
        self._views.addWidget(self.grid)
        self._views.addWidget(self.picture)
        self.setLayout(column(self._views))
        self.setFocusProxy(self.grid)
        document.opened.connect(lambda: self.show_picture(True))
        document.changed.connect(self._follow_edits)
        document.rolled.connect(lambda: self.show_picture(False))

    @property
    def view(self) -> GridView | PictureView:
        return self.picture if self._views.currentWidget() is self.picture else self.grid

    def _follow_edits(self) -> None:
        self.show_picture(self.view is self.picture)

    def show_picture(self, wanted: bool) -> None:
        had_focus = self.view.hasFocus()
        self._views.setCurrentWidget(self.picture if wanted and self._document.picture else self.grid)
        self.setFocusProxy(self.view)
        if had_focus:
            self.view.setFocus()
