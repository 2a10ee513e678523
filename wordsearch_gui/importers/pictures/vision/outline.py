"""Finds what stands out from a picture's ground."""

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.recipe import SOLID

# In pixels: the side at which a thin outline is still closed, and that of the result.
_TRACED_SIDE, _KEPT_SIDE = 300, 64
# Of 255, in any colour.
_STANDS_OUT = 48
_GROUND, _FIGURE, _OUTSIDE = 0, 255, 128
_LEAST_FILLED = 0.1


def silhouette(image: Image.Image) -> tuple[str, ...]:
    """A drawn outline counts with all that it encloses. The ground is the colour of the edges."""
    pixels = np.asarray(ImageOps.contain(image, (_TRACED_SIDE, _TRACED_SIDE)), int)
    ground = np.median(np.vstack([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), axis=0)
    drawn = np.pad(np.abs(pixels - ground).max(axis=2) > _STANDS_OUT, 1)
    traced = Image.fromarray(np.where(drawn, _FIGURE, _GROUND).astype(np.uint8)).copy()
    ImageDraw.floodfill(traced, (0, 0), _OUTSIDE)
    figure = traced.point(lambda level: _GROUND if level == _OUTSIDE else _FIGURE)
    solid = np.asarray(ImageOps.contain(figure.crop(figure.getbbox()), (_KEPT_SIDE, _KEPT_SIDE))) > _OUTSIDE
    if solid.mean() < _LEAST_FILLED:
        raise PuzzleFileFormatException(
            Message("too little stands out in it; use one bold figure on a plain ground")
        )
    return tuple(map("".join, np.where(solid, SOLID, ".").tolist()))
