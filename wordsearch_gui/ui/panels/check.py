"""The findings, and their repairs."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit

from wordsearch_gui.core import proofing
from wordsearch_gui.core.errors import counted
from wordsearch_gui.core.proofing import Finding, Proof, repairs
from wordsearch_gui.core.proofing.repairs import Repair
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.render.geometry import Mark
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.widgets import button, column, label, row
from wordsearch_gui.ui.panels.find_box import describe
from wordsearch_gui.ui.panels.live_panel import MAX_LISTED, LivePanel, TextList
from wordsearch_gui.ui.panels.misread_notice import MisreadNotice
from wordsearch_gui.ui.panels.word_model import MAX_SHOWN_LETTERS
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Spotlight, View

_ADDED, _IGNORED = "blocked", "ignored"
_HEADINGS = {
    proofing.MISSING: "Missing",
    proofing.NEAR_MISS: "Near miss",
    proofing.REPEATED: "Repeated",
    proofing.INSIDE: "Inside another word",
    proofing.LISTED_TWICE: "Listed twice",
    proofing.RUDE: "Rude word",
}


class CheckPanel(LivePanel):
    told = Signal(str)
    finding_changed = Signal()

    def __init__(self, view: View, settings: Settings) -> None:
        super().__init__(view, "Checking")
        self._settings = settings
        self._findings: list[Finding] = []
        self._occurrence = 0
        self.list = TextList("Findings", self._chosen)
        self.place = label(wrap=True)
        self.previous_button = button("Previous", partial(self.step, -1))
        self.next_button = button("Next", partial(self.step, 1))
        self.repair_button = button("Repair", self.repair)
        self.ignore_button = button("Ignore Word", self.ignore)
        top = row(self.summary, button("Block List…", self.edit_block_list), margin=8)
        top.setStretch(0, 1)
        buttons = row(self.previous_button, self.next_button, None, self.ignore_button, self.repair_button)
        self.notice = MisreadNotice(view)
        bottom = column(self.place, buttons, margin=8, spacing=6)
        self.setLayout(column(top, self.list, self.notice, bottom, spacing=0))
        self.setFocusProxy(self.list)

    @property
    def finding(self) -> Finding | None:
        return next((self._findings[index] for index in self.list.chosen), None)

    def can_step(self) -> bool:
        return bool(self.finding and len(self.finding.locations) > 1)

    def can_repair(self) -> bool:
        return bool(self.finding and self.finding.kind in repairs.REPAIRABLE)

    def can_ignore(self) -> bool:
        return bool(self.finding and self.finding.kind == proofing.RUDE)

    def blocked(self) -> list[str]:
        return vocabularies.blocked_words(*map(self._settings.texts, (_ADDED, _IGNORED)))

    def clear(self) -> None:
        self.list.fill([])
        self._findings = []
        self._chosen()

    def compute(self, answer: Answer) -> None:
        self.start(partial(proofing.proof, answer.sheet, self.blocked()), self._show_proof)

    def _show_proof(self, checked: Proof) -> None:
        count = len(checked.findings)
        # Rude words first: they matter most, and a long list is cut short.
        self._findings = sorted(checked.findings, key=lambda each: each.kind != proofing.RUDE)[:MAX_LISTED]
        self.list.fill(
            [
                f"{_HEADINGS[each.kind]}: {each.word[:MAX_SHOWN_LETTERS]}\n{each.reason}"
                for each in self._findings
            ]
        )
        summary = counted(count, "finding") + f", the first {MAX_LISTED:,} listed" * (count > MAX_LISTED)
        self.summary.setText(summary if count else "Each word is there once, and nothing rude was found.")
        self.place.setText(" ".join(checked.caveats))

    def _chosen(self) -> None:
        self._occurrence = 0
        self.step(0)
        for control, possible in (
            (self.previous_button, self.can_step),
            (self.next_button, self.can_step),
            (self.repair_button, self.can_repair),
            (self.ignore_button, self.can_ignore),
        ):
            control.setEnabled(possible())
        self.finding_changed.emit()

    def step(self, by: int) -> None:
        finding = self.finding
        if not (finding and finding.locations):
            self.place.clear()
            self.spotlight(None)
            return
        count = len(finding.locations)
        self._occurrence = (self._occurrence + by) % count
        location = finding.locations[self._occurrence]
        self.place.setText(
            f"{self._occurrence + 1:,} of {count:,}: " * (count > 1)
            + describe(location, self._document.sheet)
        )
        self.spotlight(Spotlight.on(finding.miss) if finding.miss else Spotlight([location]))

    def repair(self) -> None:
        if (sheet := self._document.sheet) and (finding := self.finding):
            self.start(partial(repairs.repair, sheet, finding, self.blocked()), partial(self._apply, sheet))

    def _apply(self, sheet: Sheet, repair: Repair | None) -> None:
        if repair is None:
            self.place.setText("No repair was found that leaves the other words whole and adds no finding.")
        elif sheet is self._document.sheet:
            self._document.change(repair.sheet, repair.cells)
            self.spotlight(Spotlight(marks=dict.fromkeys(repair.cells, Mark.HINT)) if repair.cells else None)
            self.told.emit(repair.summary)

    def ignore(self) -> None:
        if finding := self.finding:
            self._settings.put(_IGNORED, [*self._settings.texts(_IGNORED), finding.word])
            self.refresh()

    def edit_block_list(self) -> None:
        boxes = {
            key: QPlainTextEdit(tabChangesFocus=True, placeholderText="One word a line")
            for key in (_ADDED, _IGNORED)
        }
        for key, box in boxes.items():
            box.setPlainText("\n".join(self._settings.texts(key)))
        if dialogs.ask_form(
            self, "Block List", {"&Also rude:": boxes[_ADDED], "&Ignored:": boxes[_IGNORED]}, "Save"
        ):
            for key, box in boxes.items():
                self._settings.put(key, list(vocabularies.entries_in(box.toPlainText())))
            self.refresh()
