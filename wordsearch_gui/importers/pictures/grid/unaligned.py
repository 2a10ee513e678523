"""Finds grids whose columns do not line up: lines of letters, one under another, that are equally long."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.finder import Letters, Sight
from wordsearch_gui.importers.pictures.vision.ink import THRESHOLD, labelled
from wordsearch_gui.importers.pictures.vision.lattice import Lattice

# In heights of a capital.
_OFF_LINE, _FURTHEST_LETTER, _FURTHEST_ROW, _WIDEST_STEP = 0.45, 3.5, 4.0, 2.2
# In a line's usual steps.
_GAP = 1.9
_SHORTEST_SIDE, _LONGEST_SIDE = 5, 60
# The finder may miscount a row by this much, in this share of the rows.
_MISCOUNT, _MISCOUNTED_ROWS = 2, 0.35
_SIZE_RATIO = 1.3
_MOST_LETTERS = 4000


def _levelled(points: Array) -> Array:
    """Turned by the angle at which most letters have their nearest neighbour."""
    spots = points @ (1, 1j)
    steps = spots[None] - spots[:: len(spots) // 300 + 1, None]
    nearest = np.take_along_axis(steps, np.argpartition(np.abs(steps), 1, axis=1)[:, 1:2], axis=1)
    spots = spots * np.exp(-1j * np.angle(np.mean(np.exp(4j * np.angle(nearest)))) / 4)
    return np.column_stack([spots.real, spots.imag])


def _lines(points: Array, sizes: Array) -> Iterator[Array]:
    """Runs of letters from left to right, cut at their gaps."""
    lines: list[list[int]] = []
    ends = np.empty((len(points), 2))
    for index in np.argsort(points[:, 0]).tolist():
        right, down = np.abs(points[index] - ends[: len(lines)]).T / sizes[index]
        if len(fitting := np.flatnonzero((down < _OFF_LINE) & (right < _FURTHEST_LETTER))):
            line = int(fitting[right[fitting].argmin()])
        else:
            line = len(lines)
            lines.append([])
        lines[line].append(index)
        ends[line] = points[index]
    for members in (np.array(each) for each in lines if len(each) >= _SHORTEST_SIDE):
        steps = np.diff(points[members, 0])
        # One letter that was missed leaves a gap too, but no wider than two.
        yield from np.split(
            members,
            np.flatnonzero(steps > max(_GAP * np.median(steps), _WIDEST_STEP * sizes[members[0]])) + 1,
        )


def _stacks(lines: list[Array], points: Array, sizes: Array) -> list[list[Array]]:
    def follows(upper: Array, lower: Array) -> bool:
        size = np.median(sizes[upper])
        right, down = points[lower].mean(axis=0) - points[upper].mean(axis=0)
        width = np.ptp(points[upper, 0])
        alike = abs(np.log(np.median(sizes[lower]) / size)) < np.log(_SIZE_RATIO)
        return bool(alike and size < down < _FURTHEST_ROW * size and abs(right) < width / 3)

    stacks: list[list[Array]] = []
    for line in sorted(lines, key=lambda each: float(points[each, 1].mean())):
        open_ = (each for each in stacks[::-1] if abs(len(each[-1]) - len(line)) <= _MISCOUNT)
        if stack := next((each for each in open_ if follows(each[-1], line)), None):
            stack.append(line)
        else:
            stacks.append([line])
    return stacks


def _blots(line: Array, letters: Letters, sight: Sight) -> Array:
    """The middles of the separate pieces of ink along it, of which the finder may take two for one letter."""
    points, size = letters.points[line] * sight.scale, np.median(letters.sizes[line]) * sight.scale
    corners = np.rint([points.min(axis=0) - size, points.max(axis=0) + size]).astype(int)
    _, boxes = labelled(np.asarray(sight.ink.crop(tuple(corners.ravel().tolist()))) > THRESHOLD)
    middles = corners[0] + (boxes[:, :2] + boxes[:, 2:]) / 2
    on_line = np.abs(middles[:, 1] - np.interp(middles[:, 0], *points.T)) < _OFF_LINE * size
    middles = middles[on_line & (boxes[:, 3] - boxes[:, 1] > size / 2)]
    return np.asarray(middles[np.argsort(middles[:, 0])] / sight.scale)


def _evened(line: Array, width: int, letters: Letters, sight: Sight) -> tuple[Array, Array]:
    """Its points and their members, less the faintest or with some added in the widest gaps, which are -1."""
    if len(line) != width and len(blots := _blots(line, letters, sight)) == width:
        return blots, np.resize(line, width)
    members = line[np.sort(np.argsort(-letters.strengths[line])[:width])]
    points = letters.points[members]
    while len(points) < width:
        at = int(np.hypot(*np.diff(points, axis=0).T).argmax()) + 1
        points = np.insert(points, at, points[at - 1 : at + 1].mean(axis=0), 0)
        members = np.insert(members, at, -1)
    return points, members


def find_rows(letters: Letters, sight: Sight) -> Iterator[tuple[Lattice, list[int]]]:
    """Each with the members of the rows that had to be made even."""
    if not _SHORTEST_SIDE**2 <= len(letters.points) <= _MOST_LETTERS:
        return
    points = _levelled(letters.points)
    lines = [each for each in _lines(points, letters.sizes) if _SHORTEST_SIDE <= len(each) <= _LONGEST_SIDE]
    for stack in _stacks(lines, points, letters.sizes):
        width = Counter(map(len, stack)).most_common(1)[0][0]
        uneven = [row for row, line in enumerate(stack) if len(line) != width]
        if len(stack) >= _SHORTEST_SIDE and len(uneven) <= _MISCOUNTED_ROWS * len(stack):
            placed, members = map(
                np.concatenate, zip(*(_evened(line, width, letters, sight) for line in stack), strict=True)
            )
            places = np.indices((len(stack), width)).reshape(2, -1).T
            size = float(np.median(letters.sizes[members]))
            yield (
                Lattice(places, placed, np.arange(len(places)), size),
                np.flatnonzero(np.isin(places[:, 0], uneven)).tolist(),
            )
