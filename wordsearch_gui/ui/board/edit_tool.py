"""Typing into the grid, and dragging a word to another place."""

from PySide6.QtCore import Signal

from wordsearch_gui.core.edits import shifted
from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.ui.board.tool import Pointer, SolveTool
from wordsearch_gui.ui.board.typist import Typist
from wordsearch_gui.ui.state.view import Spotlight, View


class EditTool(SolveTool):
    move_wanted = Signal(int, object)

    def __init__(self, view: View, typist: Typist) -> None:
        super().__init__(view, typist)
        # The word in hand, its place, and the cell at which it was taken.
        self._held: tuple[int, Location, Cell] | None = None
        view.document.changed.connect(self._let_go)

    def _let_go(self) -> None:
        self._held = None

    def _word_at(self, cell: Cell | None) -> int | None:
        """Where words cross, the one that is selected."""
        answer = self._document.answer
        words = answer.paths.words_through(cell) if answer and cell and not answer.sheet.picture else []
        return next((each for each in words if each in self._view.selection), next(iter(words), None))

    def grabs(self, pointer: Pointer) -> bool:
        return self._word_at(pointer.cell) is not None

    def press(self, pointer: Pointer) -> None:
        word, answer = self._word_at(pointer.cell), self._document.answer
        if word is not None and answer and pointer.cell and (place := answer.places[word]):
            self._held = word, place, pointer.cell

    def _target(self, pointer: Pointer) -> Location | None:
        if (
            not (self._held and pointer.cell and (sheet := self._document.sheet))
            or pointer.cell == self._held[2]
        ):
            return None
        _, place, taken = self._held
        return shifted(sheet, place, pointer.cell[0] - taken[0], pointer.cell[1] - taken[1])

    def move(self, pointer: Pointer) -> None:
        if self._held:
            target = self._target(pointer)
            self._view.show(Spotlight([target]) if target else None, jump=False)

    def release(self, pointer: Pointer) -> None:
        target, held, self._held = self._target(pointer), self._held, None
        if held and target and target != held[1]:
            self._view.select([held[0]], jump=False)
            self.move_wanted.emit(held[0], target)
        else:
            super().release(pointer)

    def type_text(self, text: str) -> None:
        self._typist.type_text(text)

    def _erase(self, backwards: bool) -> None:
        self._typist.erase(backwards)
