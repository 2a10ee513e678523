"""Lays a puzzle out on sheets of paper, and draws them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import counted
from wordsearch_gui.core.location import cell_name
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.geometry import PathIndex, Scene, Window
from wordsearch_gui.render.page_options import BLANK, BOTH, PAPERS, PageOptions
from wordsearch_gui.render.painter import GridPainter
from wordsearch_gui.render.style import Theme, font, translucent

# All in points.
MARGIN = 36
HEADER, FOOTER, GAP = 78, 14, 20
LARGEST_CELL, COMFORTABLE_CELL, SMALLEST_CELL, TILED_CELL = 60, 19, 9.5, 13
SMALLEST_LETTER = 7
WORD_SIZE, NOTE_SIZE, LINE, BULLET = 11, 8, 17, 20
GUTTER = 14
# Qt's fonts come in whole pixels, so they are drawn large and scaled down.
_FONT_PIXELS = 100
_PAINTED_CELL = 40
_MOST_COLUMNS = 5
_WRAP_NOTICE = "Words may wrap around the edges, and go on at the opposite side."


def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(_FONT_PIXELS, bold)).horizontalAdvance(text) * size / _FONT_PIXELS


def draw_text(
    painter: QPainter, text: str, box: QRectF, size: float, bold: bool = False, align: float = 0
) -> None:
    """On one line, smaller if need be. `align` runs from 0 at the left to 1 at the right."""
    text = "".join(each if each.isprintable() else " " for each in text[:300])
    size = max(size / 2, min(size, size * box.width() / max(1, text_width(text, size, bold))))
    chosen, scale = font(_FONT_PIXELS, bold), size / _FONT_PIXELS
    metrics = QFontMetricsF(chosen)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() / scale + 2)
    painter.save()
    painter.translate(box.left() + align * (box.width() - text_width(text, size, bold)), box.center().y())
    painter.scale(scale, scale)
    painter.setFont(chosen)
    painter.drawText(QPointF(0, metrics.capHeight() / 2), text)
    painter.restore()


@dataclass(frozen=True)
class Page:
    """Part of the grid, if `window` is set, and then some of the words."""

    book: "Booklet"
    window: Window | None
    words: range
    list_top: float
    number: int

    def draw(self, painter: QPainter) -> None:
        """With the painter's unit one point."""
        self.book.draw(painter, self)


class Booklet:
    """The pages of one blank puzzle, or with `paths` of one answer key."""

    def __init__(self, sheet: Sheet, paths: PathIndex | None, options: PageOptions) -> None:
        self._sheet, self._paths = sheet, paths
        self._scene = Scene(sheet.grid, paths, ringed=paths is not None)
        self._theme = Theme.for_paper(options.mono)
        self._width, self._height = PAPERS[options.paper]
        self._body = QRectF(
            MARGIN, MARGIN + HEADER, self._width - 2 * MARGIN, self._height - 2 * MARGIN - HEADER - FOOTER
        )
        self._note_width = text_width(f"{cell_name(sheet.grid.shape)} NW", NOTE_SIZE) + 10 if paths else 0
        longest = sorted(sheet.words, key=len)[-40:]
        widest = max((text_width(word[:300], WORD_SIZE) for word in longest), default=0)
        self._entry = min(BULLET + widest + self._note_width + 14, self._body.width() / 2)
        self._columns = min(
            _MOST_COLUMNS, int(self._body.width() // self._entry), ceil(len(sheet.words) / 3) or 1
        )
        self._gutter = GUTTER if paths else 0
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
        list_height = ceil(len(self._sheet.words) / self._columns) * LINE + GAP + 1
        shared = self._fitting_cell(self._body.height() - list_height)
        if alone < SMALLEST_CELL:
            self._gutter = GUTTER
            return TILED_CELL
        return shared if shared >= min(alone, COMFORTABLE_CELL) else min(alone, 1.5 * COMFORTABLE_CELL)

    def _tiles(self) -> list[Window]:
        parts = []
        for span, room in zip(self._scene.whole, (self._body.height(), self._body.width()), strict=True):
            size = ceil(len(span) / ceil(len(span) / int((room - self._gutter) / self._cell + 1e-6)))
            parts.append([span[start : start + size] for start in range(0, len(span), size)])
        limits.require_within(len(parts[0]) * len(parts[1]), limits.MAX_EXPORT_PAGES, "pages")
        return [Window(*pair) for pair in product(*parts)]

    def _paginate(self) -> Iterator[Page]:
        tiles, words = self._tiles(), range(len(self._sheet.words))
        for index in range(limits.MAX_EXPORT_PAGES + 1):
            window = tiles[index] if index < len(tiles) else None
            if not (window or words):
                return
            top = self._body.top() + (len(window.rows) * self._cell + self._gutter + GAP if window else 0)
            lines = max(0, int((self._body.bottom() - top) // LINE)) if index >= len(tiles) - 1 else 0
            yield Page(self, window, words[: lines * self._columns], top, index + 1)
            words = words[lines * self._columns :]
        raise limits.exceeded(limits.MAX_EXPORT_PAGES, "pages")

    def draw(self, painter: QPainter, page: Page) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_header(painter, page)
        if page.window:
            self._draw_grid(painter, page.window)
        lines = ceil(len(page.words) / self._columns)
        pitch = min(self._body.width() / self._columns, self._entry + 24)
        left = (self._width - pitch * (self._columns - 1) - self._entry + 14) / 2
        for place, word in enumerate(page.words):
            column, line = divmod(place, lines)
            self._draw_word(
                painter,
                word,
                QRectF(left + column * pitch, page.list_top + line * LINE, self._entry - 12, LINE),
            )

    def _draw_header(self, painter: QPainter, page: Page) -> None:
        def line(top: float) -> QRectF:
            return QRectF(MARGIN, top, self._body.width(), 14)

        words = self._sheet.words
        task = (
            f"Find {'this word' if len(words) == 1 else 'these ' + counted(len(words), 'word')} in the grid."
        )
        notes = ["Answer key" + "." * self._sheet.grid.wrap] if self._paths else [task] * bool(words)
        painter.setPen(self._theme.ink)
        draw_text(painter, self._sheet.title or "Word Search", line(MARGIN + 24), 24, bold=True, align=0.5)
        painter.setPen(self._theme.tint(0.75))
        notes += [_WRAP_NOTICE] * self._sheet.grid.wrap
        draw_text(painter, " ".join(notes), line(MARGIN + 51), 10.5, align=0.5)
        if not self._paths and page.number == 1:
            draw_text(painter, "Name:", line(MARGIN - 8), 9)
            painter.setPen(QPen(self._theme.tint(0.6), 0.5))
            painter.drawLine(QLineF(MARGIN + 30, MARGIN + 3, MARGIN + 190, MARGIN + 3))
        if len(self.pages) > 1:
            footer = f"Page {page.number} of {len(self.pages)}"
            draw_text(painter, footer, line(self._height - MARGIN - 8), NOTE_SIZE, align=0.5)

    def _draw_grid(self, painter: QPainter, window: Window) -> None:
        cell = self._cell
        width, height = len(window.columns) * cell, len(window.rows) * cell
        left = max(MARGIN + self._gutter, (self._width - width) / 2)
        area = QRectF(left, self._body.top() + self._gutter, width, height)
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
        painter.setPen(self._theme.quiet)
        cell, interval = self._cell, 1 if self._cell >= COMFORTABLE_CELL else 5
        for axis, (span, size) in enumerate(zip(window, self._sheet.grid.shape, strict=True)):
            for shown, number in enumerate(span):
                if 0 <= number < size and number % interval == 0:
                    beside = QRectF(area.left() - GUTTER - 12, area.top() + shown * cell, GUTTER + 6, cell)
                    above = QRectF(
                        area.left() + (shown - 1) * cell, area.top() - GUTTER - 2, 3 * cell, GUTTER
                    )
                    draw_text(painter, str(number), above if axis else beside, 7, align=0.5 if axis else 1)

    def _draw_word(self, painter: QPainter, index: int, box: QRectF) -> None:
        theme, middle = self._theme, box.center().y()
        path = self._paths.by_word[index] if self._paths else None
        painter.setPen(QPen(theme.word_outline(path.colour) if path else theme.quiet, 0.7))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not self._paths:
            painter.drawRoundedRect(QRectF(box.left() + 5, middle - 4, 8, 8), 1.5, 1.5)
        elif path:
            painter.setBrush(translucent(theme.word_colour(path.colour), 0 if theme.mono else 0.5))
            painter.drawRoundedRect(QRectF(box.left(), middle - 3.5, 14, 7), 3.5, 3.5)
        painter.setPen(theme.ink)
        draw_text(painter, self._sheet.words[index], box.adjusted(BULLET, 0, -self._note_width, 0), WORD_SIZE)
        if self._paths:
            note = f"{cell_name(path.location.start)} {path.location.direction}" if path else "not found"
            word_end = min(
                BULLET + text_width(self._sheet.words[index][:300], WORD_SIZE), box.width() - self._note_width
            )
            painter.setPen(theme.tint(0.7))
            draw_text(painter, note, box.adjusted(word_end + 6, 1, 0, 1), NOTE_SIZE)


def pages_of(sheet: Sheet, paths: PathIndex, options: PageOptions) -> list[Page]:
    wanted: list[PathIndex | None] = [None] * (options.sheet in (BLANK, BOTH))
    wanted += [paths] * (options.sheet != BLANK)
    return [page for each in wanted for page in Booklet(sheet, each, options).pages]
