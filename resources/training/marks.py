"""What players and programs draw over the words that they have found."""

import colorsys
from math import pi

import numpy as np
from PIL import Image, ImageChops, ImageDraw

_STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_FINE = 2


def any_colour(chance, darkest, lightest):
    saturation = chance.choice([0, chance.random(), chance.random(), 1])
    parts = colorsys.hls_to_rgb(chance.random(), chance.uniform(darkest, lightest), saturation)
    luma = np.dot(parts, (0.3, 0.59, 0.11))
    return tuple(
        round(255 * float(np.clip(each + np.clip(luma, darkest, lightest) - luma, 0, 1))) for each in parts
    )


def scribble(chance, start, size):
    turns = np.cumsum(
        np.cumsum([chance.gauss(0, 0.16) for _ in range(chance.randint(6, 50))])
    ) + chance.uniform(0, 7)
    return (start + np.cumsum(np.column_stack([np.cos(turns), np.sin(turns)]), axis=0) * size / 3).tolist()


def _shaken(chance, points, amount):
    along = np.append(0, np.cumsum(np.hypot(*np.diff(points, axis=0).T)))[:, None]
    for _ in range(3):
        wave = chance.uniform(20, 160)
        points = points + amount * chance.random() * np.sin(
            2 * pi * along / wave + [chance.uniform(0, 7), chance.uniform(0, 7)]
        )
    return points


def _outline(chance, style, length, radius):
    """Along the x axis, from the first letter at 0 to the last at `length`."""
    if style == "strike":
        passes = chance.choice([1, 1, 1, 1, 2, 3])
        ends = [
            (
                -radius * chance.random() if at % 2 else length + radius * chance.random(),
                chance.gauss(0, radius / 4),
            )
            for at in range(passes + 1)
        ]
        return np.vstack([np.linspace(ends[at], ends[at + 1], 20) for at in range(passes)])
    if style == "box":
        corners = [
            (-radius, -radius),
            (length + radius, -radius),
            (length + radius, radius),
            (-radius, radius),
        ]
        return np.vstack([np.linspace(corners[at - 1], corners[at], 10) for at in range(4)])
    angles = np.linspace(0, 2 * pi, 48)
    if style == "oval":
        return np.column_stack(
            [length / 2 + (length / 2 + radius) * np.cos(angles), 1.25 * radius * np.sin(angles)]
        )
    half = np.column_stack([np.sin(angles[:25]), -np.cos(angles[:25])]) * radius
    parts = [
        np.linspace((0, -radius), (length, -radius), 14),
        half + np.array([length, 0]),
        np.linspace((length, radius), (0, radius), 14),
        -half,
    ]
    return np.vstack(
        [
            *parts,
            np.linspace(
                (0, -radius), (length * chance.uniform(0, 0.4), -radius * chance.uniform(0.6, 1.3)), 5
            ),
        ]
    )


def _pen_colour(chance, page):
    if page.dark:
        return any_colour(chance, 0.35, 1)
    blue = chance.randint(5, 50), chance.randint(15, 80), chance.randint(110, 220)
    return chance.choice(
        [
            blue,
            blue,
            page.colour,
            (chance.randint(0, 50),) * 3,
            (chance.randint(60, 150),) * 3,
            any_colour(chance, 0.1, 0.7),
        ]
    )


def _layer(size):
    mask = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    return mask, ImageDraw.Draw(mask)


def _strokes(chance, page, runs, style):
    (mask, pen), hand = _layer(page.image.size), chance.choice([0, 0.05, 0.1, 0.16])
    width = max(
        2,
        round(_FINE * page.capital * chance.choice([chance.uniform(0.04, 0.12), chance.uniform(0.07, 0.2)])),
    )
    for start, end, radius in runs:
        step = np.subtract(end, start)
        length = max(1e-3, float(np.hypot(*step)))
        along = step / length
        points = (
            _outline(chance, style, length, radius * chance.uniform(0.85, 1.15))
            @ [along, (-along[1], along[0])]
            + start
        )
        points = _shaken(chance, points, hand * page.capital)
        pen.line((points * _FINE).ravel().tolist(), round(255 * chance.uniform(0.7, 1)), width)
    mask = mask.reduce(_FINE)
    if chance.random() < 0.3:
        grain = np.random.default_rng(chance.getrandbits(32)).integers(130, 256, mask.size, np.uint8)
        mask = ImageChops.multiply(mask, Image.fromarray(grain))
    page.image.paste(_pen_colour(chance, page), mask=mask)


def _bands(chance, page, runs):
    """Highlighter, which darkens what is under it, or a program's translucent colour."""
    marker, opacity = chance.random() < 0.55 and not page.dark, chance.uniform(0.25, 0.62)
    for group in (runs[at::3] for at in range(3)):
        (mask, pen), colour = _layer(page.image.size), any_colour(chance, 0.5 if marker else 0.2, 0.95)
        for start, end, radius in group:
            points = _shaken(chance, np.linspace(start, end, 8), marker * 0.15 * page.capital) * _FINE
            half = _FINE * radius * chance.uniform(0.5, 1)
            pen.line(points.ravel().tolist(), 255, round(2 * half))
            for x, y in points[[0, -1]]:
                pen.ellipse((x - half, y - half, x + half, y + half), 255)
        tint = Image.new("RGB", page.image.size, colour)
        page.image.paste(
            ImageChops.multiply(page.image, tint) if marker else Image.blend(page.image, tint, opacity),
            mask=mask.reduce(_FINE),
        )


def _runs(chance, centres, pitch, capital):
    places, runs = list(centres), []
    radius = min(min(pitch) * chance.uniform(0.36, 0.6), capital * 1.3)
    for _ in range(round(len(places) * chance.uniform(0.04, 0.22) + 0.5)):
        (row, column), (down, right) = chance.choice(places), chance.choice(_STEPS)
        step = np.array([right * pitch[0], down * pitch[1]])
        before, after = chance.randint(0, 4), chance.randint(1, 4)
        runs.append((centres[row, column] - before * step, centres[row, column] + after * step, radius))
    return runs


def draw_marks(chance, page, centres, pitch, spans):
    """Also sets the page's type, over any bands that lie under it."""
    styles = ["loop", "strike", "band", "box", "oval", "rings"]
    chosen = (
        chance.choices(styles, (34, 30, 22, 5, 6, 3), k=chance.choice([0, 0, 1, 1, 1, 1, 1, 2]))
        if centres
        else []
    )
    jobs = [(style, _runs(chance, centres, pitch, page.capital)) for style in chosen]
    if spans and chance.random() < 0.6:
        struck = [(start, end, 0.85 * capital) for start, end, capital in spans if chance.random() < 0.6]
        jobs.append((chance.choice(["strike", "strike", "strike", "band", "loop"]), struck))
    under = chance.random() < 0.3
    for runs in (runs for style, runs in jobs if style == "band" and under):
        _bands(chance, page, runs)
    page.set_type()
    for style, runs in jobs:
        if style == "rings":
            _strokes(
                chance,
                page,
                [(at, np.add(at, 0.1), runs[0][2]) for at in centres.values() if chance.random() < 0.4],
                "oval",
            )
        elif style != "band":
            _strokes(chance, page, runs, style)
        elif not under:
            _bands(chance, page, runs)
