"""What a reader hands over."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from wordsearch_gui.core.book import Book
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import RuleChanges
from wordsearch_gui.core.sheet import Sheet, Unknown

if TYPE_CHECKING:
    from wordsearch_gui.core.order import Order

DOCUMENT, PAIR, SEARCH, JSON = "document", "pair", "search", "json"


class Role(Enum):
    GRID = Message("Grid")
    WORD = Message("Words")
    CLUE = Message("Clues")
    TITLE = Message("Title")
    INSTRUCTIONS = Message("Instructions")
    SETTING = Message("Settings")
    LEFT_OUT = Message("Left out")


class Reason(Enum):
    """What a piece that was left out was taken for."""

    HEADING = Message("a heading")
    REMARK = Message("a remark")
    PROSE = Message("a sentence or small print")
    FORM = Message("a field of a form")
    KEY = Message("an answer key")
    PLACE = Message("a place in the grid")
    COLUMN = Message("a column that the grid lacks")
    BESIDE = Message("a label, a link or a note on its line")
    UNCLAIMED = Message("no part of the list")


class Piece(NamedTuple):
    line: int
    role: Role
    text: str
    reason: Reason | None = None


@dataclass
class Account:
    """What became of a text. The grid and the words, which may be very many, go by their `lines` alone."""

    lines: dict[Role, list[int]] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)

    @property
    def left_out(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.role is Role.LEFT_OUT]


class Source(NamedTuple):
    """`rival` is the reading that came a close second, with its own account."""

    text: str
    account: Account
    rival: tuple[Sheet, Account] | None = None


@dataclass(frozen=True)
class Reading:
    """One puzzle and where it came from.

    `format` is set if saving can write that file as it was. `source` is the text that a layout was read from,
    with the account of it. `book_unknown` and `order` belong to the whole file.
    """

    sheet: Sheet
    file: str = ""
    format: str | None = None
    list_file: str | None = None
    warnings: tuple[Message, ...] = ()
    source: Source | None = None
    page: int | None = None
    book_unknown: Unknown = ""
    order: "Order | None" = None

    @property
    def files(self) -> list[str]:
        """Those that it was read from."""
        return [path for path in (self.file, self.list_file) if path and path != "-"]

    def with_bends(self, progress: Progress) -> "Reading":
        """For a source that does not state its rule."""
        from wordsearch_gui.core.bending import recognised

        sheet, notices = recognised(self.sheet, progress)
        return replace(self, sheet=sheet, warnings=(*notices, *self.warnings)) if notices else self

    def overruled(self, rules: RuleChanges, language: Language | None) -> "Reading":
        """By what the user has said, which makes a recognised rule no news."""
        sheet, warnings = self.sheet.with_rules(**rules), self.warnings
        if "bends" in rules:
            from wordsearch_gui.core.bending import NOTICES

            warnings = tuple(each for each in warnings if each not in NOTICES.values())
        return replace(
            self, sheet=replace(sheet, language=language) if language else sheet, warnings=warnings
        )

    @property
    def rival(self) -> "Reading | None":
        """Whoever chooses it has settled the doubt that the warnings tell of."""
        if not (self.source and self.source.rival):
            return None
        (sheet, account), own = self.source.rival, (self.sheet, self.source.account)
        return replace(
            self, sheet=sheet, format=None, warnings=(), source=Source(self.source.text, account, own)
        )


def book_of(readings: Sequence[Reading]) -> Book:
    return Book(tuple(each.sheet for each in readings), readings[0].book_unknown, readings[0].order)
