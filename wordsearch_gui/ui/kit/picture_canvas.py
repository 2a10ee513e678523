"""A widget that shows a picture, fitted or zoomed."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

_PADDING = 14
_ZOOM_STEP, _MOST_ZOOM = 1.3, 8
_WHEEL_NOTCH = 120


def _clamped(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


class PictureCanvas(QWidget):
    """It shows the whole picture as it is, unless a subclass has another `framing`."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(220, 180)
        self.picture_size = QSize(1, 1)
        # The shift is that of the area's centre, in shares of the area as it is when fitted.
        self._zoom, self._shift = 1.0, QPointF()

    def framing(self) -> tuple[QTransform, QRectF]:
        """What is done to the picture first, and the area of the result that is shown."""
        return QTransform(), QRectF(QPointF(), self.picture_size.expandedTo(QSize(1, 1)))

    @property
    def fitted(self) -> bool:
        return self._zoom == 1

    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)

    def shown_area(self) -> QRectF:
        """Where the framed area lies, in the widget and beyond it."""
        size = self.framing()[1].size().scaled(self._room().size(), Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(QPointF(), size * self._zoom)
        shift = QPointF(self._shift.x() * size.width(), self._shift.y() * size.height())
        area.moveCenter(self._room().center() + shift)
        return area

    def fit(self) -> None:
        self._zoom, self._shift = 1.0, QPointF()
        self.update()

    def zoom(self, steps: float, anchor: QPointF | None = None) -> None:
        """Keeps what is under `anchor`, or in the middle, where it is."""
        anchor = self._room().center() if anchor is None else anchor
        before, self._zoom = self._zoom, _clamped(self._zoom * _ZOOM_STEP**steps, 1, _MOST_ZOOM)
        self.pan((anchor - self.shown_area().center()) * (1 - self._zoom / before))

    def pan(self, pixels: QPointF) -> None:
        size, reach = self.shown_area().size() / self._zoom, (self._zoom - 1) / 2
        moved = self._shift + QPointF(pixels.x() / size.width(), pixels.y() / size.height())
        self._shift = QPointF(_clamped(moved.x(), -reach, reach), _clamped(moved.y(), -reach, reach))
        self.update()

    def bring_into_view(self, box: QRectF) -> None:
        """Pans no further than this part of the widget's plane needs."""
        room = self._room()
        across = _clamped(0, room.left() - box.left(), room.right() - box.right())
        self.pan(QPointF(across, _clamped(0, room.top() - box.top(), room.bottom() - box.bottom())))

    def to_widget(self) -> QTransform:
        (first, area), shown = self.framing(), self.shown_area()
        scale = shown.width() / area.width()
        placed = QTransform().translate(shown.left(), shown.top()).scale(scale, scale)
        return first * placed.translate(-area.left(), -area.top())

    def to_picture(self, point: QPointF) -> QPointF:
        return self.to_widget().inverted()[0].map(point)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / _WHEEL_NOTCH, event.position())
        else:
            self.pan(QPointF(event.angleDelta()) / 2)
