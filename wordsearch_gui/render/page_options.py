"""What there is to choose about an export. No Qt."""

from dataclasses import dataclass, replace
from math import ceil

from wordsearch_gui.core import limits
from wordsearch_gui.core.sheet import Sheet

KEY, BLANK, BOTH, PICTURE, BOOK = "key", "blank", "both", "picture", "book"
WORDS, CLUES, NOTHING = "words", "clues", "none"
# Width and height in points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
FORMATS = (".pdf", ".svg", ".png")
LARGE_PRINT_SIZE = 16
KEYS_TO_A_PAGE = 4
DEFAULT_TITLE, NAME_LABEL, DATE_LABEL = "Word Search", "Name", "Date"


def require_room(puzzles: int, sheet: str) -> None:
    """For the fewest pages that they could take."""
    others = {BOTH: puzzles, BOOK: 1 + ceil(puzzles / KEYS_TO_A_PAGE)}.get(sheet, 0)
    limits.require_within(puzzles + others, limits.MAX_EXPORT_PAGES, "pages")


@dataclass(frozen=True)
class PageOptions:
    """A text that is `None` is left to the puzzle or the default. An empty label takes its line away."""

    sheet: str = KEY
    mono: bool = False
    paper: str = "a4"
    listing: str = WORDS
    large_print: bool = False
    coordinates: bool = False
    title: str | None = None
    instructions: str | None = None
    name_label: str | None = None
    date_label: str | None = None

    @property
    def labels(self) -> tuple[str, str]:
        """Of the lines to write on, which a book has only if they are asked for."""
        name, date = ("", "") if self.sheet == BOOK else (NAME_LABEL, DATE_LABEL)
        return (
            name if self.name_label is None else self.name_label.strip(),
            date if self.date_label is None else self.date_label.strip(),
        )

    def type_size(self, usual: float) -> float:
        return max(usual, LARGE_PRINT_SIZE) if self.large_print else usual

    def worded(self, sheet: Sheet) -> Sheet:
        return replace(
            sheet, title=self.title or sheet.title, instructions=self.instructions or sheet.instructions
        )
