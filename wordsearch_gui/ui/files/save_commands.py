"""Save and Save As, and the question that guards unsaved edits."""

import os
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from wordsearch_gui import assets, importers
from wordsearch_gui.core.sheet import Book, Sheet
from wordsearch_gui.formats import classic, saving
from wordsearch_gui.formats.reading import JSON, PAIR, SEARCH, Reading
from wordsearch_gui.formats.writing import WriteError, same_file, write_files
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.settings import Settings

_FILTERS = {
    JSON: "WordSearch JSON, which keeps everything (*.json)",
    PAIR: "Puzzle with its word list (*.pz)",
    SEARCH: "Search format (*.txt)",
}
_NAMES = {PAIR: "A .pz file", SEARCH: "The Search format"}
_AS_JSON = "Save as JSON…"


def display_name(reading: Reading) -> str:
    return os.path.basename(reading.file) if reading.has_file else "Untitled"


class SaveCommands(QObject):
    done = Signal(str)

    def __init__(self, window: QWidget, document: Document, settings: Settings, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._document, self._settings, self._banner = window, document, settings, banner

    def may_leave(self) -> bool:
        """Whether the open puzzle may be replaced or closed."""
        if not (self._document.reading and self._document.modified):
            return True
        question = f"Save the changes to {display_name(self._document.reading)}?"
        choice = dialogs.ask(self._window, question, "They will be lost otherwise.", "Save", "Don't Save")
        return self.save() if choice == "Save" else choice is not None

    def save(self) -> bool:
        reading = self._document.reading
        if reading and reading.format and self._is_users_file(reading):
            return self._write(reading.file, reading.format)
        return self.save_as()

    @staticmethod
    def _is_users_file(reading: Reading) -> bool:
        return reading.has_file and Path(reading.file).absolute() not in assets.samples()

    def _suggestion(self, reading: Reading, format: str) -> str:
        folder = os.path.dirname(reading.file) if self._is_users_file(reading) else self._settings.folder
        stem = os.path.join(folder, Path(display_name(reading)).stem)
        taken = reading.format != format and same_file(stem + saving.EXTENSIONS[format], reading.file)
        return stem + " (edited)" * taken + saving.EXTENSIONS[format]

    def save_as(self, format: str | None = None) -> bool:
        if not (reading := self._document.reading):
            return False
        format = format or reading.format or JSON
        suggestion, kinds = self._suggestion(reading, format), ";;".join(_FILTERS.values())
        path, kind = QFileDialog.getSaveFileName(self._window, "Save As", suggestion, kinds, _FILTERS[format])
        if not path:
            return False
        named = {extension: each for each, extension in saving.EXTENSIONS.items()}.get(
            Path(path).suffix.lower()
        )
        format = named or next((each for each in _FILTERS if _FILTERS[each] == kind), format)
        if not named:
            path += saving.EXTENSIONS[format]
        imported = [reading.file] * (reading.format != format) + [reading.list_file] * (format != PAIR)
        if any(same_file(path, each) for each in imported):
            self._banner.complain(
                f"{os.path.basename(path)} was imported and stays as it is. Choose another name."
            )
            return False
        # The dialog has asked only about the name as it was typed.
        return (bool(named) or self._may_replace(path, "")) and self._write(path, format)

    def _may_replace(self, path: str, why: str) -> bool:
        question = f"Replace {os.path.basename(path)}?"
        return not os.path.lexists(path) or bool(dialogs.ask(self._window, question, why, "Replace"))

    def _choice_on_losses(self, sheet: Sheet, format: str) -> str | None:
        if obstacle := saving.obstacle(Book((sheet,)), format):
            return dialogs.ask(
                self._window, f"{_NAMES[format]} cannot hold this grid: {obstacle}.", "", _AS_JSON
            )
        losses = importers.losses(Book((sheet,)), format)
        if not losses:
            return "Save"
        detail = "".join(f"• {loss}\n" for loss in losses) + "\nJSON keeps everything."
        return dialogs.ask(self._window, f"{_NAMES[format]} would lose:", detail, _AS_JSON, "Save Anyway")

    def _write(self, path: str, format: str) -> bool:
        reading, sheet = self._document.reading, self._document.sheet
        if not (reading and sheet and (choice := self._choice_on_losses(sheet, format))):
            return False
        if choice == _AS_JSON:
            return self.save_as(JSON)
        list_file = classic.pair_paths(path)[1] if format == PAIR else None
        same_grid = path == reading.file or same_file(path, reading.file)
        ours = list_file and same_grid and same_file(list_file, reading.list_file)
        if list_file and not ours and not self._may_replace(list_file, "It is not this puzzle's word list."):
            return False
        try:
            write_files(saving.contents(Book((sheet,)), path, format))
        except WriteError as error:
            self._banner.complain(f"Cannot save {error}")
            return False
        self._document.mark_saved(
            replace(
                reading, sheet=sheet, file=path, format=format, list_file=list_file, warnings=(), source=None
            )
        )
        self._settings.remember_file(path)
        self._settings.remember_folder_of(path)
        self.done.emit(f"Saved {path}")
        return True
