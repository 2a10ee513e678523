"""The rude words that the window looks for: ours, with the user's additions and exceptions."""

from wordsearch_gui.importers import vocabularies
from wordsearch_gui.ui.state.settings import Settings

ADDED, IGNORED = "blocked", "ignored"


def blocked_words(settings: Settings) -> list[str]:
    return vocabularies.blocked_words(settings.texts(ADDED), settings.texts(IGNORED))
