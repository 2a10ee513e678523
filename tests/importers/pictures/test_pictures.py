import io
import json
import random
import struct
import subprocess
import sys
import zlib

import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFilter

from tests.benchmarks.pictures import score
from tests.importers.pictures.worksheets import OWN_FONTS, VOCABULARY, draw, puzzle, random_worksheet
from tests.support import DATA, REAL, needs_real, real_cases, run, run_json, write
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.solver import locate
from wordsearch_gui.importers.paged import read_pictures

pytestmark = pytest.mark.slow


def sheet(seed=1, shape=(9, 11)):
    rows, words = puzzle(random.Random(seed), shape, VOCABULARY[seed : seed + 6])
    return draw([row.upper() for row in rows], [word.upper() for word in words], OWN_FONTS[0])


def packed(image, kind="PNG", **options):
    image.save(stream := io.BytesIO(), kind, **options)
    return stream.getvalue()


def content(result):
    return result["rows"], sorted(entry["word"] for entry in result["words"])


@pytest.mark.parametrize("case", real_cases("pdf", "picture", "photo"), ids=lambda case: case["file"])
def test_real_files(case):
    result = run_json(REAL / case["file"])
    read, wanted = (
        {word.upper().replace(" ", "") for word in each} for each in (content(result)[1], case["words"])
    )
    assert result["rows"] == case["rows"]
    # A list that runs off the picture may give scraps of further words.
    assert wanted <= read if case.get("list_cut_off") else wanted == read


@needs_real
def test_hand_signs_are_no_letters():
    assert run(REAL / "pictures/hand-signs.pdf")[2].endswith("not in Latin, Greek or Cyrillic letters\n")


@pytest.mark.parametrize("seed", range(8))
def test_distorted_worksheets(seed):
    counts, faults = score(*random_worksheet(seed)[:3])
    assert counts["cells_right"] >= 0.99 * counts["cells"], faults
    assert counts["words_right"] >= 0.75 * counts["words"], faults
    assert not counts["silent"], faults


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "TIFF", "PDF"])
def test_formats_and_exif_rotation(tmp_path, kind):
    page, exif = sheet(), Image.Exif()
    exif[0x0112] = 5  # Mirrored too, which no search for the right way up could undo.
    stored = page.image.transpose(Image.Transpose.TRANSPOSE)
    data = packed(page.image, kind) if kind == "PDF" else packed(stored, kind, exif=exif)
    result = run_json(write(tmp_path / "scan", data))
    assert content(result) == (page.rows, sorted(page.words))
    assert (result["title"], result["doubtful"]) == ("Our Weekly Puzzle", [])


def test_each_page_with_a_puzzle_is_a_puzzle(tmp_path):
    first, second = sheet(1), sheet(2)
    data = packed(
        first.image, "PDF", save_all=True, append_images=[Image.new("RGB", (600, 800), "white"), second.image]
    )
    results = list(map(json.loads, run("--json", write(tmp_path / "book.pdf", data))[1].splitlines()))
    assert [(each["page"], each["rows"]) for each in results] == [(1, first.rows), (3, second.rows)]


SHAPED = {"format": 1, "title": "Ёлка", "wrap": False, "loose": True, "words": ["КОТ", "ДОМ", "ЁЖ ИК"]}
SHAPED["rows"] = ["..ЖЩФ..", ".КОТЦЧ.", "ЁЖИКШЩЮ", "ЯДОМЪЫЭ", "БГЗЙЛПУ", ".ФХЦЧШ.", "..ЭЮЯ.."]


@pytest.mark.parametrize("kind", ["key", "blank"])
@pytest.mark.parametrize("by_positions", [False, True])
@pytest.mark.parametrize("source", ["cities", "shaped"])
def test_our_own_pdfs_read_back(tmp_path, source, kind, by_positions):
    source = DATA / "cities.pz" if source == "cities" else write(tmp_path / "p.json", json.dumps(SHAPED))
    run(source, "--export", tmp_path / "o.pdf", "--sheet", kind)
    with pypdfium2.PdfDocument((tmp_path / "o.pdf").read_bytes()) as document:
        if by_positions:
            document.del_attachment(0)
            document[0].set_rotation(90)
        document.save(tmp_path / "again.pdf")
    original, again = run_json(source), run_json(tmp_path / "again.pdf")
    assert (again["rows"], again["words"], again["wrap"]) == (
        original["rows"],
        original["words"],
        original["wrap"],
    )


def typed_pdf(lines, font, font_keys=""):
    """As a word processor writes one: line after line, in a standard font."""
    shown = "".join(f"({line}) '\n" for line in lines)
    return (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        "3 0 obj<</Type/Page/MediaBox[0 0 400 500]/Contents 4 0 R/Resources<</Font<</F<</Type/Font"
        f"/Subtype/Type1/BaseFont/{font}{font_keys}>>>>>>>>endobj\n4 0 obj<<>>stream\n"
        f"BT /F 12 Tf 15 TL 40 460 Td {shown}ET\nendstream endobj trailer<</Root 1 0 R>>"
    ).encode()


@pytest.mark.parametrize("font", ["Courier", "Helvetica", "Times-Roman"])
@pytest.mark.parametrize("separator", ["", " ", "   "])
@pytest.mark.parametrize("gap", [[], [""]])
def test_a_grid_that_was_typed(font, separator, gap):
    page = sheet()
    lines = ["My Puzzle", *gap, *map(separator.join, page.rows), *gap, *page.words, "MOOSE"]
    (reading,) = read_pictures(typed_pdf(lines, font), "", unwatched)
    assert (list(reading.sheet.grid.rows), list(reading.sheet.words)) == (page.rows, [*page.words, "MOOSE"])


@pytest.mark.parametrize("font", ["Courier", "Helvetica"])
def test_clues_and_instructions_in_a_pdf(font):
    page, told = sheet(), ["Find the words in the grid, which may", "run in any direction."]
    clues = {word: f"riddle {number}" for number, word in enumerate([*page.words, "MOOSE"])}
    listed = [f"{word} - {clue}" for word, clue in clues.items()]
    (reading,) = read_pictures(
        typed_pdf([*told, "", "", *map(" ".join, page.rows), "", "", *listed], font), "", unwatched
    )
    assert {entry.word: entry.clue for entry in reading.sheet.entries} == clues
    assert reading.sheet.instructions == " ".join(told)


def test_a_mark_in_a_pdf_joins_its_letter():
    rows = ["QZXK", "BVJW", "PMFT", "GHDC"]
    data = typed_pdf(map(" ".join, rows), "Courier", "/Encoding<</Differences[126/gravecomb]>>")
    data = data.replace(b"(Q Z X K) '", b"T* [(Q Z X K) 600 (~)] TJ")  # Struck over the K.
    (reading,) = read_pictures(data, "", unwatched)
    assert list(reading.sheet.grid.rows) == [("Q", "Z", "X", "K\u0300"), *rows[1:]]


def test_a_misprint_stays_a_near_miss(tmp_path):
    page = sheet()
    word = max(page.words, key=len)
    row, column = locate(Grid(page.rows), [word], Rules(wrap=True)).first(0).cells[2]
    page.rows[row] = f"{page.rows[row][:column]}X{page.rows[row][column + 1 :]}"
    result = run_json(
        "--check", write(tmp_path / "p.png", packed(draw(page.rows, page.words, OWN_FONTS[0]).image))
    )
    assert result["rows"] == page.rows
    assert {"kind": "near-miss", "word": word}.items() <= next(
        each for each in result["findings"] if each["word"] == word
    ).items()


def smudged(page, row, column):
    (left, top), (right, _) = page.corners[:2]
    cell = (right - left) // len(page.rows[0])
    box = (left + column * cell, top + row * cell, left + (column + 1) * cell, top + (row + 1) * cell)
    image = page.image.copy()
    ImageDraw.Draw(image).ellipse(
        [at + shift for at, shift in zip(box, (14, 14, -14, -14), strict=True)], "black"
    )
    image.paste(image.crop(box).filter(ImageFilter.GaussianBlur(2)), box)
    return image


def test_the_list_settles_a_smudged_cell_and_says_so():
    page = sheet()
    word = max(page.words, key=len)
    cell = locate(Grid(page.rows), [word], Rules(wrap=True)).first(0).cells[2]
    (reading,) = read_pictures(packed(smudged(page, *cell)), "", unwatched)
    assert (list(reading.sheet.grid.rows), reading.sheet.doubtful) == (page.rows, {cell})
    assert f"{word} makes it {word[2]}" in str(reading.warnings[0])


def png_that_claims(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    real = packed(Image.new("L", (8, 8)))
    return real[:12] + header + struct.pack(">I", zlib.crc32(header)) + real[33:]


def pdf_of(pages):
    with pypdfium2.PdfDocument.new() as document:
        for _ in range(pages):
            document.new_page(100, 100)
        document.save(stream := io.BytesIO())
    return stream.getvalue()


def locked_pdf():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)
    return pdf_of(1).replace(b"/Root", lock + b"/Root")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: packed(Image.effect_noise((400, 300), 60)), "no grid of letters was found in it"),
        (lambda: packed(Image.new("RGB", (1, 1))), "no grid of letters was found in it"),
        (lambda: packed(sheet().image)[:3000], "the picture is damaged, or of a kind that cannot be read"),
        (lambda: png_that_claims(60_000, 60_000), "over the limit of 120,000,000 pixels"),
        (lambda: b"%PDF-1.4 nonsense", "the PDF is damaged"),
        (locked_pdf, "it is locked with a password"),
        (lambda: pdf_of(2001), "over the limit of 2,000 pages"),
    ],
)
def test_refusals(tmp_path, make, cause):
    write(tmp_path / "p", make())
    assert run("p", cwd=tmp_path) == (1, "", f"WordSearch: invalid puzzle file p: {cause}\n")


@pytest.mark.parametrize("missing", ["PIL", "onnxruntime"])
def test_without_the_extra_it_says_how_to_add_it(tmp_path, missing):
    script = f"import sys; sys.modules['{missing}'] = None; from wordsearch_gui.cli import *; word_search()"
    path = write(tmp_path / "p.png", packed(sheet().image))
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert 'pip install ".[pictures]"' in done.stderr


def test_text_files_load_no_picture_library():
    loaded = run(DATA / "kitchen.txt", PYTHONPROFILEIMPORTTIME="1")[2]
    assert "layout" in loaded
    assert not any(name in loaded for name in ("numpy", "PIL", "onnx", "pdfium", "PySide6"))
