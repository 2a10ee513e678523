import json
import re
from xml.etree import ElementTree

import pypdfium2
import pytest

from tests.render.export.test_exports import SVG, export, puzzle, texts
from tests.support import run, run_json, write

pytestmark = pytest.mark.slow

ROWS = ["GATOX", "SZZZY", "OZZZW", "LZZZV"]
CLUED = [{"word": "gato", "clue": "Maúlla"}, {"word": "sol", "clue": "Brilla de día"}]
FARM = "horse\nsheep\ngoat\nduck\nbarn\ntractor\n"


def flowing(pdf):
    return [" ".join(page.split()) for page in texts(pdf)]


def attached(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return b"".join(
            bytes(document.get_attachment(at).get_data()) for at in range(document.count_attachments())
        )


def made(folder, out, *flags):
    status, _, errors = run(
        "--make",
        write(folder / "farm.txt", FARM),
        "--seed",
        "1",
        *flags,
        "--export" if out.endswith("pdf") else "--save",
        folder / out,
    )
    assert (status, errors) == (0, "")
    return folder / out


def test_instructions_tell_the_directions_and_a_key_has_no_coordinates(tmp_path):
    blank, key = flowing(
        export(puzzle(tmp_path, ROWS, ["gato", "sol"]), tmp_path / "o.pdf", "--sheet", "both")
    )
    assert "Words run across and down." in blank
    assert not re.search(r"\d", key)
    (page,) = flowing(made(tmp_path, "m.pdf", "--sheet", "blank"))
    assert "in any direction" in page


def test_the_lines_to_write_on_are_the_users(tmp_path):
    flags = "--sheet", "blank", "--name-label", "Имя", "--date-label", ""
    (page,) = flowing(export(puzzle(tmp_path, ROWS, CLUED), tmp_path / "o.pdf", *flags))
    assert ("Имя:" in page, "Name" in page, "Date" in page) == (True, False, False)


@pytest.mark.parametrize("listing", ["clues", "none"])
def test_hidden_words_are_nowhere_in_the_pdf(tmp_path, listing):
    pdf = export(puzzle(tmp_path, ROWS, CLUED), tmp_path / "o.pdf", "--sheet", "blank", "--list", listing)
    (page,) = flowing(pdf)
    assert ("gato" in page, "2. Brilla de día (3)" in page) == (False, listing == "clues")
    assert (b"GATOX" in attached(pdf), b"gato" in attached(pdf)) == (True, False)


def test_clues_cannot_be_listed_without_any(tmp_path):
    status, _, errors = run(
        puzzle(tmp_path, ROWS, ["gato"]), "--export", tmp_path / "o.pdf", "--list", "clues"
    )
    assert (status, "has no clues" in errors) == (1, True)


def test_a_message_is_on_the_key_alone_and_only_while_it_is_spelled(tmp_path):
    source = made(tmp_path, "m.json", "--message", "Well done - clever you", "--shape", "heart")
    pdf = export(source, tmp_path / "o.pdf", "--sheet", "both")
    blank, key = flowing(pdf)
    assert ("hidden message" in blank, key.replace(" ", "").endswith("WELLDONECLEVERYOU")) == (True, True)
    assert b"clever" not in attached(pdf)
    fields = run_json(source)
    write(source, json.dumps(fields | {"words": fields["words"][1:]}))
    assert "hidden message" not in flowing(export(source, pdf, "--sheet", "blank"))[0]


@pytest.mark.parametrize("side", [5, 23, 30])
def test_large_print_is_at_least_16_points(tmp_path, side):
    source = puzzle(tmp_path, ["X" * side] * side, CLUED)
    export(source, tmp_path / "o.svg", "--sheet", "blank", "--large-print")
    sizes = [
        float(text.get("font-size")) * float(group.get("transform")[7:].split(",")[0])
        for page in tmp_path.glob("o*.svg")
        for group in ElementTree.parse(page).iter(f"{SVG}g")
        for text in group.findall(f"{SVG}text")
        if not text.text.isdigit()
    ]
    assert (len(sizes) > side * side, min(sizes) > 15.99) == (True, True)


def test_a_book_has_its_keys_at_the_back_and_opens_again(tmp_path):
    pdf = made(tmp_path, "book.pdf", "--count", "5", "--title", "Farm", "--sheet", "book")
    cover, *pages = flowing(pdf)
    assert cover.startswith("Farm 5 puzzles")
    assert ["".join(re.findall(r"(\d)\. Farm", page)) for page in pages] == [*"12345", "123", "45"]
    assert [re.search(r"Answer on page (\d)", page)[1] for page in pages[:5]] == [*"77788"]
    assert [re.findall(r"\(page (\d)\)", page) for page in pages[5:]] == [[*"234"], [*"56"]]
    again = list(map(json.loads, run("--json", pdf)[1].splitlines()))
    assert [(each["page"], each["title"]) for each in again] == [(page, "Farm") for page in range(2, 7)]
