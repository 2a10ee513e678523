"""The readers through the command, and every format that we write."""

import io
import json
import zipfile
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support import DATA, REAL, real_cases, run, run_json, workbook, write, write_pair
from wordsearch_gui.core import edits
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats import classic, saving
from wordsearch_gui.formats.reading import JSON, PAIR, SEARCH
from wordsearch_gui.formats.writing import write_files
from wordsearch_gui.importers import read_puzzles

pytestmark = pytest.mark.slow

ROWS = ["CATQ", "DOGZ", "WJKV"]
TEXT = "C A T Q\nD O G Z\nW J K V\n"
REPORT = "CATQ\nDOGZ\nWJKV\n\ncat\n\ncat [(0,0) (0,2)]\n"


def listed(result):
    return [entry["word"] for entry in result["words"]]


@pytest.mark.parametrize("case", real_cases("text"), ids=lambda case: case["file"])
def test_real_files(case):
    result = run_json(REAL / case["file"], *(["--words", REAL / case["list"]] if "list" in case else []))
    assert (result["rows"], listed(result), result["wrap"]) == (case["rows"], case["words"], case["wrap"])


def test_standard_input_and_a_separate_list(tmp_path):
    assert run("-", stdin=f"{TEXT}\ncat".encode()) == (0, REPORT, "")
    assert run("-", "--words", write(tmp_path / "l", "cat"), stdin=f"{TEXT}\nDOG".encode()) == (0, REPORT, "")
    pair = write_pair(tmp_path, ROWS, [])
    pair.with_suffix(".wl").unlink()
    assert run(pair, "--words", "-", stdin=b"1\ncat\n") == (0, REPORT, "")
    assert run("-", "--words", "-")[0] == 2


def test_errors_name_the_line(tmp_path):
    write(tmp_path / "p.csv", "A,B,C,D\nE,F,G\nH,I,J,K\n")
    status, output, errors = run("p.csv", cwd=tmp_path)
    assert (status, output) == (1, "")
    assert errors.startswith("WordSearch: invalid puzzle file p.csv: line 2: 3 letters, expected 4")
    assert run("absent.xlsx") == (1, "", "WordSearch: cannot open absent.xlsx\n")
    assert run(DATA / "cities", "--words", "absent") == (1, "", "WordSearch: cannot open absent\n")


def test_the_classic_formats_stay_strict(tmp_path):
    write(tmp_path / "p.wl", "0\n")
    assert run(write(tmp_path / "p.pz", "3\n4\n" + TEXT))[2] == "WordSearch: invalid puzzle file\n"
    assert run(write(tmp_path / "p.txt", TEXT), program="Search")[2] == "Search: invalid puzzle file\n"


@pytest.mark.parametrize("extension", ["xlsx", "ods"])
@pytest.mark.parametrize("beside", [True, False])
def test_workbooks(tmp_path, extension, beside):
    grid = [["Pets"], [], ["", "C", "A", "T", ""], ["", "D", "O", "G", 7], ["", "", "J", "K", "V"]]
    words = [["Words"], ["cat"], ["hot dog"]]
    sheets = [grid[:2] + [[*row, "", *word] for row, word in zip(grid[2:], words, strict=True)]]
    result = run_json(
        write(tmp_path / f"p.{extension}", workbook(extension, sheets if beside else [grid, words]))
    )
    assert (result["title"], result["rows"], listed(result)) == (
        "Pets",
        ["CAT.", "DOG7", ".JKV"],
        ["cat", "hot dog"],
    )


def test_a_workbook_with_one_far_cell_is_refused(tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("xl/workbook.xml", "")
        archive.writestr("xl/any.xml", '<sheetData><c r="XFD1048576"><v>1</v></c></sheetData>')
    assert (
        "over the limit of 12,000,000 spreadsheet cells"
        in run(write(tmp_path / "p.xlsx", packed.getvalue()))[2]
    )


def test_our_json_is_valid_input(tmp_path):
    output = run("--json", DATA / "cities", DATA / "greek")[1]
    assert run("-", stdin=output.encode())[1] == "\n".join(
        (DATA / name).read_bytes().decode() for name in ("cities.ans", "greek.ans")
    )


def test_json_of_format_1_opens_whole(tmp_path):
    saved = {"format": 1, "title": "É", "wrap": True, "loose": False, "rows": ["A.", "BC"]}
    result = run_json(write(tmp_path / "p.json", json.dumps(saved | {"words": [{"word": "a, b"}]})))
    assert (result | saved, listed(result)) == (result, ["a, b"])


@st.composite
def sheets(draw):
    width, alphabet = draw(st.integers(1, 6)), draw(st.sampled_from(["AB", "abß7Ж", "XÉ."]))
    rows = draw(st.lists(st.text(alphabet, min_size=width, max_size=width), min_size=1, max_size=6))
    sheet = Sheet(Grid(rows), rules=Rules(wrap=draw(st.booleans()), loose=draw(st.booleans())))
    sheet = edits.add_words(sheet, draw(st.lists(st.text(max_size=8), max_size=5)))
    return replace(sheet, title=edits.tidy(draw(st.text(max_size=8))) or None)


@pytest.mark.parametrize("format", [JSON, PAIR, SEARCH])
@given(sheet=sheets())
def test_a_round_trip_loses_only_what_was_said(tmp_path, format, sheet):
    assume(not saving.obstacle(Book((sheet,)), format))
    path = str(tmp_path / f"p{saving.EXTENSIONS[format]}")
    write_files(saving.contents(Book((sheet,)), path, format))
    again = (
        classic.read_search(path).sheet.with_rules(loose=True)
        if format == SEARCH
        else read_puzzles(path)[0].sheet
    )
    assert (again.grid.rows, again.words) == (sheet.grid.rows, sheet.words)
    assert (again == sheet) == (not saving.losses(Book((sheet,)), format))
