import random

from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import STEPS, Location
from wordsearch_gui.render.board.geometry import (
    PathIndex,
    Scene,
    Window,
    centring_roll,
    pieces,
    shown_direction,
    visible_part,
)


def cells_of(piece, direction):
    down, right = STEPS[direction]
    return [(piece.row + down * step, piece.column + right * step) for step in range(piece.length)]


def random_location(rng, shape, longest):
    start = rng.randrange(shape[0]), rng.randrange(shape[1])
    return Location(start, rng.choice([*STEPS]), rng.randint(1, longest), shape)


def test_pieces_cover_the_word_and_are_open_exactly_where_it_goes_on():
    rng = random.Random(1)
    for _ in range(500):
        shape, roll = (rng.randint(1, 7), rng.randint(1, 7)), (rng.randrange(7), rng.randrange(7))
        location = random_location(rng, shape, 20)
        parts = list(pieces(location, roll))
        shown = [
            ((row - roll[0]) % shape[0], (column - roll[1]) % shape[1]) for row, column in location.cells
        ]
        assert [cell for part in parts for cell in cells_of(part, location.direction)] == shown
        assert [part.open_start for part in parts] == [False] + [True] * (len(parts) - 1)
        assert [part.open_end for part in parts] == [True] * (len(parts) - 1) + [False]


def test_centring_leaves_one_piece():
    rng = random.Random(2)
    for _ in range(500):
        location = random_location(rng, (7, 10), 7)
        assert len(list(pieces(location, centring_roll(location)))) == 1


def test_nothing_in_view_is_left_out():
    rng = random.Random(3)
    locations = [random_location(rng, (90, 131), 60) for _ in range(150)]
    index = PathIndex(locations, (90, 131))
    for _ in range(40):
        top, left, roll = rng.randrange(80), rng.randrange(120), (rng.randrange(90), rng.randrange(131))
        window = Window(range(top, top + 10), range(left, left + 10))
        near = {path.location for path in index.near(window, roll)}
        assert len(near) < len(locations)
        for location in locations:
            for piece in pieces(location, roll):
                cells = cells_of(piece, location.direction)
                if seen := {(r, c) for r, c in cells if r in window.rows and c in window.columns}:
                    assert location in near
                    assert seen <= set(cells_of(visible_part(piece, window), location.direction))


def test_crossing_words_differ_in_colour():
    across, down = Location((1, 0), "E", 3, (3, 3)), Location((0, 1), "S", 3, (3, 3))
    paths = PathIndex([across, *[None] * 6, down], (3, 3)).by_word
    assert paths[0].colour != paths[7].colour


def test_a_mirrored_scene_counts_places_from_the_left():
    grid = Grid(["ABCDE", "FGHIJ"])
    still, rolled = Scene(grid, mirrored=True), Scene(grid, roll=(1, 2), mirrored=True)
    assert (still.shown_at((0, 0)), still.shown_at((1, 3))) == ((0, 4), (1, 1))
    shown = ["".join(grid.letter(rolled.true_cell(row, column)) for column in range(-1, 6)) for row in (0, 1)]
    assert shown == ["HGFJIHG", "CBAEDCB"]
    assert all(rolled.shown_at(rolled.true_cell(1, column)) == (1, column) for column in range(5))


def test_a_mirror_swaps_east_and_west():
    assert [shown_direction(each, True) for each in STEPS] == ["W", "S", "E", "N", "SW", "SE", "NE", "NW"]
    assert [shown_direction(each, False) for each in STEPS] == [*STEPS]
