"""Puzzles whose words bend are made clean."""

from itertools import pairwise

import pytest

from tests.core.making.test_making import PLAIN, RUDE, made
from tests.core.solver.test_bends import every_path
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.proofing import proof

ALIKE = [
    "ANTHEM",
    "BALLAD",
    "BANJO",
    "BASSOON",
    "CELLO",
    "CHOIR",
    "CHORD",
    "CHORUS",
    "CLARINET",
    "CONCERT",
    "CONDUCTOR",
]


def only_paths(sheet):
    every = [every_path(sheet.grid.rows, word, sheet.rules.bends, sheet.rules.wrap) for word in sheet.words]
    assert list(map(len, every)) == [1] * len(every)
    return [path for (path,) in every]


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("bends", ["square", "any"])
def test_a_snaking_puzzle_has_each_word_once_and_nothing_rude(bends, wrap):
    for sheet in made(PLAIN, count=2, bends=bends, wrap=wrap):
        covered = {cell for path in only_paths(sheet) for cell in path}
        assert len(covered) < sheet.grid.letter_count
        assert proof(sheet, RUDE).findings == []
        rude = (
            path for word in RUDE if len(word) > 3 for path in every_path(sheet.grid.rows, word, bends, wrap)
        )
        assert all(map(covered.issuperset, rude))


@pytest.mark.parametrize(
    ("words", "recipe"),
    [
        (ALIKE, {"bends": "any"}),
        (PLAIN, {"bends": "square"}),
        (PLAIN + ALIKE, {"bends": "any", "size": (8, 6), "pick": 7}),
        (PLAIN + ALIKE, {"bends": "square", "size": (10, 10), "pick": 16}),
    ],
)
def test_words_that_fill_the_grid_cover_each_cell_once_and_never_cross(words, recipe):
    for sheet in made(words, count=2, fill=True, **recipe):
        paths = only_paths(sheet)
        cells = [cell for path in paths for cell in path]
        assert len(cells) == len(set(cells)) == sheet.grid.letter_count
        assert recipe.get("size", sheet.grid.shape) == sheet.grid.shape
        middles = [(a[0] + b[0], a[1] + b[1]) for path in paths for a, b in pairwise(path)]
        assert len(middles) == len(set(middles))


def test_a_list_that_cannot_fill_the_size_is_told_so():
    with pytest.raises(MakingError, match="71 letters for 48 cells"):
        made([*PLAIN[:-1], "HORNETS"], bends="any", fill=True, size=(8, 6))
