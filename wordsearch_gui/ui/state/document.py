"""The open puzzle, its answer and what is chosen in it. Widgets observe this, never each other."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from PySide6.QtCore import QObject, QTimer, Signal

from wordsearch_gui.core import edits
from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.proofing.near_miss import NearMiss, near_misses
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.reading import DOCUMENT, JSON, Reading
from wordsearch_gui.render.geometry import Mark, Path, Scene, centring_roll
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.history import History, State
from wordsearch_gui.ui.state.worker import Worker

OPENING, SOLVING, EXPLAINING = "open", "solve", "explain"
SPOTLIGHT_COLOUR = 4
# Up to these, an edit is solved at once, so that the answer never flickers.
INSTANT_CELLS, INSTANT_LETTERS = 12_000, 4_000
_FIRST_PAINT_MS = 120


def _is_small(sheet: Sheet) -> bool:
    (height, width), words = sheet.grid.shape, sheet.words[:INSTANT_LETTERS]
    return height * width <= INSTANT_CELLS and sum(len(word) + 1 for word in words) <= INSTANT_LETTERS


class Reveal(StrEnum):
    ALL = "all"
    SELECTED = "selected"
    HINT = "hint"


@dataclass(frozen=True)
class Spotlight:
    """Something to show on the grid that is not a listed word's answer."""

    locations: Sequence[Location] = ()
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    covered: Mapping[int, set[int]] | None = None

    @classmethod
    def on(cls, miss: NearMiss) -> "Spotlight":
        return cls([miss.location], dict.fromkeys(miss.cells, Mark.FAULT))


class Document(QObject):
    opened = Signal()
    changed = Signal()
    saved = Signal()
    focus_changed = Signal()
    rolled = Signal()
    attention_wanted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.reading: Reading | None = None
        self.pages: list[Reading] = []
        self.sheet: Sheet | None = None
        self.history = History()
        self._retired: list[Answer] = []
        self._on_disk: Sheet | None = None
        self.answer: Answer | None = None
        self.near_misses: dict[str, NearMiss] = {}
        self.selection: tuple[int, ...] = ()
        self.spotlight: Spotlight | None = None
        self.reveal = Reveal.ALL
        self.roll: Cell = (0, 0)
        self.changed.connect(self._explain)

    @property
    def modified(self) -> bool:
        """Trying another rule is no edit, unless the file is one that keeps the rules."""
        sheet, kept = self.sheet, self._on_disk
        if not (sheet and kept and self.reading):
            return sheet is not None
        if self.reading.format in (JSON, DOCUMENT):
            return sheet != kept
        return (sheet.grid.rows, sheet.words, sheet.title) != (kept.grid.rows, kept.words, kept.title)

    @property
    def picture(self) -> Picture | None:
        return self.sheet.aligned_picture if self.sheet else None

    @property
    def doubtful(self) -> frozenset[Cell]:
        return self.sheet.doubtful if self.sheet else frozenset()

    @property
    def page(self) -> int:
        return next((index for index, each in enumerate(self.pages) if each is self.reading), 0)

    def open(
        self, label: str, read: Callable[[Progress], list[Reading]], page: int = 0, unsaved: bool = False
    ) -> None:
        """The present puzzle stays until the new one is read and solved."""

        def read_and_solve(progress: Progress) -> tuple[list[Reading], Reading, Answer]:
            pages = read(part_of(progress, 0, 0.5))
            reading = pages[min(page, len(pages) - 1)]
            return pages, reading, Answer(reading.sheet, part_of(progress, 0.5, 1))

        self.worker.start(OPENING, label, read_and_solve, lambda result: self._adopt(*result, unsaved))

    def _adopt(
        self, pages: list[Reading], reading: Reading | None, answer: Answer | None, unsaved: bool
    ) -> None:
        self.worker.cancel(SOLVING)
        self._let_go_later()
        self.pages, self.reading, self.answer = pages, reading, answer
        self.sheet = reading.sheet if reading else None
        self._on_disk, self.history = None if unsaved else self.sheet, History()
        self.selection, self.spotlight, self.roll = (), None, (0, 0)
        self.changed.emit()
        self.opened.emit()

    def close(self) -> None:
        self.worker.cancel(OPENING)
        self._adopt([], None, None, unsaved=False)

    def mark_saved(self, reading: Reading) -> None:
        self.pages, self.reading, self._on_disk = [reading], reading, reading.sheet
        self.saved.emit()

    def mark_unsaved(self) -> None:
        """The file is gone, or holds something else now."""
        self._on_disk = None
        self.saved.emit()

    def change(self, sheet: Sheet, confirmed: Collection[Cell] = ()) -> None:
        """One step of undo. `confirmed` cells are no longer doubtful."""
        if not self.sheet:
            return
        state = State(edits.confirm(sheet, confirmed))
        if state != (present := State(self.sheet)):
            self.history.record(present)
            self._enter(state)

    def step_history(self, back: bool) -> None:
        if self.sheet:
            self._enter(self.history.step(State(self.sheet), back))

    def _enter(self, state: State) -> None:
        # A file that is still opening would replace this edit without asking.
        self.worker.cancel(OPENING)
        old, sheet = self.sheet, state.sheet
        if old and len(old.words) != len(sheet.words):
            self.selection = ()
        if not sheet.grid.wrap or (old and old.grid.shape != sheet.grid.shape):
            self.roll = (0, 0)
        self._let_go_later()
        self.sheet, self.answer, self.spotlight = sheet, None, None
        self.solve()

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

    def _let_go_later(self) -> None:
        """Freeing a huge answer takes as long as painting the next, and the two together would stall."""
        if self.answer and not _is_small(self.answer.sheet):
            self._retired.append(self.answer)
            QTimer.singleShot(2 * _FIRST_PAINT_MS, self, lambda: self._retired.clear())

    def _set_near_misses(self, found: dict[str, NearMiss]) -> None:
        self.near_misses = found
        self.focus_changed.emit()

    def select(self, words: Sequence[int], jump: bool = True) -> None:
        self.selection, self.spotlight = tuple(words), None
        self._focus_moved(jump)

    def show(self, spotlight: Spotlight | None) -> None:
        self.spotlight = spotlight
        self._focus_moved(jump=spotlight is not None)

    def _focus_moved(self, jump: bool) -> None:
        self.focus_changed.emit()
        if jump and (scene := self.scene()):
            if scene.lit:
                self.attention_wanted.emit([scene.lit[0].location.end, scene.lit[0].location.start])
            elif scene.marks:
                self.attention_wanted.emit([next(iter(scene.marks))])

    def select_words_through(self, cell: Cell) -> None:
        if self.answer and self.reveal is not Reveal.HINT:
            self.select(self.answer.paths.words_through(cell), jump=False)

    def set_reveal(self, reveal: Reveal) -> None:
        self.reveal = reveal
        self.focus_changed.emit()

    def roll_to(self, roll: Cell) -> None:
        if self.sheet and self.sheet.grid.wrap:
            height, width = self.sheet.grid.shape
            self.roll = roll[0] % height, roll[1] % width
            self.rolled.emit()

    def centre_on_word(self) -> None:
        if (scene := self.scene()) and scene.lit:
            self.roll_to(centring_roll(scene.lit[0].location))
            self._focus_moved(jump=True)

    def scene(self) -> Scene | None:
        if not self.sheet:
            return None
        lit: list[Path] = []
        marks: Mapping[Cell, Mark] = {}
        spotlight = self.spotlight
        if (
            not spotlight
            and len(self.selection) == 1
            and (miss := self.near_misses.get(self.sheet.words[self.selection[0]]))
        ):
            spotlight = Spotlight.on(miss)
        if spotlight:
            lit = [Path(location, SPOTLIGHT_COLOUR) for location in spotlight.locations]
            marks = spotlight.marks
        elif self.answer:
            by_word = self.answer.paths.by_word
            lit = list({id(path): path for word in self.selection if (path := by_word[word])}.values())
        if self.reveal is Reveal.HINT and lit:
            lit, marks = [], {path.location.start: Mark.HINT for path in lit}
        paths = self.answer.paths if self.answer and self.reveal is Reveal.ALL else None
        covered = spotlight.covered if spotlight else None
        return Scene(self.sheet.grid, paths, lit, marks, self.roll, covered, self.doubtful)
