"""What is said when a game is won, and the few lines that tell others of it."""

import textwrap

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from wordsearch_gui.core.cells import written_characters
from wordsearch_gui.core.messages import sentences, tr, tr_count
from wordsearch_gui.core.play import calendar
from wordsearch_gui.core.play.game import Hint
from wordsearch_gui.ui.kit.icons import icon
from wordsearch_gui.ui.kit.widgets import button, column, label, row
from wordsearch_gui.ui.state import record_book
from wordsearch_gui.ui.state.clock import clock_text
from wordsearch_gui.ui.state.play import Play

# For each word in the order of finding: alone, with a hint, and shown or ticked.
_ALONE, _HINTED, _GIVEN = "🟩", "🟨", "⬜"
_SQUARES_A_LINE, _MOST_SQUARES = 10, 60


def _figures(play: Play) -> str:
    time, hints = clock_text(play.clock.seconds), play.game.hints_used
    if play.game.revealed:
        return tr("In {time}, after a look at the answers.", time=time)
    if not hints:
        return tr("In {time}, with no hints.", time=time)
    return tr_count("In {time}, with {count:,} hint.", "In {time}, with {count:,} hints.", hints, time=time)


def _streak(play: Play) -> str:
    days = record_book.records().streak(calendar.today()) if play.deal and play.deal.day else 0
    return tr_count("Streak: {count:,} day", "Streak: {count:,} days", days) if days else ""


def result_of(play: Play) -> str:
    """It gives no answer away, not even by the title of a puzzle that is not ours."""
    game, deal = play.game, play.deal
    squares = "".join(
        _GIVEN if not run or game.hint(word) is Hint.WORD else _HINTED if game.hint(word) else _ALONE
        for word, run in game.found.items()
        if word in play.places
    )[:_MOST_SQUARES]
    extras = (
        tr_count("{count:,} bonus word", "{count:,} bonus words", play.extra_count)
        if play.extra_count
        else ""
    )
    lines = [
        f"WordSearch {deal.day if deal else ''}".strip(),
        str(deal.name) if deal else "",
        *textwrap.wrap(squares, _SQUARES_A_LINE),
        _figures(play),
        extras,
        _streak(play),
    ]
    return "\n".join(filter(None, lines))


class Ending(QWidget):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        self.figures = label(wrap=True)
        self.lead = label(wrap=True)
        self.message = label(wrap=True, bold=True, scale=1.15)
        self.next_button = button(tr("Next Puzzle"), lambda: None)
        self.next_button.setIcon(icon("play"))
        self.copy_button = button(tr("Copy Result"), self.copy)
        texts = (
            label(tr("You found them all!"), wrap=True, bold=True, scale=1.15),
            self.figures,
            self.lead,
            self.message,
        )
        for each in texts:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        buttons = row(button(tr("Play Again"), play.start_over), self.copy_button)
        self.setLayout(column(*texts, buttons, self.next_button, margin=10, spacing=5))

    def copy(self) -> None:
        QApplication.clipboard().setText(result_of(self._play))
        self.copy_button.setText(tr("Copied"))

    def refresh(self) -> None:
        play = self._play
        message = play.message if play.finished else ""
        certain = bool(play.answer and play.answer.sheet.recipe)
        best = tr("Your best time!") if play.is_best_time else ""
        self.figures.setText(sentences([_figures(play), best, _streak(play)]) if play.finished else "")
        self.lead.setText(
            tr("The leftover letters spell:") if certain else tr("The leftover letters may spell a message:")
        )
        # A row of letters has no spaces to break at.
        self.message.setText(message if certain else "\u200b".join(written_characters(message)))
        self.copy_button.setText(tr("Copy Result"))
        for each in (self.lead, self.message):
            each.setVisible(bool(message))
        self.setVisible(play.finished)
