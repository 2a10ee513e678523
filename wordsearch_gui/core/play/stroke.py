"""The line that a player draws, from one cell towards the pointer."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import hypot, lcm

from wordsearch_gui.core.location import DIRECTIONS, STEPS, Cell, Location, Trail
from wordsearch_gui.core.sheet import Sheet

# Rows down and columns on, in cells and their fractions.
Offset = tuple[float, float]
# A line that leaves the grid when it is no longer than this may be a slip of the hand.
_SLIP = 2
# In cells: how near its centre a drag must come, so that a slanting step does not catch the cell beside it.
_NEAR = 0.44


def longest_run(sheet: Sheet, start: Cell, direction: str) -> Location:
    """To the edge, or with wrap until a cell would be used twice."""
    moving = [
        (at, step, size)
        for at, step, size in zip(start, STEPS[direction], sheet.grid.shape, strict=True)
        if step
    ]
    if sheet.rules.wrap:
        length = lcm(*(size for _, _, size in moving))
    else:
        length = min(size - at if step > 0 else at + 1 for at, step, size in moving)
    return Location(start, direction, length, sheet.grid.shape)


def _cut_at(run: Location, cell: Cell) -> Location | None:
    """The part that ends in this cell."""
    steps = STEPS[run.direction]
    axis = 0 if steps[0] else 1
    first = (cell[axis] - run.start[axis]) * steps[axis] % run.shape[axis]
    laps = range(first, run.length, run.shape[axis])
    return next((run.resized(index + 1) for index in laps if run.cell(index) == cell), None)


def snapped(sheet: Sheet, start: Cell, offset: Offset) -> Location:
    """In the nearest of the eight directions, and as far as the offset reaches along it."""

    def reach(direction: str) -> float:
        down, right = STEPS[direction]
        return (down * offset[0] + right * offset[1]) / hypot(down, right)

    direction = max(DIRECTIONS, key=reach)
    run = longest_run(sheet, start, direction)
    return run.resized(min(run.length, round(reach(direction) / hypot(*STEPS[direction])) + 1))


@dataclass(frozen=True)
class Stroke:
    """`pointed` is the cell under the pointer. `exits` has the length of each line that has left the grid."""

    sheet: Sheet
    line: Location
    pointed: Cell | None
    exits: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def at(cls, sheet: Sheet, start: Cell) -> "Stroke":
        if sheet.rules.bends:
            return BentStroke(sheet, Trail.of(start, (), sheet.grid.shape), start)
        return cls(sheet, snapped(sheet, start, (0, 0)), start)

    def towards(self, offset: Offset, pointed: Cell | None, outside: bool = False) -> "Stroke":
        """A line that has run out over an edge goes on outwards, or is picked up on the other side."""
        line, exits = snapped(self.sheet, self.line.start, offset), self.exits
        if outside and self.sheet.rules.wrap and line.length > 1:
            exits = {**exits, line.direction: max(line.length, exits.get(line.direction, 0))}
        elif pointed and not outside:
            runs = [run for run in self._runs_to(pointed, exits) if run.length <= max(self.sheet.grid.shape)]
            slipped = all(exits[run.direction] <= _SLIP for run in runs)
            line = min(
                [*runs, line] if slipped and line.end == pointed else runs,
                key=lambda run: run.length,
                default=line,
            )
        return Stroke(self.sheet, line, pointed, exits)

    def _runs_to(self, cell: Cell, directions: Iterable[str]) -> Iterator[Location]:
        runs = (_cut_at(longest_run(self.sheet, self.line.start, each), cell) for each in directions)
        return filter(None, runs)

    @property
    def meanings(self) -> list[Location]:
        """The line, and then any other run between the two cells: on a torus there may be several."""
        others = self._runs_to(self.pointed, DIRECTIONS) if self.pointed else ()
        return list(dict.fromkeys([self.line, *sorted(others, key=lambda run: run.length)]))


@dataclass(frozen=True)
class BentStroke(Stroke):
    """It goes from cell to cell, and back over itself to undo."""

    def reaching(self, cell: Cell) -> "BentStroke | None":
        """If the cell is on it, or next to its end, or in line with that."""
        cells, sheet = self.line.cells, self.sheet
        if cell in cells:
            return replace(self, line=self.line.resized(cells.index(cell) + 1), pointed=cell)
        runs = filter(
            None, (_cut_at(longest_run(sheet, self.line.end, each), cell) for each in sheet.rules.steps)
        )
        run = min(
            (each for each in runs if each.length == 2 or not each.wraps),
            key=lambda each: each.length,
            default=None,
        )
        if not (run and isinstance(self.line, Trail)):
            return None
        longer = Trail.of(self.line.start, [*self.line.steps, *[run.direction] * (run.length - 1)], run.shape)
        return replace(self, line=longer, pointed=cell) if sheet.has_room_for(longer) else None

    def towards(self, offset: Offset, pointed: Cell | None, outside: bool = False) -> "Stroke":
        is_near = hypot(*(each - round(each) for each in offset)) < _NEAR
        return (self.reaching(pointed) if pointed and is_near else None) or self

    @property
    def meanings(self) -> list[Location]:
        return [self.line]
