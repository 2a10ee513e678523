"""Grids that are marked, coloured, damaged, in other alphabets, or out of line."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.importers.pictures.marking import TOOLS
from tests.importers.pictures.test_pictures import packed, sheet
from tests.importers.pictures.worksheets import OWN_FONTS, VOCABULARY, draw, half_solved, photographed
from wordsearch_gui import PuzzleFileFormatException
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.importers.paged import read_pictures
from wordsearch_gui.importers.pictures.grid import growing

pytestmark = pytest.mark.slow


def read(image):
    return read_pictures(packed(image), "", unwatched)


def random_rows(letters, height=9, width=10, seed=0):
    chance = random.Random(seed)
    return ["".join(chance.choices(letters, k=width)) for _ in range(height)]


def cell_box(page, row, column, rows=1, columns=1):
    (left, top), (right, _) = page.corners[:2]
    size = (right - left) // len(page.rows[0])
    return left + column * size, top + row * size, left + (column + columns) * size, top + (row + rows) * size


@pytest.mark.parametrize("tool", TOOLS)
def test_a_half_solved_photo(tool):
    page, chance = sheet(3), random.Random(3)
    (reading,) = read(photographed(half_solved(page, tool, chance), chance))
    assert (reading.sheet.grid.lines, sorted(reading.sheet.words)) == (page.rows, sorted(page.words))


def test_white_letters_on_tiles_and_pale_ones():
    page = draw(random_rows("ABCDEFGHKLMNPRSTUWY"), [], OWN_FONTS[0])
    for at in range(8):
        tile, pale = cell_box(page, at, at), cell_box(page, 8, at)
        inverted = page.image.crop(tile).convert("L").point(lambda value: 255 - value)
        page.image.paste(Image.merge("RGB", (inverted, inverted, inverted.point(lambda _: 240))), tile)
        page.image.paste(page.image.crop(pale).point(lambda value: 195 + value * 60 // 255), pale)
    assert read(page.image)[0].sheet.grid.lines == page.rows


@pytest.mark.parametrize(
    "letters",
    [
        "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЫЭЮЯ",
        "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        "ABCDEFGHILMNOPRSTUÇÃÉÑ",
        "abdefghijkmnopqrstuwy",
        "0123456789",
    ],
)
def test_the_alphabet_is_told_from_the_page(letters):
    rows = random_rows(letters)
    assert read(draw(rows, [], OWN_FONTS[1]).image)[0].sheet.grid.lines == rows


@pytest.mark.parametrize("corner", [(0, 0), (3, 4)])
def test_unread_places_are_doubtful_and_no_holes(corner):
    page = draw(random_rows("ABCDEFGHKLMNPRSTUWY"), [], OWN_FONTS[0])
    ImageDraw.Draw(page.image).rounded_rectangle(cell_box(page, *corner, 2, 3), 12, "#30303a")
    blotted = {(corner[0] + row, corner[1] + column) for row in range(2) for column in range(3)}
    read_sheet = read(page.image)[0].sheet
    assert (read_sheet.grid.shape, read_sheet.doubtful) == ((9, 10), blotted)


def test_blank_places_are_holes_without_doubt():
    rows = [
        f"{'.' * gap}{row[gap : 10 - gap]}{'.' * gap}"
        for gap, row in zip((3, 2, 1, 0, 0, 0, 1, 2, 3), random_rows("ABDEGHKMNRS"), strict=True)
    ]
    read_sheet = read(draw(rows, [], OWN_FONTS[0]).image)[0].sheet
    assert (read_sheet.grid.lines, read_sheet.doubtful) == (rows, frozenset())


def typed_page(lines, size=34, leading=52):
    image = Image.new("RGB", (1300, 120 + leading * len(lines)), "white")
    for at, line in enumerate(lines):
        ImageDraw.Draw(image).text(
            (80, 60 + leading * at), line, "black", ImageFont.truetype(OWN_FONTS[0], size)
        )
    return image


@pytest.mark.parametrize("separator", ["", " ", "  "])
def test_proportional_type(separator):
    rows = random_rows("ABCDEFGHIIKLMMNOPRSTUWWY", 10, 12)
    assert read(typed_page([separator.join(row) for row in rows]))[0].sheet.grid.lines == rows


@pytest.mark.parametrize("kind", ["prose", "list"])
def test_words_are_no_grid(kind):
    chance, six_letters = random.Random(0), [word.upper() for word in VOCABULARY if len(word) == 6]
    prose = [" ".join(chance.choices(VOCABULARY, k=14)) for _ in range(45)]
    with pytest.raises(PuzzleFileFormatException, match="no grid"):
        read(typed_page(prose, 22, 32) if kind == "prose" else typed_page(six_letters))


@pytest.mark.parametrize("gap", [0.35, 1, 2.5])
def test_four_grids_on_a_page_are_four_puzzles(gap):
    pages = [draw(random_rows("ABCDEFGHKLMNPRSTUWY", 7, 7, seed), [], OWN_FONTS[0]) for seed in range(4)]
    step = round(70 * (7 + gap))
    image = Image.new("RGB", (2 * step + 100,) * 2, "white")
    for at, page in enumerate(pages):
        image.paste(page.image.crop(cell_box(page, 0, 0, 7, 7)), (50 + at % 2 * step, 50 + at // 2 * step))
    assert [each.sheet.grid.lines for each in read(image)] == [page.rows for page in pages]


def test_specks_are_given_up_before_they_all_join_one_lattice():
    specks = np.random.default_rng(1).uniform(0, 700, (5000, 2))
    seed = next(filter(None, (growing._seed(index, specks, np.full(5000, 8.0)) for index in range(5000))))
    assert 500 <= len(growing._grow(seed, specks, np.full(5000, 8.0), unwatched).places) < 700
