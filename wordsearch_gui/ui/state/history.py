"""Undo and redo, as stacks of values."""

from typing import NamedTuple

from wordsearch_gui.core.sheet import Sheet

# Steps share their unchanged rows, but a step that changes columns holds a whole grid.
MAX_UNDO_STEPS = 1000
MAX_UNDO_CELLS = 500_000_000


class State(NamedTuple):
    sheet: Sheet


class History:
    def __init__(self) -> None:
        self.past: list[State] = []
        self.future: list[State] = []

    def record(self, state: State) -> None:
        height, width = state.sheet.grid.shape
        self.past.append(state)
        del self.past[: -min(MAX_UNDO_STEPS, MAX_UNDO_CELLS // (height * width))]
        self.future.clear()

    def step(self, present: State, back: bool) -> State:
        source, target = (self.past, self.future) if back else (self.future, self.past)
        target.append(present)
        return source.pop()
