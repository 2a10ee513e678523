"""JSON that other programs wrote."""

import json

import pytest

from wordsearch_gui import PuzzleFileFormatException
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.importers.content import read_text

ROWS = ["TIGERX", "QZHJVO", "WKOPYT", "BFRNDT", "MUSLCE", "ZXEQAR"]
OTHER = ["CATQ", "ZXVW", "JKYB"]


def read(value):
    return [
        (each.sheet.grid.lines, list(each.sheet.words))
        for each in read_text(json.dumps(value), "", unwatched)
    ]


def test_a_stray_string_is_no_grid():
    quiz = {"prompt": ["Type the colour"], "target": {"text": ["green"], "answers": ["green"]}}
    search = {"board": {"text": ROWS}, "clues": ["TIGER", "HORSE"]}
    assert read({"activities": {"quiz": quiz, "search": search}}) == [(ROWS, ["TIGER", "HORSE"])]


@pytest.mark.parametrize("key", ["fruit", "letters", "puzzles"])
def test_a_list_of_equally_long_words_is_no_grid(key):
    with pytest.raises(PuzzleFileFormatException, match=r"no grid"):
        read({key: ["apple", "grape", "lemon", "melon"], "answers": ["apple", "lemon"]})


@pytest.mark.parametrize("key", ["words", "placed", "solution"])
def test_words_as_the_keys_of_an_object(key):
    places = {"TIGER": [[0, 0], [0, 4]], "OTTER": [[1, 5], [5, 5]], "HORSE": None}
    assert read({"grid": ROWS, key: places}) == [(ROWS, ["TIGER", "OTTER", "HORSE"])]


def test_the_names_of_an_objects_parts_are_no_words():
    assert read({"grid": ROWS, "meta": {"hor": 1, "size": 6, "seed": 2}}) == [(ROWS, [])]


def test_puzzles_under_their_names_are_all_read():
    levels = {"easy": {"grid": OTHER, "words": ["CAT"]}, "hard": {"grid": ROWS, "words": ["TIGER"]}}
    assert read(levels) == [(OTHER, ["CAT"]), (ROWS, ["TIGER"])]
