"""The keys at the back of a book, several to a page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import KEYS_TO_A_PAGE, PageOptions
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.booklet import draw_grid, smallest_cell
from wordsearch_gui.render.pages.front_matter import draw_heading, under_heading
from wordsearch_gui.render.pages.text import Typeface

# All in points.
_CAPTION, _MESSAGE, _BETWEEN_KEYS, _LARGEST_CELL = 11, 9, 18, 30
_MOST_MESSAGE_LINES, _USUAL_COUNT = 3, 4


def _places(count: int, options: PageOptions) -> list[QRectF]:
    room, across = under_heading(options), 2 if count > 2 else 1
    down, gap = count // across, _BETWEEN_KEYS * options.paper.scale
    width, height = (room.width() + gap) / across - gap, (room.height() + gap) / down - gap
    return [
        QRectF(room.left() + column * (width + gap), room.top() + row * (height + gap), width, height)
        for row, column in product(range(down), range(across))
    ]


class SmallKey:
    """One of `count` on a page, which `fits` there if its letters can still be read."""

    def __init__(self, worksheet: Worksheet, count: int) -> None:
        options = worksheet.options
        # Whoever asks for several keys to a page in large print has chosen smaller letters for them.
        self._options = replace(options, large_print=False) if options.keys_per_page else options
        self.worksheet, self.count, self._face, room = (
            worksheet,
            count,
            Typeface.of(options),
            _places(count, options)[0],
        )
        size = self._options.type_size(_MESSAGE)
        self._message = self._face.paragraph(worksheet.message, room.width(), size, _MOST_MESSAGE_LINES + 1)
        self._caption_size = options.type_size(_CAPTION)
        # A shape's outline stands off from its cells.
        rows, columns = (len(span) + worksheet.scene.is_shaped for span in worksheet.scene.whole)
        height = room.height() - 2.2 * self._caption_size - self._message.height
        self._cell = min(_LARGEST_CELL, room.width() / columns, height / rows)
        least = smallest_cell(worksheet.sheet, self._options) * (
            1 if options.press or self._options.large_print else 0.8
        )
        self.fits = self._cell >= least and len(self._message.lines) <= _MOST_MESSAGE_LINES

    def draw(self, painter: QPainter, room: QRectF, page: int) -> None:
        scene, size = self.worksheet.scene, self._caption_size
        painter.setPen(Theme.for_paper().ink)
        caption = self.worksheet.say(texts.WITH_PAGE.about(name=self.worksheet.title, page=page))
        self._face.draw(
            painter, caption, QRectF(room.left(), room.top(), room.width(), size), size, True, 0.5
        )
        (height, width), margin = (
            (len(span) * self._cell for span in scene.whole),
            scene.is_shaped * self._cell / 2,
        )
        area = QRectF(room.center().x() - width / 2, room.top() + 1.7 * size + margin, width, height)
        draw_grid(painter, scene, scene.whole, area, self._options)
        self._message.draw(painter, room.translated(0, area.bottom() + margin + size / 2 - room.top()), 0.5)


def small_keys(worksheets: Sequence[Worksheet]) -> list[SmallKey]:
    """The first of these: as many as are wanted on a page, or else as many as fit."""
    wanted = worksheets[0].options.keys_per_page or _USUAL_COUNT
    pages = (
        [SmallKey(each, count) for each in worksheets[:count]] for count in KEYS_TO_A_PAGE if count <= wanted
    )
    return next((keys for keys in pages if all(each.fits for each in keys)), [])


@dataclass(frozen=True)
class KeysPage:
    """Each key has the page of its puzzle."""

    keys: Sequence[tuple[SmallKey, int]]

    def draw(self, painter: QPainter) -> None:
        first = self.keys[0][0]
        draw_heading(painter, first.worksheet.say(texts.ANSWERS), first.worksheet.options)
        places, mirrored = (
            _places(first.count, first.worksheet.options),
            first.worksheet.leftwards and first.count > 2,
        )
        for number, (key, page) in enumerate(self.keys):
            key.draw(painter, places[number ^ mirrored], page)
