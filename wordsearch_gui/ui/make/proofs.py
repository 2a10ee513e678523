"""Lays out the pages that Make shows: that of the puzzle in hand, or all that are handed out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.order import GAME
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.worksheet import Worksheet
from wordsearch_gui.render.pages.booklet import Booklet, Page
from wordsearch_gui.ui.files.output.pages import Pages, laid_out
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.worker import Worker

_LAYING_OUT = "lay out"


def own_pages(answer: Answer, options: PageOptions) -> list[Page]:
    """Raises `InputError`."""
    return Booklet(Worksheet(options.worded(answer.sheet), answer.paths, options, is_key=False)).pages


class Proofs(QObject):
    """Once it is `ready`, it has `pages`, or else an `error`."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pages: Pages | None = None
        self.error: InputError | None = None
        self.worker = Worker(self)
        self.worker.failed.connect(self._fail)

    def lay_out(self, sheets: Sequence[Sheet], options: PageOptions, kind: str) -> None:
        self.pages = None
        self.worker.start(
            _LAYING_OUT, "", partial(laid_out, sheets, options, kind == GAME), self._take, asks=True
        )

    def _take(self, pages: Pages) -> None:
        self.pages, self.error = pages, None
        self.ready.emit()

    def _fail(self, error: InputError) -> None:
        self.pages, self.error = None, error
        self.ready.emit()
