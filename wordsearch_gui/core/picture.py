"""The picture that a puzzle was read from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import floor
from typing import NamedTuple

from wordsearch_gui.core.location import Cell

Point = tuple[float, float]
# The corners of a square, from the top left.
CLOCKWISE = ((0, 0), (1, 0), (1, 1), (0, 1))
# In pixels: twice the side of the largest JPEG.
_FURTHEST = 2**17
# A JPEG's end, or a marker that a length follows.
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_END = b"\xff\xd9"
# Comments and applications' segments, but for the two that say how colours are coded: JFIF's and Adobe's.
_METADATA = re.compile(rb"\xff(?!\xe0\0\x10JFIF|\xee\0\x0eAdobe)[\xe0-\xfe]")


def _without_metadata(jpeg: bytes) -> Iterator[bytes]:
    """The parts that decoding needs. Phones put further pictures and tags after the end."""
    kept_from = at = 0
    while marker := _MARKER.search(jpeg, at):
        at = marker.end()
        if marker[0] == _END:
            yield jpeg[kept_from:at]
            return
        at += int.from_bytes(jpeg[at : at + 2])
        if _METADATA.match(jpeg, marker.start()):
            yield jpeg[kept_from : marker.start()]
            kept_from = at
    yield jpeg[kept_from:]


def _turns(corners: Sequence[Point]) -> list[float]:
    """At each corner, the area that its two sides span, which is positive for a clockwise turn."""
    triples = ((corners[at - 2], corners[at - 1], corners[at]) for at in range(len(corners)))
    return [(bx - ax) * (cy - by) - (by - ay) * (cx - bx) for (ax, ay), (bx, by), (cx, cy) in triples]


class Label(NamedTuple):
    """A word that was read beside the grid, with the corners of its box in pixels."""

    text: str
    corners: Sequence[Point]


@dataclass(frozen=True)
class Picture:
    """Upright, as a JPEG. `centres` has each cell's pixel, row by row, with one more cell on every side.

    `replaced` has, in order, the cells that were changed since, each with the letter that was read there.
    `labels` serve to correct a fresh reading, and are not saved.
    """

    jpeg: bytes = field(repr=False)
    centres: tuple[tuple[Point, ...], ...] = field(default=(), hash=False)
    unknown: str = ""
    replaced: tuple[tuple[Cell, str], ...] = ()
    labels: Sequence[Label] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        # Whatever its source, since a photo's tags can name a person or a place, and pictures are handed on.
        object.__setattr__(self, "jpeg", b"".join(_without_metadata(self.jpeg)))

    @property
    def _size(self) -> tuple[int, int]:
        return (len(self.centres) - 2, len(self.centres[0]) - 2) if self.centres else (0, 0)

    @cached_property
    def shape(self) -> tuple[int, int]:
        """(0, 0) unless the centres could be those of a grid: a convex one, with a pixel for each cell."""
        height, width = self._size
        if min(height, width) < 1 or any(abs(x) + abs(y) > _FURTHEST for row in self.centres for x, y in row):
            return 0, 0
        turns = _turns(self.corners)
        return (height, width) if max(min(turns), -max(turns)) >= height * width else (0, 0)

    @property
    def corners(self) -> list[Point]:
        """The grid's outer corners, clockwise from that of its first cell."""
        height, width = self._size
        return [self.pixel(y * height - 0.5, x * width - 0.5) for x, y in CLOCKWISE]

    def pixel(self, row: float, column: float) -> Point:
        """Whole numbers are the centres of cells."""
        top, left = (
            min(max(floor(at + 1), 0), size) for at, size in zip((row, column), self._size, strict=True)
        )
        down, right = row + 1 - top, column + 1 - left
        corners = (
            (self.centres[top][left], (1 - down) * (1 - right)),
            (self.centres[top][left + 1], (1 - down) * right),
            (self.centres[top + 1][left], down * (1 - right)),
            (self.centres[top + 1][left + 1], down * right),
        )
        return sum(x * weight for (x, _), weight in corners), sum(y * weight for (_, y), weight in corners)
