"""Lays a puzzle out on sheets of paper, and draws them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordsearch_gui.core import limits
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.geometry import PathIndex, Scene, Window
from wordsearch_gui.render.heading import Heading
from wordsearch_gui.render.page_options import BLANK, BOTH, PAPERS, PageOptions
from wordsearch_gui.render.painter import GridPainter
from wordsearch_gui.render.style import Theme
from wordsearch_gui.render.text import draw_text
from wordsearch_gui.render.word_list import NOTE_SIZE, WordList

# All in points.
MARGIN, FOOTER, GAP, GUTTER = 36, 14, 20, 14
LARGEST_CELL, COMFORTABLE_CELL, SMALLEST_CELL, TILED_CELL = 60, 19, 9.5, 13
SMALLEST_LETTER = 7
# Syllables and digraphs are shrunk to fit, so their cells must be this much larger to be read.
_WIDE_CELL_FACTOR = 1.4
_PAINTED_CELL = 40


def printable_area(paper: str) -> QRectF:
    return QRectF(0, 0, *PAPERS[paper]).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)


@dataclass(frozen=True)
class Page:
    """Part of the grid, if `window` is set, and then some columns of words."""

    book: "Booklet"
    heading: Heading
    window: Window | None
    columns: Sequence[range]
    list_top: float
    number: int

    def draw(self, painter: QPainter) -> None:
        """With the painter's unit one point."""
        self.book.draw(painter, self)


class Booklet:
    """The pages of one blank puzzle, or with `paths` of one answer key."""

    def __init__(self, sheet: Sheet, paths: PathIndex | None, options: PageOptions) -> None:
        self._sheet, is_key = sheet, paths is not None
        self._scene = Scene(sheet.grid, paths, ringed=is_key, mirrored=sheet.mirrored)
        self._theme = Theme.for_paper(options.mono)
        area = printable_area(options.paper)
        self._first_heading, self._later_heading = (
            Heading(sheet, area, is_key, first) for first in (True, False)
        )
        # That of the first page, which has the least.
        self._body = area.adjusted(0, self._first_heading.bottom - area.top(), 0, -FOOTER)
        self._list = WordList(sheet, paths, area)
        self._gutter = GUTTER if is_key else 0
        self._cell = self._cell_size()
        self.pages = list(self._paginate())

    def _fitting_cell(self, height: float) -> float:
        rows, columns = map(len, self._scene.whole)
        return min(
            LARGEST_CELL, (self._body.width() - self._gutter) / columns, (height - self._gutter) / rows
        )

    def _cell_size(self) -> float:
        """The grid gives way to the list, but only so far."""
        alone = self._fitting_cell(self._body.height())
        shared = self._fitting_cell(self._body.height() - self._list.height - GAP - 1)
        factor = _WIDE_CELL_FACTOR if self._sheet.grid.wide_cells else 1
        if alone < SMALLEST_CELL * factor:
            self._gutter = GUTTER
            return TILED_CELL * factor
        return shared if shared >= min(alone, COMFORTABLE_CELL) else min(alone, 1.5 * COMFORTABLE_CELL)

    def _tiles(self) -> list[Window]:
        parts = []
        for span, room in zip(self._scene.whole, (self._body.height(), self._body.width()), strict=True):
            size = ceil(len(span) / ceil(len(span) / int((room - self._gutter) / self._cell + 1e-6)))
            parts.append([span[start : start + size] for start in range(0, len(span), size)])
        limits.require_within(len(parts[0]) * len(parts[1]), limits.MAX_EXPORT_PAGES, "pages")
        return [self._scene.in_reading_order(Window(*pair)) for pair in product(*parts)]

    def _paginate(self) -> Iterator[Page]:
        tiles, listed = self._tiles(), 0
        for index in range(limits.MAX_EXPORT_PAGES + 1):
            window = tiles[index] if index < len(tiles) else None
            if not window and listed == len(self._sheet.words):
                return
            heading = self._later_heading if index else self._first_heading
            top = heading.bottom + (len(window.rows) * self._cell + self._gutter + GAP if window else 0)
            columns = (
                self._list.columns_from(listed, self._body.bottom() - top) if index >= len(tiles) - 1 else []
            )
            yield Page(self, heading, window, columns, top, index + 1)
            listed += sum(map(len, columns))
        raise limits.exceeded(limits.MAX_EXPORT_PAGES, "pages")

    def draw(self, painter: QPainter, page: Page) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        page.heading.draw(painter, self._theme)
        if page.window:
            self._draw_grid(painter, page.window, page.heading.bottom)
        self._list.draw(painter, self._theme, page.columns, page.list_top)
        if len(self.pages) > 1:
            painter.setPen(self._theme.quiet)
            footer = QRectF(self._body.left(), self._body.bottom() + 6, self._body.width(), FOOTER)
            draw_text(painter, f"Page {page.number} of {len(self.pages)}", footer, NOTE_SIZE, align=0.5)

    def _draw_grid(self, painter: QPainter, window: Window, top: float) -> None:
        cell = self._cell
        width, height = len(window.columns) * cell, len(window.rows) * cell
        indent = max(self._gutter, (self._body.width() - width) / 2)
        left = self._body.right() - indent - width if self._scene.mirrored else self._body.left() + indent
        area = QRectF(left, top + self._gutter, width, height)
        if self._gutter:
            self._draw_coordinates(painter, window, area)
        painter.save()
        if window != self._scene.whole:
            painter.setClipRect(area.adjusted(-1.5, -1.5, 1.5, 1.5))
        painter.translate(area.left() - window.columns.start * cell, area.top() - window.rows.start * cell)
        painter.scale(cell / _PAINTED_CELL, cell / _PAINTED_CELL)
        letter_size = max(0.56, SMALLEST_LETTER / cell)
        GridPainter(self._theme, _PAINTED_CELL, letter_size, on_paper=True).paint(
            painter, self._scene, window
        )
        painter.restore()

    def _draw_coordinates(self, painter: QPainter, window: Window, area: QRectF) -> None:
        """Rows are numbered at the side where they start."""
        painter.setPen(self._theme.quiet)
        cell, interval = self._cell, 1 if self._cell >= COMFORTABLE_CELL else 5
        side, side_align = (area.right() + 6, 0) if self._scene.mirrored else (area.left() - GUTTER - 12, 1)
        for axis, (span, size) in enumerate(zip(window, self._sheet.grid.shape, strict=True)):
            for step, place in enumerate(span):
                number = self._scene.true_cell(place, place)[axis]
                if 0 <= place < size and number % interval == 0:
                    beside = QRectF(side, area.top() + step * cell, GUTTER + 6, cell)
                    above = QRectF(area.left() + (step - 1) * cell, area.top() - GUTTER - 2, 3 * cell, GUTTER)
                    draw_text(
                        painter, str(number), above if axis else beside, 7, align=0.5 if axis else side_align
                    )


def pages_of(sheet: Sheet, paths: PathIndex, options: PageOptions) -> list[Page]:
    wanted: list[PathIndex | None] = [None] * (options.sheet in (BLANK, BOTH))
    wanted += [paths] * (options.sheet != BLANK)
    return [page for each in wanted for page in Booklet(sheet, each, options).pages]
