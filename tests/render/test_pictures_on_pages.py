import io
from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import QRectF

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render import exports
from wordsearch_gui.render.geometry import PathIndex, Scene
from wordsearch_gui.render.overlay import PicturePage
from wordsearch_gui.render.page_options import PICTURE, PageOptions
from wordsearch_gui.render.pages import Page

pytestmark = pytest.mark.usefixtures("qapp")
SHEET = Sheet(Grid(["ATXYZ"], wrap=False), ["AT"])


@pytest.fixture
def picture():
    Image.new("RGB", (280, 120), "white").save(jpeg := io.BytesIO(), "JPEG")
    return Picture(jpeg.getvalue(), tuple(tuple((x, y) for x in range(20, 280, 40)) for y in (20, 60, 100)))


def test_only_a_book_without_any_picture_has_no_picture_sheet(picture):
    options = PageOptions(PICTURE)
    laid_out = exports.printouts([SHEET, replace(SHEET, picture=picture)], options, unwatched)
    assert [type(page) for each in laid_out for page in each.pages] == [Page, PicturePage]
    with pytest.raises(PuzzleFileFormatException, match="not read from a picture"):
        exports.printouts([SHEET, SHEET], options, unwatched)


def test_answers_on_a_picture_are_neither_mirrored_nor_rolled(picture):
    paths = PathIndex([Location((0, 0), "E", 2, (1, 5))], (1, 5))
    image = PicturePage(
        picture, Scene(SHEET.grid, paths, roll=(0, 1), mirrored=True), False, QRectF()
    ).image()
    assert [image.pixelColor(x, 60) != "white" for x in range(60, 260, 40)] == [
        True,
        True,
        False,
        False,
        False,
    ]
