"""What is read from the text around a grid."""

from dataclasses import dataclass, field
from enum import Enum, auto

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.formats.reading import Account


class Side(Enum):
    BEFORE = auto()
    BESIDE = auto()
    AFTER = auto()


@dataclass
class Listing:
    """`numbers` are the lines of sizes and counts, and `lines` those that gave words.

    `clues` are by the index of their word. `rival` is the reading that came a close second.
    """

    words: list[str] = field(default_factory=list)
    clues: dict[int, str] = field(default_factory=dict)
    title: str | None = None
    instructions: str | None = None
    wrap: bool | None = None
    numbers: list[tuple[int, list[int]]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    has_prose: bool = False
    account: Account = field(default_factory=Account)
    rival: "Listing | None" = None

    @property
    def entries(self) -> list[Entry]:
        return [Entry(word, self.clues.get(index, "")) for index, word in enumerate(self.words)]
