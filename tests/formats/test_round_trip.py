"""Whatever is saved opens again, equal."""

import json
from dataclasses import replace

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from tests.support import run, write
from wordsearch_gui import importers
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.formats import saving
from wordsearch_gui.formats.reading import book_of
from wordsearch_gui.formats.writing import write_files

pytestmark = pytest.mark.slow

# Names that mean something at some level of some format.
NAMES = "picture _picture jpeg centres made wordsearch puzzles recovery format file word Word text name seed"
ODD = st.sampled_from(["\ud83d", "\u2028", "e\u0301", "\ufeff", "\x1a", " ", "a\nb", "/9j/AA==", "cat.png"])
TEXTS = ODD | st.text(max_size=4)
KEYS = st.sampled_from(NAMES.split()) | TEXTS
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.floats() | TEXTS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)
FOREIGN = st.just({}) | st.dictionaries(KEYS, VALUES, max_size=3)
# Some of these make one written character when they meet.
CELLS = st.sampled_from(["A", "B", "C", "ß", ".", "IJ", "कि", "ᄀ", "ᅡ", "น", "ำ"])


def with_foreign(required, **optional):
    return st.builds(dict.__or__, FOREIGN, st.fixed_dictionaries(required, optional=optional))


PUZZLES = with_foreign(
    {"cells": st.lists(st.lists(CELLS, min_size=2, max_size=2), min_size=1, max_size=2), "rows": st.just([])},
    words=st.lists(st.just("AB") | with_foreign({"word": TEXTS}, clue=TEXTS), max_size=2),
    title=TEXTS,
    wrap=st.booleans(),
    loose=st.booleans(),
)
FILES = PUZZLES.map(lambda puzzle: puzzle | {"format": 1}) | with_foreign(
    {"wordsearch": st.just(1), "puzzles": st.lists(PUZZLES, min_size=1, max_size=2)}
)
CAT = {"format": 1, "rows": ["CAT"], "words": [{"word": "CAT"}]}


def opened(path):
    return book_of(importers.read_puzzles(str(path)))


@settings(max_examples=300)
@given(FILES)
@example(CAT | {"picture": "cat.png"})
@example(CAT | {"picture": {"jpeg": "cat.jpg"}, "_picture": {"jpeg": "/9j/AA=="}})
@example({"wordsearch": 1, "puzzles": [CAT | {"wordsearch": 1, "note": "\ud83d"}]})
@example({"format": 1, "rows": [], "cells": [["ᄀ", "ᅡ"]], "wrap": True, "loose": False})
def test_whatever_is_saved_opens_again_equal(tmp_path_factory, fields):
    folder = tmp_path_factory.mktemp("saved")
    try:
        book = opened(write(folder / "given.json", json.dumps(fields)))
    except InputError:
        assume(False)
    for format, extension in saving.EXTENSIONS.items():
        if not (saving.obstacle(book, format) or importers.losses(book, format)):
            write_files(saving.contents(book, path := str(folder / f"p{extension}"), format))
            again = [opened(each) for each in saving.puzzle_paths(path, format, len(book.sheets))]
            assert replace(again[0], sheets=sum((each.sheets for each in again), ())) == book


def test_a_foreign_picture_that_the_last_release_saved_opens_and_is_kept(tmp_path):
    book = {"wordsearch": 1, "puzzles": [{"rows": ["CAT"], "picture": "cat.png"}]}
    path = write(tmp_path / "p.wordsearch", json.dumps(book))
    assert run(path, "--save", tmp_path / "p.json") == (0, "", "")
    assert json.loads((tmp_path / "p.json").read_bytes())["picture"] == "cat.png"


@pytest.mark.parametrize("depth", [150, 400, 985])
def test_a_deep_foreign_value_is_saved_or_refused_when_it_is_read(tmp_path, depth):
    path = write(tmp_path / "p.json", json.dumps(CAT)[:-1] + f', "deep": {"[" * depth}{"]" * depth}}}')
    status, _, errors = run(path, "--save", tmp_path / "p.wordsearch")
    assert (status, "levels of nesting" in errors) == ((0, False) if depth < 200 else (1, True))
    assert status or run(tmp_path / "p.wordsearch")[0] == 0
