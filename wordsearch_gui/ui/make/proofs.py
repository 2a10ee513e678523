"""Lays out the pages that Make shows: that of the puzzle in hand, or all that are handed out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import Text, some_of, tr
from wordsearch_gui.core.order import GAME
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.render.content.worksheet import Worksheet, with_paths
from wordsearch_gui.render.export import exports
from wordsearch_gui.render.pages.booklet import Booklet, Page
from wordsearch_gui.ui.files.output.pages import Pages
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.worker import Worker

_LAYING_OUT = "lay out"


def own_pages(answer: Answer, options: PageOptions) -> list[Page]:
    """Raises `InputError`."""
    return Booklet(Worksheet(options.worded(answer.sheet), answer.paths, options, is_key=False)).pages


def _laid_out(
    sheets: Sequence[Sheet], options: PageOptions, kind: str, progress: Progress
) -> tuple[Pages, list[Text]]:
    # A game has no pages, and so no limit on them. Its first puzzle stands for it.
    shown = 1 if kind == GAME else None
    exports.require_possible(sheets[:shown], options)
    solved = with_paths(sheets, part_of(progress, 0, 0.3))
    printouts = exports.laid_out(solved[:shown], options, part_of(progress, 0.3, 1))
    bare = [shortened(word) for sheet in sheets for word in options.without_clues(sheet)]
    printed = (
        [tr("Printed for want of a clue: {words}.", words=some_of(list(dict.fromkeys(bare))))] if bare else []
    )
    return Pages(solved, printouts, options), [*printed, *exports.cautions(sheets, printouts, options)]


class Proofs(QObject):
    """Once it is `ready`, it has `pages` with their `cautions`, or else an `error`."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pages: Pages | None = None
        self.cautions: Sequence[Text] = ()
        self.error: InputError | None = None
        self.worker = Worker(self)
        self.worker.failed.connect(self._fail)

    def lay_out(self, sheets: Sequence[Sheet], options: PageOptions, kind: str) -> None:
        self.pages = None
        self.worker.start(_LAYING_OUT, "", partial(_laid_out, sheets, options, kind), self._take, asks=True)

    def _take(self, result: tuple[Pages, list[Text]]) -> None:
        (self.pages, self.cautions), self.error = result, None
        self.ready.emit()

    def _fail(self, error: InputError) -> None:
        self.pages, self.cautions, self.error = None, (), error
        self.ready.emit()
