"""Warns, before pages are made, of a missing word or a rude one."""

from collections.abc import Iterator, Mapping
from functools import partial

from PySide6.QtCore import Signal

from wordsearch_gui.core import proofing
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.messages import Counted, Message, sentences, some_of, tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.worker import Worker

_CHECKING = "check"


def _faults(
    sheets: Mapping[int, Sheet], blocked: BlockList, progress: Progress
) -> dict[int, proofing.Faults]:
    return {page: proofing.faults(sheet, blocked.to_check(sheet), progress) for page, sheet in sheets.items()}


def _of_one(faults: proofing.Faults) -> Iterator[Message]:
    if missing := [*map(shortened, faults.missing)]:
        yield Counted(
            "{count:,} word is missing from the grid: {words}.",
            "{count:,} words are missing from the grid: {words}.",
            len(missing),
            words=some_of(missing),
        )
    if rude := [*map(shortened, faults.rude)]:
        yield Counted(
            "{count:,} rude word is hiding in the grid: {words}.",
            "{count:,} rude words are hiding in the grid: {words}.",
            len(rude),
            words=some_of(rude),
        )


def _of_several(found: Mapping[int, proofing.Faults]) -> Iterator[Message]:
    if pages := [str(page + 1) for page, each in found.items() if each.missing]:
        yield Counted(
            "A word is missing from puzzle {numbers}.",
            "A word is missing from puzzles {numbers}.",
            len(pages),
            numbers=some_of(pages),
        )
    if pages := [str(page + 1) for page, each in found.items() if each.rude]:
        yield Counted(
            "A rude word is hiding in puzzle {numbers}.",
            "A rude word is hiding in puzzles {numbers}.",
            len(pages),
            numbers=some_of(pages),
        )


class PageCheck(Banner):
    check_wanted = Signal(int)

    def __init__(self, blocked: BlockList) -> None:
        super().__init__(dismissible=False)
        self._blocked = blocked
        self.worker = Worker(self)

    def look_at(self, sheets: Mapping[int, Sheet]) -> None:
        """`sheets` are by their places in the book."""
        if len(sheets) > 1:
            self.tell(tr("Checking for missing and rude words…"))
        else:
            self.hide()
        self.worker.start(_CHECKING, "", partial(_faults, sheets, self._blocked), self._report)

    def _report(self, found: Mapping[int, proofing.Faults]) -> None:
        first = next((page for page, faults in found.items() if any(faults)), None)
        if first is None:
            self.hide()
            return
        notes = _of_several(found) if len(found) > 1 else _of_one(found[first])
        self.tell(
            sentences(notes), (tr("Go to Check"), partial(self.check_wanted.emit, first)), is_error=True
        )
