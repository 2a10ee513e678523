"""What is read from the text around a grid, and the paragraphs that it is read from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.formats.reading import Account
from wordsearch_gui.importers.layout.entries import Chunk
from wordsearch_gui.importers.layout.lines import Line, case_of

SAMPLED_LINES = 200


class Side(Enum):
    BEFORE = auto()
    BESIDE = auto()
    AFTER = auto()


class Item(NamedTuple):
    """A line that may give words."""

    line: Line
    chunks: list[Chunk]

    @property
    def case(self) -> str:
        return case_of(" ".join(chunk.text for chunk in self.chunks))


@dataclass(eq=False)
class Paragraph:
    """`mark` is the punctuation that has been seen between its entries."""

    side: Side
    headed: bool = False
    has_clues: bool = False
    mark: str = ""
    items: list[Item] = field(default_factory=list)

    def sample(self) -> list[Chunk]:
        return [chunk for item in self.items[:SAMPLED_LINES] for chunk in item.chunks[:SAMPLED_LINES]]

    @property
    def case(self) -> str:
        return Counter(case_of(chunk.text) for chunk in self.sample()).most_common(1)[0][0]

    @property
    def start(self) -> int:
        return self.items[0].line.number


@dataclass
class Listing:
    """`numbers` are the lines of sizes and counts, and `lines` those that gave words.

    `clues` are by the index of their word.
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

    @property
    def entries(self) -> list[Entry]:
        return [Entry(word, self.clues.get(index, "")) for index, word in enumerate(self.words)]

    def add(self, words: Sequence[str], clue: str) -> None:
        self.words += words
        if clue:
            self.clues[len(self.words) - 1] = clue
