"""What is shown of the document, and what is chosen in it. None of this is saved or undone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import islice

from PySide6.QtCore import QObject, Qt, Signal

from wordsearch_gui.core.edits import changed_cells
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.proofing.near_miss import NearMiss
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.reading import DOCUMENT, Reading
from wordsearch_gui.render.board.geometry import Mark, Path, PathIndex, Scene, centring_roll
from wordsearch_gui.render.photo.projection import drawable_picture
from wordsearch_gui.ui.state.answer import Misreading
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.play import Play

SPOTLIGHT_COLOUR = 4
_MOST_CHANGES_MARKED = 2000


class Mode(StrEnum):
    SOLVE = "solve"
    PLAY = "play"
    EDIT = "edit"
    MAKE = "make"


@dataclass(frozen=True)
class Spotlight:
    """Something to show on the grid that is not a listed word's answer. `paths` stand in for those."""

    locations: Sequence[Location] = ()
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    covered: Mapping[int, set[int]] | None = None
    paths: PathIndex | None = None

    @classmethod
    def on(cls, miss: NearMiss) -> "Spotlight":
        return cls([miss.location], dict.fromkeys(miss.cells, Mark.FAULT))


class View(QObject):
    """Make it before any widget, so that it has followed a change by the time that they hear of it."""

    mode_changed = Signal()
    # For the puzzle on show, and not by the opening of another.
    mode_chosen = Signal()
    focus_changed = Signal()
    cursor_moved = Signal()
    rolled = Signal()
    switched = Signal()
    reframed = Signal()
    attention_wanted = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.document = document
        self.cursor: Cell | None = None
        self.selection: tuple[int, ...] = ()
        self.spotlight: Spotlight | None = None
        self.only_selected = False
        self.roll: Cell = (0, 0)
        self.whole_picture = False
        self.misreading = Misreading()
        self._wants_picture = True
        self._sheet: Sheet | None = None
        self._reading: Reading | None = None
        self.play = Play(document)
        self.mode = Mode.SOLVE
        # Asked before a game's answers are shown.
        self.may_reveal: Callable[[], bool] = lambda: True
        self._expected: Mode | None = None
        self._history = document.history
        self._unedited: Grid | None = None
        document.changed.connect(self._follow_document)
        document.explained.connect(self._follow_explanation)
        document.saved.connect(self._follow_save)
        for signal in (document.worker.failed, document.worker.cancelled_by_user):
            signal.connect(self._forget_expected)
        self.play.changed.connect(self.focus_changed)
        self.mode_changed.connect(self.focus_changed)

    def expect(self, mode: Mode | None) -> None:
        """The mode for the next puzzle that is opened."""
        self._expected = mode

    def _forget_expected(self) -> None:
        # A file that needs the user's help to open is still the one that was to be played.
        self._expected = self._expected if self._expected is Mode.PLAY and not self.document.sheet else None

    def _mode_for(self, sheet: Sheet | None) -> Mode:
        """Of a puzzle that has just come on show."""
        opened, self._history = self.document.history is not self._history, self.document.history
        expected, self._expected = (self._expected, None) if opened else (None, self._expected)
        if opened and self.document.was_reloaded:
            return self.mode
        if (self._is_made() and expected is not Mode.PLAY) if opened else self.mode is Mode.MAKE:
            return Mode.MAKE
        if sheet and not sheet.grid.sample and (opened or self.mode is not Mode.PLAY):
            return Mode.EDIT
        # A file opens solved, unless the user has chosen to play it.
        return (Mode.PLAY if expected is Mode.PLAY else Mode.SOLVE) if opened else self.mode

    def _is_made(self) -> bool:
        """Whether the book is the user's own work, and not a puzzle that was handed to them."""
        document = self.document
        if not (book := document.book):
            return False
        is_own = document.origin.format == DOCUMENT or document.on_disk is None
        return bool(book.order) or (
            is_own and all(each.recipe and not each.recipe.game for each in book.sheets)
        )

    def _follow_save(self) -> None:
        if (sheet := self.document.sheet) and not self.document.modified:
            self._unedited = sheet.grid
            self.focus_changed.emit()

    def _follow_document(self) -> None:
        old, sheet, reading = self._sheet, self.document.sheet, self.document.reading
        if not (old and sheet) or reading is not self._reading:
            self.cursor, self.selection, self.spotlight, self.roll = None, (), None, (0, 0)
            self._wants_picture, self.whole_picture, self.misreading = True, False, Misreading()
        elif sheet is not old:
            height, width = sheet.grid.shape
            self.spotlight = None
            self.selection = self.selection if len(old.words) == len(sheet.words) else ()
            self.roll = self.roll if sheet.rules.wrap and old.grid.shape == (height, width) else (0, 0)
            self.cursor = self.cursor and (min(self.cursor[0], height - 1), min(self.cursor[1], width - 1))
        if reading is not self._reading or not (old and sheet) or old.grid.shape != sheet.grid.shape:
            self._unedited = sheet.grid if sheet else None
        turned, self._sheet, self._reading = reading is not self._reading, sheet, reading
        # The widgets hear of it after they have heard of the puzzle.
        if turned and self._enter(self._mode_for(sheet)):
            self.document.turned.connect(self.mode_changed, Qt.ConnectionType.SingleShotConnection)
        self.play.follow(self.mode is Mode.PLAY)
        # Otherwise it stands until the missing words are explained, so that it does not flicker.
        if self.document.answer and not self.document.answer.missing:
            self.misreading = Misreading()

    def _follow_explanation(self) -> None:
        if answer := self.document.answer:
            self.misreading = Misreading.of(answer, self.document.near_misses)
        self.focus_changed.emit()

    @property
    def has_picture(self) -> bool:
        return drawable_picture(self.document.sheet) is not None

    @property
    def shows_picture(self) -> bool:
        return self._wants_picture and self.has_picture

    def show_picture(self, wanted: bool) -> None:
        self._wants_picture = wanted
        self.switched.emit()

    def show_whole_picture(self, whole: bool) -> None:
        """Or else its grid alone. Either is fitted to the pane."""
        self.whole_picture = whole
        self.reframed.emit()
        self.show_picture(True)

    def move_cursor(self, cell: Cell | None) -> None:
        if cell != self.cursor:
            self.cursor = cell
            self.cursor_moved.emit()

    def step_to_doubt(self, forwards: bool, around: bool = False) -> bool:
        """Whether there was a doubtful cell to go to."""
        cells, here = sorted(self.document.doubtful, reverse=not forwards), self.cursor
        ahead = [cell for cell in cells if here is None or (cell != here and (cell > here) == forwards)]
        if target := ahead or (cells if around else []):
            self.move_cursor(target[0])
        return bool(target)

    def select(self, words: Sequence[int], jump: bool = True) -> None:
        self.selection, self.spotlight = tuple(words), None
        self._focus_moved(jump)

    def show(self, spotlight: Spotlight | None, jump: bool = True) -> None:
        self.spotlight = spotlight
        self._focus_moved(jump and spotlight is not None)

    def _focus_moved(self, jump: bool) -> None:
        self.focus_changed.emit()
        if jump:
            self.draw_attention()

    def draw_attention(self) -> None:
        if scene := self.scene():
            if lit := scene.lit or scene.arrows:
                self.attention_wanted.emit([lit[0].location.end, lit[0].location.start])
            elif scene.marks:
                self.attention_wanted.emit([next(reversed(list(scene.marks))), next(iter(scene.marks))])

    def select_words_through(self, cell: Cell) -> None:
        if self.document.answer:
            self.select(self.document.answer.paths.words_through(cell), jump=False)

    def aim_menu_at(self, cell: Cell | None) -> None:
        """Selects the words under a right click, unless it is on one that is selected already."""
        words = self.document.answer.paths.words_through(cell) if self.document.answer and cell else []
        if set(words).isdisjoint(self.selection):
            self.select(words, jump=False)

    def _enter(self, mode: Mode) -> bool:
        if mode is self.mode:
            return False
        self.mode, self.selection, self.spotlight = mode, (), None
        return True

    def set_mode(self, mode: Mode) -> None:
        # With no puzzle, it is meant for the next.
        self._expected = None if self.document.sheet else mode
        if mode is not Mode.PLAY and self.play.has_record_at_stake:
            if not self.may_reveal():
                return
            self.play.reveal()
        if self._enter(mode):
            self.play.follow(mode is Mode.PLAY)
            self.mode_changed.emit()
            self.mode_chosen.emit()

    def show_only_selected(self, only: bool) -> None:
        self.only_selected = only
        self.focus_changed.emit()

    def roll_to(self, roll: Cell) -> None:
        if (sheet := self.document.sheet) and sheet.rules.wrap:
            self.roll = roll[0] % sheet.grid.height, roll[1] % sheet.grid.width
            self.rolled.emit()
            self.show_picture(False)

    def roll_from(self, roll: Cell, down: int, right: int) -> None:
        """Moves the letters so far as they are seen."""
        mirrored = self.document.sheet and self.document.sheet.mirrored
        self.roll_to((roll[0] - down, roll[1] + (right if mirrored else -right)))

    def centre_on_word(self) -> None:
        if (scene := self.scene()) and scene.lit:
            self.roll_to(centring_roll(scene.lit[0].location))
            self._focus_moved(jump=True)

    def scene(self) -> Scene | None:
        sheet, answer, spotlight = self.document.sheet, self.document.answer, self.spotlight
        if not sheet:
            return None
        bare = replace(Scene.of(sheet), roll=self.roll, doubtful=sheet.doubtful, corrected=sheet.corrected)
        if self.mode is Mode.PLAY:
            return self.play.dressed(bare)
        # A job that starts on a change refreshes the actions before the selection has followed it.
        if sheet is not self._sheet:
            return bare
        lit: list[Path] = []
        marks: Mapping[Cell, Mark] = {}
        if (
            not spotlight
            and len(self.selection) == 1
            and (miss := self.document.near_misses.get(sheet.words[self.selection[0]]))
        ):
            spotlight = Spotlight.on(miss)
        if spotlight:
            lit = [Path(location, SPOTLIGHT_COLOUR) for location in spotlight.locations]
            marks = spotlight.marks
        elif answer:
            by_word = answer.paths.by_word
            lit = list({id(path): path for word in self.selection if (path := by_word[word])}.values())
        paths = answer.paths if answer and not self.only_selected else None
        paths = (spotlight and spotlight.paths) or paths
        covered = spotlight.covered if spotlight else None
        entries = sheet.detailed_entries if answer and self.mode in (Mode.EDIT, Mode.MAKE) else ()
        pins = [
            place.start
            for each, place in zip(entries, answer.places if answer else (), strict=False)
            if each.pinned and place
        ]
        return replace(
            bare,
            pinned=pins,
            paths=paths,
            lit=lit,
            marks=marks,
            covered=covered,
            dims=bool(lit) or not (spotlight and spotlight.paths),
            changed=self._changed(sheet.grid),
        )

    def _changed(self, grid: Grid) -> list[Cell]:
        """In Edit, since the puzzle was opened or saved. Filling a blank grid changes nothing."""
        if self.mode is not Mode.EDIT or not (self._unedited and self._unedited.sample):
            return []
        return list(islice(changed_cells(self._unedited, grid), _MOST_CHANGES_MARKED))
