import base64
import io
import json
import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops

from tests.support import DATA, run, write

TITLE = "<b>A & B</b>"


def puzzle(folder, rows, words, wrap=False):
    fields = {"format": 1, "title": TITLE, "rows": rows, "words": words, "wrap": wrap}
    return write(folder / "p.json", json.dumps(fields))


def export(source, out, *flags, **environment):
    assert run(source, "--export", out, *flags, **environment) == (0, "", "")
    return out


def texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def has_colour(png):
    with Image.open(png) as image:
        red, green, _ = image.convert("RGB").split()
    return ImageChops.difference(red, green).getbbox() is not None


def test_a_blank_puzzle_and_its_key(tmp_path):
    source = puzzle(tmp_path, ["ОТЖК", "ЩЦФЪ"], ["кот", "мышь"], wrap=True)
    blank, key = texts(export(source, tmp_path / "o.pdf", "--sheet", "both"))
    assert all(TITLE in page and "кот" in page and "Words may wrap" in page for page in (blank, key))
    assert ("(0,3) E" in key, "not found" in key, "(0,3)" in blank) == (True, True, False)
    assert (key.count("Щ"), b"FontFile2" in (tmp_path / "o.pdf").read_bytes()) == (1, True)


def test_svg_has_real_text_and_its_font(tmp_path):
    svg = export(puzzle(tmp_path, ["КОТ"], ["кот", "a\x01b"]), tmp_path / "o.svg").read_text(encoding="utf-8")
    shown = [each.text for each in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]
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
