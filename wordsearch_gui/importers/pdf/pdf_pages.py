"""PDF files: by their own text where they have it, and otherwise as pictures."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from PIL import Image, ImageDraw

from wordsearch_gui.core.errors import NO_GRID, NoGridError
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.formats import attachments
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.sheet_json import is_format_1, read_format_1
from wordsearch_gui.importers.captions.choosing import list_alone, sort_captions
from wordsearch_gui.importers.captions.placed import Box, lies_in
from wordsearch_gui.importers.captions.sharing import drop_keys
from wordsearch_gui.importers.pdf import pdf_text
from wordsearch_gui.importers.pdf.pdf_file import PdfFile, Upright
from wordsearch_gui.importers.pdf.pdf_grids import TypedGrid
from wordsearch_gui.importers.pdf.pdf_typed import TypedPage, words_found
from wordsearch_gui.importers.pictures.book.picture_pages import PicturePage
from wordsearch_gui.importers.pictures.book.repeats import Puzzles
from wordsearch_gui.importers.pictures.decode.images import SMALL_SIDE, WORKING_SIDE
from wordsearch_gui.importers.pictures.page import scan

# The typed pages of a longer file get smaller pictures.
FEW_PAGES = 10
# What could show a grid or a list: so many letters, so many segments of paths, or such a share of the page.
_FEWEST_LETTERS, _FEWEST_SEGMENTS, _SMALLEST_PICTURE = 9, 100, 0.01
_MOST_OBLONG = 60
# In cells: what is drawn this near a grid is its frame.
_FRAME_MARGIN = 1.5


def own_puzzles(file: PdfFile, name: str) -> list[Reading]:
    """Our exports carry each puzzle whole."""
    first_page, readings = partial(attachments.first_page, page_count=file.page_count), []
    for label, data in file.attachments(first_page):
        try:
            value = json.loads(data)
        except (ValueError, RecursionError):
            continue
        if is_format_1(value):
            readings.append(Reading(read_format_1(value), name, page=first_page(label)))
    return sorted(readings, key=lambda each: each.page or 0)


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _is_within(inner: Box, boxes: Sequence[Box]) -> bool:
    return any(lies_in(box, *inner[:2]) and lies_in(box, *inner[2:]) for box in boxes)


class PdfPage:
    def __init__(self, file: PdfFile, number: int, name: str) -> None:
        self._file, self._number, self._name = file, number, name
        self._picture = PicturePage(partial(self._draw, WORKING_SIDE), name)
        self._text: TypedPage | None = None
        self._upright = Upright((0, 0, 0, 0), 0)

    def _read_text(self, progress: Progress) -> TypedPage:
        if not self._text:
            characters, self._upright = self._file.text(self._number)
            self._text = TypedPage(characters, progress)
        return self._text

    def _scale(self, side: int) -> float:
        return side / max(*self._upright.size, 1)

    def _draw(self, side: int) -> Image.Image:
        return self._file.image(self._number, self._upright, self._scale(side))

    def _shows_more(self, text: TypedPage, grids: Sequence[TypedGrid] = ()) -> bool:
        """Whether, beside these grids, it may have letters that only its picture reveals."""
        width, height = self._upright.size
        if not min(width, height) * _MOST_OBLONG > max(width, height):
            return False
        if text.has_unmapped_words or (not grids and len(text.unmapped) >= _FEWEST_LETTERS):
            return True
        return self._has_drawings_beside([each.box(_FRAME_MARGIN) for each in grids])

    def _has_drawings_beside(self, boxes: Sequence[Box]) -> bool:
        """Enough of them to be letters."""
        width, height = self._upright.size
        every = self._file.drawings(self._number, self._upright)
        drawn = [each for each in every if not _is_within(each.box, boxes)]
        pictures = [_area(each.box) for each in drawn if not each.segments]
        return (
            len(pictures) >= _FEWEST_LETTERS
            or sum(pictures) > _SMALLEST_PICTURE * width * height
            or sum(each.segments for each in drawn) >= _FEWEST_SEGMENTS
        )

    def _with_drawn_list(self, sheet: Sheet, text: TypedPage, progress: Progress) -> Sheet:
        if (sheet.words and not text.has_unmapped_words) or not self._shows_more(text, text.grids):
            return sheet
        image, scale = self._picture.image.copy(), self._scale(WORKING_SIDE)
        for grid in text.grids:
            left, top, right, bottom = (round(each * scale) for each in grid.box())
            paper = image.getpixel((min(max(left, 0), image.width - 1), min(max(top, 0), image.height - 1)))
            ImageDraw.Draw(image).rectangle((left, top, right, bottom), paper)
        drawn = scan.continued_in(sheet.with_words(()), image, progress)
        return drawn if words_found(drawn, progress) > words_found(sheet, progress) else sheet

    def _pictures(self, grids: Sequence[TypedGrid]) -> Iterator[Picture]:
        side = WORKING_SIDE if self._file.page_count <= FEW_PAGES else SMALL_SIDE
        image, scale = self._picture.image if side == WORKING_SIDE else self._draw(side), self._scale(side)
        for lattice in (each.lattice for each in grids):
            scaled = replace(lattice, points=lattice.points * scale, size=lattice.size * scale)
            yield scan.as_picture(image, scaled)

    def _typed(self, text: TypedPage, known: Puzzles, illustrated: bool, progress: Progress) -> list[Reading]:
        chosen = [at for at in drop_keys(text.sheets) if not known.have_key(text.sheets[at])]
        pictures = self._pictures([text.grids[at] for at in chosen])
        readings = []
        for at in chosen:
            sheet = self._with_drawn_list(text.sheets[at], text, progress)
            sheet = replace(sheet, picture=next(pictures)) if illustrated else sheet
            readings.append(Reading(sheet, self._name, warnings=text.warnings(at)))
        return readings

    def puzzles(self, known: Puzzles, illustrated: bool, progress: Progress) -> list[Reading]:
        brief = part_of(progress, 0, 0)
        if not (text := self._read_text(brief)).is_garbled:
            if readings := text.in_lines(self._name, brief):
                return [each for each in readings if not known.have_key(each.sheet)]
            if text.grids:
                return self._typed(text, known, illustrated, brief)
            if not (text.looks_like_grid or self._shows_more(text)):
                raise NoGridError(NO_GRID)
        return self._picture.puzzles(known, illustrated, progress)

    def continued(self, sheet: Sheet, progress: Progress) -> Sheet:
        text = self._read_text(progress)
        if not text.has_unmapped_words:
            longer = scan.continued(sheet, pdf_text.as_read(text.captions), progress)
            if longer != sheet:
                return longer
        return self._picture.continued(sheet, progress) if self._shows_more(text) else sheet

    def entries(self, grid: Grid, progress: Progress) -> tuple[list[Entry], list[Message]]:
        text = self._read_text(progress)
        captions = pdf_text.as_read(text.captions)
        typed = sort_captions(captions, grid.rows, -inf, progress).entries
        if (text.has_unmapped_words or not typed) and self._shows_more(text):
            return self._picture.entries(grid, progress)
        # Among several pages, one with no word of the grid is a cover.
        if not text.grids and (typed or self._file.page_count == 1):
            typed = list_alone(captions, grid.rows, progress).entries
        return [Entry(each.word, each.clue) for each in typed], []


def pages_in(file: PdfFile, name: str) -> Iterator[PdfPage]:
    return (PdfPage(file, number, name) for number in range(1, file.page_count + 1))
