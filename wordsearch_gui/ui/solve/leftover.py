"""The letters that no word covers."""

from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QApplication, QFrame, QPlainTextEdit

from wordsearch_gui.core.coverage import leftover
from wordsearch_gui.core.messages import tr, tr_count
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.text import shortened
from wordsearch_gui.render.board.style import font
from wordsearch_gui.ui.kit.widgets import button, column, row
from wordsearch_gui.ui.solve.live_panel import LivePanel
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.view import Spotlight, View

_SHOWN_LETTERS = 3000


class LeftoverPanel(LivePanel):
    def __init__(self, view: View) -> None:
        super().__init__(view, tr("Gathering"))
        self._letters = ""
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("Leftover letters"))
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.text.document().setDocumentMargin(10)
        spaced = font(18)
        spaced.setLetterSpacing(spaced.SpacingType.AbsoluteSpacing, 3)
        self.text.setFont(spaced)
        self.copy_button = button(tr("Copy"), lambda: QApplication.clipboard().setText(self._letters))
        top = row(self.summary, self.copy_button, margin=8)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.text, spacing=0))
        self.setFocusProxy(self.copy_button)

    def clear(self) -> None:
        self._letters = ""
        self.text.clear()

    def compute(self, answer: Answer) -> None:
        def gather(_progress: Progress) -> tuple[dict[int, set[int]], str]:
            return answer.covered, leftover(answer.sheet, answer.covered)

        self.start(gather, lambda result: self._show(*result))

    def _show(self, covered: dict[int, set[int]], letters: str) -> None:
        self._letters = letters
        self.summarise(
            tr_count(
                "{count:,} letter left over, in reading order",
                "{count:,} letters left over, in reading order",
                len(letters),
            )
        )
        self.text.setPlainText(shortened(letters, _SHOWN_LETTERS))
        self.spotlight(Spotlight(covered=covered))
