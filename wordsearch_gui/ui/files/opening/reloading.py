"""Follows a file that another program changes or removes."""

import os
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.files.keeping import loading
from wordsearch_gui.ui.files.keeping.file_watch import FileWatch
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import OPENING, Document


class Reloader(QObject):
    def __init__(self, window: QWidget, document: Document, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._document, self._banner = window, document, banner
        self.watch = FileWatch(document, self)
        self.watch.changed.connect(self._offer_reload)
        self.watch.removed.connect(self._note_removal)

    def _offer_reload(self) -> None:
        document = self._document
        if document.modified:
            question = tr("Another program has changed {name}.", name=document.origin.name)
            choices = tr("Keep My Edits"), tr("Reload and Lose Them")
            if dialogs.ask(self._window, question, tr("You have unsaved edits."), *choices) != choices[1]:
                document.mark_unsaved()
                return
        # Where the file keeps the rules, changing one was an edit like any other.
        book = (document.origin.keeps_rules and document.on_disk) or document.book
        if book and document.origin.file and not document.worker.is_running(OPENING):
            document.open(tr("Reloading"), partial(loading.reload, document.origin, book, document.page))

    def _note_removal(self) -> None:
        self._document.mark_unsaved()
        self._banner.tell(
            tr("A file of this puzzle has been moved or deleted. Save it to keep it."),
            lasts=lambda: not all(map(os.path.exists, self._document.origin.seen)),
        )
