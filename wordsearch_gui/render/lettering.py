"""Draws runs of letters, one to a cell: as text for paper, and from kept pictures for the screen."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.render.style import Theme, font

# The most letters in one run. Runs start at multiples of this, so that scrolling meets the same ones again.
RUN = 16
_KEPT_PIXELS = 6_000_000


class PaperLettering:
    # Device pixels to a pixel.
    ratio = 1.0

    def __init__(self, theme: Theme, cell: float, letter_size: float) -> None:
        self._theme, self._cell = theme, cell
        self._font = font(cell * letter_size)
        metrics = QFontMetricsF(self._font)
        self._baseline = (cell + metrics.capHeight()) / 2
        # Wrapping Qt's method itself would make PySide load all its signatures.
        self._advance = cache(lambda letter: metrics.horizontalAdvance(letter))

    def _ink(self, faded: bool) -> QColor:
        return self._theme.tint(0.5 if self._theme.mono else 0.36) if faded else self._theme.ink

    def _origins(self, letters: Row, left: float, top: float) -> list[tuple[QPointF, str]]:
        return [
            (
                QPointF(left + (at + 0.5) * self._cell - self._advance(letter) / 2, top + self._baseline),
                letter,
            )
            for at, letter in enumerate(letters)
            if letter != EMPTY
        ]

    def _write(self, painter: QPainter, letters: Row, left: float, top: float, faded: bool) -> None:
        painter.setFont(self._font)
        painter.setPen(self._ink(faded))
        for origin, letter in self._origins(letters, left, top):
            painter.drawText(origin, letter)

    def draw(self, painter: QPainter, letters: Row, left: float, top: float, faded: bool) -> None:
        """Faded letters become outlines, since nobody wants to find or copy those of the ring."""
        if not faded:
            self._write(painter, letters, left, top, faded)
            return
        outlines = QPainterPath()
        for origin, letter in self._origins(letters, left, top):
            outlines.addText(origin, self._font, letter)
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
