"""Lets the user say where in a picture the grid is."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QDialog, QSpinBox, QWidget

from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.picture import CLOCKWISE, Picture, Point
from wordsearch_gui.render.board.style import Theme, translucent
from wordsearch_gui.render.photo.projection import image_of
from wordsearch_gui.ui.kit.dialogs import dialog_buttons
from wordsearch_gui.ui.kit.picture_canvas import PictureCanvas
from wordsearch_gui.ui.kit.widgets import column, label, resize_within_screen, row

_NUDGES = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_HANDLE = 9


class _Corners(PictureCanvas):
    def __init__(self, picture: Picture) -> None:
        super().__init__(tr("The grid's four corners"))
        self._image = image_of(picture)
        self.picture_size = size = self._image.size()
        height, width = picture.shape
        self.points = [
            QPointF(*picture.pixel(y * height - 0.5, x * width - 0.5))
            if height
            else QPointF((0.15 + 0.7 * x) * size.width(), (0.15 + 0.7 * y) * size.height())
            for x, y in CLOCKWISE
        ]
        self._held = 0

    def _move(self, point: QPointF) -> None:
        size = self.picture_size
        self.points[self._held] = QPointF(
            min(max(point.x(), 0), size.width()), min(max(point.y(), 0), size.height())
        )
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.to_picture(event.position())
        self._held = min(range(4), key=lambda index: (self.points[index] - point).manhattanLength())
        self._move(point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move(self.to_picture(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._held = (self._held + 1) % 4
            self.update()
        elif nudge := next((step for key, step in _NUDGES.items() if key == event.key()), None):
            self._move(self.points[self._held] + QPointF(*nudge) * (self.picture_size.width() / 150))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        accent, outline = Theme.for_paper().accent, [self.to_widget().map(point) for point in self.points]
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setTransform(self.to_widget())
            painter.drawImage(0, 0, self._image)
            painter.resetTransform()
            painter.setPen(QPen(accent, 2))
            painter.setBrush(translucent(accent, 0.12))
            painter.drawPolygon(QPolygonF(outline))
            for index, point in enumerate(outline):
                painter.setBrush(accent if index == self._held else QColor("white"))
                painter.drawEllipse(point, _HANDLE, _HANDLE)


class CornerDialog(QDialog):
    def __init__(self, parent: QWidget, picture: Picture) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Place the Grid's Corners"))
        self.canvas = _Corners(picture)
        self.counts = [QSpinBox(maximum=100) for _ in range(2)]
        footer: list[QWidget] = []
        for name, box in zip((tr("Rows"), tr("Columns")), self.counts, strict=True):
            box.setAccessibleName(name)
            box.setSpecialValueText(tr("Automatic"))
            footer += [label(f"{name}:"), box]
        advice = tr("Drag the handles to the grid's outer corners, or use the arrow keys and Space.")
        layout = column(
            label(advice, wrap=True),
            self.canvas,
            row(*footer, None, dialog_buttons(self, tr("&Read"))),
            margin=12,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        resize_within_screen(self, parent.width() * 9 // 10, parent.height() * 9 // 10)

    @property
    def frame(self) -> tuple[list[Point], tuple[int, int]]:
        size = self.canvas.picture_size
        corners = [(point.x() / size.width(), point.y() / size.height()) for point in self.canvas.points]
        return corners, (self.counts[0].value(), self.counts[1].value())
