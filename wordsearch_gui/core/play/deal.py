"""What kind of game is wanted."""

from datetime import date
from typing import NamedTuple

from wordsearch_gui.core.messages import InContext, Joined, Message
from wordsearch_gui.core.recipe import HARD, LEVELS, MEDIUM

PLAIN, CLUED, WRAPPING, SNAKING, FILLED = "plain", "clues", "wrapping", "snaking", "filled"
KINDS = {
    PLAIN: InContext("game", "Plain"),
    CLUED: InContext("game", "Clues"),
    WRAPPING: InContext("game", "Wrapping"),
    SNAKING: InContext("game", "Snaking"),
    FILLED: InContext("game", "Filled"),
}
SMALL, MIDDLING, LARGE = "small", "medium", "large"
SIZES = {
    SMALL: InContext("size", "Small"),
    MIDDLING: InContext("size", "Medium"),
    LARGE: InContext("size", "Large"),
}
# From Monday on.
_WEEK = (
    (PLAIN, MEDIUM, MIDDLING),
    (CLUED, MEDIUM, MIDDLING),
    (WRAPPING, MEDIUM, MIDDLING),
    (SNAKING, MEDIUM, MIDDLING),
    (FILLED, MEDIUM, MIDDLING),
    (PLAIN, HARD, LARGE),
    (FILLED, HARD, MIDDLING),
)


class Deal(NamedTuple):
    """`day` is the date of a daily puzzle, as in 2026-12-30."""

    kind: str = PLAIN
    level: str = MEDIUM
    size: str = MIDDLING
    day: str = ""

    @classmethod
    def for_day(cls, day: date) -> "Deal":
        return cls(*_WEEK[day.weekday()], day.isoformat())

    @classmethod
    def of(cls, text: str) -> "Deal | None":
        kind, level, size, day, *_ = [*text.split(), "", "", "", ""]
        return cls(kind, level, size, day) if kind in KINDS and level in LEVELS and size in SIZES else None

    def __str__(self) -> str:
        return " ".join(self).strip()

    @property
    def name(self) -> Message:
        return Joined([KINDS[self.kind], SIZES[self.size]], " · ")
