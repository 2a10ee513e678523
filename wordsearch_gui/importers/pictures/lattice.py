"""Finds points that lie in rows and columns, growing from neighbour to neighbour.

Each next place is predicted from the nearest known ones, which follows tilt, perspective and a curved page.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from wordsearch_gui.core import limits
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.arrays import Array

_AROUND = np.array([step for step in product((-1, 0, 1), repeat=2) if any(step)])
# All in cells.
_SEED_SLACK, _SLACK, _NEIGHBOURHOOD = 0.25, 0.33, 2.2
_SIZE_RATIO = 1.7
_SEEDS, _MOST_LATTICES = 300, 12
_FULL = 0.85
# Between two grids, in steps of either.
_GAP, _PARTED_SIDE = 1.2, 4
_EXACT, _FEWEST_EXACT = 0.12, 3
_STRAIGHT, _RAGGED = 0.075, 0.11


@dataclass(frozen=True)
class Lattice:
    """`places` are (row, column), `points` are (x, y), and `members` number them among all the points."""

    places: Array
    points: Array
    members: Array
    size: float

    @property
    def shape(self) -> tuple[int, int]:
        height, width = self.places.max(axis=0) + 1
        return int(height), int(width)

    @property
    def fill(self) -> float:
        return len(self.places) / (self.shape[0] * self.shape[1])

    def frames(self, places: Array) -> Array:
        """For each place, its point and the steps to the next row and to the next column."""
        parts = []
        for start in range(0, len(places), 256):
            offsets = self.places[None] - places[start : start + 256, None].astype(float)
            distances = (offsets**2).sum(axis=2)
            nearest = np.argsort(distances, axis=1)[:, :48]
            offsets = np.take_along_axis(offsets, nearest[..., None], axis=1)
            distances = np.take_along_axis(distances, nearest, axis=1)
            weights = np.exp((distances[:, :1] - distances) / (2 * _NEIGHBOURHOOD**2)) + 1e-4
            terms = np.concatenate([np.ones_like(offsets[..., :1]), offsets], axis=2)
            weighted = (terms * weights[..., None]).transpose(0, 2, 1)
            parts.append(
                np.linalg.solve(weighted @ terms + 1e-9 * np.eye(3), weighted @ self.points[nearest])
            )
        return np.concatenate(parts)

    @property
    def numbers(self) -> Array:
        """Of its places among all, row by row."""
        return np.asarray(self.places @ (self.shape[1], 1))

    def centres(self, places: Array) -> Array:
        """Where a letter was found, or else where one would be."""
        found = dict(zip(map(tuple, self.places.tolist()), self.points, strict=True))
        expected = self.frames(places)[:, 0]
        return np.array(
            [found.get(tuple(place), point) for place, point in zip(places.tolist(), expected, strict=True)]
        )

    @cached_property
    def offsets(self) -> Array:
        """How far each letter lies from its place, in cells."""
        frames = self.frames(self.places)
        return np.asarray(
            np.abs((self.points[:, None] - frames[:, :1]) @ np.linalg.pinv(frames[:, 1:])).max(axis=(1, 2))
        )

    @property
    def is_ragged(self) -> bool:
        """As in proportional type."""
        return bool(np.median(self.offsets) > _RAGGED)

    def all_places(self, margin: int = 0) -> Array:
        return np.array(list(product(*(range(-margin, size + margin) for size in self.shape))))

    def keep(self, chosen: Array) -> "Lattice":
        places = self.places[chosen]
        return Lattice(places - places.min(axis=0), self.points[chosen], self.members[chosen], self.size)

    def turned(self) -> "Lattice":
        """With its rows read along what were its columns."""
        places = np.column_stack([self.places[:, 1], self.shape[0] - 1 - self.places[:, 0]])
        return Lattice(places, self.points, self.members, self.size)


def _in_cells(frames: Array, points: Array) -> Array:
    """How far each point lies from each frame's own, in rows and columns."""
    return np.asarray((points[None] - frames[:, :1]) @ np.linalg.pinv(frames[:, 1:]))


def _seed(index: int, points: Array, sizes: Array) -> Lattice | None:
    """A point with nearly all its eight neighbours."""
    alike = np.flatnonzero(np.abs(np.log(sizes / sizes[index])) < np.log(_SIZE_RATIO))
    lengths = np.hypot(*(points[alike] - points[index]).T)
    near = alike[[at for at in np.argsort(lengths)[:24] if lengths[at] > 0.5 * sizes[index]]]
    if len(near) < len(_AROUND):
        return None
    steps = points[near] - points[index]
    lengths = np.hypot(*steps.T)
    crossing = np.flatnonzero(np.abs(steps @ steps[0]) < 0.42 * lengths * lengths[0])
    if not len(crossing) or lengths[crossing[0]] > 3 * lengths[0] or lengths[0] > 6 * sizes[index]:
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


def _grow(lattice: Lattice, points: Array, sizes: Array, progress: Progress) -> Lattice:
    free = np.ones(len(points), bool)
    fresh, reach = lattice.places, 1
    while True:
        progress(0)
        limits.require_within(len(lattice.places), limits.MAX_PICTURE_CELLS, "cells in a picture")
        free[lattice.members] = False
        known = set(map(tuple, lattice.places.tolist()))
        around = (fresh[:, None] + _AROUND * reach).reshape(-1, 2)
        frontier = np.array(sorted(set(map(tuple, around.tolist())) - known)).reshape(-1, 2)
        additions: dict[int, int] = {}
        if len(frontier) and free.any():
            frames, others = lattice.frames(frontier), np.flatnonzero(free)
            ratios = np.abs(np.log(sizes[others] / lattice.size))
            # Perspective changes the size slowly, and the step with it.
            others = others[ratios < np.log(1.25 * _SIZE_RATIO)]
            misses = np.abs(_in_cells(frames, points[others])).max(axis=2, initial=0)
            for at in np.flatnonzero(misses.min(axis=1, initial=1) < _SLACK / reach):
                additions[int(others[misses[at].argmin()])] = int(at)
        if additions:
            fresh, members, reach = (
                frontier[list(additions.values())],
                np.append(lattice.members, list(additions)),
                1,
            )
            lattice = Lattice(
                np.vstack([lattice.places, fresh]), points[members], members, float(np.median(sizes[members]))
            )
        elif len(fresh) < len(lattice.places):
            fresh = lattice.places
        elif reach == 1 and lattice.keep(np.arange(len(fresh))).fill < _FULL:
            # A shape may have parts that do not touch.
            reach = 2
        else:
            break
    return lattice.keep(np.arange(len(lattice.places)))


def _misfits(lattice: Lattice, points: Array, sizes: Array) -> tuple[Array, Array]:
    """For each member, how far it lies from its place, and whether it is a letter of running text."""
    frames = lattice.frames(lattice.places)
    others = sizes > 0.45 * lattice.size
    others[lattice.members] = False
    others &= sizes < 1.4 * lattice.size
    frames[:, 0] = lattice.points
    crowded = []
    for start in range(0, len(frames), 256):
        apart = np.abs(_in_cells(frames[start : start + 256], points[others]))
        beside = (apart.max(axis=2) < 0.8) & (apart.max(axis=2) > 0.15) & (apart.min(axis=2) < 0.2)
        # A piece of a broken letter lies closer than another letter can.
        distances = np.linalg.norm(frames[start : start + 256, :1] - points[others], axis=2)
        crowded.append((beside & (distances > 0.5 * lattice.size)).any(axis=1))
    return lattice.offsets, np.concatenate(crowded)


def _belong(lattice: Lattice, chosen: Array, crowded: Array) -> bool:
    """Whether these members stand just where the others say, and are too many to do so by chance."""
    rest = Lattice(lattice.places[~chosen], lattice.points[~chosen], lattice.members[~chosen], lattice.size)
    frames = rest.frames(lattice.places[chosen])
    offsets = np.abs((lattice.points[chosen, None] - frames[:, :1]) @ np.linalg.pinv(frames[:, 1:])).max(
        axis=(1, 2)
    )
    fitting = (offsets < _EXACT) & ~crowded[chosen]
    return bool(fitting.sum() >= _FEWEST_EXACT and fitting.mean() > 0.6)


def _stray_lines(lattice: Lattice, points: Array, sizes: Array) -> Array:
    """Marks the members of outer rows and columns that are really captions, titles or the word list."""
    offsets, crowded = _misfits(lattice, points, sizes)
    logs, places = np.log(sizes[lattice.members]), lattice.places
    plain, subtle = np.zeros((2, len(places)), bool)
    for axis, side in product((0, 1), (-1, 1)):
        depth = (places[:, axis] * side).max() - places[:, axis] * side
        line, inner = depth == 0, (depth > 0) & (depth < 4)
        extent = np.ptp(places[~line], axis=0) + 1
        is_rectangle = (~line).sum() > 0.96 * extent.prod()
        # Scraps of a broken rule crowd a true line too, but that is full and straight.
        orderly = line.sum() >= extent[1 - axis] and np.median(offsets[line]) < max(
            0.04, 2 * np.median(offsets)
        )
        orderly &= crowded[line].mean() < 0.85 or np.percentile(offsets[line], 80) < 0.04
        if (
            not inner.any()
            or (crowded[line].mean() > 0.35 + 1.3 * crowded[~line].mean() and not orderly)
            or (is_rectangle and line.sum() < 0.6 * extent[1 - axis] and not _belong(lattice, line, crowded))
        ):
            plain |= line
        elif np.median(offsets[line]) > max(0.1, 3 * np.median(offsets)) or abs(
            logs[line].mean() - logs[inner].mean()
        ) > 0.17 + 3.5 * logs[inner].std() / np.sqrt(line.sum()):
            subtle |= line
        # A title is cut off from the grid by the instructions under it.
        second = depth == 1
        if second.sum() > 3 and crowded[second].mean() > 0.85 > 3 * crowded[depth > 1].mean():
            plain |= line
    # A stray line bends the fit of the true line beside it, so the plainest go first.
    return np.asarray(plain if plain.any() else subtle)


def _without_strays(lattice: Lattice, points: Array, sizes: Array) -> Lattice:
    while (
        min(lattice.shape) > 2 and (strays := _stray_lines(lattice, points, sizes)).any() and not strays.all()
    ):
        lattice = lattice.keep(~strays)
    return _dense_core(lattice, _misfits(lattice, points, sizes)[1])


def _dense_core(lattice: Lattice, crowded: Array) -> Lattice:
    """A rectangle with a few strays on several sides. A real shape narrows by degrees."""
    counts = [np.bincount(lattice.places[:, axis]) for axis in (0, 1)]
    full = [np.flatnonzero(each >= 0.6 * np.median(each[each >= each.max() / 2])) for each in counts]
    low, high = (np.array([each[end] for each in full]) for end in (0, -1))
    inside = np.asarray(((lattice.places >= low) & (lattice.places <= high)).all(axis=1))
    core = lattice.keep(inside)
    strays = core.fill > 0.96 and 0.88 < inside.mean() < 1 and not _belong(lattice, ~inside, crowded)
    return core if strays else lattice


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
            if len(lattice.places) < most / 4:
                continue
            lattice = _without_strays(lattice, points, sizes)
            # Running text yields a ragged lattice by chance. A real shape is as straight as a rectangle.
            if min(lattice.shape) >= 3 and (lattice.fill > 0.95 or np.median(lattice.offsets) < _STRAIGHT):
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
