import random
from dataclasses import replace
from math import hypot

import pytest
from PIL import Image, ImageChops
from PySide6.QtGui import QFontDatabase, QImage, QPainter

from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import STEPS, Location
from wordsearch_gui.render.board.capsule import DIAGONAL_RADIUS
from wordsearch_gui.render.board.geometry import Mark, Path, PathIndex, Scene, Window, shown_direction
from wordsearch_gui.render.board.painter import GridPainter
from wordsearch_gui.render.board.style import Theme

pytestmark = pytest.mark.usefixtures("qapp")
either_medium = pytest.mark.parametrize("on_paper", [False, True])
SCRIPTS = QFontDatabase.WritingSystem


def painted(scene, window, cell, on_paper):
    image = QImage(len(window.columns) * cell, len(window.rows) * cell, QImage.Format.Format_RGBX8888)
    image.fill("white")
    with QPainter(image) as painter:
        painter.translate(-window.columns.start * cell, -window.rows.start * cell)
        GridPainter(Theme.for_paper(), cell, on_paper=on_paper).paint(painter, scene, window)
    return Image.frombytes("RGBX", image.size().toTuple(), bytes(image.constBits())).convert("RGB")


def scene_of(rows, locations, marked, roll, mirrored):
    grid = Grid(rows)
    paths, lit = PathIndex(locations, grid.shape), [Path(locations[0], 0)]
    covered = {marked[0]: {marked[1]}}
    return Scene(grid, paths, lit, {marked: Mark.FAULT}, roll, covered, ringed=True, mirrored=mirrored)


@either_medium
@pytest.mark.parametrize("roll", [(0, 0), (2, 7), (4, 59)])
@pytest.mark.parametrize("columns", [range(-1, 12), range(20, 41), range(47, 61)])
def test_a_mirrored_grid_looks_like_the_grid_with_its_rows_reversed(on_paper, roll, columns):
    rng, shape = random.Random(1), (5, 60)
    rows = ["".join(rng.choices("BCFGJKLPR", k=60)) for _ in range(5)]
    places = [Location((rng.randrange(5), at), rng.choice([*STEPS]), 4, shape) for at in range(0, 60, 3)]
    turned = [
        replace(
            each, start=(each.start[0], 59 - each.start[1]), direction=shown_direction(each.direction, True)
        )
        for each in places
    ]
    mirrored = scene_of(rows, places, (1, 3), roll, True)
    plain = scene_of([row[::-1] for row in rows], turned, (1, 56), (roll[0], -roll[1] % 60), False)
    window = Window(range(-1, 6), columns)
    difference = ImageChops.difference(*(painted(each, window, 30, on_paper) for each in (mirrored, plain)))
    # The edges of curves may round the other way.
    assert max(high for _, high in difference.getextrema()) < 64


@either_medium
@pytest.mark.parametrize("faded", [False, True])
@pytest.mark.parametrize(
    ("text", "script"),
    [
        *((text, SCRIPTS.Latin) for text in ("IJ", "SCH", "WWW", "Ọ̀")),
        *((text, SCRIPTS.Devanagari) for text in ("कि", "क्ष", "स्त्री")),
        ("น้ำ", SCRIPTS.Thai),
        ("ל", SCRIPTS.Hebrew),
        ("ض", SCRIPTS.Arabic),
    ],
)
def test_a_cell_is_centred_inside_its_capsule(text, script, faded, on_paper):
    if script != SCRIPTS.Latin and not QFontDatabase.families(script):
        pytest.skip("no font for this script")
    cell, row = 100, -1 if faded else 1
    image = painted(
        Scene(Grid([(text,) * 3] * 3), ringed=True), Window(range(row, row + 1), range(1, 2)), cell, on_paper
    )
    grey = image.convert("L")
    ink = [(x - 49.5, y - 49.5) for x in range(2, 98) for y in range(2, 98) if grey.getpixel((x, y)) < 200]
    assert 0.2 * cell < max(hypot(*point) for point in ink) < DIAGONAL_RADIUS * cell
    across, down = ((min(axis) + max(axis)) / 2 for axis in zip(*ink, strict=True))
    assert abs(across) < 0.02 * cell
    assert abs(down) < 0.08 * cell
