"""Where a word lies."""

from dataclasses import dataclass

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
