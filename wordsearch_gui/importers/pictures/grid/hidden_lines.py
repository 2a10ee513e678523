"""Looks just beyond a lattice, where marks may have hidden a whole row or column from the finder."""

from itertools import product

import numpy as np

from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.cells import letters
from wordsearch_gui.importers.pictures.cells.glyphs import Cells
from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.finder import Sight
from wordsearch_gui.importers.pictures.vision.lattice import Lattice

# The finder's odds of a lone letter, and the cell model's of a blank.
_TRACE, _BLANK = 0.2, 0.1
_FEWEST_LETTERS = 3
# Of the outer line's letters, how many have one beyond them: for a further line, and for a warning.
_FURTHER_LINE, _SUSPECT = 0.7, 0.25
_MOST_ADDED_LINES = 3


def _beyond(sight: Sight, lattice: Lattice, axis: int, side: int, progress: Progress) -> tuple[Array, float]:
    """The places past one edge that hold a letter, and their share."""
    along = lattice.places[:, axis] * side
    places = lattice.places[along == along.max()] + np.eye(2, dtype=int)[axis] * side
    points, count = lattice.centres(places), len(places)
    lone, text = sight.odds_near(points, lattice.size / 2)
    inside = ((points > 0) & (points * sight.scale < sight.image.size)).all(axis=1)
    places = places[inside & (lone > _TRACE) & (lone > text)]
    if len(places) >= _FEWEST_LETTERS:
        places = places[letters.see(Cells.of(sight, lattice, places).in_colour(), progress).blank < _BLANK]
    return places, len(places) / count * (len(places) >= _FEWEST_LETTERS)


def completed(sight: Sight, lattice: Lattice, others: Array, progress: Progress) -> tuple[Lattice, bool]:
    """With its further lines, and whether there may be more. `others` are the letters of other grids."""
    suspect = False
    for axis, side in product((0, 1), (-1, 1)):
        for _ in range(_MOST_ADDED_LINES):
            places, share = _beyond(sight, lattice, axis, side, progress)
            if share < _SUSPECT:
                break
            points = lattice.centres(places)
            if (np.abs(points[:, None] - others).max(axis=2) < lattice.size).any():
                break
            if share < _FURTHER_LINE:
                suspect = True
                break
            every = np.vstack([lattice.places, places])
            members = np.append(lattice.members, np.full(len(places), -1))
            lattice = Lattice(
                every - every.min(axis=0), np.vstack([lattice.points, points]), members, lattice.size
            )
    return lattice, suspect
