"""Words that bend, against brute force."""

import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import REAL, every_path, needs_real, real_cases, run, run_json, write, write_pair
from wordsearch_gui.core import limits
from wordsearch_gui.core.bending import bends_of
from wordsearch_gui.core.discovery import discover
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate, solve

ROWS = ["OTQBAD", "JTERZG", "KQZJRE", "WVHERQ", "OLFZON"]
WORDS = ["OTTER", "WOLF", "HERON", "BADGER"]


def grids(cells):
    return st.integers(1, 4).flatmap(
        lambda width: st.lists(
            st.lists(st.sampled_from(cells), min_size=width, max_size=width), min_size=1, max_size=4
        )
    )


@settings(max_examples=300)
@given(
    grids(["A", "A", "B", "C", "."]) | grids(["A", "B", "C", "CH", "H"]),
    st.lists(st.text("ABCH", min_size=1, max_size=5), min_size=1, max_size=4, unique=True),
    st.sampled_from(["square", "any"]),
    st.booleans(),
)
def test_every_occurrence_is_found_in_order(rows, words, bends, wrap):
    solution = locate(Grid(rows), words, Rules(wrap, bends=bends), limits.MAX_OCCURRENCES_PER_WORD)
    for word, found in zip(words, solution.locations, strict=True):
        assert [each.cells for each in found] == every_path(rows, word, bends, wrap)[
            : limits.MAX_OCCURRENCES_PER_WORD
        ]


@given(
    grids("ABC."), st.text("AB?", min_size=1, max_size=4), st.sampled_from(["square", "any"]), st.booleans()
)
def test_a_pattern(rows, pattern, bends, wrap):
    (found,) = locate(Grid(rows), [pattern], Rules(wrap, bends=bends), 1, wild=True).locations
    assert [each.cells for each in found] == every_path(rows, pattern, bends, wrap)[:1]


def test_accents_are_ignored_along_a_bend():
    sheet = Sheet(Grid(["CA", "EF"]), ["café"], rules=Rules(loose=True, bends="square"))
    assert solve(sheet).first(0).cells == [(0, 0), (0, 1), (1, 1), (1, 0)]


def test_own_places_are_chosen_to_share_no_cell():
    sheet = Sheet(Grid(["CAT", "XTE", "ZYN"]), ["TEN", "CAT", "XZY"], rules=Rules(bends="square"))
    assert len({cell for place in solve(sheet).firsts for cell in place.cells}) == 9


@pytest.mark.slow
def test_a_search_that_gave_up_never_says_not_found(tmp_path):
    rows = ["B" + "A" * 49, *["A" * 50] * 48, "A" * 49 + "B"]
    there, absent, hopeless = words = ["A" * 30 + "B", "A" * 30 + "BB", "B" + "A" * 20 + "B"]
    result = run_json(write_pair(tmp_path, rows, words), "--bends", "any", "--no-wrap", "--check")
    assert [each["word"] for each in result["words"] if each["locations"]] == [there]
    assert [each["word"] for each in result["findings"] if each["kind"] == "missing"] == [absent]
    assert (result["truncated"], f"every path for {hopeless}" in " ".join(result["warnings"])) == (True, True)


@pytest.mark.slow
def test_a_text_that_plainly_bends_is_recognised_and_a_pair_never(tmp_path):
    status, output, errors = run(write(tmp_path / "p.txt", "\n".join([*ROWS, "", *WORDS])), "-v")
    assert (status, "OTTER [(0,0) (0,1) (1,1) (1,2) (1,3)]" in output, "bend" in errors) == (0, True, True)
    assert run_json(tmp_path / "p.txt")["bends"] == "square"
    assert "[" not in run(write_pair(tmp_path, ROWS, WORDS))[1]
    assert "[" not in run(tmp_path / "p.txt", "--bends", "none")[1]


@needs_real
def test_no_straight_puzzle_is_taken_to_bend_even_with_anothers_list():
    cases = [each for each in real_cases() if each.get("rows") and each.get("words") and "bends" not in each]
    grids = {
        each["file"]: Grid(each.get("cells") or each["rows"])
        for each in cases
        if len(set(map(len, each["rows"]))) == 1
    }
    assert len(grids) > 30
    for (name, grid), listed in product(grids.items(), cases):
        assert bends_of(grid, listed["words"], Rules(loose=True), unwatched) is None, (name, listed["file"])


@needs_real
@pytest.mark.slow
def test_a_photo_of_a_puzzle_that_bends():
    result = run_json(REAL / "pictures" / "monitor.jpeg", "--leftover")
    cells = [tuple(cell) for each in result["words"] for cell in each["locations"][0]["cells"]]
    assert (len(result["words"]), len(cells), len(set(cells)), result["leftover"]) == (50, 412, 412, "")


@pytest.mark.slow
@pytest.mark.parametrize(("bends", "version"), [("none", 1), ("square", 2)])
def test_only_a_file_with_bends_needs_version_2(tmp_path, bends, version):
    run(write_pair(tmp_path, ROWS, WORDS), "--bends", bends, "--save", saved := tmp_path / "s.wordsearch")
    assert json.loads(saved.read_bytes())["wordsearch"] == version
    assert run_json(saved).get("bends", "none") == bends


def test_a_near_miss_is_offered_only_where_chance_would_not_give_it():
    sheet = Sheet(Grid([*ROWS, "KINGFI", "QZREHS"]), ["KINGFISHES", "OTR"], rules=Rules(bends="square"))
    long, short = proof(sheet, []).findings
    assert ("the grid has KINGFISHE" in str(long), "the grid has" in str(short)) == (True, False)


def test_discover_shows_the_longest_first_and_can_leave_cells_out():
    sheet, dictionary = (
        Sheet(Grid(ROWS), rules=Rules(bends="square")),
        {"wolf": 90, "otter": 1, "here": 5, "emu": 9},
    )
    assert discover(sheet, dictionary).words == ["OTTER", "WOLF"]
    assert discover(sheet, dictionary, taken=[(1, 1)]).words == ["WOLF"]
