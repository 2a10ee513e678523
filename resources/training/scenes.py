"""Seeded scraps of puzzle pages, with the truth about every letter in them."""

import random
import string
from functools import cache
from math import cos, radians, sin
from pathlib import Path
from typing import NamedTuple

import numpy as np
from fontTools.ttLib import TTFont
from marks import any_colour, draw_marks, scribble
from PIL import Image, ImageDraw, ImageFont
from wear import worn

from wordsearch_gui.importers.pictures.vision.alphabets import ALPHABETS, BLANK, CLASSES, FOREIGN

SIDE, CANVAS = 256, 336
SMALLEST_CAPITAL, LARGEST_CAPITAL = 8.5, 32
# A letter's kind. `NOTHING` is a place without one.
LONE, IN_TEXT, NOTHING = range(3)
_ALPHABET_WEIGHTS = (55, 15, 11, 3, 6, 2, 2.5)
_FOREIGN = {
    "Hebrew": "אבגדהוזחטכלמנסעפצקרשת",
    "Arabic": "بتثجحخدذرسشصضطعغفقكلمنهوي",
    "Devanagari": "कखगघचछजझटठडतथदधनपफबभमयरलवशसह",
    "Thai": "กขคงจฉชซญดตถทนบปผพฟมยรลวสหอ",
    "Symbols2": "".join(map(chr, [*range(0x261A, 0x2620), *range(0x2654, 0x2660), *range(0x2701, 0x2713)])),
}
_EVERYDAY = (
    "Liberation",
    "Nimbus",
    "DejaVuSans.",
    "DejaVuSans-B",
    "Carlito",
    "ComicNeue",
    "FreeMono",
    "Roboto-",
)
_UNFIT = (
    "Math",
    "Initials",
    "Symbol",
    "D050",
    "Keyboard",
    "_K",
    "Hairline",
    "Thin",
    "Z003",
    "Bees",
    "SC",
    "mall",
)
_CLASS_OF = {letter: index for index, letter in enumerate(CLASSES)}


class Fonts:
    """Those under a folder with one subfolder for each package, so that a large family weighs no more."""

    def __init__(self, folder):
        self._paths = sorted(path for path in Path(folder).rglob("*.[ot]tf") if not path.is_symlink())
        self.foreign = {
            name: [each for each in self._paths if f"{name}-" in each.name and "Noto" in each.name]
            for name in _FOREIGN
        }
        self._families = {}
        for path in self._paths:
            plain_noto = "Noto" not in path.name or path.name.startswith(("NotoSans-", "NotoSerif-"))
            if plain_noto and not any(part in path.name for part in _UNFIT):
                self._families.setdefault(path.relative_to(folder).parts[0], []).append(path)
        self._everyday = [
            path for each in self._families.values() for path in each if path.name.startswith(_EVERYDAY)
        ]

    def pick(self, chance, letters):
        while True:
            path = chance.choice(
                self._everyday if chance.random() < 0.3 else chance.choice(list(self._families.values()))
            )
            slanted = any(part in path.name for part in ("Ital", "Obli", "It.", "_RI", "_RBI"))
            if set(letters) <= known(path) and (not slanted or chance.random() < 0.15):
                return path


@cache
def known(path):
    with TTFont(path, lazy=True) as face:
        return {chr(code) for code in face.getBestCmap() or () if code < 0x2800}


@cache
def _capital_share(path):
    height = -ImageFont.truetype(path, 100).getbbox("H", anchor="ls")[1] if "H" in known(path) else 68
    return max(height, 40) / 100


def _face(path, capital):
    return ImageFont.truetype(path, capital / _capital_share(path), layout_engine=ImageFont.Layout.BASIC)


class Scene(NamedTuple):
    """`letters` has x, y, a capital's height, the class and the kind. `frame` maps steps on the page."""

    pixels: np.ndarray
    ink: np.ndarray
    letters: np.ndarray
    frame: np.ndarray


class _Page:
    def __init__(self, chance, fonts):
        self.chance, self.fonts, self.letters = chance, fonts, []
        self.dark = chance.random() < 0.17
        self.paper = (
            any_colour(chance, 0, 0.35)
            if self.dark
            else any_colour(chance, 0.7, 1)
            if chance.random() < 0.3
            else (255,) * 3
        )
        self.colour = self.contrasting(self.paper)
        self.image, self.ink = Image.new("RGB", (CANVAS,) * 2, self.paper), Image.new("L", (CANVAS,) * 2)
        self.pen, self.capital = (
            ImageDraw.Draw(self.image),
            SMALLEST_CAPITAL * (LARGEST_CAPITAL / SMALLEST_CAPITAL) ** chance.random(),
        )
        self.common, self.rare = chance.choices(list(ALPHABETS.values()), _ALPHABET_WEIGHTS)[0]
        self.font = fonts.pick(chance, self.common)
        self.writing = []

    def contrasting(self, ground):
        light = np.dot(ground, (0.3, 0.59, 0.11)) < 125
        if self.chance.random() < 0.75:
            return (self.chance.randint(215, 255) if light else self.chance.randint(0, 60),) * 3
        return any_colour(self.chance, 0.7, 1) if light else any_colour(self.chance, 0, 0.45)

    def write(self, x, y, letter, face, capital, colour, kind, bold=0, label=None):
        self.writing.append(((x, y + capital / 2), letter, face, colour, bold))
        self.letters.append((x, y, capital, _CLASS_OF.get(letter, 1) if label is None else label, kind))

    def set_type(self):
        ink = ImageDraw.Draw(self.ink)
        for place, letter, face, colour, bold in self.writing:
            start = place[0] % 1, place[1] % 1
            mask, (x, y) = face.getmask2(
                letter, "L", anchor="ms", stroke_width=bold, start=start, stroke_filled=True
            )
            corner = int(place[0] // 1) + x, int(place[1] // 1) + y
            for pen, fill in ((self.pen, colour), (ink, 255)):
                pen.draw.draw_bitmap(corner, mask, pen._getink(fill)[0])
        self.writing = []

    def _alphabet(self):
        """The font, a way to draw a letter, and its class if that is not its own."""
        chance = self.chance
        if chance.random() < 0.03:
            name = chance.choice(list(_FOREIGN))
            return (
                chance.choice(self.fonts.foreign[name]),
                lambda: chance.choice(_FOREIGN[name]),
                _CLASS_OF[FOREIGN],
            )
        rare = [each for each in self.rare if each in known(self.font)]
        # Those of Spanish, Portuguese, French and German come up most.
        rare += [each for each in rare if each.upper() in "ÁÂÃÄÇÉÈÊÍÑÓÔÕÖÚÜЁ"] * 2
        share = chance.choice([0, 0, 0.1, 0.35]) if rare else 0
        return self.font, lambda: chance.choice(rare if chance.random() < share else self.common), None

    def _tile(self, box, style, fill):
        side = box[2] - box[0]
        self.pen.rounded_rectangle(box, (0, 0.15, 0.49)[style] * min(side, box[3] - box[1]), fill)

    def grid(self, area):
        """Returns the cells' centres by place, and the steps between them."""
        chance, capital = self.chance, self.capital
        across = capital * chance.choice(
            [chance.uniform(1.15, 1.7), chance.uniform(1.5, 2.4), chance.uniform(1.8, 3.6)]
        )
        down = max(1.25 * capital, across * (chance.uniform(0.7, 1.45) if chance.random() < 0.4 else 1))
        font, draw_letter, label = self._alphabet()
        face, bold = _face(font, capital), int(capital > 14 and chance.random() < 0.08)
        ruled = min(across, down) > 1.45 * capital and chance.random() < 0.45
        rule = (
            self.colour if chance.random() < 0.5 else any_colour(chance, 0.2, 0.9),
            chance.choice([1, 1, 1, 2, max(1, round(capital / 7))]),
        )
        tiled = min(across, down) > 1.6 * capital and chance.random() < 0.25
        tiles = [
            chance.choice([None, any_colour(chance, 0, 1)]),
            *(any_colour(chance, 0, 1) for _ in range(3)),
        ]
        inks = [self.contrasting(each or self.paper) if each else self.colour for each in tiles]
        inks = [self.colour] * 4 if tiled and chance.random() < 0.2 and not self.dark else inks
        style, inset = chance.randrange(3), chance.choice([0, 0, 0.05, 0.1]) * min(across, down)
        holes, pale, motley = (chance.random() < share for share in (0.25, 0.07, 0.05))
        sway = capital * (0.13 if chance.random() < 0.15 else 0.01)
        shift = (
            chance.uniform(-0.2, 0.2) * (pitch - capital) * (chance.random() < 0.4)
            for pitch in (across, down)
        )
        shift_x, shift_y = shift
        centres, filler = {}, chance.choice(".·-*#•") if chance.random() < 0.3 else None
        for row in range(int((area[3] - area[1]) / down + 0.5)):
            for column in range(int((area[2] - area[0]) / across + 0.5)):
                x, y = area[0] + (column + 0.5) * across, area[1] + (row + 0.5) * down
                box = x - across / 2, y - down / 2, x + across / 2, y + down / 2
                which = chance.randrange(4) * (chance.random() < 0.4) if tiled else 0
                if tiled and tiles[which]:
                    self._tile(
                        (box[0] + inset, box[1] + inset, box[2] - inset, box[3] - inset), style, tiles[which]
                    )
                if ruled:
                    self.pen.rectangle(
                        (box[0], box[1], box[2] + rule[1] - 1, box[3] + rule[1] - 1), None, *rule
                    )
                x, y = x + shift_x + chance.gauss(0, sway), y + shift_y + chance.gauss(0, sway / 2)
                colour = (
                    self.contrasting(self.paper)
                    if motley and not tiled
                    else inks[which]
                    if tiled
                    else self.colour
                )
                if pale and not tiled and chance.random() < 0.6:
                    colour = tuple(
                        round(0.75 * ground + 0.25 * ink)
                        for ground, ink in zip(self.paper, colour, strict=True)
                    )
                if holes and chance.random() < 0.25:
                    self.letters.append((x, y, capital, _CLASS_OF[BLANK], NOTHING))
                    if filler in known(font):
                        self.pen.text((x, y + capital / 2), filler, colour, face, "ms")
                else:
                    self.write(x, y, draw_letter(), face, capital, colour, LONE, bold, label)
                    centres[row, column] = x, y
        if chance.random() < 0.4:
            self.pen.rectangle(
                (area[0] - 2, area[1] - 2, area[2] + 2, area[3] + 2), None, self.colour, chance.randint(1, 4)
            )
        return centres, (across, down)

    def _word(self, style):
        common = self.common if style == "own" else string.ascii_lowercase
        word = "".join(self.chance.choices(common, k=self.chance.randint(2, 10)))
        if style != "own" and self.chance.random() < 0.15:
            at = self.chance.randrange(len(word))
            word = word[:at] + self.chance.choice("áãçéèêíñóôöúü") + word[at + 1 :]
        return {"upper": word.upper(), "title": word.title()}.get(style, word)

    def text(self, area):
        """Lines of words, as in a list. Returns each word's ends, to be struck through."""
        chance, spans = self.chance, []
        capital = float(
            np.clip(self.capital * chance.uniform(0.55, 1.3), SMALLEST_CAPITAL - 1, LARGEST_CAPITAL)
        )
        style = chance.choice(["upper", "upper", "title", "lower", "own", "own"])
        font = self.font if style == "own" else self.fonts.pick(chance, string.ascii_letters)
        face, leading = _face(font, capital), capital * chance.uniform(1.45, 3)
        tracking, gap = (
            capital * chance.choice([0, 0, 0, 0.06]),
            capital * chance.choice([0.45, 0.45, 1.5, 4]),
        )
        chips = leading > 1.9 * capital and chance.random() < 0.25
        bullet = chance.choice([None, None, None, "box", "tick", "dot"]) if gap > capital else None
        ending = chance.choice(["", "", "", ",", ":", "."])
        for y in np.arange(area[1] + leading / 2, area[3] - capital / 2, leading):
            x = area[0] + chance.uniform(0, capital)
            while True:
                word = [each for each in self._word(style) + ending if each in known(font)]
                widths = [face.getlength(each) + tracking for each in word]
                if (end := x + sum(widths)) > area[2] + capital:
                    break
                colour = self.colour
                if chips and chance.random() < 0.6:
                    fill = any_colour(chance, 0, 1)
                    self._tile(
                        (x - capital / 3, y - 0.9 * capital, end + capital / 3, y + 0.9 * capital),
                        chance.randrange(3),
                        fill,
                    )
                    colour = self.contrasting(fill)
                self._bullet(bullet, x - 0.9 * capital, y, capital * 0.45, colour)
                spans.append(((x, y), (end, y), capital))
                for letter, width in zip(word, widths, strict=True):
                    self.write(x + width / 2, y, letter, face, capital, colour, IN_TEXT)
                    if not letter.isalnum():
                        self.letters.pop()
                    x += width
                x += gap
        return spans

    def _bullet(self, kind, x, y, size, colour):
        if kind == "box":
            self.pen.rectangle((x - size, y - size, x + size, y + size), None, colour)
        if kind == "dot":
            self.pen.ellipse((x - size / 2, y - size / 2, x + size / 2, y + size / 2), colour)
        elif kind and self.chance.random() < 0.6:
            self.pen.line(
                (x - size, y, x - size / 3, y + size, x + size, y - size), colour, max(1, round(size / 4))
            )

    def drawing(self, area):
        """Clip art, or the grain of a table."""
        chance = self.chance
        box = tuple(round(each) for each in area)
        if chance.random() < 0.4:
            coarse = np.random.default_rng(chance.getrandbits(32)).integers(
                0, 256, (chance.randint(2, 90), chance.randint(2, 90), 3), np.uint8
            )
            grain = Image.fromarray(coarse).resize(
                (box[2] - box[0], box[3] - box[1]), Image.Resampling.BICUBIC
            )
            self.image.paste(
                Image.blend(
                    grain, Image.new("RGB", grain.size, any_colour(chance, 0, 1)), chance.uniform(0.3, 0.95)
                ),
                box[:2],
            )
        for _ in range(chance.randint(0, 14)):
            start = chance.uniform(area[0], area[2]), chance.uniform(area[1], area[3])
            points = [
                (min(max(x, area[0]), area[2]), min(max(y, area[1]), area[3]))
                for x, y in scribble(chance, start, self.capital)
            ]
            if chance.random() < 0.25:
                self.pen.polygon(points, any_colour(chance, 0, 1))
            self.pen.line(points, self.colour, chance.randint(1, 3), "curve")
        for _ in range(10):
            x, y = chance.uniform(area[0], area[2]), chance.uniform(area[1], area[3])
            self.letters.append((x, y, self.capital, _CLASS_OF[BLANK], NOTHING))


def _areas(chance):
    """The grid's part of the canvas and the rest. Either may be `None`."""
    start, toss = -chance.uniform(0, 30), chance.random()
    whole = [start, start, CANVAS, CANVAS]
    if toss < 0.6:
        return (whole, None) if toss < 0.45 else (None, [35, start, CANVAS, CANVAS])
    axis, cut, gap = chance.randrange(2), chance.uniform(0.35, 0.65) * CANVAS, chance.uniform(8, 25)
    first, second = list(whole), list(whole)
    first[axis + 2], second[axis] = cut - gap, cut + gap
    return (first, second) if chance.random() < 0.6 else (second, first)


def _view(chance):
    """From the page to the picture: tilted, sheared and stretched."""
    angle = radians(chance.choice([0, 0, chance.gauss(0, 3), chance.gauss(0, 7), chance.uniform(-35, 35)]))
    turn = np.array([[cos(angle), -sin(angle)], [sin(angle), cos(angle)]])
    return turn @ np.array([[chance.uniform(0.92, 1.08), chance.gauss(0, 0.06) * bool(angle)], [0, 1]])


def scene(seed, fonts):
    chance = random.Random(seed)
    page, (grid_area, rest) = _Page(chance, fonts), _areas(chance)
    spans = []
    if rest and chance.random() < 0.72:
        spans = page.text(rest)
    elif rest:
        page.drawing(rest)
    centres, pitch = page.grid(grid_area) if grid_area else ({}, (1, 1))
    draw_marks(chance, page, centres, pitch, spans)
    frame = _view(chance)
    back = np.linalg.inv(frame)
    terms = np.column_stack([back, CANVAS / 2 - back @ (SIDE / 2, SIDE / 2)]).ravel().tolist()
    image, ink = (
        each.transform((SIDE, SIDE), Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR, fillcolor=fill)
        for each, fill in ((page.image, page.paper), (page.ink, 0))
    )
    letters = np.array(page.letters, np.float32).reshape(-1, 5)
    letters[:, :2] = (letters[:, :2] - CANVAS / 2) @ frame.T + SIDE / 2
    letters = letters[((letters[:, :2] > -4) & (letters[:, :2] < SIDE + 4)).all(axis=1)]
    smallest = float(letters[:, 2].min(initial=page.capital))
    return Scene(worn(image, chance, smallest), np.asarray(ink), letters, frame.astype(np.float32))
