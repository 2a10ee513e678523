"""Finds any word or pattern in the grid, and steps through its occurrences."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QToolButton, QWidget

from wordsearch_gui.core import limits
from wordsearch_gui.core.location import Location, cell_name
from wordsearch_gui.core.messages import Message, sentences, tr
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, locate
from wordsearch_gui.core.solver.wildcards import ANY
from wordsearch_gui.core.text import shortened
from wordsearch_gui.render.board.geometry import COMPASS, heading
from wordsearch_gui.ui.kit.icons import icon
from wordsearch_gui.ui.kit.widgets import label, row
from wordsearch_gui.ui.solve.word_model import MAX_SHOWN_LETTERS
from wordsearch_gui.ui.state.view import Mode, Spotlight, View

_FINDING = "find"
_AFTER_START_MS = 300


def describe(location: Location, sheet: Sheet | None) -> str:
    direction = COMPASS[heading(location, bool(sheet and sheet.mirrored))]
    place = (
        Message("{start} to {end}, {direction}, wraps")
        if location.wraps
        else Message("{start} to {end}, {direction}")
    )
    return str(place.about(start=cell_name(location.start), end=cell_name(location.end), direction=direction))


class FindBox(QLineEdit):
    step_wanted = Signal(int)
    list_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(
            placeholderText=tr("Find any word, with ? for any letter"), maxLength=MAX_SHOWN_LETTERS
        )
        self.setAccessibleName(tr("Find a word in the grid and the list"))
        # Qt takes longer to find this button's icon than to build the rest of the window.
        QTimer.singleShot(_AFTER_START_MS, self, lambda: self.setClearButtonEnabled(True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step_wanted.emit(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Down:
            self.list_wanted.emit()
        else:
            super().keyPressEvent(event)


class Occurrences(QWidget):
    """The line under the find box."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._document = view, view.document
        self.places: Sequence[Location] = ()
        self._text, self._at, self._capped = "", 0, False
        self._lit: Spotlight | None = None
        self.result = label(wrap=True)
        self.previous_button = self._arrow("previous", tr("Previous occurrence"), "Shift+Enter", -1)
        self.next_button = self._arrow("next", tr("Next occurrence"), tr("Enter"), 1)
        layout = row(self.result, self.previous_button, self.next_button)
        layout.setStretch(0, 1)
        layout.setSpacing(2)
        self.setLayout(layout)
        self.hide()

    def _arrow(self, way: str, name: str, key: str, by: int) -> QToolButton:
        control = QToolButton(autoRaise=True)
        control.setIcon(icon(way))
        control.setAccessibleName(name)
        control.setToolTip(f"{name} ({key})")
        control.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        control.clicked.connect(lambda: self.step(by))
        return control

    def seek(self, text: str) -> None:
        sheet, worker = self._document.sheet, self._document.worker
        self._text, self.places = text.strip(), ()
        if self._text and sheet and self._view.mode is not Mode.PLAY:
            cap = limits.MAX_OCCURRENCES_PER_WORD
            find = partial(locate, sheet.grid, [self._text], sheet.rules, cap, wild=ANY in text)
            worker.start(_FINDING, "", find, self._take)
        else:
            worker.cancel(_FINDING)
            self.hide()
            self._put_out()

    def _put_out(self) -> None:
        if self._lit and self._view.spotlight is self._lit:
            self._view.show(None)

    def _take(self, found: Solution) -> None:
        self.places, self._capped, self._at = found.locations[0], bool(found.truncated), 0
        for control in (self.previous_button, self.next_button):
            control.setEnabled(len(self.places) > 1)
        self.show()
        if self.places:
            self.step(0)
        else:
            verdict = tr("“{text}” is not in the grid", text=shortened(self._text))
            self.result.setText(sentences(found.caveats([self._text])) if found.unsettled else verdict)
            self._view.show(None)

    def step(self, by: int) -> None:
        if not (self.places and (sheet := self._document.sheet)):
            return
        self._at = (self._at + by) % len(self.places)
        place = self.places[self._at]
        letters = shortened("".join(map(sheet.grid.letter, place.cells)))
        # Isolated, or right-to-left letters would reorder the numbers after them.
        letters = f"\u2068{letters}\u2069" if sheet.grid.is_right_to_left else letters
        total = f"{len(self.places):,}+" if self._capped else f"{len(self.places):,}"
        where = f"{letters}, {describe(place, sheet)}" if ANY in self._text else describe(place, sheet)
        self.result.setText(
            tr("{number:,} of {total}: {place}", number=self._at + 1, total=total, place=where)
        )
        self._lit = Spotlight([place])
        self._view.show(self._lit)
