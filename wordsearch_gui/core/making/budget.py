"""The effort that one request may take.

Effort is counted, not timed, so that a seed always gives the same puzzles. The unit is about one move of a
word, or a twentieth of a millisecond.
"""

from dataclasses import dataclass

_REQUEST = 44_000
_A_FURTHER_PUZZLE = 4_000
A_WORD = 60


@dataclass
class Budget:
    """What is `left` for the `puzzles` that are still to be made."""

    left: float
    puzzles: int

    @classmethod
    def for_request(cls, puzzles: int, words: int) -> "Budget":
        """`words` counts those of all the puzzles together."""
        return cls(_REQUEST + _A_FURTHER_PUZZLE * (puzzles - 1) + A_WORD * words, puzzles)

    def share(self, words: int, uses_all: bool) -> float:
        """For the next puzzle. One that `uses_all` it is given, such as the smallest, gets an even share."""
        if uses_all:
            return self.left / max(1, self.puzzles)
        return min(self.left, _REQUEST + A_WORD * words)

    def spend(self, effort: float) -> None:
        self.left -= effort
        self.puzzles -= 1
