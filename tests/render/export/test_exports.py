import base64
import io
import json
import random
import re
from itertools import pairwise
from xml.etree import ElementTree

import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops

from tests.support import DATA, run, run_json, write

pytestmark = pytest.mark.slow

TITLE = "<b>A & B</b>"
SVG = "{http://www.w3.org/2000/svg}"


def puzzle(folder, rows, words, wrap=False, **more):
    fields = {"format": 1, "title": TITLE, "rows": rows, "words": words, "wrap": wrap, **more}
    return write(folder / "p.json", json.dumps(fields))


def export(source, out, *flags, **environment):
    """Many of these puzzles are random letters, so faults in them are let pass."""
    status, output, errors = run(source, "--export", out, *flags, **environment)
    assert (status, output, re.sub("WordSearch: warning: (missing|near-miss|rude): .*\n", "", errors)) == (
        0,
        "",
        "",
    )
    return out


def texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def placed_texts(svg):
    """(text, x, y) for each text of a page, in points."""
    found = []
    for group in ElementTree.parse(svg).iter(f"{SVG}g"):
        for text in group.findall(f"{SVG}text"):
            across, _, _, down, left, top = map(float, group.get("transform")[7:-1].split(","))
            x, y = left + across * float(text.get("x")), top + down * float(text.get("y"))
            found.append((text.text.strip("\u202b\u202c"), x, y))
    return found


def has_colour(png):
    with Image.open(png) as image:
        red, green, _ = image.convert("RGB").split()
    return ImageChops.difference(red, green).getbbox() is not None


def test_a_blank_puzzle_and_its_key(tmp_path):
    source = puzzle(tmp_path, ["ОТЖК", "ЩЦФЪ"], ["кот", "мышь"], wrap=True, language="ru")
    blank, key = (
        " ".join(page.split())
        for page in texts(export(source, tmp_path / "o.pdf", "--sheet", "both", "--coordinates"))
    )
    assert all(TITLE in page and "кот" in page and "Слова могут переходить" in page for page in (blank, key))
    assert ("(0,3) В" in key, "не найдено" in key, "(0,3)" in blank) == (True, True, False)
    assert (key.count("Щ"), b"FontFile2" in (tmp_path / "o.pdf").read_bytes()) == (1, True)


def test_svg_has_real_text_and_its_font(tmp_path):
    svg = export(puzzle(tmp_path, ["КОТ"], ["кот", "a\x01b"]), tmp_path / "o.svg").read_text(encoding="utf-8")
    shown = [each.text for each in ElementTree.fromstring(svg).iter(f"{SVG}text")]
    assert {TITLE, "К", "кот"} <= set(shown)
    regular = TTFont(io.BytesIO(base64.b64decode(re.search(r"base64,([^)]+)", svg)[1])))
    assert ord("К") in regular.getBestCmap()


@pytest.mark.parametrize(
    ("flags", "coloured"), [([], True), (["--mono"], False), (["--sheet", "blank"], False)]
)
def test_colour(tmp_path, flags, coloured):
    assert has_colour(export(DATA / "cities", tmp_path / "o.PNG", *flags)) == coloured


@pytest.mark.parametrize(
    ("flags", "locale", "width"), [([], "en_US", 612), ([], "de_DE", 595), (["--paper", "a4"], "en_US", 595)]
)
def test_paper_follows_the_locale(tmp_path, flags, locale, width):
    with pypdfium2.PdfDocument(
        export(DATA / "greek", tmp_path / "o.pdf", *flags, LC_ALL=f"{locale}.UTF-8")
    ) as pdf:
        assert round(pdf[0].get_width()) == width


def test_large_puzzles_go_on_to_more_pages(tmp_path):
    words = [f"WORD{number}X" for number in range(200)]
    source = puzzle(tmp_path, ["Ж" * 70] * 70, words)
    pages = texts(export(source, tmp_path / "o.pdf"))
    assert len(pages) > 4
    assert "".join(pages).count("Ж") == 70 * 70
    assert sorted(re.findall(r"WORD\d+X", "".join(pages))) == sorted(words)
    export(source, tmp_path / "o.svg")
    assert len(list(tmp_path.glob("o*.svg"))) == len(pages)


def test_a_failed_export_leaves_the_old_file_whole(tmp_path):
    old = write(tmp_path / "o.png", "old")
    (tmp_path / "o-2.png").mkdir()
    status, _, errors = run(DATA / "cities", "--export", old, "--sheet", "both")
    assert (status, old.read_text()) == (1, "old")
    assert errors.endswith("o-2.png: it is a folder\n")
    wide = puzzle(tmp_path, ["A" * 30_000], [])
    assert run(wide, "--export", old)[2].endswith("over the limit of 500 pages\n")


def test_the_page_limit_is_for_the_whole_book(tmp_path):
    line = json.dumps({"format": 1, "rows": ["CAT"], "words": ["CAT"]})
    book = write(tmp_path / "p.json", f"{line}\n" * 401)
    status, _, errors = run(book, "--export", tmp_path / "o.pdf", "--sheet", "both")
    assert (status, errors.endswith("over the limit of 500 pages\n")) == (1, True)


def test_a_grid_that_spans_pages_opens_again_whole(tmp_path):
    rng = random.Random(1)
    rows = ["".join(rng.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=70)) for _ in range(70)]
    # Across the cut between pages, and around the edge.
    words = [rows[3][30:40], rows[60][65:] + rows[60][:5]]
    pdf = export(puzzle(tmp_path, rows, words, wrap=True), tmp_path / "o.pdf", "--sheet", "both")
    assert len(texts(pdf)) >= 8
    again = run_json(pdf)
    assert (again["rows"], again["title"], again["wrap"]) == (rows, TITLE, True)
    places = [(word["word"], word["locations"][0]["start"]) for word in again["words"]]
    assert places == [(words[0], [3, 30]), (words[1], [60, 65])]


def test_a_book_opens_again_whole(tmp_path):
    book = [
        {"rows": ["GATO", "XYZW"], "instructions": "¡Busca!", "words": [{"word": "gato", "clue": "Maúlla"}]},
        {"rows": ["IJSX", "SCHIP"], "cells": [["IJ", "S", "X"], ["SCH", "I", "P"]], "words": ["schip"]},
        {"rows": ["किताब"], "cells": [["कि", "ता", "ब"]], "words": [{"word": "किताब", "clue": "पढ़ो"}]},
    ]
    source = write(tmp_path / "p.json", "\n".join(json.dumps({"format": 1, **each}) for each in book))
    pdf = tmp_path / "o.pdf"
    # Without a font for Hindi there is a warning.
    assert run(source, "--export", pdf, "--sheet", "both")[0] == 0
    before, after = (list(map(json.loads, run("--json", each)[1].splitlines())) for each in (source, pdf))
    assert [(each.pop("page"), each.pop("doubtful")) for each in after] == [(1, []), (2, []), (3, [])]
    unsaid = {"file": "", "language": ""}
    assert [each | unsaid for each in after] == [each | unsaid for each in before]
    kept = after[0]["instructions"], after[1]["cells"], after[2]["words"][0]["clue"]
    assert kept == ("¡Busca!", book[1]["cells"], "पढ़ो")


def test_a_key_marks_a_word_at_its_own_place(tmp_path):
    source = puzzle(tmp_path, ["CATFISHG", "ODOGNORT", "HCATTENM"], ["CATFISH", "CAT", "DOG"])
    (key,) = texts(export(source, tmp_path / "o.pdf", "--coordinates"))
    assert re.findall(r"(\w+)\s+(\(\d,\d\) \w+)", key) == [
        ("CATFISH", "(0,0) E"),
        ("CAT", "(2,1) E"),
        ("DOG", "(1,1) E"),
    ]


def test_long_instructions_and_clues_are_printed_in_full(tmp_path):
    instructions, clue = (" ".join(f"{stem}{number}" for number in range(90)) for stem in ("paso", "pista"))
    source = puzzle(tmp_path, ["CAT"], [{"word": "cat", "clue": clue}], True, instructions=instructions)
    blank, key = (
        " ".join(page.split()) for page in texts(export(source, tmp_path / "o.pdf", "--sheet", "both"))
    )
    assert all(clue in page and "Words may wrap" in page for page in (blank, key))
    assert (instructions in blank, "paso" in key, "Find this" in blank) == (True, False, False)


def test_a_long_list_with_clues_stays_on_its_pages_and_never_overlaps(tmp_path):
    words = [{"word": f"W{number}", "clue": f"c{number} " * (number % 40 + 1)} for number in range(120)]
    flags = "--sheet", "blank", "--paper", "letter", "--list", "words"
    export(puzzle(tmp_path, ["X"], words), tmp_path / "o.svg", *flags)
    printed = []
    for page in tmp_path.glob("o*.svg"):
        lines = sorted((x, y, text) for text, x, y in placed_texts(page) if re.match(r"c\d", text))
        assert all(y < 792 - 36 for _, y, _ in lines)
        assert all(one[0] != other[0] or other[1] - one[1] > 12 for one, other in pairwise(lines))
        printed += " ".join(text for *_, text in lines).split()
    assert sorted(printed) == sorted(" ".join(word["clue"] for word in words).split())


def test_a_right_to_left_page_starts_at_the_right(tmp_path):
    words = ["שלום", "אב", "בג", "גד", "שא", "לב"]
    clued = [{"word": words[0], "clue": "ברכה (2), <בכל> שעה."}, *words[1:]]
    placed = placed_texts(
        export(puzzle(tmp_path, ["שלום", "אבגד"], clued), tmp_path / "o.svg", "--coordinates")
    )
    across = {text: x for text, x, _ in placed}
    assert sorted("שלום", key=across.get) == [*"םולש"]
    top = min(y for text, _, y in placed if text.isdigit())
    assert sorted((x, text) for text, x, y in placed if y == top)[-1][1] == "0"
    assert max(x for text, x, _ in placed if text == "1") > across["ש"]
    assert across["שלום"] == across["אב"] > across[clued[0]["clue"]]
    assert {"(0,0) W", "(0,0) S"} <= across.keys()
    bare = placed_texts(export(puzzle(tmp_path, ["שלום", "אבגד"], words), tmp_path / "o.svg"))
    across = {text: x for text, x, _ in bare}
    assert across["שלום"] == across["אב"] > across["לב"]
