"""Decides which places are empty. That takes evidence: one that is merely unread is doubtful."""

import numpy as np

from wordsearch_gui.importers.pictures.vision.alphabets import CUT_SIDE
from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.finder import Sight
from wordsearch_gui.importers.pictures.vision.lattice import Lattice

# A lattice with fewer of its places found is a shape, and may have drawings round it.
_RECTANGLE = 0.85
# So few holes in a rectangle are more likely letters that were wiped out.
_FEW_HOLES = 0.03
# Of eight.
_SURROUNDED, _ON_THE_RIM = 6, 2
# The share of its neighbours that a place apart from the grid has at most.
_APART, _WORDY_SHARE = 0.7, 0.7
# The cell model's odds of a blank, and the finder's of a lone letter and of text.
_LETTERED, _BLANK, _TRACE, _WORDY = 0.3, 0.9, 0.06, 0.25
# Of 255: how much bare paper varies within a cell, and from the paper round the letters.
_GRAIN, _SHADE = 11, 70
_PAPER_SAMPLES = 500
_MIDDLE = slice(CUT_SIDE // 4, -CUT_SIDE // 4)


def _neighbours(marked: Array) -> Array:
    padded = np.pad(marked.astype(int), 1)
    height, width = marked.shape
    return np.asarray(
        sum(padded[down : down + height, right : right + width] for down in range(3) for right in range(3))
        - marked
    )


def _bare(cuts: Array, lattice: Lattice) -> Array:
    greys = cuts.mean(axis=3)
    step = len(lattice.places) // _PAPER_SAMPLES + 1
    nearest = np.abs(lattice.all_places()[:, None] - lattice.places[::step]).sum(axis=2).argmin(axis=1)
    middles = greys[:, _MIDDLE, _MIDDLE]
    paper = np.median(greys[lattice.numbers[::step]], axis=(1, 2))[nearest]
    return np.asarray(
        (middles.std(axis=(1, 2)) < _GRAIN) & (np.abs(middles.mean(axis=(1, 2)) - paper) < _SHADE)
    )


def find_holes(lattice: Lattice, sight: Sight, cuts: Array, blank: Array) -> tuple[Array, Array]:
    """The empty places, and those where it is unsure if there is a letter.

    `cuts` and `blank`, the cell model's odds that there is none, are for all places.
    """
    found = np.zeros(lattice.shape, bool)
    found[tuple(lattice.places.T)] = True
    odds = sight.odds_near(lattice.centres(lattice.all_places()), lattice.size)
    lone, text, blank, bare = (each.reshape(found.shape) for each in (*odds, blank, _bare(cuts, lattice)))
    around = _neighbours(found)
    # A title may stand in a notch.
    wordy = text > np.maximum(_WORDY + np.median(text[found]), _WORDY_SHARE * lone)
    worded = wordy & (around < _APART * _neighbours(np.ones_like(found)))
    enclosed = (around >= _SURROUNDED) | (lattice.fill > _RECTANGLE)
    likely = (blank < _LETTERED) & (enclosed | (around >= _ON_THE_RIM) & (lone > _TRACE))
    lettered = ~worded & (found & (blank < _BLANK) | likely)
    # Marks that stand for an empty cell are neither bare nor letters, but they are many.
    fillers = (blank > _BLANK) & (_neighbours(blank > _BLANK) >= _ON_THE_RIM) & (lattice.fill <= _RECTANGLE)
    beside_text = _neighbours(worded) > 0
    unread = ~lettered & ~worded & ~bare & ~fillers & ~beside_text & enclosed
    holes = ~lettered & ~unread
    rare = holes & (holes.mean() < _FEW_HOLES)
    on_the_rim = holes & ~worded & ~beside_text & (around >= _ON_THE_RIM) & (blank < 1 - _LETTERED)
    return holes, unread | rare | on_the_rim | holes & found | lettered & ~found & ~enclosed
