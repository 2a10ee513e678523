"""What counts as finding a word. The rules travel with the sheet."""

from dataclasses import asdict, dataclass
from typing import TypedDict, cast

from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.messages import Message

SQUARE, ANY_BEND = BENDS = "square", "any"
BENDS_NAMES = {None: Message("Never"), SQUARE: Message("At right angles"), ANY_BEND: Message("At any angle")}


class RuleChanges(TypedDict, total=False):
    """The rules that someone has chosen, over those that a file has."""

    wrap: bool
    loose: bool
    bends: str | None


@dataclass(frozen=True)
class Rules:
    """With `wrap`, words go on at the opposite edge. With `loose`, accents and punctuation are ignored.

    With `bends`, each letter lies beside, above or below the one before, or with `ANY_BEND` also aslant.
    """

    wrap: bool = False
    loose: bool = False
    bends: str | None = None

    @property
    def steps(self) -> tuple[str, ...]:
        """The directions in which a word may go from a cell."""
        return DIRECTIONS[:4] if self.bends == SQUARE else DIRECTIONS

    def changes_from(self, other: "Rules") -> RuleChanges:
        return cast(RuleChanges, dict(asdict(self).items() - asdict(other).items()))


STRICT, USUAL, LENIENT = Rules(), Rules(loose=True), Rules(wrap=True, loose=True)
PAIR_RULES = Rules(wrap=True)
