"""Draws runs of letters, one to a cell: as text for paper, and from kept pictures for the screen."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.render.board.capsule import DIAGONAL_RADIUS
from wordsearch_gui.render.board.fitting import fit
from wordsearch_gui.render.board.style import Theme, font

# The most letters in one run. Runs start at multiples of this, so that scrolling meets the same ones again.
RUN = 16
_KEPT_PIXELS = 6_000_000
# How far a syllable or a digraph may reach from its centre: in cells, but never less than so many ems.
_FITTED_RADIUS, _LEAST_RADIUS = DIAGONAL_RADIUS - 0.025, 0.55


class PaperLettering:
    # Device pixels to a pixel.
    ratio = 1.0

    def __init__(self, theme: Theme, cell: float, letter_size: float, bold: bool = False) -> None:
        self._theme, self._cell = theme, cell
        self._font = font(cell * letter_size, bold, theme.family)
        # Letters that are enlarged for a small cell overflow their capsules alike.
        self._radius = max(_FITTED_RADIUS * cell / self._font.pixelSize(), _LEAST_RADIUS)

    def _ink(self, faded: bool) -> QColor:
        return self._theme.tint(0.5 if self._theme.mono else 0.36) if faded else self._theme.ink

    def _placed(self, letters: Row, left: float, top: float) -> Iterator[tuple[str, QPointF, float]]:
        """Each cell's text, the start of its baseline, and its scale."""
        cell, em = self._cell, self._font.pixelSize()
        for at, letter in enumerate(letters):
            if letter != EMPTY:
                x, y, scale = fit(letter, self._radius, self._theme.family)
                yield letter, QPointF(left + (at + 0.5) * cell + x * em, top + cell / 2 + y * em), scale

    def _write(self, painter: QPainter, letters: Row, left: float, top: float, faded: bool) -> None:
        painter.setFont(self._font)
        painter.setPen(self._ink(faded))
        for letter, origin, scale in self._placed(letters, left, top):
            if scale == 1:
                painter.drawText(origin, letter)
            else:
                painter.save()
                painter.scale(scale, scale)
                painter.drawText(origin / scale, letter)
                painter.restore()

    def draw(self, painter: QPainter, letters: Row, left: float, top: float, faded: bool) -> None:
        """Faded letters become outlines, since nobody wants to find or copy those of the ring."""
        if not faded:
            self._write(painter, letters, left, top, faded)
            return
        outlines = QPainterPath()
        # A mark may overlap its letter.
        outlines.setFillRule(Qt.FillRule.WindingFill)
        for letter, origin, scale in self._placed(letters, left, top):
            outline = QPainterPath()
            outline.addText(origin / scale, self._font, letter)
            outlines.addPath(QTransform.fromScale(scale, scale).map(outline))
        painter.fillPath(outlines, self._ink(faded))


class ScreenLettering(PaperLettering):
    def __init__(self, theme: Theme, cell: float, letter_size: float) -> None:
        super().__init__(theme, cell, letter_size)
        self._kept: dict[tuple[Row, bool, float], QImage] = {}
        self._room = int(_KEPT_PIXELS / (RUN * cell * cell))

    def _render(self, letters: Row, faded: bool, ratio: float) -> QImage:
        cell = self._cell
        image = QImage(
            round(len(letters) * cell * ratio), round(cell * ratio), QImage.Format.Format_ARGB32_Premultiplied
        )
        image.setDevicePixelRatio(ratio)
        image.fill(0)
        with QPainter(image) as painter:
            self._write(painter, letters, 0, 0, faded)
            if holes := [
                QPointF((at + 0.5) * cell, cell / 2) for at, each in enumerate(letters) if each == EMPTY
            ]:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self._theme.tint(0.2), max(2, cell / 12), c=Qt.PenCapStyle.RoundCap))
                painter.drawPoints(holes)
        return image

    def draw(self, painter: QPainter, letters: Row, left: float, top: float, faded: bool) -> None:
        key = letters, faded, self.ratio
        # Put back last, so that the one used longest ago goes first.
        self._kept[key] = image = self._kept.pop(key, None) or self._render(*key)
        if len(self._kept) > self._room:
            del self._kept[next(iter(self._kept))]
        painter.drawImage(QPointF(left, top), image)
