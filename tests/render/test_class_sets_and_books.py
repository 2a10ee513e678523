"""Class sets, matching books and Word files, from the command."""

import json
import re
import zipfile

import pytest
from pypdf import PdfReader

from tests.support import run, write

ANIMALS = "otter\nheron\nbadger\nweasel\nsalmon\nwillow\nbeaver\ndragonfly\n"
TOPICS = [
    part for each in ("pirates", "space", "cats", "baking", "birds", "trees") for part in ("--topic", each)
]


@pytest.fixture
def animals(tmp_path):
    return write(tmp_path / "l.txt", ANIMALS)


def exported(path, *arguments):
    status, _, errors = run(*arguments, "--seed", 1, "--export", path)
    assert status == 0, errors
    return path


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def word_parts(path):
    with zipfile.ZipFile(path) as parts:
        return [parts.read(f"word/{name}.xml").decode() for name in ("document", "styles", "settings")]


def test_versions_are_marked_and_their_keys_begin_on_a_new_leaf(animals, tmp_path):
    pages = texts(exported(tmp_path / "o.pdf", "--make", animals, "--count", 5, "--sheet", "both"))
    marks = [list(map(int, re.findall(r"Version (\d)", each))) for each in pages]
    assert (marks, pages[5]) == ([[1], [2], [3], [4], [5], [], [1, 2, 3], [4, 5]], "")
    assert len(run(tmp_path / "o.pdf", "--json")[1].splitlines()) == 5


def test_levels_differ_in_directions_size_and_filler(animals, tmp_path):
    easy, medium, hard = map(
        json.loads, run("--make", animals, "--levels", "--seed", 1, "--json")[1].splitlines()
    )
    assert len(easy["rows"]) < len(medium["rows"]) < len(hard["rows"])
    assert {each["locations"][0]["direction"] for each in easy["words"]} == {"E", "S"}
    assert [bool(set("".join(each["rows"])) - set(ANIMALS.upper())) for each in (easy, hard)] == [True, False]
    pages = texts(exported(tmp_path / "o.pdf", "--make", animals, "--levels", "--sheet", "both"))
    assert [each.count("•") for each in pages] == [1, 2, 3, 0, 6]
    assert not re.search("easy|hard", " ".join(pages), re.IGNORECASE)


def test_one_foreign_letter_is_no_filler(tmp_path):
    words = write(tmp_path / "l.txt", "Bogotá\nLima\nQuito\nSantiago\nCaracas")
    assert run("--make", words, "--size", 30, "--seed", 1)[1].count("Á") == 1


def test_every_puzzle_of_a_large_print_book_is_whole_and_in_the_same_place(tmp_path):
    path = exported(
        tmp_path / "o.pdf", *TOPICS, "--sheet", "book", "--large-print", "--paper", "8x10", "--list", "words"
    )
    puzzles = list(map(json.loads, run(path, "--json")[1].splitlines()))
    assert [each["page"] for each in puzzles] == list(range(3, 9))
    assert len({(len(each["rows"]), len(each["rows"][0])) for each in puzzles}) == 1

    def heights(page):
        seen = set()
        page.extract_text(visitor_text=lambda text, matrix, *_: text.strip() and seen.add(round(matrix[5])))
        return frozenset(seen)

    assert len(set(map(heights, PdfReader(path).pages[2:8]))) == 1


def test_a_list_that_cannot_fit_is_refused_with_what_works(tmp_path):
    arguments = [*TOPICS, "--sheet", "book", "--large-print", "--paper", "8x10", "--seed", "1"]
    status, _, errors = run(*arguments, "--export", tmp_path / "o.pdf")
    assert (status, "does not fit on one page" in errors) == (1, True)
    path = exported(tmp_path / "o.pdf", *arguments, "--pick", re.search(r"--pick (\d+)", errors)[1])
    assert [each["page"] for each in map(json.loads, run(path, "--json")[1].splitlines())] == list(
        range(3, 9)
    )
    assert sum("Answer on page" in each for each in texts(path)) == 6


def test_a_book_has_lines_of_copyright_and_an_introduction(animals, tmp_path):
    more = ["--copyright", "2026 Me\nAll rights reserved", "--introduction", "Welcome.\nHave fun."]
    pages = PdfReader(exported(tmp_path / "o.pdf", "--make", animals, "--sheet", "book", *more)).pages
    lines = [[" ".join(each.split()) for each in page.extract_text().splitlines()] for page in pages[1:3]]
    assert (
        {"© 2026 Me", "All rights reserved"} <= set(lines[0]),
        {"Welcome.", "Have fun."} <= set(lines[1]),
    ) == (True, True)


@pytest.mark.parametrize(("arguments", "status"), [(["--paper", "12x12"], 1), (["--sheet", "both"], 2)])
def test_the_press_gets_nothing_that_it_would_refuse(animals, tmp_path, arguments, status):
    assert run("--make", animals, "--press", *arguments, "--export", tmp_path / "o.pdf")[0] == status
    assert not (tmp_path / "o.pdf").exists()


def test_a_picture_for_the_press_is_opaque(tmp_path):
    path = exported(
        tmp_path / "o.pdf", "--topic", "fruit", "--clues", "pictures", "--press", "--paper", "6x9"
    )
    pictures = [
        each.get_object()
        for page in PdfReader(path).pages
        for each in page["/Resources"]["/XObject"].values()
    ]
    assert (len(texts(path)), len(pictures), any("/SMask" in each for each in pictures)) == (24, 15, False)


def test_word_sets_other_scripts_as_asked(tmp_path):
    words = write(tmp_path / "l.txt", "שלום\nספר\nילדים")
    body, styles, settings = word_parts(exported(tmp_path / "o.docx", "--make", words, "--large-print"))
    assert body.count("<w:sz ") == body.count("<w:szCs ") > 0
    assert ('<w:szCs w:val="32"/>' in styles, 'w:cs="Arial"' in styles, "en-US" in styles) == (
        True,
        True,
        False,
    )
    assert re.search('compatibilityMode"[^>]*w:val="15"', settings)
    instructions = next(each for each in body.split("</w:p>") if "Find these" in each)
    assert "w:bidi" not in instructions
    assert len(re.findall(r"row \d+, column \d+ [←-↙]", body)) == 3


def test_word_refuses_a_page_over_22_inches(animals, tmp_path):
    status, _, errors = run("--make", animals, "--paper", "10x23", "--export", tmp_path / "o.docx")
    assert (status, "22 inches" in errors) == (1, True)
