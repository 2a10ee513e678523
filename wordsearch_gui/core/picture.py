"""The picture that a puzzle was read from."""

from dataclasses import dataclass, field
from math import floor

Point = tuple[float, float]


@dataclass(frozen=True)
class Picture:
    """Upright, as a JPEG. `centres` has each cell's pixel, row by row, with one more cell on every side."""

    jpeg: bytes = field(repr=False)
    centres: tuple[tuple[Point, ...], ...] = field(default=(), hash=False)
    unknown: str = ""

    @property
    def shape(self) -> tuple[int, int]:
        return (len(self.centres) - 2, len(self.centres[0]) - 2) if self.centres else (0, 0)

    def pixel(self, row: float, column: float) -> Point:
        """Whole numbers are the centres of cells."""
        top, left = (
            min(max(floor(at + 1), 0), size) for at, size in zip((row, column), self.shape, strict=True)
        )
        down, right = row + 1 - top, column + 1 - left
        corners = (
            (self.centres[top][left], (1 - down) * (1 - right)),
            (self.centres[top][left + 1], (1 - down) * right),
            (self.centres[top + 1][left], down * (1 - right)),
            (self.centres[top + 1][left + 1], down * right),
        )
        return sum(x * weight for (x, _), weight in corners), sum(y * weight for (_, y), weight in corners)
