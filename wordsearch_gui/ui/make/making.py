"""Keeps the open book in step with its order: reads the list, and makes what has changed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.order import BOOK, Order, fingerprint
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import tidy
from wordsearch_gui.core.word_list import ListSource, WordList
from wordsearch_gui.importers import lists
from wordsearch_gui.languages import default_for
from wordsearch_gui.languages.recognising import guess
from wordsearch_gui.render.content.page_options import PageOptions
from wordsearch_gui.ui.make import orders
from wordsearch_gui.ui.make.commands import NO_PUZZLE
from wordsearch_gui.ui.state.block_list import blocked_words
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Mode, View
from wordsearch_gui.ui.state.worker import Worker

_READING, _MAKING = "read", "make"
_TYPING_PAUSE_MS = 90


class _Made(NamedTuple):
    order: Order
    sheets: Sequence[Sheet]
    notes: Sequence[Message] = ()
    guessed: Language | None = None


def _read(source: ListSource, progress: Progress) -> tuple[lists.ListReading, list[lists.Finding]]:
    reading = lists.read_list(source, progress)
    return reading, lists.check(reading)


def _words_for(order: Order, listed: WordList) -> WordList:
    return WordList(
        listed.entries,
        tidy(order.title) or listed.title,
        () if order.together else listed.themes,
        order.language or default_for(each.word for each in listed.entries),
    )


def _sized(
    order: Order, before: Order, words: WordList, sheets: Sequence[Sheet], options: PageOptions
) -> Order:
    """With the size for its book. A book that came with its grids keeps them until its pages change."""
    from wordsearch_gui.render.pages.matching import book_size

    themes = len(words.by_theme())
    has_own_grids = not before.book_size and len({each.title for each in sheets}) > 1
    same_pages = all(
        getattr(before.handout, each) == getattr(order.handout, each) for each in ("paper", "large_print")
    )
    if order.kind_for(themes) != BOOK or (has_own_grids and same_pages):
        return replace(order, book_size=None)
    count = themes * order.puzzles_a_theme
    return replace(
        order, book_size=book_size(words, order.recipe, options, count, order.pick, before.book_size)
    )


class Making(QObject):
    """`order` is what the user has asked for, and `replaced` says that undo or another book has changed it.

    `read` follows each reading of the list. `finished` follows each attempt, with `notes` or an `error`.
    """

    replaced, read, finished = Signal(), Signal(), Signal()

    def __init__(self, view: View, settings: Settings) -> None:
        super().__init__(view)
        self._view, self._document, self._settings = view, view.document, settings
        # The puzzles were made to the order `_before`. `_stored` is the one that we last put into the book.
        self.order = self._before = Order()
        self._stored: Order | None = None
        self._followed: Book | None = None
        self.reading = lists.read_list(ListSource())
        self.findings: Sequence[lists.Finding] = ()
        self.notes: Sequence[Message] = ()
        self.guessed: Language | None = None
        self.error: InputError | None = None
        self.worker = Worker(self)
        self.worker.failed.connect(self._fail)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._start)
        self._document.changed.connect(self._follow)
        self._document.opened.connect(self._start_over)
        view.mode_changed.connect(self._follow)
        self._follow()

    @property
    def settled(self) -> bool:
        return self.worker.idle and not self._pause.isActive()

    @property
    def kind(self) -> str:
        return self.order.kind_for(len(_words_for(self.order, self.reading.words).by_theme()))

    @property
    def paper(self) -> str:
        return orders.paper_of(self.order.handout, self._settings)

    @property
    def options(self) -> PageOptions:
        """Raises `InputError`."""
        titled = replace(self.order, title=tidy(self.order.title) or self.reading.words.title or "")
        return orders.options_for(titled, self.kind, self.paper)

    def ask(self, order: Order, run: object = None) -> None:
        """One step of undo, or part of the last one if it is of the same `run`.

        What was typed goes into the book at once, and the other choices once they have worked.
        """
        self.order = order
        self.worker.cancel(_READING, _MAKING)
        typed = {each: getattr(order, each) for each in ("source", "title", "bonus", "handout")}
        self._stored = replace(self._before, **typed)
        self._pause.start()
        self._document.change_order(self._stored, run)
        self._followed = self._document.book

    def _start_over(self) -> None:
        self._stored = self._followed = None
        self._follow()

    def _follow(self) -> None:
        book = self._document.book
        if self._view.mode is not Mode.MAKE or not book:
            self._stored = self._followed = None
        elif book is not self._followed:
            self._followed = book
            if self._stored is None or orders.stated_order(book) is not self._stored:
                self.order = self._before = self._stored = orders.order_of(book)
                self.notes, self.guessed, self.error = (), None, None
                self.replaced.emit()
                self._start(makes=book.order is self.order)

    def _start(self, makes: bool = True) -> None:
        self._pause.stop()
        self.worker.cancel(_MAKING)
        self.worker.start(_READING, "", partial(_read, self.order.source), partial(self._take_reading, makes))

    def _take_reading(self, makes: bool, read: tuple[lists.ListReading, list[lists.Finding]]) -> None:
        self.reading, self.findings = read
        if makes and (book := self._document.book):
            sheets, blocked = [each for each in book.sheets if each.words], blocked_words(self._settings)
            make = partial(self._make, self.order, self._before, sheets, blocked, self.paper)
            self.worker.start(_MAKING, "", make, partial(self._take_puzzles, book))
        self.read.emit()
        if not makes:
            self.finished.emit()

    def _make(
        self,
        order: Order,
        before: Order,
        sheets: Sequence[Sheet],
        blocked: BlockList,
        paper: str,
        progress: Progress,
    ) -> _Made:
        from wordsearch_gui.core.making.ordering import Change, fulfil

        if not (words := _words_for(order, self.reading.words)).entries:
            return _Made(order, [NO_PUZZLE])
        order = _sized(order, before, words, sheets, orders.options_for(order, BOOK, paper))
        bonus = [Entry(word, bonus=True) for word in map(tidy, re.split("[,;]", order.bonus)) if word]
        made, notes = fulfil(Change(before, order, blocked), words, bonus, sheets, progress)
        guessed = None if order.language else guess([each.word for each in words.entries])
        return _Made(order, made, notes, guessed if guessed != words.language else None)

    def _take_puzzles(self, book: Book, made: _Made) -> None:
        if not (now := self._document.book) or now.order is not book.order:
            return
        if now.sheets is not book.sheets:
            # A word was moved meanwhile.
            self._start()
            return
        self.order = self._before = self._stored = replace(made.order, made=fingerprint(made.sheets))
        self.notes, self.guessed, self.error = made.notes, made.guessed, None
        self._document.follow_order(replace(now, sheets=tuple(made.sheets), order=self.order))
        self.finished.emit()

    def _fail(self, error: InputError) -> None:
        self.error = error
        self.finished.emit()

    def shut_down(self) -> None:
        self._pause.stop()
        self.worker.shut_down()
