"""The top of a page: the title, and what to do."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from wordsearch_gui.core.errors import counted
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.style import Theme
from wordsearch_gui.render.text import Paragraph, draw_text, text_width

# All in points.
TITLE_SIZE, LONG_TITLE_SIZE, TASK_SIZE = 24, 17, 10.5
_ABOVE, _BELOW, _BETWEEN, _INDENT = 13, 16, 3, 24
_NAME_LABEL, _NAME_WIDTH = 30, 190
MOST_TITLE_LINES, MOST_TASK_LINES = 3, 20
_WRAP_NOTICE = "Words may wrap around the edges, and go on at the opposite side."


def _notes(sheet: Sheet, is_key: bool, first: bool) -> list[str]:
    """A paragraph each."""
    notice, count = [_WRAP_NOTICE] * sheet.grid.wrap, len(sheet.words)
    if is_key:
        return [". ".join(["Answer key", *notice])]
    if sheet.instructions:
        return [sheet.instructions] * first + notice
    task = f"Find {'this word' if count == 1 else 'these ' + counted(count, 'word')} in the grid."
    return [" ".join([task] * bool(count) + notice)]


class Heading:
    """Only the `first` page of a blank puzzle has its instructions and a line for a name."""

    def __init__(self, sheet: Sheet, room: QRectF, is_key: bool, first: bool) -> None:
        self._room, self._named, self._mirrored = room, first and not is_key, sheet.mirrored
        title = sheet.title or "Word Search"
        size = TITLE_SIZE if text_width(title, TITLE_SIZE, bold=True) < room.width() else LONG_TITLE_SIZE
        self._title = Paragraph.of(title, room.width(), size, MOST_TITLE_LINES, bold=True)
        self._notes = [
            Paragraph.of(note, room.width() - 2 * _INDENT, TASK_SIZE, MOST_TASK_LINES)
            for note in _notes(sheet, is_key, first)
        ]
        self._notes_top = room.top() + _ABOVE + self._title.height
        self.bottom = self._notes_top + sum(_BETWEEN + note.height for note in self._notes) + _BELOW

    def draw(self, painter: QPainter, theme: Theme) -> None:
        painter.setPen(theme.ink)
        self._title.draw(painter, self._room.adjusted(0, _ABOVE, 0, 0), 0.5)
        painter.setPen(theme.tint(0.75))
        box = self._room.adjusted(_INDENT, 0, -_INDENT, 0)
        box.setTop(self._notes_top + _BETWEEN)
        # Many centred lines are hard to read.
        flush = any(len(note.lines) > 2 for note in self._notes)
        for note in self._notes:
            note.draw(painter, box, self._notes[0].right_to_left if flush else 0.5)
            box.setTop(box.top() + note.height + _BETWEEN)
        if self._named:
            self._draw_name_line(painter, theme)

    def _draw_name_line(self, painter: QPainter, theme: Theme) -> None:
        left, top = (
            self._room.right() - _NAME_WIDTH if self._mirrored else self._room.left(),
            self._room.top(),
        )
        draw_text(painter, "Name:", QRectF(left, top - 8, _NAME_LABEL, 14), 9)
        painter.setPen(QPen(theme.tint(0.6), 0.5))
        painter.drawLine(QLineF(left + _NAME_LABEL, top + 3, left + _NAME_WIDTH, top + 3))
