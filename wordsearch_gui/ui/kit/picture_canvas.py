"""A widget that shows a picture, fitted or zoomed."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

_PADDING = 14
_ZOOM_STEP, _MOST_ZOOM = 1.3, 8


class PictureCanvas(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(220, 180)
        self.picture_size = QSize(1, 1)
        self._zoom, self._centre = 1.0, QPointF(0.5, 0.5)

    def fit(self) -> None:
        self._zoom, self._centre = 1.0, QPointF(0.5, 0.5)
        self.update()

    def close_in_on(self, area: QRectF) -> None:
        """If that would be small with the whole picture on show."""
        width, height = self.picture_size.width(), self.picture_size.height()
        share = max(area.width(), area.height()) / max(width, height)
        self._zoom = min(_MOST_ZOOM, 0.75 / share) if 0 < share < 0.5 else 1
        self._centre = QPointF(area.center().x() / width, area.center().y() / height)
        self.pan(QPointF())

    def zoom(self, steps: float) -> None:
        self._zoom = min(max(1, self._zoom * _ZOOM_STEP**steps), _MOST_ZOOM)
        self.pan(QPointF())

    def pan(self, pixels: QPointF) -> None:
        scale, reach = self.to_widget().m11(), 0.5 - 0.5 / self._zoom
        x = self._centre.x() - pixels.x() / scale / self.picture_size.width()
        y = self._centre.y() - pixels.y() / scale / self.picture_size.height()
        self._centre = QPointF(*(min(max(each, 0.5 - reach), 0.5 + reach) for each in (x, y)))
        self.update()

    def to_widget(self) -> QTransform:
        width, height = self.picture_size.width(), self.picture_size.height()
        scale = self._zoom * min(
            (self.width() - 2 * _PADDING) / width, (self.height() - 2 * _PADDING) / height
        )
        moved = QTransform().translate(self.width() / 2, self.height() / 2).scale(scale, scale)
        return moved.translate(-self._centre.x() * width, -self._centre.y() * height)

    def to_picture(self, point: QPointF) -> QPointF:
        return self.to_widget().inverted()[0].map(point)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / 120)
        else:
            self.pan(QPointF(event.angleDelta()) / 2)
