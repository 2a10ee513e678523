"""The open book, its file, its history, and the answer to the puzzle on show."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from wordsearch_gui.core import edits
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.proofing.near_miss import NearMiss, near_misses
from wordsearch_gui.core.sheet import Book, Sheet
from wordsearch_gui.formats.reading import Reading, book_of
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.history import History, State, Step
from wordsearch_gui.ui.state.origin import Opened, Origin
from wordsearch_gui.ui.state.worker import Worker

# A job in the lane EDITING works on the puzzle on show, and ends when that changes.
OPENING, EDITING, SOLVING, EXPLAINING = "open", "edit", "solve", "explain"
# Up to these, an edit is solved at once, so that the answer never flickers.
INSTANT_CELLS, INSTANT_LETTERS = 12_000, 4_000
_FIRST_PAINT_MS = 120


def _is_small(sheet: Sheet) -> bool:
    (height, width), words = sheet.grid.shape, sheet.words[:INSTANT_LETTERS]
    return height * width <= INSTANT_CELLS and sum(len(word) + 1 for word in words) <= INSTANT_LETTERS


def _same_but_for_rules(one: Sheet, other: Sheet) -> bool:
    return one is other or (
        one.grid.rows == other.grid.rows and replace(one, grid=other.grid, loose=other.loose) == other
    )


class Document(QObject):
    """Every change emits `changed`. Another puzzle on show then emits `turned`, and a new file `opened`."""

    changed = Signal()
    turned = Signal()
    opened = Signal()
    saved = Signal()
    explained = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.origin = Origin()
        self.history = History()
        self.on_disk: Book | None = None
        self.answer: Answer | None = None
        self.near_misses: dict[str, NearMiss] = {}
        self._state: State | None = None
        self._retired: list[Answer] = []
        self.changed.connect(self._explain)

    @property
    def book(self) -> Book | None:
        return self._state.book if self._state else None

    @property
    def sheet(self) -> Sheet | None:
        return self._state.sheet if self._state else None

    @property
    def page(self) -> int:
        return self._state.page if self._state else 0

    @property
    def page_count(self) -> int:
        return len(self.readings)

    @property
    def readings(self) -> Sequence[Reading]:
        return self._state.readings if self._state else ()

    @property
    def reading(self) -> Reading | None:
        """How the puzzle on show was read. Its sheet is as it was then."""
        return self.readings[self.page] if self._state else None

    @property
    def picture(self) -> Picture | None:
        return self.sheet.aligned_picture if self.sheet else None

    @property
    def doubtful(self) -> frozenset[Cell]:
        return self.sheet.doubtful if self.sheet else frozenset()

    @property
    def modified(self) -> bool:
        """Trying another rule is no edit, unless the file is one that keeps the rules."""
        book, kept = self.book, self.on_disk
        if not (book and kept):
            return book is not None
        if self.origin.keeps_rules or len(book.sheets) != len(kept.sheets):
            return book != kept
        return not all(map(_same_but_for_rules, book.sheets, kept.sheets))

    def open(self, label: str, read: Callable[[Progress], Opened]) -> None:
        """The present book stays until the new one is read and solved."""

        def read_and_solve(progress: Progress) -> tuple[Opened, State, Answer]:
            opened = read(part_of(progress, 0, 0.5))
            readings = tuple(opened.readings)
            state = State(book_of(readings), readings, min(opened.page, len(readings) - 1))
            return opened, state, Answer(state.sheet, part_of(progress, 0.5, 1))

        self.worker.start(OPENING, label, read_and_solve, lambda result: self._adopt(*result))

    def _adopt(self, opened: Opened, state: State | None, answer: Answer | None) -> None:
        self.worker.cancel(OPENING, EDITING, SOLVING)
        self._let_go_later()
        self._state, self.origin, self.answer, self.history = state, opened.origin, answer, History()
        self.on_disk = None if opened.unsaved else self.book
        self.changed.emit()
        self.turned.emit()
        self.opened.emit()

    def close(self) -> None:
        self._adopt(Opened(()), None, None)

    def mark_saved(self, book: Book, origin: Origin) -> None:
        # A reload that is still running would bring back what was just replaced.
        self.worker.cancel(OPENING)
        self.on_disk, self.origin = book, origin
        self.saved.emit()

    def mark_unsaved(self) -> None:
        """The file is gone, or holds something else now."""
        self.on_disk = None
        self.saved.emit()

    def change(self, sheet: Sheet, confirmed: Collection[Cell] = ()) -> None:
        """Of the puzzle on show, as one step of undo. `confirmed` cells are no longer doubtful."""
        if (state := self._state) and (sheet := edits.confirm(sheet, confirmed)) != state.sheet:
            self._record(state, state._replace(book=state.book.spliced(state.page, state.page + 1, [sheet])))

    def insert_puzzles(self, readings: Sequence[Reading]) -> None:
        """After the one on show."""
        if state := self._state:
            at = state.page + 1
            book = state.book.spliced(at, at, [each.sheet for each in readings])
            self._record(state, State(book, (*state.readings[:at], *readings, *state.readings[at:]), at))

    def _reorder(self, order: Sequence[int], page: int) -> None:
        if state := self._state:
            book = replace(state.book, sheets=tuple(state.book.sheets[index] for index in order))
            self._record(state, State(book, tuple(state.readings[index] for index in order), page))

    def remove_puzzle(self) -> None:
        if order := [index for index in range(self.page_count) if index != self.page]:
            self._reorder(order, min(self.page, len(order) - 1))

    def move_puzzle(self, page: int) -> None:
        if 0 <= page < self.page_count and page != self.page:
            order = list(range(self.page_count))
            order.insert(page, order.pop(self.page))
            self._reorder(order, page)

    def turn_to(self, page: int) -> None:
        if self._state and 0 <= page < self.page_count and page != self.page:
            self._enter(self._state._replace(page=page))

    def _record(self, before: State, after: State) -> None:
        # A file that is still opening would replace this edit without asking.
        self.worker.cancel(OPENING)
        self.history.record(Step(before, after))
        self._enter(after)

    def step_history(self, back: bool) -> None:
        self.worker.cancel(OPENING)
        self._enter(self.history.step(back))

    def _enter(self, state: State) -> None:
        self.worker.cancel(EDITING)
        self._let_go_later()
        reading, self._state, self.answer = self.reading, state, None
        self.solve()
        if self.reading is not reading:
            self.turned.emit()

    def solve(self) -> None:
        if not (sheet := self.sheet):
            return
        if _is_small(sheet):
            self.worker.cancel(SOLVING)
            self._set_answer(Answer(sheet))
        else:
            self.worker.start(SOLVING, "Solving", lambda progress: Answer(sheet, progress), self._set_answer)
            self.changed.emit()

    def _set_answer(self, answer: Answer) -> None:
        self.answer = answer
        self.changed.emit()

    def _explain(self) -> None:
        """After the answer is on show, since this takes longer."""
        self.near_misses = {}
        self.worker.cancel(EXPLAINING)
        if not ((answer := self.answer) and answer.missing):
            return

        def explain(progress: Progress) -> dict[str, NearMiss]:
            if not _is_small(answer.sheet):
                time.sleep(_FIRST_PAINT_MS / 1000)
            return near_misses(answer.sheet, answer.missing, progress)

        self.worker.start(EXPLAINING, "", explain, self._set_near_misses)

    def _set_near_misses(self, found: dict[str, NearMiss]) -> None:
        self.near_misses = found
        self.explained.emit()

    def _let_go_later(self) -> None:
        """Freeing a huge answer takes as long as painting the next, and the two together would stall."""
        if self.answer and not _is_small(self.answer.sheet):
            self._retired.append(self.answer)
            QTimer.singleShot(2 * _FIRST_PAINT_MS, self, lambda: self._retired.clear())
