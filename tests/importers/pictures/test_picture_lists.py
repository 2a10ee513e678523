import random
from itertools import product
from string import ascii_uppercase

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from tests.importers.pictures.test_pictures import packed, sheet
from tests.importers.pictures.worksheets import OWN_FONTS, VOCABULARY, draw, puzzle
from tests.support import REAL, needs_real, write
from wordsearch_gui.core.edits import blank_sheet
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import sentences
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers import read_word_list
from wordsearch_gui.importers.captions.choosing import Captions, Entry, list_alone, sort_captions
from wordsearch_gui.importers.captions.placed import Caption
from wordsearch_gui.importers.captions.sharing import drop_keys, share_out
from wordsearch_gui.importers.paged import read_pictures
from wordsearch_gui.importers.pictures.grid.detection import SeenGrid
from wordsearch_gui.importers.pictures.lists import text_lines
from wordsearch_gui.importers.pictures.lists.respelling import respelled
from wordsearch_gui.importers.pictures.page import scan
from wordsearch_gui.importers.pictures.page.settling import settle
from wordsearch_gui.importers.pictures.vision.lattice import Lattice
from wordsearch_gui.importers.pictures.vision.recogniser import recogniser

pytestmark = pytest.mark.slow

ROWS = ["ANGELQZX", "BARNJKWP", "CLOCKVZQ", "DOLPHINX", "WISEZMEN", "POLARBEA", "QTUNNELZ"]
FONT = ImageFont.truetype(OWN_FONTS[0], 28)


def column(*texts, left=0, top=100, height=10):
    return [
        Caption(text, left, left + height * len(text), top + 2 * height * at, height)
        for at, text in enumerate(texts)
    ]


def sorted_out(captions):
    return sort_captions(captions, ROWS, 50, unwatched)


def words_of(found):
    return [each.word for each in found.entries]


def line(*steps, marked=False):
    """Each step is a character, or the odds of several. The likeliest is what was read."""
    names = recogniser().characters
    choices = [each if isinstance(each, dict) else {each: 1.0} for each in steps]
    odds = np.zeros((1, 2 * len(steps) + 1, len(names)))
    odds[0, ::2, 0] = 1
    for at, choice in enumerate(choices):
        odds[0, 2 * at + 1, list(map(names.index, choice))] = list(choice.values())
    text = "".join(max(each, key=each.get) for each in choices)
    caption = Caption(text, 0, 80, 100, 10, tuple(max(each.values()) for each in choices))
    return text_lines.Line(caption, odds, range(1, 2 * len(steps), 2), marked)


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        ("Angei", "Angel"),
        ("bam", "barn"),
        ("dock", "clock"),
        ("D0LPHIN", "DOLPHIN"),
        ("vvise", "wise"),
        ("VTUNNEL", "TUNNEL"),
        (["D", {"Q": 0.6, "O": 0.1}, {"E": 0.7, "L": 0.2}, "P", {"#": 0.5, "H": 0.1}, *"IN"], "DOLPHIN"),
        ([*"WISE, TU", {"H": 0.7, "N": 0.2}, *"NEL"], "WISE, TUNNEL"),
        ("DOLPHEN", "DOLPHEN"),
        ([{"M": 0.6, "N": 0.3}, *"OOSE"], "MOOSE"),
    ],
)
def test_the_grid_corrects_doubts_and_look_alikes_but_no_misprint(steps, text):
    (caption,) = respelled([line(*steps)], ROWS, {}, unwatched)
    assert caption.text == text
    assert bool(caption.respelled) == (text != line(*steps).caption.text)


def test_a_mark_may_hide_a_letter_of_what_the_grid_still_holds():
    steps = [{"-": 0.6, "D": 0.4}, *"OLPHIN"]
    assert respelled([line(*steps, marked=True)], ROWS, {}, unwatched)[0].text == "DOLPHIN"


@pytest.mark.parametrize(("marked", "text"), [(True, "Tunnel"), (False, "Tunnet")])
def test_a_stroke_makes_look_alikes_of_its_own(marked, text):
    assert respelled([line(*"Tunnet", marked=marked)], ["TUNNEL", "QWXZJK"], {}, unwatched)[0].text == text


def settled(rows, words, doubts):
    found = Captions([Entry(word) for word in words], None, False)
    sheet, notes = settle(rows, found, doubts, unwatched)
    return sheet, list(map(str, notes))


def test_a_word_settles_several_doubtful_cells():
    rows = [*ROWS[:3], "DQLPH.NX", *ROWS[4:]]
    doubts = {(3, 1): {"Q": 0.6, "O": 0.4}, (3, 5): {".": 0.5, "I": 0.2}}
    sheet, notes = settled(rows, ["dolphin"], doubts)
    assert (list(sheet.grid.rows), sheet.doubtful) == (ROWS, set(doubts))
    assert notes[0] == "Cell (3,1) looked like Q; dolphin makes it O."


def test_a_confident_cell_is_never_changed():
    rows = [*ROWS[:3], "DQLPHLNX", *ROWS[4:]]
    sheet, notes = settled(rows, ["DOLPHIN"], {(3, 1): {"Q": 0.6, "O": 0.4}})
    assert (list(sheet.grid.rows), notes) == (rows, ["Not in the grid, and perhaps misread: DOLPHIN."])


@pytest.mark.parametrize(
    ("entry", "left"),
    [(Entry("ANGEL"), 0), (Entry("GEL"), 1), (Entry("ANGÉL"), 1), (Entry("ANGEL", looked="ANG#L"), 1)],
)
def test_only_a_telling_word_confirms_a_cell(entry, left):
    sheet, _ = settle(ROWS, Captions([entry], None, False), {(0, 3): {"E": 0.6, "F": 0.4}}, unwatched)
    assert len(sheet.doubtful) == left


def test_many_missing_words_suggest_a_misreading():
    _, notes = settled(ROWS, ["ANGEL", "MOOSE", "HERON", "STOAT"], {})
    assert notes == ["3 of 4 listed words are missing: the grid or the list may be misread."]


@pytest.mark.parametrize(
    ("texts", "entries"),
    [
        (
            ["ANGEL: ANGEL", "BARN: HTTPS://BARN.ORG/1", "CLOCK: TICKS"],
            {"ANGEL": "ANGEL", "BARN": "HTTPS://BARN.ORG/1", "CLOCK": "TICKS"},
        ),
        (["Angel", "Wise (Men)", "Barn"], {"Angel": "", "Wise": "Men", "Barn": ""}),
        (["ANGEL - BARN", "CLOCK - WISE"], dict.fromkeys(["ANGEL", "BARN", "CLOCK", "WISE"], "")),
        (["V ANGEL", "BARN X", "CLOCK"], dict.fromkeys(["ANGEL", "BARN", "CLOCK"], "")),
    ],
)
def test_clues_brackets_and_ticks(texts, entries):
    assert {each.word: each.clue for each in sorted_out(column(*texts)).entries} == entries


@pytest.mark.parametrize("text", ["", "B#%N"])
def test_a_line_of_the_list_that_gave_no_word_is_reported(text):
    captions = column("Words to find:", "ANGEL", "????", "CLOCK", "WISE")
    captions[2] = captions[2]._replace(text=text, odds=(0.3,) * len(text))
    _, notes = settle(ROWS, sorted_out(captions), {}, unwatched)
    assert sentences(notes) == "The list may be incomplete: 1 line of it gave no word."


def test_acronyms_of_one_length_are_no_grid():
    words = ["ANGEL", "HTML", "HTTP", "SMTP", "CLOCK"]
    assert words_of(sorted_out(column(*words))) == words


def test_another_grids_rows_are_no_words():
    lines = column("ANGEL", "CLOCK", "B A R N", "X K Q W", "W I S E", "Z P T V")
    found = sorted_out([each._replace(odds=(1.0,) * len(each.text)) for each in lines])
    assert words_of(found) == ["ANGEL", "CLOCK"]


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ([Caption("Farm Life", 0, 90, 20, 16)], "Farm Life"),
        ([Caption("Farm Life", 0, 90, 20, 10)], None),
        ([Caption("Farm Lif", 0, 90, 20, 16, (1,) * 7 + (0.6,))], None),
        ([Caption("Farm Life", 0, 90, 20, 16), Caption("Week Two", 200, 290, 20, 15)], None),
    ],
)
def test_a_title_is_taken_only_where_it_is_clear(heading, title):
    assert sorted_out([*heading, *column("ANGEL", "BARN")]).title == title


def test_text_goes_to_the_grid_that_it_follows_or_that_holds_it():
    boxes = [(0, 0, 100, 100), (0, 200, 100, 300)]
    listed, title, far = (
        Caption(*each, 10) for each in [("MOOSE", 0, 50, 160), ("Two", 0, 50, 190), ("ANGEL", 0, 50, 320)]
    )
    assert share_out([listed, title, far], boxes) == [[listed], [title, far]]
    assert share_out([listed, title, far], boxes, [ROWS, ["XYZ"]]) == [[listed, far], [title]]


def test_keys_are_dropped():
    bare, listed = (
        Sheet(Grid(ROWS), rules=Rules(wrap=True)),
        Sheet(Grid(ROWS), ["BARN"], rules=Rules(wrap=True)),
    )
    sparse, other = (
        Sheet(Grid(["BARN...", ".......", "DOLPHIN"]), ["BARN"], rules=Rules(wrap=True)),
        Sheet(Grid(ROWS[::-1]), rules=Rules(wrap=True)),
    )
    assert drop_keys([bare, listed, other]) == [1, 2]
    assert drop_keys([bare, bare, sparse]) == [0]


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["CLOCK", "MOOSE", "ANGEL"], ["ANGEL", "CLOCK", "MOOSE"]),
        (["CLOCK", "MOOSE", "HERON"], ["ANGEL"]),
        (["MEN"], ["ANGEL"]),
    ],
)
def test_a_list_goes_on_only_if_the_grid_holds_most_of_it(texts, words):
    assert (
        list(
            scan.continued(
                Sheet(Grid(ROWS), ["ANGEL"], rules=Rules(wrap=True)), column(*texts), unwatched
            ).words
        )
        == words
    )


def test_a_list_alone_keeps_what_the_grid_lacks():
    found = list_alone(column("Animals", "MOOSE", "HERON", "DOLPHIN", "www.example.org"), ROWS, unwatched)
    assert words_of(found) == ["MOOSE", "HERON", "DOLPHIN"]


def list_picture(words):
    image = Image.new("RGB", (700, 600), "white")
    for at, word in enumerate(["Word list:", *words]):
        ImageDraw.Draw(image).text((220, 140 + 46 * at), word, "black", FONT)
    return image


@pytest.mark.parametrize("angle", [0, 14, 95, 172])
def test_a_picture_of_a_list_any_way_up(angle):
    words = ["Angel", "Dolphin", "Moose", "Tunnel", "Clock"]
    image = list_picture(words).rotate(angle, Image.Resampling.BICUBIC, fillcolor="white")
    entries, warnings = scan.read_list_picture(
        ImageOps.invert(image) if angle == 14 else image, Grid(ROWS), unwatched
    )
    assert [each.word for each in entries] == words
    assert sentences(warnings) == "Not in the grid, and perhaps misread: Moose."


def test_a_picture_without_a_list_is_refused():
    with pytest.raises(PuzzleFileFormatException, match="no list of words"):
        scan.read_list_picture(Image.new("RGB", (400, 300), "white"), Grid(ROWS), unwatched)


def worksheet(seed, listed=True):
    rows, words = puzzle(random.Random(seed), (11, 12), VOCABULARY[seed : seed + 8])
    return draw([row.upper() for row in rows], [word.upper() for word in words] * listed, OWN_FONTS[0])


def seen(page, shift=0):
    (left, top), (right, _) = page.corners[:2]
    cell = (right - left) / len(page.rows[0])
    places = np.array(list(product(range(len(page.rows)), range(len(page.rows[0])))))
    points = (places[:, ::-1] + 0.5) * cell + (left + shift, top)
    lattice = Lattice(places, points, np.arange(len(places)), 0.43 * cell)
    return SeenGrid(lattice, page.rows, frozenset(), list(ascii_uppercase), np.zeros(0), None, False)


@pytest.fixture
def read(monkeypatch):
    """Reads a page whose grids are known."""

    def reader(image, *grids):
        monkeypatch.setattr(scan, "read_grids", lambda *_: grids)
        return scan.read_or_explain(image, "", unwatched)

    return reader


def strike(image, left, right, y):
    ImageDraw.Draw(image).line([(left - 9, y + 5), (left + 40, y - 2), (right + 12, y - 4)], "#222", 3)


def tick(image, _left, right, y):
    ImageDraw.Draw(image).line([(right + 5, y), (right + 13, y + 10), (right + 32, y - 16)], "navy", 3)


def invert(image, left, right, y):
    box = (round(left) - 10, round(y) - 19, round(right) + 10, round(y) + 20)
    image.paste(ImageOps.invert(image.crop(box)), box)


def loop(image, left, right, y):
    ImageDraw.Draw(image).rounded_rectangle((left - 14, y - 34, right + 14, y + 11), 14, None, "#222", 3)


@pytest.mark.parametrize("mark", [strike, tick, invert, loop])
def test_marked_entries(read, mark):
    page = worksheet(3)
    for (left, y), (right, _), _ in page.entries[2:]:
        mark(page.image, left, right, y)
    (reading,) = read(page.image, seen(page))
    assert sorted(word.replace(" ", "") for word in reading.sheet.words) == sorted(page.words)


def test_struck_entries_between_commas(read):
    plain = worksheet(3)
    page = draw(plain.rows, plain.words, OWN_FONTS[0], commas=True)
    (left, _), (_, bottom) = page.corners[0], page.corners[2]
    for at, word in enumerate(page.words[:4]):
        start = left + FONT.getlength("".join(f"{each}, " for each in page.words[:at]))
        strike(page.image, start + 8, start + FONT.getlength(word) - 10, bottom + 60)
    (reading,) = read(page.image, seen(page))
    assert list(reading.sheet.words) == page.words


@pytest.mark.parametrize("is_key", [False, True])
def test_two_grids_on_a_page(read, is_key):
    pages = [worksheet(1, listed=not is_key), worksheet(1 if is_key else 12)]
    width, height = pages[0].image.size
    image = Image.new("RGB", (2 * width, height))
    for at, page in enumerate(pages):
        image.paste(page.image, (at * width, 0))
    readings = read(image, seen(pages[0]), seen(pages[1], width))
    assert [sorted(each.sheet.words) for each in readings] == [sorted(each.words) for each in pages[is_key:]]


@pytest.mark.parametrize("words", [[], ["КОРОВА", "СОРОКА", "РЕКА", "ТРАВА", "ВЕТЕР"]])
def test_a_cyrillic_list_gives_a_warning_and_no_junk(read, words):
    page = draw(["КОРОВАЖЩ", "СОРОКАЮЯ", "РЕКАБГДЗ", "ТРАВАИЙЛ", "ВЕТЕРПФЦ"], words, OWN_FONTS[0])
    (reading,) = read(page.image, seen(page))
    assert reading.sheet.words == ()
    assert [str(each).startswith("Cyrillic word lists can't be read") for each in reading.warnings] == [
        True
    ] * bool(words)


def test_prose_beside_a_grid_is_not_all_read(read, monkeypatch):
    page, widths, odds_of_each = worksheet(1), [], text_lines.odds_of_each
    image = Image.new("RGB", (2000, page.image.height), "white")
    image.paste(page.image)
    small, chance = ImageFont.truetype(OWN_FONTS[0], 18), random.Random(0)
    for y in range(20, image.height - 30, 24):
        ImageDraw.Draw(image).text(
            (1220, y), " ".join(chance.sample(VOCABULARY[14:30], 11)) + ".", "black", small
        )

    def counting(strips, progress):
        widths.extend(each.shape[1] for each in strips)
        return odds_of_each(strips, progress)

    monkeypatch.setattr(text_lines, "odds_of_each", counting)
    (reading,) = read(image, seen(page))
    assert sorted(reading.sheet.words) == sorted(page.words)
    assert sum(widths) < 30_000


@needs_real
def test_a_real_list_with_brackets_and_a_look_alike():
    (reading,) = read_pictures((REAL / "pictures/pyramid.jpg").read_bytes(), "", unwatched)
    assert reading.sheet.words[:4] == ("Angel", "Dream", "Wise", "Egypt")
    assert (len(reading.sheet.words), reading.sheet.title) == (11, None)


@pytest.mark.parametrize(("odds", "text"), [({"Q": 0.95, "O": 0.05}, "LOBSTER"), ({"Q": 1.0}, "LQBSTER")])
def test_a_cell_that_may_be_the_listed_letter_does_not_respell_the_list(odds, text):
    (caption,) = respelled([line(*"LOBSTER")], ["LQBSTER", "WXZJKVY"], {(0, 1): odds}, unwatched)
    assert caption.text == text


def test_a_list_is_read_for_a_grid_that_has_no_letters_yet(tmp_path):
    path = write(tmp_path / "scan.png", packed(sheet().image))
    assert read_word_list(str(path), blank_sheet(3, 3).grid, [], unwatched)
