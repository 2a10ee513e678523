"""What is to be drawn and where, in cells. No Qt."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import reduce
from operator import or_
from typing import NamedTuple

from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import STEPS, Cell, Location, Trail
from wordsearch_gui.core.messages import InContext
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.sheet import Sheet

# Okabe and Ito's set, which colour-blind readers can tell apart.
WORD_COLOURS = ("#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#d9c916")
COLOUR_COUNT = len(WORD_COLOURS)
_BUCKET = 16
# A path is filed under the bucket of every few of its cells; a look-up reaches that much further.
_SAMPLE = 6
_SHORT = 30
# A grid that lacks only a few corners looks best in a plain frame.
_MOST_CELLS_AT_A_GLANCE = 2500
_FULL_ENOUGH = 0.88
COMPASS = {
    "N": InContext("compass", "N"),
    "NE": InContext("compass", "NE"),
    "E": InContext("compass", "E"),
    "SE": InContext("compass", "SE"),
    "S": InContext("compass", "S"),
    "SW": InContext("compass", "SW"),
    "W": InContext("compass", "W"),
    "NW": InContext("compass", "NW"),
}
_EAST_FOR_WEST = str.maketrans("EW", "WE")


class Path(NamedTuple):
    location: Location
    colour: int


class Piece(NamedTuple):
    """The part of a path between two edges. An open end goes on at the other side."""

    row: int
    column: int
    direction: str
    length: int
    open_start: bool
    open_end: bool


class Bend(NamedTuple):
    """The same of a path that bends. It comes in over an edge by the step `entry`, and leaves by `exit`."""

    row: int
    column: int
    steps: tuple[str, ...]
    entry: str | None
    exit: str | None

    @property
    def offsets(self) -> list[Cell]:
        """Of its cells, from the first."""
        return Trail.of((0, 0), self.steps, (1, 1)).corners


class Window(NamedTuple):
    """The rows and columns on show, counted from the top left. -1 and one past the last are the ring."""

    rows: range
    columns: range


class Mark(Enum):
    HINT = auto()
    FAULT = auto()
    DOUBT = auto()
    AREA = auto()
    CHANGED = auto()
    PIN = auto()


def shown_direction(direction: str, mirrored: bool) -> str:
    """The compass direction as a person sees it. The same call turns a seen direction into the true one."""
    return direction.translate(_EAST_FOR_WEST) if mirrored else direction


def heading(location: Location, mirrored: bool) -> str:
    """The way that a word sets out, as a person sees it."""
    return shown_direction(location.direction, mirrored)


def pieces(location: Location, roll: Cell = (0, 0)) -> Iterator[Piece]:
    """Cuts a location at the edges of a grid that shows cell `roll` at its top left."""
    (height, width), (down, right) = location.shape, STEPS[location.direction]
    row, column = location.start[0] - roll[0], location.start[1] - roll[1]
    left = location.length
    while left:
        row, column = row % height, column % width
        count = min(
            left,
            height - row if down > 0 else row + 1 if down else left,
            width - column if right > 0 else column + 1 if right else left,
        )
        yield Piece(row, column, location.direction, count, left < location.length, count < left)
        row, column, left = row + down * count, column + right * count, left - count


def bends(trail: Trail, roll: Cell = (0, 0)) -> Iterator[Bend]:
    (height, width), first = trail.shape, 0
    cells = [((row - roll[0]) % height, (column - roll[1]) % width) for row, column in trail.cells]
    for at, step in enumerate([*trail.steps, None]):
        if not step or (cells[at][0] + STEPS[step][0], cells[at][1] + STEPS[step][1]) != cells[at + 1]:
            yield Bend(*cells[first], trail.steps[first:at], trail.steps[first - 1] if first else None, step)
            first = at + 1


def first_step(location: Location) -> Location:
    """Its first cell, facing the way that it sets out."""
    return Location(location.start, location.direction, 1, location.shape)


def visible_part(piece: Piece, window: Window) -> Piece | None:
    """The piece without what lies well outside the window."""
    first, last, direction = 0, piece.length - 1, piece.direction
    for start, step, span in zip(piece[:2], STEPS[direction], window, strict=True):
        low, high = span.start - 2 - start, span.stop + 1 - start
        if step:
            first, last = max(first, low if step > 0 else -high), min(last, high if step > 0 else -low)
        elif not low <= 0 <= high:
            return None
    if first > last:
        return None
    down, right = STEPS[direction]
    open_start, open_end = piece.open_start and first == 0, piece.open_end and last == piece.length - 1
    return Piece(
        piece.row + down * first,
        piece.column + right * first,
        direction,
        last - first + 1,
        open_start,
        open_end,
    )


def visible_pieces(paths: Iterable[Path], roll: Cell, window: Window) -> Iterator[tuple[Path, Piece | Bend]]:
    top, left = window.rows.start - 1, window.columns.start - 1
    bottom, right = window.rows.stop, window.columns.stop
    for path in paths:
        location = path.location
        if isinstance(location, Trail):
            for bend in bends(location, roll):
                reach = len(bend.steps)
                if top - reach <= bend.row <= bottom + reach and left - reach <= bend.column <= right + reach:
                    yield path, bend
            continue
        height, width = location.shape
        down, across = STEPS[location.direction]
        steps = location.length - 1
        row, column = (location.start[0] - roll[0]) % height, (location.start[1] - roll[1]) % width
        end_row, end_column = row + down * steps, column + across * steps
        if steps < _SHORT and 0 <= end_row < height and 0 <= end_column < width:
            # Most words are short and in one piece, and a frame may have thousands.
            if (
                (row >= top or end_row >= top)
                and (row <= bottom or end_row <= bottom)
                and (column >= left or end_column >= left)
                and (column <= right or end_column <= right)
            ):
                yield path, Piece(row, column, location.direction, steps + 1, False, False)
        else:
            for piece in pieces(location, roll):
                if part := visible_part(piece, window):
                    yield path, part


def centring_roll(location: Location) -> Cell:
    """The roll that puts a location in the middle, and so in one piece if any roll can."""
    row, column = (
        (min(along) - (size - 1 - max(along) + min(along)) // 2) % size
        for along, size in zip(zip(*location.corners, strict=True), location.shape, strict=True)
    )
    return row, column


def _buckets(span: range, shift: int, size: int) -> set[int]:
    return {(index + shift) % size // _BUCKET for index in range(span.start - _SAMPLE, span.stop + _SAMPLE)}


class PathIndex:
    """A path for each found word, coloured so that words which cross or touch differ, and filed by place.

    `kept` has, for each word, a colour that it is to keep, or `None`.
    """

    def __init__(
        self,
        locations: Sequence[Location | None],
        shape: tuple[int, int],
        progress: Progress = unwatched,
        kept: Sequence[int | None] = (),
    ) -> None:
        self._shape = shape
        self.by_word: list[Path | None] = []
        self._paths: list[Path] = []
        self._words: list[list[int]] = []
        self._filed: defaultdict[Cell, list[int]] = defaultdict(list)
        colours_in_cell = bytearray(shape[0] * shape[1])
        known: dict[Location, int] = {}
        for word, location in enumerate(locations):
            if word % 256 == 0:
                progress(word / len(locations))
            if location is None:
                self.by_word.append(None)
                continue
            number = known.setdefault(location, len(known))
            if number == len(self._paths):
                self._add(location, word, colours_in_cell, kept[word] if kept else None)
            self._words[number].append(word)
            self.by_word.append(self._paths[number])

    def _add(self, location: Location, word: int, colours_in_cell: bytearray, kept: int | None) -> None:
        down, right = STEPS[location.direction]
        width = self._shape[1]
        stride = down * width + right
        cells: list[int] = []
        buckets = set()
        is_bent = isinstance(location, Trail)
        for row, column, count in (
            [(*cell, 1) for cell in location.cells]
            if is_bent
            else [(*each[:2], each.length) for each in pieces(location)]
        ):
            first = row * width + column
            cells += range(first, first + stride * count, stride) if count > 1 else (first,)
            for step in (*range(0, count - 1, _SAMPLE), count - 1):
                buckets.add(((row + down * step) // _BUCKET, (column + right * step) // _BUCKET))
        taken = 0
        for cell in cells:
            taken |= colours_in_cell[cell]
        near = reduce(or_, map(colours_in_cell.__getitem__, self._beside(cells)), taken)
        choices = [choice % COLOUR_COUNT for choice in range(word, word + COLOUR_COUNT)]
        free = (choice for used in (near, taken) for choice in choices if not used >> choice & 1)
        colour = next(free, word % COLOUR_COUNT) if kept is None else kept
        for cell in cells:
            colours_in_cell[cell] |= 1 << colour
        for bucket in buckets:
            self._filed[bucket].append(len(self._paths))
        self._paths.append(Path(location, colour))
        self._words.append([])

    def _beside(self, cells: Iterable[int]) -> Iterator[int]:
        """The cells that share a side with these, in a grid that can be seen at a glance."""
        height, width = self._shape
        for cell in cells if height * width <= _MOST_CELLS_AT_A_GLANCE else ():
            yield from (each for each in (cell - width, cell + width) if 0 <= each < height * width)
            yield from (each for each in (cell - 1, cell + 1) if each // width == cell // width)

    def _numbers_near(self, window: Window, roll: Cell) -> list[int]:
        rows, columns = map(_buckets, window, roll, self._shape)
        return sorted(
            {each for row in rows for column in columns for each in self._filed.get((row, column), ())}
        )

    def near(self, window: Window, roll: Cell = (0, 0)) -> list[Path]:
        """At least the paths that show in the window."""
        return [self._paths[number] for number in self._numbers_near(window, roll)]

    def words_through(self, cell: Cell) -> list[int]:
        window = Window(range(cell[0], cell[0] + 1), range(cell[1], cell[1] + 1))
        return sorted(
            word
            for number in self._numbers_near(window, (0, 0))
            if cell in self._paths[number].location.cells
            for word in self._words[number]
        )


@dataclass(frozen=True)
class Scene:
    """`lit` paths are drawn strongly, and `paths` are dimmed if anything is lit or marked and it `dims`.

    With `covered`, the columns that words cover in each row, the other letters are lit.
    With `mirrored`, column 0 is at the right. `roll` is the true cell in the corner where reading starts.
    On a picture, the `corrected` cells are patched with the grid's letters.
    `arrows` point on from their first cell. `changed` and `pinned` cells are marked, but dim nothing.
    """

    grid: Grid
    paths: PathIndex | None = None
    lit: Sequence[Path] = ()
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    roll: Cell = (0, 0)
    covered: Mapping[int, set[int]] | None = None
    doubtful: frozenset[Cell] = frozenset()
    ringed: bool = False
    mirrored: bool = False
    corrected: Sequence[Cell] = ()
    changed: Sequence[Cell] = ()
    pinned: Sequence[Cell] = ()
    arrows: Sequence[Path] = ()
    dims: bool = True

    @classmethod
    def of(cls, sheet: Sheet, paths: PathIndex | None = None) -> "Scene":
        return cls(sheet.grid, paths, ringed=sheet.rules.wrap, mirrored=sheet.mirrored)

    @property
    def has_focus(self) -> bool:
        return self.dims and (bool(self.lit or self.marks) or self.covered is not None)

    @property
    def ring(self) -> int:
        return int(self.ringed)

    @property
    def is_shaped(self) -> bool:
        """Whether it has an outline of its own. A ring or a roll needs the straight edges."""
        is_cut = self.grid.letter_count < _FULL_ENOUGH * self.grid.height * self.grid.width
        return not self.ring and self.roll == (0, 0) and is_cut

    @property
    def whole(self) -> Window:
        return Window(*(range(-self.ring, size + self.ring) for size in self.grid.shape))

    def _across(self, column: int) -> int:
        return self.grid.width - 1 - column if self.mirrored else column

    def in_reading_order(self, window: Window) -> Window:
        """With its columns counted from the side where a row starts. The same call turns it back."""
        if not self.mirrored:
            return window
        width = self.grid.width
        return Window(window.rows, range(width - window.columns.stop, width - window.columns.start))

    def shown_at(self, cell: Cell) -> Cell:
        """The place of a true cell, counted from the top left."""
        height, width = self.grid.shape
        return (cell[0] - self.roll[0]) % height, self._across((cell[1] - self.roll[1]) % width)

    def true_cell(self, row: int, column: int) -> Cell:
        height, width = self.grid.shape
        return (row + self.roll[0]) % height, (self._across(column) + self.roll[1]) % width
