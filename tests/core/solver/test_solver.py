import json
import random
from itertools import pairwise

import pytest

from tests.support import REAL, STEPS, as_tuples, needs_real, oracle
from wordsearch_gui import Location, Puzzle, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.solver import automaton, dispatch, locate, scan, sieve


@pytest.fixture(params=["as shipped", "tiny chunks", "all words common", "sieve"])
def method(request, monkeypatch):
    """Small grids would otherwise never reach the paths that large ones take."""
    if request.param == "sieve":
        monkeypatch.setattr(dispatch, "SIEVE_WORDS", 0)
        monkeypatch.setattr(dispatch, "HEAD", 2)
        monkeypatch.setattr(sieve, "BAND", 37)
    if request.param == "tiny chunks":
        monkeypatch.setattr(scan, "CHUNK", 3)
        monkeypatch.setattr(automaton, "LONG_PATTERN", 2)
    if request.param == "all words common":
        monkeypatch.setattr(scan, "COMMON_SIGHTINGS", -(10**9))
        monkeypatch.setattr(scan, "PATIENCE", -(10**9))


def every(grid, word, wrap=False, loose=False):
    found = locate(Grid(grid.split("/")), [word], Rules(wrap, loose=loose), cap=1000).locations[0]
    return [f"{each} {each.direction}" for each in found]


@pytest.mark.parametrize(
    ("grid", "word", "wrap", "expected"),
    [
        ("HEN/EXX/NXX", "HEN", False, ["[(0,0) (0,2)] E", "[(0,0) (2,0)] S"]),
        ("KAYAK", "KAYAK", False, ["[(0,0) (0,4)] E"]),
        ("KAYAK", "KAYAK", True, ["[(0,0) (0,4)] E"]),
        ("КОТ", "кот", False, ["[(0,0) (0,2)] E"]),
        ("PXX/XIG", "PIG", False, []),
        ("PXX/XIG", "PIG", True, []),
        ("ATXC", "CAT", True, ["[(0,3) (0,1)] E"]),
        ("ATXC", "CAT", False, []),
        ("ABC", "ABCA", True, []),
        ("AEC/DBF", "ABCDEF", True, ["[(0,0) (1,2)] SE"]),
        ("STRASSE", "Straße", False, ["[(0,0) (0,6)] E"]),
        ("STRAßE", "Straße", False, ["[(0,0) (0,5)] E"]),
        ("STRAßE", "STRASSE", False, []),
        ("MASSSTRAßE", "Maßstraße", False, ["[(0,0) (0,9)] E"]),
        ("ßİςCAT", "cat", False, ["[(0,3) (0,5)] E"]),
        ("ıİσΣ", "Iiςς", False, ["[(0,0) (0,3)] E"]),
        ("IZMIR", "İzmir".lower(), False, ["[(0,0) (0,4)] E"]),
        ("CAFÉ", "cafe\u0301", False, ["[(0,0) (0,3)] E"]),
        ("NEWYORK", " new\u00a0\tyork\n", False, ["[(0,0) (0,6)] E"]),
        ("CA.T", "CAT", True, []),
        ("CA.T", "CA.T", False, []),
        ("CAFÉ", "CAFE", False, []),
        ("AB", " ", True, []),
    ],
)
def test_rules(method, grid, word, wrap, expected):
    assert every(grid, word, wrap) == expected


def test_words_inside_other_words_are_all_found(method):
    found = locate(Grid(["SUNSET"]), ["SUN", "SET", "SUNSET"]).locations
    assert [str(each) for (each,) in found] == ["[(0,0) (0,2)]", "[(0,3) (0,5)]", "[(0,0) (0,5)]"]


@pytest.mark.parametrize(
    ("grid", "word", "expected"),
    [
        ("STLOUIS", "St. Louis", ["[(0,0) (0,6)] E"]),
        ("OHARE", "O’Hare", ["[(0,0) (0,4)] E"]),
        ("CAFE", "CAFÉ", ["[(0,0) (0,3)] E"]),
        ("CAFÉ", "CAFE", ["[(0,0) (0,3)] E"]),
        ("LODZ", "Łódź", ["[(0,0) (0,3)] E"]),
        ("COEUR", "cœur", ["[(0,0) (0,4)] E"]),
        ("CAFE/CAFÉ", "CAFÉ", ["[(1,0) (1,3)] E"]),
        ("AB", "?!", []),
    ],
)
def test_loose_matches_count_only_without_an_exact_one(grid, word, expected):
    assert every(grid, word, loose=True) == expected


ALPHABETS = ["A", "AB", "aAbC", "sSßẞt", "iIİıσςΣ", "aɡšѡ", "ABCDEFGH", "AB."]


def random_case(rng):
    height, width = rng.choice(
        [(1, rng.randint(1, 9)), (rng.randint(1, 9), 1), *[rng.choices(range(2, 7), k=2)] * 4]
    )
    alphabet = rng.choice(ALPHABETS)
    rows = ["".join(rng.choices(alphabet, k=width)) for _ in range(height)]
    words = []
    for _ in range(6):
        row, column, (down, right) = (
            rng.randrange(height),
            rng.randrange(width),
            rng.choice([*STEPS.values()]),
        )
        length = rng.choice([1, 2, 3, 5, 6, height, width, width + 1, height * width - 1, height * width])
        word = "".join(rows[(row + down * i) % height][(column + right * i) % width] for i in range(length))
        words += [word, word[::-1], "".join(rng.choices(alphabet, k=rng.randint(1, 5)))]
    return rows, [word for word in words if word.lower().count("ß") <= 4 and "." not in word]


@pytest.mark.parametrize("wrap", [True, False])
def test_agrees_with_brute_force(method, wrap):
    rng = random.Random(7)
    for _ in range(120):
        rows, words = random_case(rng)
        expected = [oracle(rows, word, wrap) for word in words]
        for cap in (1, 3, 1000):
            solution = locate(Grid(rows), words, Rules(wrap), cap=cap)
            assert list(map(as_tuples, solution.locations)) == [each[:cap] for each in expected], (
                rows,
                words,
            )
            assert set(solution.truncated) == {at for at, each in enumerate(expected) if 1 < cap < len(each)}


@needs_real
def test_exercism():
    cases = json.loads((REAL / "exercism.json").read_text(encoding="utf-8"))["cases"]
    assert cases
    for case in cases:
        puzzle = Puzzle(case["input"]["grid"], wrap=False)
        for word, place in case["expected"].items():
            found = puzzle.find(word)
            ends = place and [(place[end]["row"] - 1, place[end]["column"] - 1) for end in ("start", "end")]
            assert (found and [found.start, found.end]) == ends, case["description"]


def test_progress_rises_and_can_cancel():
    rng = random.Random(1)
    puzzle = Puzzle(["".join(rng.choices("ABCDEFGH", k=400)) for _ in range(400)])
    seen = []
    locate(puzzle, ["ABCDEFGHAB"], progress=seen.append)
    assert len(set(seen)) > 8
    assert all(0 <= earlier <= later + 1e-9 <= 1 for earlier, later in pairwise(seen))

    def cancel(fraction):
        if fraction > 0.3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        locate(puzzle, ["ABCDEFGHAB"], progress=cancel)


def test_library(tmp_path):
    (tmp_path / "p.pz").write_text("1\n4\nATXC\n")
    puzzle = Puzzle.load(tmp_path / "p.pz")
    assert puzzle == Puzzle(["ATXC"])
    assert isinstance(puzzle.find("cat"), Location)
    assert str(puzzle.find("cat")) == "[(0,3) (0,1)]"
    assert puzzle.find("cat").cells == [(0, 3), (0, 0), (0, 1)]
    assert puzzle.find("dog") is None
    with pytest.raises(OSError, match="no such file"):
        Puzzle.load(tmp_path / "absent.pz")


@pytest.mark.parametrize("rows", [[], [""], "ABC", ["AB", "A"], ["A B"], ["A.B"], ["A²"], ["½"], [1]])
def test_a_bad_grid_is_a_value_error(rows):
    with pytest.raises(PuzzleFileFormatException) as raised:
        Puzzle(rows)
    assert isinstance(raised.value, ValueError)
