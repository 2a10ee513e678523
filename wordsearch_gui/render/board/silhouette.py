"""The smooth outline of a shaped grid."""

from itertools import groupby, pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF, QRegion

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.grid import Grid

# The outline strays at most `_PLAY` cells from the sides of the outer cells.
_PLAY, _ROUNDS = 0.3, 300


def _cell_sides(corners: QPolygonF) -> list[QPointF]:
    """The middle of each cell's side along a closed outline."""
    middles = []
    for start, end in pairwise(corners.toList()):
        steps = round((end - start).manhattanLength())
        middles += [start + (end - start) * ((step + 0.5) / steps) for step in range(steps)]
    return middles


def _eased(points: list[QPointF]) -> list[QPointF]:
    """As a springy wire would lie between pegs: stairs become a line or a curve, and corners stay."""
    import numpy as np

    pegs = wire = np.array([complex(each.x(), each.y()) for each in points])
    for _ in range(_ROUNDS):
        bend = np.roll(wire, 1) + np.roll(wire, -1) - 2 * wire
        shift = wire - (np.roll(bend, 1) + np.roll(bend, -1) - 2 * bend) / 10 - pegs
        wire = pegs + shift * _PLAY / np.maximum(np.abs(shift), _PLAY)
    return [QPointF(each.real, each.imag) for each in wire]


def silhouette(grid: Grid, mirrored: bool) -> QPainterPath:
    """In cells. It cuts the corners of the outer cells, so it needs a margin."""
    region = QRegion()
    for top, row in enumerate(grid.rows):
        left = 0
        for solid, run in groupby(cell != EMPTY for cell in (row[::-1] if mirrored else row)):
            width = len(list(run))
            if solid:
                region = region.united(QRegion(left, top, width, 1))
            left += width
    steps, smooth = QPainterPath(), QPainterPath()
    steps.addRegion(region)
    for corners in steps.simplified().toSubpathPolygons():
        points = _eased(_cell_sides(corners))
        smooth.moveTo((points[-1] + points[0]) / 2)
        for point, following in pairwise([*points, points[0]]):
            smooth.quadTo(point, (point + following) / 2)
        smooth.closeSubpath()
    return smooth
