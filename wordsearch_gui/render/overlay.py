"""The answers on the user's own picture, bent as its grid is bent."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPolygonF

from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.render import capsule
from wordsearch_gui.render.geometry import Piece, Scene, Window
from wordsearch_gui.render.painter import SMALLEST_LETTERED_CELL, GridPainter
from wordsearch_gui.render.style import Theme

_SMOOTH_CELL = 40


@lru_cache(maxsize=2)
def image_of(picture: Picture) -> QImage:
    return QImage.fromData(picture.jpeg)


def pitch_of(picture: Picture, cell: Cell) -> float:
    (row, column), here = cell, picture.pixel(*cell)
    return (dist(here, picture.pixel(row + 1, column)) + dist(here, picture.pixel(row, column + 1))) / 2


class OverlayPainter(GridPainter):
    """Paints in the picture's pixels, and leaves the board and the letters to the picture."""

    def __init__(self, picture: Picture, mono: bool = False) -> None:
        pitch = pitch_of(picture, (picture.shape[0] // 2, picture.shape[1] // 2))
        super().__init__(Theme.for_paper(mono), max(pitch, SMALLEST_LETTERED_CELL), on_paper=True)
        self.picture = picture
        for inks in self._inks.values():
            # A photo's paper is seldom white.
            inks.outline.setColor(inks.outline.color().darker(125))
            inks.outline.setWidthF(self.cell * (0.05 + inks.outline.widthF() / min(self.cell, 48) / 2))
        self._bent: dict[tuple[str, Piece], capsule.Shape] = {}

    def paint_picture(self, painter: QPainter, scene: Scene) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(0, 0, image_of(self.picture))
        self.paint_answers(painter, scene, scene.whole)

    def paint_answers(self, painter: QPainter, scene: Scene, window: Window) -> None:
        """The picture says where each true cell is, so nothing is rolled or mirrored."""
        super().paint_answers(painter, replace(scene, roll=(0, 0), mirrored=False), window)

    def cell_rect(self, row: int, column: int) -> QRectF:
        side = pitch_of(self.picture, (row, column))
        box = QRectF(0, 0, side, side)
        box.moveCenter(QPointF(*self.picture.pixel(row, column)))
        return box

    def _bend(self, path: QPainterPath, piece: Piece) -> QPainterPath:
        bent = QPainterPath()
        for outline in path.toSubpathPolygons():
            corners = [outline.at(index) / _SMOOTH_CELL for index in range(outline.size())]
            points = corners[:1]
            for start, end in pairwise(corners):
                steps = max(1, ceil(hypot(end.x() - start.x(), end.y() - start.y())))
                points += [start + (end - start) * ((step + 1) / steps) for step in range(steps)]
            pixels = [self.picture.pixel(piece.row + point.y(), piece.column + point.x()) for point in points]
            bent.addPolygon(QPolygonF([QPointF(*pixel) for pixel in pixels]))
        return bent

    def draw_piece(self, painter: QPainter, direction: str, piece: Piece, inks: capsule.Inks) -> None:
        if (direction, piece) not in self._bent:
            flat = capsule.shape(direction, *piece[2:], _SMOOTH_CELL)
            self._bent[direction, piece] = capsule.Shape(*(self._bend(path, piece) for path in flat))
        capsule.draw(painter, self._bent[direction, piece], inks)


class PicturePage:
    """The picture with its answers, as a page to export or print."""

    def __init__(self, picture: Picture, scene: Scene, mono: bool, room: QRectF) -> None:
        self._overlay, self._scene, self._room = OverlayPainter(picture, mono), scene, room

    def image(self) -> QImage:
        image = QImage(image_of(self._overlay.picture).size(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self._overlay.paint_picture(painter, self._scene)
        return image

    def draw(self, painter: QPainter) -> None:
        size, room = image_of(self._overlay.picture).size(), self._room
        scale = min(room.width() / size.width(), room.height() / size.height())
        painter.save()
        painter.translate(room.center().x() - size.width() * scale / 2, room.top())
        painter.scale(scale, scale)
        self._overlay.paint_picture(painter, self._scene)
        painter.restore()
