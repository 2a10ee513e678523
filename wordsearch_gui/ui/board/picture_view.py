"""The user's own picture in place of the grid. It has the same cursor and keys."""

from dataclasses import replace
from itertools import product
from math import dist

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF

from wordsearch_gui.render.overlay import OverlayPainter, image_of, pitch_of
from wordsearch_gui.render.style import Theme
from wordsearch_gui.ui.board.keys import BoardKeys
from wordsearch_gui.ui.kit.picture_canvas import PictureCanvas
from wordsearch_gui.ui.state.view import View

_PAGE_ROWS = 10


class PictureView(PictureCanvas):
    def __init__(self, view: View, keys: BoardKeys) -> None:
        super().__init__("The picture with its answers")
        self._view, self._document, self._keys = view, view.document, keys
        self._overlay: OverlayPainter | None = None
        self._pressed = self._last = QPointF()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        for signal in (view.document.changed, view.focus_changed, view.cursor_moved):
            signal.connect(self._refresh)
        view.document.turned.connect(self._show_grid)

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
            if self._overlay and (scene := self._view.scene()):
                painter.setTransform(self.to_widget())
                self._overlay.paint_picture(painter, replace(scene, roll=(0, 0)))
                if self.hasFocus() and (cell := self._view.cursor):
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
            self._view.move_cursor(cell)
            self._view.select_words_through(cell)
        else:
            self._view.select(())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._keys.press(event, page=_PAGE_ROWS))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._keys.type_text(event.commitString())

    def focusNextPrevChild(self, next: bool) -> bool:
        return self._view.step_to_doubt(next) or super().focusNextPrevChild(next)
