"""Long work reports the fraction done to a callback, which cancels the work by raising."""

from collections.abc import Callable

Progress = Callable[[float], None]


def unwatched(_fraction: float) -> None:
    """The callback for work that nobody follows."""


def part_of(progress: Progress, begin: float, end: float) -> Progress:
    return lambda fraction: progress(begin + (end - begin) * fraction)
