"""Amazon KDP's rules for a book's interior, each checked on the file."""

import math

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tests.support import run, write

pytestmark = pytest.mark.slow
THEMES = "theme,word\n" + "".join(
    f"{theme},{word}\n"
    for theme, words in {
        "River": "otter heron salmon willow beaver",
        "Sky": "cloud comet eagle planet rainbow",
    }.items()
    for word in words.split()
)
BOOKS = {
    "plain": ["--count", 3, "--copyright", "2027 The Author", "--author", "The Author"],
    "wrapping": ["--wrap", "--size", 20, "--keys-per-page", 6],
    "bending": ["--bends", "any", "--shape", "heart", "--large-print"],
    "thick": ["--count", 76],
}


@pytest.fixture(scope="module", params=BOOKS)
def book(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("press")
    flags = ["--seed", 1, "--sheet", "book", "--paper", "6x9", "--press", *BOOKS[request.param]]
    status, _, errors = run("--make", write(folder / "w.csv", THEMES), "--export", folder / "b.pdf", *flags)
    assert status == 0, errors
    return folder / "b.pdf"


def some(pages):
    return [*pages[:7], *pages[-24:][::3]]


def operations(page):
    """Each with the scale and the width of line that it is drawn at."""
    states = [{"scale": 1, "width": 1}]
    for operands, name in ContentStream(page.get_contents(), page.pdf).operations:
        if name == b"q":
            states.append(dict(states[-1]))
        elif name == b"Q":
            states.pop()
        elif name == b"cm":
            a, b, c, d = map(float, operands[:4])
            states[-1]["scale"] *= math.sqrt(abs(a * d - b * c))
        elif name == b"w":
            states[-1]["width"] = float(operands[0])
        yield name, operands, states[-1]


def test_its_pages_are_of_the_trim_size_and_even_in_number(book):
    pages = PdfReader(book).pages
    assert {tuple(page.mediabox) for page in pages} == {(0, 0, 432, 648)}
    assert (len(pages) >= 24, len(pages) % 2) == (True, 0)


def test_it_holds_nothing_but_its_pages(book):
    reader = PdfReader(book)
    assert (set(reader.root_object), reader.metadata, reader.is_encrypted) == (
        {"/Type", "/Pages"},
        None,
        False,
    )
    assert not any("/Annots" in page for page in reader.pages)


def test_every_font_is_embedded(book):
    fonts = [
        each.get_object() for page in PdfReader(book).pages for each in page["/Resources"]["/Font"].values()
    ]
    assert fonts
    assert all("/FontFile2" in each["/DescendantFonts"][0]["/FontDescriptor"] for each in fonts)


def test_nothing_is_transparent(book):
    for page in PdfReader(book).pages:
        states = [each.get_object() for each in page["/Resources"]["/ExtGState"].values()]
        assert {(each.get("/ca", 1), each.get("/CA", 1), each.get("/SMask", "/None")) for each in states} == {
            (1, 1, "/None")
        }
        assert not page["/Resources"].get("/XObject")


def test_type_lines_and_greys_can_be_printed(book):
    sizes, widths, colours = [], [], set()
    for page in some(list(PdfReader(book).pages)):
        for name, operands, state in operations(page):
            if name == b"Tf":
                sizes.append(float(operands[1]) * state["scale"])
            elif name in (b"S", b"B", b"B*"):
                widths.append(state["width"] * state["scale"])
            elif name in (b"scn", b"SCN"):
                colours.add(tuple(map(float, operands)))
    assert min(sizes) >= 7
    assert min(widths) >= 0.75
    assert [each for each in colours if len(set(each)) > 1 or 0.9 < each[0] < 1] == []


def test_the_gutter_is_at_the_spine_and_grows_with_the_book(book):
    document = pypdfium2.PdfDocument(book)
    gutter = 72 * (0.375 if len(document) <= 150 else 0.5)
    for number in some(range(len(document))):
        rows, columns = np.nonzero(document[number].render(grayscale=True).to_numpy() < 250)
        left, right = columns.min(), 432 - columns.max()
        inner, outer = (right, left) if number % 2 else (left, right)
        assert inner >= gutter + 12
        assert min(outer, rows.min(), 648 - rows.max()) >= 18


def test_a_missing_font_is_an_error_that_names_near_ones(tmp_path):
    status, _, errors = run(
        "--make", write(tmp_path / "w.txt", "otter"), "--export", tmp_path / "o.pdf", "--font", "Robotto"
    )
    assert (status, "Roboto" in errors, list(tmp_path.glob("*.pdf"))) == (1, True, [])
