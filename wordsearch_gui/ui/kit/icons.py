"""Line icons, drawn when first shown, at the screen's scale and in the palette's colours."""

from functools import cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPainterPath,
    QPalette,
    QPen,
    QPixmap,
    QPixmapCache,
)

SIDE = 20
_STROKE = 1.4
_CLOCK = "circle 10 11 6.5; line 10 7.5 10 11 12.5 12.5; line 8 2 12 2"
_TRAY = "line 3.5 12.5 3.5 16.5 16.5 16.5 16.5 12.5"
# On a square of `SIDE`. A `line` or an `arc` starts a stroke, and `to` and `bend` go on with it.
# `arc` and `bend` take a centre, a radius, and the start and sweep in degrees.
DRAWINGS = {
    "open": "line 15.5 8.5 15.5 6.5 9 6.5 7.5 4.5 2.5 4.5 2.5 15.5 15.5 15.5 18 9 5 9 2.5 15.5",
    "save": "line 3.5 3.5 13.5 3.5 16.5 6.5 16.5 16.5 3.5 16.5 3.5 3.5; line 6.5 3.5 6.5 7.5 12.5 7.5;"
    "line 6.5 16.5 6.5 11.5 13.5 11.5 13.5 16.5",
    "print": "line 5.5 6.5 5.5 2.5 14.5 2.5 14.5 6.5; box 5.5 11.5 9 6 0;"
    "line 5.5 14.5 2.5 14.5 2.5 6.5 17.5 6.5 17.5 14.5 14.5 14.5",
    "export": f"{_TRAY}; line 10 12.5 10 3; line 6.5 6.5 10 3 13.5 6.5",
    "undo": "line 7 4 3.5 7.5 7 11; line 3.5 7.5; bend 12.5 11.5 4 90 -180; to 7.5 15.5",
    "redo": "line 13 4 16.5 7.5 13 11; line 16.5 7.5; bend 7.5 11.5 4 90 180; to 12.5 15.5",
    "solve": "circle 8.5 8.5 6; line 13 13 17.5 17.5; line 6 8.7 7.8 10.5 11 6.7",
    "find": "circle 8.5 8.5 6; line 13 13 17.5 17.5",
    "play": "line 5.5 3.5 16.5 10 5.5 16.5 5.5 3.5",
    "edit": "line 3 17 4 12.7 13.7 3 17 6.3 7.3 16 3 17; line 11.5 5.2 14.8 8.5",
    "make": "box 2.5 2.5 6 6 1.3; box 2.5 11.5 6 6 1.3; box 11.5 11.5 6 6 1.3;"
    "line 14.5 2.5 14.5 8.5; line 11.5 5.5 17.5 5.5",
    "grid": "box 2.5 2.5 15 15 2; line 7.5 2.5 7.5 17.5; line 12.5 2.5 12.5 17.5;"
    "line 2.5 7.5 17.5 7.5; line 2.5 12.5 17.5 12.5",
    "paste": "line 7 4.5 4.5 4.5 4.5 17.5 15.5 17.5 15.5 4.5 13 4.5; box 7 2.5 6 4 1;"
    "line 7.5 10.5 12.5 10.5; line 7.5 13.5 11 13.5",
    "wrap": "line 12.5 6; bend 13.5 10.5 4.5 90 -180; bend 6.5 10.5 4.5 270 -180; to 9.5 6;"
    "line 7 3.3 9.7 6 7 8.7",
    "centre": "circle 10 10 5.5; circle 10 10 0.8; line 10 2 10 6; line 10 14 10 18;"
    "line 2 10 6 10; line 14 10 18 10",
    "reset-roll": "arc 10 10 6.5 200 310; to 3.5 7.5; line 3.5 3.5 3.5 7.5 7.5 7.5",
    "picture": "box 2.5 3.5 15 13 2; circle 13 7.7 1.2; line 2.5 13.5 7 9 11.5 13.5 13.5 12 17.3 15",
    "fit": "line 3.5 7.5 3.5 3.5 7.5 3.5; line 12.5 3.5 16.5 3.5 16.5 7.5;"
    "line 16.5 12.5 16.5 16.5 12.5 16.5; line 7.5 16.5 3.5 16.5 3.5 12.5",
    "hint": "line 7.5 14.5 7.5 12.7; bend 10 7.7 5.2 230 -280; to 12.5 12.7 12.5 14.5 7.5 14.5;"
    "line 8.3 17.5 11.7 17.5",
    "clock": _CLOCK,
    "clock-off": f"{_CLOCK}; line 2.5 3.5 17.5 18.5",
    "previous": "line 12.5 4.5 7 10 12.5 15.5",
    "next": "line 7.5 4.5 13 10 7.5 15.5",
    "earlier": "line 3.5 4 3.5 16; line 17 10 7 10; line 11 6 7 10 11 14",
    "later": "line 16.5 4 16.5 16; line 3 10 13 10; line 9 6 13 10 9 14",
    "add": "line 10 4 10 16; line 4 10 16 10",
    "remove": "line 3.5 5.5 16.5 5.5; line 7.5 5.5 7.5 2.5 12.5 2.5 12.5 5.5;"
    "line 5 5.5 6 17.5 14 17.5 15 5.5; line 10 9 10 14",
    "tick": "line 4 10.5 8 14.5 16 5.5",
    "help": "circle 10 10 7.5; arc 10 8 2.3 170 -225; to 10 10.8 10 11.4; line 10 14 10 14.2",
    "file": "line 4.5 2.5 11.5 2.5 15.5 6.5 15.5 17.5 4.5 17.5 4.5 2.5; line 11.5 2.5 11.5 6.5 15.5 6.5",
}


def _path(drawing: str) -> QPainterPath:
    path = QPainterPath()
    for step in drawing.split(";"):
        verb, *texts = step.split()
        numbers = [float(each) for each in texts]
        match verb, numbers:
            case "box", [x, y, width, height, radius]:
                path.addRoundedRect(x, y, width, height, radius, radius)
            case "circle", [x, y, radius]:
                path.addEllipse(QPointF(x, y), radius, radius)
            case "arc" | "bend", [x, y, radius, start, sweep]:
                square = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
                if verb == "arc":
                    path.arcMoveTo(square, start)
                path.arcTo(square, start, sweep)
            case _:
                if verb == "line":
                    path.moveTo(numbers[0], numbers[1])
                for x, y in zip(numbers[::2], numbers[1::2], strict=True):
                    path.lineTo(x, y)
    return path


def draw(painter: QPainter, name: str, box: QRect | QRectF, colour: QColor) -> None:
    """For widgets that paint themselves."""
    scale, centre = min(box.width(), box.height()) / SIDE, QRectF(box).center()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(scale, scale)
    painter.translate(-SIDE / 2, -SIDE / 2)
    pen = QPen(colour, _STROKE, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(_path(DRAWINGS[name]), pen)
    painter.restore()


def accent(palette: QPalette) -> QColor:
    """The highlight colour, made fit for thin lines and text."""
    highlight = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Highlight)
    hue, saturation = highlight.hslHueF(), highlight.hslSaturationF()
    return QColor.fromHslF(hue, saturation, 0.72 if palette.base().color().lightness() < 128 else 0.38)


def _colour(mode: QIcon.Mode, state: QIcon.State) -> QColor:
    palette, role = QGuiApplication.palette(), QPalette.ColorRole
    if mode == QIcon.Mode.Disabled:
        return palette.color(QPalette.ColorGroup.Disabled, role.ButtonText)
    if mode == QIcon.Mode.Selected:
        return palette.color(role.HighlightedText)
    return accent(palette) if state == QIcon.State.On else palette.color(role.ButtonText)


class _Engine(QIconEngine):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def clone(self) -> QIconEngine:
        return _Engine(self._name)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        draw(painter, self._name, rect, _colour(mode, state))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        key = f"icon {self._name} {size.width()} {size.height()} {_colour(mode, state).rgba()}"
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap) and not size.isEmpty():
            pixmap = QPixmap(size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, QRect(QPoint(), size), mode, state)
            QPixmapCache.insert(key, pixmap)
        return pixmap


@cache
def icon(name: str) -> QIcon:
    """`name` is a key of `DRAWINGS`."""
    return QIcon(_Engine(name))
