"""Sets a cell of the picture beside the letter that was read from it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from wordsearch_gui.core.location import Cell, cell_name
from wordsearch_gui.core.messages import sentences, tr, tr_count
from wordsearch_gui.render.board.style import Theme, font
from wordsearch_gui.render.photo.projection import image_of
from wordsearch_gui.ui.board.typist import Typist
from wordsearch_gui.ui.kit.widgets import button, label, row
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.view import View

_SIDE = 56
_CORNERS = ((-1, -1), (-1, 1), (1, 1), (1, -1))
_REACH = 0.62


class _Comparison(QWidget):
    cell: Cell | None = None

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setFixedSize(2 * _SIDE + 8, _SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, sheet, theme = self._document.picture, self._document.sheet, Theme.of(self.palette())
        if not (picture and sheet and self.cell):
            return
        (down, right), letter_box = self.cell, QRectF(_SIDE + 8, 0, _SIDE, _SIDE)
        seen = [QPointF(*picture.pixel(down + y * _REACH, right + x * _REACH)) for y, x in _CORNERS]
        shown = [QPointF(x + 1, y + 1) * (_SIDE / 2) for y, x in _CORNERS]
        upright = QTransform()
        QTransform.quadToQuad(QPolygonF(seen), QPolygonF(shown), upright)
        with QPainter(self) as painter:
            painter.fillRect(letter_box, theme.paper)
            painter.setFont(font(32))
            painter.setPen(theme.ink)
            painter.drawText(letter_box, Qt.AlignmentFlag.AlignCenter, sheet.grid.letter(self.cell))
            painter.setClipRect(0, 0, _SIDE, _SIDE)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(upright)
            painter.drawImage(0, 0, image_of(picture))


class DoubtBar(QWidget):
    def __init__(self, view: View, typist: Typist) -> None:
        super().__init__()
        self._view, self._document = view, view.document
        self.comparison, self.message = _Comparison(view.document), label(wrap=True)
        self.confirm_button = button(tr("Confirm"), typist.confirm)
        self.next_button = button(tr("Next"), lambda: view.step_to_doubt(forwards=True, around=True))
        layout = row(self.comparison, self.message, self.confirm_button, self.next_button, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFixedHeight(_SIDE + 16)
        for each in (self.confirm_button, self.next_button):
            # Typing must go on in the grid, whose own keys do the same.
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.document.changed.connect(self._refresh)
        view.cursor_moved.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        doubtful, cell = self._document.doubtful, self._view.cursor
        self.setVisible(bool(doubtful and self._document.picture))
        self.comparison.cell = cell
        self.comparison.setVisible(cell is not None)
        self.comparison.update()
        self.confirm_button.setEnabled(cell in doubtful)
        advice = (
            tr("Is {cell} right? Press Enter, or type the right letter.", cell=cell_name(cell))
            if cell and cell in doubtful
            else tr("Tab in the grid steps through them.")
        )
        self.message.setText(
            sentences(
                [tr_count("{count:,} doubtful cell.", "{count:,} doubtful cells.", len(doubtful)), advice]
            )
        )
