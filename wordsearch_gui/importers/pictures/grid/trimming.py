"""Takes off a lattice the outer lines that are really captions, titles or the word list."""

from itertools import product

import numpy as np

from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.lattice import BATCH, Lattice, in_cells

# In sizes of a letter: the others that count as its neighbours, and how near a piece of itself may lie.
_SMALLEST, _LARGEST, _OWN_PIECE = 0.45, 1.4, 0.5
# In cells: a letter of the same word lies this far along a row or a column, and this little off it.
_NEAREST, _FURTHEST, _OFF_LINE = 0.15, 0.8, 0.2
# In cells: offsets of a straight line, of letters that are exactly in place, and of a line that is off.
_STRAIGHT, _EXACT, _OFF = 0.04, 0.12, 0.1
_FEWEST_EXACT = 3
# Shares of a line's letters. The second is for each that the other lines have.
_CROWDED, _MORE_CROWDED, _ALL_CROWDED, _SHORT = 0.35, 1.3, 0.85, 0.6
# In logs, with so many standard errors more.
_OTHER_SIZE, _SIZE_ERRORS = 0.17, 3.5
_INNER_LINES = 3
_RECTANGLE, _CORE = 0.96, 0.88


def _crowded(lattice: Lattice, points: Array, sizes: Array) -> Array:
    """Whether each member is a letter of running text."""
    frames = lattice.frames(lattice.places)
    others = (sizes > _SMALLEST * lattice.size) & (sizes < _LARGEST * lattice.size)
    others[lattice.members] = False
    frames[:, 0] = lattice.points
    crowded = []
    for start in range(0, len(frames), BATCH):
        apart = np.abs(in_cells(frames[start : start + BATCH], points[others]))
        along = apart.max(axis=2)
        beside = (along < _FURTHEST) & (along > _NEAREST) & (apart.min(axis=2) < _OFF_LINE)
        distances = np.linalg.norm(frames[start : start + BATCH, :1] - points[others], axis=2)
        crowded.append((beside & (distances > _OWN_PIECE * lattice.size)).any(axis=1))
    return np.concatenate(crowded)


def _belong(lattice: Lattice, chosen: Array, crowded: Array) -> bool:
    """Whether these members stand just where the others say, and are too many to do so by chance."""
    rest = Lattice(lattice.places[~chosen], lattice.points[~chosen], lattice.members[~chosen], lattice.size)
    fitting = (rest.misses(lattice.places[chosen], lattice.points[chosen]) < _EXACT) & ~crowded[chosen]
    return bool(fitting.sum() >= _FEWEST_EXACT and fitting.mean() > _SHORT)


def _is_text(lattice: Lattice, depth: Array, axis: int, crowded: Array) -> bool:
    """Of the line at `depth` 0: crowded, too short for its rectangle, or cut off by instructions."""
    line, second, offsets = depth == 0, depth == 1, lattice.offsets
    extent = np.ptp(lattice.places[~line], axis=0) + 1
    # Specks crowd a true line too, but that is full and straight.
    orderly = line.sum() >= extent[1 - axis] and np.median(offsets[line]) < max(
        _STRAIGHT, 2 * np.median(offsets)
    )
    orderly &= crowded[line].mean() < _ALL_CROWDED or np.percentile(offsets[line], 80) < _STRAIGHT
    if crowded[line].mean() > _CROWDED + _MORE_CROWDED * crowded[~line].mean() and not orderly:
        return True
    if second.sum() > _INNER_LINES and crowded[second].mean() > _ALL_CROWDED > 3 * crowded[depth > 1].mean():
        return True
    short = (~line).sum() > _RECTANGLE * extent.prod() and line.sum() < _SHORT * extent[1 - axis]
    return bool(short and not _belong(lattice, line, crowded))


def _differs(lattice: Lattice, line: Array, inner: Array, sizes: Array) -> bool:
    """In its offsets, or in the size of its letters."""
    logs, offsets = np.log(sizes[lattice.members]), lattice.offsets
    allowed = _OTHER_SIZE + _SIZE_ERRORS * logs[inner].std() / np.sqrt(line.sum())
    off = np.median(offsets[line]) > max(_OFF, 3 * np.median(offsets))
    return bool(off or abs(logs[line].mean() - logs[inner].mean()) > allowed)


def _stray_lines(lattice: Lattice, crowded: Array, sizes: Array) -> Array:
    plain, subtle = np.zeros((2, len(lattice.places)), bool)
    for axis, side in product((0, 1), (-1, 1)):
        depth = (lattice.places[:, axis] * side).max() - lattice.places[:, axis] * side
        line, inner = depth == 0, (depth > 0) & (depth <= _INNER_LINES)
        if not inner.any() or _is_text(lattice, depth, axis, crowded):
            plain |= line
        elif _differs(lattice, line, inner, sizes):
            subtle |= line
    # A stray line bends the fit of the true line beside it, so the plainest go first.
    return np.asarray(plain if plain.any() else subtle)


def _dense_core(lattice: Lattice, crowded: Array) -> Lattice:
    """A rectangle with a few strays on several sides. A real shape narrows by degrees."""
    counts = [np.bincount(lattice.places[:, axis]) for axis in (0, 1)]
    full = [np.flatnonzero(each >= _SHORT * np.median(each[each >= each.max() / 2])) for each in counts]
    low, high = (np.array([each[end] for each in full]) for end in (0, -1))
    inside = np.asarray(((lattice.places >= low) & (lattice.places <= high)).all(axis=1))
    core = lattice.keep(inside)
    strays = core.fill > _RECTANGLE and _CORE < inside.mean() < 1 and not _belong(lattice, ~inside, crowded)
    return core if strays else lattice


def without_strays(lattice: Lattice, points: Array, sizes: Array) -> Lattice:
    while min(lattice.shape) > 2:
        crowded = _crowded(lattice, points, sizes)
        strays = _stray_lines(lattice, crowded, sizes)
        if strays.all() or not strays.any():
            return _dense_core(lattice, crowded)
        lattice = lattice.keep(~strays)
    return lattice
