"""Long work reports the fraction done to a callback, which cancels the work by raising."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

Progress: TypeAlias = "Callable[[float], None]"


def unwatched(_fraction: float) -> None:
    """The callback for work that nobody follows."""


def part_of(progress: Progress, begin: float, end: float) -> Progress:
    return lambda fraction: progress(begin + (end - begin) * fraction)
