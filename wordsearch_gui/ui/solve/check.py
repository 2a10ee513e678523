"""The findings, and their repairs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from wordsearch_gui.core import proofing
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import Counted, Joined, Message, sentences, some_of, tr, tr_count
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.proofing import Finding, Weight, repairs
from wordsearch_gui.core.proofing.repair_all import Overhaul, repair_all
from wordsearch_gui.core.proofing.repairs import Repair
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import shortened
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.languages import rude_words_sought
from wordsearch_gui.render.board.geometry import Mark
from wordsearch_gui.ui.board.grid_model import Index
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.widgets import button, column, label, row
from wordsearch_gui.ui.solve.find_box import describe
from wordsearch_gui.ui.solve.live_panel import MAX_LISTED, LivePanel, TextList
from wordsearch_gui.ui.solve.misread_notice import MisreadNotice
from wordsearch_gui.ui.solve.weight_icons import SIDE, weight_icon
from wordsearch_gui.ui.solve.word_model import MAX_SHOWN_LETTERS
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.block_list import ADDED, IGNORED, blocked_words
from wordsearch_gui.ui.state.document import EDITING
from wordsearch_gui.ui.state.history import History
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Mode, Spotlight, View

T = TypeVar("T")
_HEADINGS = {
    proofing.MISSING: Message("Missing"),
    proofing.NEAR_MISS: Message("Near miss"),
    proofing.REPEATED: Message("Repeated"),
    proofing.INSIDE: Message("Inside another word"),
    proofing.LISTED_TWICE: Message("Listed twice"),
    proofing.RUDE: Message("Rude word"),
}


class Checked(NamedTuple):
    """`findings` are the heaviest, since a long list is cut short."""

    total: int
    findings: Sequence[Finding]
    caveats: Sequence[Message]
    codes: Sequence[str]

    @classmethod
    def of(cls, sheet: Sheet, blocked: BlockList, progress: Progress) -> "Checked":
        proof = proofing.proof(sheet, blocked.to_check(sheet), progress)
        findings = sorted(proof.findings, key=lambda each: (-each.weight, each.kind != proofing.RUDE))
        return cls(len(findings), findings[:MAX_LISTED], proof.caveats, blocked.checked_codes(sheet))

    @property
    def weight(self) -> Weight | None:
        return self.findings[0].weight if self.findings else None


class _WithIcons(QStyledItemDelegate):
    def __init__(self, parent: QWidget, weight_at: Callable[[int], Weight]) -> None:
        super().__init__(parent)
        self._widget, self._weight_at = parent, weight_at

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.icon = weight_icon(self._weight_at(index.row()), self._widget)
        option.decorationSize = QSize(SIDE + 10, SIDE)


def _account(overhaul: Overhaul, before: Sheet) -> str:
    after = overhaul.sheet
    left = [
        Message("{word} ({kind})", word=shortened(each.word), kind=_HEADINGS[each.kind])
        for each in overhaul.left
    ]
    made = {
        Counted("changed {count:,} letter", "changed {count:,} letters", len(overhaul.cells)): bool(
            overhaul.cells
        ),
        Message("turned wrap on"): after.rules.wrap != before.rules.wrap,
        Message("ignored accents and punctuation"): after.rules.loose != before.rules.loose,
        Message("shortened the list"): len(after.words) != len(before.words),
    }
    changes = [change for change, is_made in made.items() if is_made]
    done = Counted(
        "Repaired {count:,} finding: {changes}.",
        "Repaired {count:,} findings: {changes}.",
        overhaul.repaired,
        changes=Joined(changes),
    )
    return sentences(
        [
            done if changes else None,
            tr("No repair was found for {words}.", words=some_of(left)) if left else None,
        ]
    )


class CheckPanel(LivePanel):
    counted = Signal()
    told = Signal(str)
    finding_changed = Signal()

    def __init__(self, view: View, settings: Settings) -> None:
        super().__init__(view, tr("Checking"))
        self._settings = settings
        self._findings: Sequence[Finding] = ()
        # It stands while an edit is checked, so that the count does not flicker.
        self.checked: Checked | None = None
        self._checked_sheet: Sheet | None = None
        self._occurrence = 0
        # That of the document for which the panel was last opened.
        self._opened_for: History | None = None
        self.list = TextList(tr("Findings"), self._chosen)
        self.list.setItemDelegate(_WithIcons(self.list, lambda at: self._findings[at].weight))
        self.outcome = Banner(dismissible=False)
        self.place = label(wrap=True)
        self.previous_button = button(tr("Previous"), partial(self.step, -1))
        self.next_button = button(tr("Next"), partial(self.step, 1))
        self.repair_button = button(tr("Repair"), self.repair)
        self.ignore_button = button(tr("Ignore Word"), self.ignore)
        self.repair_all_button = button(tr("Repair All"), self.repair_all)
        top = column(
            self.summary,
            row(button(tr("Block List…"), self.edit_block_list), self.repair_all_button),
            margin=8,
            spacing=6,
        )
        buttons = column(
            row(self.previous_button, self.next_button),
            row(self.ignore_button, self.repair_button),
            spacing=4,
        )
        self.notice = MisreadNotice(view)
        bottom = column(self.place, buttons, margin=8, spacing=6)
        self.setLayout(column(top, self.list, self.outcome, self.notice, bottom, spacing=0))
        self.setFocusProxy(self.list)
        view.document.changed.connect(self.outcome.reconsider)
        for signal in (view.document.turned, view.mode_changed, view.document.worker.cancelled_by_user):
            signal.connect(self._drop_stale_count)

    @property
    def works_unseen(self) -> bool:
        """For someone who edits, or has opened Check. Whoever only solves is told of no finding."""
        return self._view.mode is Mode.EDIT or self._opened_for is self._document.history

    def showEvent(self, event: QShowEvent) -> None:
        self._opened_for = self._document.history
        super().showEvent(event)

    @property
    def finding(self) -> Finding | None:
        return next((self._findings[index] for index in self.list.chosen), None)

    @property
    def _is_current(self) -> bool:
        return self._checked_sheet is self._document.sheet and self._view.mode is not Mode.PLAY

    def can_step(self) -> bool:
        return bool(self.finding and len(self.finding.locations) > 1)

    def can_repair(self) -> bool:
        return bool(self.finding and self.finding.kind in repairs.REPAIRABLE)

    def can_repair_all(self) -> bool:
        is_unchecked = self._document.answer and self._view.mode is Mode.SOLVE and not self.works_unseen
        return bool(is_unchecked or (self._is_current and self.checked and self.checked.total))

    def can_ignore(self) -> bool:
        return bool(self.finding and self.finding.kind == proofing.RUDE)

    def blocked(self) -> BlockList:
        return blocked_words(self._settings)

    def clear(self) -> None:
        self.list.fill([])
        self._findings = ()
        self.repair_all_button.setEnabled(False)
        self._chosen()

    def compute(self, answer: Answer) -> None:
        if self._is_current:
            self._show_findings()
            return
        blocked, unseen = self.blocked(), not self.isVisible()

        def check(progress: Progress) -> Checked:
            if unseen:
                self._document.await_quiet(answer.sheet, progress)
            return Checked.of(answer.sheet, blocked, progress)

        self.start(check, partial(self._take, answer.sheet))

    def _take(self, sheet: Sheet | None, checked: Checked | None) -> None:
        self._checked_sheet, self.checked = sheet, checked
        self._show_findings()
        self.counted.emit()
        self.finding_changed.emit()

    def _drop_stale_count(self) -> None:
        if not (self._is_current and self._document.sheet):
            self._take(None, None)

    def _check_again(self) -> None:
        self._checked_sheet = None
        self.outcome.hide()
        self.refresh()

    def _show_findings(self) -> None:
        if not ((checked := self.checked) and self.isVisible()):
            return
        count, self._findings = checked.total, checked.findings
        self.repair_all_button.setEnabled(self.can_repair_all())
        self.list.fill(
            [
                f"{_HEADINGS[each.kind]}: {each.word[:MAX_SHOWN_LETTERS]}\n{each.reason}"
                for each in self._findings
            ]
        )
        summary = tr_count("{count:,} finding", "{count:,} findings", count)
        if count > MAX_LISTED:
            summary = tr("{findings}, the first {most:,} listed", findings=summary, most=MAX_LISTED)
        self.summarise(summary if count else tr("Each word is there once, and nothing rude was found."))
        self.place.setText(sentences([rude_words_sought(checked.codes), *checked.caveats]))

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
        place = describe(location, self._document.sheet)
        number, total = self._occurrence + 1, f"{count:,}"
        numbered = tr("{number:,} of {total}: {place}", number=number, total=total, place=place)
        self.place.setText(numbered if count > 1 else place)
        self.spotlight(Spotlight.on(finding.miss) if finding.miss else Spotlight([location]))

    def repair(self) -> None:
        if (sheet := self._document.sheet) and (finding := self.finding):
            self._start_repair(sheet, partial(repairs.repair, sheet, finding), self._take_repair)

    def repair_all(self) -> None:
        if sheet := self._document.sheet:
            self._start_repair(sheet, partial(repair_all, sheet), partial(self._take_overhaul, sheet))

    def _start_repair(
        self, sheet: Sheet, work: Callable[[list[str], Progress], T], take: Callable[[T], None]
    ) -> None:
        blocked = self.blocked()

        def deliver(result: T) -> None:
            if self._view.mode is not Mode.PLAY:
                take(result)

        self._document.worker.start(
            EDITING, tr("Repairing"), lambda progress: work(blocked.to_check(sheet), progress), deliver
        )

    def _take_repair(self, repair: Repair | None) -> None:
        if repair is None:
            self.place.setText(
                tr("No repair was found that leaves the other words whole and adds no finding.")
            )
        else:
            self._apply(repair.sheet, repair.cells)
            self.told.emit(str(repair.summary))

    def _take_overhaul(self, before: Sheet, overhaul: Overhaul) -> None:
        self._apply(overhaul.sheet, overhaul.cells)
        after = self._document.sheet
        self.outcome.tell(
            _account(overhaul, before),
            is_error=bool(overhaul.left),
            lasts=lambda: self._document.sheet is after,
        )

    def _apply(self, sheet: Sheet, cells: Sequence[Cell]) -> None:
        if cells:
            self._view.set_mode(Mode.EDIT)
        self._document.change(sheet, cells)
        self.spotlight(Spotlight(marks=dict.fromkeys(cells, Mark.HINT)) if cells else None)

    def ignore(self) -> None:
        if finding := self.finding:
            self._settings.put(IGNORED, [*self._settings.texts(IGNORED), finding.word])
            self._check_again()

    def edit_block_list(self) -> None:
        boxes = {
            key: QPlainTextEdit(tabChangesFocus=True, placeholderText=tr("One word a line"))
            for key in (ADDED, IGNORED)
        }
        for key, box in boxes.items():
            box.setPlainText("\n".join(self._settings.texts(key)))
        if dialogs.ask_form(
            self,
            tr("Block List"),
            {tr("&Also rude:"): boxes[ADDED], tr("&Ignored:"): boxes[IGNORED]},
            tr("Save"),
        ):
            for key, box in boxes.items():
                self._settings.put(key, list(vocabularies.entries_in(box.toPlainText())))
            self._check_again()
