"""How a puzzle is to be made, which a made one remembers."""

from dataclasses import dataclass, replace

from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.messages import InContext
from wordsearch_gui.core.rules import Rules

SMALLEST = "smallest"
EASY, MEDIUM, HARD = "easy", "medium", "hard"
LEVELS = {EASY: ("E", "S"), MEDIUM: ("E", "S", "SE", "NE"), HARD: DIRECTIONS}
LEVEL_NAMES = {
    EASY: InContext("level", "Easy"),
    MEDIUM: InContext("level", "Medium"),
    HARD: InContext("level", "Hard"),
}
SHAPES = {
    "circle": InContext("shape", "Circle"),
    "heart": InContext("shape", "Heart"),
    "star": InContext("shape", "Star"),
    "diamond": InContext("shape", "Diamond"),
    "triangle": InContext("shape", "Triangle"),
    "hexagon": InContext("shape", "Hexagon"),
    "cross": InContext("shape", "Cross"),
    "ring": InContext("shape", "Ring"),
    "house": InContext("shape", "House"),
    "tree": InContext("shape", "Tree"),
}
KEEP, DROP = "keep", "drop"
# Inside a silhouette, whose rows are strings. Any other character is outside.
SOLID = "#"
# Short enough to type again.
_SEEDS = 10**6


def fresh_seed() -> int:
    from random import randrange

    return randrange(_SEEDS)


@dataclass(frozen=True)
class Recipe:
    """`size` is (rows, columns), `SMALLEST`, or `None` for a square that the words fill by about half.

    `directions` is a level or compass points, and `shape` one of `SHAPES` or a silhouette.
    With `also_wrapped`, it is clean with wrap on too. `number` tells apart the puzzles of one seed.
    `accents` overrules the language's habit. With `fill`, bending words cover every cell once.
    `game` is the text of its `Deal`, if it was made to be played.
    A `level` also decides the automatic size and the filler.
    """

    size: tuple[int, int] | str | None = None
    directions: tuple[str, ...] | str = HARD
    wrap: bool = False
    shape: tuple[str, ...] | str | None = None
    message: str = ""
    absent: int = 0
    lower: bool = False
    also_wrapped: bool = False
    seed: int = 0
    number: int = 0
    accents: str | None = None
    crossing: bool = True
    bends: str | None = None
    fill: bool = False
    game: str = ""
    level: str = ""

    def at_level(self, level: str) -> "Recipe":
        return replace(self, directions=level, level=level)

    @property
    def rules(self) -> Rules:
        return Rules(self.wrap, loose=True, bends=self.bends)

    def compass(self, right_to_left: bool = False) -> tuple[str, ...]:
        """For a list that is read from the right, a level runs west."""
        if not isinstance(self.directions, str):
            return self.directions
        swap = str.maketrans("EW", "WE") if right_to_left else {}
        return tuple(each.translate(swap) for each in LEVELS[self.directions])
