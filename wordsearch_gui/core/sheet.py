"""One puzzle. It is immutable: an edit makes a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import NamedTuple, Unpack

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.rules import STRICT, RuleChanges, Rules

# The keys of a file that this release does not know, as the text of a JSON object, to be written back.
Unknown = str


class Entry(NamedTuple):
    """A `bonus` word is hidden, but not asked for. A `pinned` one stays where it is when others move."""

    word: str
    clue: str = ""
    unknown: Unknown = ""
    bonus: bool = False
    pinned: bool = False


@dataclass(frozen=True)
class Sheet:
    """`details` has the rest of each word's entry, or is empty if no word has any: a list may be huge.

    Change the list through `with_entries`, which keeps the two in step.
    """

    grid: Grid
    words: Sequence[str] = ()
    title: str | None = None
    rules: Rules = STRICT
    instructions: str | None = None
    details: tuple[tuple[str, Unknown, bool, bool], ...] = ()
    # `None` leaves it to the script: see `mirrored`.
    right_to_left: bool | None = None
    picture: Picture | None = None
    # The cells of a picture that nobody has confirmed yet.
    doubtful: frozenset[Cell] = frozenset()
    unknown: Unknown = ""
    recipe: Recipe | None = None
    # `None` until someone has said, or it was recognised for a purpose that keeps it.
    language: Language | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "words", checked_words(self.words))
        if self.details and len(self.details) != len(self.words):
            raise AssertionError("the words were changed without their clues")

    @property
    def entries(self) -> list[Entry]:
        details = self.details or repeat(Entry("")[1:])
        return [Entry(word, *detail) for word, detail in zip(self.words, details, strict=False)]

    def clue(self, index: int) -> str:
        return self.details[index][0] if self.details else ""

    def is_bonus(self, index: int) -> bool:
        return bool(self.details) and self.details[index][2]

    @property
    def detailed_entries(self) -> list[Entry]:
        """None if no word has more to it than its letters."""
        return self.entries if self.details else []

    @property
    def has_clues(self) -> bool:
        return any(each[0] for each in self.details)

    def with_entries(self, entries: Iterable[Entry]) -> "Sheet":
        listed = list(entries)
        details = tuple(entry[1:] for entry in listed)
        words = [entry.word for entry in listed]
        return replace(self, words=words, details=details if any(map(any, details)) else ())

    def with_words(self, words: Sequence[str]) -> "Sheet":
        """Another list, without clues."""
        return replace(self, words=words, details=())

    def with_rules(self, **changes: Unpack[RuleChanges]) -> "Sheet":
        rules = replace(self.rules, **changes)
        return self if rules == self.rules else replace(self, rules=rules)

    def has_room_for(self, place: Location) -> bool:
        cells = place.cells
        on_letters = EMPTY not in map(self.grid.letter, cells)
        return (self.rules.wrap or not place.wraps) and len(set(cells)) == len(cells) and on_letters

    @property
    def mirrored(self) -> bool:
        """Whether column 0 is drawn at the right, where a line of Hebrew or Arabic text begins."""
        return self.grid.is_right_to_left if self.right_to_left is None else self.right_to_left

    @property
    def aligned_picture(self) -> Picture | None:
        """The picture, as long as its cells are those of the grid."""
        return self.picture if self.picture and self.picture.shape == self.grid.shape else None

    @property
    def corrected(self) -> list[Cell]:
        """The cells that hold another letter than the picture shows."""
        replaced = picture.replaced if (picture := self.aligned_picture) else ()
        return [cell for cell, letter in replaced if letter != self.grid.letter(cell)]


def checked_words(words: Iterable[str]) -> tuple[str, ...]:
    listed = tuple(words)
    limits.require_within(len(listed), limits.MAX_WORDS, Over.WORDS)
    if len("".join(listed)) > limits.MAX_WORD_LENGTH:
        limits.require_within(max(map(len, listed)), limits.MAX_WORD_LENGTH, Over.LETTERS_IN_A_WORD)
    return listed
