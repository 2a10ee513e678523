"""Brings words to the puzzle on show: from a file, the clipboard or a picture."""

from functools import partial

from PySide6.QtWidgets import QApplication

from wordsearch_gui import importers
from wordsearch_gui.core import edits
from wordsearch_gui.core.messages import Counted, Message, tr, tr_count
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.ui.files.opening.announcer import Announcer
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.files.opening.clipping import Clipping, local_file
from wordsearch_gui.ui.files.opening.second_picture import Listed, ReadWords
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import EDITING, Document


class ListCommands:
    def __init__(
        self, document: Document, banner: Banner, announcer: Announcer, chooser: FileChooser
    ) -> None:
        self._document, self._banner, self._announcer, self._chooser = document, banner, announcer, chooser

    def offer_words(self, listed: Listed, meant_for: Sheet) -> None:
        def add() -> None:
            if sheet := self._document.sheet:
                new = [each for each in listed.entries if each.word not in sheet.words]
                notes = (
                    Counted(
                        "Added {count:,} word from the picture.",
                        "Added {count:,} words from the picture.",
                        len(new),
                    ),
                    *listed.warnings,
                )
                self.take_edit(Reading(edits.add_entries(sheet, new), warnings=notes))

        if listed.fits and self._document.sheet is meant_for and not meant_for.words:
            add()
        else:
            text = tr_count(
                "That picture has no grid, but a list of {count:,} word.",
                "That picture has no grid, but a list of {count:,} words.",
                len(listed.entries),
            )
            self._banner.tell(text, (tr("Add as Words"), add))

    def paste_words(self) -> None:
        mime, sheet = QApplication.clipboard().mimeData(), self._document.sheet
        if not (mime and sheet):
            return
        path = local_file(mime)
        words: ReadWords = partial(importers.read_word_list, path) if path else Clipping(mime).words

        def read(progress: Progress) -> Reading:
            warnings: list[Message] = []
            added = edits.add_entries(sheet, words(sheet.grid, warnings, progress))
            return Reading(added, warnings=tuple(warnings))

        self._document.worker.start(EDITING, tr("Pasting"), read, self.take_edit)

    def choose_word_list(self) -> None:
        if (path := self._chooser.ask_for_list()) and (sheet := self._document.sheet):
            read = partial(importers.with_word_list, Reading(sheet), path)
            self._document.worker.start(EDITING, tr("Opening"), read, self.take_edit)

    def take_edit(self, reading: Reading) -> None:
        self._document.change(reading.sheet)
        self._banner.hide()
        self._announcer.warn(reading.warnings)
