"""What a page tells its solver, unless the puzzle has instructions of its own."""

from wordsearch_gui.core.coverage import is_filled
from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.messages import Counted, Joined, Message
from wordsearch_gui.core.rules import ANY_BEND, SQUARE
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import is_picture
from wordsearch_gui.render.board.geometry import PathIndex, heading, shown_direction
from wordsearch_gui.render.content.page_options import CLUES, NOTHING

_BENDS_NOTICES = {
    SQUARE: Message("Words bend: each letter lies beside, above or below the one before."),
    ANY_BEND: Message("Words bend: each letter touches the one before, at a side or a corner."),
}
_FILL_NOTICE = Message("Every letter is used once.")
_WRAP_NOTICE = Message("Words may wrap around the edges, and go on at the opposite side.")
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


def ways_of_running(sheet: Sheet, paths: PathIndex) -> Message | None:
    """Such as “across and down”, for words that do not bend."""
    return None if sheet.rules.bends else _ways(_directions(sheet, paths))


def _task(sheet: Sheet, count: int, listing: str) -> Message:
    if listing == CLUES and all(is_picture(each.clue) for each in sheet.entries if not each.bonus):
        return Message("Name each picture, and find its word in the grid.")
    if listing == CLUES:
        return Message("Solve each clue, and find its answer in the grid.")
    if listing == NOTHING:
        return Counted(
            "Find {count:,} hidden word in the grid.", "Find {count:,} hidden words in the grid.", count
        )
    if count == 1:
        return Message("Find this word in the grid.")
    return Counted("Find {count:,} word in the grid.", "Find these {count:,} words in the grid.", count)


def rule_notices(sheet: Sheet) -> list[Message]:
    """What a solver has to know, whatever the instructions say."""
    bends = [_BENDS_NOTICES[sheet.rules.bends]] if sheet.rules.bends else []
    return [*bends, _WRAP_NOTICE] if sheet.rules.wrap else bends


def default_instructions(sheet: Sheet, paths: PathIndex, listing: str, has_message: bool) -> list[Message]:
    bonus = sum(each.bonus for each in sheet.detailed_entries)
    count, ways = len(sheet.words) - bonus, ways_of_running(sheet, paths)
    runs = Message("It runs {ways}.") if count == 1 else Message("Words run {ways}.")
    hidden = Counted("{count:,} bonus word is hidden too.", "{count:,} bonus words are hidden too.", bonus)
    parts = [
        _task(sheet, count, listing) if count else None,
        runs.about(ways=ways) if ways else None,
        *rule_notices(sheet),
        _FILL_NOTICE if is_filled(sheet, [path and path.location for path in paths.by_word]) else None,
        hidden if bonus else None,
        _MESSAGE_NOTICE if has_message else None,
    ]
    return list(filter(None, parts))
