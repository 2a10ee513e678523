"""The list of words on a page, in columns, with their clues and their places."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from wordsearch_gui.core import limits
from wordsearch_gui.core.location import cell_name
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.geometry import Path, PathIndex, shown_direction
from wordsearch_gui.render.style import Theme, translucent
from wordsearch_gui.render.text import Paragraph, draw_text, text_width

# All in points.
WORD_SIZE, CLUE_SIZE, NOTE_SIZE, LINE, BULLET = 11, 9.5, 8, 17, 20
_SPACE, _LEAST_GAP, _WIDEST_GAP = 6, 14, 38
# Wider, so that a clue is not taken for that of the word in the next column.
_GAP_AFTER_CLUE = 26
# A clue is not wrapped to less than this for the sake of one more column.
_NARROWEST_CLUE = 130
MOST_CLUE_LINES = 20
_MOST_COLUMNS, _MOST_COLUMNS_WITH_CLUES = 5, 2
_MEASURED = 40
_NOT_FOUND = "not found"


def _widest(texts: Iterable[str], size: float) -> float:
    return max((text_width(text, size) for text in nlargest(_MEASURED, texts, key=len)), default=0)


class WordList:
    """With `paths` it is that of an answer key. `room` is the most that one page has for it."""

    def __init__(self, sheet: Sheet, paths: PathIndex | None, room: QRectF) -> None:
        self._sheet, self._paths, self._room = sheet, paths, room
        self._mirrored, count = sheet.mirrored, len(sheet.words)
        notes = f"{cell_name(sheet.grid.shape)} NW", _NOT_FOUND
        self._note_width = _SPACE + _widest(notes, NOTE_SIZE) if paths else 0
        # Up to where the clue starts.
        self._head = min(
            BULLET + _widest(sheet.words, WORD_SIZE) + self._note_width + 1, room.width() / 2 - _LEAST_GAP
        )
        widest_clue = _widest((clue for clue, _ in sheet.details), CLUE_SIZE)
        clue_room = widest_clue and widest_clue + 2 * _SPACE + 1
        gap = _GAP_AFTER_CLUE if widest_clue else _LEAST_GAP
        span = room.width() + gap
        self._columns = min(
            _MOST_COLUMNS_WITH_CLUES if widest_clue else _MOST_COLUMNS,
            int(span // (self._head + min(clue_room, _NARROWEST_CLUE) + gap)),
            ceil(count / 3) or 1,
        )
        self._width = min(self._head + clue_room, span / self._columns - gap)
        # Before any clue is wrapped, which takes a while.
        limits.require_within(
            int(count * LINE / self._columns / room.height()), limits.MAX_EXPORT_PAGES, "pages"
        )
        self._clues = {
            index: Paragraph.of(clue, self._width - self._head - 2 * _SPACE, CLUE_SIZE, MOST_CLUE_LINES)
            for index, (clue, _) in enumerate(sheet.details)
            if clue
        }
        # Where each entry would start in one endless column.
        self._tops = list(accumulate(map(self._entry_height, range(count)), initial=0))

    def _entry_height(self, index: int) -> int:
        clue = self._clues.get(index)
        return LINE + ceil(max(0, clue.height - clue.pitch)) if clue else LINE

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
    def height(self) -> int:
        """Of the whole list, were it on one page."""
        return self._least_height(0, len(self._sheet.words))

    def columns_from(self, start: int, height: float) -> list[range]:
        """As many words as fit, in columns that are as even as can be."""
        stop = self._filled(start, height)[-1].stop
        return [column for column in self._filled(start, self._least_height(start, stop)) if column]

    def draw(self, painter: QPainter, theme: Theme, columns: Sequence[range], top: float) -> None:
        spare = self._room.width() - self._columns * self._width
        gap = min(_WIDEST_GAP, spare / max(1, self._columns - 1))
        pitch = self._width + gap
        left = self._room.center().x() - (pitch * len(columns) - gap) / 2
        for number, column in enumerate(columns):
            for index in column:
                down = self._tops[index] - self._tops[column.start]
                self._draw_entry(
                    painter, theme, index, QRectF(left + number * pitch, top + down, self._width, LINE)
                )

    def _part(self, line: QRectF, start: float, stop: float) -> QRectF:
        """Lines are laid out from the left, and turned about here for a right-to-left sheet."""
        left = 2 * self._room.center().x() - line.left() - stop if self._mirrored else line.left() + start
        return QRectF(left, line.top(), stop - start, line.height())

    def _draw_entry(self, painter: QPainter, theme: Theme, index: int, line: QRectF) -> None:
        word, word_end = self._sheet.words[index], self._head - self._note_width
        path = self._paths.by_word[index] if self._paths else None
        self._draw_bullet(painter, theme, path, line)
        painter.setPen(theme.ink)
        draw_text(painter, word, self._part(line, BULLET, word_end), WORD_SIZE, align=self._mirrored)
        painter.setPen(theme.tint(0.7))
        if self._paths:
            start = min(BULLET + text_width(word, WORD_SIZE), word_end) + _SPACE
            box = self._part(line, start, self._head).translated(0, 1)
            draw_text(painter, self._note(path), box, NOTE_SIZE, align=self._mirrored)
        if clue := self._clues.get(index):
            box = self._part(line, self._head + 2 * _SPACE, self._width)
            # Half a point lower, it shares the word's baseline.
            clue.draw(painter, box.translated(0, (LINE - clue.pitch) / 2 + 0.5), self._mirrored)

    def _note(self, path: Path | None) -> str:
        if not path:
            return _NOT_FOUND
        return f"{cell_name(path.location.start)} {shown_direction(path.location.direction, self._mirrored)}"

    def _draw_bullet(self, painter: QPainter, theme: Theme, path: Path | None, line: QRectF) -> None:
        painter.setPen(QPen(theme.word_outline(path.colour) if path else theme.quiet, 0.7))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not self._paths:
            painter.drawRoundedRect(self._part(line, 5, 13).adjusted(0, 4.5, 0, -4.5), 1.5, 1.5)
        elif path:
            painter.setBrush(translucent(theme.word_colour(path.colour), 0 if theme.mono else 0.5))
            painter.drawRoundedRect(self._part(line, 0, 14).adjusted(0, 5, 0, -5), 3.5, 3.5)
