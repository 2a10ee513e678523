"""What keys and clicks do on the grid and on the picture. This is Solve, and the other modes build on it."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from wordsearch_gui.core.cells import is_mark
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.play.stroke import Offset
from wordsearch_gui.ui.board.typist import Typist
from wordsearch_gui.ui.state.view import View

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


class Pointer(NamedTuple):
    """`place` counts from the first cell on show, in reading order. The ring is `outside`, but has cells."""

    place: Offset
    cell: Cell | None
    outside: bool


def _typed(event: QKeyEvent) -> str:
    """Ctrl with Alt is how Windows reports AltGr, and Alt with ø or ß is how macOS reports Option."""
    text, held = event.text(), event.modifiers() & (_Modifier.ControlModifier | _Modifier.AltModifier)
    is_command = held == _Modifier.ControlModifier or (held == _Modifier.AltModifier and text.isascii())
    return text if text and (text.isprintable() or is_mark(text[0])) and not is_command else ""


class SolveTool(QObject):
    """If a tool `draws`, it gets the left button's presses and every move. Otherwise it gets clicks.

    It also gets the whole of a drag that begins where it `grabs`.
    """

    draws = False
    search_wanted = Signal(str)

    def __init__(self, view: View, typist: Typist) -> None:
        super().__init__(view)
        self._view, self._document, self._typist = view, view.document, typist

    def grabs(self, pointer: Pointer) -> bool:
        return self.draws

    def press(self, pointer: Pointer) -> None:
        pass

    def move(self, pointer: Pointer) -> None:
        pass

    def release(self, pointer: Pointer) -> None:
        if pointer.cell:
            self._view.move_cursor(pointer.cell)
            self._view.select_words_through(pointer.cell)
        else:
            self._view.select(())

    def press_key(self, event: QKeyEvent, page: int) -> bool:
        """Whether the key meant something. `page` is the rows that Page Down moves by."""
        if event.key() in (_Key.Key_Backspace, _Key.Key_Delete):
            self._erase(backwards=event.key() == _Key.Key_Backspace)
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self._enter()
        elif text := _typed(event):
            self.type_text(text)
        else:
            return self._navigate(event, page)
        return True

    def type_text(self, text: str) -> None:
        if self._typist.would_correct(text):
            self._typist.type_text(text)
        elif text.strip():
            self._type_elsewhere(text)

    def _type_elsewhere(self, text: str) -> None:
        self.search_wanted.emit(text)

    def _erase(self, backwards: bool) -> None:
        if self._view.cursor in self._document.doubtful:
            self._typist.erase(backwards=False)

    def _enter(self) -> None:
        if self._view.cursor in self._document.doubtful:
            self._typist.confirm()
        elif self._view.cursor:
            self._choose(self._view.cursor)

    def _choose(self, cell: Cell) -> None:
        self._view.select_words_through(cell)

    def _arrive(self, cell: Cell, step: Offset) -> None:
        self._view.select_words_through(cell)

    def _navigate(self, event: QKeyEvent, page: int) -> bool:
        if not (scene := self._view.scene()):
            return False
        (height, width), (row, column) = scene.grid.shape, scene.shown_at(self._view.cursor or scene.roll)
        whole_grid = bool(event.modifiers() & _Modifier.ControlModifier)
        first, last = (width - 1, 0) if scene.mirrored else (0, width - 1)
        targets: dict[int, Cell] = {
            _Key.Key_Up: (row - 1, column),
            _Key.Key_Down: (row + 1, column),
            _Key.Key_Left: (row, column - 1),
            _Key.Key_Right: (row, column + 1),
            _Key.Key_PageUp: (max(0, row - page), column),
            _Key.Key_PageDown: (min(height - 1, row + page), column),
            _Key.Key_Home: (0 if whole_grid else row, first),
            _Key.Key_End: (height - 1 if whole_grid else row, last),
        }
        if event.key() not in targets:
            return False
        down, across = targets[event.key()] if self._view.cursor else (row, column)
        if scene.ring or (0 <= down < height and 0 <= across < width):
            self._view.move_cursor(cell := scene.true_cell(down, across))
            self._arrive(cell, (down - row, column - across if scene.mirrored else across - column))
        return True
