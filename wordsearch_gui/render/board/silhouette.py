"""The smooth outline of a shaped grid."""

from itertools import groupby, pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF, QRegion

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.grid import Grid


def _cell_sides(corners: QPolygonF) -> list[QPointF]:
    """The middle of each cell's side along a closed outline."""
    middles = []
    for start, end in pairwise(corners.toList()):
        steps = round((end - start).manhattanLength())
        middles += [start + (end - start) * ((step + 0.5) / steps) for step in range(steps)]
    return middles


def _eased(points: list[QPointF]) -> list[QPointF]:
    return [(points[at - 2] + points[at - 1] * 2 + point) / 4 for at, point in enumerate(points)]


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
