"""A list's own text, with its words, clues and themes marked in it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPalette,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.text import clean, utf16_length
from wordsearch_gui.core.word_list import Role
from wordsearch_gui.importers.lists import Fault, Finding, Line, ListReading
from wordsearch_gui.render.board.style import Theme, blend

# Of the colours that words have on the grid.
ROLE_COLOURS = {Role.WORD: 1, Role.CLUE: 2, Role.THEME: 0}
_TAB_IN_CHARACTERS = 7
_MOST_MARKS = 3000
_KEYS = QKeySequence.StandardKey


def role_format(role: Role, palette: QPalette) -> QTextCharFormat:
    """Each role has a line of its own kind as well as a colour."""
    theme, style = Theme.of(palette), QTextCharFormat()
    if role in ROLE_COLOURS:
        strength = 0.14 if role is Role.CLUE else 0.34
        style.setBackground(blend(theme.paper, theme.word_colour(ROLE_COLOURS[role]), strength))
        style.setFontUnderline(role is Role.THEME)
        if role is Role.CLUE:
            style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
    else:
        style.setForeground(theme.quiet)
        style.setFontStrikeOut(True)
    return style


class ListText(QPlainTextEdit):
    """Only the lines in view are marked, so that a long list costs no more than a short one.

    Undo is left to whoever holds the list, since it also takes back corrections.
    """

    clicked = Signal()
    _lines: Sequence[Line] = ()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self._unfit: set[Line] = set()
        self._swapped = False
        self.setAccessibleName(tr("Words"))
        self.setTabStopDistance(self.fontMetrics().averageCharWidth() * _TAB_IN_CHARACTERS)
        self.verticalScrollBar().valueChanged.connect(self._mark)

    @property
    def text(self) -> str:
        """Unlike `toPlainText`, this keeps no-break spaces."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show_text(self, text: str) -> None:
        """Keeps the cursor and the view where they are."""
        if text != self.text:
            place, scroll = self.textCursor().position(), self.verticalScrollBar().value()
            self._lines = ()
            self.setPlainText(text)
            (cursor := self.textCursor()).setPosition(min(place, utf16_length(text)))
            self.setTextCursor(cursor)
            self.verticalScrollBar().setValue(scroll)

    def show_reading(self, reading: ListReading, findings: Sequence[Finding], swapped: bool) -> None:
        """Of the text as it now is."""
        self._lines, self._swapped = reading.lines, swapped
        self._unfit = {each.line for each in findings if each.fault is Fault.UNFIT}
        self._mark()

    def _start_of(self, line: Line) -> int:
        return self.document().findBlockByNumber(line.number - 1).position()

    def cursor_over(self, line: Line, start: int, stop: int) -> QTextCursor:
        cursor, last = QTextCursor(self.document()), self.document().characterCount() - 1
        for place, mode in (
            (start, QTextCursor.MoveMode.MoveAnchor),
            (stop, QTextCursor.MoveMode.KeepAnchor),
        ):
            cursor.setPosition(min(last, self._start_of(line) + utf16_length(line.raw[:place])), mode)
        return cursor

    def chosen(self) -> Iterator[tuple[Line, int, int]]:
        """Each line that the cursor or the selection touches, with the part of it that is selected."""
        cursor, document = self.textCursor(), self.document()
        ends = cursor.selectionStart(), cursor.selectionEnd()
        first, last = (document.findBlock(each).blockNumber() + 1 for each in ends)
        for line in self._lines_between(first, last):
            units = line.raw.encode("utf-16-le", "surrogatepass")
            start, stop = (units[: 2 * max(0, each - self._start_of(line))] for each in ends)
            if stop or first == last:
                yield (
                    line,
                    len(start.decode("utf-16-le", "replace")),
                    len(stop.decode("utf-16-le", "replace")),
                )

    def _lines_between(self, first: int, last: int) -> Sequence[Line]:
        start = bisect_left(self._lines, first, key=lambda line: line.number + line.raw.count("\n"))
        return self._lines[start : bisect_right(self._lines, last, key=lambda line: line.number)]

    def _marks(self, line: Line) -> Iterator[QTextEdit.ExtraSelection]:
        has_clues = Role.CLUE in line.roles or self._lines[-1].roles == [Role.CLUE]
        swaps = {Role.WORD: Role.CLUE, Role.CLUE: Role.WORD} if self._swapped and has_clues else {}
        for span, role in zip(line.fields, line.roles, strict=True):
            style = role_format(swaps.get(role, role), self.palette())
            if line in self._unfit and role is Role.WORD:
                style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
                style.setUnderlineColor(Theme.of(self.palette()).alarm)
            mark = QTextEdit.ExtraSelection()
            mark.cursor, mark.format = self.cursor_over(line, *span), style
            yield mark

    def _mark(self) -> None:
        first = self.firstVisibleBlock().blockNumber() + 1
        last = self.cursorForPosition(QPoint(0, self.viewport().height())).blockNumber() + 2
        marks = (mark for line in self._lines_between(first, last) for mark in self._marks(line))
        self.setExtraSelections(list(islice(marks, _MOST_MARKS)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.clicked.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._mark()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and (event.matches(_KEYS.Undo) or event.matches(_KEYS.Redo)):
            event.ignore()
            return False
        if event.type() == QEvent.Type.PaletteChange and self._lines:
            self._mark()
        return super().event(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """JSON and markup arrive as the lines and rows that they hold."""
        from wordsearch_gui.importers.list_files import as_list_text

        text = source.text()
        with suppress(InputError):
            text = as_list_text(text := clean(text), unwatched)
        self.insertPlainText(text)
