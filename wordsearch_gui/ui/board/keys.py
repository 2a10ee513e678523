"""What keys do on the grid and on the picture."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from wordsearch_gui.core import edits
from wordsearch_gui.core.cells import EMPTY, is_cell, is_mark, written_characters
from wordsearch_gui.core.folding import is_letter, nfc
from wordsearch_gui.core.location import Cell
from wordsearch_gui.ui.state.view import View

# Typed between the letters of a digraph: I+J.
JOIN = "+"
_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


class BoardKeys:
    def __init__(self, view: View) -> None:
        self._view, self._document = view, view.document
        # The cell that was typed last, until the cursor or the puzzle changes in any other way.
        self._typed: Cell | None = None
        self._joining = False
        for signal in (view.cursor_moved, self._document.turned):
            signal.connect(lambda: self._end_cell())

    def _end_cell(self) -> None:
        self._typed, self._joining = None, False

    @property
    def _cursor(self) -> Cell:
        return self._view.cursor or self._view.roll

    def press(self, event: QKeyEvent, page: int) -> bool:
        """Whether the key meant something. `page` is the rows that Page Down moves by."""
        # Ctrl with Alt is how Windows reports AltGr.
        held = event.modifiers() & (_Modifier.ControlModifier | _Modifier.AltModifier)
        text = event.text()
        if event.key() in (_Key.Key_Backspace, _Key.Key_Delete):
            self._erase(backwards=event.key() == _Key.Key_Backspace)
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self._choose()
        elif text and (text.isprintable() or is_mark(text[0])) and held.value.bit_count() != 1:
            self.type_text(text)
        else:
            return self._navigate(event, page)
        return True

    def _set(self, cell: Cell, text: str) -> None:
        if sheet := self._document.sheet:
            self._document.change(
                edits.set_letters(sheet, {cell: edits.in_case_of(sheet.grid, text)}), [cell]
            )

    def _advance(self, steps: int) -> None:
        """In reading order, as the grid is rolled."""
        if sheet := self._document.sheet:
            (height, width), (top, left), (row, column) = sheet.grid.shape, self._view.roll, self._cursor
            place = (row - top) % height * width + (column - left) % width
            row, column = divmod(min(max(place + steps, 0), height * width - 1), width)
            self._view.move_cursor(((row + top) % height, (column + left) % width))

    def _extend(self, character: str) -> bool:
        """Adds it to the cell that was typed last, if the two are one written character or were joined."""
        sheet, cell = self._document.sheet, self._typed or (self._cursor if is_mark(character) else None)
        if not (sheet and cell and cell[0] < sheet.grid.height and cell[1] < sheet.grid.width):
            return False
        before, joining, self._joining = sheet.grid.letter(cell), self._joining, False
        text = nfc(before + character)
        belongs = joining or len(written_characters(text)) == len(written_characters(before))
        if belongs and is_cell(text):
            self._set(cell, text)
            return True
        return False

    def type_text(self, text: str) -> None:
        """A space passes over a cell, and a dot empties it."""
        for character in nfc(text):
            cell = self._cursor
            correcting, fills = cell in self._document.doubtful, is_letter(character) or character == EMPTY
            if character == JOIN:
                self._joining = True
            elif not self._extend(character) and (fills or character == " "):
                if fills:
                    self._set(cell, character)
                if not (correcting and self._view.step_to_doubt(forwards=True, around=True)):
                    self._advance(1)
                self._typed = cell if fills else None

    def confirm(self) -> None:
        if sheet := self._document.sheet:
            self._document.change(sheet, [self._cursor])
            self._view.step_to_doubt(forwards=True, around=True)

    def _choose(self) -> None:
        if self._view.cursor in self._document.doubtful:
            self.confirm()
        elif self._view.cursor:
            self._view.select_words_through(self._view.cursor)

    def _erase(self, backwards: bool) -> None:
        sheet, cell = self._document.sheet, self._cursor
        at_end = sheet and cell == (sheet.grid.height - 1, sheet.grid.width - 1)
        if backwards and not (sheet and at_end and sheet.grid.letter(cell) != EMPTY):
            self._advance(-1)
        self._set(self._cursor, EMPTY)
        self._end_cell()

    def _navigate(self, event: QKeyEvent, page: int) -> bool:
        if not (scene := self._view.scene()):
            return False
        (height, width), (row, column) = scene.grid.shape, scene.shown_at(self._cursor)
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
        row, column = targets[event.key()] if self._view.cursor else (row, column)
        if scene.ring or (0 <= row < height and 0 <= column < width):
            self._view.move_cursor(cell := scene.true_cell(row, column))
            self._view.select_words_through(cell)
        return True
