"""Typing letters into the grid."""

from wordsearch_gui.core import edits
from wordsearch_gui.core.cells import EMPTY, is_cell, is_mark, written_characters
from wordsearch_gui.core.folding import is_letter, nfc
from wordsearch_gui.core.location import Cell
from wordsearch_gui.ui.state.view import View

# Typed between the letters of a digraph: I+J.
JOIN = "+"


class Typist:
    def __init__(self, view: View) -> None:
        self._view, self._document = view, view.document
        # The cell that was typed last, until the cursor or the puzzle changes in any other way.
        self._typed: Cell | None = None
        self._joining = self._typing = False
        # The changes that share this are one step of undo.
        self._run = object()
        for signal in (view.cursor_moved, view.mode_changed, self._document.turned, self._document.saved):
            signal.connect(lambda: self._end_run())

    def _end_run(self) -> None:
        if not self._typing:
            self._typed, self._joining, self._run = None, False, object()

    @property
    def _cursor(self) -> Cell:
        return self._view.cursor or self._view.roll

    def would_correct(self, text: str) -> bool:
        """Whether it is meant for a doubtful cell, or completes the one that was just typed."""
        if self._view.cursor in self._document.doubtful:
            return True
        return bool(self._typed and text and (self._joining or text[0] == JOIN or is_mark(text[0])))

    def _set(self, cell: Cell, text: str) -> None:
        if sheet := self._document.sheet:
            changed = edits.set_letters(sheet, {cell: edits.in_case_of(sheet.grid, text, sheet.language)})
            self._document.change(changed, [cell], self._run)

    def _advance(self, steps: int) -> None:
        """In reading order, as the grid is rolled."""
        if sheet := self._document.sheet:
            (height, width), (top, left), (row, column) = sheet.grid.shape, self._view.roll, self._cursor
            place = (row - top) % height * width + (column - left) % width
            row, column = divmod(min(max(place + steps, 0), height * width - 1), width)
            self._typing = True
            self._view.move_cursor(((row + top) % height, (column + left) % width))
            self._typing = False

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
                self._typed, self._joining = cell if fills else None, False

    def confirm(self) -> None:
        if sheet := self._document.sheet:
            self._document.change(sheet, [self._cursor])
            self._view.step_to_doubt(forwards=True, around=True)

    def erase(self, backwards: bool) -> None:
        sheet, cell = self._document.sheet, self._cursor
        at_end = sheet and cell == (sheet.grid.height - 1, sheet.grid.width - 1)
        if backwards and not (sheet and at_end and sheet.grid.letter(cell) != EMPTY):
            self._advance(-1)
        self._set(self._cursor, EMPTY)
        self._typed, self._joining = None, False
