"""Cells of several code points, marks that make another word, and a word's own place."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support import as_tuples, oracle, own_place_oracle, run, run_json, write, write_pair
from wordsearch_gui import Puzzle, PuzzleFileFormatException
from wordsearch_gui.core.coverage import own_places
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.core.proofing.repairs import repair
from wordsearch_gui.core.rules import USUAL, Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate, solve, wide


@st.composite
def grids(draw, cells, least=1):
    width, height = draw(st.integers(least, 5)), draw(st.integers(least, 4))
    return [[draw(st.sampled_from(cells)) for _ in range(width)] for _ in range(height)]


@pytest.mark.parametrize("most_spellings", [wide.MAX_SPELLINGS, 0])
@settings(max_examples=250)
@given(
    rows=grids(["L", "ll", "A", "LA", "SS", "ß", "क", "कि", "."]),
    pieces=st.lists(st.sampled_from(["l", "LL", "a", "ß", "क", "कि"]), min_size=1, max_size=4),
    wrap=st.booleans(),
)
def test_a_word_matches_a_run_of_whole_cells(most_spellings, rows, pieces, wrap):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wide, "MAX_SPELLINGS", most_spellings)
        found = locate(Grid(rows), ["".join(pieces)], Rules(wrap), cap=1000).locations[0]
    assert as_tuples(found) == oracle(rows, "".join(pieces), wrap)


def test_a_word_with_countless_spellings_is_found():
    row = ["L", "LL"] * 40
    assert str(locate(Grid([row]), ["L" * 120]).first(0)) == "[(0,0) (0,79)]"


@pytest.mark.parametrize(
    ("row", "word", "found"),
    [
        ("कमल", "कोमल", False),
        (["को", "म", "ल"], "कमल", False),
        (["को", "म", "ल"], "कोमल!", True),
        ("มา", "ม้า", False),
        ("かき", "がき", False),
        ("がき", "かき", False),
        ("שלומ", "שָׁלוֹם", True),
        ("שלום", "שלומ", True),
        ("كتب", "كَتَبَ", True),
        (["Ọ̀", "S", "Ẹ̀"], "ose", True),
        ("OSE", "ọ̀sẹ̀", True),
    ],
)
def test_loose_matching_drops_no_mark_that_makes_another_word(row, word, found):
    grid = Grid([row])
    assert (locate(grid, [word]).first(0), bool(locate(grid, [word], USUAL).first(0))) == (None, found)


def test_the_library_takes_written_characters_and_the_classic_files_do_not(tmp_path):
    puzzle = Puzzle(["किताब", "पानीर"], wrap=False)
    assert (puzzle.width, str(puzzle.find("पानी")), puzzle.find("किता ब").length) == (3, "[(1,0) (1,1)]", 3)
    assert (Puzzle(["กำข", "น้ำค"]).width, Puzzle(["กำ", "ขค"]).width) == (2, 2)
    with pytest.raises(PuzzleFileFormatException):
        Puzzle.load(write(tmp_path / "p.pz", "1\n3\nकिताब\n"))


@pytest.mark.parametrize(
    ("row", "word", "reason", "mended"),
    [
        ("B IJ V O E G S E N", "bijvoegsel", "the grid has BIJVOEGSEN, cell (0,8) differs", "BIJVOEGSEL"),
        ("पु स्त का ल य वा ले ने", "पुस्तकालयवाला", "cell (0,6) differs", "पुस्तकालयवालाने"),
    ],
)
def test_a_misprint_in_wide_cells_is_explained_and_repaired(row, word, reason, mended):
    sheet = Sheet(Grid([row.split()]), [word])
    (finding,) = proof(sheet, []).findings
    assert str(finding.reason).endswith(reason)
    assert repair(sheet, finding, []).sheet.grid.lines == [mended]


@settings(max_examples=200)
@given(rows=grids("AB", least=2), words=st.lists(st.text("AB", min_size=1, max_size=4), max_size=4))
def test_own_places(rows, words):
    assume(not any(word[::-1] in words and word[::-1] != word for word in words))
    places = own_places(sheet := Sheet(Grid(rows), words), solve(sheet, every=True))
    assert [as_tuples(filter(None, [each])) for each in places] == own_place_oracle(rows, words, False)


def test_the_commands_count_a_word_in_its_own_place(tmp_path):
    path = write_pair(tmp_path, ["CATFISHG", "ODOGNORT", "HCATTENM"], ["CATFISH", "CAT", "DOG"])
    read = run_json(path, "--no-wrap", "--leftover")
    assert (read["leftover"], read["words"][1]["locations"][0]["start"]) == ("GONORTHTENM", [0, 0])
    assert run(path, "--no-wrap", "--check") == (0, "", "")


def test_words_that_are_each_other_backwards_take_a_place_each():
    sheet = Sheet(Grid(["PATX", "XXXX", "XTAP"]), ["TAP", "PAT"])
    places = own_places(sheet, solve(sheet, every=True))
    assert [(each.start, each.direction) for each in places] == [((2, 1), "E"), ((0, 0), "E")]
