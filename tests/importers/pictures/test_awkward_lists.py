"""Lists among scraps of pictures, in both polarities, and in columns that touch."""

import io
import random

import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.importers.pictures.test_pictures import packed
from tests.importers.pictures.worksheets import draw, puzzle
from tests.support import REAL, needs_real
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.importers.paged import read_pictures
from wordsearch_gui.render.board.style import FONT_FILES

pytestmark = pytest.mark.slow
FONT = str(next(iter(FONT_FILES.values())))
VOCABULARY = ["garden", "pencil", "window", "castle", "rabbit", "orange", "silver", "button"]
SHAPE = (10, 10)


def page(inside=lambda row, column: True):
    """A grid with no list yet, the height at which one may begin, and the words."""
    rows, words = puzzle(random.Random(3), SHAPE, VOCABULARY, inside)
    rows, words = [row.upper() for row in rows], [word.upper() for word in words]
    sheet = draw(rows, [], FONT)
    return sheet.image, sheet.corners[2][1] + 80, rows, words


def write(image, place, text, ink="black", size=30, anchor="ls"):
    ImageDraw.Draw(image).text(place, text, ink, ImageFont.truetype(FONT, size), anchor)


def read(image):
    (reading,) = read_pictures(packed(image, "PNG"), "", unwatched)
    return reading.sheet


def test_a_scrap_that_the_grid_holds_is_no_word():
    image, top, rows, words = page()
    for at, word in enumerate(words):
        write(image, (110 + at % 2 * 260, top + at // 2 * 46), word)
    write(image, (930, 500), rows[0][:3])
    write(image, (930, 545), rows[1][:2])
    write(image, (700, top + 20), rows[2][:3].lower(), size=56)
    assert sorted(read(image).words) == sorted(words)


@pytest.mark.parametrize("found", [0, 3, 5])
def test_a_phone_games_list_is_light_on_dark_until_a_word_is_found(found):
    image, top, _, words = page()
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, top - 55, image.width, image.height), "#1b2a49")
    for at, word in enumerate(words):
        x, y = 110 + at % 3 * 300, top + at // 3 * 70
        if at < found:
            pen.rounded_rectangle((x - 25, y - 40, x + 200, y + 18), 12, "#ffd54a")
        write(image, (x, y), word, "#1b2a49" if at < found else "white")
    assert sorted(read(image).words) == sorted(words)


def test_two_close_columns_stay_apart():
    image, top, _, words = page()
    for at, word in enumerate(words):
        gap = 1 if at < 2 else 40
        write(
            image,
            (400 + (gap if at % 2 else -gap), top + at // 2 * 46),
            word,
            anchor="ls" if at % 2 else "rs",
        )
    assert sorted(read(image).words) == sorted(words)


def test_a_shapes_last_rows_may_stand_off_the_lattice():
    image, top, rows, _ = page(lambda row, column: min(column, 9 - column) >= max(row - 6, 2 - row))
    strip = (0, top - 220, image.width, top - 150)
    image.paste(image.crop(strip), (18, strip[1]))
    assert list(read(image).grid.rows) == rows


def test_pixels_need_not_be_square():
    image, _, rows, _ = page()
    squashed = image.resize((image.width, image.height * 98 // 204), Image.Resampling.LANCZOS)
    (reading,) = read_pictures(packed(squashed, "TIFF", dpi=(204, 98)), "", unwatched)
    width, height = Image.open(io.BytesIO(reading.sheet.picture.jpeg)).size
    assert (list(reading.sheet.grid.rows), width / height) == (
        rows,
        pytest.approx(image.width / image.height, 0.02),
    )


def test_words_that_run_off_the_picture_are_completed_with_a_warning():
    image, top, _, words = page()
    for at, word in enumerate(words):
        write(image, (110 if at % 2 else image.width - 98, top + at // 2 * 46), word)
    (reading,) = read_pictures(packed(image, "PNG"), "", unwatched)
    assert "The list runs off the picture" in " ".join(map(str, reading.warnings))
    assert set(words[1::2]) < set(reading.sheet.words) <= set(words)


def test_a_clear_word_shows_where_a_cell_holds_ij():
    rows = ["QWXZPKVBNM", "GEVAARLUKX", "ZXQPWKVBMN", "XWINTERZQP", "PQZOMERXWK", "KVBHERFSTQ", "WZLENTEXPB"]
    words = ["GEVAARLIJK", "WINTER", "ZOMER", "HERFST", "LENTE"]
    sheet = read(draw(rows, words, FONT).image)
    assert (sorted(sheet.words), sheet.grid.rows[1][7], (1, 7) in sheet.doubtful) == (
        sorted(words),
        "IJ",
        True,
    )


def test_a_games_clock_is_no_title():
    image, top, _, words = page()
    write(image, (image.width / 2, 70), "Time 02:35", size=56, anchor="ms")
    for at, word in enumerate(words):
        write(image, (110 + at % 2 * 260, top + at // 2 * 46), word)
    assert not read(image).title


@pytest.mark.parametrize(("dash", "ruled"), [("-", False), ("\N{EM DASH}", True)])
def test_a_printed_dash_is_an_empty_cell(dash, ruled):
    _, _, rows, _ = page()
    rows[0], rows[5] = "..." + rows[0][3:], rows[5][:4] + "." + rows[5][5:]
    printed = [row.replace(".", dash) for row in rows]
    assert list(read(draw(printed, [], FONT, ruled=ruled).image).grid.rows) == rows


@needs_real
def test_letters_that_a_font_makes_alike_are_doubtful():
    (reading,) = read_pictures((REAL / "pictures/pixel-font.png").read_bytes(), "", unwatched)
    the_two_vs = {(1, 4), (5, 7)}
    assert {cell for cell in the_two_vs if reading.sheet.grid.letter(cell) != "V"} <= reading.sheet.doubtful
    assert len(reading.sheet.doubtful) <= 4
