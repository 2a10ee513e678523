"""Finds the grids among the characters of a PDF page.

Most are plain rectangles, which even steps reveal at little cost. Any others take the search for lattices.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, product
from operator import attrgetter

import numpy as np

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, as_row, is_cell
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.captions.placed import Box, lies_in
from wordsearch_gui.importers.pdf.pdf_file import CAPITAL, Character
from wordsearch_gui.importers.pdf.pdf_text import are_alike, are_apart, lines_of
from wordsearch_gui.importers.pictures.book.repeats import is_list_of
from wordsearch_gui.importers.pictures.grid.detection import without_labels
from wordsearch_gui.importers.pictures.grid.growing import find_lattices, parted
from wordsearch_gui.importers.pictures.vision.lattice import Lattice

Line = Sequence[Character]
_Anchor = Callable[[Character], float]
# In steps: how uneven a rectangle's may be, and the gap that parts two grids.
_UNEVEN = 0.08
# The longest step, in sizes of the font.
_LONGEST_STEP = 4.2
# Letters on the side of a rectangle, of any grid, and of one that stands close to another.
_RECTANGLE_SIDE, _SHORTEST_SIDE = 4, 3
# A shaped grid has so many cells, such a share of its places, and such steps in widths of a letter.
_SHAPE_CELLS, _SHAPE_FILL, _SPACED = 20, 0.25, 1.25


@dataclass(frozen=True)
class TypedGrid:
    """`letters` are the characters that it accounts for, with its labels."""

    lattice: Lattice
    rows: list[Row]
    letters: frozenset[Character]

    @property
    def cells(self) -> int:
        return len(self.lattice.places)

    @property
    def step(self) -> float:
        return float(np.ptp(self.lattice.points[:, 0])) / (self.lattice.shape[1] - 1)

    @property
    def is_spaced(self) -> bool:
        """Any text in a typewriter font stands in rows and columns, but not apart."""
        return self.step > _SPACED * float(np.median([each.right - each.left for each in self.letters]))

    def box(self, margin: float = 0.5) -> Box:
        """`margin` is in cells, from the centres of the outer ones."""
        low, high = self.lattice.points.min(axis=0), self.lattice.points.max(axis=0)
        around = margin * (high - low) / (np.array(self.lattice.shape[::-1]) - 1)
        left, top, right, bottom = np.concatenate([low - around, high + around]).tolist()
        return left, top, right, bottom


def _grid(found: Lattice, letters: Line) -> TypedGrid:
    own = [letters[at] for at in found.members]
    lattice = without_labels(found, [each.text for each in own])
    cells = np.full(lattice.shape, EMPTY, object)
    cells[tuple(lattice.places.T)] = [letters[at].text for at in lattice.members]
    return TypedGrid(lattice, list(map(as_row, cells.tolist())), frozenset(own))


def _centres(letters: Line) -> np.ndarray:
    return np.array([(each.centre, each.middle) for each in letters]).reshape(-1, 2)


def _even_runs(line: Line, place: _Anchor) -> Iterator[slice]:
    """Where letters of one size follow at equal steps."""
    places, start = list(map(place, line)), 0
    for end in range(1, len(line) + 1):
        step = places[start + 1] - places[start] if start + 1 < len(line) else 0
        if (
            end == len(line)
            or abs(places[end] - places[end - 1] - step) > _UNEVEN * step
            or not are_alike(line[end], line[start])
        ):
            if end - start >= _RECTANGLE_SIDE and 0 < step < _LONGEST_STEP * line[start].size:
                yield slice(start, end)
            start = end - 1


def _stacks(lines: Sequence[Line], anchor: _Anchor) -> list[list[Line]]:
    """Even runs that have the same columns."""
    by_length: dict[int, list[list[Line]]] = {}
    for run in (line[part] for line in lines for part in _even_runs(line, anchor)):
        stacks, slack = by_length.setdefault(len(run), []), _UNEVEN * (anchor(run[1]) - anchor(run[0]))
        for stack in stacks:
            if all(abs(anchor(stack[0][end]) - anchor(run[end])) <= slack for end in (0, -1)):
                stack.append(run)
                break
        else:
            stacks.append([run])
    return [stack for stacks in by_length.values() for stack in stacks]


def _rectangles(lines: Sequence[Line], anchor: _Anchor) -> Iterator[TypedGrid]:
    for stack in _stacks(lines, anchor):
        for part in _even_runs([run[0] for run in stack], attrgetter("middle")):
            letters = [each for run in stack[part] for each in run]
            limits.require_within(len(letters), limits.MAX_PICTURE_CELLS, Over.CELLS_IN_A_PICTURE)
            places = np.array(list(product(range(len(stack[part])), range(len(stack[0])))))
            size = letters[0].size * CAPITAL
            yield _grid(Lattice(places, _centres(letters), np.arange(len(letters)), size), letters)


def _words(line: Line) -> list[list[Character]]:
    words = [[each] for each in line[:1]]
    for last, each in pairwise(line):
        if are_apart(last, each):
            words.append([])
        words[-1].append(each)
    return words


def has_loose_rows(lines: Sequence[Line]) -> bool:
    """Whether several lines have single letters side by side, as no prose has."""

    def is_loose(line: Line) -> bool:
        runs = groupby(_words(line), key=len)
        return any(length == 1 and len(list(run)) >= _SHORTEST_SIDE for length, run in runs)

    return sum(map(is_loose, lines)) >= _SHORTEST_SIDE


def _stands_clear(grid: TypedGrid, lines: Sequence[Line]) -> bool:
    """A letter one step away may be a label, or belong to a larger shape. A word there is a caption."""
    box, spaced = grid.box(1 + _UNEVEN), grid.is_spaced
    return not any(
        word[0] not in grid.letters and any(lies_in(box, each.centre, each.middle) for each in word)
        for line in lines
        if box[1] <= line[0].middle <= box[3]
        for word in _words(line)
        if not spaced or len(word) == 1 or word[0].text.isdigit()
    )


def _plain_grids(letters: Line, lines: Sequence[Line]) -> list[TypedGrid]:
    """None, unless they account for all that looks like a grid."""
    for anchor in (attrgetter("centre"), attrgetter("left")):
        found = list(_rectangles(lines, anchor))
        found = [each for each in found if each.is_spaced] or found
        taken = [letter for each in found for letter in each.letters]
        if (
            found
            and len(taken) == len(set(taken))
            and all(_stands_clear(each, lines) for each in found)
            and not has_loose_rows(lines_of(set(letters).difference(taken)))
        ):
            return found
    return []


def _is_grid(grid: TypedGrid) -> bool:
    if min(grid.lattice.shape) < _SHORTEST_SIDE:
        return False
    fill = grid.lattice.fill
    return fill == 1 or (grid.is_spaced and grid.cells > _SHAPE_CELLS and fill > _SHAPE_FILL)


def _best_lattice_in_parts(letters: Line, progress: Progress) -> list[TypedGrid]:
    sizes = np.array([each.size * CAPITAL for each in letters])
    best = find_lattices(_centres(letters), sizes, progress)[:1]
    return [_grid(part, letters) for each in best for part in parted(each)]


def _searched_grids(letters: Line, progress: Progress) -> list[TypedGrid]:
    grids: list[TypedGrid] = []
    while has_loose_rows(lines_of(letters)):
        parts = _best_lattice_in_parts(letters, progress)
        # Beside a first grid, a list in a typewriter font would pass for a second.
        if not (found := [each for each in parts if _is_grid(each) and (each.is_spaced or not grids)]):
            break
        grids += found
        letters = [letter for letter in letters if not any(letter in each.letters for each in found)]
    return grids


def _in_reading_order(grids: list[TypedGrid]) -> list[TypedGrid]:
    bands: list[list[TypedGrid]] = []
    for grid in sorted(grids, key=lambda each: each.box()[1]):
        if bands and grid.box()[1] < bands[-1][0].lattice.points[:, 1].mean():
            bands[-1].append(grid)
        else:
            bands.append([grid])
    return [grid for band in bands for grid in sorted(band, key=lambda each: each.box()[0])]


def typed_grids(characters: Line, progress: Progress) -> tuple[list[TypedGrid], bool]:
    """In reading order, and whether they are plain, so that no other reading of the text is worth trying."""
    letters = [each for each in characters if is_cell(each.text)]
    plain = _plain_grids(letters, lines_of(letters))
    found = plain or _searched_grids(letters, progress)
    largest = max(found, key=attrgetter("cells"), default=None)
    grids = [each for each in found if not (largest and is_list_of(each.rows, largest.rows, progress))]
    return _in_reading_order(grids), bool(plain)
