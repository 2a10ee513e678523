"""What a page tells its solver, unless the puzzle has instructions of its own. No Qt."""

from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.messages import Counted, Joined, Message, sentences
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.board.geometry import PathIndex, heading, shown_direction
from wordsearch_gui.render.pages.page_options import CLUES, NOTHING

WRAP_NOTICE = Message("Words may wrap around the edges, and go on at the opposite side.")
_MESSAGE_NOTICE = Message("The letters that are left over spell a hidden message.")
# East is the way that the script runs.
_WAYS = {"E": Message("across"), "S": Message("down"), "W": Message("backwards"), "N": Message("up")}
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


def _ways(directions: set[str]) -> Message | None:
    if len(directions) == len(DIRECTIONS):
        return Message("in any direction, even backwards")
    ways = [way for direction, way in _WAYS.items() if direction in directions]
    if directions & _BACKWARD_DIAGONALS:
        ways.append(Message("diagonally, even backwards"))
    elif directions & _FORWARD_DIAGONALS:
        ways.append(Message("diagonally"))
    if len(ways) < 2:
        return next(iter(ways), None)
    return Message("{first} and {last}", first=Joined(ways[:-1]), last=ways[-1])


def _task(count: int, listing: str) -> Message:
    if listing == CLUES:
        return Message("Solve each clue, and find its answer in the grid.")
    if listing == NOTHING:
        return Counted(
            "Find {count:,} hidden word in the grid.", "Find {count:,} hidden words in the grid.", count
        )
    if count == 1:
        return Message("Find this word in the grid.")
    return Counted("Find {count:,} word in the grid.", "Find these {count:,} words in the grid.", count)


def default_instructions(sheet: Sheet, paths: PathIndex, listing: str, has_message: bool) -> str:
    count, ways = len(sheet.words), _ways(_directions(sheet, paths))
    runs = Message("It runs {ways}.") if count == 1 else Message("Words run {ways}.")
    return sentences(
        [
            _task(count, listing) if count else None,
            runs.about(ways=ways) if ways else None,
            WRAP_NOTICE if sheet.rules.wrap else None,
            _MESSAGE_NOTICE if has_message else None,
        ]
    )
