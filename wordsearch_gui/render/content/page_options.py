"""What there is to choose about an export."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.languages import users
from wordsearch_gui.render.content.paper import A4, Paper

KEY, BLANK, BOTH, PICTURE, BOOK = "key", "blank", "both", "picture", "book"
WORDS, CLUES, NOTHING = "words", "clues", "none"
PAINTED_FORMATS = (".pdf", ".svg", ".png")
GAME_FORMATS = (".html", ".zip")
LARGE_PRINT_SIZE = 16
KEYS_TO_A_PAGE = (6, 4, 2, 1)


def is_quiz(sheet: Sheet) -> bool:
    """Whether at least half of the words that are asked for have a clue, which makes the words answers."""
    clued = [bool(each.clue) for each in sheet.detailed_entries if not each.bonus]
    return any(clued) and 2 * sum(clued) >= len(clued)


@dataclass(frozen=True)
class PageOptions:
    """What is `None` is left to the puzzle. An empty label takes its line away.

    Pages for the `press` are a book: black and white, with nothing transparent and nothing hidden.
    """

    sheet: str = KEY
    mono: bool = False
    paper: Paper = A4
    listing: str | None = None
    large_print: bool = False
    coordinates: bool = False
    title: str | None = None
    instructions: str | None = None
    name_label: str | None = None
    date_label: str | None = None
    whole_picture: bool = False
    language: Language | None = None
    font: str | None = None
    sort: bool = False
    author: str = ""
    copyright: str = ""
    keys_per_page: int | None = None
    press: bool = False
    introduction: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "mono", self.mono or self.press)
        object.__setattr__(self, "sheet", BOOK if self.press else self.sheet)

    def type_size(self, usual: float) -> float:
        return max(usual, LARGE_PRINT_SIZE) if self.large_print else usual

    def listing_of(self, sheet: Sheet) -> str:
        """A key that goes with a page of clues is numbered like it."""
        return self.listing or (CLUES if self.sheet in (BLANK, BOTH, BOOK) and is_quiz(sheet) else WORDS)

    def worded(self, sheet: Sheet) -> Sheet:
        """A book's title is also that of the puzzles that have none."""
        title = (sheet.title or self.title) if self.sheet == BOOK else (self.title or sheet.title)
        language = self.language or sheet.language or users()
        return replace(
            sheet, title=title, instructions=self.instructions or sheet.instructions, language=language
        )

    def shown_of(self, sheet: Sheet) -> Sheet:
        """What a file may carry of it.

        Beside its key, a page of clues hides the words only if that was asked for.
        """
        listing = self.listing_of(sheet) if self.sheet == BLANK else self.listing
        if listing not in (None, WORDS):
            return sheet.with_words(())
        return (
            sheet.with_entries(each for each in sheet.entries if not each.bonus)
            if self.sheet == BLANK
            else sheet
        )

    def require_clues(self, sheets: Sequence[Sheet]) -> None:
        if self.listing == CLUES and not any(sheet.has_clues for sheet in sheets):
            raise PuzzleFileFormatException(Message("the puzzle has no clues; list its words instead"))

    def without_clues(self, sheet: Sheet) -> list[str]:
        """The words that a page of clues has to give away."""
        return (
            [each.word for each in sheet.entries if not (each.clue or each.bonus)]
            if self.listing_of(sheet) == CLUES
            else []
        )
