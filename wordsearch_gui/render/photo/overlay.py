"""The answers on the user's own picture, bent as its grid is bent."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from math import ceil, hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.render.board import capsule
from wordsearch_gui.render.board.geometry import Bend, Mark, Piece, Scene, Window
from wordsearch_gui.render.board.painter import SMALLEST_LETTERED_CELL, GridPainter
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.photo.patch import draw_patch
from wordsearch_gui.render.photo.projection import Levelling, cell_frame, image_of, paper_colour, pitch_of

_SMOOTH_CELL = 40
# In pixels of the screen, and in cells.
_CURSOR_WIDTH, _CURSOR_CORNER = 2.5, 0.12


class OverlayPainter(GridPainter):
    """Paints in the picture's pixels, and leaves the board and the unchanged letters to the picture."""

    def __init__(self, picture: Picture, mono: bool = False) -> None:
        self.middle = picture.shape[0] // 2, picture.shape[1] // 2
        pitch = pitch_of(picture, self.middle)
        super().__init__(Theme.for_paper(mono), max(pitch, SMALLEST_LETTERED_CELL), on_paper=True)
        self.picture, self.levelling = picture, Levelling.of(picture)
        self.paper_at = cache(partial(paper_colour, picture))
        for inks in self._inks.values():
            # A photo's paper is seldom white.
            inks.outline.setColor(inks.outline.color().darker(125))
            inks.outline.setWidthF(self.cell * (0.05 + inks.outline.widthF() / min(self.cell, 48) / 2))
        self._bent: dict[Piece | Bend, capsule.Shape] = {}

    def paint_picture(self, painter: QPainter, scene: Scene) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(0, 0, image_of(self.picture))
        for cell in scene.corrected:
            letter, paper = scene.grid.letter(cell), self.paper_at(cell)
            with self._lying_as(painter, cell) as box:
                draw_patch(painter, box, letter, paper, self.levelling.aspect, self.theme.mono)
        self.paint_answers(painter, scene, scene.whole)

    def paint_answers(self, painter: QPainter, scene: Scene, window: Window) -> None:
        """The picture says where each true cell is, so nothing is rolled or mirrored."""
        super().paint_answers(painter, replace(scene, roll=(0, 0), mirrored=False), window)

    @contextmanager
    def _lying_as(self, painter: QPainter, cell: Cell) -> Iterator[QRectF]:
        """Meanwhile the cell's plain square lands on the cell in the picture."""
        box = self.cell_rect(*cell)
        painter.save()
        painter.setTransform(cell_frame(self.picture, cell), combine=True)
        painter.scale(1 / self.cell, 1 / self.cell)
        painter.translate(-box.center())
        yield box
        painter.restore()

    def draw_boxes(self, painter: QPainter, places: Iterable[Cell]) -> None:
        for place in places:
            with self._lying_as(painter, place):
                super().draw_boxes(painter, [place])

    def paint_mark(self, painter: QPainter, place: Cell, mark: Mark) -> None:
        with self._lying_as(painter, place):
            super().paint_mark(painter, place, mark)

    def paint_cursor(self, painter: QPainter, cell: Cell) -> None:
        pen = QPen(self.theme.accent, _CURSOR_WIDTH)
        pen.setCosmetic(True)
        with self._lying_as(painter, cell) as box:
            painter.setPen(pen)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, _CURSOR_CORNER * self.cell, _CURSOR_CORNER * self.cell)

    def _bend(self, path: QPainterPath, piece: Piece | Bend) -> QPainterPath:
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

    def draw_piece(self, painter: QPainter, piece: Piece | Bend, inks: capsule.Inks) -> None:
        if piece not in self._bent:
            flat = capsule.shape(piece, _SMOOTH_CELL)
            self._bent[piece] = capsule.Shape(*(self._bend(path, piece) for path in flat))
        capsule.draw(painter, self._bent[piece], inks)
