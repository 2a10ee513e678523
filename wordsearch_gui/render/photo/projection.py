"""A puzzle's picture as an image, and how its grid lies in it."""

from functools import lru_cache
from itertools import product
from math import dist, hypot
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPolygonF, QTransform

from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.picture import CLOCKWISE, Picture
from wordsearch_gui.core.sheet import Sheet

# In cells: what is kept around the grid, and where a cell's paper is sampled.
_MARGIN = 0.45
_SAMPLES = (-0.4, -0.27, -0.13, 0, 0.13, 0.27, 0.4)
# That of a phone's camera, in lengths of the picture.
_FOCAL_LENGTH = 0.8
# Each cell says where a point would be if all lay as it does, and the cell there is asked next.
_APPROACHES = 5


@lru_cache(maxsize=2)
def _decoded(jpeg: bytes) -> QImage:
    """Its pixels alone: Qt would write a comment or a colour profile out again."""
    read = QImage.fromData(jpeg).convertToFormat(QImage.Format.Format_RGB32)
    return (
        read if read.isNull() else QImage(read.constBits(), read.width(), read.height(), read.format()).copy()
    )


def image_of(picture: Picture) -> QImage:
    return _decoded(picture.jpeg)


def decodes(picture: Picture | None) -> bool:
    return picture is not None and not image_of(picture).isNull()


def drawable_picture(sheet: Sheet | None) -> Picture | None:
    """The picture, if answers can be drawn on it."""
    picture = sheet.aligned_picture if sheet else None
    return picture if decodes(picture) else None


def pitch_of(picture: Picture, cell: Cell) -> float:
    (row, column), here = cell, picture.pixel(*cell)
    return (dist(here, picture.pixel(row + 1, column)) + dist(here, picture.pixel(row, column + 1))) / 2


def cell_frame(picture: Picture, cell: Cell) -> QTransform:
    """From a unit square about the origin to the cell as it lies in the picture."""
    row, column = cell
    across, down = (
        QPointF(*picture.pixel(row + y, column + x)) - QPointF(*picture.pixel(row - y, column - x))
        for x, y in ((0.5, 0), (0, 0.5))
    )
    return QTransform(across.x(), across.y(), down.x(), down.y(), *picture.pixel(row, column))


def place_at(picture: Picture, point: QPointF) -> tuple[float, float]:
    """The row and column at a pixel, with their fractions, and beyond the grid too."""
    (height, width), cell = picture.shape, (picture.shape[0] // 2, picture.shape[1] // 2)
    for _ in range(_APPROACHES):
        off = cell_frame(picture, cell).inverted()[0].map(point)
        row, column = cell[0] + off.y(), cell[1] + off.x()
        cell = min(max(round(row), 0), height - 1), min(max(round(column), 0), width - 1)
    return row, column


def paper_colour(picture: Picture, cell: Cell) -> QColor:
    """The median, since a letter covers less than half of its cell."""
    image, frame = image_of(picture), cell_frame(picture, cell)
    points = (frame.map(QPointF(x, y)).toPoint() for x, y in product(_SAMPLES, repeat=2))
    colours = sorted(map(image.pixelColor, filter(image.valid, points)), key=QColor.lightness)
    return colours[len(colours) // 2] if colours else QColor("white")


def _onto(source: QPolygonF, target: QPolygonF) -> QTransform:
    transform = QTransform()
    QTransform.quadToQuad(source, target, transform)
    return transform


def _rectangle(width: float, height: float) -> QPolygonF:
    return QPolygonF([QPointF(x * width, y * height) for x, y in CLOCKWISE])


def _cell_aspect(picture: Picture, outline: QPolygonF) -> float:
    """Width to height. Foreshortening is undone for a guessed camera, so only as far as a square."""
    (height, width), size, corners = picture.shape, image_of(picture).size(), picture.corners
    top, right, bottom, left = map(dist, corners, corners[1:] + corners[:1])
    seen = _onto(_rectangle(width, height), outline.translated(-size.width() / 2, -size.height() / 2))
    focal = _FOCAL_LENGTH * max(size.width(), size.height())
    across = hypot(seen.m11(), seen.m12(), focal * seen.m13())
    down = hypot(seen.m21(), seen.m22(), focal * seen.m23())
    return median([(top + bottom) / width / ((left + right) / height), across / down, 1])


class Levelling(NamedTuple):
    """`transform` undoes turn and perspective, into cells `aspect` wide and 1 high. `area` is the crop."""

    transform: QTransform
    area: QRectF
    aspect: float

    @classmethod
    def of(cls, picture: Picture) -> "Levelling":
        (height, width), outline = picture.shape, QPolygonF([QPointF(*each) for each in picture.corners])
        aspect = _cell_aspect(picture, outline)
        transform = _onto(outline, _rectangle(width * aspect, height))
        # A curved page bulges out between its corners.
        edge = [picture.pixel(y, x) for y in (-0.5, height - 0.5) for x in range(width)]
        edge += [picture.pixel(y, x) for y in range(height) for x in (-0.5, width - 0.5)]
        bulged = QPolygonF([transform.map(QPointF(*each)) for each in edge]).boundingRect()
        return cls(transform, bulged.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN), aspect)
