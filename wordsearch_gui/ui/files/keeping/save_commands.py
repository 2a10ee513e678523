"""Save and Save As, and the question that guards unsaved edits."""

import os
from collections.abc import Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from wordsearch_gui import assets, importers
from wordsearch_gui.core.sheet import Book
from wordsearch_gui.formats import saving
from wordsearch_gui.formats.reading import DOCUMENT, JSON, PAIR, SEARCH
from wordsearch_gui.formats.writing import WriteError, digest, fingerprint, same_file, write_files
from wordsearch_gui.ui.files.keeping.unread_pages import settle_book
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.origin import Origin
from wordsearch_gui.ui.state.settings import Settings

_FILTERS = {
    DOCUMENT: dialogs.file_kind("WordSearch document, which keeps everything", ".wordsearch"),
    JSON: dialogs.file_kind("JSON", ".json"),
    PAIR: dialogs.file_kind("Puzzle with its word list", ".pz"),
    SEARCH: dialogs.file_kind("Search format", ".txt"),
}
_NAMES = {JSON: "A .json file", PAIR: "A .pz file", SEARCH: "The Search format"}
_AS_DOCUMENT, _SAVE, _ELSEWHERE = "Save as Document…", "Save Anyway", "Save As…"


class SaveCommands(QObject):
    done = Signal(str)

    def __init__(self, window: QWidget, document: Document, settings: Settings, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._document, self._settings, self._banner = window, document, settings, banner

    def may_leave(self) -> bool:
        """Whether the open document may be replaced or closed."""
        if not self._document.modified:
            return True
        question = f"Save the changes to {self._document.origin.name}?"
        choice = dialogs.ask(self._window, question, "They will be lost otherwise.", "Save", "Don't Save")
        return self.save() if choice == "Save" else choice is not None

    def save(self) -> bool:
        origin = self._document.origin
        return self._write(origin.file, origin.format) if origin.format and self._has_home else self.save_as()

    @property
    def _has_home(self) -> bool:
        file = self._document.origin.file
        return bool(file) and Path(file) not in assets.samples()

    def _suggestion(self, format: str) -> str:
        origin = self._document.origin
        folder = os.path.dirname(origin.file) if self._has_home else self._settings.folder
        stem, extension = os.path.join(folder, Path(origin.name).stem), saving.EXTENSIONS[format]
        taken = any(same_file(stem + extension, each) for each in origin.imported)
        return stem + " (edited)" * taken + extension

    def save_as(self, format: str | None = None) -> bool:
        format = format or (self._has_home and self._document.origin.format) or DOCUMENT
        suggestion, kinds = self._suggestion(format), ";;".join(_FILTERS.values())
        typed, kind = QFileDialog.getSaveFileName(
            self._window, "Save As", suggestion, kinds, _FILTERS[format]
        )
        if not typed:
            return False
        named = saving.format_of(typed)
        format = named or next((each for each in _FILTERS if _FILTERS[each] == kind), format)
        # The dialog has asked only about the name as it was typed.
        return self._write(typed if named else typed + saving.EXTENSIONS[format], format, agreed=[typed])

    def _choice_on_losses(self, book: Book, path: str, format: str) -> str | None:
        if obstacle := saving.obstacle(book, format):
            return dialogs.ask(
                self._window, f"{_NAMES[format]} cannot hold this: {obstacle}.", "", _AS_DOCUMENT
            )
        losses = importers.losses(book, format)
        if len(paths := saving.puzzle_paths(path, format, len(book.sheets))) > 1:
            losses.append(f"the book: each puzzle gets its own file, from {os.path.basename(paths[0])} on")
        if not losses:
            return _SAVE
        detail = "".join(f"• {loss}\n" for loss in losses) + "\nA WordSearch document keeps everything."
        return dialogs.ask(self._window, f"{_NAMES[format]} would lose:", detail, _AS_DOCUMENT, _SAVE)

    def _may_replace(self, paths: Collection[str], agreed: Collection[str]) -> bool:
        """Asks about each file that holds something other than this document as it was loaded."""
        origin = self._document.origin
        if imported := [path for path in paths for each in origin.imported if same_file(path, each)]:
            name = os.path.basename(imported[0])
            self._banner.complain(f"{name} was imported and stays as it is. Choose another name.")
            return False
        unasked = [path for path in paths if path not in agreed]
        strange = [path for path in unasked if not origin.known_as(path)]
        if not dialogs.may_replace(self._window, strange, "It does not belong to this document."):
            return False
        # Those of a pair are in its second file.
        own_words = [path for path in list(paths)[-1:] if path in unasked and origin.known_as(path)]
        if origin.borrowed_list and not any(same_file(path, origin.borrowed_list) for path in own_words):
            why = f"Its own words would give way to those of {os.path.basename(origin.borrowed_list)}."
            return dialogs.may_replace(self._window, own_words, why)
        return True

    def _choice_on_changes(self, paths: Collection[str]) -> str | None:
        origin = self._document.origin
        changed = [
            os.path.basename(path)
            for path in paths
            if (known := origin.known_as(path)) and fingerprint(path) != origin.seen[known]
        ]
        if not changed:
            return _SAVE
        question = f"Another program has changed {' and '.join(changed)}."
        return dialogs.ask(self._window, question, "Saving over it erases that change.", _ELSEWHERE, _SAVE)

    def _write(self, path: str, format: str, agreed: Collection[str] = ()) -> bool:
        if not (settle_book(self._window, self._document) and (book := self._document.book)):
            return False
        if (choice := self._choice_on_losses(book, path, format)) != _SAVE:
            return choice is not None and self.save_as(DOCUMENT)
        try:
            contents = dialogs.wait_for(self._window, "Saving…", partial(saving.contents, book, path, format))
            if not (contents and self._may_replace(contents, agreed)):
                return False
            # Last of all, since any question before it may have stood open for hours.
            if (choice := self._choice_on_changes(contents)) != _SAVE:
                return choice is not None and self.save_as()
            write_files(contents)
        except WriteError as error:
            origin = self._document.origin
            self._banner.complain(f"Cannot save {error}", lasts=lambda: self._document.origin is origin)
            return False
        self._note_saved(book, contents, format)
        return True

    def _note_saved(self, book: Book, contents: dict[str, bytes], format: str) -> None:
        path, imported = os.path.abspath(next(iter(contents))), self._document.origin.imported
        seen = {os.path.abspath(name): digest(data) for name, data in contents.items()}
        if format in saving.CLASSIC and len(book.sheets) > 1:
            # No one file holds the book, so none is watched, and the next Save asks for a name.
            self._document.mark_saved(
                book, Origin(self._document.origin.file, imported=[*{*imported, *self._document.origin.seen}])
            )
        else:
            rules = [saving.CLASSIC.get(format, sheet.rules) for sheet in book.sheets]
            self._document.mark_saved(book, Origin(path, format, None, seen, imported, rules))
        self._settings.remember_file(path)
        self._settings.remember_folder_of(path)
        self.done.emit(
            f"Saved {path}" + f" and {len(book.sheets) - 1:,} more" * (self._document.origin.format is None)
        )
