"""A document. It is immutable: an edit makes a new one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.sheet import Sheet, Unknown

if TYPE_CHECKING:
    from wordsearch_gui.core.order import Order


@dataclass(frozen=True)
class Book:
    """One or more puzzles, with the `order` that they were made to, if they came from Make."""

    sheets: tuple[Sheet, ...]
    unknown: Unknown = ""
    order: "Order | None" = None

    def spliced(self, start: int, stop: int, sheets: Iterable[Sheet] = ()) -> "Book":
        """With these in place of `sheets[start:stop]`."""
        changed = (*self.sheets[:start], *sheets, *self.sheets[stop:])
        limits.require_within(len(changed), limits.MAX_PUZZLES, Over.PUZZLES)
        return replace(self, sheets=changed)
