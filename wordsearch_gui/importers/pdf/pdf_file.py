"""Every call into PDFium. It must never run in two threads, so each call briefly takes one lock."""

import ctypes
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from math import atan2, hypot, pi
from threading import Lock
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.importers.captions.placed import Box, lies_in

# Left, top, right and bottom, in points from the upright page's top left corner.
# Stands for a character whose font does not say which it is.
UNMAPPED = "\ufffd"
# The height of a capital, in sizes of the font.
CAPITAL = 0.7
_SURROGATES_AND_PRIVATE = range(0xD800, 0xF900)
_LAST_PUBLIC = 0xEFFFF
_RECTANGLE_SEGMENTS, _WHITE, _MOST_COVERS = 5, 250, 50
_ONE_AT_A_TIME = Lock()


class Character(NamedTuple):
    text: str
    left: float
    right: float
    middle: float
    size: float

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2


class Drawing(NamedTuple):
    """A picture, or else a path of so many segments."""

    box: Box
    segments: int = 0


class Upright(NamedTuple):
    """The visible part of a page, turned clockwise by quarters so that most of its text is level."""

    crop: tuple[float, float, float, float]
    turns: int

    @property
    def size(self) -> tuple[float, float]:
        return self.box(*self.crop)[2:]

    def point(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self.crop
        margins = x - left, y - bottom, right - x, top - y
        return margins[self.turns], margins[self.turns - 1]

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x, y), (other_x, other_y) = self.point(left, bottom), self.point(right, top)
        return min(x, other_x), min(y, other_y), max(x, other_x), max(y, other_y)


class _Glyph(NamedTuple):
    text: str
    size: float
    turns: int
    origin: tuple[float, float]
    box: tuple[float, float, float, float]


@contextmanager
def _in_pdfium() -> Iterator[None]:
    try:
        with _ONE_AT_A_TIME:
            yield
    except pypdfium2.PdfiumError as error:
        locked = getattr(error, "err_code", None) == raw.FPDF_ERR_PASSWORD
        raise PuzzleFileFormatException(
            Message("it is locked with a password") if locked else Message("the PDF is damaged")
        ) from None


def _letter(text: Any, index: int) -> str:
    code = raw.FPDFText_GetUnicode(text, index)
    if code == ord(" "):
        return ""
    private = code in _SURROGATES_AND_PRIVATE or code > _LAST_PUBLIC
    if private or raw.FPDFText_HasUnicodeMapError(text, index) == 1:
        return UNMAPPED
    return chr(code).strip() if code > ord(" ") else ""


def _glyphs(text: Any, crop: Box, covers: dict[int, list[Box]]) -> Iterator[_Glyph]:
    matrix, box, x, y = raw.FS_MATRIX(), raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    limits.require_within(
        count := raw.FPDFText_CountChars(text), limits.MAX_PAGE_CHARACTERS, Over.CHARACTERS_ON_A_PAGE
    )
    for index in range(count):
        if not ((letter := _letter(text, index)) and (drawn := raw.FPDFText_GetTextObject(text, index))):
            continue
        # A scanner's own guesses lie invisibly over the picture.
        if raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            continue
        raw.FPDFText_GetLooseCharBox(text, index, box)
        across, up = (box.left + box.right) / 2, (box.bottom + box.top) / 2
        if covers and any(
            lies_in(each, across, up) for each in covers.get(ctypes.addressof(drawn.contents), ())
        ):
            continue
        raw.FPDFText_GetMatrix(text, index, matrix)
        size = abs(raw.FPDFText_GetFontSize(text, index)) * hypot(matrix.c, matrix.d)
        if size > 0 and crop[0] <= across <= crop[2] and crop[1] <= up <= crop[3]:
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            turns = round(atan2(matrix.b, matrix.a) / (pi / 2)) % 4
            yield _Glyph(letter, size, turns, (x.value, y.value), (box.left, box.bottom, box.right, box.top))


def _on_page(item: Any) -> tuple[float, float, float, float]:
    """An object's own bounds are those within its form."""
    bounds = item.get_bounds()
    while item := item.container:
        bounds = item.get_matrix().on_rect(*bounds)
    left, bottom, right, top = bounds
    return left, bottom, right, top


def _has_typed_annotations(page: Any) -> bool:
    """Flattened, they are text of the page like any other."""
    kinds = set()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        kinds.add(raw.FPDFAnnot_GetSubtype(annotation := raw.FPDFPage_GetAnnot(page, index)))
        raw.FPDFPage_CloseAnnot(annotation)
    return not kinds.isdisjoint((raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_WIDGET))


def _white_box(item: Any) -> Box | None:
    colour, fill, stroke = [ctypes.c_uint() for _ in range(4)], ctypes.c_int(), ctypes.c_int()
    raw.FPDFPageObj_GetFillColor(item, *colour)
    raw.FPDFPath_GetDrawMode(item, fill, stroke)
    if (
        not fill.value
        or min(each.value for each in colour) < _WHITE
        or raw.FPDFPath_CountSegments(item) > _RECTANGLE_SEGMENTS
    ):
        return None
    raw.FPDFPageObj_GetBounds(item, *(sides := [ctypes.c_float() for _ in range(4)]))
    return sides[0].value, sides[1].value, sides[2].value, sides[3].value


def _covers(page: Any) -> dict[int, list[Box]]:
    """For each text object, by its address, the last white boxes that are drawn after it."""
    covers: dict[int, list[Box]] = {}
    later: list[Box] = []
    for index in reversed(range(raw.FPDFPage_CountObjects(page))):
        kind = raw.FPDFPageObj_GetType(item := raw.FPDFPage_GetObject(page, index))
        if kind == raw.FPDF_PAGEOBJ_TEXT and later:
            covers[ctypes.addressof(item.contents)] = later
        elif kind == raw.FPDF_PAGEOBJ_PATH and len(later) < _MOST_COVERS and (box := _white_box(item)):
            later = [*later, box]
    return covers


class PdfFile:
    """Pages count from 1."""

    def __init__(self, data: bytes) -> None:
        with _in_pdfium():
            self._document = pypdfium2.PdfDocument(data)
            self._document.init_forms()
            self.page_count = len(self._document)
        self._flattened: set[int] = set()

    def close(self) -> None:
        with _in_pdfium():
            self._document.close()

    @contextmanager
    def _page(self, number: int) -> Iterator[Any]:
        # Left to the garbage collector, a page would be closed outside the lock.
        with _in_pdfium():
            if number not in self._flattened:
                self._flattened.add(number)
                with closing(self._document[number - 1]) as page:
                    if _has_typed_annotations(page):
                        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
            with closing(self._document[number - 1]) as page:
                yield page

    def attachments(self, wanted: Callable[[str], object]) -> list[tuple[str, bytes]]:
        with _in_pdfium():
            found = map(self._document.get_attachment, range(self._document.count_attachments()))
            return [(name, bytes(each.get_data())) for each in found if wanted(name := each.get_name())]

    def text(self, number: int) -> tuple[list[Character], Upright]:
        """The visible characters that run the way that most do."""
        with self._page(number) as page, closing(page.get_textpage()) as text:
            crop, shown_turns = page.get_bbox(), page.get_rotation() // 90
            glyphs = list(_glyphs(text.raw, crop, _covers(page)))
        turns = Counter(each.turns for each in glyphs).most_common(1)[0][0] if glyphs else shown_turns
        upright, characters = Upright(crop, turns), []
        for each in glyphs:
            if each.turns == turns:
                left, _, right, _ = upright.box(*each.box)
                middle = upright.point(*each.origin)[1] - each.size * CAPITAL / 2
                characters.append(Character(each.text, left, right, middle, each.size))
        return characters, upright

    def drawings(self, number: int, upright: Upright) -> list[Drawing]:
        """Without plain rules and boxes."""
        found = []
        with self._page(number) as page:
            for item in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]):
                is_path = item.type == raw.FPDF_PAGEOBJ_PATH
                segments = raw.FPDFPath_CountSegments(item) if is_path else 0
                if not is_path or segments > _RECTANGLE_SEGMENTS:
                    found.append(Drawing(upright.box(*_on_page(item)), segments))
        return found

    def image(self, number: int, upright: Upright, scale: float) -> Image.Image:
        with self._page(number) as page:
            rotation = (90 * upright.turns - page.get_rotation()) % 360
            with closing(page.render(scale=scale, rotation=rotation)) as bitmap:
                image: Image.Image = bitmap.to_pil().convert("RGB")
        return image
