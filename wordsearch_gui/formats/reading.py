"""What a reader hands over."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch_gui.core.sheet import Book, Sheet, Unknown

DOCUMENT, PAIR, SEARCH, JSON = "document", "pair", "search", "json"


@dataclass(frozen=True)
class Reading:
    """One puzzle and where it came from.

    `format` is set if saving can write that file as it was. `source` is the text that a layout was read from,
    with the line numbers of its grid and of its words. `book_unknown` belongs to the whole file.
    """

    sheet: Sheet
    file: str = ""
    format: str | None = None
    list_file: str | None = None
    warnings: tuple[str, ...] = ()
    source: tuple[str, list[int], list[int]] | None = None
    page: int | None = None
    book_unknown: Unknown = ""

    @property
    def has_file(self) -> bool:
        """False for a puzzle that was typed, pasted or piped in."""
        return self.file not in ("", "-")

    @property
    def files(self) -> list[str]:
        """Those that it was read from."""
        return [path for path in (self.file, self.list_file) if path and path != "-"]


def book_of(readings: Sequence[Reading]) -> Book:
    return Book(tuple(each.sheet for each in readings), readings[0].book_unknown)
