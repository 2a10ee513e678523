"""Lays a puzzle out on sheets of paper, and draws them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from math import ceil
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.board.geometry import Scene, Window
from wordsearch_gui.render.board.painter import SHAPE_MARGIN, GridPainter
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.content.page_count import SMALLEST_CELL, TILED_CELL
from wordsearch_gui.render.content.page_options import BOOK, PageOptions
from wordsearch_gui.render.content.paper import Paper
from wordsearch_gui.render.content.texts import PAGE_OF
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.heading import Heading
from wordsearch_gui.render.pages.message import MessageRows
from wordsearch_gui.render.pages.text import HAIRLINE, SMALLEST_TYPE, Typeface
from wordsearch_gui.render.pages.word_list import WORD_SIZE, Columns, WordList

# All in points.
GAP, GUTTER = 20, 14
LARGEST_CELL, COMFORTABLE_CELL = 60, 19
# A worksheet's grid shrinks so far to keep its list on the same page.
_SNUG_CELL = 15
FOOTER_SIZE = 9
# A short list grows while the grid keeps cells of this size, or of the size that it had.
GENEROUS_CELL = 30
_LIST_SCALES, _LONGEST_SCALED_LIST, _WIDEST_SPREAD = (1.9, 1.65, 1.45, 1.3, 1.15), 150, 1.35
# In cells. Without capsules, letters have more room.
_KEY_LETTER, _BLANK_LETTER, _LARGE_PRINT_LETTER, _LARGEST_LETTER = 0.56, 0.62, 0.75, 0.8
# Syllables and digraphs are shrunk to fit, so their cells must be this much larger to be read.
_WIDE_CELL_FACTOR = 1.4
PAINTED_CELL, _SHAPE_GUTTER = 40, 24


class Drawable(Protocol):
    def draw(self, painter: QPainter) -> None: ...


def printable_area(paper: Paper) -> QRectF:
    """Of a right-hand page."""
    return QRectF(paper.margin + paper.gutter, paper.margin, paper.inner_width, paper.inner_height)


def footer_height(options: PageOptions) -> float:
    return 2 * options.type_size(FOOTER_SIZE)


def _enlargement(sheet: Sheet, options: PageOptions) -> float:
    return (
        options.type_size(SMALLEST_TYPE) / SMALLEST_TYPE * (_WIDE_CELL_FACTOR if sheet.grid.wide_cells else 1)
    )


def smallest_cell(sheet: Sheet, options: PageOptions) -> float:
    return SMALLEST_CELL * _enlargement(sheet, options)


def least_scale(options: PageOptions) -> float:
    """Of a list. It is a hair more, so that rounding leaves large print at its size."""
    return options.type_size(WORD_SIZE) / WORD_SIZE + 0.005 * options.large_print


def spread_for(height: float, spare: float) -> float:
    """How many times as far apart the entries of a list of this height stand, given room to spare."""
    return min(_WIDEST_SPREAD, 1 + spare / max(1, height))


def draw_footer(painter: QPainter, text: str, options: PageOptions, align: float = 0.5) -> None:
    area = printable_area(options.paper)
    painter.setPen(Theme.for_paper().quiet)
    box = QRectF(area.left(), area.bottom() - FOOTER_SIZE, area.width(), 2 * FOOTER_SIZE - 2)
    Typeface.of(options).draw(painter, text, box, options.type_size(FOOTER_SIZE), align=align)


def draw_grid(
    painter: QPainter, scene: Scene, window: Window, area: QRectF, options: PageOptions, bands: bool = False
) -> None:
    cell = area.width() / len(window.columns)
    painter.save()
    if window != scene.whole:
        painter.setClipRect(area.adjusted(-1.5, -1.5, 1.5, 1.5))
    painter.translate(area.left() - window.columns.start * cell, area.top() - window.rows.start * cell)
    painter.scale(cell / PAINTED_CELL, cell / PAINTED_CELL)
    # Rounded up, since fonts come in whole pixels.
    least = ceil(options.type_size(SMALLEST_TYPE) / cell * PAINTED_CELL) / PAINTED_CELL
    usual = (
        _KEY_LETTER
        if scene.paths and not bands
        else _LARGE_PRINT_LETTER
        if options.large_print
        else _BLANK_LETTER
    )
    letter_size = max(usual, min(least, _LARGEST_LETTER))
    theme = replace(
        Theme.for_paper(options.mono),
        family=options.font,
        hairline=HAIRLINE * PAINTED_CELL / cell,
        bands=bands,
    )
    grid_painter = GridPainter(theme, PAINTED_CELL, letter_size, on_paper=True)
    grid_painter.paint(painter, scene, window)
    painter.restore()


@dataclass(frozen=True)
class Page:
    """Part of the grid, if `window` is set, then some columns of words, then some rows of the message."""

    book: "Booklet"
    heading: Heading
    window: Window | None
    columns: Sequence[range]
    list_top: float
    message_rows: range
    message_top: float
    number: int

    def draw(self, painter: QPainter) -> None:
        """With the painter's unit one point."""
        self.book.draw(painter, self)

    @property
    def grid_area(self) -> QRectF | None:
        """Where the grid is, if all of it is on this page."""
        return self.book.grid_area(self.window) if self.window and self.book.is_untiled else None


class Pattern(NamedTuple):
    """What the pages of a book share: where the grid starts, the height for it, and how the list is set."""

    top: float
    grid_height: float
    scale: float
    columns: Columns | None
    spread: float = 1


class Booklet:
    """The pages of one blank puzzle, or of one answer key."""

    def __init__(self, worksheet: Worksheet, pattern: Pattern | None = None) -> None:
        self.worksheet, self._sheet, self._scene = worksheet, worksheet.sheet, worksheet.scene
        self._options = options = worksheet.options
        self._theme, self._area = Theme.for_paper(options.mono), printable_area(options.paper)
        self._message, self._pattern = MessageRows(worksheet, self._area), pattern
        self._first_heading = Heading(worksheet, self._area, is_first=True)
        self._later_heading = Heading(worksheet, self._area, is_first=False)
        # That of the first page, which has the least.
        self.body = self._area.adjusted(0, 0, 0, -footer_height(options))
        self.body.setTop(pattern.top if pattern else self._first_heading.bottom)
        self._has_coordinates = worksheet.is_key and options.coordinates
        # Above and beside the grid, for its coordinates or its outline.
        self._gutter = max(GUTTER * self._has_coordinates, _SHAPE_GUTTER * self._scene.is_shaped)
        self.list = self.list_at(pattern.scale, pattern.columns) if pattern else self._largest_list()
        self._cell = self.fitting_cell(pattern.grid_height) if pattern else self._cell_size()
        self._spread = 1.0

    @cached_property
    def pages(self) -> list[Page]:
        return list(self._paginate())

    def list_at(self, scale: float, columns: Columns | None = None) -> WordList:
        return WordList(self.worksheet, self._area, scale, columns)

    def grid_height(self, room: float) -> float:
        """How much of this room the grid takes."""
        return self.fitting_cell(room) * len(self._scene.whole.rows) + self._gutter

    def height_under_grid(self, words: WordList) -> float:
        return words.height + self._message_height + GAP + 1

    @property
    def is_untiled(self) -> bool:
        return len(self._tiles()) == 1

    def fitting_cell(self, height: float) -> float:
        rows, columns = map(len, self._scene.whole)
        width = self.body.width() - self._gutter * (1 + self._scene.is_shaped)
        return min(LARGEST_CELL, width / columns, (height - self._gutter) / rows)

    @property
    def _message_height(self) -> float:
        return len(self._message.rows) * self._message.pitch + GAP if self._message.rows else 0

    def _cell_beside(self, words: WordList) -> float:
        return self.fitting_cell(self.body.height() - self.height_under_grid(words))

    def _largest_list(self) -> WordList:
        least = least_scale(self._options)
        usual = self.list_at(least)
        kept = min(self._cell_beside(usual), GENEROUS_CELL * (1.5 if max(self._sheet.grid.shape) < 11 else 1))
        if usual.count > _LONGEST_SCALED_LIST or kept < COMFORTABLE_CELL:
            return usual
        larger = (self.list_at(scale) for scale in _LIST_SCALES if scale > least)
        return next((each for each in larger if self._cell_beside(each) >= kept), usual)

    def _smallest_cell(self) -> float:
        return smallest_cell(self._sheet, self._options)

    def _cell_size(self) -> float:
        """The grid gives way to the list, but only so far."""
        alone, shared = self.fitting_cell(self.body.height()), self._cell_beside(self.list)
        smallest = self._smallest_cell()
        if alone < smallest:
            # The numbers show how the pages join.
            self._gutter, self._has_coordinates = GUTTER, True
            return TILED_CELL * _enlargement(self._sheet, self._options)
        comfortable = max(smallest, COMFORTABLE_CELL)
        # A book turns no page in the middle of a puzzle, if it can be read without.
        least = smallest if self._options.sheet == BOOK else min(alone, max(smallest, _SNUG_CELL))
        return shared if shared >= least else min(alone, 1.5 * comfortable)

    def _tiles(self) -> list[Window]:
        parts = []
        for span, room in zip(self._scene.whole, (self.body.height(), self.body.width()), strict=True):
            size = ceil(len(span) / ceil(len(span) / max(1, int((room - self._gutter) / self._cell + 1e-6))))
            parts.append([span[start : start + size] for start in range(0, len(span), size)])
        limits.require_within(len(parts[0]) * len(parts[1]), limits.MAX_EXPORT_PAGES, Over.PAGES)
        return [self._scene.in_reading_order(Window(*pair)) for pair in product(*parts)]

    def _paginate(self) -> Iterator[Page]:
        tiles, listed, rows = self._tiles(), 0, range(0)
        for index in range(limits.MAX_EXPORT_PAGES + 1):
            window = tiles[index] if index < len(tiles) else None
            if not window and listed == self.list.count and rows.stop == len(self._message.rows):
                return
            heading = self._later_heading if index else self._first_heading
            top = heading.bottom + (len(window.rows) * self._cell + self._gutter + GAP if window else 0)
            top = self._pattern.top + self._pattern.grid_height + GAP if self._pattern else top
            room = self.body.bottom() - top if index >= len(tiles) - 1 else 0
            columns = self.list.columns_from(listed, room)
            listed += sum(map(len, columns))
            spare = room - self.list.height - self._message_height
            if not index and spare > 0 and self.list.count:
                self._spread = self._pattern.spread if self._pattern else spread_for(self.list.height, spare)
            taken = self.list.height_of(columns) * self._spread + (GAP if columns else 0)
            fitting = (
                max(0, int((room - taken) / self._message.pitch + 1e-6)) if listed == self.list.count else 0
            )
            rows = range(rows.stop, min(rows.stop + fitting, len(self._message.rows)))
            yield Page(self, heading, window, columns, top, rows, top + taken, index + 1)
        raise limits.exceeded(limits.MAX_EXPORT_PAGES, Over.PAGES)

    def draw(self, painter: QPainter, page: Page) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        page.heading.draw(painter, self._theme)
        if page.window:
            self._draw_grid(
                painter, page.window, self.body.top() if page.number == 1 else page.heading.bottom
            )
        self.list.draw(painter, self._theme, page.columns, page.list_top, self._spread)
        self._message.draw(painter, self._theme, page.message_rows, page.message_top, bool(self._scene.paths))
        if self.worksheet.mark:
            draw_footer(painter, self.worksheet.mark, self._options, align=1)
        if len(self.pages) > 1 and self._options.sheet != BOOK:
            draw_footer(
                painter,
                self.worksheet.say(PAGE_OF.about(number=page.number, total=len(self.pages))),
                self._options,
            )

    def grid_area(self, window: Window, top: float | None = None) -> QRectF:
        top = top or self.body.top()
        width, height = len(window.columns) * self._cell, len(window.rows) * self._cell
        indent = max(self._gutter, (self.body.width() - width) / 2)
        left = self.body.right() - indent - width if self._scene.mirrored else self.body.left() + indent
        return QRectF(left, top + self._gutter * (1 if self._has_coordinates else 0.7), width, height)

    def _draw_grid(self, painter: QPainter, window: Window, top: float) -> None:
        area = self.grid_area(window, top)
        draw_grid(painter, self._scene, window, area, self._options)
        if self._has_coordinates:
            self._draw_coordinates(painter, window, area)

    def _draw_coordinates(self, painter: QPainter, window: Window, area: QRectF) -> None:
        """Rows are numbered at the side where they start."""
        painter.setPen(self._theme.quiet)
        cell, interval = self._cell, 1 if self._cell >= COMFORTABLE_CELL else 5
        margin = min(SHAPE_MARGIN * cell, GUTTER) * self._scene.is_shaped
        side, side_align = (
            (area.right() + 6 + margin, 0)
            if self._scene.mirrored
            else (area.left() - GUTTER - 12 - margin, 1)
        )
        for axis, (span, size) in enumerate(zip(window, self._sheet.grid.shape, strict=True)):
            for step, place in enumerate(span):
                number = self._scene.true_cell(place, place)[axis]
                if 0 <= place < size and number % interval == 0:
                    beside = QRectF(side, area.top() + step * cell, GUTTER + 6, cell)
                    above = QRectF(
                        area.left() + (step - 1) * cell, area.top() - GUTTER - 2 - margin, 3 * cell, GUTTER
                    )
                    Typeface.of(self._options).draw(
                        painter, str(number), above if axis else beside, 7, align=0.5 if axis else side_align
                    )
