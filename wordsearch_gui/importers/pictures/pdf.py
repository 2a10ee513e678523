"""PDF files: by their own text where they have it, and otherwise as pictures."""

import json
from collections.abc import Iterator
from dataclasses import replace
from math import prod
from threading import Lock
from typing import Any

import numpy as np
import pypdfium2
from PIL import Image

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import NO_GRID, NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.solver import solve
from wordsearch_gui.formats import attachments
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.sheet_json import is_format_1, read_format_1
from wordsearch_gui.importers.digraphs import digraph_warnings
from wordsearch_gui.importers.layout import read_layouts
from wordsearch_gui.importers.pictures import scan
from wordsearch_gui.importers.pictures.captions import sort_captions
from wordsearch_gui.importers.pictures.images import WORKING_SIDE
from wordsearch_gui.importers.pictures.pdf_text import PageText

# PDFium must never run in two threads, and a cancelled job may still be in it.
_ONE_AT_A_TIME = Lock()


def _own_puzzles(document: Any, name: str) -> Iterator[Reading]:
    """Our exports carry each puzzle whole."""
    for attachment in map(document.get_attachment, range(document.count_attachments())):
        if page := attachments.first_page(attachment.get_name(), len(document)):
            try:
                value = json.loads(bytes(attachment.get_data()))
            except (ValueError, RecursionError):
                continue
            if is_format_1(value):
                yield Reading(read_format_1(value), name, page=page)


def _typed_puzzle(text: str, name: str, progress: Progress) -> Reading | None:
    """Only a full rectangle that holds most of its words, since the page may show another grid."""
    try:
        layout = read_layouts(text, progress)[0]
    except PuzzleFileFormatException:
        return None
    sheet = layout.sheet
    found = sum(map(bool, solve(sheet, progress=progress).locations))
    vouched = 2 * found > len(sheet.words) if sheet.words else min(sheet.grid.shape) > 6
    convincing = not sheet.grid.shaped and min(sheet.grid.shape) > 3 and vouched
    warnings = (*layout.warnings, *digraph_warnings(sheet, progress))
    return Reading(sheet, name, warnings=warnings) if convincing else None


def _read_page(page: Any, name: str, progress: Progress) -> list[Reading]:
    text = PageText(page)
    bitmap = page.render(scale=WORKING_SIDE / max(*page.get_size(), 1))
    image: Image.Image = bitmap.to_pil().convert("RGB")
    if min(image.size) < 32:
        raise NoGridError(NO_GRID)
    typed = _typed_puzzle(text.as_typed(), name, lambda _: progress(0.1))
    grid = text.grid(lambda _: progress(0.1))
    if typed and (not grid or grid[0].fill < 1 or len(grid[0].places) < prod(typed.sheet.grid.shape)):
        return [typed]
    if not grid:
        return scan.read_or_explain(image, name, progress)
    lattice, rows = grid
    found = sort_captions(text.captions(), rows, float(lattice.points[:, 1].min()), progress)
    to_pixel = bitmap.get_posconv(page).to_bitmap
    pixels = np.array([to_pixel(*point) for point in (lattice.points @ text.upright).tolist()], float)
    lattice = replace(lattice, points=pixels, size=lattice.size * WORKING_SIDE / max(page.get_size()))
    if not found.entries and (drawn := scan.read_list(image, lattice, rows, progress)).entries:
        found = drawn
    return [Reading(replace(found.sheet_with(rows), picture=scan.as_picture(image, lattice)), name)]


def read_pdf(data: bytes, name: str, progress: Progress) -> list[Reading]:
    try:
        with _ONE_AT_A_TIME, pypdfium2.PdfDocument(data) as document:
            if own := sorted(_own_puzzles(document, name), key=lambda each: each.page or 0):
                return own
            limits.require_within(len(document), limits.MAX_PAGES, "pages")
            return scan.read_pages(
                range(1, len(document) + 1),
                lambda number, part: [
                    replace(each, page=number) for each in _read_page(document[number - 1], name, part)
                ],
                progress,
            )
    except pypdfium2.PdfiumError as error:
        locked = getattr(error, "err_code", None) == pypdfium2.raw.FPDF_ERR_PASSWORD
        raise PuzzleFileFormatException(
            "it is locked with a password" if locked else "the PDF is damaged"
        ) from None
