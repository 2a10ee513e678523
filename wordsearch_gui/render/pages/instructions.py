"""What a page tells its solver, unless the puzzle has instructions of its own. No Qt."""

from wordsearch_gui.core.errors import counted
from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.board.geometry import PathIndex, heading, shown_direction
from wordsearch_gui.render.pages.page_options import CLUES, NOTHING

WRAP_NOTICE = "Words may wrap around the edges, and go on at the opposite side."
_MESSAGE_NOTICE = "The letters that are left over spell a hidden message."
# East is the way that the script runs.
_WAYS = {"E": "across", "S": "down", "W": "backwards", "N": "up"}
_FORWARD_DIAGONALS, _BACKWARD_DIAGONALS = {"SE", "NE"}, {"SW", "NW"}


def _directions(sheet: Sheet, paths: PathIndex) -> set[str]:
    """A made puzzle tells all that were allowed, unless an edit has gone beyond them."""
    leftwards = sheet.grid.is_right_to_left
    seen = {
        heading(path.location, sheet.mirrored) for path in paths.by_word if path and path.location.length > 1
    }
    if sheet.recipe and seen <= (allowed := set(sheet.recipe.compass(leftwards))):
        seen = allowed
    return {shown_direction(each, leftwards) for each in seen}


def _ways(directions: set[str]) -> str:
    if len(directions) == len(DIRECTIONS):
        return "in any direction, even backwards"
    ways = [way for direction, way in _WAYS.items() if direction in directions]
    if directions & _BACKWARD_DIAGONALS:
        ways.append("diagonally, even backwards")
    elif directions & _FORWARD_DIAGONALS:
        ways.append("diagonally")
    return " and ".join(filter(None, (", ".join(ways[:-1]), *ways[-1:])))


def default_instructions(sheet: Sheet, paths: PathIndex, listing: str, has_message: bool) -> str:
    count = len(sheet.words)
    these = "this word" if count == 1 else f"these {counted(count, 'word')}"
    task = {
        CLUES: "Solve each clue, and find its answer in the grid.",
        NOTHING: f"Find {counted(count, 'hidden word')} in the grid.",
    }.get(listing, f"Find {these} in the grid.")
    ways = _ways(_directions(sheet, paths))
    sentences = (
        count and task,
        ways and f"{'It runs' if count == 1 else 'Words run'} {ways}.",
        sheet.rules.wrap and WRAP_NOTICE,
        has_message and _MESSAGE_NOTICE,
    )
    return " ".join(str(each) for each in sentences if each)
