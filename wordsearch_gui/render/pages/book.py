"""The pages that make puzzles a book: its title page, its page numbers and the keys at the back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from wordsearch_gui.core.messages import tr, tr_count
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.board.geometry import PathIndex, Scene
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.pages.booklet import (
    FOOTER,
    Booklet,
    Drawable,
    draw_footer,
    draw_grid,
    printable_area,
    smallest_cell,
)
from wordsearch_gui.render.pages.message import message_of
from wordsearch_gui.render.pages.page_count import KEYS_TO_A_PAGE
from wordsearch_gui.render.pages.page_options import DEFAULT_TITLE, PageOptions
from wordsearch_gui.render.pages.text import Paragraph, draw_text, reads_leftwards

# All in points.
_COVER_TITLE, _LONG_COVER_TITLE, _COVER_NOTE, _COVER_PICTURE, _COVER_INDENT = 44, 24, 16, 300, 40
_KEYS_HEADING, _CAPTION, _MESSAGE, _BETWEEN_KEYS, _LARGEST_KEY_CELL = 22, 12, 9, 22, 30
_MOST_COVER_LINES, _MOST_MESSAGE_LINES = 7, 3


@dataclass(frozen=True)
class NumberedPage:
    page: Drawable
    number: int
    options: PageOptions

    def draw(self, painter: QPainter) -> None:
        self.page.draw(painter)
        draw_footer(painter, str(self.number), self.options)


@dataclass(frozen=True)
class TitlePage:
    """The grid of `sheet`, unsolved, is its picture."""

    sheet: Sheet
    count: int
    options: PageOptions

    def draw(self, painter: QPainter) -> None:
        theme, frame = Theme.for_paper(self.options.mono), printable_area(self.options.paper)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for inset, width in ((0, 2.5), (6, 0.6)):
            painter.setPen(QPen(theme.ink, width))
            painter.drawRoundedRect(frame.adjusted(inset, inset, -inset, -inset), 14 - inset, 14 - inset)
        box = frame.adjusted(_COVER_INDENT, 0, -_COVER_INDENT, 0)
        title, small = (
            Paragraph.of(
                self.sheet.title or str(DEFAULT_TITLE), box.width(), size, _MOST_COVER_LINES, bold=True
            )
            for size in (_COVER_TITLE, _LONG_COVER_TITLE)
        )
        title = title if len(title.lines) <= 3 else small
        rule, middle = frame.top() + frame.height() * 0.35, frame.center().x()
        title.draw(painter, box.translated(0, rule - 16 - title.height - box.top()), 0.5)
        painter.drawLine(QLineF(middle - 60, rule, middle + 60, rule))
        note = tr_count("{count:,} puzzle with answers", "{count:,} puzzles with answers", self.count)
        draw_text(painter, note, QRectF(box.left(), rule + 16, box.width(), 24), _COVER_NOTE, align=0.5)
        grid = self.sheet.grid
        cell = _COVER_PICTURE / max(grid.shape)
        if cell >= smallest_cell(self.sheet, PageOptions()):
            scene = Scene(grid, mirrored=self.sheet.mirrored)
            area = QRectF(middle - grid.width * cell / 2, rule + 90, grid.width * cell, grid.height * cell)
            draw_grid(painter, scene, scene.whole, area, PageOptions(mono=self.options.mono))


class SmallKey:
    """A key for a quarter of a page, which `fits` there if its letters can still be read."""

    def __init__(self, sheet: Sheet, paths: PathIndex, options: PageOptions) -> None:
        self.sheet, self.paths, self._options = sheet, paths, options
        self._scene, room = Scene.of(sheet, paths), _quarters(options)[0]
        message = message_of(sheet, paths)
        self._message = Paragraph.of(
            message, room.width(), options.type_size(_MESSAGE), _MOST_MESSAGE_LINES + 1
        )
        self._caption_size = options.type_size(_CAPTION)
        rows, columns = map(len, self._scene.whole)
        height = room.height() - 3 * self._caption_size - self._message.height
        self._cell = min(_LARGEST_KEY_CELL, room.width() / columns, height / rows)
        self.fits = (
            self._cell >= smallest_cell(sheet, options) * (1 if options.large_print else 0.8)
            and len(self._message.lines) <= _MOST_MESSAGE_LINES
        )

    def draw(self, painter: QPainter, room: QRectF) -> None:
        ink, size = Theme.for_paper().ink, self._caption_size
        painter.setPen(ink)
        caption = QRectF(room.left(), room.top(), room.width(), size)
        draw_text(painter, self.sheet.title or "", caption, size, bold=True, align=0.5)
        height, width = (len(span) * self._cell for span in self._scene.whole)
        area = QRectF(room.center().x() - width / 2, room.top() + 2 * size, width, height)
        draw_grid(painter, self._scene, self._scene.whole, area, self._options)
        self._message.draw(painter, room.translated(0, area.bottom() + size - room.top()), 0.5)


def _quarters(options: PageOptions) -> list[QRectF]:
    room = printable_area(options.paper).adjusted(0, 2.5 * _KEYS_HEADING, 0, -FOOTER)
    width, height = (room.width() - _BETWEEN_KEYS) / 2, (room.height() - _BETWEEN_KEYS) / 2
    return [
        QRectF(left, top, width, height)
        for top in (room.top(), room.bottom() - height)
        for left in (room.left(), room.right() - width)
    ]


@dataclass(frozen=True)
class KeysPage:
    keys: Sequence[SmallKey]
    options: PageOptions

    def draw(self, painter: QPainter) -> None:
        heading = printable_area(self.options.paper)
        heading.setHeight(1.5 * _KEYS_HEADING)
        painter.setPen(Theme.for_paper().ink)
        draw_text(painter, tr("Answers"), heading, _KEYS_HEADING, bold=True, align=0.5)
        quarters, mirrored = _quarters(self.options), reads_leftwards(self.keys[0].sheet)
        for number, key in enumerate(self.keys):
            key.draw(painter, quarters[number ^ mirrored])


def key_pages(solved: Sequence[tuple[Sheet, PathIndex]], options: PageOptions) -> Iterator[Drawable]:
    """In the puzzles' order. A key that is too large for a quarter gets its ordinary pages."""
    for fits, run in groupby((SmallKey(*each, options) for each in solved), lambda key: key.fits):
        keys = list(run)
        if fits:
            for start in range(0, len(keys), KEYS_TO_A_PAGE):
                yield KeysPage(keys[start : start + KEYS_TO_A_PAGE], options)
        else:
            for key in keys:
                yield from Booklet(key.sheet, key.paths, options, is_key=True).pages
