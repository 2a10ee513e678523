"""What a made book was ordered as: its list, the maker's settings, and how it is handed out."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from zlib import crc32

from wordsearch_gui.core.language import Language
from wordsearch_gui.core.recipe import LEVELS, Recipe
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.word_list import ListSource

WORKSHEET, CLASS_SET, BOOK, GAME = "worksheet", "class set", "book", "game"


@dataclass(frozen=True)
class Handout:
    """How the puzzles are given out. An empty `kind`, `paper` or `listing` is left to the app."""

    kind: str = ""
    paper: str = ""
    listing: str = ""
    keys: bool = True
    keys_per_page: int = 0
    mono: bool = False
    large_print: bool = False
    sort: bool = False
    name_line: bool = True
    font: str = ""
    instructions: str = ""
    author: str = ""
    copyright: str = ""
    introduction: str = ""
    press: bool = False


@dataclass(frozen=True)
class Order:
    """With `levels`, each of the `versions` is made at every level. `bonus` has words between commas.

    `book_size` is the one size that fits every page of a book, and holds while the recipe names none.
    `made` is the `fingerprint` of the puzzles that came of it, which shows if they were changed elsewhere.
    """

    source: ListSource = field(default_factory=ListSource)
    recipe: Recipe = field(default_factory=Recipe)
    title: str = ""
    versions: int = 1
    levels: bool = False
    pick: int = 0
    together: bool = False
    bonus: str = ""
    language: Language | None = None
    handout: Handout = field(default_factory=Handout)
    book_size: tuple[int, int] | None = None
    made: int = 0

    @property
    def sized_recipe(self) -> Recipe:
        return replace(self.recipe, size=self.recipe.size or self.book_size)

    @property
    def puzzles_a_theme(self) -> int:
        return self.versions * (len(LEVELS) if self.levels else 1)

    def kind_for(self, theme_count: int) -> str:
        """The kind of hand-out that was chosen, or else the one that suits its puzzles."""
        several = self.versions > 1 or self.levels
        return self.handout.kind or (CLASS_SET if several else BOOK if theme_count > 1 else WORKSHEET)


def fingerprint(sheets: Iterable[Sheet]) -> int:
    """Of all that an order decides, apart from the grids."""
    facts = [
        (
            sheet.title,
            sheet.rules.wrap,
            sheet.rules.bends,
            [(*each[:2], each.bonus) for each in sheet.entries],
        )
        for sheet in sheets
    ]
    return crc32(ascii(facts).encode())
