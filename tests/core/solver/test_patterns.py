import random
from itertools import product

import pytest

from tests.support import as_tuples, oracle
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.solver import locate, wide, wildcards


@pytest.fixture(params=["as shipped", "tiny chunks", "common", "followed"])
def method(request, monkeypatch):
    if request.param == "tiny chunks":
        monkeypatch.setattr(wildcards, "CHUNK", 2)
    if request.param == "common":
        monkeypatch.setattr(wildcards, "COMMON_SIGHTINGS", 0)
    if request.param == "followed":
        monkeypatch.setattr(wide, "MAX_SPELLINGS", 0)


def spelled(rows, pattern, wrap=False, loose=False):
    grid = Grid(rows)
    found = locate(grid, [pattern], Rules(wrap, loose), 1000, wild=True).locations[0]
    return ["".join(map(grid.letter, each.cells)) for each in found]


@pytest.mark.parametrize("cells", ["AB", "AAB.", "ASß", ["L", "LL", "A", "."], ["कि", "क", "म"]])
def test_patterns_agree_with_the_oracle(method, cells):
    chance = random.Random(3)
    for _ in range(250):
        height, width, wrap = chance.randint(1, 5), chance.randint(1, 5), chance.random() < 0.6
        rows = [chance.choices(cells, k=width) for _ in range(height)]
        letters = [each for each in cells if each != "."]
        pattern = "".join(chance.choices([*letters, "?", "?"], k=chance.randint(1, 6))).lower()
        expected, cap = oracle(rows, pattern, wrap, wild=True), chance.choice([2, 5, 1000])
        found = locate(Grid(rows), [pattern], Rules(wrap), cap=cap, wild=True)
        assert as_tuples(found.locations[0]) == expected[:cap], (rows, pattern, wrap)
        assert bool(found.truncated) == (len(expected) > cap)


def test_loose_matching_keeps_the_wildcards_and_yields_to_an_exact_match():
    assert spelled(["SHARK"], "sha??", loose=True) == ["SHARK"]
    assert spelled(["SHAR"], "sha??", loose=True) == []
    assert [spelled(["CAFÉS"], "c-?fe", loose=loose) for loose in (False, True)] == [[], ["CAFÉ"]]
    assert spelled(["CAFÉ.CAFE"], "c?fe", loose=True) == ["CAFE"]


def test_a_listed_word_has_no_wildcards():
    for rows, loose in product((["WHYS"], [["W", "H", "Y", "LL"]]), (False, True)):
        found = locate(Grid(rows), ["WHY?"], Rules(loose=loose)).locations[0]
        assert [each.length for each in found] == [3] * loose


def test_a_common_pattern_stops_at_the_cap_and_can_be_cancelled():
    grid, reports = Grid(["A" * 1000] * 1000), []
    found = locate(grid, ["a??"], cap=1000, progress=reports.append, wild=True)
    assert (len(found.locations[0]), bool(found.truncated), len(reports) < 50) == (1000, True, True)

    def cancel(fraction):
        if fraction > 0.2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        locate(grid, ["a?b"], progress=cancel, wild=True)


def test_the_list_filter_counts_a_syllable_as_one_cell():
    holds = wildcards.word_filter("?AMA", Grid([["LL", "A", "M", "A"]]))
    assert [bool(holds(word)) for word in ("llama", "cama", "ama")] == [True, True, False]
    assert not wildcards.word_filter("a??a", Grid([["LL", "A"]]))("alla")
