"""Measures, wraps and draws the text of a page, in points."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPaintEngine, QPainter, QTextLayout, QTextOption

from wordsearch_gui.core.text import is_emoji, starts_at_right
from wordsearch_gui.render.board.style import font
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.pages import svg

# What a press can print, in points.
SMALLEST_TYPE, HAIRLINE = 7, 0.76
# Qt's fonts come in whole pixels, so they are drawn large and scaled down.
_FONT_PIXELS = 100
# Pixels to each of those. Type of 70 points still has 300 to the inch.
_PICTURE_FINENESS = 3
# More characters than fit on any line.
_LONGEST_LINE = 400
# Joiners and direction marks are invisible too, but they shape the text and must stay.
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def _printable(text: str, lines: int = 1) -> str:
    return _UNPRINTABLE.sub(" ", text[: _LONGEST_LINE * lines])


def _draw_in_grey(painter: QPainter, text: str, baseline: QPointF) -> None:
    """As a fine and opaque picture. Qt would embed an emoji as a coarse, coloured and transparent one."""
    metrics = QFontMetricsF(painter.font())
    box = QRectF(0, -metrics.ascent(), metrics.horizontalAdvance(text), metrics.height())
    image = QImage((box.size() * _PICTURE_FINENESS).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as inner:
        inner.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        inner.scale(_PICTURE_FINENESS, _PICTURE_FINENESS)
        inner.setFont(painter.font())
        inner.setLayoutDirection(painter.layoutDirection())
        inner.drawText(QPointF(0, metrics.ascent()), text)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box.translated(baseline), image.convertToFormat(QImage.Format.Format_Grayscale8))


class Typeface(NamedTuple):
    """Text that lacks room is shrunk, but not under the `smallest` size. With `grey`, an emoji is so too."""

    family: str | None = None
    smallest: float = 0
    grey: bool = False

    @classmethod
    def of(cls, options: PageOptions) -> "Typeface":
        return cls(options.font, SMALLEST_TYPE + 0.05 if options.press else 0, options.mono)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return (
            QFontMetricsF(font(_FONT_PIXELS, bold, self.family)).horizontalAdvance(_printable(text))
            * size
            / _FONT_PIXELS
        )

    def draw(
        self,
        painter: QPainter,
        text: str,
        box: QRectF,
        size: float,
        bold: bool = False,
        align: float = 0,
        right_to_left: bool | None = None,
    ) -> None:
        """On one line, smaller if need be. `align` runs from 0 at the left to 1 at the right."""
        text = _printable(text)
        size = max(
            size / 2, self.smallest, min(size, size * box.width() / max(1, self.width(text, size, bold)))
        )
        chosen, scale = font(_FONT_PIXELS, bold, self.family), size / _FONT_PIXELS
        metrics = QFontMetricsF(chosen)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() / scale + 2)
        if right_to_left is None:
            right_to_left = starts_at_right(text)
        left = box.left() + align * box.width()
        if painter.paintEngine().type() == QPaintEngine.Type.SVG and any(map(starts_at_right, text)):
            text, right_to_left = svg.stand_in(text, align, right_to_left), False
        else:
            left -= align * self.width(text, size, bold)
        painter.save()
        painter.translate(left, box.center().y())
        painter.scale(scale, scale)
        painter.setFont(chosen)
        painter.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight
        )
        baseline = QPointF(0, metrics.capHeight() / 2)
        if self.grey and any(map(is_emoji, text)):
            _draw_in_grey(painter, text, baseline)
        else:
            painter.drawText(baseline, text)
        painter.restore()

    def _lines(self, text: str, width: float, bold: bool, most: int) -> list[str]:
        """The last line that is allowed takes all the rest, to be shrunk or cut when it is drawn."""
        layout, option = QTextLayout(text, font(_FONT_PIXELS, bold, self.family)), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        starts: list[int] = []
        layout.beginLayout()
        while len(starts) < most and (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            starts.append(2 * line.textStart())
        layout.endLayout()
        # Qt counts in UTF-16.
        units = text.encode("utf-16-le")
        stops = [*starts[1:], len(units)]
        return [
            units[start:stop].decode("utf-16-le").strip() for start, stop in zip(starts, stops, strict=True)
        ]

    def paragraph(
        self, text: str, width: float, size: float, most_lines: int, bold: bool = False
    ) -> "Paragraph":
        """Two lines are made about equally long, so that no word stands alone on the second."""
        text, room = _printable(text, most_lines).strip(), width * _FONT_PIXELS / size
        lines = self._lines(text, room, bold, most_lines) if text else []
        if len(lines) == 2 < most_lines:
            evened = self._lines(
                text, min(room, 0.62 * self.width(text, _FONT_PIXELS, bold)), bold, most_lines
            )
            lines = evened if len(evened) == 2 and " ".join(evened) == " ".join(lines) else lines
        return Paragraph(self, lines, size, size * 1.36, bold)


class Paragraph(NamedTuple):
    """Text broken into lines, which are `pitch` apart."""

    face: Typeface
    lines: Sequence[str]
    size: float
    pitch: float
    bold: bool = False

    @property
    def height(self) -> float:
        return len(self.lines) * self.pitch

    @property
    def right_to_left(self) -> bool:
        return starts_at_right("".join(self.lines))

    def draw(self, painter: QPainter, box: QRectF, align: float) -> None:
        """From the top of the box."""
        right_to_left = self.right_to_left
        for number, line in enumerate(self.lines):
            place = QRectF(box.left(), box.top() + number * self.pitch, box.width(), self.pitch)
            self.face.draw(painter, line, place, self.size, self.bold, align, right_to_left)
