"""Hand Out: what kind is wanted, its few choices, and the buttons that print or save it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from wordsearch_gui.core.messages import Message, tr
from wordsearch_gui.core.order import BOOK, CLASS_SET, GAME, WORKSHEET
from wordsearch_gui.render.content.paper import PAPER_NAMES
from wordsearch_gui.ui.files.output.page_fields import LISTINGS, OTHER_PAPER, add_page_fields, ask_for_paper
from wordsearch_gui.ui.kit.choice import Choice
from wordsearch_gui.ui.kit.fields import Fields
from wordsearch_gui.ui.kit.flat import FlatButton
from wordsearch_gui.ui.kit.widgets import column, label, scrolling
from wordsearch_gui.ui.make.choices import MOST_VERSIONS
from wordsearch_gui.ui.make.making import Making
from wordsearch_gui.ui.state.settings import USUAL_PAPER, Settings

PRINT, TRY = "print", "try"
_KINDS = {
    WORKSHEET: (Message("Worksheet"), Message("A page to solve, and its answer key.")),
    CLASS_SET: (Message("Class Set"), Message("A numbered version for each pupil. The keys come last.")),
    BOOK: (Message("Book"), Message("Matching pages, with a title page and the answers at the back.")),
    GAME: (Message("Game"), Message("One file that plays in any browser, with no internet.")),
}
_ON_PAPER = ("paper", "listing", "large_print", "sort", "instructions", "font")
_ASKED = {
    WORKSHEET: ("keys", "mono", "name_line", "alone", *_ON_PAPER),
    CLASS_SET: ("versions", "levels", "keys", "keys_per_page", "name_line", *_ON_PAPER),
    BOOK: ("title", "author", "press", "keys_per_page", "copyright", "introduction", *_ON_PAPER),
    GAME: ("title", "listing", "alone", "sort", "instructions"),
}
# What each button does: it prints, tries the game, or saves in the format that it names.
_WAYS_OUT = {
    PRINT: (Message("Print…"), "print"),
    ".pdf": (Message("Save as PDF…"), "export"),
    ".docx": (Message("Save for Word…"), "file"),
    ".html": (Message("Save Game…"), "export"),
    ".zip": (Message("For Moodle or Canvas…"), "file"),
    TRY: (Message("Try It in the Browser"), "play"),
}


class _WayOut(FlatButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores it. The first click may have been on Hand Out, whose place this button has taken."""


class HandOut(QWidget):
    """`wanted` names one of the ways out. `scope_changed` follows the switch for this puzzle `alone`."""

    wanted, scope_changed = Signal(str), Signal()

    def __init__(self, making: Making, settings: Settings, puzzle_count: Callable[[], int]) -> None:
        super().__init__()
        self._making, self._settings, self._puzzle_count = making, settings, puzzle_count
        self.kinds = {kind: FlatButton(str(name)) for kind, (name, _) in _KINDS.items()}
        picker = QGridLayout()
        picker.setSpacing(4)
        for at, (kind, button) in enumerate(self.kinds.items()):
            button.setCheckable(True)
            button.clicked.connect(partial(self._take, "kind", kind))
            picker.addWidget(button, *divmod(at, 2))
        self._about, self.fields = label(wrap=True), Fields(self._take)
        self._add_fields()
        self.ways_out = {
            way: _WayOut(str(name), icon, strong=way in (PRINT, ".html"))
            for way, (name, icon) in _WAYS_OUT.items()
        }
        for way, button in self.ways_out.items():
            button.clicked.connect(lambda _=False, way=way: self.wanted.emit(way))
        (body := QWidget()).setLayout(column(self._about, self.fields, spacing=8))
        self.setLayout(column(picker, scrolling(body), column(*self.ways_out.values(), spacing=4), spacing=8))
        for signal in (making.replaced, making.finished):
            signal.connect(self.follow)

    def _add_fields(self) -> None:
        add = self.fields.add
        add("title", tr("Title"), QLineEdit())
        add("author", tr("Author"), QLineEdit())
        add("versions", tr("Versions"), QSpinBox(minimum=1, maximum=MOST_VERSIONS))
        add("levels", tr("All three levels"), QCheckBox())
        add("keys", tr("With the answers"), QCheckBox())
        add("alone", tr("Only the puzzle on show"), QCheckBox())
        add("name_line", tr("Lines for name and date"), QCheckBox(), more=True)
        add_page_fields(self.fields)

    @property
    def alone(self) -> bool:
        return "alone" in _ASKED[self._making.kind] and bool(self.fields.controls["alone"].isChecked())

    def follow(self) -> None:
        making, controls = self._making, self.fields.controls
        order, kind = making.order, making.kind
        for each, button in self.kinds.items():
            button.setChecked(each == kind)
        self._about.setText(str(_KINDS[kind][1]))
        hidden = set(controls) - set(_ASKED[kind]) | ({"alone"} if self._puzzle_count() < 2 else set())
        controls["title"].setPlaceholderText(making.reading.words.title or tr("Word Search"))
        has_clues = any(each.clue for each in making.reading.words.entries)
        controls["listing"].setItemText(0, str(LISTINGS[""]) if has_clues else tr("Words"))
        for at in (1, 2):
            controls["listing"].view().setRowHidden(at, not has_clues)
        own = {"paper": making.paper, "alone": controls["alone"].isChecked()}
        self.fields.show_values(vars(order) | vars(order.handout) | own, hidden)
        ways = (".html", ".zip", TRY) if kind == GAME else (PRINT, ".pdf", ".docx")
        for way, button in self.ways_out.items():
            button.setVisible(way in ways and not (way == ".docx" and kind == BOOK and order.handout.press))

    def _take(self, name: str, value: Any, _checked: bool = False) -> None:
        order, control = self._making.order, self.fields.controls.get(name)
        if name == "alone":
            self.scope_changed.emit()
            return
        if name == "paper" and value == OTHER_PAPER:
            value = ask_for_paper(self) or self._making.paper
        if name == "paper" and self._making.kind != BOOK and value in PAPER_NAMES:
            self._settings.put(USUAL_PAPER, value)
        changed = (
            {name: value} if hasattr(order, name) else {"handout": replace(order.handout, **{name: value})}
        )
        is_typed = control and not isinstance(control, Choice | QCheckBox)
        self._making.ask(replace(order, **changed), control if is_typed else None)
        self.follow()
