"""Pages with the answers on the user's own picture."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.board.geometry import PathIndex, Scene, Window
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.booklet import Booklet
from wordsearch_gui.render.photo.overlay import OverlayPainter
from wordsearch_gui.render.photo.projection import image_of

# In pixels, for the longer side of a cropped grid. The least is a page's width in a PNG.
_LEAST_SIDE, _MOST_SIDE = 1450, 4000


class PictureKey(Booklet):
    """An answer key whose grid is that of the picture, cropped and level as in the window."""

    def __init__(self, sheet: Sheet, picture: Picture, paths: PathIndex, options: PageOptions) -> None:
        self._overlay = OverlayPainter(picture, options.mono)
        self._answers = replace(Scene.of(sheet, paths), corrected=sheet.corrected)
        super().__init__(Worksheet(sheet, paths, replace(options, coordinates=False), is_key=True))

    def _smallest_cell(self) -> float:
        """A picture is never cut into tiles."""
        return 0

    def _cropped(self) -> QImage:
        """A new image, since under a clip the file would still hold the rest of the picture."""
        overlay, (transform, area, _) = self._overlay, self._overlay.levelling
        side = max(area.width(), area.height())
        scale = min(max(overlay.cell, _LEAST_SIDE / side), _MOST_SIDE / side)
        image = QImage((area.size() * scale).toSize(), QImage.Format.Format_RGB32)
        # The crop may reach past the picture's edge.
        image.fill(overlay.paper_at(overlay.middle))
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            painter.translate(-area.topLeft())
            painter.setTransform(transform, combine=True)
            overlay.paint_picture(painter, self._answers)
        return image

    def _draw_grid(self, painter: QPainter, window: Window, top: float) -> None:
        room = QSizeF(self.body.width(), len(window.rows) * self._cell + self._gutter)
        size = self._overlay.levelling.area.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        box = QRectF(self.body.center().x() - size.width() / 2, top, size.width(), size.height())
        painter.drawImage(box, self._cropped())


class WholePicture:
    """The picture as it was taken, with its answers."""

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
