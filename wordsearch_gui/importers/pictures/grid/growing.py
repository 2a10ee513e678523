"""Finds points that lie in rows and columns, growing from neighbour to neighbour.

Each next place is predicted from the nearest known ones, which follows tilt, perspective and a curved page.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.grid.trimming import without_strays
from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.lattice import Lattice, in_cells

_AROUND = np.array([step for step in product((-1, 0, 1), repeat=2) if any(step)])
# In cells: how far a point may lie from its place.
_SEED_SLACK, _SLACK = 0.25, 0.33
# Perspective changes the size slowly, so it may drift further than it differs round a seed.
_SIZE_RATIO, _DRIFTED_RATIO = 1.7, 2.125
# A seed's neighbours: how many are tried, the cosine between its steps, and the ratio of their lengths.
_TRIED, _SQUARE, _OBLONG = 24, 0.42, 3
# In sizes of a letter.
_SHORTEST_STEP, _LONGEST_STEP = 0.5, 6
_SEEDS, _MOST_LATTICES, _SHORTEST_SIDE = 300, 12, 3
# Shares of a lattice's places, and of the largest lattice's.
_FULL, _RECTANGLE, _RIVAL = 0.85, 0.95, 0.25
_STRAIGHT = 0.075
# A lattice of so many places is given up if it is both holed and twice as crooked as a shape may be.
_TELLING = 500
# Between two grids, in steps of either.
_GAP, _PARTED_SIDE = 1.2, 4


def _seed(index: int, points: Array, sizes: Array) -> Lattice | None:
    """A point with nearly all its eight neighbours."""
    alike = np.flatnonzero(np.abs(np.log(sizes / sizes[index])) < np.log(_SIZE_RATIO))
    lengths = np.hypot(*(points[alike] - points[index]).T)
    near = alike[[at for at in np.argsort(lengths)[:_TRIED] if lengths[at] > _SHORTEST_STEP * sizes[index]]]
    if len(near) < len(_AROUND):
        return None
    steps = points[near] - points[index]
    lengths = np.hypot(*steps.T)
    crossing = np.flatnonzero(np.abs(steps @ steps[0]) < _SQUARE * lengths * lengths[0])
    if (
        not len(crossing)
        or lengths[crossing[0]] > _OBLONG * lengths[0]
        or lengths[0] > _LONGEST_STEP * sizes[index]
    ):
        return None
    across, down = sorted((steps[0], steps[crossing[0]]), key=lambda step: -abs(step[0]) / np.hypot(*step))
    basis = np.array([down * np.sign(down[1]), across * np.sign(across[0])])
    misses = np.abs((steps @ np.linalg.pinv(basis))[None] - _AROUND[:, None]).max(axis=2)
    found = misses.min(axis=1) < _SEED_SLACK
    if found.sum() < len(_AROUND) - 1:
        return None
    members = np.append(near[misses.argmin(axis=1)[found]], index)
    return Lattice(
        np.vstack([_AROUND[found], (0, 0)]), points[members], members, float(np.median(sizes[members]))
    )


def _next_members(
    lattice: Lattice, fresh: Array, reach: int, points: Array, sizes: Array
) -> tuple[Array, Array]:
    """The places round the `fresh` ones that have a point, and those points' numbers."""
    known = set(map(tuple, lattice.places.tolist()))
    around = (fresh[:, None] + _AROUND * reach).reshape(-1, 2)
    frontier = np.array(sorted(set(map(tuple, around.tolist())) - known), int).reshape(-1, 2)
    free = np.abs(np.log(sizes / lattice.size)) < np.log(_DRIFTED_RATIO)
    free[lattice.members] = False
    additions: dict[int, int] = {}
    if len(frontier) and len(others := np.flatnonzero(free)):
        misses = np.abs(in_cells(lattice.frames(frontier), points[others])).max(axis=2)
        for at in np.flatnonzero(misses.min(axis=1) < _SLACK / reach):
            additions[int(others[misses[at].argmin()])] = int(at)
    return frontier[list(additions.values())], np.array(list(additions), int)


def _is_chance(lattice: Lattice) -> bool:
    """Specks, as of noise or a carpet, join one by one without end."""
    whole = lattice.keep(np.arange(len(lattice.places)))
    return bool(whole.fill < _FULL and np.median(whole.offsets) > 2 * _STRAIGHT)


def _grow(lattice: Lattice, points: Array, sizes: Array, progress: Progress) -> Lattice:
    fresh, reach = lattice.places, 1
    while True:
        progress(0)
        limits.require_within(len(lattice.places), limits.MAX_PICTURE_CELLS, Over.CELLS_IN_A_PICTURE)
        places, added = _next_members(lattice, fresh, reach, points, sizes)
        if len(added):
            fresh, members, reach = places, np.append(lattice.members, added), 1
            size = float(np.median(sizes[members]))
            lattice = Lattice(np.vstack([lattice.places, places]), points[members], members, size)
            if len(members) - len(added) < _TELLING <= len(members) and _is_chance(lattice):
                break
        elif len(fresh) < len(lattice.places):
            fresh = lattice.places
        elif reach == 1 and lattice.keep(np.arange(len(fresh))).fill < _FULL:
            # A shape may have parts that do not touch.
            reach = 2
        else:
            break
    return lattice.keep(np.arange(len(lattice.places)))


def _weight(lattice: Lattice) -> float:
    """Text in a typewriter font is a lattice too, but a ragged and narrow one."""
    down, across = np.hypot(*lattice.frames(lattice.places[:1])[0, 1:].T)
    return float(len(lattice.places) * lattice.fill * min(down / across, across / down))


def _lattices(points: Array, sizes: Array, progress: Progress) -> Iterator[Lattice]:
    used, grown, most = np.zeros(len(points), bool), 0, 0
    for index in np.random.default_rng(0).permutation(len(points))[:_SEEDS]:
        if grown < _MOST_LATTICES and not used[index] and (seed := _seed(int(index), points, sizes)):
            lattice = _grow(seed, points, sizes, progress)
            used[lattice.members] = True
            grown += 1
            if len(lattice.places) < _RIVAL * most:
                continue
            lattice = without_strays(lattice, points, sizes)
            # Running text yields a ragged lattice by chance. A real shape is as straight as a rectangle.
            if min(lattice.shape) >= _SHORTEST_SIDE and (
                lattice.fill > _RECTANGLE or np.median(lattice.offsets) < _STRAIGHT
            ):
                most = max(most, int(len(lattice.places) * lattice.fill**2))
                yield lattice


def parted(lattice: Lattice) -> list[Lattice]:
    """Cut wherever two rows or two columns lie further apart than those next to them."""
    points = np.full((*lattice.shape, 2), np.nan)
    points[tuple(lattice.places.T)] = lattice.points
    for axis in (0, 1):
        numbers = np.unique(lattice.places[:, axis])
        lengths = np.linalg.norm(np.diff(points.take(numbers, axis), axis=axis), axis=2)
        steps = [
            np.median(line[line > 0]) if (line > 0).any() else 0 for line in np.moveaxis(lengths, axis, 0)
        ]
        for at in range(_PARTED_SIDE - 1, len(numbers) - _PARTED_SIDE):
            before = lattice.places[:, axis] <= numbers[at]
            if steps[at] > _GAP * max(steps[at - 1], steps[at + 1]):
                halves = lattice.keep(before), lattice.keep(~before)
                if all(min(each.shape) >= _PARTED_SIDE and each.fill > _FULL for each in halves):
                    return [part for half in halves for part in parted(half)]
    return [lattice]


def find_lattices(points: Array, sizes: Array, progress: Progress) -> list[Lattice]:
    """The likeliest to be a puzzle first."""
    return sorted(_lattices(points, sizes, progress), key=_weight, reverse=True)
