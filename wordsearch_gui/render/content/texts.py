"""What pages and games say, apart from their instructions. Every language translates these."""

from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.languages import catalogue, users

DEFAULT_TITLE, NAME_LABEL, DATE_LABEL = Message("Word Search"), Message("Name"), Message("Date")
ANSWER_KEY, ANSWERS = Message("Answer key"), Message("Answers")
NOT_FOUND, BONUS = Message("not found"), Message("bonus")
CONTENTS, NOTES, PUZZLE = Message("Contents"), Message("Notes"), Message("Puzzle")
PAGE_OF = Message("Page {number} of {total}")
ANSWER_ON_PAGE, WITH_PAGE = Message("Answer on page {page}"), Message("{name} (page {page})")
LABEL = Message("{label}:")
VERSION, INTRODUCTION = Message("Version {number}"), Message("Introduction")
START = Message("row {row}, column {column}")

# The script of a game fills in the fields, so none decides a plural.
GAME = {
    "count": Message("Found: {found} of {total}"),
    "how": Message("Drag across a word, or tap its first and last letter."),
    "howToBend": Message("Drag from letter to letter, or tap one after another. Go back to undo."),
    "found": Message("Found {word}"),
    "bonus": Message("Bonus word: {word}"),
    "again": Message("{letters} is found already"),
    "unlisted": Message("{letters} is not in the list"),
    "elsewhere": Message("Good eye! But {letters} belongs on other cells."),
    "area": Message("It begins in the shaded area."),
    "firstLetter": Message("It begins in the circle."),
    "direction": Message("It sets out along the arrow."),
    "done": Message("You found them all!"),
    "message": Message("The leftover letters spell:"),
    "hint": Message("Hint"),
    "startOver": Message("Start Over"),
    "sure": Message("Start over? The found words will be lost."),
    "next": Message("Next Puzzle"),
    "print": Message("Print"),
    "puzzle": PUZZLE,
    "grid": Message("Letter grid"),
    "list": Message("Words to find"),
    "cell": Message("{letter}, row {row}, column {column}"),
    "N": Message("It runs up."),
    "NE": Message("It runs up and to the right."),
    "E": Message("It runs to the right."),
    "SE": Message("It runs down and to the right."),
    "S": Message("It runs down."),
    "SW": Message("It runs down and to the left."),
    "W": Message("It runs to the left."),
    "NW": Message("It runs up and to the left."),
    "place": START,
    "foundCell": Message("{cell}, found"),
    "goOn": Message("{letters}… Go on from the opposite edge."),
    "keys": Message("Keys: the arrows move, Space marks the first and the last letter, and Esc lets go."),
    "keysToBend": Message(
        "Keys: the arrows move, Space adds or takes back a cell, and Backspace undoes a step."
    ),
    "thisPuzzle": Message("This Puzzle"),
    "wholeBook": Message("The Whole Book"),
    "cancel": Message("Cancel"),
    "noScript": Message("Open this file in a web browser to play."),
}


def puzzles_with_answers(count: int) -> Message:
    return Counted("{count:,} puzzle with answers", "{count:,} puzzles with answers", count)


def said(message: Message, sheet: Sheet) -> str:
    """In the puzzle's language."""
    return message.worded(catalogue((sheet.language or users()).code))
