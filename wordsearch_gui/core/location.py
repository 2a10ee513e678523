"""Where a word lies."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

Cell = tuple[int, int]

# In the order of preference among occurrences that start in one cell.
STEPS = {
    "E": (0, 1),
    "S": (1, 0),
    "W": (0, -1),
    "N": (-1, 0),
    "SE": (1, 1),
    "SW": (1, -1),
    "NW": (-1, -1),
    "NE": (-1, 1),
}
DIRECTIONS = tuple(STEPS)
AXES = ("E", "S", "SE", "SW")
OPPOSITE = {direction: direction.translate(str.maketrans("NSEW", "SNWE")) for direction in STEPS}


def cell_name(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


@dataclass(frozen=True, slots=True)
class Location:
    """A straight run of `length` cells in a grid of `shape` (rows, columns)."""

    start: Cell
    direction: str
    length: int
    shape: tuple[int, int]

    def _unrolled(self, steps: int) -> Cell:
        down, right = STEPS[self.direction]
        return self.start[0] + down * steps, self.start[1] + right * steps

    def cell(self, index: int) -> Cell:
        row, column = self._unrolled(index)
        return row % self.shape[0], column % self.shape[1]

    def resized(self, length: int) -> "Location":
        """Its first cells, or itself carried on."""
        return Location(self.start, self.direction, length, self.shape)

    @property
    def corners(self) -> list[Cell]:
        """Where it begins, may turn and ends, on a plane, where a word that wraps runs off the grid."""
        return [self.start, self._unrolled(self.length - 1)]

    @property
    def backwards(self) -> "Location":
        return Location(self.end, OPPOSITE[self.direction], self.length, self.shape)

    @property
    def end(self) -> Cell:
        return self.cell(self.length - 1)

    @property
    def wraps(self) -> bool:
        row, column = self._unrolled(self.length - 1)
        return not (0 <= row < self.shape[0] and 0 <= column < self.shape[1])

    @property
    def cells(self) -> list[Cell]:
        (row, column), (down, right), (height, width) = self.start, STEPS[self.direction], self.shape
        return [((row + down * at) % height, (column + right * at) % width) for at in range(self.length)]

    def __str__(self) -> str:
        # Spelled out, since a report may call this a million times.
        (row, column), (down, right), (height, width) = self.start, STEPS[self.direction], self.shape
        steps = self.length - 1
        return f"[({row},{column}) ({(row + down * steps) % height},{(column + right * steps) % width})]"


@dataclass(frozen=True, slots=True)
class Trail(Location):
    """A path that may bend. `direction` is the first of its `steps`."""

    steps: tuple[str, ...] = ()

    @classmethod
    def of(cls, start: Cell, steps: Sequence[str], shape: tuple[int, int]) -> "Trail":
        return cls(start, steps[0] if steps else "E", len(steps) + 1, shape, tuple(steps))

    @property
    def corners(self) -> list[Cell]:
        row, column = self.start
        return [
            self.start,
            *((row := row + STEPS[each][0], column := column + STEPS[each][1]) for each in self.steps),
        ]

    @property
    def cells(self) -> list[Cell]:
        return [(row % self.shape[0], column % self.shape[1]) for row, column in self.corners]

    def cell(self, index: int) -> Cell:
        return self.cells[index]

    def resized(self, length: int) -> "Trail":
        """Its first cells, or itself carried straight on."""
        steps = [*self.steps, *(self.steps[-1:] or ("E",)) * (length - self.length)]
        return Trail.of(self.start, steps[: length - 1], self.shape)

    @property
    def backwards(self) -> "Trail":
        return Trail.of(self.end, [OPPOSITE[each] for each in reversed(self.steps)], self.shape)

    @property
    def wraps(self) -> bool:
        return self.corners != self.cells

    @property
    def slants(self) -> list[Cell]:
        """The corner that each slanting step passes through, as the cell below and right of it."""
        steps = (pair for pair, step in zip(pairwise(self.corners), self.steps, strict=True) if len(step) > 1)
        return [(max(a[0], b[0]) % self.shape[0], max(a[1], b[1]) % self.shape[1]) for a, b in steps]

    def __str__(self) -> str:
        return f"[{' '.join(map(cell_name, self.cells))}]"
