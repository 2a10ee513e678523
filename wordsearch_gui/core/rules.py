"""What counts as finding a word. The rules travel with the sheet."""

from dataclasses import asdict, dataclass
from typing import TypedDict, cast


class RuleChanges(TypedDict, total=False):
    """The rules that someone has chosen, over those that a file has."""

    wrap: bool
    loose: bool


@dataclass(frozen=True)
class Rules:
    """With `wrap`, words go on at the opposite edge. With `loose`, accents and punctuation are ignored."""

    wrap: bool = False
    loose: bool = False

    def changes_from(self, other: "Rules") -> RuleChanges:
        return cast(RuleChanges, dict(asdict(self).items() - asdict(other).items()))


STRICT, USUAL, LENIENT = Rules(), Rules(loose=True), Rules(wrap=True, loose=True)
PAIR_RULES = Rules(wrap=True)
