"""Says why a job failed, and offers what would help."""

import os
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from wordsearch_gui.core.errors import (
    NO_GRID,
    ONLY_WORDS,
    InputError,
    MakingError,
    NoGridError,
    WriteError,
)
from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.files.opening.corrections import MAX_REVIEW_CHARACTERS, Corrections
from wordsearch_gui.ui.files.opening.list_commands import ListCommands
from wordsearch_gui.ui.kit.banner import Banner, Offer
from wordsearch_gui.ui.state.document import Document


def cannot_make(error: InputError) -> str:
    return tr("Cannot make the puzzle: {cause}.", cause=error.located_cause)


def _gives_words(text: str) -> bool:
    from wordsearch_gui.importers.list_files import gives_words

    return gives_words(text)


class Failures(QObject):
    """`making_wanted` gives the text of a list that was opened, and its file if it has one."""

    making_wanted = Signal(str, str)

    def __init__(
        self,
        document: Document,
        banner: Banner,
        corrections: Corrections,
        lists: ListCommands,
        recode: Callable[[str], None],
        may_leave: Callable[[], bool],
    ) -> None:
        super().__init__(document)
        self._recode, self._may_leave = recode, may_leave
        self._document, self._banner, self._corrections, self._lists = document, banner, corrections, lists
        document.worker.failed.connect(self.report)

    def _offer_making(self, text: str, file: str, adds: bool, correct: Offer | None) -> None:
        """A list goes to Make, unless it may be meant for the puzzle on show."""

        def make() -> None:
            if self._may_leave():
                self.making_wanted.emit(text, file)

        offer, message = (tr("Make a Puzzle…"), make), tr("That is a list of words, with no grid.")
        if adds:
            self._banner.tell(message, offer, other=correct)
        elif not file and self._document.sheet and not (self._document.book and self._document.book.order):
            self._banner.tell(message, (tr("Add as Words"), self._lists.paste_words), other=offer)
        else:
            self.making_wanted.emit(text, file)

    def report(self, error: InputError, adds: bool = False) -> None:
        """If the file was to be added to the book, so is whatever the user goes on to make of it."""
        if isinstance(error, WriteError):
            self._banner.complain(tr("Cannot write {error}", error=error))
            return
        if type(error) is InputError:
            self._banner.complain(str(error))
            return
        if isinstance(error, MakingError):
            self._banner.complain(cannot_make(error))
            return
        text, name = error.text, error.file or ""
        message = (
            tr("Cannot open {error}", error=error) if name else tr("Cannot read that: {error}", error=error)
        )
        correct = (
            (tr("Correct…"), partial(self._corrections.review_text, text, name, adds))
            if text and len(text) <= MAX_REVIEW_CHARACTERS
            else None
        )
        recode = (
            (tr("Other Encoding…"), partial(self._recode, name))
            if error.encoding and name and not adds
            else None
        )
        if text and (error.cause is ONLY_WORDS or (error.cause is NO_GRID and _gives_words(text))):
            self._offer_making(text, name if os.path.isfile(name) else "", adds, correct)
            return
        if error.picture:
            correct = tr("Place Corners…"), partial(self._corrections.frame, error.picture, name, adds)
        elif isinstance(error, NoGridError) and error.text and not name and self._document.sheet:
            self._banner.tell(
                tr("There is no grid on the clipboard."), (tr("Add as Words"), self._lists.paste_words)
            )
            return
        self._banner.tell(message, correct, is_error=True, other=recode)
        if correct and error.line and not recode:
            correct[1]()
