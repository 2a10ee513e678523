import io
import json
import random
import threading

import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.importers.pictures.test_pictures import packed, sheet
from tests.importers.pictures.worksheets import OWN_FONTS, VOCABULARY, puzzle
from tests.support import REAL, needs_real, run, run_json, run_json_lines, write
from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import NoGridError
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.importers.paged import is_picture, read_pictures
from wordsearch_gui.importers.pdf.pdf_file import PdfFile
from wordsearch_gui.importers.pictures.page import scan

pytestmark = pytest.mark.slow

HEBREW = dict(zip("ABCDEFGHIJ", "אבגדהוזחטי", strict=True))
PROSE = "It was a bright cold day in April, and I think all of the clocks were striking thirteen at once"


def pdf(*pages, font="Helvetica", page_keys="", font_keys=""):
    """Each page is a content stream."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        f"<</Type/Font/Subtype/Type1/BaseFont/{font}{font_keys}>>",
    ]
    for page in pages:
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{page_keys}/Contents {len(objects) + 2} 0 R"
            "/Resources<</Font<</F 3 0 R>>>>>>",
            f"<</Length {len(page)}>>stream\n{page}\nendstream",
        ]
    body = "".join(f"{number} 0 obj{each} endobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode()


def lines(texts, x=50, y=300):
    return "".join(f"BT /F 12 Tf {x} {y - 16 * at} Td ({text}) Tj ET\n" for at, text in enumerate(texts))


def cells(rows, x=50, y=700):
    return "".join(
        lines([letter], x + 20 * column, y - 20 * row)
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter != "."
    )


def made(seed):
    rows, words = puzzle(random.Random(seed), (10, 10), VOCABULARY[6 * seed : 6 * seed + 5])
    return [row.upper() for row in rows], [word.upper() for word in words]


def page_of(seed):
    rows, words = made(seed)
    return cells(rows) + lines(words)


def list_picture(words):
    image = Image.new("RGB", (700, 700), "white")
    for at, word in enumerate(words):
        ImageDraw.Draw(image).text((80, 60 + 60 * at), word, "black", ImageFont.truetype(OWN_FONTS[0], 34))
    return image


def read(data):
    return [
        (list(each.sheet.grid.rows), list(each.sheet.words)) for each in read_pictures(data, "", unwatched)
    ]


@pytest.fixture
def drawn(monkeypatch):
    """The pages that are rendered."""
    numbers, image = [], PdfFile.image
    monkeypatch.setattr(
        PdfFile, "image", lambda file, at, *rest: numbers.append(at) or image(file, at, *rest)
    )
    return numbers


def test_what_is_cropped_away_is_not_read():
    rows, words = made(2)
    page = page_of(1) + cells(rows, 350) + lines(words, 350)
    assert read(pdf(page, page_keys="/CropBox[0 0 300 800]")) == [made(1)]
    assert read(pdf(page, page_keys="/CropBox[300 0 600 800]")) == [made(2)]


@pytest.mark.parametrize("turn", ["", "0 1 -1 0 700 0 cm ", "-1 0 0 -1 600 800 cm ", "0 -1 1 0 -150 800 cm "])
@pytest.mark.parametrize("rotation", [0, 90])
def test_the_cells_lie_on_the_letters_of_the_picture(turn, rotation):
    page = turn + cells(["MMMM"] * 4 + ["WWWW"], 200, 500)
    (reading,) = read_pictures(
        pdf(page, page_keys=f"/CropBox[20 30 600 800]/Rotate {rotation}"), "", unwatched
    )
    picture = reading.sheet.picture
    ink = Image.open(io.BytesIO(picture.jpeg)).convert("L").point(lambda grey: grey < 128).getbbox()
    assert (*picture.pixel(-0.22, -0.24), *picture.pixel(4.22, 3.24)) == pytest.approx(ink, abs=5)


@pytest.mark.parametrize("fault", ["no-unicode-map.pdf", "right-to-left.pdf"])
def test_known_faults(fault):
    if not (truth := REAL.parent / "faults/truth.jsonl").exists():
        pytest.skip("the shared files are not here")
    (case,) = (
        each for each in map(json.loads, truth.read_text("utf-8").splitlines()) if each["file"] == fault
    )
    ((rows, words),) = read(truth.with_name(fault).read_bytes())
    assert (rows, words[0].replace(" ", "")) == (case["rows"], case["words"][0])


def remapped(page, letters):
    """The font draws Latin letters, and says that they are these."""
    pairs = " ".join(f"<{ord(code):02X}> <{ord(letter):04X}>" for code, letter in letters.items())
    table = f"begincmap {len(letters)} beginbfchar {pairs} endbfchar endcmap"
    stream = f"99 0 obj<</Length {len(table)}>>stream\n{table}\nendstream endobj\ntrailer"
    return pdf(page, font_keys="/ToUnicode 99 0 R").replace(b"trailer", stream.encode())


@pytest.mark.parametrize("unknown", ["E", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
def test_letters_that_the_font_does_not_name_are_read_from_the_picture(unknown):
    data = remapped(page_of(1), {letter: chr(0xE000 + ord(letter)) for letter in unknown})
    assert read(data)[0][0] == made(1)[0]


def test_a_list_is_read_from_the_right_and_its_grid_from_the_left():
    rows = ["ABCDJ", "EFGHJ", "IIABE", "JHFDC", "CAGEB"]
    page = cells(rows) + lines(["DCBA", "GFE"], 200) + lines(["BAII", "DFH"], 50)
    hebrew = [
        [text.translate(str.maketrans(HEBREW)) for text in each]
        for each in (rows, ["ABCD", "EFG", "IIAB", "HFD"])
    ]
    (reading,) = read_pictures(remapped(page, HEBREW), "", unwatched)
    assert [list(reading.sheet.grid.rows), list(reading.sheet.words)] == hebrew
    assert not reading.sheet.mirrored


@pytest.mark.parametrize("gap", [26, 40, 70])
@pytest.mark.parametrize("shaped", [False, True])
def test_four_grids_on_a_page_are_four_puzzles(gap, shaped):
    grids = [made(seed)[0] for seed in range(4)]
    if shaped:
        grids = [[f"..{rows[0][2:]}", *rows[1:]] for rows in grids]
    step = 180 + gap
    page = "".join(cells(rows, 50 + at % 2 * step, 700 - at // 2 * step) for at, rows in enumerate(grids))
    assert read(pdf(page)) == [(rows, []) for rows in grids]


def test_each_grid_on_a_page_has_its_own_list():
    page = "".join(cells(made(at)[0], x) + lines(made(at)[1], x, 480) for at, x in ((1, 50), (2, 350)))
    assert read(pdf(page)) == [made(1), made(2)]


def test_words_of_one_length_are_no_second_grid():
    rows = made(1)[0]
    words = [row[:6] for row in rows[:5]]
    assert read(pdf(cells(rows) + lines(words), font="Courier")) == [(rows, words)]
    assert read(pdf(cells(rows), lines(words), font="Courier")) == [(rows, words)]


def test_a_list_goes_on_over_the_following_pages_or_faces_its_grid():
    (rows, words), (other_rows, other_words) = made(1), made(2)
    pages = cells(rows) + lines(words[:1]), lines(words[1:3]), lines(words[3:]), lines(other_words)
    assert read(pdf(*pages, cells(other_rows), lines([PROSE]))) == [made(1), made(2)]


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_a_scanned_list_goes_on_too(kind):
    page = sheet()
    more = [row[:6] for row in page.rows[:3]]
    ((rows, words),) = read(packed(page.image, kind, save_all=True, append_images=[list_picture(more)]))
    assert (rows, sorted(words)) == (page.rows, sorted(page.words + more))


@pytest.mark.parametrize("font", ["Helvetica", "Courier"])
def test_prose_is_no_grid_and_is_not_drawn(drawn, font):
    prose = lines([PROSE[at % 23 :][:70] for at in range(45)], y=760) + "20 20 560 760 re S"
    with pytest.raises(NoGridError):
        read(pdf(prose, font=font))
    assert read(pdf(prose, "", page_of(1), prose, font=font)) == [made(1)]
    assert drawn == [3]


def test_keys_to_earlier_puzzles_are_passed_over(drawn):
    (rows, words), other = made(1), made(2)[0]
    sparse = [f"{row[:3]}..{row[5:]}" if at % 3 == 1 else row for at, row in enumerate(other)]
    titled = lines(["Solution 1"], y=760).replace("12 Tf", "24 Tf") + page_of(1)
    data = pdf(page_of(1), page_of(2), cells(rows) + cells(other, 350), cells(sparse), titled, page_of(1))
    assert read(data) == [(rows, words), made(2), (rows, words)]
    assert drawn == [1, 2, 6]


def test_a_book_past_its_budget_goes_without_pictures(drawn, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BOOK_PICTURE_BYTES", 1)
    readings = read_pictures(pdf(*map(page_of, range(3))), "", unwatched)
    assert [(bool(each.sheet.picture), len(each.warnings)) for each in readings] == [(1, 0), (0, 1), (0, 0)]
    assert drawn == [1]


def test_a_page_that_cannot_be_read_is_named(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PICTURE_CELLS", 100)
    large = cells([row + "X" for row in made(3)[0]])
    readings = read_pictures(pdf(page_of(1), large, page_of(2), large), "", unwatched)
    assert [each.page for each in readings] == [1, 3]
    assert [str(note)[:19] for note in readings[1].warnings] == ["Page 2 was left out", "Page 4 was left out"]


def test_a_slow_page_does_not_hold_up_another_file(monkeypatch):
    others = []

    def read_another_meanwhile(*_):
        thread = threading.Thread(target=lambda: others.extend(read(pdf(page_of(1)))), daemon=True)
        thread.start()
        thread.join(30)
        raise NoGridError("nothing")

    monkeypatch.setattr(scan, "read_or_explain", read_another_meanwhile)
    with pytest.raises(NoGridError):
        read(packed(Image.new("RGB", (200, 200)), "PDF"))
    assert others == [made(1)]


def test_a_list_that_is_a_picture_on_a_typed_page():
    rows, words = made(1)
    with pypdfium2.PdfDocument(pdf(cells(rows))) as document:
        image, page = pypdfium2.PdfImage.new(document), document[0]
        image.load_jpeg(io.BytesIO(packed(list_picture(words), "JPEG")))
        image.set_matrix(pypdfium2.PdfMatrix().scale(300, 300).translate(50, 100))
        page.insert_obj(image)
        page.gen_content()
        document.save(stream := io.BytesIO())
    assert read(stream.getvalue()) == [(rows, words)]


def test_stray_bytes_before_the_header():
    assert read(b"\xef\xbb\xbfContent-Type: application/pdf\r\n\r\n" + pdf(page_of(1))) == [made(1)]
    assert not is_picture(b"Files begin with %PDF-1.4\nCATX\nDOGY\n")


def test_avif():
    page = sheet()
    assert read(packed(page.image, "AVIF", speed=10))[0][0] == page.rows


@pytest.mark.parametrize("kind", ["JPEG", "PDF", "typed"])
def test_the_list_may_be_a_second_file(tmp_path, kind):
    rows, words = made(1)
    data = (
        pdf("", lines(words[:3]), lines(words[3:])) if kind == "typed" else packed(list_picture(words), kind)
    )
    result = run_json(write(tmp_path / "p.pdf", pdf(cells(rows))), "--words", write(tmp_path / "list", data))
    assert [each["word"] for each in result["words"]] == words


def test_a_second_file_without_words_is_refused(tmp_path):
    write(tmp_path / "list", pdf(""))
    status, _, error = run(write(tmp_path / "p.pdf", pdf(page_of(1))), "--words", "list", cwd=tmp_path)
    assert (status, error.splitlines()[0]) == (1, "WordSearch: invalid word list file")


@needs_real
def test_a_real_book():
    puzzles = run_json_lines(REAL / "pictures/puzzle-book.pdf")
    assert [each["page"] for each in puzzles] == list(range(5, 85))
    assert {(len(each["rows"]), len(each["words"])) for each in puzzles} == {(16, 24)}
    assert puzzles[0]["rows"][0] == "GPPDQRSAGNIWORTB"
