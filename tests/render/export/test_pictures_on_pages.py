import base64
import io
import re
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QRectF

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.board.geometry import PathIndex, Scene
from wordsearch_gui.render.content.page_options import PICTURE, PageOptions
from wordsearch_gui.render.content.worksheet import with_paths
from wordsearch_gui.render.export import exports
from wordsearch_gui.render.export.picture_pages import PictureKey, WholePicture
from wordsearch_gui.render.pages.booklet import Booklet

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("qapp")]
SHEET = Sheet(Grid(["ATXYZ"]), ["AT"])


@pytest.fixture
def picture():
    Image.new("RGB", (280, 120), "white").save(jpeg := io.BytesIO(), "JPEG")
    return Picture(jpeg.getvalue(), tuple(tuple((x, y) for x in range(20, 280, 40)) for y in (20, 60, 100)))


def test_only_a_book_without_any_picture_has_no_picture_sheet(picture):
    options = PageOptions(PICTURE)
    laid_out = exports.laid_out(with_paths([SHEET, replace(SHEET, picture=picture)], unwatched), options)
    assert [type(page.book) for each in laid_out for page in each.pages] == [Booklet, PictureKey]
    with pytest.raises(PuzzleFileFormatException, match="not read from a picture"):
        exports.require_possible([SHEET, SHEET], options)


def test_answers_on_a_picture_are_neither_mirrored_nor_rolled(picture):
    paths = PathIndex([Location((0, 0), "E", 2, (1, 5))], (1, 5))
    image = WholePicture(
        picture, Scene(SHEET.grid, paths, roll=(0, 1), mirrored=True), False, QRectF()
    ).image()
    assert [image.pixelColor(x, 60) != "white" for x in range(60, 260, 40)] == [
        True,
        True,
        False,
        False,
        False,
    ]


def pictures_in(extension, data):
    if extension == "png":
        return [Image.open(io.BytesIO(data))]
    if extension == "svg":
        return [
            Image.open(io.BytesIO(base64.b64decode(each)))
            for each in re.findall(rb'image/\w+;base64,([^"]+)', data)
        ]
    page = pypdfium2.PdfDocument(data)[0]
    return [each.get_bitmap().to_pil() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]


@pytest.mark.parametrize("extension", ["png", "svg", "pdf"])
@pytest.mark.parametrize("whole", [False, True])
def test_what_lies_around_the_grid_is_in_the_file_only_on_request(picture, extension, whole):
    photo = Image.new("RGB", (280, 200), "white")
    photo.paste("lime", (0, 130, 280, 200))
    photo.save(jpeg := io.BytesIO(), "JPEG")
    sheet = replace(SHEET, picture=replace(picture, jpeg=jpeg.getvalue()), instructions="Pupil 17")
    options = PageOptions(PICTURE, mono=True, whole_picture=whole)
    laid_out = exports.laid_out(with_paths([sheet], unwatched), options)
    (data,) = exports.exported_files(f"o.{extension}", laid_out, options, unwatched).values()
    assert b"Pupil 17" not in data
    (image,) = pictures_in(extension, data)
    red, green, _ = image.convert("RGB").split()
    assert (ImageChops.subtract(green, red).getextrema()[1] > 200) == whole
