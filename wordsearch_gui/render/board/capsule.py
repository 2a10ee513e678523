"""The shape and the colours of one word's capsule."""

from enum import Enum
from functools import lru_cache
from math import atan2, degrees, hypot
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from wordsearch_gui.core.location import STEPS
from wordsearch_gui.render.board.style import Theme, translucent

# All in cells.
RADIUS = 0.39
DIAGONAL_RADIUS = 0.35
_TAIL = 0.45
_ARROW = 0.13
_SMOOTH = QPainter.RenderHint.Antialiasing


class Emphasis(Enum):
    """The opacity of the fill and of the outline, and the outline's width in cells."""

    DIM = (0.08, 0.25, 0.03)
    PLAIN = (0.28, 0.95, 0.04)
    LIT = (0.45, 1.0, 0.065)


class Shape(NamedTuple):
    """Drawn from the centre of its first cell. The tail is what runs on into the ring."""

    body: QPainterPath
    outline: QPainterPath
    tail: QPainterPath
    tail_outline: QPainterPath
    arrows: QPainterPath
    start: QPainterPath


class Inks(NamedTuple):
    fill: QBrush
    outline: QPen
    tail_fill: QBrush
    tail_outline: QPen
    solid: QBrush


def inks(theme: Theme, colour: int, emphasis: Emphasis, cell: float) -> Inks:
    fill, opacity, width = emphasis.value
    width *= 1.3 if theme.mono else 1
    edge = translucent(theme.word_outline(colour), opacity)
    outline = QPen(edge, max(1.0, width * min(cell, 48)), c=Qt.PenCapStyle.FlatCap)
    dashed = QPen(outline)
    dashed.setDashPattern([2.2, 1.6])
    body, tail = (
        QBrush() if theme.mono else QBrush(translucent(theme.word_colour(colour), fill * share))
        for share in (1, 0.45)
    )
    return Inks(body, outline, tail, dashed, QBrush(edge))


def _add_opening(parts: Shape, edge: float, far: float, radius: float) -> None:
    parts.tail.addRect(QRectF(QPointF(edge, -radius), QPointF(far, radius)).normalized())
    for side in (-radius, radius):
        parts.tail_outline.moveTo(edge, side)
        parts.tail_outline.lineTo(far, side)
    corners = (-_ARROW * 0.7, -_ARROW * 1.2), (_ARROW, 0), (-_ARROW * 0.7, _ARROW * 1.2)
    parts.arrows.addPolygon(QPolygonF([QPointF(edge + x, y) for x, y in corners]))
    parts.arrows.closeSubpath()


@lru_cache(maxsize=2048)
def shape(direction: str, length: int, open_start: bool, open_end: bool, cell: float) -> Shape:
    down, right = STEPS[direction]
    step = hypot(down, right)
    radius = DIAGONAL_RADIUS if down and right else RADIUS
    near = -step / 2 if open_start else 0.0
    far = step * (length - (0.5 if open_end else 1))
    parts = Shape(*(QPainterPath() for _ in Shape._fields))
    for path, gap in ((parts.body, QPainterPath.lineTo), (parts.outline, QPainterPath.moveTo)):
        path.moveTo(near, -radius)
        for x, side, is_open, angle in ((far, -radius, open_end, 90), (near, radius, open_start, 270)):
            path.lineTo(x, side)
            if is_open:
                gap(path, QPointF(x, -side))
            else:
                path.arcTo(QRectF(x - radius, -radius, 2 * radius, 2 * radius), angle, -180)
    reach = step / 2 + (_TAIL if step == 1 else _TAIL * 0.75)
    if open_start:
        _add_opening(parts, near, near - reach, radius)
    else:
        parts.start.addEllipse(QPointF(0, 0), radius, radius)
    if open_end:
        _add_opening(parts, far, far + reach, radius)
    transform = QTransform().scale(cell, cell).rotate(degrees(atan2(down, right)))
    return Shape(*(transform.map(path) for path in parts))


def draw(painter: QPainter, parts: Shape, colours: Inks) -> None:
    # The outline hides the fill's edge, and smoothing that would take most of a frame.
    painter.setRenderHint(_SMOOTH, False)
    painter.fillPath(parts.body, colours.fill)
    painter.fillPath(parts.start, colours.fill)
    painter.setRenderHint(_SMOOTH)
    painter.strokePath(parts.outline, colours.outline)
    painter.strokePath(parts.start, colours.outline)
    if not parts.tail.isEmpty():
        painter.fillPath(parts.tail, colours.tail_fill)
        painter.strokePath(parts.tail_outline, colours.tail_outline)
        painter.fillPath(parts.arrows, colours.solid)
