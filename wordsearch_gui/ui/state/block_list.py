"""The rude words that the window looks for: ours, with the user's additions and exceptions."""

from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.languages import block_list
from wordsearch_gui.ui.state.settings import Settings

ADDED, IGNORED = "blocked", "ignored"


def blocked_words(settings: Settings) -> BlockList:
    return block_list(settings.texts(ADDED), settings.texts(IGNORED))
