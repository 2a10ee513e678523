"""The shape and the colours of one word's capsule, or of its ribbon if it bends."""

from enum import Enum
from functools import lru_cache
from math import atan2, degrees, hypot
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPainterPathStroker, QPen, QPolygonF, QTransform

from wordsearch_gui.core.location import STEPS
from wordsearch_gui.render.board.geometry import Bend, Piece
from wordsearch_gui.render.board.style import Theme, translucent

# All in cells.
RADIUS = 0.39
DIAGONAL_RADIUS = 0.35
_TAIL = 0.45
RIBBON_RADIUS = 0.32
_ARROW, _STEP_ARROW, _LARGE = 0.13, 0.075, 200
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
    edge = translucent(theme.word_outline(colour), 1 if theme.mono else opacity)
    outline = QPen(edge, max(theme.hairline, width * min(cell, 48)), c=Qt.PenCapStyle.FlatCap)
    dashed = QPen(outline)
    dashed.setDashPattern([2.2, 1.6])
    body, tail = (
        QBrush() if theme.mono else QBrush(translucent(theme.word_colour(colour), fill * share))
        for share in (1, 0.45)
    )
    return Inks(body, outline, tail, dashed, QBrush(edge))


def _arrow(size: float) -> QPainterPath:
    arrow = QPainterPath()
    arrow.addPolygon(QPolygonF([QPointF(x, y) * size for x, y in ((-0.7, -1.2), (1, 0), (-0.7, 1.2))]))
    arrow.closeSubpath()
    return arrow


def _reach(step: float) -> float:
    """Of a tail, from the edge."""
    return step / 2 + (_TAIL if step == 1 else _TAIL * 0.75)


def _add_opening(parts: Shape, edge: float, far: float, radius: float) -> None:
    parts.tail.addRect(QRectF(QPointF(edge, -radius), QPointF(far, radius)).normalized())
    for side in (-radius, radius):
        parts.tail_outline.moveTo(edge, side)
        parts.tail_outline.lineTo(far, side)
    parts.arrows.addPath(_arrow(_ARROW).translated(edge, 0))


@lru_cache(maxsize=2048)
def _capsule(direction: str, length: int, open_start: bool, open_end: bool, cell: float) -> Shape:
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
    reach = _reach(step)
    if open_start:
        _add_opening(parts, near, near - reach, radius)
    else:
        parts.start.addEllipse(QPointF(0, 0), radius, radius)
    if open_end:
        _add_opening(parts, far, far + reach, radius)
    transform = QTransform().scale(cell, cell).rotate(degrees(atan2(down, right)))
    return Shape(*(transform.map(path) for path in parts))


def _along(step: str, cell: QPointF) -> QTransform:
    """From the middle of a step out of this cell, with x running on."""
    down, right = STEPS[step]
    return (
        QTransform().translate(cell.x() + right / 2, cell.y() + down / 2).rotate(degrees(atan2(down, right)))
    )


@lru_cache(maxsize=2048)
def _ribbon(bend: Bend, cell: float) -> Shape:
    """An arrow between each two letters shows their order, also where it touches or crosses itself."""
    parts, centres = Shape(*(QPainterPath() for _ in Shape._fields)), [QPointF(x, y) for y, x in bend.offsets]
    for step, centre in zip(bend.steps, centres, strict=False):
        parts.arrows.addPath(_along(step, centre).map(_arrow(_STEP_ARROW)))
    points = list(centres)
    for crossing, sign in ((bend.entry, -1), (bend.exit, 1)):
        if crossing:
            down, right = STEPS[crossing]
            frame = _along(crossing, centres[-1] if sign > 0 else QPointF(-right, -down))
            opening = Shape(*(QPainterPath() for _ in Shape._fields))
            _add_opening(opening, 0, sign * _reach(hypot(down, right)), RIBBON_RADIUS)
            for whole, part in zip(parts, opening, strict=True):
                whole.addPath(frame.map(part))
            points.insert(len(points) * (sign > 0), frame.map(QPointF()))
    # Qt's union flattens curves to about a unit, so it is done large.
    line, stroker = QPainterPath(), QPainterPathStroker()
    line.addPolygon(QPolygonF([each * _LARGE for each in points]))
    stroker.setWidth(2 * RIBBON_RADIUS * _LARGE)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    body = stroker.createStroke(line).simplified()
    for crossing, centre in ((bend.entry, centres[0]), (bend.exit, centres[-1])):
        if not crossing:
            end = QPainterPath()
            # A hair larger, since the union of curves that only touch is unreliable.
            end.addEllipse(centre * _LARGE, RIBBON_RADIUS * _LARGE + 0.3, RIBBON_RADIUS * _LARGE + 0.3)
            body = body.united(end)
    for whole in (parts.body, parts.outline):
        whole.addPath(QTransform.fromScale(1 / _LARGE, 1 / _LARGE).map(body))
    if not bend.entry:
        parts.start.addEllipse(QPointF(), RIBBON_RADIUS, RIBBON_RADIUS)
    return Shape(*map(QTransform.fromScale(cell, cell).map, parts))


def shape(piece: Piece | Bend, cell: float) -> Shape:
    return (
        _ribbon(piece._replace(row=0, column=0), cell)
        if isinstance(piece, Bend)
        else _capsule(*piece[2:], cell)
    )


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
    if not parts.arrows.isEmpty():
        painter.fillPath(parts.arrows, colours.solid)
