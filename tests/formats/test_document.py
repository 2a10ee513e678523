"""The .wordsearch file, and --save."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import DATA, run, run_json, run_json_lines, write
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.formats.document import document_bytes, read_document

pytestmark = pytest.mark.slow

PUZZLE = {"rows": ["CAT", "DOG"], "words": [{"word": "CAT", "clue": "Purrs"}]}
CENTRES = tuple(tuple((10.0 * x, 10.0 * y) for x in range(4)) for y in range(4))
LINES = st.text(st.characters(exclude_categories=["Cs", "Cc", "Zl", "Zp"]), min_size=1, max_size=6)
UNKNOWN = st.sampled_from(["", '{"later": [1, {"a": null}]}'])


@st.composite
def sheets(draw):
    cells = st.lists(st.sampled_from(["A", "ß", "ש", ".", "IJ", "कि"]), min_size=2, max_size=2)
    jpeg, centres = st.just(b"\xff\xd8\xff\0"), st.sampled_from([(((0.5, 1.25),) * 4,) * 4, ()])
    replaced = st.sampled_from([(), (((0, 1), "."), ((1, 0), "कि"))])
    pictures = st.builds(Picture, jpeg, centres, UNKNOWN) | st.builds(
        Picture, jpeg, st.just(CENTRES), UNKNOWN, replaced
    )
    return Sheet(
        Grid([draw(cells), draw(cells)]),
        rules=Rules(wrap=draw(st.booleans()), loose=draw(st.booleans())),
        title=draw(st.none() | LINES),
        instructions=draw(st.none() | LINES),
        right_to_left=draw(st.none() | st.booleans()),
        picture=draw(st.none() | pictures),
        doubtful=draw(st.frozensets(st.sampled_from([(0, 1), (1, 1)]))),
        unknown=draw(UNKNOWN),
    ).with_entries(
        draw(st.lists(st.builds(Entry, st.just("") | LINES, st.just("") | LINES, UNKNOWN), max_size=3))
    )


@given(st.lists(sheets(), min_size=1, max_size=3), UNKNOWN)
def test_a_document_keeps_everything(listed, unknown):
    book = Book(tuple(listed), unknown)
    assert read_document(document_bytes(book), "b.wordsearch", []) == book


@pytest.mark.parametrize("ending", [".wordsearch", ".json"])
def test_unknown_keys_survive_a_save(tmp_path, ending):
    puzzle = {"rows": ["CAT"], "words": [{"word": "CAT", "level": 2}], "author": {"id": 7}}
    whole = (
        {"wordsearch": 1, "puzzles": [puzzle], "series": "B"}
        if ending != ".json"
        else {"format": 1, **puzzle}
    )
    path = write(tmp_path / f"p{ending}", json.dumps(whole, indent=2, sort_keys=True).encode("utf-16"))
    assert run(path, "--title", "Pets", "--save", path) == (0, "", "")
    saved = json.loads(path.read_bytes())
    (puzzle,) = saved.get("puzzles", [saved])
    assert (puzzle["title"], puzzle["author"], puzzle["words"][0]["level"]) == ("Pets", {"id": 7}, 2)
    assert saved.get("series") == whole.get("series")


@pytest.mark.parametrize(
    ("whole", "cause"),
    [
        ({"wordsearch": 3, "sheets": []}, "it has document format 3, which needs a newer WordSearch"),
        ({"wordsearch": 1, "puzzles": []}, "it has no puzzles"),
        (
            {"wordsearch": 1, "puzzles": [PUZZLE, {"rows": ["A", "BC"]}]},
            "puzzle 2: row 1: 2 letters, expected 1",
        ),
        (
            {"wordsearch": 1, "puzzles": [PUZZLE | {"wrap": "no"}]},
            "puzzle 1: its “wrap” must be true or false",
        ),
        (
            {"wordsearch": 1, "puzzles": [PUZZLE | {"picture": {"jpeg": "?"}}]},
            "puzzle 1: its picture is damaged",
        ),
        (
            {"wordsearch": 1, "puzzles": [PUZZLE | {"cells": [["C", "A"]]}]},
            "its “rows” and its “cells” differ",
        ),
        (PUZZLE, "it is not a WordSearch document"),
    ],
)
def test_a_bad_document_is_refused_with_its_cause(tmp_path, whole, cause):
    status, output, errors = run(write(tmp_path / "p.wordsearch", json.dumps(whole)))
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors


def read_picture(**fields):
    puzzle = {"rows": ["AB", "CD"], "picture": {"jpeg": "/9j/AA==", "centres": CENTRES, **fields}}
    return read_document(json.dumps({"wordsearch": 1, "puzzles": [puzzle]}).encode(), "p", []).sheets[0]


@pytest.mark.parametrize(
    ("replaced", "cause"),
    [
        ("X", "must be a list"),
        ([[0, 1]], r"must be a list of \[row, column, letter\]"),
        ([[0, True, "X"]], "must be a list of"),
        ([[0, 2, "X"]], "names a cell outside the grid"),
        ([[-1, 0, "X"]], "names a cell outside the grid"),
        ([[0, 0, "?"]], "is not a letter"),
    ],
)
def test_damaged_corrections_are_refused(replaced, cause):
    with pytest.raises(PuzzleFileFormatException, match=cause):
        read_picture(replaced=replaced)


def test_corrections_are_optional_and_need_the_centres():
    assert read_picture().corrected == []
    assert read_picture(replaced=[[1, 1, "X"], [0, 0, "A"], [0, 1, "."]]).corrected == [(0, 1), (1, 1)]
    assert read_picture(replaced=[[1, 1, "X"]], centres=[]).picture.replaced == ()


def test_a_pair_gets_its_list_and_its_answer(tmp_path):
    assert run(DATA / "cities", "--save", tmp_path / "copy.pz") == (0, "", "")
    for ending in (".pz", ".wl", ".ans"):
        assert (tmp_path / f"copy{ending}").read_bytes() == (DATA / f"cities{ending}").read_bytes()


def test_several_puzzles_are_numbered_and_losses_are_told(tmp_path):
    second = {"rows": ["ATC"], "words": ["CAT"], "instructions": "Look"}
    book = write(tmp_path / "b.wordsearch", json.dumps({"wordsearch": 1, "puzzles": [PUZZLE, second]}))
    status, output, errors = run(book, "--save", "n.pz", cwd=tmp_path)
    assert (status, output) == (0, "")
    assert [line.partition("does not keep ")[2] for line in errors.splitlines()] == [
        "the instructions.",
        "the clues.",
        "that wrap is off.",
        "that loose matching is on.",
    ]
    assert (
        (tmp_path / "n-2.ans").read_text() == run(tmp_path / "n-2")[1] == "ATC\n\nCAT\n\nCAT [(0,2) (0,1)]\n"
    )
    assert run(book, "--save", tmp_path / "n.json", "--instructions", "") == (0, "", "")
    assert [each.get("instructions") for each in run_json_lines(tmp_path / "n.json")] == [None, None]


@pytest.mark.parametrize(
    ("puzzle", "name", "cause"),
    [
        ({"rows": ["A.B"]}, "o.pz", "the grid has empty cells"),
        ({"rows": ["किताब"]}, "o.txt", "cells of several letters or marks"),
        ({"rows": ["AB"], "words": [""]}, "o.pz", "the list has an empty word"),
        ({"rows": ["AB"], "words": ["\u200b"]}, "o.txt", "the list has an empty word"),
        ({"rows": ["AB"], "words": ["A\0"]}, "o.pz", "a control code"),
        ({"rows": ["AB", "CD", "EF"]}, "o.txt", "the last rows would be read as words"),
    ],
)
def test_what_would_not_open_again_is_refused_first(tmp_path, puzzle, name, cause):
    path = write(tmp_path / "p.json", json.dumps({"format": 1, **puzzle}))
    status, _, errors = run(path, "--save", tmp_path / name)
    assert (status, list(tmp_path.iterdir())) == (1, [path])
    assert cause in errors


def test_an_imported_file_is_not_saved_over(tmp_path):
    path = write(tmp_path / "p.txt", "Pets\n\nC A T\nD O G\nX Y Z\n\nCAT\n")
    assert run(path, "--save", path)[2].endswith("the puzzle was read from it\n")
    assert run_json(path, "--instructions", " Find\nit ")["instructions"] == "Find it"


@pytest.mark.parametrize(
    "flags",
    [["--save", "o.doc"], ["--save", "o.json", "--json"], ["--title", "T"], ["--save", "o.pz", "--gui"]],
)
def test_flags_that_would_do_nothing(tmp_path, flags):
    assert run(DATA / "cities", *flags, cwd=tmp_path) == (2, "", "Usage: WordSearch filename\n")
