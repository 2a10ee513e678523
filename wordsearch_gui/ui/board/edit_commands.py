"""Changes to the grid, the list and the texts. Each is one step of undo."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from wordsearch_gui.core import edits
from wordsearch_gui.core.cells import EMPTY, is_cell
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.location import Cell, cell_name
from wordsearch_gui.core.messages import sentences, tr
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import tidy
from wordsearch_gui.ui.board.rearrange_commands import RearrangeCommands
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state import drafts
from wordsearch_gui.ui.state.drafts import Kind
from wordsearch_gui.ui.state.view import View


class EditCommands(QObject):
    def __init__(self, board: QWidget, view: View, banner: Banner, rearranging: RearrangeCommands) -> None:
        super().__init__(board)
        self._rearranging = rearranging
        self._board, self._view, self._document, self._banner = board, view, view.document, banner

    def _apply(self, edit: Callable[[Sheet], Sheet], *confirmed: Cell) -> bool:
        try:
            if not (old := self._document.sheet):
                return True
            if (new := edit(old)).words != old.words and self._rearranging.follows_list():
                added = [at for at, word in enumerate(new.words) if word not in old.words]
                self._rearranging.take_list(new, added if len(added) == 1 else [])
            else:
                self._document.change(new, confirmed)
        except InputError as error:
            self._banner.complain(tr("That would make the puzzle {cause}.", cause=error.cause))
            return False
        return True

    def _ask(self, title: str, fields: dict[str, str]) -> list[str] | None:
        """Nothing if a reload has changed the puzzle in the meantime."""
        sheet, texts = self._document.sheet, dialogs.ask_texts(self._board, title, fields)
        return texts if self._document.sheet is sheet else None

    @property
    def _cursor(self) -> Cell:
        return self._view.cursor or self._view.roll

    def ask_for_cell(self) -> None:
        if not (sheet := self._document.sheet):
            return
        cell = self._cursor
        name = tr("&Letter, syllable or digraph:")
        if texts := self._ask(
            tr("Cell {cell}", cell=cell_name(cell)), {name: sheet.grid.letter(cell).strip(EMPTY)}
        ):
            text = edits.in_case_of(sheet.grid, tidy(texts[0]), sheet.language) or EMPTY
            if text == EMPTY or is_cell(text):
                self._apply(lambda sheet: edits.set_letters(sheet, {cell: text}), cell)
            else:
                self._banner.complain(
                    tr("A cell holds a letter, a digit, a syllable, or up to three letters.")
                )

    def insert_line(self, axis: int, after: bool) -> None:
        """`after` is below, or to the right as the grid is seen."""
        sheet = self._document.sheet
        at = self._cursor[axis] + (after != bool(axis == edits.COLUMNS and sheet and sheet.mirrored))
        if self._apply(lambda sheet: edits.insert_line(sheet, axis, at)):
            self._view.move_cursor((at, 0) if axis == edits.ROWS else (0, at))
            self._board.setFocus()

    def can_delete_line(self, axis: int) -> bool:
        sheet = self._document.sheet
        return bool(sheet and self._view.cursor and sheet.grid.shape[axis] > 1)

    def delete_line(self, axis: int) -> None:
        self._apply(lambda sheet: edits.delete_line(sheet, axis, self._cursor[axis]))

    def switch_sides(self) -> None:
        def switched(sheet: Sheet) -> Sheet:
            usual = sheet.mirrored != sheet.grid.is_right_to_left
            return replace(sheet, right_to_left=None if usual else not sheet.mirrored)

        self._apply(switched)

    def ask_for_words(self, refused: str = "") -> None:
        from wordsearch_gui.importers.lists import read_additions

        def prepare(dialog: dialogs.TypingDialog) -> None:
            draft, box = drafts.Draft(Kind.WORDS) if refused else drafts.resume(Kind.WORDS), dialog.box
            draft.follow(dialog, lambda: {"text": box.toPlainText()}, box.textChanged)
            box.insertPlainText(refused or draft.text())

        prompt = tr("One word a line, or with commas between. A clue follows a colon.")
        text = dialogs.ask_lines(
            self._board, str(Kind.WORDS.value), prompt, tr("otter: a river hunter"), tr("Add"), prepare
        )
        if not (text and (old := self._document.sheet)):
            return
        try:
            typed = dialogs.wait_for(self._board, tr("Reading…"), partial(read_additions, text))
        except InputError as error:
            correct = tr("Correct…"), partial(self.ask_for_words, text)
            self._banner.tell(tr("Cannot add that: {cause}.", cause=error.cause), correct, is_error=True)
            return
        if typed and self._apply(
            lambda sheet: edits.set_texts(
                edits.add_entries(sheet, typed[0].entries), sheet.title or typed[0].title
            )
        ):
            if self._document.sheet and len(self._document.sheet.words) == len(old.words) + 1:
                self._view.select([len(old.words)])
            if typed[1]:
                self._banner.tell(sentences(typed[1]))

    def edit_word(self) -> None:
        if (sheet := self._document.sheet) and self._view.selection:
            index = self._view.selection[0]
            if texts := self._ask(
                tr("Word and Clue"), {tr("&Word:"): sheet.words[index], tr("&Clue:"): sheet.clue(index)}
            ):
                self._apply(lambda sheet: edits.rename_word(sheet, index, *texts))

    def remove_words(self) -> None:
        self._apply(lambda sheet: edits.remove_words(sheet, self._view.selection))

    def ask_for_title(self) -> None:
        if sheet := self._document.sheet:
            fields = {tr("&Title:"): sheet.title or "", tr("&Instructions:"): sheet.instructions or ""}
            if texts := self._ask(tr("Title and Instructions"), fields):
                self._apply(lambda sheet: edits.set_texts(sheet, *texts))
