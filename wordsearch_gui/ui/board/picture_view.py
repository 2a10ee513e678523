"""The user's own picture in place of the grid. It has the same cursor and keys."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)

from wordsearch_gui.core import edits
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.render.board.geometry import Scene
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.photo.overlay import OverlayPainter
from wordsearch_gui.render.photo.projection import cell_frame, drawable_picture, image_of, place_at
from wordsearch_gui.ui.board.tool import Pointer
from wordsearch_gui.ui.board.tools import Tools
from wordsearch_gui.ui.kit.picture_canvas import PictureCanvas
from wordsearch_gui.ui.state.view import Mode, View

_PAGE_ROWS = 10
# In pixels.
_CORNER, _LONGEST_CLICK = 8, 6
# A cell is brought into view with a little of its neighbours.
_SURROUNDINGS = QRectF(-0.8, -0.8, 1.6, 1.6)


def _lie_alike(one: Picture, other: Picture) -> bool:
    return (one.jpeg, one.centres) == (other.jpeg, other.centres)


class PictureView(PictureCanvas):
    """It shows the grid cropped and level, or else the whole picture as it was taken."""

    def __init__(self, view: View, tools: Tools) -> None:
        super().__init__(tr("The picture with its answers"))
        self._view, self._document, self._tools = view, view.document, tools
        self._overlay: OverlayPainter | None = None
        self._pressed = self._last = QPointF()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        view.document.changed.connect(self._follow_document)
        self.setMouseTracking(True)
        for signal in (view.focus_changed, view.play.traced):
            signal.connect(self.update)
        view.cursor_moved.connect(lambda: self._show_cells(filter(None, [view.cursor])))
        view.attention_wanted.connect(self._show_cells)
        for signal in (view.document.turned, view.reframed):
            signal.connect(super().fit)

    def _follow_document(self) -> None:
        if not (picture := drawable_picture(self._document.sheet)):
            self._overlay = None
        elif not (self._overlay and _lie_alike(picture, self._overlay.picture)):
            self._overlay, self.picture_size = OverlayPainter(picture), image_of(picture).size()
            super().fit()
        self.update()

    def framing(self) -> tuple[QTransform, QRectF]:
        if self._overlay and not self._view.whole_picture:
            return self._overlay.levelling.transform, self._overlay.levelling.area
        return super().framing()

    def fit(self) -> None:
        self._view.show_whole_picture(False)

    def zoom(self, steps: float, anchor: QPointF | None = None) -> None:
        """The whole picture is one step out from the grid, and a step in at the grid leads back."""
        whole = self._view.whole_picture
        if self.fitted and steps < 0:
            self._view.show_whole_picture(True)
        elif self.fitted and whole and steps > 0 and (anchor is None or self._pointer(anchor).cell):
            self.fit()
        else:
            super().zoom(steps, anchor)
            self._show_cells([self._view.cursor] if self._view.cursor and anchor is None else [])

    def _show_cells(self, cells: Iterable[Cell]) -> None:
        """The last one wins, if they don't fit together."""
        if self._overlay:
            for cell in cells:
                frame = cell_frame(self._overlay.picture, cell) * self.to_widget()
                self.bring_into_view(frame.map(QPolygonF(_SURROUNDINGS)).boundingRect())
        self.update()

    def _pointer(self, position: QPointF) -> Pointer:
        if not self._overlay:
            return Pointer((0, 0), None, outside=True)
        picture = self._overlay.picture
        place = place_at(picture, self.to_picture(position))
        row, column = (
            min(max(round(at), 0), size - 1) for at, size in zip(place, picture.shape, strict=True)
        )
        beyond = max(abs(place[0] - row), abs(place[1] - column))
        near = beyond < 1 and self.shown_area().contains(position)
        return Pointer(place, (row, column) if near else None, outside=beyond > 0.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, card = Theme.of(self.palette()), QPainterPath()
        card.addRoundedRect(self.shown_area(), _CORNER, _CORNER)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.paper)
            if self._overlay and (scene := self._view.scene()):
                self._paint_card(painter, card, self._overlay, scene)
                # Over the clip's edge, which Qt does not smooth.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.strokePath(card, QPen(theme.tint(0.3), 1.5))

    def _paint_card(
        self, painter: QPainter, card: QPainterPath, overlay: OverlayPainter, scene: Scene
    ) -> None:
        painter.save()
        painter.setClipPath(card)
        # The crop may reach past the picture's edge.
        painter.fillRect(self.rect(), overlay.paper_at(overlay.middle))
        painter.setTransform(self.to_widget())
        overlay.paint_picture(painter, scene)
        if self.hasFocus() and (cell := self._view.cursor):
            overlay.paint_cursor(painter, cell)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for _, box, is_listed in self._word_boxes():
            pen = QPen(
                Theme.for_paper().accent,
                1 + is_listed,
                Qt.PenStyle.SolidLine if is_listed else Qt.PenStyle.DashLine,
            )
            pen.setCosmetic(True)
            painter.setPen(pen)
            painter.drawPolygon(box)
        painter.restore()

    def _word_boxes(self) -> Iterator[tuple[str, QPolygonF, bool]]:
        """Each word that was read in the whole picture, with its box and whether it is in the list."""
        sheet = self._document.sheet
        if sheet and sheet.picture and self._view.whole_picture and self._view.mode is not Mode.PLAY:
            for text, corners in sheet.picture.labels:
                yield text, QPolygonF([QPointF(*each) for each in corners]), text in sheet.words

    def _switch_word_at(self, position: QPointF) -> bool:
        """Takes the word in the box there out of the list, or adds it. False if there is no box."""
        point, sheet = self.to_widget().inverted()[0].map(position), self._document.sheet
        for text, box, is_listed in self._word_boxes():
            if sheet and box.containsPoint(point, Qt.FillRule.OddEvenFill):
                self._document.change(
                    edits.remove_words(sheet, {sheet.words.index(text)})
                    if is_listed
                    else edits.add_words(sheet, [text])
                )
                return True
        return False

    def _draws(self, buttons: Qt.MouseButton) -> bool:
        return self._tools.current.draws and buttons in (Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._last = event.position()
        if self._draws(event.button()):
            self._tools.current.press(self._pointer(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._draws(event.buttons()):
            self._tools.current.move(self._pointer(event.position()))
        elif event.buttons():
            self.pan(event.position() - self._last)
        self._last = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        tool = self._tools.current
        clicked = (event.position() - self._pressed).manhattanLength() <= _LONGEST_CLICK
        if clicked and self._switch_word_at(event.position()):
            return
        if self._draws(event.button()) if tool.draws else clicked:
            tool.release(self._pointer(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._tools.current.press_key(event, page=_PAGE_ROWS))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._tools.current.type_text(event.commitString())

    def focusNextPrevChild(self, next: bool) -> bool:
        return self._view.step_to_doubt(next) or super().focusNextPrevChild(next)
