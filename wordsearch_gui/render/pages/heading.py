"""The top of a page: lines for a name and a date, the title, and what to do."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.text import HAIRLINE, Typeface

# All in points.
TITLE_SIZE, LONG_TITLE_SIZE, TASK_SIZE, LABEL_SIZE = 28, 18, 11.5, 10.5
_SMALL_TASK_SIZE = 10
_ABOVE, _BELOW, _BETWEEN, _INDENT = 6, 18, 3, 24
MOST_TITLE_LINES, MOST_TASK_LINES = 6, 20
# Where the lines for the name and the date start and stop, in widths of the page.
_LINE_SPANS = (0, 0.58), (0.64, 1)


class Heading:
    def __init__(self, worksheet: Worksheet, room: QRectF, is_first: bool) -> None:
        options = worksheet.options
        self._room, self._mirrored, self._face = room, worksheet.leftwards, Typeface.of(options)
        self._labels = worksheet.labels if is_first else ("", "")
        self._label_size = options.type_size(LABEL_SIZE)
        size = max(LONG_TITLE_SIZE, TITLE_SIZE * options.paper.scale)
        size = size if self._face.width(worksheet.title, size, bold=True) < room.width() else LONG_TITLE_SIZE
        self._title = self._face.paragraph(worksheet.title, room.width(), size, MOST_TITLE_LINES, bold=True)
        task_size = options.type_size(max(_SMALL_TASK_SIZE, TASK_SIZE * options.paper.scale))
        self._notes = [
            self._face.paragraph(note, room.width() - 2 * _INDENT, task_size, MOST_TASK_LINES)
            for note in (worksheet.notes if is_first else worksheet.later_notes)
        ]
        self._title_top = room.top() + _ABOVE + (2 * self._label_size if any(self._labels) else 0)
        self._notes_top = self._title_top + self._title.height
        below = _BELOW * options.paper.scale
        self.bottom = self._notes_top + sum(_BETWEEN + note.height for note in self._notes) + below

    def draw(self, painter: QPainter, theme: Theme) -> None:
        painter.setPen(theme.ink)
        self._title.draw(painter, self._room.translated(0, self._title_top - self._room.top()), 0.5)
        painter.setPen(theme.tint(0.8))
        box = self._room.adjusted(_INDENT, 0, -_INDENT, 0)
        box.setTop(self._notes_top + _BETWEEN)
        # Many centred lines are hard to read.
        flush = any(len(note.lines) > 3 for note in self._notes)
        for note in self._notes:
            note.draw(painter, box, self._notes[0].right_to_left if flush else 0.5)
            box.setTop(box.top() + note.height + _BETWEEN)
        for label, span in zip(self._labels, _LINE_SPANS, strict=True):
            if label:
                self._draw_line(painter, theme, label, *span)

    def _draw_line(self, painter: QPainter, theme: Theme, label: str, start: float, stop: float) -> None:
        room, size = self._room, self._label_size
        left = room.left() + room.width() * (1 - stop if self._mirrored else start)
        line = QRectF(left, room.top(), room.width() * (stop - start), size)
        taken = min(self._face.width(label, size) + 5, line.width() * 0.7)
        rest = line.width() - taken
        label_left, rule_left = (left + rest, left) if self._mirrored else (left, left + taken)
        painter.setPen(theme.tint(0.8))
        self._face.draw(
            painter, label, QRectF(label_left, line.top(), taken, size), size, align=self._mirrored
        )
        painter.setPen(QPen(theme.tint(0.6), HAIRLINE))
        painter.drawLine(QLineF(rule_left, line.bottom(), rule_left + rest, line.bottom()))
