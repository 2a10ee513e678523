"""The one painter of grids."""

from collections.abc import Iterable, Mapping
from itertools import pairwise, starmap

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QTransform

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.location import Cell
from wordsearch_gui.render.board import capsule
from wordsearch_gui.render.board.bands import centre_line, paint_bands
from wordsearch_gui.render.board.capsule import Emphasis
from wordsearch_gui.render.board.geometry import (
    COLOUR_COUNT,
    Bend,
    Mark,
    Path,
    Piece,
    Scene,
    Window,
    first_step,
    pieces,
    visible_pieces,
)
from wordsearch_gui.render.board.lettering import RUN, PaperLettering, ScreenLettering
from wordsearch_gui.render.board.silhouette import silhouette
from wordsearch_gui.render.board.style import Theme, translucent

LETTER_SIZE = 0.54
# In cells smaller than this many pixels, letters can't be read and words are plain strokes.
SMALLEST_LETTERED_CELL = 11
# With more on the screen at once, they are strokes too.
MOST_CAPSULES = 250
# In cells: how far a shape's outline stands off from its silhouette.
SHAPE_MARGIN = 0.4
# In cells: the turned corner of a changed one.
_FOLD = 0.26


def _overlap(span: range, size: int) -> range:
    return range(max(span.start, 0), min(span.stop, size))


class GridPainter:
    """Paints at one cell size, with the origin at the top left of the first cell inside the ring."""

    def __init__(
        self, theme: Theme, cell: float, letter_size: float = LETTER_SIZE, on_paper: bool = False
    ) -> None:
        self.theme = theme
        self.cell = cell
        self._on_paper, self._letter_size = on_paper, letter_size
        self._lettering = (PaperLettering if on_paper else ScreenLettering)(theme, cell, letter_size)
        self._inks = {
            (colour, emphasis): capsule.inks(theme, colour, emphasis, cell)
            for colour in range(COLOUR_COUNT)
            for emphasis in Emphasis
        }

    def paint(self, painter: QPainter, scene: Scene, window: Window) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._on_paper and window == scene.whole and scene.is_shaped:
            self._paint_shape(painter, scene)
        else:
            self._paint_board(painter, scene, window)
        if self.theme.bands:
            paint_bands(painter, scene, self.theme, self.cell, self._letter_size)
        else:
            self.paint_answers(painter, scene, window)
            if self.cell >= SMALLEST_LETTERED_CELL:
                self._paint_letters(painter, scene, window)
        painter.restore()

    def paint_answers(self, painter: QPainter, scene: Scene, window: Window) -> None:
        if scene.covered is not None:
            self._paint_leftover(painter, scene, window, scene.covered)
        self._paint_words(painter, scene, scene.in_reading_order(window))
        self._paint_marks(painter, scene, window)

    def _paint_words(self, painter: QPainter, scene: Scene, window: Window) -> None:
        """The window is in reading order: capsules have no letters, so they can be flipped as they are."""
        painter.save()
        if scene.mirrored:
            painter.translate(scene.grid.width * self.cell, 0)
            painter.scale(-1, 1)
        if scene.paths:
            emphasis = Emphasis.DIM if scene.has_focus else Emphasis.PLAIN
            self._paint_paths(painter, scene, window, scene.paths.near(window, scene.roll), emphasis)
        self._paint_paths(painter, scene, window, scene.lit, Emphasis.LIT)
        for path in scene.arrows:
            (piece,) = pieces(first_step(path.location), scene.roll)
            self.draw_piece(painter, piece._replace(open_end=True), self._inks[path.colour, Emphasis.LIT])
        painter.restore()

    def cell_rect(self, row: int, column: int) -> QRectF:
        return QRectF(column * self.cell, row * self.cell, self.cell, self.cell)

    def _area(self, rows: range, columns: range, window: Window) -> QRectF:
        """Cut off a little outside the window, since Qt is slow on huge shapes."""
        top, bottom = max(rows.start, window.rows.start - 2), min(rows.stop, window.rows.stop + 2)
        left, right = max(columns.start, window.columns.start - 2), min(columns.stop, window.columns.stop + 2)
        return QRectF(
            left * self.cell, top * self.cell, (right - left) * self.cell, (bottom - top) * self.cell
        )

    def _paint_shape(self, painter: QPainter, scene: Scene) -> None:
        """A wide stroke with a narrower one over it leaves a line at an even distance."""
        outline = QTransform.fromScale(self.cell, self.cell).map(silhouette(scene.grid, scene.mirrored))
        inside = self.theme.paper if self.theme.mono else self.theme.tint(0.04)
        for colour, margin in (
            (self.theme.tint(0.75), SHAPE_MARGIN),
            (inside, SHAPE_MARGIN - max(0.05, self.theme.hairline / self.cell)),
        ):
            painter.strokePath(outline, QPen(colour, 2 * margin * self.cell, j=Qt.PenJoinStyle.RoundJoin))
        painter.fillPath(outline, inside)

    def _paint_board(self, painter: QPainter, scene: Scene, window: Window) -> None:
        grid, theme = scene.grid, self.theme
        board = self._area(range(grid.height), range(grid.width), window)
        corner = min(self.cell * 0.25, 10)
        if scene.ring and not theme.mono:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint(0.05))
            ring = self._area(*scene.whole, window)
            painter.drawRoundedRect(ring, corner, corner)
            painter.fillRect(board, theme.paper)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(theme.tint(0.8 if theme.mono else 0.3), theme.hairline))
        if scene.ring:
            painter.drawRect(board)
        else:
            pad = min(self.cell * 0.08, 4)
            if self._on_paper:
                painter.setPen(QPen(theme.tint(0.75), max(theme.hairline, self.cell * 0.035)))
            painter.drawRoundedRect(board.adjusted(-pad, -pad, pad, pad), corner, corner)
        # Where the grid's true edges lie once it is rolled.
        painter.setPen(QPen(theme.tint(0.45), 1, Qt.PenStyle.DashLine))
        row, column = scene.shown_at((0, 0))
        column = (column + scene.mirrored) % grid.width
        if row and row in window.rows:
            painter.drawLine(QLineF(board.left(), row * self.cell, board.right(), row * self.cell))
        if column and column in window.columns:
            painter.drawLine(QLineF(column * self.cell, board.top(), column * self.cell, board.bottom()))

    def _paint_paths(
        self, painter: QPainter, scene: Scene, window: Window, paths: Iterable[Path], emphasis: Emphasis
    ) -> None:
        visible = list(visible_pieces(paths, scene.roll, window))
        if self.cell < SMALLEST_LETTERED_CELL or (len(visible) > MOST_CAPSULES and not self._on_paper):
            self._paint_strokes(painter, visible, emphasis)
            return
        for path, piece in visible:
            self.draw_piece(painter, piece, self._inks[path.colour, emphasis])

    def draw_piece(self, painter: QPainter, piece: Piece | Bend, inks: capsule.Inks) -> None:
        x, y = (piece.column + 0.5) * self.cell, (piece.row + 0.5) * self.cell
        painter.translate(x, y)
        capsule.draw(painter, capsule.shape(piece, self.cell), inks)
        painter.translate(-x, -y)

    def _paint_strokes(
        self, painter: QPainter, visible: Iterable[tuple[Path, Piece | Bend]], emphasis: Emphasis
    ) -> None:
        strokes: list[list[QLineF]] = [[] for _ in range(COLOUR_COUNT)]
        for path, piece in visible:
            strokes[path.colour] += starmap(QLineF, pairwise(centre_line(piece, self.cell, 0.1, 1)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for colour, lines in enumerate(strokes):
            if lines:
                inks = self._inks[colour, emphasis]
                lettered = self.cell >= SMALLEST_LETTERED_CELL
                painter.setPen(
                    QPen(inks.fill, self.cell * 0.75) if lettered else QPen(inks.solid, self.cell * 0.55)
                )
                painter.drawLines(lines)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _paint_leftover(
        self, painter: QPainter, scene: Scene, window: Window, covered: Mapping[int, set[int]]
    ) -> None:
        places = []
        for row in _overlap(window.rows, scene.grid.height):
            for column in _overlap(window.columns, scene.grid.width):
                cell = scene.true_cell(row, column)
                if cell[1] not in covered.get(cell[0], ()) and scene.grid.letter(cell) != EMPTY:
                    places.append((row, column))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(translucent(self.theme.accent, 0.28))
        if places:
            self.draw_boxes(painter, places)

    def draw_boxes(self, painter: QPainter, places: Iterable[Cell]) -> None:
        inset = self.cell * 0.08
        painter.drawRects([self.cell_rect(*each).adjusted(inset, inset, -inset, -inset) for each in places])

    def _paint_marks(self, painter: QPainter, scene: Scene, window: Window) -> None:
        standing = (
            dict.fromkeys(scene.changed, Mark.CHANGED)
            | dict.fromkeys(scene.pinned, Mark.PIN)
            | dict.fromkeys(scene.doubtful, Mark.DOUBT)
        )
        for cell, mark in (standing | dict(scene.marks)).items():
            row, column = scene.shown_at(cell)
            if row in window.rows and column in window.columns:
                self.paint_mark(painter, (row, column), mark)

    def paint_mark(self, painter: QPainter, place: Cell, mark: Mark) -> None:
        """Marks differ in shape as well as in colour."""
        colour = {Mark.FAULT: self.theme.alarm, Mark.DOUBT: self.theme.caution}.get(mark, self.theme.accent)
        line = Qt.PenStyle.DotLine if mark is Mark.DOUBT else Qt.PenStyle.SolidLine
        painter.setPen(QPen(colour, max(1.5, min(self.cell, 48) * 0.06), line))
        painter.setBrush(translucent(colour, 0.22))
        inset = self.cell * 0.07
        box = self.cell_rect(*place).adjusted(inset, inset, -inset, -inset)
        if mark is Mark.AREA:
            painter.drawRect(box) if self.theme.contrast else painter.fillRect(box, painter.brush())
        elif mark is Mark.CHANGED:
            fold = QPointF(self.cell * _FOLD, 0)
            painter.fillRect(box, translucent(colour, 0.14))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawPolygon([box.topRight(), box.topRight() - fold, box.topRight() + fold.transposed()])
        elif mark is Mark.PIN:
            head = box.topLeft() + QPointF(inset, inset)
            painter.setPen(QPen(self.theme.ink, inset / 2))
            painter.drawLine(head, head + QPointF(inset, inset) * 2.6)
            painter.setBrush(self.theme.alarm)
            painter.drawEllipse(head, 1.5 * inset, 1.5 * inset)
        elif mark is Mark.HINT:
            painter.drawEllipse(box)
        else:
            painter.drawRoundedRect(box, inset * 2, inset * 2)

    def _paint_letters(self, painter: QPainter, scene: Scene, window: Window) -> None:
        (height, width), runs = scene.grid.shape, []
        self._lettering.ratio = painter.device().devicePixelRatio()
        columns = scene.in_reading_order(window).columns
        column, stop = columns.start, columns.stop
        while column < stop:
            true = (column + scene.roll[1]) % width
            if not 0 <= column < width:
                back, ahead = 0, 1
            else:
                back, ahead = min(true % RUN, column), min(RUN - true % RUN, width - true, width - column)
            # On paper, no letter may lie outside the window.
            if self._on_paper:
                back, ahead = 0, min(ahead, stop - column)
            if scene.mirrored:
                before = true - back - 1
                place = width - column - ahead
                part = slice(true + ahead - 1, before if before >= 0 else None, -1)
            else:
                place, part = column - back, slice(true - back, true + ahead)
            runs.append((place * self.cell, part, not 0 <= column < width))
            column += ahead
        for row in window.rows:
            letters, in_ring = scene.grid.rows[(row + scene.roll[0]) % height], not 0 <= row < height
            for left, part, faded in runs:
                self._lettering.draw(painter, letters[part], left, row * self.cell, faded or in_ring)
