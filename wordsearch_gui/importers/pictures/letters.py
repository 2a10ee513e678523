"""Reads the cells. The model names each shape, and the grid's other cells give a second opinion."""

import string
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import font_roboto
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.arrays import Array
from wordsearch_gui.importers.pictures.recogniser import HEIGHT, STEP, odds_of_each, recogniser

SURE = 0.8
_PER_STRIP = 20
_TELLS_CASE = "ABDEFGHNQRT"
# What the model may call a shape, and the capital or small letter that it then is.
_LOOK_ALIKES = {
    "0": "Oo",
    "1": "Il",
    "|": "Il",
    "!": "Ii",
    "l": "Il",
    "I": "Il",
    "5": "Ss",
    "8": "Bb",
    "9": "Qg",
    "2": "Zz",
    "×": "Xx",
    "ı": "Ii",
}
# In shares of full ink, after blurring.
_SAME_SHAPE = 0.2


def _padded(glyph: Array, gap: int) -> Array:
    inked = np.flatnonzero(glyph.max(axis=0) > 60)
    piece = glyph[:, inked[0] : inked[-1] + 1] if len(inked) else glyph
    spare = gap + (-piece.shape[1] - gap) % STEP
    return np.pad(piece, ((0, 0), (spare // 2, spare - spare // 2)))


def raw_odds(glyphs: Sequence[Array], progress: Progress, gap: int = 2) -> Array:
    """Each glyph's odds for each character. Set far apart, they would be taken for a turned column."""
    pieces = [_padded(glyph, gap) for glyph in glyphs]
    size = min(_PER_STRIP, (len(pieces) + 1) // 2)
    lines = [pieces[start : start + size] for start in range(0, len(pieces), size)]
    strips = [np.pad(np.hstack(line), ((0, 0), (STEP, STEP))) for line in lines]
    speaking = np.array([bool(each.strip()) for each in recogniser().characters])
    best = []
    for line, odds in zip(lines, odds_of_each(strips, progress), strict=True):
        ends = np.cumsum([piece.shape[1] // STEP for piece in line])
        best += [part[part.sum(axis=1).argmax()] for part in np.split(odds[1:] * speaking, ends)[:-1]]
    return np.array(best)


def _squared(glyph: Array) -> Array:
    """Stretched to fill a small square, with no mean and a length of 1."""
    image = Image.fromarray(np.ascontiguousarray(glyph))
    inked = image.crop(image.point(lambda value: value > 80).getbbox())
    side = max(inked.size)
    fitted = inked.resize(
        [max(2, round(12 * (each / side) ** 0.5)) for each in inked.size], Image.Resampling.BILINEAR
    )
    square = Image.new("L", (14, 14))
    square.paste(fitted, ((14 - fitted.width) // 2, (14 - fitted.height) // 2))
    values = np.asarray(square.filter(ImageFilter.GaussianBlur(0.8)), np.float32)
    values = values - values.mean()
    return np.asarray(values / max(1.0, float(np.linalg.norm(values))))


@cache
def _specimen(letter: str) -> Array:
    image = Image.new("L", (64, 64))
    ImageDraw.Draw(image).text(
        (12, 6), letter, 255, ImageFont.truetype(font_roboto.font_files["RobotoBold"], 40)
    )
    return _squared(np.asarray(image))


def orientation(glyphs: Sequence[Array], progress: Progress) -> tuple[int, float]:
    """The quarter turns clockwise that set these upright, and how surely they are letters.

    The model reads turned letters too, so it only names them. Specimens then tell which way is up.
    """
    names, trials = recogniser().characters, []
    weights = np.array([1.0 if each.isalpha() else 0.95 * each.isalnum() for each in names])
    for turn in (0, 2, 1, 3):
        odds = raw_odds([np.rot90(glyph, -turn) for glyph in glyphs], progress) * weights
        trials.append((float(odds.max(axis=1).mean()), [names[at] for at in odds.argmax(axis=1)]))
        if trials[-1][0] > 0.93:
            break
    legibility, letters = max(trials)
    pairs = [(_squared(glyph), _specimen(letter)) for glyph, letter in zip(glyphs, letters, strict=True)]
    likeness = [np.mean([(np.rot90(own, -turn) * other).sum() for own, other in pairs]) for turn in range(4)]
    return int(np.argmax(likeness)), legibility


@dataclass(frozen=True)
class Alphabet:
    """The letters that this grid can hold, and how the model's characters count towards them."""

    letters: list[str]
    votes: Array

    @classmethod
    def of(cls, odds: Array) -> "Alphabet":
        names = recogniser().characters
        mass = dict(zip(names, odds.sum(axis=0).tolist(), strict=True))
        lower = sum(mass[each.lower()] for each in _TELLS_CASE) > sum(mass[each] for each in _TELLS_CASE)
        numeric = sum(mass[each] for each in "234679") > 0.1 * len(odds)

        def letter(name: str) -> str:
            if numeric and name in string.digits:
                return name
            if numeric and name in "OoIl" and sum(mass[each] for each in string.digits) > 0.7 * len(odds):
                return "0" if name in "Oo" else "1"
            if name in _LOOK_ALIKES:
                return _LOOK_ALIKES[name][lower]
            cased = name.lower() if lower else name.upper()
            return (cased if len(cased) == 1 else name) if name.isalpha() and name not in "ªºµ" else ""

        meant = [letter(name) if name else "" for name in names]
        letters = sorted(set(meant) - {""})
        votes = np.array([[each == target for target in letters] for each in meant], np.float32)
        return cls(letters, votes)


def _shapes(glyphs: Sequence[Array]) -> Array:
    """Small and blurred, so that a shift of a pixel hardly matters."""
    stack = np.stack(glyphs).astype(np.float32)
    blur = np.exp(-((np.arange(1, HEIGHT, 2)[:, None] - np.arange(HEIGHT)) ** 2) / (2 * 1.8**2))
    blur = (blur / blur.sum(axis=1, keepdims=True)).astype(np.float32)
    shapes = (blur @ stack @ blur.T).reshape(len(stack), -1)
    return np.asarray(shapes / np.percentile(shapes, 97, axis=1, keepdims=True).clip(1).astype(np.float32))


def _leaders(shapes: Array) -> Array:
    """For each shape, the first one that is the same, so that the model sees each only once."""
    leaders, firsts = np.arange(len(shapes)), [0]
    for index in range(1, len(shapes)):
        distances = np.abs(shapes[firsts] - shapes[index]).max(axis=1)
        if distances.min() < _SAME_SHAPE:
            leaders[index] = firsts[int(distances.argmin())]
        else:
            firsts.append(index)
    return leaders


def _second_opinion(shapes: Array, odds: Array, leaders: Array) -> Array:
    """The odds of the shapes most like each one, weighted by how alike they are."""
    squares = (shapes**2).sum(axis=1)
    distances = (squares[:, None] + squares - 2 * shapes @ shapes.T) / (squares[:, None] + squares + 1e-6)
    np.fill_diagonal(distances, 1)
    # How much two prints of one letter differ on this page.
    usual = float(np.clip(np.median(distances.min(axis=1)), 0.003, 0.02))
    distances[leaders[:, None] == leaders] = 1
    nearest = np.argpartition(distances, min(4, len(shapes) - 1), axis=1)[:, :4]
    distances = np.take_along_axis(distances, nearest, axis=1)
    weights = np.exp(-((distances / (2 * usual)) ** 2)) / 2
    return np.asarray((odds[nearest] * weights[..., None]).sum(axis=1))


@dataclass(frozen=True)
class Letters:
    """`as_seen` is what the model said before it was held to the alphabet."""

    alphabet: list[str]
    odds: Array
    as_seen: list[str]

    @property
    def best(self) -> list[str]:
        return [self.alphabet[at] for at in self.odds.argmax(axis=1)]

    @property
    def confidence(self) -> Array:
        return np.asarray(self.odds.max(axis=1))


def read_letters(glyphs: Sequence[Array], progress: Progress) -> Letters:
    shapes = _shapes(glyphs)
    leaders = _leaders(shapes)
    # Shuffled, so that no word of the grid can lead the model to correct a misprint.
    distinct = np.random.default_rng(0).permutation(np.unique(leaders))
    raw = np.zeros((len(glyphs), len(recogniser().characters)), np.float32)
    raw[distinct] = raw_odds([glyphs[at] for at in distinct], progress)
    alphabet = Alphabet.of(raw[leaders])
    unsure = [at for at in distinct[::-1] if (raw[at] @ alphabet.votes).max() < 0.95][:60]
    if unsure:
        sure = [glyphs[at] for at in distinct if at not in unsure] or [glyphs[0]]
        company = [glyph for turn, at in enumerate(unsure) for glyph in (sure[turn % len(sure)], glyphs[at])]
        raw[unsure] = (raw[unsure] + raw_odds(company, lambda _: progress(1), gap=5)[1::2]) / 2
    odds = raw[leaders] @ alphabet.votes
    support = _second_opinion(shapes, odds, leaders)
    total = support.sum(axis=1, keepdims=True)
    as_seen = [recogniser().characters[at] for at in raw[leaders].argmax(axis=1)]
    return Letters(alphabet.letters, (odds + support) / (1 + total), as_seen)
