"""A game's rule in one sentence."""

from wordsearch_gui.core.coverage import is_filled
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.rules import ANY_BEND, SQUARE
from wordsearch_gui.render.content.instructions import ways_of_running
from wordsearch_gui.ui.state.answer import Answer

# By the bends, and by whether the words fill the grid.
_BENDING = {
    (SQUARE, False): Message("Words turn corners, but never step on a slant."),
    (ANY_BEND, False): Message("Words turn corners, and may step on a slant."),
    (SQUARE, True): Message("Words turn corners, never on a slant, and use every letter once."),
    (ANY_BEND, True): Message("Words turn corners, also on a slant, and use every letter once."),
}


def rule_of(answer: Answer) -> Message:
    """Only a made puzzle tells its directions. Those of any other would give its answers away."""
    sheet = answer.sheet
    if sheet.rules.bends:
        return _BENDING[sheet.rules.bends, is_filled(sheet, answer.places)]
    ways = (sheet.recipe and ways_of_running(sheet, answer.paths)) or Message("in straight lines")
    runs = (
        Message("Words run {ways}, and may go on at the opposite edge.")
        if sheet.rules.wrap
        else Message("Words run {ways}.")
    )
    return runs.about(ways=ways)
