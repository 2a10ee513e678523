"""What there is to choose about an export. No Qt."""

from dataclasses import dataclass, replace

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.sheet import Sheet

KEY, BLANK, BOTH, PICTURE, BOOK = "key", "blank", "both", "picture", "book"
WORDS, CLUES, NOTHING = "words", "clues", "none"
# Width and height in points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
FORMATS = (".pdf", ".svg", ".png")
LARGE_PRINT_SIZE = 16
DEFAULT_TITLE, NAME_LABEL, DATE_LABEL = Message("Word Search"), Message("Name"), Message("Date")


def is_quiz(sheet: Sheet) -> bool:
    """Whether every word has a clue, which makes the words answers."""
    return bool(sheet.details) and all(clue for clue, _ in sheet.details)


@dataclass(frozen=True)
class PageOptions:
    """A text or a listing that is `None` is left to the puzzle. An empty label takes its line away."""

    sheet: str = KEY
    mono: bool = False
    paper: str = "a4"
    listing: str | None = None
    large_print: bool = False
    coordinates: bool = False
    title: str | None = None
    instructions: str | None = None
    name_label: str | None = None
    date_label: str | None = None
    whole_picture: bool = False

    @property
    def labels(self) -> tuple[str, str]:
        """Of the lines to write on, which a book has only if they are asked for."""
        name, date = ("", "") if self.sheet == BOOK else (str(NAME_LABEL), str(DATE_LABEL))
        return (
            name if self.name_label is None else self.name_label.strip(),
            date if self.date_label is None else self.date_label.strip(),
        )

    def type_size(self, usual: float) -> float:
        return max(usual, LARGE_PRINT_SIZE) if self.large_print else usual

    def listing_of(self, sheet: Sheet) -> str:
        """A key that goes with a page of clues is numbered like it."""
        return self.listing or (CLUES if self.sheet in (BLANK, BOTH, BOOK) and is_quiz(sheet) else WORDS)

    def worded(self, sheet: Sheet) -> Sheet:
        """A book's title is also that of the puzzles that have none."""
        title = (sheet.title or self.title) if self.sheet == BOOK else (self.title or sheet.title)
        return replace(sheet, title=title, instructions=self.instructions or sheet.instructions)
