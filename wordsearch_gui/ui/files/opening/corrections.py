"""Reads a puzzle again with the user's help: from corrected text, or from corners placed by hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from wordsearch_gui.core.errors import (
    Blame,
)
from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.picture import Picture, Point
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.ui.files.keeping import loading
from wordsearch_gui.ui.files.opening.additions import Additions
from wordsearch_gui.ui.files.opening.list_commands import ListCommands
from wordsearch_gui.ui.kit.banner import Offer
from wordsearch_gui.ui.state import drafts
from wordsearch_gui.ui.state.document import EDITING, OPENING, Document
from wordsearch_gui.ui.state.drafts import Draft, Kind

# Qt's editor takes too long to lay out more.
MAX_REVIEW_CHARACTERS = 300_000
ReadFramed = Callable[[Progress], Reading]


class Corrections:
    """With `adds`, the puzzle joins the open book."""

    def __init__(
        self,
        window: QWidget,
        document: Document,
        may_leave: Callable[[], bool],
        additions: Additions,
        lists: ListCommands,
    ) -> None:
        self._window, self._document, self._may_leave = window, document, may_leave
        self._additions, self._lists = additions, lists

    def can_review(self) -> bool:
        reading = self._document.reading
        return bool(reading and reading.source and len(reading.source[0]) <= MAX_REVIEW_CHARACTERS)

    def review_offer(self) -> Offer | None:
        return (tr("Review…"), self.review) if self.can_review() else None

    def review(self) -> None:
        if (reading := self._document.reading) and reading.source:
            self.review_text(reading.source[0], reading.file)

    def recover_review(self) -> None:
        draft = drafts.resume(Kind.REVIEW)
        self.review_text(
            "", draft.text("file"), bool(draft.fields.get("adds") and self._document.book), draft
        )

    def review_text(self, text: str, name: str, adds: bool = False, left: Draft | None = None) -> None:
        from wordsearch_gui.ui.files.correcting.review import ReviewDialog

        def may_finish() -> bool:
            return adds or not (dialog.is_edited or dialog.is_switched) or self._may_leave()

        def take_corrected() -> None:
            opened = loading.imported_from(dialog.readings)
            if adds:
                self._additions.add_puzzles(dialog.readings)
            elif dialog.is_edited or dialog.is_switched:
                self._document.open(tr("Opening"), lambda _: opened)

        dialog, draft = ReviewDialog(self._window, text, name, may_finish), left or Draft(Kind.REVIEW)
        editor, about = dialog.editor, {"file": loading.path_of(name), "adds": adds}
        if left:
            editor.setPlainText(left.text())
        draft.follow(dialog, lambda: {"text": editor.toPlainText(), **about}, editor.textChanged)
        dialog.accepted.connect(take_corrected)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def reframe(self) -> None:
        """Reads the puzzle on show again. The rest of the book stays, and so does a list that was typed."""
        if not ((sheet := self._document.sheet) and sheet.picture):
            return

        def reread(read: ReadFramed, progress: Progress) -> Reading:
            new = (reading := read(progress)).sheet
            framed = replace(sheet, grid=new.grid, picture=new.picture, doubtful=new.doubtful)
            framed = framed if sheet.words else framed.with_entries(new.entries)
            return replace(reading, sheet=framed)

        def start(read: ReadFramed) -> None:
            if self._document.sheet is sheet:
                self._document.worker.start(
                    EDITING, tr("Reading"), partial(reread, read), self._lists.take_edit
                )

        self._place_corners(sheet.picture, "", start)

    def frame(self, picture: Picture, name: str, adds: bool) -> None:
        def start(read: ReadFramed) -> None:
            if adds:
                self._document.worker.start(
                    OPENING, tr("Opening"), lambda progress: [read(progress)], self._additions.add_puzzles
                )
            elif self._may_leave():
                self._document.open(tr("Opening"), lambda progress: loading.imported_from([read(progress)]))

        self._place_corners(picture, name, start)

    def _place_corners(self, picture: Picture, name: str, then: Callable[[ReadFramed], None]) -> None:
        from wordsearch_gui.importers.paged import read_pictures
        from wordsearch_gui.ui.files.correcting.corners import CornerDialog

        dialog = CornerDialog(self._window, picture)

        def read(frame: tuple[list[Point], tuple[int, int]], progress: Progress) -> Reading:
            with Blame(name):
                return read_pictures(picture.jpeg, name, progress, frame)[0]

        dialog.accepted.connect(lambda: then(partial(read, dialog.frame)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
