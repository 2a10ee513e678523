"""The keys at the back of a book or a class set, several to a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, product
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.content import texts
from wordsearch_gui.render.content.page_options import KEYS_TO_A_PAGE, PageOptions
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.booklet import Booklet, Drawable, draw_grid, smallest_cell
from wordsearch_gui.render.pages.front_matter import draw_heading, under_heading
from wordsearch_gui.render.pages.text import Typeface

# All in points.
_CAPTION, _MESSAGE, _BETWEEN_KEYS, _LARGEST_CELL = 11, 9, 18, 30
_MOST_NOTE_LINES, _USUAL_COUNT = 7, 4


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
        self.worksheet, self.count, self._face = worksheet, count, Typeface.of(options)
        room, size = _places(count, options)[0], self._options.type_size(_MESSAGE)
        # The grid alone does not show which answer goes with which clue.
        answers = enumerate(worksheet.items if worksheet.is_numbered else (), 1)
        note = "  ".join([*(f"{number}.{each.word}" for number, each in answers), worksheet.message])
        self._message = self._face.paragraph(note, room.width(), size, _MOST_NOTE_LINES + 1)
        self._caption_size = options.type_size(_CAPTION)
        # A shape's outline stands off from its cells.
        rows, columns = (len(span) + worksheet.scene.is_shaped for span in worksheet.scene.whole)
        height = room.height() - 2.2 * self._caption_size - self._message.height
        self._cell = min(_LARGEST_CELL, room.width() / columns, height / rows)
        least = smallest_cell(worksheet.sheet, self._options) * (
            1 if options.press or self._options.large_print else 0.8
        )
        self.fits = self._cell >= least and len(self._message.lines) <= _MOST_NOTE_LINES

    def draw(self, painter: QPainter, room: QRectF, caption: str) -> None:
        scene, size = self.worksheet.scene, self._caption_size
        painter.setPen(Theme.for_paper().ink)
        self._face.draw(
            painter, caption, QRectF(room.left(), room.top(), room.width(), size), size, True, 0.5
        )
        height, width = (len(span) * self._cell for span in scene.whole)
        margin = scene.is_shaped * self._cell / 2
        area = QRectF(room.center().x() - width / 2, room.top() + 1.7 * size + margin, width, height)
        draw_grid(painter, scene, scene.whole, area, self._options, bands=True)
        self._message.draw(painter, room.translated(0, area.bottom() + margin + size / 2 - room.top()), 0.5)


@dataclass(frozen=True)
class KeysPage:
    """Each key has its caption."""

    keys: Sequence[tuple[SmallKey, str]]

    def draw(self, painter: QPainter) -> None:
        first = self.keys[0][0]
        draw_heading(painter, first.worksheet.say(texts.ANSWERS), first.worksheet.options)
        places = _places(first.count, first.worksheet.options)
        mirrored = first.worksheet.leftwards and first.count > 2
        for number, (key, caption) in enumerate(self.keys):
            key.draw(painter, places[number ^ mirrored], caption)


def _count_for(worksheets: Sequence[Worksheet]) -> int:
    """As many to a page as are wanted, or else as many as can all be read."""
    wanted = worksheets[0].options.keys_per_page or _USUAL_COUNT
    counts = (count for count in KEYS_TO_A_PAGE if count <= wanted)
    return next(count for count in counts if all(SmallKey(each, count).fits for each in worksheets))


def key_pages(worksheets: Sequence[Worksheet], captions: Sequence[str]) -> Iterator[tuple[Drawable, int]]:
    """Each page, with the number of keys that begin on it. The pages are as evenly filled as can be.

    A key that fits no page gets its ordinary ones.
    """
    for fits, group in groupby(
        zip(worksheets, captions, strict=True), lambda each: SmallKey(each[0], 1).fits
    ):
        run = list(group)
        if not fits:
            yield from ((page, page.number == 1) for each, _ in run for page in Booklet(each).pages)
            continue
        count = _count_for([each for each, _ in run])
        pages = ceil(len(run) / count)
        for start, stop in pairwise(ceil(len(run) * at / pages) for at in range(pages + 1)):
            yield (
                KeysPage([(SmallKey(each, count), caption) for each, caption in run[start:stop]]),
                stop - start,
            )
