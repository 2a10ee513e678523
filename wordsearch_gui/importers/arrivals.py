"""A long book hands its puzzles to a callback, page by page, while the rest is still being read."""

from collections.abc import Callable, Sequence

from wordsearch_gui.formats.reading import Reading

Arrive = Callable[[Sequence[Reading]], None]


def unawaited(_readings: Sequence[Reading]) -> None:
    """The callback for those who want only the whole book."""
