"""`python resources/samples/photo.py` makes the sample photo: one of our worksheets, lying on a table."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

TARGET = Path(__file__).parents[2] / "data" / "garden.jpg"
WORDS = "ACORN BLOSSOM CLOVER DAISY HEDGE LAVENDER MEADOW ORCHARD PETAL POPPY ROBIN TULIP"
SEED = 7
WIDTH, HEIGHT = 1280, 1640
# Where the page's corners lie, clockwise from its top left.
CORNERS = [(172, 118), (1128, 78), (1216, 1524), (92, 1566)]


def worksheet() -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.png")
        recipe = ["--make", "-", "--size", "11", "--seed", str(SEED), "--title", "In the Garden"]
        output = ["--export", str(page), "--sheet", "blank", "--paper", "a4"]
        command = [sys.executable, "-m", "wordsearch_gui", *recipe, *output]
        subprocess.run(command, input=WORDS.replace(" ", "\n"), text=True, check=True)
        return Image.open(page).convert("L").resize((1240, 1754), Image.Resampling.LANCZOS)


def in_perspective(page: Image.Image, around: int) -> Image.Image:
    flat = [(0, 0), (page.width, 0), page.size, (0, page.height)]
    equations = []
    for (x, y), (u, v) in zip(CORNERS, flat, strict=True):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    mapping = np.linalg.solve(np.array(equations, float), np.ravel(flat))
    return page.transform(
        (WIDTH, HEIGHT), Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BICUBIC, fillcolor=around
    )


def levels(image: Image.Image) -> np.ndarray:
    return np.asarray(image, float)[..., None] / 255


def clouds(chance: np.random.Generator, across: int, down: int) -> np.ndarray:
    """Smooth noise around zero, with so many bumps each way."""
    coarse = Image.fromarray(chance.integers(0, 256, (down, across), np.uint8))
    return levels(coarse.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)) - 0.5


def main() -> None:
    chance, page = np.random.default_rng(SEED), worksheet()
    outline = in_perspective(Image.new("L", page.size, 255), around=0)
    cover = levels(outline.filter(ImageFilter.GaussianBlur(1.5)))
    shadow = np.roll(levels(outline.filter(ImageFilter.GaussianBlur(13))), (12, 9), (0, 1))
    grain = 1 + 0.2 * clouds(chance, 46, 3) + 0.13 * clouds(chance, 330, 9)
    table = np.array([158, 112, 72]) * grain * (1 - 0.55 * shadow)
    paper = np.array([250, 246, 236]) * (0.13 + 0.87 * levels(in_perspective(page, around=255)))
    down, across = np.mgrid[0 : 1 : HEIGHT * 1j, 0 : 1 : WIDTH * 1j]
    lamp = 1 - 0.2 * ((across - 0.25) ** 2 + (down - 0.2) ** 2)[..., None] + 0.045 * clouds(chance, 4, 5)
    scene = (paper * cover + table * (1 - cover)) * lamp + chance.normal(0, 2, (HEIGHT, WIDTH, 1))
    photo = Image.fromarray(scene.clip(0, 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(0.6))
    photo.save(TARGET, quality=80, optimize=True)


if __name__ == "__main__":
    main()
