"""A sign for each weight of finding, told apart by shape as well as by colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from wordsearch_gui.core.proofing import Weight
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.ui.kit import icons

SIDE = 16
_TRIANGLE = [QPointF(8, 2), QPointF(14.7, 13.8), QPointF(1.3, 13.8)]
# The cross, the exclamation mark and the i.
_STROKES: dict[Weight, list[tuple[float, float, float, float]]] = {
    Weight.SERIOUS: [(5.4, 5.4, 10.6, 10.6), (10.6, 5.4, 5.4, 10.6)],
    Weight.NOTABLE: [(8, 5.8, 8, 9.2), (8, 12, 8, 12.1)],
    Weight.SLIGHT: [(8, 4.9, 8, 5), (8, 7.7, 8, 11.2)],
}


def _draw(painter: QPainter, weight: Weight, theme: Theme) -> None:
    colour = {Weight.SERIOUS: theme.alarm, Weight.NOTABLE: theme.caution, Weight.SLIGHT: theme.accent}[weight]
    pen = QPen(colour, 1.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(colour)
    if weight is Weight.SERIOUS:
        painter.drawEllipse(QPointF(8, 8), 6.6, 6.6)
    elif weight is Weight.NOTABLE:
        painter.drawPolygon(_TRIANGLE)
    else:
        painter.drawRoundedRect(QRectF(2, 2, 12, 12), 1.5, 1.5)
    pen.setColor(theme.paper)
    pen.setWidthF(1.8)
    painter.setPen(pen)
    for x1, y1, x2, y2 in _STROKES[weight]:
        painter.drawLine(QPointF(x1, y1), QPointF(x2, y2))


def weight_icon(weight: Weight | None, widget: QWidget) -> QIcon:
    """In the widget's present colours. `None` is a quiet tick."""
    theme, scale = Theme.of(widget.palette()), widget.devicePixelRatio()
    pixmap = QPixmap(round(SIDE * scale), round(SIDE * scale))
    pixmap.setDevicePixelRatio(scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if weight is None:
            icons.draw(painter, "tick", QRectF(0, 0, SIDE, SIDE), theme.quiet)
        else:
            _draw(painter, weight, theme)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
