"""Line icons, drawn when first shown, at the screen's scale and in the palette's colours."""

from functools import cache, lru_cache

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QImage,
    QImageReader,
    QPainter,
    QPalette,
    QPixmap,
    QPixmapCache,
)

from wordsearch_gui import assets

SIDE = 20


@lru_cache(maxsize=256)
def _image(name: str, colour: str, side: int) -> QImage:
    """Through the image plugin, since importing QtSvg would slow the start."""
    source = QBuffer()
    source.setData(
        assets.resource(f"icons/{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    )
    reader = QImageReader(source, b"svg")
    reader.setScaledSize(QSize(side, side))
    return reader.read()


def draw(painter: QPainter, name: str, box: QRect | QRectF, colour: QColor) -> None:
    """For widgets that paint themselves."""
    side = min(box.width(), box.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(QRectF(box).center())
    painter.save()
    painter.setOpacity(colour.alphaF())
    painter.drawImage(square, _image(name, colour.name(), round(side * painter.device().devicePixelRatioF())))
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
