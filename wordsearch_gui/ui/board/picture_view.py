"""The user's own picture in place of the grid. It shares the grid's cursor and keys."""

from dataclasses import replace
from itertools import product
from math import dist

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF

from wordsearch_gui.render.overlay import OverlayPainter, image_of, pitch_of
from wordsearch_gui.render.style import Theme
from wordsearch_gui.ui.board.grid_view import GridView
from wordsearch_gui.ui.kit.picture_canvas import PictureCanvas
from wordsearch_gui.ui.state.document import Document


class PictureView(PictureCanvas):
    def __init__(self, document: Document, grid: GridView) -> None:
        super().__init__("The picture with its answers")
        self._document, self._grid = document, grid
        self._overlay: OverlayPainter | None = None
        self._pressed = self._last = QPointF()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        for signal in (document.changed, document.focus_changed):
            signal.connect(self._refresh)
        grid.cursor_moved.connect(self._refresh)
        document.opened.connect(self._show_grid)

    def _show_grid(self) -> None:
        if picture := self._document.picture:
            self.close_in_on(
                QPolygonF([QPointF(*point) for row in picture.centres for point in row]).boundingRect()
            )

    def _refresh(self) -> None:
        picture = self._document.picture
        if picture is not (self._overlay.picture if self._overlay else None):
            self._overlay = OverlayPainter(picture) if picture else None
        if picture:
            self.picture_size = image_of(picture).size()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Theme.of(self.palette()).tint(0.06))
            if self._overlay and (scene := self._document.scene()):
                painter.setTransform(self.to_widget())
                self._overlay.paint_picture(painter, replace(scene, roll=(0, 0)))
                if self.hasFocus() and (cell := self._grid.cursor_cell):
                    painter.setPen(QPen(self._overlay.theme.accent, 2 / self.to_widget().m11()))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRoundedRect(self._overlay.cell_rect(*cell), 4, 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._last = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pan(event.position() - self._last)
        self._last = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        picture = self._document.picture
        if not picture or (event.position() - self._pressed).manhattanLength() > 6:
            return
        point = self.to_picture(event.position())
        cells = product(range(picture.shape[0]), range(picture.shape[1]))
        distance, cell = min((dist(picture.pixel(*cell), (point.x(), point.y())), cell) for cell in cells)
        if distance < pitch_of(picture, cell):
            self._grid.move_cursor(cell)
            self._document.select_words_through(cell)
        else:
            self._document.select(())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._grid.keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._grid.inputMethodEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        return self._grid.step_to_doubt(next) or super().focusNextPrevChild(next)
