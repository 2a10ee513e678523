"""A puzzle that exists, as the start of another that is to differ as little as it can."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.making.placing.shapes import Array


@dataclass(frozen=True)
class Start:
    """Words stay in their `homes` if they can, and the `fixed` ones whatever it takes.

    `spelled` has their cells. `inside` is the shape, and `filler` the letters that no word has used.
    The words that are `gone` must not be found any more.
    """

    homes: Mapping[str, Location] = field(default_factory=dict)
    fixed: Collection[str] = ()
    spelled: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    inside: Array | None = None
    filler: Mapping[Cell, str] = field(default_factory=dict)
    gone: Sequence[str] = ()
