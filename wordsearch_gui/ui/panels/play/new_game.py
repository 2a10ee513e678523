"""Asks what kind of game is wanted."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wordsearch_gui.core.messages import InContext, Message, sentences, tr
from wordsearch_gui.core.play.deal import CLUED, FILLED, KINDS, PLAIN, SIZES, SNAKING, WRAPPING, Deal
from wordsearch_gui.core.recipe import EASY, HARD, MEDIUM
from wordsearch_gui.languages import users
from wordsearch_gui.languages.themes import themes_in
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.choice import Choice
from wordsearch_gui.ui.kit.widgets import label
from wordsearch_gui.ui.state import record_book
from wordsearch_gui.ui.state.clock import clock_text

_ABOUT = {
    PLAIN: Message("Words run in straight lines."),
    CLUED: Message("Solve a clue to learn each word."),
    WRAPPING: Message("Words may go on at the opposite edge."),
    SNAKING: Message("Words turn corners."),
    FILLED: Message("Words turn corners, and use every letter once."),
}
_LEVELS = {
    EASY: InContext("level", "Easy"),
    MEDIUM: InContext("level", "Medium"),
    HARD: InContext("level", "Hard"),
}


def ask_for_game(window: QWidget, last: Deal, last_theme: str) -> tuple[Deal, str] | None:
    """With the name of a theme, which is empty for any."""
    themes, records = themes_in(users()), record_book.records()
    kind, level, size = Choice(KINDS), Choice(_LEVELS), Choice(SIZES)
    theme, about = Choice({"": tr("Any theme")} | {each.name: each.name for each in themes}), label(wrap=True)
    about.setMinimumHeight(3 * about.fontMetrics().lineSpacing())
    about.setAlignment(Qt.AlignmentFlag.AlignTop)

    def deal() -> Deal:
        return Deal(kind.value, level.value, size.value)

    def follow() -> None:
        theme.allow({"", *(each.name for each in themes if each.suits(deal()))})
        best = records.best_of(deal())
        about.setText(
            sentences(
                [_ABOUT[kind.value], tr("Your best time is {time}.", time=clock_text(best)) if best else None]
            )
        )

    for box, value in zip((kind, level, size), last, strict=False):
        box.choose(value)
        box.currentIndexChanged.connect(follow)
    theme.choose(last_theme if any(each.name == last_theme for each in themes) else "")
    follow()
    fields = {tr("&Kind:"): kind, tr("&Level:"): level, tr("Si&ze:"): size, tr("&Theme:"): theme, "": about}
    return (deal(), theme.value) if dialogs.ask_form(window, tr("New Game"), fields, tr("Play")) else None
