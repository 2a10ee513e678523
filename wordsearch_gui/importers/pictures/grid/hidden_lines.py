"""Looks just beyond a lattice, where marks may have hidden a whole row or column from the finder."""

from itertools import product

import numpy as np

from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.cells import letters
from wordsearch_gui.importers.pictures.cells.glyphs import Cells
from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.finder import Sight
from wordsearch_gui.importers.pictures.vision.lattice import Lattice, in_cells

# The finder's odds of a lone letter, and the cell model's of a blank.
_TRACE, _BLANK = 0.2, 0.1
_FEWEST_LETTERS = 3
# Of the outer line's letters, how many have one beyond them: for a further line, and for a warning.
_FURTHER_LINE, _SUSPECT = 0.7, 0.25
_MOST_ADDED_LINES = 3
# How far a letter may be from its place, in cells, and from the size of the others, in logs.
_OFF, _OTHER_SIZE = 0.4, 0.17
_SHAPE = 0.9


def _beyond(
    sight: Sight, lattice: Lattice, axis: int, side: int, progress: Progress
) -> tuple[Array, Array, float]:
    """The places past one edge that hold a letter, where those letters are, and their share."""
    along = lattice.places[:, axis] * side
    places = lattice.places[along == along.max()] + np.eye(2, dtype=int)[axis] * side
    points, count, found = lattice.centres(places), len(places), sight.lone_letters()
    # A line may stand a little off the lattice.
    if len(found.points):
        offsets = np.abs(in_cells(lattice.frames(places), found.points)).max(axis=2)
        offsets[:, np.abs(np.log(found.sizes / lattice.size)) > _OTHER_SIZE] = 1
        points = np.where((offsets.min(axis=1) < _OFF)[:, None], found.points[offsets.argmin(axis=1)], points)
    lone, text = sight.odds_near(points, lattice.size / 2)
    inside = ((points > 0) & (points * sight.scale < sight.image.size)).all(axis=1)
    held = inside & (lone > _TRACE) & (lone > text)
    if held.sum() >= _FEWEST_LETTERS:
        wider = _with(lattice, places[held], points[held])
        held[held] = letters.see(Cells.of(sight, wider, places[held]).in_colour(), progress).blank < _BLANK
    return places[held], points[held], held.sum() / count if held.sum() >= _FEWEST_LETTERS else 0


def _with(lattice: Lattice, places: Array, points: Array) -> Lattice:
    members = np.append(lattice.members, np.full(len(places), -1))
    return Lattice(
        np.vstack([lattice.places, places]), np.vstack([lattice.points, points]), members, lattice.size
    )


def completed(sight: Sight, lattice: Lattice, others: Array, progress: Progress) -> tuple[Lattice, bool]:
    """With its further lines, and whether there may be more. `others` are the letters of other grids."""
    suspect = False
    for axis, side in product((0, 1), (-1, 1)):
        for _ in range(_MOST_ADDED_LINES):
            places, points, share = _beyond(sight, lattice, axis, side, progress)
            if share < _SUSPECT or (np.abs(points[:, None] - others).max(axis=2) < lattice.size).any():
                break
            # A shape narrows, so there an unbroken run of letters is enough.
            narrows = lattice.fill < _SHAPE and np.ptp(places[:, 1 - axis]) + 1 == len(places)
            if share < _FURTHER_LINE and not narrows:
                suspect = True
                break
            wider = _with(lattice, places, points)
            lattice = Lattice(
                wider.places - wider.places.min(axis=0), wider.points, wider.members, wider.size
            )
    return lattice, suspect
