"""Asks what kind of game is wanted."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wordsearch_gui.core.messages import Message, sentences, tr
from wordsearch_gui.core.play.deal import CLUED, FILLED, KINDS, PLAIN, SIZES, SNAKING, WRAPPING, Deal
from wordsearch_gui.core.recipe import LEVEL_NAMES
from wordsearch_gui.languages import users
from wordsearch_gui.languages.topics import game_topics, search
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.choice import Choice
from wordsearch_gui.ui.kit.topic_box import TopicBox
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


def ask_for_game(window: QWidget, last: Deal, last_theme: str) -> tuple[Deal, str] | None:
    """With the name of a topic, which is empty for any."""
    records = record_book.records()
    kind, level, size = Choice(KINDS), Choice(LEVEL_NAMES), Choice(SIZES)
    theme, about = TopicBox(tr("Any topic"), game_topics), label(wrap=True)
    theme.setText(last_theme)
    theme.chosen.connect(lambda topic: theme.setText(topic.title))
    about.setMinimumHeight(3 * about.fontMetrics().lineSpacing())
    about.setAlignment(Qt.AlignmentFlag.AlignTop)

    def deal() -> Deal:
        return Deal(kind.value, level.value, size.value)

    def follow() -> None:
        best = records.best_of(deal())
        about.setText(
            sentences(
                [_ABOUT[kind.value], tr("Your best time is {time}.", time=clock_text(best)) if best else None]
            )
        )

    for box, value in zip((kind, level, size), last, strict=False):
        box.choose(value)
        box.currentIndexChanged.connect(follow)
    follow()
    fields = {tr("&Kind:"): kind, tr("&Level:"): level, tr("Si&ze:"): size, tr("&Topic:"): theme, "": about}

    def has_topic() -> bool:
        """A poor fit is never passed off: the nearest are shown instead."""
        fits = not theme.text().strip() or any(
            each.fits for each in search(theme.text(), game_topics(users()))
        )
        if not fits:
            theme.setFocus()
            theme.offer(theme.text())
        return fits

    return (
        (deal(), theme.text().strip())
        if dialogs.ask_form(window, tr("New Game"), fields, tr("Play"), has_topic)
        else None
    )
