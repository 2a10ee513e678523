"""A small key: bold letters on grey bands, among faint ones. Outlines would tangle at that size."""

from dataclasses import replace
from itertools import product

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from wordsearch_gui.core.location import STEPS
from wordsearch_gui.render.board.geometry import Bend, Piece, Scene, visible_pieces
from wordsearch_gui.render.board.lettering import PaperLettering
from wordsearch_gui.render.board.style import Theme

# Widths in cells, with shares of the ink. A white edge parts a band from those that it crosses.
_STROKES = (0.8, 0), (0.7, 0.2)
_FAINT = 0.5
# In cells: how far a band runs on past a letter, where its word leaves the grid.
_RUN_ON = 0.6


def centre_line(
    piece: Piece | Bend, cell: float, overhang: float = 0, run_on: float = _RUN_ON
) -> list[QPointF]:
    """The points that a stroke through its letters passes."""
    if isinstance(piece, Bend):
        offsets: list[tuple[float, float]] = list(piece.offsets)
    else:
        down, right = STEPS[piece.direction]
        ends = -overhang - run_on * piece.open_start, piece.length - 1 + overhang + run_on * piece.open_end
        offsets = [(down * each, right * each) for each in ends]
    return [QPointF(piece.column + x + 0.5, piece.row + y + 0.5) * cell for y, x in offsets]


def paint_bands(painter: QPainter, scene: Scene, theme: Theme, cell: float, letter_size: float) -> None:
    paths = scene.paths.near(scene.whole) if scene.paths else []
    for (_, piece), (width, share) in product(visible_pieces(paths, scene.roll, scene.whole), _STROKES):
        points = centre_line(piece, cell, overhang=0.01)
        if scene.mirrored:
            points = [QPointF(scene.grid.width * cell - each.x(), each.y()) for each in points]
        painter.setPen(
            QPen(theme.tint(share), width * cell, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        )
        painter.drawPolyline(points)
    covered = {each for path in paths for each in path.location.cells}
    bold = PaperLettering(theme, cell, letter_size, bold=True)
    faint = PaperLettering(replace(theme, ink=theme.tint(_FAINT)), cell, letter_size)
    for place in product(range(scene.grid.height), range(scene.grid.width)):
        row, column = scene.shown_at(place)
        lettering = bold if place in covered else faint
        lettering.draw(painter, [scene.grid.letter(place)], column * cell, row * cell, faded=False)
