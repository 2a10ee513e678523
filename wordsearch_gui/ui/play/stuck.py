"""Hints for one word of a puzzle that is being solved on paper."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QComboBox, QWidget

from wordsearch_gui.core import edits
from wordsearch_gui.core.chance import MAX_CHANCE, Chance
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.messages import sentences, tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import ANY_BEND, SQUARE, RuleChanges
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.solver import locate
from wordsearch_gui.core.text import shortened, tidy
from wordsearch_gui.ui.files.opening.file_commands import FileCommands
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.state.document import EDITING, OPENING
from wordsearch_gui.ui.state.proposals import proposal
from wordsearch_gui.ui.state.view import Mode, View

if TYPE_CHECKING:
    from wordsearch_gui.core.covering import Cover

_MOST_OFFERED = 500


def _holding(sheet: Sheet, word: str, progress: Progress) -> Sheet | None:
    """With the word in its list. One that has no list may turn out to wrap or to bend."""
    others: list[RuleChanges] = [{"wrap": True}, {"bends": SQUARE}, {"bends": ANY_BEND}]
    for each in [sheet, *(sheet.with_rules(**rules) for rules in others if not sheet.words)]:
        is_plausible = each is sheet or Chance(each.grid, each.rules).of_word(word) < MAX_CHANCE
        if is_plausible and locate(each.grid, [word], each.rules, progress=progress).first(0):
            return each if word in each.words else edits.add_words(each, [word])
    return None


class StuckCommands(QObject):
    def __init__(self, window: QWidget, view: View, files: FileCommands, banner: Banner) -> None:
        super().__init__(window)
        self._window = window
        self._view = view
        self._document = view.document
        self._files = files
        self._banner = banner
        self._is_waiting = False
        self._document.opened.connect(self._go_on)
        for signal in (self._document.worker.failed, self._document.worker.cancelled_by_user):
            signal.connect(self._give_up)

    def begin(self) -> None:
        if self._document.sheet:
            self._ask_for_word()
            return
        ways = {tr("Open a Picture…"): self._files.choose_puzzle, tr("Paste"): self._files.paste}
        if way := dialogs.ask(
            self._window,
            tr("Where is the puzzle?"),
            tr("A photo or a screenshot will do. No answer is shown."),
            *ways,
        ):
            self._view.expect(Mode.PLAY)
            ways[way]()
            self._is_waiting = self._document.worker.is_running(OPENING)
            if not self._is_waiting:
                self._view.expect(None)

    def _give_up(self) -> None:
        self._is_waiting = False

    def _go_on(self) -> None:
        if self._is_waiting:
            self._is_waiting = False
            QTimer.singleShot(0, self, self._ask_for_word)

    def _ask_for_word(self) -> None:
        if not (sheet := self._document.sheet):
            return
        self._view.set_mode(Mode.PLAY)
        entries = [
            each for each in sheet.entries[:_MOST_OFFERED] if not (each.bonus or self._view.play.hides_list)
        ]
        box, known = QComboBox(editable=True), {each.clue or each.word: each.word for each in entries}
        unknown = tr("Any word: I have no list")
        box.addItems(list(known) if sheet.words else [unknown])
        box.setCurrentIndex(-1)
        fields = {tr("Choose or type the &word:"): box}
        is_asked = dialogs.ask_form(self._window, tr("Stuck on One Word?"), fields, tr("Hint"))
        if is_asked and box.currentText() == unknown and self._document.sheet is sheet:
            self._document.worker.start(
                EDITING, tr("Solving"), partial(proposal, sheet), partial(self._hint_from, sheet)
            )
        elif is_asked and (typed := tidy(box.currentText())) and self._document.sheet is sheet:
            same = (each for each in sheet.words if fold_word(each, True) == fold_word(typed, True))
            word = known.get(typed) or next(same, typed)
            self._document.worker.start(
                EDITING, tr("Solving"), partial(_holding, sheet, word), partial(self._hint, word)
            )

    def _hint_from(self, sheet: Sheet, cover: "Cover") -> None:
        """The words become the list, behind clues that give nothing away."""
        if not cover.words:
            self._banner.tell(sentences(cover.warnings))
            return
        veiled = (Entry(word, tr("Word {number}", number=at)) for at, word in enumerate(cover.words, 1))
        self._hint(min(cover.words, key=len), cover.applied_to(sheet).with_entries(veiled))
        self._banner.tell(tr("These hints come from a proposed answer, which may be wrong."))

    def _hint(self, word: str, sheet: Sheet | None) -> None:
        if not sheet:
            self._banner.tell(
                tr("“{text}” is not in the grid", text=shortened(word)),
                (tr("Try Another…"), self._ask_for_word),
            )
            return
        self._banner.hide()
        self._document.annotate(sheet)
        if word in (play := self._view.play).places:
            play.choose(word)
            if play.to_hint == word and not play.shown_hint:
                play.hint()
            self._view.draw_attention()
