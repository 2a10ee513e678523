"""WordSearch solves word-search puzzles. The names in `__all__` are its whole public library."""

from wordsearch_gui.api import Puzzle
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.location import Location

__all__ = ["Location", "Puzzle", "PuzzleFileFormatException"]
__version__ = "1.0.0"
