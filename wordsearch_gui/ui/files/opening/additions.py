"""Adds puzzles to the open book."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from wordsearch_gui import importers
from wordsearch_gui.core import edits
from wordsearch_gui.core.errors import (
    InputError,
    LimitError,
)
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import OPENING, Document

_NEW_SIDE, _LARGEST_NEW_SIDE = 12, 1000


def ask_for_size(window: QWidget, title: str, accept: str) -> tuple[int, int] | None:
    sides = {name: QSpinBox(minimum=1, maximum=_LARGEST_NEW_SIDE) for name in (tr("&Rows:"), tr("&Columns:"))}
    for box in sides.values():
        box.setValue(_NEW_SIDE)
        box.selectAll()
    rows, columns = sides.values()
    return (rows.value(), columns.value()) if dialogs.ask_form(window, title, sides, accept) else None


def ask_for_blank(window: QWidget, title: str, accept: str) -> list[Reading]:
    size = ask_for_size(window, title, accept)
    return [Reading(edits.blank_sheet(*size))] if size else []


class Additions(QObject):
    failed = Signal(InputError)

    def __init__(self, window: QWidget, document: Document, banner: Banner, chooser: FileChooser) -> None:
        super().__init__(window)
        self._window, self._document, self._banner, self._chooser = window, document, banner, chooser

    def add_blank_puzzle(self) -> None:
        self.add_puzzles(ask_for_blank(self._window, tr("Add a Blank Grid"), tr("Add")))

    def duplicate_puzzle(self) -> None:
        self.add_puzzles([Reading(sheet) for sheet in [self._document.sheet] if sheet])

    def add_puzzles_from_file(self) -> None:
        def read(progress: Progress) -> list[Reading] | InputError:
            try:
                return importers.read_puzzles(path, progress, list_optional=True)
            except InputError as error:
                return error

        def take(found: list[Reading] | InputError) -> None:
            if isinstance(found, InputError):
                self.failed.emit(found)
            else:
                self.add_puzzles(found)

        if path := self._chooser.ask_for_puzzle(tr("Add Puzzles")):
            self._document.worker.start(OPENING, tr("Opening"), read, take)

    def add_puzzles(self, readings: list[Reading]) -> bool:
        try:
            if readings:
                # Reviewing their text would replace the whole book.
                self._document.insert_puzzles([replace(each, source=None) for each in readings])
        except LimitError as error:
            self._banner.complain(tr("That would make the book {cause}.", cause=error.cause))
            return False
        return True
