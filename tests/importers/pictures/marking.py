"""Marks a page as a player would, in an unsteady hand. It shares no code with the models' training."""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

TOOLS = ("blue loop", "black loop", "pencil", "highlighter")
_INKS = {
    "blue loop": (24, 48, 160),
    "blue line": (24, 48, 160),
    "black loop": (22, 22, 26),
    "pencil": (92, 92, 98),
}
_HIGHLIGHTS = ((255, 240, 70), (255, 140, 190), (130, 240, 120), (120, 205, 255), (255, 175, 70))
_MARKED_SHARE = 0.8


def _unsteady(points, size, chance):
    """A smoothed random walk added to the line."""
    drift = np.cumsum([(chance.gauss(0, 1), chance.gauss(0, 1)) for _ in points], axis=0)
    drift -= np.linspace(drift[0], drift[-1], len(points))
    drift = np.column_stack([np.convolve(each, np.hanning(7) / 3, "same") for each in drift.T])
    return (
        points
        + drift * 0.1 * size / (1 + np.abs(drift).max() / 1.5)
        + [chance.gauss(0, 0.04 * size) for _ in "xy"]
    )


def _line(start, end, size, chance):
    along = (end - start) / np.hypot(*(end - start)) * size
    ends = start - along * chance.uniform(0.15, 0.45), end + along * chance.uniform(0.15, 0.45)
    return _unsteady(np.linspace(*ends, 30), size, chance)


def _loop(start, end, size, chance):
    """A squarish ellipse that overshoots its beginning."""
    length = np.hypot(*(end - start))
    along, first = (end - start) / length, chance.uniform(0, 6.3)
    angles, squareness = np.linspace(first, first + chance.uniform(6.1, 7), 90), chance.uniform(0.3, 0.6)
    x, y = (np.sign(each) * np.abs(each) ** squareness for each in (np.cos(angles), np.sin(angles)))
    x, y = x * (length / 2 + size * chance.uniform(0.45, 0.6)), y * size * chance.uniform(0.38, 0.55)
    return _unsteady(
        (start + end) / 2 + np.outer(x, along) + np.outer(y, (-along[1], along[0])), size, chance
    )


def marked(image, runs, tool, chance):
    """`runs` are each word's two ends in pixels, with the size of a cell there."""
    image = image.convert("RGB")
    for start, end, size in runs:
        if chance.random() > _MARKED_SHARE:
            continue
        points = (_loop if "loop" in tool else _line)(
            np.array(start, float), np.array(end, float), size, chance
        )
        width = size * (chance.uniform(0.6, 0.8) if tool == "highlighter" else chance.uniform(0.045, 0.08))
        corner = np.floor(points.min(axis=0) - width - 2).astype(int)
        box = (*corner.tolist(), *np.ceil(points.max(axis=0) + width + 2).astype(int).tolist())
        under = image.crop(box)
        mask = Image.new("L", (2 * under.width, 2 * under.height))
        ImageDraw.Draw(mask).line(
            (2 * (points - corner)).ravel().tolist(), 235, max(2, round(2 * width)), "curve"
        )
        colour = Image.new("RGB", under.size, _INKS.get(tool) or chance.choice(_HIGHLIGHTS))
        ink = ImageChops.multiply(under, colour) if tool == "highlighter" else colour
        image.paste(ink, box, mask.reduce(2).filter(ImageFilter.GaussianBlur(0.4)))
    return image
