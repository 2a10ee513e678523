"""From a picture to a puzzle."""

import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from math import inf
from typing import TypeVar

import numpy as np
from PIL import Image

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.errors import NO_GRID, NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.picture import Picture, Point
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.pictures.captions import (
    Caption,
    Captions,
    all_entries,
    drop_keys,
    sort_captions,
)
from wordsearch_gui.importers.pictures.grids import Frame, SeenGrid, read_grids
from wordsearch_gui.importers.pictures.ink import greys, ink_of
from wordsearch_gui.importers.pictures.lattice import Lattice
from wordsearch_gui.importers.pictures.settling import settle
from wordsearch_gui.importers.pictures.text_lines import read_captions, read_loose_captions

T = TypeVar("T")


def as_picture(image: Image.Image, lattice: Lattice | None = None) -> Picture:
    """Turned by quarters, so that the rows run as nearly level as they can."""
    centres: tuple[tuple[Point, ...], ...] = ()
    if lattice:
        frames = lattice.frames(lattice.all_places(margin=1))
        points, across = frames[:, 0], frames[:, 2].mean(axis=0)
        for _ in range(round(np.arctan2(across[1], across[0]) / (np.pi / 2)) % 4):
            points = np.column_stack([points[:, 1], image.width - points[:, 0]])
            image = image.transpose(Image.Transpose.ROTATE_90)
        centres = tuple(
            tuple((x, y) for x, y in row.tolist()) for row in np.split(points.round(2), lattice.shape[0] + 2)
        )
    image.save(packed := io.BytesIO(), "JPEG", quality=90)
    return Picture(packed.getvalue(), centres)


def read_list(image: Image.Image, lattice: Lattice, rows: Sequence[Row], progress: Progress) -> Captions:
    """Dark on light and light on dark, since the list need not be as the grid is."""
    found = Captions([], None, False)
    for grey in islice(greys(image), 2):
        captions, top = read_captions(ink_of(grey), lattice, progress)
        if (found := sort_captions(captions, rows, top, progress)).entries:
            break
    return found


def _reading(image: Image.Image, grid: SeenGrid, name: str, progress: Progress) -> Reading:
    found = read_list(image, grid.lattice, grid.rows, progress)
    sheet, notes = settle(found.sheet_with(grid.rows), found.entries, grid.doubtful, part_of(progress, 1, 1))
    sheet = replace(sheet, doubtful=grid.doubtful, picture=as_picture(image, grid.lattice))
    return Reading(sheet, name, warnings=(*grid.warnings, *notes))


def read_picture(
    image: Image.Image, name: str, progress: Progress, frame: Frame | None = None
) -> list[Reading]:
    grids = read_grids(image, frame, part_of(progress, 0, 0.5))
    readings = [_reading(image, grid, name, lambda _: progress(0.7)) for grid in grids]
    return [readings[index] for index in drop_keys([each.sheet for each in readings])]


def read_list_picture(image: Image.Image, grid: Grid, progress: Progress) -> tuple[list[Entry], list[str]]:
    """The entries of a picture that holds only a list, and the warnings."""
    found = all_entries(read_loose_captions(ink_of(next(greys(image))), progress), grid.rows, progress)
    if not found:
        raise PuzzleFileFormatException("no words could be read in it")
    return [Entry(each.word, each.clue) for each in found], []


def continued(sheet: Sheet, captions: Sequence[Caption], progress: Progress) -> Sheet:
    """With the entries of a following page, if the grid holds most of them."""
    found = sort_captions(captions, sheet.grid.rows, -inf, progress).entries
    new = [Entry(each.word, each.clue) for each in found if each.word not in sheet.words]
    held = Evidence(sheet.grid.rows, progress).count([each.word for each in new])
    return sheet.with_entries([*sheet.entries, *new]) if 2 * held > len(new) else sheet


def continued_in(sheet: Sheet, image: Image.Image, progress: Progress) -> Sheet:
    return continued(sheet, read_loose_captions(ink_of(next(greys(image))), progress), progress)


def read_or_explain(
    image: Image.Image, name: str, progress: Progress, frame: Frame | None = None
) -> list[Reading]:
    """An error carries the picture, for the user to place the grid's corners on."""
    try:
        return read_picture(image, name, progress, frame)
    except NoGridError as error:
        error.picture = as_picture(image)
        raise


def read_pages(
    pages: Sequence[T], read: Callable[[T, Progress], list[Reading]], progress: Progress
) -> list[Reading]:
    """Pages without a puzzle are passed over, unless none has one."""
    readings: list[Reading] = []
    errors = []
    for index, page in enumerate(pages):
        try:
            readings.extend(read(page, part_of(progress, index / len(pages), (index + 1) / len(pages))))
        except NoGridError as error:
            errors.append(error)
    if not readings:
        raise errors[0] if errors else NoGridError(NO_GRID)
    return readings
