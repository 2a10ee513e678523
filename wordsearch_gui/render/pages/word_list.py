"""The list of words on a page, in columns, with their clues and their places."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.text import is_picture
from wordsearch_gui.render.board.geometry import Path
from wordsearch_gui.render.board.style import Theme, translucent
from wordsearch_gui.render.content.page_count import LIST_LINE, MOST_LIST_COLUMNS
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.text import HAIRLINE, Typeface

# All in points, before the list is scaled.
WORD_SIZE, CLUE_SIZE, NOTE_SIZE, BULLET = 11, 9.5, 8, 20
_ANSWER_LINE, _PICTURE_SIZE, _PICTURE_LINE = 72, 27, 38
_SPACE, _LEAST_GAP, _WIDEST_GAP = 6, 14, 38
# Wider, so that a clue is not taken for that of the word in the next column.
_GAP_AFTER_CLUE = 26
# A clue is not wrapped to less than this for the sake of one more column.
_NARROWEST_CLUE = 130
MOST_CLUE_LINES = 20
_MOST_COLUMNS_WITH_CLUES = 2
_MEASURED = 40


class Columns(NamedTuple):
    """How many a list has, and the width of each before it is scaled."""

    number: int
    width: float


def _even(most: int, entries: int) -> int:
    """No more columns than it takes, so that the last is not left nearly empty."""
    return ceil(entries / ceil(entries / max(1, min(most, ceil(entries / 3))))) if entries else 1


def shared_columns(lists: Sequence["WordList"]) -> Columns:
    """Those that suit all these lists, which have one room and one scale."""
    number = _even(min(each.most_columns for each in lists), max(each.count for each in lists))
    return Columns(number, max(each.width_among(number) for each in lists))


class WordList:
    """`room` is the most that one page has for it.

    It is laid out at its usual size in a smaller room, and drawn `scale` times as large.
    """

    def __init__(
        self, worksheet: Worksheet, room: QRectF, scale: float, columns: Columns | None = None
    ) -> None:
        room, options = QRectF(room.topLeft() / scale, room.size() / scale), worksheet.options
        self._is_key, self._room, self.scale = worksheet.is_key, room, scale
        self._mirrored, self._face = worksheet.leftwards, Typeface.of(options)
        self._items, self._numbered = worksheet.items, worksheet.is_numbered
        self.count = count = len(self._items)
        clues = ["" if is_picture(each.clue) else each.clue for each in self._items]
        has_pictures = any(is_picture(each.clue) for each in self._items)
        self._line = _PICTURE_LINE if has_pictures else LIST_LINE
        # A page of clues has a line where its key has the word.
        self._has_lines = self._numbered and not self._is_key
        self._clue_size = WORD_SIZE if self._has_lines or options.large_print else CLUE_SIZE
        self._note_size = WORD_SIZE if options.large_print else NOTE_SIZE
        widest_note = self._widest((each.note for each in self._items), self._note_size)
        self._note_width = widest_note and _SPACE + widest_note
        number = self._face.width(f"{count}.", WORD_SIZE, bold=True) + _SPACE
        self._indent = _PICTURE_LINE if has_pictures else number if self._numbered else BULLET
        widest_clue = self._widest(clues, self._clue_size)
        widest_word = (
            _ANSWER_LINE if self._has_lines else self._widest((each.word for each in self._items), WORD_SIZE)
        )
        # Up to where the clue starts.
        self._head = min(
            self._indent + widest_word + self._note_width + 1,
            room.width() * (0.6 if widest_clue else 1) - _LEAST_GAP,
        )
        self._clue_start = self._head + (1 if self._has_lines else 2) * _SPACE
        self._clue_room = widest_clue and widest_clue + self._clue_start - self._head + 1
        self._gap = _GAP_AFTER_CLUE if widest_clue else _LEAST_GAP
        narrowest = self._head + min(self._clue_room, _NARROWEST_CLUE * (1 + self._has_lines)) + self._gap
        self.most_columns = min(
            _MOST_COLUMNS_WITH_CLUES if widest_clue else MOST_LIST_COLUMNS,
            int((room.width() + self._gap) // narrowest),
        )
        self._columns, self._width = columns or shared_columns([self])
        self._is_shared = columns is not None
        # Before any clue is wrapped, which takes a while.
        limits.require_within(
            int(count * LIST_LINE / self._columns / room.height()), limits.MAX_EXPORT_PAGES, Over.PAGES
        )
        self._clues = {
            index: self._face.paragraph(
                clue, self._width - self._clue_start, self._clue_size, MOST_CLUE_LINES
            )
            for index, clue in enumerate(clues)
            if clue
        }
        # Where each entry would start in one endless column.
        self._tops = list(accumulate(map(self._entry_height, range(count)), initial=0))

    def width_among(self, columns: int) -> float:
        return min(self._head + self._clue_room, (self._room.width() + self._gap) / columns - self._gap)

    def _widest(self, texts: Iterable[str], size: float) -> float:
        return max((self._face.width(text, size) for text in nlargest(_MEASURED, texts, key=len)), default=0)

    def _entry_height(self, index: int) -> int:
        clue = self._clues.get(index)
        return self._line + ceil(max(0, clue.height - clue.pitch)) if clue else self._line

    def _filled(self, start: int, height: float) -> list[range]:
        columns = []
        for _ in range(self._columns):
            stop = max(start, bisect_right(self._tops, self._tops[start] + height) - 1)
            columns.append(range(start, stop))
            start = stop
        return columns

    def _least_height(self, start: int, stop: int) -> int:
        heights = range(self._tops[stop] - self._tops[start] + 1)
        return bisect_left(heights, stop, key=lambda height: self._filled(start, height)[-1].stop)

    @property
    def height(self) -> float:
        """Of the whole list, were it on one page."""
        return self._least_height(0, self.count) * self.scale

    def height_of(self, columns: Sequence[range]) -> float:
        return (
            max((self._tops[each.stop] - self._tops[each.start] for each in columns), default=0) * self.scale
        )

    def columns_from(self, start: int, height: float) -> list[range]:
        """As many words as fit, in columns that are as even as can be."""
        stop = self._filled(start, height / self.scale)[-1].stop
        return [column for column in self._filled(start, self._least_height(start, stop)) if column]

    def draw(
        self, painter: QPainter, theme: Theme, columns: Sequence[range], top: float, spread: float
    ) -> None:
        """Entries stand `spread` times as far apart as they must."""
        painter.save()
        painter.translate(0, top)
        painter.scale(self.scale, self.scale)
        spare = self._room.width() - self._columns * self._width
        gap = min(_WIDEST_GAP, spare / max(1, self._columns - 1))
        pitch = self._width + gap
        left = (
            self._room.center().x() - (pitch * (self._columns if self._is_shared else len(columns)) - gap) / 2
        )
        for number, column in enumerate(columns):
            for index in column:
                down = (self._tops[index] - self._tops[column.start]) * spread + (self._line - LIST_LINE) / 2
                self._draw_entry(
                    painter, theme, index, QRectF(left + number * pitch, down, self._width, LIST_LINE)
                )
        painter.restore()

    def _part(self, line: QRectF, start: float, stop: float) -> QRectF:
        """Lines are laid out from the left, and turned about here for a right-to-left sheet."""
        left = 2 * self._room.center().x() - line.left() - stop if self._mirrored else line.left() + start
        return QRectF(left, line.top(), stop - start, line.height())

    def _draw_entry(self, painter: QPainter, theme: Theme, index: int, line: QRectF) -> None:
        (word, picture, path, note), word_end = self._items[index], self._head - self._note_width
        if self._has_lines:
            rule = self._part(line, self._indent, word_end).translated(0, (self._line - LIST_LINE) / 3 - 2.5)
            painter.setPen(QPen(theme.tint(0.6), HAIRLINE))
            painter.drawLine(rule.bottomLeft(), rule.bottomRight())
        if is_picture(picture):
            painter.setPen(theme.ink)
            self._face.draw(painter, picture, self._part(line, 0, self._indent - 3), _PICTURE_SIZE, align=0.5)
        elif self._numbered:
            painter.setPen(theme.ink)
            box = self._part(line, -1, self._indent - _SPACE)
            self._face.draw(
                painter, f"{index + 1}.", box, WORD_SIZE, True, not self._mirrored, self._mirrored
            )
        else:
            self._draw_bullet(painter, theme, path, line)
        painter.setPen(theme.ink)
        if word:
            self._face.draw(
                painter, word, self._part(line, self._indent, word_end), WORD_SIZE, align=self._mirrored
            )
            painter.setPen(theme.tint(0.7))
        if note:
            start = min(self._indent + self._face.width(word, WORD_SIZE), word_end) + _SPACE
            box = self._part(line, start, self._head).translated(0, (WORD_SIZE - self._note_size) / 3)
            self._face.draw(painter, note, box, self._note_size, align=self._mirrored)
        if clue := self._clues.get(index):
            box = self._part(line, self._clue_start, self._width)
            # A little lower, it shares the word's baseline.
            clue.draw(
                painter,
                box.translated(0, (LIST_LINE - clue.pitch) / 2 + (WORD_SIZE - clue.size) / 3),
                self._mirrored,
            )

    def _draw_bullet(self, painter: QPainter, theme: Theme, path: Path | None, line: QRectF) -> None:
        painter.setPen(QPen(theme.word_outline(path.colour) if path else theme.quiet, HAIRLINE))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not self._is_key:
            painter.drawRoundedRect(self._part(line, 5, 13).adjusted(0, 4.5, 0, -4.5), 1.5, 1.5)
        elif path:
            if not theme.mono:
                painter.setBrush(translucent(theme.word_colour(path.colour), 0.5))
            painter.drawRoundedRect(self._part(line, 0, 14).adjusted(0, 5, 0, -5), 3.5, 3.5)
