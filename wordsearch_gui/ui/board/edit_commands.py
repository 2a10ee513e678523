"""Changes to the grid, the list and the title. Each is one step of undo."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from wordsearch_gui.core import edits
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.folding import is_letter, nfc
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.ui.board.grid_view import GridView
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import Document


class EditCommands(QObject):
    def __init__(self, window: QWidget, document: Document, grid: GridView, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._document, self._grid, self._banner = window, document, grid, banner
        grid.typed.connect(self.type_text)
        grid.confirmed.connect(self.confirm)
        grid.erased.connect(self.erase)

    def _apply(self, edit: Callable[[Sheet], Sheet], *confirmed: Cell) -> None:
        try:
            if self._document.sheet:
                self._document.change(edit(self._document.sheet), confirmed)
        except InputError as error:
            self._banner.complain(f"That would make the puzzle {error.cause}.")

    @property
    def _cursor(self) -> Cell:
        return self._grid.cursor_cell or self._document.roll

    def _set_letter(self, letter: str) -> None:
        cell = self._cursor
        self._apply(
            lambda sheet: edits.set_letters(sheet, {cell: edits.in_case_of(sheet.grid, letter)}), cell
        )

    def _advance(self, steps: int) -> None:
        """In reading order, as the grid is shown."""
        if scene := self._grid.scene:
            (height, width), (row, column) = scene.grid.shape, scene.shown_at(self._cursor)
            place = min(max(row * width + column + steps, 0), height * width - 1)
            self._grid.move_cursor(scene.true_cell(*divmod(place, width)))

    def type_text(self, text: str) -> None:
        """A space passes over a cell, and a dot empties it."""
        for character in nfc(text):
            correcting = self._cursor in self._document.doubtful
            if is_letter(character) or character == EMPTY:
                self._set_letter(character)
            elif character != " ":
                continue
            if not (correcting and self._grid.step_to_doubt(forwards=True, around=True)):
                self._advance(1)

    def confirm(self) -> None:
        self._apply(lambda sheet: sheet, self._cursor)
        self._grid.step_to_doubt(forwards=True, around=True)

    def erase(self, backwards: bool) -> None:
        sheet, cell = self._document.sheet, self._cursor
        at_end = sheet and cell == (sheet.grid.height - 1, sheet.grid.width - 1)
        if backwards and not (sheet and at_end and sheet.grid.letter(cell) != EMPTY):
            self._advance(-1)
        self._set_letter(EMPTY)

    def insert_line(self, axis: int, after: bool) -> None:
        row, column = self._cursor
        self._apply(lambda sheet: edits.insert_line(sheet, axis, (row, column)[axis] + after))
        self._grid.move_cursor((row + after, 0) if axis == edits.ROWS else (0, column + after))
        self._grid.setFocus()

    def can_delete_line(self, axis: int) -> bool:
        sheet = self._document.sheet
        return bool(sheet and self._grid.cursor_cell and sheet.grid.shape[axis] > 1)

    def delete_line(self, axis: int) -> None:
        self._apply(lambda sheet: edits.delete_line(sheet, axis, self._cursor[axis]))

    def add_words(self, words: list[str]) -> None:
        count = len(self._document.sheet.words) if self._document.sheet else 0
        self._apply(lambda sheet: edits.add_words(sheet, words))
        if self._document.sheet and len(self._document.sheet.words) == count + 1:
            self._document.select([count])

    def ask_for_words(self) -> None:
        if text := dialogs.ask_text(self._window, "Add Words", "&Words, with commas between them:"):
            self.add_words(text.split(","))

    def rename_word(self) -> None:
        if (sheet := self._document.sheet) and self._document.selection:
            index = self._document.selection[0]
            word = dialogs.ask_text(self._window, "Rename Word", "&Word:", sheet.words[index])
            if word is not None and self._document.sheet is sheet:
                self._apply(lambda sheet: edits.rename_word(sheet, index, word))

    def remove_words(self) -> None:
        self._apply(lambda sheet: edits.remove_words(sheet, self._document.selection))

    def ask_for_title(self) -> None:
        if sheet := self._document.sheet:
            title = dialogs.ask_text(self._window, "Title", "&Title:", sheet.title or "")
            if title is not None:
                self._apply(lambda sheet: edits.set_texts(sheet, title))
