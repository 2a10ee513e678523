"""A hidden message on a page: a blank for each letter, which a key fills in."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen

from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.text import Typeface

Word = tuple[str, ...]
# In points: the room for one letter, where the message is short and where it is long.
_WIDE_BLANK, _NARROW_BLANK, _LONG_MESSAGE = 22, 13, 120
# In blanks.
_LINE, _LETTER, _MARGIN = 1.3, 0.74, 0.11


class MessageRows:
    """The words in centred rows. An empty cell stands for the space between two."""

    def __init__(self, worksheet: Worksheet, room: QRectF) -> None:
        words, large_print = worksheet.message_words, worksheet.options.large_print
        self._room = room
        self._leftwards = worksheet.sheet.grid.is_right_to_left
        self._face = Typeface.of(worksheet.options)
        self._blank = _WIDE_BLANK if large_print or sum(map(len, words)) < _LONG_MESSAGE else _NARROW_BLANK
        most = int(room.width() / self._blank)
        self.rows: list[Word] = []
        for part in (word[at : at + most] for word in words for at in range(0, len(word), most)):
            if self.rows and len(self.rows[-1]) + 1 + len(part) <= most:
                self.rows[-1] += ("", *part)
            else:
                self.rows.append(part)
        self.pitch = self._blank * _LINE

    def draw(self, painter: QPainter, theme: Theme, rows: range, top: float, filled: bool) -> None:
        blank = self._blank
        painter.setPen(QPen(theme.ink, 0.8))
        for number, row in enumerate(self.rows[rows.start : rows.stop]):
            left, base = self._room.center().x() - len(row) * blank / 2, top + number * self.pitch + blank
            for at, cell in enumerate(row[::-1] if self._leftwards else row):
                box = QRectF(left + at * blank, base - blank * 0.9, blank, blank * 0.9)
                if cell:
                    painter.drawLine(
                        QLineF(box.left() + blank * _MARGIN, base, box.right() - blank * _MARGIN, base)
                    )
                if cell and filled:
                    self._face.draw(painter, cell, box, blank * _LETTER, bold=True, align=0.5)
