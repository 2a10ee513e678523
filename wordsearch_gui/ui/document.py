"""The open puzzle, its answer and what is chosen in it. Widgets observe this, never each other."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.puzzle import Worksheet
from wordsearch_gui.core.reading import Reading
from wordsearch_gui.render.geometry import Mark, Path, Scene, centring_roll
from wordsearch_gui.ui.answer import Answer
from wordsearch_gui.ui.worker import Worker

OPENING, SOLVING = "open", "solve"
SPOTLIGHT_COLOUR = 4


class Reveal(StrEnum):
    ALL = "all"
    SELECTED = "selected"
    HINT = "hint"


@dataclass(frozen=True)
class Spotlight:
    """Something to show on the grid that is not a listed word's answer."""

    locations: Sequence[Location] = ()
    marks: Mapping[Cell, Mark] = field(default_factory=dict)


class Document(QObject):
    opened = Signal()
    changed = Signal()
    focus_changed = Signal()
    rolled = Signal()
    attention_wanted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.reading: Reading | None = None
        self.sheet: Worksheet | None = None
        self.answer: Answer | None = None
        self.selection: tuple[int, ...] = ()
        self.spotlight: Spotlight | None = None
        self.reveal = Reveal.ALL
        self.roll: Cell = (0, 0)

    def open(self, label: str, read: Callable[[Progress], Reading]) -> None:
        """The present puzzle stays until the new one is read and solved."""

        def read_and_solve(progress: Progress) -> tuple[Reading, Answer]:
            reading = read(part_of(progress, 0, 0.3))
            return reading, Answer(reading.sheet, part_of(progress, 0.3, 1))

        self.worker.start(OPENING, label, read_and_solve, lambda result: self._adopt(*result))

    def _adopt(self, reading: Reading | None, answer: Answer | None) -> None:
        self.worker.cancel(SOLVING)
        self.reading, self.answer = reading, answer
        self.sheet = reading.sheet if reading else None
        self.selection, self.spotlight, self.roll = (), None, (0, 0)
        self.changed.emit()
        self.opened.emit()

    def close(self) -> None:
        self.worker.cancel(OPENING)
        self._adopt(None, None)

    def change(self, sheet: Worksheet) -> None:
        self.sheet, self.answer, self.spotlight = sheet, None, None
        if not sheet.puzzle.wrap:
            self.roll = (0, 0)
        self.solve()

    def solve(self) -> None:
        if sheet := self.sheet:
            self.worker.start(SOLVING, "Solving", lambda progress: Answer(sheet, progress), self._set_answer)
            self.changed.emit()

    def _set_answer(self, answer: Answer) -> None:
        self.answer = answer
        self.changed.emit()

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
        if self.sheet and self.sheet.puzzle.wrap:
            height, width = self.sheet.puzzle.shape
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
        if self.spotlight:
            lit = [Path(location, SPOTLIGHT_COLOUR) for location in self.spotlight.locations]
            marks = self.spotlight.marks
        elif self.answer:
            by_word = self.answer.paths.by_word
            lit = list({id(path): path for word in self.selection if (path := by_word[word])}.values())
        if self.reveal is Reveal.HINT and lit:
            lit, marks = [], {path.location.start: Mark.HINT for path in lit}
        paths = self.answer.paths if self.answer and self.reveal is Reveal.ALL else None
        return Scene(self.sheet.puzzle, paths, lit, marks, self.roll)
