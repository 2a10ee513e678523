"""From a picture to a puzzle."""

import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

import numpy as np
from PIL import Image

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.errors import NO_GRID, NoGridError
from wordsearch_gui.core.picture import Picture, Point
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers.pictures.captions import Captions, sort_captions
from wordsearch_gui.importers.pictures.grids import Frame, read_grids
from wordsearch_gui.importers.pictures.ink import greys, ink_of
from wordsearch_gui.importers.pictures.lattice import Lattice
from wordsearch_gui.importers.pictures.settling import settle
from wordsearch_gui.importers.pictures.text_lines import read_captions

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


def read_picture(
    image: Image.Image, name: str, progress: Progress, frame: Frame | None = None
) -> list[Reading]:
    grid = read_grids(image, frame, part_of(progress, 0, 0.5))[0]
    rows, doubtful, finishing = grid.rows, grid.doubtful, part_of(progress, 0.95, 0.95)
    found, picture = (
        read_list(image, grid.lattice, rows, part_of(progress, 0.5, 0.95)),
        as_picture(image, grid.lattice),
    )
    sheet, notes = settle(found.sheet_with(rows), found.entries, doubtful, finishing)
    return [
        Reading(replace(sheet, doubtful=frozenset(doubtful), picture=picture), name, warnings=tuple(notes))
    ]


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
