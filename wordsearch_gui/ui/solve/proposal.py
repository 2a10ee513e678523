"""Solve Without a List: a proposed set of words, which the user can steer."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from wordsearch_gui.core.covering import Cover, Guidance
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.messages import sentences, tr
from wordsearch_gui.core.text import shortened, tidy
from wordsearch_gui.render.board.geometry import Mark, PathIndex
from wordsearch_gui.ui.kit.flat import FlatButton
from wordsearch_gui.ui.kit.widgets import button, column, label, row
from wordsearch_gui.ui.solve.live_panel import LivePanel, TextList
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.proposals import proposal
from wordsearch_gui.ui.state.view import Spotlight, View


def _folded(word: str) -> str:
    return fold_word(word, loose=True)


class ProposalPanel(LivePanel):
    def __init__(self, view: View) -> None:
        super().__init__(view, tr("Solving"))
        self.cover: Cover | None = None
        self._guidance = Guidance()
        self.list, self.notes = TextList(tr("Proposed words"), self._show_on_grid), label(wrap=True)
        self.known = QLineEdit(placeholderText=tr("Type a word that you know"))
        self.known.setAccessibleName(self.known.placeholderText())
        self.known.returnPressed.connect(lambda: self._steer(tidy(self.known.text()), keep=True))
        self.keep_button = button(tr("Keep"), partial(self._steer_chosen, keep=True))
        self.forbid_button = button(tr("Not This"), partial(self._steer_chosen, keep=False))
        self.accept_button = FlatButton(tr("Use These Words"), strong=True)
        self.accept_button.clicked.connect(lambda: self._accept())
        buttons = row(self.keep_button, self.forbid_button, button(tr("Reset"), self._start_over))
        top = column(self.summary, self.notes, margin=8, spacing=4)
        self.setLayout(
            column(
                top,
                self.list,
                column(buttons, self.known, self.accept_button, margin=8, spacing=6),
                spacing=0,
            )
        )
        self.setFocusProxy(self.list)
        view.document.turned.connect(self._start_over)

    def _start_over(self) -> None:
        self._guidance = Guidance()
        self.refresh()

    def clear(self) -> None:
        self.cover = None
        self.notes.clear()
        self.list.fill([])
        self._show_on_grid()

    def compute(self, answer: Answer) -> None:
        self.start(partial(proposal, answer.sheet, guidance=self._guidance), self._take)

    def _take(self, cover: Cover) -> None:
        self.cover, found = cover, set(map(_folded, cover.words))
        kept = set(map(_folded, self._guidance.kept))
        self.list.fill([f"✓ {word}" if _folded(word) in kept else word for word in cover.words])
        self.summarise(tr("A proposal, which may be wrong") if cover.words else tr("Not solved"))
        lost = [
            tr("“{text}” is not in the grid", text=shortened(each))
            for each in self._guidance.kept
            if _folded(each) not in found
        ]
        self.notes.setText(sentences([*cover.warnings, *lost]))
        self._show_on_grid()

    def _show_on_grid(self) -> None:
        cover, chosen = self.cover, self.list.chosen
        for each in (self.keep_button, self.forbid_button):
            each.setEnabled(bool(cover and chosen))
        self.accept_button.setEnabled(bool(cover and cover.places))
        if cover and cover.places:
            paths = PathIndex(cover.places, cover.places[0].shape)
            marks = dict.fromkeys(cover.uncovered, Mark.DOUBT)
            self.spotlight(Spotlight([cover.places[at] for at in chosen], marks, paths=paths))

    def _steer_chosen(self, keep: bool) -> None:
        if self.cover and (chosen := self.list.chosen):
            self._steer(self.cover.words[chosen[0]], keep)

    def _steer(self, word: str, keep: bool) -> None:
        """The rest is solved again."""
        if _folded(word):
            kept, forbidden = (
                [each for each in words if _folded(each) != _folded(word)] for words in self._guidance
            )
            (kept if keep else forbidden).append(word)
            self._guidance = Guidance(kept, forbidden)
            self.known.clear()
            self.refresh()

    def _accept(self) -> None:
        if self.cover and (sheet := self._document.sheet):
            self._document.annotate(self.cover.applied_to(sheet))
