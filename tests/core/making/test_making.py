import random
from collections import Counter
from string import ascii_uppercase

import pytest

from tests.support import oracle
from wordsearch_gui.core.coverage import covered_columns, leftover, own_places
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import DIRECTIONS, OPPOSITE
from wordsearch_gui.core.making import make_puzzles
from wordsearch_gui.core.making.filling import fill_empty_cells
from wordsearch_gui.core.making.placing.shapes import cells_of
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.core.proofing.repairs import repair
from wordsearch_gui.core.recipe import SHAPES, Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.languages import block_list

BLOCKED = block_list()
RUDE = BLOCKED.in_languages(["en"])
PLAIN = [
    "TIGER",
    "MONKEY",
    "OTTER",
    "BADGER",
    "FALCON",
    "LIZARD",
    "WALRUS",
    "PIGEON",
    "RABBIT",
    "SALMON",
    "TURTLE",
    "HORNET",
]
LISTS = {
    "plain": PLAIN,
    "nested": ["SUN", "SUNSET", "SET", "SUNFLOWER", "FLOWER", "LOW", "RAIN", "RAINBOW", "BOW", "TRAIN"],
    "palindromes": ["LEVEL", "NOON", "KAYAK", "EYE", "RADAR", "CIVIC", "TENET"],
    "anagrams": ["LISTEN", "SILENT", "ENLIST", "TINSEL", "INLETS", "STOP", "POST", "SPOT"],
    "three letters": [
        "CAT",
        "DOG",
        "HEN",
        "PIG",
        "COW",
        "BEE",
        "ANT",
        "OWL",
        "FOX",
        "ELK",
        "YAK",
        "EMU",
        "APE",
        "BAT",
        "RAM",
    ],
    "holding a rude one": ["CLASSROOM", "GRASS", "TITLE", "COCKATOO", "ESSEX", "DESK"],
    "few letters": ["ABBA", "BAAB", "AAB", "ABAB", "BBBA"],
    "Greek": ["ΗΛΙΟΣ", "ΘΑΛΑΣΣΑ", "ΒΟΥΝΟ", "ΝΗΣΙ", "ΦΕΓΓΑΡΙ"],
    "Hindi": ["किताब", "पानी", "सूरज", "तितली", "कमल", "कोमल"],
    "Hebrew": ["שלום", "ספר", "מים", "תפוח", "כלב"],
}


def made(words, count=1, pick=None, **recipe):
    return make_puzzles(list(map(Entry, words)), Recipe(**recipe), BLOCKED, count, pick)[0]


def places(sheet):
    return own_places(sheet, solve(sheet, every=True))


def runs(sheet, word, wrap):
    """The cells of each occurrence, by brute force."""
    height, width = sheet.grid.shape
    for start, end, direction, _ in oracle(sheet.grid.rows, word, wrap):
        down, right = ("S" in direction) - ("N" in direction), ("E" in direction) - ("W" in direction)
        cells = [start]
        while cells[-1] != end:
            cells.append(((cells[-1][0] + down) % height, (cells[-1][1] + right) % width))
        yield frozenset(cells)


def assert_clean(sheet, wrap):
    every = {word: list(runs(sheet, word, wrap)) for word in sheet.words}
    taken = [cells for found in every.values() for cells in found]
    for word, found in every.items():
        assert sum(not any(cells < other for other in taken) for cells in found) == 1, word
    letters = set("".join(sheet.grid.lines).upper())
    for word in (each for each in RUDE if set(each) <= letters):
        assert all(any(cells <= other for other in taken) for cells in runs(sheet, word, wrap)), word


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("name", LISTS)
def test_every_puzzle_is_clean(name, wrap):
    sheets = made(LISTS[name], count=6, wrap=wrap, seed=len(name))
    assert_clean(sheets[0], wrap)
    assert [proof(each, RUDE).findings for each in sheets] == [[]] * 6
    assert all(list(each.words) == LISTS[name] for each in sheets)


@pytest.mark.parametrize("seed", range(25))
def test_any_recipe_gives_a_clean_puzzle_in_its_directions(seed):
    chance = random.Random(seed)
    letters = chance.sample(ascii_uppercase, chance.randint(4, 26))
    drawn = ("".join(chance.choices(letters, k=chance.randint(3, 8))) for _ in range(chance.randint(1, 14)))
    words = list({min(word, word[::-1]): word for word in drawn}.values())
    ways, wrap = tuple(chance.sample(DIRECTIONS, chance.randint(1, 8))), chance.random() < 0.4
    shape = None if wrap else chance.choice([None, *SHAPES])
    (sheet,) = made(words, directions=ways, wrap=wrap, shape=shape, lower=seed % 2 == 1, seed=seed)
    assert_clean(sheet, wrap)
    for word, place in zip(words, places(sheet), strict=True):
        assert place.direction in ways or (word == word[::-1] and OPPOSITE[place.direction] in ways)


def test_directions_are_used_about_equally():
    used = Counter(place.direction for sheet in made(PLAIN, count=80) for place in places(sheet))
    assert all(0.1 <= used[each] / used.total() <= 0.15 for each in DIRECTIONS)


def test_a_list_that_is_read_from_the_right_runs_west():
    (sheet,) = made(LISTS["Hebrew"], directions="easy")
    assert {place.direction for place in places(sheet)} == {"W", "S"}
    assert not sheet.mirrored


def test_a_quarter_of_the_words_wrap():
    for sheet in made(PLAIN, count=5, wrap=True):
        assert sum(place.wraps for place in places(sheet)) >= len(PLAIN) / 4


@pytest.mark.parametrize("shape", [None, "heart"])
@pytest.mark.parametrize(
    "message", ["Well done, you found them all!", "Every animal has a home of its own somewhere"]
)
def test_the_leftover_letters_are_the_message(message, shape):
    (sheet,) = made(PLAIN, message=message, shape=shape)
    assert leftover(sheet, covered_columns(places(sheet))) == "".join(filter(str.isalpha, message.upper()))
    assert not proof(sheet, RUDE).findings


def test_picks_are_spread_over_the_list():
    sheets = made(PLAIN, count=6, pick=4)
    assert Counter(word for sheet in sheets for word in sheet.words) == dict.fromkeys(PLAIN, 2)


def test_check_finds_just_the_absent_words():
    for sheet in made(PLAIN, count=5, absent=3):
        absent = [word for word in PLAIN if not oracle(sheet.grid.rows, word, False)]
        assert len(absent) == 3
        assert sorted(each.word for each in proof(sheet, RUDE).findings) == sorted(absent)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("side", [13, 16])
def test_a_shape_is_symmetric(shape, side):
    cells = cells_of(shape, (side, side))
    assert (cells == cells[:, ::-1]).all()


def test_filler_comes_from_the_list():
    (sheet,) = made(LISTS["Greek"], size=(15, 15))
    assert set("".join(sheet.grid.lines)) == set("".join(LISTS["Greek"]))


def test_it_can_be_cancelled():
    def cancel(_):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        make_puzzles(list(map(Entry, PLAIN)), Recipe(), BLOCKED, progress=cancel)


@pytest.mark.parametrize(("word", "kind"), [("PENGUIN", "missing"), ("KEY", "inside")])
def test_repair_places_a_word_and_leaves_the_others(word, kind):
    (sheet,) = made(PLAIN)
    longer = sheet.with_words([*PLAIN, word])
    (finding,) = proof(longer, RUDE).findings
    mended = repair(longer, finding, RUDE)
    assert finding.kind == kind
    assert not proof(mended.sheet, RUDE).findings
    assert places(mended.sheet)[:-1] == places(sheet)
    assert 0 < len(mended.cells) < len(word)


def test_repair_moves_another_word_where_it_must():
    sheet = Sheet(Grid(["XCATXX", "QZ....", "ZQJ..."]), ["CAT", "MONKEY"])
    (finding,) = proof(sheet, RUDE).findings
    assert not proof(repair(sheet, finding, RUDE).sheet, RUDE).findings


@pytest.mark.parametrize("seed", range(8))
def test_filling_keeps_what_was_typed_and_adds_no_finding(seed):
    rows = ["SEAT....", "A.......", "T..TEASE", "........", "........", "........"]
    filled = fill_empty_cells(Sheet(Grid(rows), ["SEAT", "SAT", "TEASE"]), BLOCKED, seed)
    assert not filled.grid.shaped
    assert all(old in (".", new) for old, new in zip("".join(rows), "".join(filled.grid.lines), strict=True))
    assert not proof(filled, RUDE).findings


def test_an_empty_grid_cannot_be_filled():
    with pytest.raises(MakingError, match="type some words"):
        fill_empty_cells(Sheet(Grid(["..", ".."])), BLOCKED)


def test_a_right_to_left_message_begins_at_the_right():
    (sheet,) = made(LISTS["Hebrew"], message="כל הכבוד לכם ילדים")
    taken = {cell for place in places(sheet) for cell in place.cells}
    cells = [(row, column) for row in range(sheet.grid.height) for column in range(sheet.grid.width)[::-1]]
    spelled = "".join(sheet.grid.letter(cell) for cell in cells if cell not in taken)
    assert spelled == leftover(sheet, covered_columns(places(sheet))) == "כלהכבודלכםילדים"


def test_a_large_grid_with_few_letters_is_clean():
    (sheet,) = made(["CAT", "HORSE"], size=(200, 200))
    assert not proof(sheet, RUDE).findings
