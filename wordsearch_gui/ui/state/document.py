"""The open book, its file, its history, and the answer to the puzzle on show."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QObject, QTimer, Signal

from wordsearch_gui.core import edits
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import sentences, tr
from wordsearch_gui.core.order import Order
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.proofing.near_miss import NearMiss, near_misses
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.reading import Reading, book_of
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.history import History, State, Step, extended
from wordsearch_gui.ui.state.origin import Opened, Origin
from wordsearch_gui.ui.state.worker import Post, Worker

# A job in the lane EDITING works on the puzzle on show, and ends when that changes.
OPENING, EDITING, SOLVING, EXPLAINING = "open", "edit", "solve", "explain"
ARRIVING = "arrive"
# It may hand over the first puzzles early, a few at a time. Its result has all of them.
ReadInParts = Callable[[Progress, Callable[[Opened], None]], Opened]
# Up to these, an edit is solved at once, so that the answer never flickers.
INSTANT_CELLS, INSTANT_LETTERS = 12_000, 4_000
_FIRST_PAINT_MS, _SMALL_PAINT_MS = 120, 15
_MOST_KEPT_COLOURS = 10_000


def _is_small(sheet: Sheet) -> bool:
    (height, width), words = sheet.grid.shape, sheet.words[:INSTANT_LETTERS]
    return height * width <= INSTANT_CELLS and sum(len(word) + 1 for word in words) <= INSTANT_LETTERS


def _await_paint(sheet: Sheet) -> None:
    time.sleep((_SMALL_PAINT_MS if _is_small(sheet) else _FIRST_PAINT_MS) / 1000)


def _same_but_for_rules(one: Sheet, other: Sheet) -> bool:
    return one is other or replace(one, rules=other.rules) == other


def _solved(opened: Opened, progress: Progress) -> tuple[Opened, State, Answer]:
    readings = tuple(opened.readings)
    state = State(book_of(readings), readings, min(opened.page, len(readings) - 1))
    return opened, state, Answer(state.sheet, progress)


class Document(QObject):
    """Every change emits `changed`. Another puzzle on show then emits `turned`, and a new file `opened`.

    The later pages of a book are no change: they emit `arrived`, as does their end. That also emits `ended`,
    with any warnings that no puzzle has carried.
    """

    changed = Signal()
    turned = Signal()
    opened = Signal()
    saved = Signal()
    # Only the order has changed.
    ordered = Signal()
    explained = Signal()
    arrived = Signal()
    ended = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.origin = Origin()
        self.history = History()
        self.on_disk: Book | None = None
        self.was_reloaded = False
        self.answer: Answer | None = None
        self.near_misses: dict[str, NearMiss] = {}
        self._state: State | None = None
        # Each word keeps its colour through edits.
        self._colours: dict[str, int] = {}
        self._retired: list[Answer] = []
        self._arrivals: list[Reading] = []
        self._last_read: Reading | None = None
        self.changed.connect(self._explain)
        self.worker.broke_off.connect(self.stop_arrivals)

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
    def is_arriving(self) -> bool:
        return self.worker.is_running(ARRIVING)

    @property
    def last_page_read(self) -> int | None:
        """Of the file: the last that has given a puzzle."""
        return self._last_read.page if self._last_read else None

    @property
    def modified(self) -> bool:
        """Trying another rule is no edit, unless the file is one that keeps the rules."""
        book, kept = self.book, self.on_disk
        if not (book and kept):
            return book is not None
        if self.origin.keeps_rules or book.order != kept.order or len(book.sheets) != len(kept.sheets):
            return book != kept
        return not all(map(_same_but_for_rules, book.sheets, kept.sheets))

    def open(self, label: str, read: Callable[[Progress], Opened]) -> None:
        """The present book stays until the new one is read and solved."""
        self.open_in_parts(label, lambda progress, _: read(progress))

    def open_unsaved(self, sheets: Sequence[Sheet]) -> None:
        self.open(tr("Opening"), lambda _: Opened([Reading(sheet) for sheet in sheets], unsaved=True))

    def open_in_parts(self, label: str, read: ReadInParts) -> None:
        """The first part takes the place of the present book, and the others arrive in the background."""

        def work(progress: Progress, post: Post) -> Callable[[], None]:
            handed = 0

            def hand_over(part: Opened) -> None:
                nonlocal handed
                if handed:
                    post(partial(self._take_arrivals, part.readings))
                else:
                    post(partial(self._begin, *_solved(part, part_of(progress, 0, 0))))
                handed += len(part.readings)

            opened = read(lambda fraction: progress(fraction if handed else fraction / 2), hand_over)
            if handed:
                return partial(self._finish, opened, handed)
            return partial(self._replace_book, *_solved(opened, part_of(progress, 0.5, 1)))

        self.worker.start_in_parts(OPENING, label, work, lambda finish: finish())

    def _begin(self, opened: Opened, state: State, answer: Answer) -> None:
        self.worker.send_to_background(OPENING, ARRIVING, tr("Reading pages"))
        self._adopt(opened._replace(origin=replace(opened.origin, partial=True)), state, answer)

    def _take_arrivals(self, readings: Sequence[Reading]) -> None:
        self._arrivals += readings
        self._last_read = readings[-1] if readings else self._last_read
        self._state = self._state and self._state.with_arrivals(self._arrivals)
        self.on_disk = self.on_disk and extended(self.on_disk, readings)
        self.arrived.emit()

    def _finish(self, whole: Opened, handed: int) -> None:
        self.origin = whole.origin
        self._take_arrivals(whole.readings[handed:])
        self.worker.changed.emit()
        told = self._last_read.warnings if self._last_read else ()
        self.ended.emit(sentences(each for each in whole.readings[-1].warnings if each not in told))

    def stop_arrivals(self) -> None:
        if self.origin.partial:
            self.worker.cancel(ARRIVING)
            self.arrived.emit()
            self.ended.emit("")

    def _replace_book(self, opened: Opened, state: State | None, answer: Answer | None) -> None:
        self.worker.cancel(ARRIVING)
        self._adopt(opened, state, answer)
        self.arrived.emit()

    def _adopt(self, opened: Opened, state: State | None, answer: Answer | None) -> None:
        self.worker.cancel(OPENING, EDITING, SOLVING)
        self._arrivals, self._last_read = [], opened.readings[-1] if opened.readings else None
        self._colours = {}
        self._let_go_later()
        self._state, self.origin, self.answer, self.history = state, opened.origin, answer, History()
        self.on_disk, self.was_reloaded = None if opened.unsaved else self.book, opened.reloaded
        self.changed.emit()
        self.turned.emit()
        self.opened.emit()

    def close(self) -> None:
        self._replace_book(Opened(()), None, None)

    def mark_saved(self, book: Book, origin: Origin) -> None:
        # A reload that is still running would bring back what was just replaced.
        self.worker.cancel(OPENING)
        self.on_disk, self.origin = book, origin
        self.saved.emit()

    def mark_unsaved(self) -> None:
        """The file is gone, or holds something else now."""
        self.on_disk = None
        self.saved.emit()

    def change(self, sheet: Sheet, confirmed: Collection[Cell] = (), run: object = None) -> None:
        """Of the puzzle on show, as one step of undo. `confirmed` cells are no longer doubtful."""
        if (state := self._state) and (sheet := edits.confirm(sheet, confirmed)) != state.sheet:
            book = state.book.spliced(state.page, state.page + 1, [sheet])
            self._record(state, state._replace(book=book), run)

    def annotate(self, sheet: Sheet) -> None:
        """A change that only serves to solve the puzzle, and so is nothing to save."""
        was_modified = self.modified
        self.change(sheet)
        if not was_modified:
            self.on_disk = self.book
            self.saved.emit()

    def change_order(self, order: Order, run: object = None) -> None:
        """As one step of undo. No puzzle changes yet, so nothing is solved again."""
        if state := self._state:
            self._state = state._replace(book=replace(state.book, order=order))
            self.worker.cancel(OPENING)
            self.history.record(Step(state, self._state, run))
            self.ordered.emit()

    def follow_order(self, book: Book) -> None:
        """Takes the puzzles that its order has given, as part of the step that changed the order.

        If the puzzle on show is as it was, it turns to the first that is not.
        """
        if not (state := self._state) or book == state.book:
            return
        count = len(book.sheets)
        changed = [
            at
            for at, (old, new) in enumerate(zip_longest(state.book.sheets, book.sheets))
            if new and old != new
        ]
        page = min(state.page if state.page in changed or not changed else changed[0], count - 1)
        readings = (*state.readings[:count], *map(Reading, book.sheets[len(state.readings) :]))
        after = state._replace(book=book, readings=readings, page=page)
        self.history.amend(state, after)
        self._enter(after)

    def insert_puzzles(self, readings: Sequence[Reading]) -> None:
        """After the one on show."""
        if state := self._state:
            at = state.page + 1
            book = state.book.spliced(at, at, [each.sheet for each in readings])
            merged = (*state.readings[:at], *readings, *state.readings[at:])
            self._record(state, state._replace(book=book, readings=merged, page=at))

    def _reorder(self, order: Sequence[int], page: int) -> None:
        if state := self._state:
            book = replace(state.book, sheets=tuple(state.book.sheets[index] for index in order))
            readings = tuple(state.readings[index] for index in order)
            self._record(state, state._replace(book=book, readings=readings, page=page))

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

    def _record(self, before: State, after: State, run: object = None) -> None:
        # A file that is still opening would replace this edit without asking.
        self.worker.cancel(OPENING)
        self.history.record(Step(before, after, run))
        self._enter(after)

    def step_history(self, back: bool) -> None:
        self.worker.cancel(OPENING)
        self._enter(self.history.step(back).with_arrivals(self._arrivals))

    def _enter(self, state: State) -> None:
        self.worker.cancel(EDITING)
        self._let_go_later()
        if self.answer and len(self.answer.sheet.words) <= _MOST_KEPT_COLOURS:
            self._colours = self._colours | self.answer.colours
        reading, self._state, self.answer = self.reading, state, None
        if self.reading is not reading:
            self._colours = {}
        self.solve()
        if self.reading is not reading:
            self.turned.emit()

    def solve(self) -> None:
        if not (sheet := self.sheet):
            return
        if _is_small(sheet):
            self.worker.cancel(SOLVING)
            self._set_answer(Answer(sheet, colours=self._colours))
        else:
            self.worker.start(
                SOLVING, tr("Solving"), partial(Answer, sheet, colours=self._colours), self._set_answer
            )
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
            _await_paint(answer.sheet)
            return near_misses(answer.sheet, answer.missing, progress)

        self.worker.start(EXPLAINING, "", explain, self._set_near_misses)

    def await_quiet(self, sheet: Sheet, progress: Progress) -> None:
        """For a job that nobody waits for. Beside the painting or another job, it would stall the window."""
        _await_paint(sheet)
        while self.worker.is_running(EXPLAINING):
            progress(0)
            time.sleep(_SMALL_PAINT_MS / 1000)

    def _set_near_misses(self, found: dict[str, NearMiss]) -> None:
        self.near_misses = found
        self.explained.emit()

    def _let_go_later(self) -> None:
        """Freeing a huge answer takes as long as painting the next, and the two together would stall."""
        if self.answer and not _is_small(self.answer.sheet):
            self._retired.append(self.answer)
            QTimer.singleShot(2 * _FIRST_PAINT_MS, self, lambda: self._retired.clear())
