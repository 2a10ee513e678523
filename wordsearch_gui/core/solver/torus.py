"""The folded grid, cut into lines of text along its four axes."""

from collections.abc import Iterable, Sequence
from math import gcd

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.location import AXES, DIRECTIONS, OPPOSITE, STEPS, Cell, Location, Trail

BARRIER = "\0"
_AXIS_OF = {direction: axis for axis in AXES for direction in (axis, OPPOSITE[axis])}
_PREFERENCE = {direction: index for index, direction in enumerate(DIRECTIONS)}


def reporting_order(location: Location) -> tuple[Cell, Sequence[int]]:
    if isinstance(location, Trail):
        return location.start, [_PREFERENCE[each] for each in location.steps]
    return location.start, (location.wraps, _PREFERENCE[location.direction])


class Torus:
    """A grid that does not wrap is a torus with one more row and column of barriers."""

    def __init__(self, cells: str, shape: tuple[int, int], wrap: bool) -> None:
        self.shape = height, width = shape
        self.wrap = wrap
        self.cells = cells.replace(EMPTY, BARRIER)
        self.height, self.width = height + (not wrap), width + (not wrap)
        self.diagonal_count = gcd(self.height, self.width)
        # With one row or one column, every other axis is that line again.
        self.directions = ["E"] if height == 1 else ["S"] if width == 1 else list(AXES)
        self.longest = max(map(self.cycle, self.directions)) if wrap else max(shape)

    def cycle(self, axis: str) -> int:
        """The steps along an axis that lead back to the start."""
        diagonal = self.height * self.width // self.diagonal_count
        return {"E": self.width, "S": self.height}.get(axis, diagonal)

    def most_occurrences(self, length: int, limit: int) -> int:
        """At most `limit`. A word as long as the longest line lies on each such line only once."""
        if not self.wrap or length < self.longest:
            return limit
        axes = [axis for axis in self.directions if self.cycle(axis) == length]
        if "SW" in axes and self.diagonal_count <= 2:
            axes.remove("SW")
        return min(limit, len(axes) * len(self.cells) // length)

    def rows(self) -> list[str]:
        width, edge = self.shape[1], "" if self.wrap else BARRIER
        rows = [self.cells[start : start + width] + edge for start in range(0, len(self.cells), width)]
        return rows if self.wrap else [*rows, BARRIER * self.width]

    def _cells_key(self, location: Location) -> object:
        """Equal for two locations exactly if they cover the same cells, without listing the cells."""
        if isinstance(location, Trail):
            return frozenset(location.cells)
        if location.length == 1:
            return location.start
        axis = _AXIS_OF[location.direction]
        spare = self.cycle(axis) - location.length
        if spare > 1 or not self.wrap:
            down, right = STEPS[location.direction]
            onward = down % self.height, right % self.width
            back = -down % self.height, -right % self.width
            return min((onward, location.start), (back, location.end)), location.length
        down, right = STEPS[axis]
        # It fills its line, or all but one cell of it. Both diagonals can be the same lines.
        row, column = location.start
        line = (column - right * row) % (self.diagonal_count if right else self.width) if down else row
        family = "SE" if axis == "SW" and self.diagonal_count <= 2 else axis
        return family, line, location.cell(location.length) if spare else None

    def distinct(self, locations: Iterable[Location], limit: int) -> tuple[Location, ...]:
        """The first `limit` of these that cover different cells."""
        if limit == 1:
            return tuple(sorted(locations, key=reporting_order)[:1])
        kept: dict[object, Location] = {}
        for location in sorted(locations, key=reporting_order):
            kept.setdefault(self._cells_key(location), location)
        return tuple(kept.values())[:limit]


class Axis:
    """All the closed lines of one direction in one string.

    Each line is followed by its own beginning, long enough for a word of `reach` letters that starts in
    its last cell, and then by a barrier.
    """

    def __init__(self, torus: Torus, direction: str, reach: int) -> None:
        self._torus = torus
        self.forward, self.backward = direction, OPPOSITE[direction]
        self._down, self._right = STEPS[direction]
        self.cycle = torus.cycle(direction)
        overlap = min(reach, self.cycle) - 1 if torus.wrap else 0
        self._stride = self.cycle + overlap + 1
        self._top_positions: list[int] = []
        lines = self._lines_from_top() if self._down else torus.rows()
        self.text = BARRIER.join([line + line[:overlap] for line in lines])

    def _lines_from_top(self) -> list[str]:
        """Shears the grid so that this axis runs straight down, and chains the columns."""
        height, width = self._torus.height, self._torus.width
        shifts = [self._right * row % width for row in range(height)]
        sheared = "".join([row[by:] + row[:by] for row, by in zip(self._torus.rows(), shifts, strict=True)])
        self._top_positions = [0] * width
        lines = []
        for line in range(height * width // self.cycle):
            columns = []
            for offset in range(0, self.cycle, height):
                column = (line + self._right * offset) % width
                self._top_positions[column] = line * self._stride + offset
                columns.append(sheared[column::width])
            lines.append("".join(columns))
        return lines

    def location(self, position: int, length: int, backward: bool) -> Location | None:
        """Where `text[position : position + length]` lies, unless it repeats a line or a cell."""
        line, offset = divmod(position, self._stride)
        if offset >= self.cycle or length > self.cycle:
            return None
        if backward:
            offset += length - 1
        torus = self._torus
        if self._down:
            start = offset % torus.height, (line + self._right * offset) % torus.width
        else:
            start = line, offset % torus.width
        direction = "E" if length == 1 else self.backward if backward else self.forward
        return Location(start, direction, length, torus.shape)

    def position(self, cell: Cell, length: int, backward: bool) -> int:
        """Where in `text` the run from `cell` begins, read forwards."""
        row, column = cell
        if self._down:
            position = self._top_positions[(column - self._right * row) % self._torus.width] + row
        else:
            position = row * self._stride + column
        offset = position % self._stride
        return position - offset + (offset - length + 1) % self.cycle if backward else position
