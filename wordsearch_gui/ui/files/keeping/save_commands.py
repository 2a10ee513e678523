"""Save and Save As, and the question that guards unsaved edits."""

import os
from collections.abc import Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from wordsearch_gui import assets, importers
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.core.messages import Joined, Message, some_of, tr
from wordsearch_gui.core.text import as_file_name
from wordsearch_gui.formats import saving
from wordsearch_gui.formats.reading import DOCUMENT, JSON, PAIR, SEARCH
from wordsearch_gui.formats.writing import digest, fingerprint, same_file, write_files
from wordsearch_gui.ui.files.keeping.unread_pages import settle_book
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.origin import Origin
from wordsearch_gui.ui.state.settings import Settings

_KINDS = {
    DOCUMENT: Message("WordSearch document, which keeps everything"),
    JSON: Message("JSON"),
    PAIR: Message("Puzzle with its word list"),
    SEARCH: Message("Search format"),
}
_NAMES = {JSON: Message("A .json file"), PAIR: Message("A .pz file"), SEARCH: Message("The Search format")}
_AS_DOCUMENT, _SAVE, _ELSEWHERE = Message("Save as Document…"), Message("Save Anyway"), Message("Save As…")


class SaveCommands(QObject):
    done = Signal(str)

    def __init__(self, window: QWidget, document: Document, settings: Settings, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._document, self._settings, self._banner = window, document, settings, banner

    def may_leave(self) -> bool:
        """Whether the open document may be replaced or closed."""
        if not self._document.modified:
            return True
        question = tr("Save the changes to {name}?", name=self._document.origin.name)
        save = tr("Save")
        choice = dialogs.ask(
            self._window, question, tr("They will be lost otherwise."), save, tr("Don't Save")
        )
        return self.save() if choice is save else choice is not None

    def save(self) -> bool:
        origin = self._document.origin
        return self._write(origin.file, origin.format) if origin.format and self._has_home else self.save_as()

    @property
    def _has_home(self) -> bool:
        file = self._document.origin.file
        return bool(file) and Path(file) not in assets.samples()

    @property
    def _name(self) -> str:
        """That of its file, or else its title."""
        origin, book = self._document.origin, self._document.book
        title = book and not origin.file and ((book.order and book.order.title) or book.sheets[0].title)
        return as_file_name(title) if title else Path(origin.name).stem

    def _suggestion(self, format: str) -> str:
        origin = self._document.origin
        folder = os.path.dirname(origin.file) if self._has_home else self._settings.folder
        stem, extension = os.path.join(folder, self._name), saving.EXTENSIONS[format]
        taken = any(same_file(stem + extension, each) for each in origin.imported)
        return (tr("{name} (edited)", name=stem) if taken else stem) + extension

    def save_as(self, format: str | None = None) -> bool:
        format = format or (self._has_home and self._document.origin.format) or DOCUMENT
        filters = {
            each: dialogs.file_kind(str(kind), saving.EXTENSIONS[each]) for each, kind in _KINDS.items()
        }
        suggestion, kinds = self._suggestion(format), ";;".join(filters.values())
        typed, kind = QFileDialog.getSaveFileName(
            self._window, tr("Save As"), suggestion, kinds, filters[format]
        )
        if not typed:
            return False
        named = saving.format_of(typed)
        format = named or next((each for each in filters if filters[each] == kind), format)
        # The dialog has asked only about the name as it was typed.
        return self._write(typed if named else typed + saving.EXTENSIONS[format], format, agreed=[typed])

    def _choice_on_losses(self, book: Book, path: str, format: str) -> Message | None:
        if obstacle := saving.obstacle(book, format):
            return dialogs.ask(
                self._window,
                tr("{name} cannot hold this: {obstacle}.", name=_NAMES[format], obstacle=obstacle),
                "",
                _AS_DOCUMENT,
            )
        losses = importers.losses(book, format)
        if len(paths := saving.puzzle_paths(path, format, len(book.sheets))) > 1:
            losses.append(
                Message(
                    "the book: each puzzle gets its own file, from {name} on", name=os.path.basename(paths[0])
                )
            )
        if not losses:
            return _SAVE
        detail = (
            "".join(f"• {loss}\n" for loss in losses) + "\n" + tr("A WordSearch document keeps everything.")
        )
        return dialogs.ask(
            self._window, tr("{name} would lose:", name=_NAMES[format]), detail, _AS_DOCUMENT, _SAVE
        )

    def _may_replace(self, paths: Collection[str], agreed: Collection[str]) -> bool:
        """Asks about each file that holds something other than this document as it was loaded."""
        origin = self._document.origin
        if imported := [path for path in paths for each in origin.imported if same_file(path, each)]:
            name = os.path.basename(imported[0])
            self._banner.complain(
                tr("{name} was imported and stays as it is. Choose another name.", name=name)
            )
            return False
        unasked = [path for path in paths if path not in agreed]
        strange = [path for path in unasked if not origin.known_as(path)]
        if not dialogs.may_replace(self._window, strange, tr("It does not belong to this document.")):
            return False
        # Those of a pair are in its second file.
        own_words = [path for path in list(paths)[-1:] if path in unasked and origin.known_as(path)]
        if origin.borrowed_list and not any(same_file(path, origin.borrowed_list) for path in own_words):
            why = tr(
                "Its own words would give way to those of {name}.",
                name=os.path.basename(origin.borrowed_list),
            )
            return dialogs.may_replace(self._window, own_words, why)
        return True

    def _choice_on_changes(self, paths: Collection[str]) -> Message | None:
        origin = self._document.origin
        changed = [
            os.path.basename(path)
            for path in paths
            if (known := origin.known_as(path)) and fingerprint(path) != origin.seen[known]
        ]
        if not changed:
            return _SAVE
        question = tr("Another program has changed {name}.", name=Joined(changed))
        return dialogs.ask(
            self._window, question, tr("Saving over it erases that change."), _ELSEWHERE, _SAVE
        )

    def _write(self, path: str, format: str, agreed: Collection[str] = ()) -> bool:
        if not (settle_book(self._window, self._document) and (book := self._document.book)):
            return False
        if (choice := self._choice_on_losses(book, path, format)) != _SAVE:
            return choice is not None and self.save_as(DOCUMENT)
        try:
            contents = dialogs.wait_for(
                self._window, tr("Saving…"), partial(saving.contents, book, path, format)
            )
            if not (contents and self._may_replace(contents, agreed)):
                return False
            # Last of all, since any question before it may have stood open for hours.
            if (choice := self._choice_on_changes(contents)) != _SAVE:
                return choice is not None and self.save_as()
            write_files(contents)
        except WriteError as error:
            origin = self._document.origin
            self._banner.complain(
                tr("Cannot save {error}", error=error), lasts=lambda: self._document.origin is origin
            )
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
        self.done.emit(tr("Saved {path}", path=some_of([each for each in seen if saving.format_of(each)], 1)))
