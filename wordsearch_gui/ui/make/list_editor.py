"""The list as it was read, with the buttons that correct the reading."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QIcon, QKeySequence, QPixmap
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QToolButton, QWidget

from wordsearch_gui.core.messages import Counted, Joined, Message, as_sentence, tr
from wordsearch_gui.core.word_list import CLUES, WORDS, Example, ListSource, Role
from wordsearch_gui.importers.lists import Fault, Finding, ListReading
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.flat import FlatButton
from wordsearch_gui.ui.kit.widgets import column, label
from wordsearch_gui.ui.make.list_text import ROLE_COLOURS, ListText, role_format
from wordsearch_gui.ui.make.sources import source_for

_CORRECTIONS = {
    Role.WORD: (Message("Word"), Message("This is a word"), "Alt+1"),
    Role.CLUE: (Message("Clue"), Message("This is a clue"), "Alt+2"),
    Role.THEME: (Message("Theme"), Message("This is a theme"), "Alt+3"),
    Role.SKIP: (Message("Leave Out"), Message("Leave this out"), "Alt+4"),
}
_OTHER_COLUMNS = {WORDS: Message("All Are Words"), CLUES: Message("Words and Clues")}
_EXAMPLE = Message("Type or paste words, one a line.\nFor a clue, write  owl: It hunts at night")
_SWATCH = 10


class ListEditor(QWidget):
    """`typed` and `corrected` give the list as the user now has it. Its owner reads that, and shows it."""

    typed = Signal(object)
    corrected = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.source = ListSource()
        self._findings: Sequence[Finding] = ()
        self.text = ListText()
        self.text.setPlaceholderText(str(_EXAMPLE))
        self.summary, self.question = label(wrap=True), Banner(dismissible=False, stacked=True)
        self.alone = QCheckBox(tr("This line only"))
        self.alone.setToolTip(tr("Otherwise a correction holds for all lines like this one."))
        self.buttons = {
            role: self._button(str(name), str(tip), keys, partial(self.correct, role))
            for role, (name, tip, keys) in _CORRECTIONS.items()
        }
        self.swap_button = self._button(tr("Swap"), tr("Swap words and clues"), "Alt+5", self._swap)
        self._tools = QWidget()
        grid = QGridLayout(self._tools)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for at, widget in enumerate([*self.buttons.values(), self.swap_button]):
            grid.addWidget(widget, *divmod(at, 2))
        grid.addWidget(self.alone, 2, 1)
        self.gapped = QCheckBox(tr("Sentences as clues"))
        self.gapped.clicked.connect(lambda checked: self._change(gapped=checked))
        as_list = FlatButton(tr("Read It as a List"))
        as_list.clicked.connect(lambda: self._change(key_words=0, examples=()))
        self._prose_tools = QWidget()
        advice = label(tr("Click a word to add it, or to take it out."), wrap=True)
        self._prose_tools.setLayout(column(advice, self.gapped, as_list, spacing=4))
        self.setLayout(
            column(self.text, self.summary, self.question, self._tools, self._prose_tools, spacing=6)
        )
        self.addActions([each.defaultAction() for each in self.buttons.values()])
        self.text.clicked.connect(self._switch_word)
        self.setFocusProxy(self.text)
        self.text.textChanged.connect(self._take_text)

    def _button(self, name: str, tip: str, keys: str, run: Callable[[], None]) -> QToolButton:
        shown = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
        action = QAction(tip, self, shortcut=QKeySequence(keys), iconText=name, toolTip=f"{tip} ({shown})")
        action.triggered.connect(lambda: run())
        button = QToolButton()
        button.setDefaultAction(action)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def show_source(self, source: ListSource) -> None:
        self.source = source
        with QSignalBlocker(self.text):
            self.text.show_text(source.text)
        self._show_tools()

    def _show_tools(self) -> None:
        self._tools.setVisible(bool(self.source.text) and not self.source.key_words)
        self._prose_tools.setVisible(bool(self.source.key_words))
        self.gapped.setChecked(self.source.gapped)

    def _switch_word(self) -> None:
        """In prose, the one that was clicked."""
        for line, at, _ in self.text.chosen() if self.source.key_words else ():
            if line.raw[max(0, at - 1) : at + 1].strip():
                self.correct(
                    Role.SKIP if any(start <= at <= stop for start, stop in line.fields) else Role.WORD
                )

    def show_reading(self, reading: ListReading, findings: Sequence[Finding]) -> None:
        """Of the source that is on show."""
        self._findings, words = findings, reading.words
        self.text.show_reading(reading, findings, self.source.swapped)
        for role in ROLE_COLOURS:
            (swatch := QPixmap(_SWATCH, _SWATCH)).fill(role_format(role, self.palette()).background().color())
            self.buttons[role].defaultAction().setIcon(QIcon(swatch))
        clues = sum(bool(each.clue) for each in words.entries)
        left_out = sum(each.fault is Fault.LEFT_OUT for each in findings)
        counts = (
            Counted("{count:,} word", "{count:,} words", len(words.entries)),
            Counted("{count:,} clue", "{count:,} clues", clues),
            Counted("{count:,} theme", "{count:,} themes", len(set(words.themes))),
            Counted("{count:,} line left out", "{count:,} lines left out", left_out),
        )
        self.summary.setText(str(Joined((each for each in counts if each.facts["count"]), " · ")))
        self.swap_button.defaultAction().setEnabled(bool(clues))
        self._ask()

    def _ask(self) -> None:
        """About the gravest finding. A line that was left out is only struck through."""
        finding = next((each for each in self._findings if each.fault is not Fault.LEFT_OUT), None)
        if not finding:
            self.question.hide()
        elif finding.columns in _OTHER_COLUMNS:
            keep, other = (CLUES, WORDS) if finding.columns == WORDS else (WORDS, CLUES)
            choices = [
                (str(_OTHER_COLUMNS[each]), partial(self._change, columns=each)) for each in (keep, other)
            ]
            if Role.THEME in finding.line.roles:
                choices[0] = tr("That Is Right"), partial(self._confirm, finding)
            self.question.tell(str(finding.message), choices[0], other=choices[1])
        else:
            text = str(finding.message) if finding.fault is Fault.DOUBTFUL else as_sentence(finding.message)
            confirm = tr("That Is Right"), partial(self._confirm, finding)
            show = tr("Go to It"), partial(self._go_to, finding)
            self.question.tell(text, confirm, finding.fault is Fault.UNFIT, show)

    def _go_to(self, finding: Finding) -> None:
        self.text.setTextCursor(self.text.cursor_over(finding.line, *[finding.line.span[0]] * 2))
        self.text.setFocus()
        self.question.show()

    def _confirm(self, finding: Finding) -> None:
        line = finding.line
        index = next((at for at, role in enumerate(line.roles) if role in (Role.WORD, Role.THEME)), 0)
        place = line.fields[index][0]
        self._add([Example(line.raw, place, place, line.roles[index], alone=line.roles[index] is Role.WORD)])

    def _take_text(self) -> None:
        text = self.text.text
        # What was said about one list does not hold for the next.
        old = self.source.text
        is_same = (
            text.strip()
            and old.strip()
            and (abs(len(text) - len(old)) < 2 or old[0] == text[0] or old[-1] == text[-1])
        )
        self.source = self.source._replace(text=text) if is_same else source_for(text)
        self._show_tools()
        self.typed.emit(self.source)

    def _change(self, **changes: Any) -> None:
        self.source = self.source._replace(**changes)
        self._show_tools()
        self.corrected.emit(self.source)

    def _add(self, examples: Sequence[Example]) -> None:
        if examples:
            self._change(examples=(*self.source.examples, *examples))

    def _swap(self) -> None:
        self._change(swapped=not self.source.swapped)

    def correct(self, role: Role) -> None:
        """Says what the text at the cursor is. Several selected lines are meant each by itself."""
        chosen = list(self.text.chosen())
        if self.source.swapped and any(Role.CLUE in line.roles for line, _, _ in chosen):
            role = {Role.WORD: Role.CLUE, Role.CLUE: Role.WORD}.get(role, role)
        alone = self.alone.isChecked() or len(chosen) > 1
        self._add([Example(line.raw, start, stop, role, alone) for line, start, stop in chosen])
