"""Where the grid lies in its viewport, in pixels."""

from dataclasses import dataclass
from math import ceil, floor

from wordsearch_gui.render.board.geometry import Scene, Window

PADDING = 12
LABEL_PIXELS = 11
_DIGIT_WIDTH = 7
_LABEL_GAP = 10


@dataclass(frozen=True)
class Span:
    """One dimension: a gutter for the coordinates, then the ring, the cells and the ring."""

    count: int
    ring: int
    gutter: int
    cell: int
    viewport: int
    scroll: int = 0

    @property
    def overflow(self) -> int:
        return self.gutter + (self.count + 2 * self.ring) * self.cell + 2 * PADDING - self.viewport

    @property
    def fitting_cell(self) -> int:
        return (self.viewport - self.gutter - 2 * PADDING) // (self.count + 2 * self.ring)

    @property
    def origin(self) -> int:
        """Where the first cell begins."""
        shift = -self.scroll if self.overflow > 0 else -self.overflow // 2
        return shift + PADDING + self.gutter + self.ring * self.cell

    @property
    def gutter_end(self) -> int:
        """Coordinates lie against the grid, and stay in view when it scrolls."""
        return max(self.gutter, self.origin - self.ring * self.cell - 4)

    def at(self, pixel: float) -> int:
        return floor((pixel - self.origin) / self.cell)

    def place(self, pixel: float) -> float:
        """Whole numbers are the centres of cells."""
        return (pixel + 0.5 - self.origin) / self.cell - 0.5

    def between(self, low: float, high: float) -> range:
        return range(max(-self.ring, self.at(low)), min(self.count + self.ring, self.at(high) + 1))

    def label_interval(self, label_size: int) -> int:
        needed = ceil(label_size / self.cell)
        return next((each for each in (1, 2, 5, 10) if each >= needed), 20)


@dataclass(frozen=True)
class GridLayout:
    down: Span
    across: Span

    @classmethod
    def of(
        cls, scene: Scene, cell: int, size: tuple[int, int], scroll: tuple[int, int], labelled: bool
    ) -> "GridLayout":
        """`size` and `scroll` give the vertical value first. If it is `labelled`, it has coordinates."""
        height, width = scene.grid.shape
        return cls(
            Span(height, scene.ring, labelled * (LABEL_PIXELS + _LABEL_GAP), cell, size[0], scroll[0]),
            Span(width, scene.ring, labelled * label_width(height), cell, size[1], scroll[1]),
        )

    @property
    def window(self) -> Window:
        return Window(self.down.between(0, self.down.viewport), self.across.between(0, self.across.viewport))


def label_width(count: int) -> int:
    return len(str(count - 1)) * _DIGIT_WIDTH + _LABEL_GAP
