"""Line icons, drawn when first shown, at the screen's scale and in the palette's colours."""

from functools import cache

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPalette,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtSvg import QSvgRenderer

from wordsearch_gui import assets

SIDE = 20


@cache
def _drawing(name: str, colour: str) -> QSvgRenderer:
    source = assets.resource(f"icons/{name}.svg").read_bytes()
    renderer = QSvgRenderer(source.replace(b"currentColor", colour.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


def draw(painter: QPainter, name: str, box: QRect | QRectF, colour: QColor) -> None:
    """For widgets that paint themselves."""
    painter.save()
    painter.setOpacity(colour.alphaF())
    _drawing(name, colour.name()).render(painter, QRectF(box))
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
    """`name` is that of a file in `resources/icons`."""
    return QIcon(_Engine(name))
