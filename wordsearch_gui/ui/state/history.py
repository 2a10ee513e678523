"""Undo and redo for the whole book, as stacks of values."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch_gui.core.book import Book
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.reading import Reading

# Steps share their unchanged rows, but a step that changes columns holds a whole grid.
MAX_UNDO_STEPS = 1000
MAX_UNDO_CELLS = 500_000_000


def extended(book: Book, readings: Sequence[Reading]) -> Book:
    return replace(book, sheets=(*book.sheets, *(each.sheet for each in readings)))


class State(NamedTuple):
    """`readings` say, for each puzzle, how it was read. `page` is the one on show.

    `arrived` counts the puzzles that had come in the background by then.
    """

    book: Book
    readings: tuple[Reading, ...]
    page: int = 0
    arrived: int = 0

    @property
    def sheet(self) -> Sheet:
        return self.book.sheets[self.page]

    def with_arrivals(self, arrivals: Sequence[Reading]) -> "State":
        """With those that it lacks at its end."""
        new = arrivals[self.arrived :]
        return (
            State(extended(self.book, new), (*self.readings, *new), self.page, len(arrivals)) if new else self
        )


class Step(NamedTuple):
    before: State
    after: State
    run: object = None


class History:
    def __init__(self) -> None:
        self.past: list[Step] = []
        self.future: list[Step] = []

    def record(self, step: Step) -> None:
        """It joins the last one if both belong to the same run, as of typing."""
        height, width = step.before.sheet.grid.shape
        if step.run and self.past and self.past[-1].run is step.run and not self.future:
            step = step._replace(before=self.past.pop().before)
        self.past.append(step)
        del self.past[: -min(MAX_UNDO_STEPS, MAX_UNDO_CELLS // (height * width))]
        self.future.clear()

    def amend(self, state: State, better: State) -> None:
        """If the last step has led to this state, it now leads to the better one."""
        if self.past and self.past[-1].after.book is state.book:
            self.past[-1] = self.past[-1]._replace(after=better)

    def step(self, back: bool) -> State:
        """On the page where the change was made, so that it is seen to happen."""
        source, target = (self.past, self.future) if back else (self.future, self.past)
        target.append(step := source.pop())
        return step.before if back else step.after
