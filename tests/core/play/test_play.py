"""The rules of Play, against the brute-force oracle."""

import json
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.play.moves import MOVES
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import DIRECTIONS, STEPS, Location, Trail
from wordsearch_gui.core.play.game import Game, Hint, area_of, words_along
from wordsearch_gui.core.play.stroke import Stroke, longest_run
from wordsearch_gui.core.rules import PAIR_RULES, USUAL, Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.formats.games import game_bytes, name_for, read_game

sheets = st.builds(
    lambda height, width, letters, wrap: Sheet(
        Grid([letters[row * width : (row + 1) * width] for row in range(height)]), rules=Rules(wrap)
    ),
    st.integers(1, 5),
    st.integers(1, 5),
    st.text("ABC", min_size=25, max_size=25),
    st.booleans(),
)


def every_run(sheet):
    grid = sheet.grid
    for start, direction in product(product(range(grid.height), range(grid.width)), DIRECTIONS):
        for length in range(1, grid.height * grid.width + 1):
            run = Location(start, direction, length, grid.shape)
            if len(set(run.cells)) < length or (run.wraps and not sheet.rules.wrap):
                break
            yield run


def spelled(grid, run):
    return "".join(map(grid.letter, run.cells))


@given(sheets, st.data())
def test_a_word_is_found_from_either_end_by_a_drag_or_by_its_two_cells(sheet, data):
    grid = sheet.grid
    place = data.draw(st.sampled_from(list(every_run(sheet))))
    word = spelled(grid, place)
    sheet, steps = sheet.with_words([word]), [each * (place.length - 1) for each in STEPS[place.direction]]
    for first, last, sign in ((place.start, place.end, 1), (place.end, place.start, -1)):
        dragged = Stroke.at(sheet, first).towards((sign * steps[0] + 0.2, sign * steps[1] - 0.2), None)
        clicked = Stroke.at(sheet, first).towards((last[0] - first[0], last[1] - first[1]), last)
        assert set(dragged.line.cells) == set(place.cells)
        for stroke in (dragged, clicked):
            assert spelled(grid, Game().finds(sheet, {word: place}, stroke.meanings)[word]) == word


@given(sheets, st.floats(-40, 40), st.floats(-40, 40))
def test_a_line_keeps_to_the_rules_wherever_the_pointer_is(sheet, down, right):
    assert Stroke.at(sheet, (0, sheet.grid.width // 2)).towards((down, right), None).line in set(
        every_run(sheet)
    )


def test_a_line_that_left_by_an_edge_is_picked_up_on_the_other_side():
    stroke = Stroke.at(Sheet(Grid(["ABCDEFGH"] * 3), rules=PAIR_RULES), (1, 6))
    assert stroke.towards((0, -5), (1, 1)).line.direction == "W"
    gone = stroke.towards((0, 2), (1, 0), outside=True)
    assert gone.towards((0, -5), (1, 1)).line == Location((1, 6), "E", 4, (3, 8))
    assert gone.towards((0, -2), (1, 4)).line == Location((1, 6), "E", 7, (3, 8))
    slipped = Stroke.at(stroke.sheet, (1, 7)).towards((0, 1), (1, 0), outside=True)
    assert slipped.towards((0, -2), (1, 5)).line == Location((1, 7), "W", 3, (3, 8))


@pytest.mark.parametrize(
    ("row", "words", "expected"),
    [
        ("STAR", ["RATS", "STAR", "TAR"], ["STAR"]),
        ("STAR", ["RATS", "STARS"], ["RATS"]),
        ("CAFE", ["café", "C A F E"], ["café", "C A F E"]),
        (("LL", "A", "N"), ["llan"], ["llan"]),
        ("CA.T", ["CAT"], []),
    ],
)
def test_which_words_a_run_is(row, words, expected):
    sheet = Sheet(Grid([row]), words, rules=USUAL)
    assert list(words_along(sheet, words, longest_run(sheet, (0, 0), "E"))) == expected


@given(st.integers(1, 60), st.integers(1, 60), st.data())
def test_an_area_holds_the_first_letter_and_is_the_same_for_all_its_cells(height, width, data):
    start = data.draw(st.integers(0, height - 1)), data.draw(st.integers(0, width - 1))
    place = Location(start, "E", 1, (height, width))
    area = area_of(place)
    assert start in area
    assert len(area) >= min(height, 3) * min(width, 3)
    assert area_of(replace(place, start=area[0])) == area_of(replace(place, start=area[-1])) == area


def test_format_1_is_read():
    data = (
        b'{"format": 1, "found": {"CAT": [0, 0, "E", 3], "DOG": null}, "hints": {"EMU": 2}, "seconds": 41.5}'
    )
    found = {"CAT": Location((0, 0), "E", 3, (3, 3)), "DOG": None}
    assert read_game(data, (3, 3)) == Game(found, {"EMU": Hint.FIRST_LETTER}, 41.5)
    assert (
        name_for(Sheet(Grid(["CAT"]), ["CAT"], rules=Rules(wrap=True)))
        == "d8f220b3e85b49183490bf59466d786c.json"
    )


def test_a_game_is_read_as_it_was_written():
    game = Game({"É": Location((1, 2), "NW", 3, (4, 5)), "B": None}, {"É": Hint.AREA}, 12.5)
    assert read_game(game_bytes(game), (4, 5)) == game


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"[1, 2", b"[9, 2"),
        (b"NW", b"UP"),
        (b"12.5", b"NaN"),
        (b'"B": 1', b'"B": []'),
        (b"{", b"["),
        (b"}", b"\xff"),
    ],
)
def test_a_damaged_game_is_refused(old, new):
    data = game_bytes(Game({"A": Location((1, 2), "NW", 3, (4, 5))}, {"B": Hint.AREA}, 12.5))
    with pytest.raises(ValueError):
        read_game(data.replace(old, new), (4, 5))


@pytest.mark.parametrize("move", MOVES)
def test_a_move(move):
    sheet = sheet_of(move.puzzle)
    (height, width), (first, *rest) = sheet.grid.shape, move.points
    stroke = Stroke.at(sheet, first)
    for row, column in rest:
        cell = round(row) % height, round(column) % width
        stroke = stroke.towards(
            (row - first[0], column - first[1]), cell, cell != (round(row), round(column))
        )
    places = dict(zip(sheet.words, solve(sheet).firsts, strict=True))
    assert list(Game().finds(sheet, places, stroke.meanings)) == move.found


def test_progress_keeps_paths_and_only_then_needs_format_2():
    bent = Game({"CAT": Trail.of((0, 0), ["E", "S"], (3, 3))}, extras=frozenset({"WORD"}))
    assert read_game(game_bytes(bent), (3, 3)) == bent
    assert [json.loads(game_bytes(each))["format"] for each in (bent, Game({"CAT": None}))] == [2, 1]


def sheet_of(puzzle):
    return Sheet(
        Grid(puzzle["rows"]), puzzle["words"], rules=Rules(puzzle["wrap"], True, puzzle.get("bends"))
    )
