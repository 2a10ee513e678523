"""The puzzle being made, fitted to the room there is."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QFrame, QSizePolicy

from wordsearch_gui.core.messages import tr
from wordsearch_gui.render.board.geometry import Scene
from wordsearch_gui.render.board.painter import GridPainter
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.ui.state.answer import Answer

_MARGIN, _LARGEST_CELL, _LEAST_SIDE = 16, 52, 160


class Preview(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.answer: Answer | None = None
        self._hint, self._marked = "", True
        self.setAccessibleName(tr("Preview"))
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)
        self.setMinimumSize(_LEAST_SIDE, _LEAST_SIDE)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def display(self, answer: Answer | None, hint: str = "") -> None:
        self.answer, self._hint = answer, hint
        self.setAccessibleDescription(hint)
        self.update()

    def mark_words(self, marked: bool) -> None:
        self._marked = marked
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with QPainter(self) as painter:
            if not self.answer:
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._hint)
                return
            sheet = self.answer.sheet
            scene = Scene.of(sheet, self.answer.paths if self._marked else None)
            rows, columns = map(len, scene.whole)
            cell = min(_LARGEST_CELL, room.width() / columns, room.height() / rows)
            cell = int(cell) or cell
            height, width = sheet.grid.shape
            painter.translate((self.width() - width * cell) // 2, (self.height() - height * cell) // 2)
            GridPainter(Theme.of(self.palette()), cell).paint(painter, scene, scene.whole)
