"""WordSearch solves word-search puzzles. The names in `__all__` are its whole public library."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordsearch_gui.api import Location, Puzzle, PuzzleFileFormatException
else:

    def __getattr__(name):
        """Every start passes through this file, and the window is painted before the solver is loaded."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from wordsearch_gui import api

        return getattr(api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]


__all__ = ["Location", "Puzzle", "PuzzleFileFormatException"]
__version__ = "1.0.0"
