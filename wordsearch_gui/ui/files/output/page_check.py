"""Warns, before pages are made, of a missing word or a rude one."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Signal

from wordsearch_gui.core import proofing
from wordsearch_gui.core.errors import counted
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.widgets import some_of
from wordsearch_gui.ui.state.worker import Worker

_CHECKING = "check"


def _faults(
    sheets: Mapping[int, Sheet], blocked: Sequence[str], progress: Progress
) -> dict[int, proofing.Faults]:
    return {page: proofing.faults(sheet, blocked, progress) for page, sheet in sheets.items()}


def _of_one(faults: proofing.Faults) -> list[str]:
    missing, rude = faults

    def said(words: Sequence[str], noun: str, state: str) -> list[str]:
        verb, named = "is" if len(words) == 1 else "are", some_of([*map(shortened, words)])
        return [f"{counted(len(words), noun)} {verb} {state}: {named}."] * bool(words)

    return said(missing, "word", "missing from the grid") + said(rude, "rude word", "hiding in the grid")


def _of_several(found: Mapping[int, proofing.Faults]) -> list[str]:
    def said(fault: str, pages: Sequence[int]) -> list[str]:
        numbers = some_of([str(page + 1) for page in pages])
        return [f"{fault} puzzle{'s' * (len(pages) > 1)} {numbers}."] * bool(pages)

    missing = said("A word is missing from", [page for page, each in found.items() if each.missing])
    return missing + said("A rude word is hiding in", [page for page, each in found.items() if each.rude])


class PageCheck(Banner):
    check_wanted = Signal(int)

    def __init__(self, blocked: Sequence[str]) -> None:
        super().__init__(dismissible=False)
        self._blocked = blocked
        self.worker = Worker(self)

    def look_at(self, sheets: Mapping[int, Sheet]) -> None:
        """`sheets` are by their places in the book."""
        if len(sheets) > 1:
            self.tell("Checking for missing and rude words…")
        else:
            self.hide()
        self.worker.start(_CHECKING, "", partial(_faults, sheets, self._blocked), self._report)

    def _report(self, found: Mapping[int, proofing.Faults]) -> None:
        first = next((page for page, faults in found.items() if any(faults)), None)
        if first is None:
            self.hide()
            return
        notes = _of_several(found) if len(found) > 1 else _of_one(found[first])
        self.tell(" ".join(notes), ("Go to Check", partial(self.check_wanted.emit, first)), is_error=True)
