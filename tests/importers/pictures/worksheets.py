"""Seeded worksheets, drawn and then photographed badly."""

import io
import random
import string
from pathlib import Path
from typing import NamedTuple

import font_roboto
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from tests.importers.pictures.marking import marked
from tests.support import STEPS, oracle
from wordsearch_gui.importers.pictures.vision.arrays import homography

VOCABULARY = [
    "anchor",
    "badger",
    "candle",
    "dolphin",
    "engine",
    "forest",
    "garden",
    "hammer",
    "island",
    "jacket",
    "kitten",
    "lantern",
    "meadow",
    "needle",
    "orange",
    "pencil",
    "quartz",
    "rabbit",
    "saddle",
    "tunnel",
    "umbrella",
    "violin",
    "walnut",
    "yellow",
    "zebra",
    "fox",
    "owl",
    "quilt",
    "jigsaw",
    "window",
    "castle",
    "bridge",
    "lily",
    "mill",
    "ice-cream",
    "polar-bear",
]
ACCENTED = ["café", "niño", "façade", "über", "crème", "señor", "forêt", "pão"]
OWN_FONTS = [font_roboto.font_files[name] for name in ("Roboto", "RobotoBold", "RobotoLight", "RobotoBlack")]
_UNUSUAL = ("Ital", "Obli", "Math", "Noto", "Symbol", "D050", "Z003", "Thin", "Hair", "ExtraLight", "[")


def fonts_in(folder):
    """The upright text fonts that have all the letters of these pages."""

    def is_fit(path):
        with TTFont(path, lazy=True) as face:
            return set(map(ord, "".join(ACCENTED) + "".join(ACCENTED).upper())) <= set(
                face.getBestCmap() or ()
            )

    paths = sorted(
        path for path in folder.rglob("*.[ot]tf") if not any(part in path.name for part in _UNUSUAL)
    )
    return list(filter(is_fit, paths))


class Sheet(NamedTuple):
    image: Image.Image
    rows: list
    words: list
    corners: list
    # The ends of each word in the list, and the height of its line.
    entries: tuple = ()


def puzzle(chance, shape, vocabulary, inside=lambda row, column: True):
    height, width = shape
    cells = {(row, column): None for row in range(height) for column in range(width) if inside(row, column)}
    words = []
    for word in vocabulary:
        letters = word.replace("-", "")
        for _ in range(60):
            (row, column), (down, right) = chance.choice(list(cells)), chance.choice(list(STEPS.values()))
            path = [(row + down * at, column + right * at) for at in range(len(letters))]
            if all(cells.get(cell, 0) in (None, letter) for cell, letter in zip(path, letters, strict=True)):
                cells.update(zip(path, letters, strict=True))
                words.append(word.replace("-", " "))
                break
    rows = [
        "".join(
            cells.get((row, column), ".") or chance.choice(string.ascii_lowercase) for column in range(width)
        )
        for row in range(height)
    ]
    return rows, words


def draw(
    rows, words, font, ruled=False, beside=False, letter_size=0.6, commas=False, ink="black", paper="white"
):
    cell = min(70, 1000 // max(len(rows), len(rows[0])))
    left, top, right, bottom = 110, 270, 110 + cell * len(rows[0]), 270 + cell * len(rows)
    image = Image.new("RGB", (max(right + 110 + 300 * beside, 1200), max(bottom + 380, 1100)), paper)
    pen = ImageDraw.Draw(image)

    def write(place, text, size, anchor="ls"):
        pen.text(place, text, ink, ImageFont.truetype(font, size), anchor)

    write((left, 70), "Name: ______________", 26)
    write((left, 160), "Our Weekly Puzzle", 62)
    write((left, 225), "Circle each of the hidden words in the grid.", 26)
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            x, y = left + column * cell, top + row * cell
            if letter != ".":
                write((x + cell / 2, y + cell * (0.5 + 0.33 * letter_size)), letter, cell * letter_size, "ms")
                if ruled:
                    pen.rectangle((x, y, x + cell, y + cell), outline=ink)
    entries = []

    def write_entry(x, y, word):
        write((x, y), word, 28)
        entries.append(((x, y - 9), (x + ImageFont.truetype(font, 28).getlength(word), y - 9), 34))

    for at, word in enumerate(words):
        if beside:
            write_entry(right + 50, top + 30 + 42 * at, word)
        elif commas and at % 4 == 0:
            write((left, bottom + 70 + 11 * at), ", ".join(words[at : at + 4]) + ",", 28)
        elif not commas:
            write_entry(left + at % 4 * 260, bottom + 70 + at // 4 * 44, word)
    write((left, image.height - 40), "Page 1   www.example.org", 20)
    pen.ellipse((image.width - 170, 40, image.width - 50, 160), outline=ink, width=4)
    pen.regular_polygon((image.width - 110, 100, 40), 5, fill="orange")
    return Sheet(image, rows, words, [(left, top), (right, top), (right, bottom), (left, bottom)], entries)


def half_solved(page, tool, chance, list_too=False):
    """The page's image with most words marked."""
    (left, top), (right, _) = page.corners[:2]
    size = (right - left) / len(page.rows[0])
    places = [place for word in page.words for place in oracle(page.rows, word, wrap=False)[:1]]
    runs = [
        (*((left + (column + 0.5) * size, top + (row + 0.5) * size) for row, column in place[:2]), size)
        for place in places
    ]
    image = marked(page.image, runs, tool, chance)
    return (
        marked(
            image,
            page.entries,
            tool.replace("blue loop", "blue line").replace("black loop", "pencil"),
            chance,
        )
        if list_too
        else image
    )


def photographed(image, chance):
    """On a table, tilted, seen from the side, bent, half in shadow, and a little out of focus."""
    width, height = image.size
    side, angle = int(1.45 * max(image.size)), np.radians(chance.uniform(-25, 25))
    page = np.array([(0, 0), (width, 0), (width, height), (0, height)], float)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    seen = (
        (page - page.mean(axis=0)) @ turn + side / 2 + [[chance.uniform(-90, 90) for _ in "xy"] for _ in page]
    )
    bent, depth = np.array(image), chance.uniform(0, 30)
    for x in range(width):
        bent[:, x] = np.roll(bent[:, x], round(depth * np.sin(np.pi * x / width)), axis=0)
    terms = homography(seen, page).ravel()[:8].tolist()
    shot = Image.fromarray(bent).transform(
        (side, side), Image.PERSPECTIVE, terms, Image.BICUBIC, fillcolor="#6b4a2b"
    )
    ramp = np.linspace(-1, 1, side, dtype=np.float32)
    edge = ramp * chance.uniform(-1, 1) + ramp[:, None] * chance.uniform(-1, 1) + chance.uniform(-0.3, 0.3)
    light = (0.68 + 0.22 * np.tanh(8 * edge))[..., None]
    grain = np.random.default_rng(chance.randrange(1000)).normal(0, 3, (side, side, 1))
    soft = np.asarray(shot.filter(ImageFilter.GaussianBlur(chance.uniform(0.5, 1.3))))
    return Image.fromarray((soft * light + 12 + grain).clip(0, 255).astype(np.uint8))


def random_worksheet(seed, fonts=OWN_FONTS, tool=None):
    """A JPEG with its rows and words, and how it was made."""
    chance = random.Random(seed)
    traits = {
        name: chance.random() < share
        for name, share in {
            "ruled": 0.4,
            "beside": 0.3,
            "commas": 0.2,
            "lower": 0.2,
            "accents": 0.15,
            "round": 0.15,
            "dark": 0.15,
            "photo": 0.5,
            "turned": 0.25,
            "small": 0.2,
        }.items()
    }
    size = chance.randint(9, 22)
    shape = (size, size) if traits["round"] else (size, chance.randint(9, 22))

    def inside(row, column):
        return not traits["round"] or np.hypot(row - (size - 1) / 2, column - (size - 1) / 2) < size / 2

    rows, words = puzzle(chance, shape, ACCENTED * traits["accents"] + chance.sample(VOCABULARY, 10), inside)
    if not traits["lower"]:
        spelled = chance.choice([str.upper, str.upper, str.title, str.lower])
        rows, words = [row.upper() for row in rows], list(map(spelled, words))
    font = chance.choice(fonts)
    page = draw(
        rows, words, font, traits["ruled"], traits["beside"], chance.uniform(0.5, 0.72), traits["commas"]
    )
    image = page.image
    if tool:
        traits |= {tool: True, "list marked": chance.random() < 0.5}
        image = half_solved(page, tool, chance, traits["list marked"])
    if traits["dark"]:
        image = ImageOps.colorize(image.convert("L"), "#f4f4e8", "#1d2a44")
    if traits["photo"]:
        image = photographed(image, chance)
    elif traits["small"]:
        image = image.reduce(2)
    if traits["turned"]:
        image = image.rotate(90 * chance.randint(1, 3), expand=True)
    image.save(packed := io.BytesIO(), "JPEG", quality=chance.randint(65, 92))
    return packed.getvalue(), rows, words, [Path(font).stem, *(name for name in traits if traits[name])]
