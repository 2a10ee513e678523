"""Decodes picture files."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageOps

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.importers.pictures.decode import heic

# The longer side at which pictures are read, and below which they are enlarged.
WORKING_SIDE, SMALL_SIDE = 2000, 1200
_SHORTEST_SIDE = 32
_MOST_ENLARGED, _MOST_STRETCHED = 4, 4.5
# A level of grey: with nothing darker, a picture is blank.
_NEARLY_WHITE = 230
_FORMATS = ["PNG", "JPEG", "WEBP", "TIFF", "BMP", "GIF"]
_HEIC = ["HEIF"]


def _on_a_ground(image: Image.Image) -> Image.Image:
    """White, unless nothing shows on it: white letters on nothing were meant for a dark ground."""

    def on(colour: str) -> Image.Image:
        return Image.alpha_composite(Image.new("RGBA", image.size, colour), image).convert("RGB")

    on_white = on("white")
    return on("black") if np.asarray(on_white.convert("L")).min() > _NEARLY_WHITE else on_white


def working_copy(image: Image.Image) -> Image.Image:
    limits.require_within(image.width * image.height, limits.MAX_PIXELS, Over.PIXELS)
    # A fax's pixels are twice as tall as they are wide.
    across, down = (float(each) for each in image.info.get("dpi") or (1, 1))
    if 1.2 * min(across, down) < max(across, down) < _MOST_STRETCHED * min(across, down):
        least = min(across, down)
        image = image.convert("RGB").resize(
            (round(image.width * least / across), round(image.height * least / down)),
            Image.Resampling.LANCZOS,
        )
    longer = max(image.size)
    scale = min(WORKING_SIDE / longer, max(1, min(SMALL_SIDE / longer, _MOST_ENLARGED)))
    image.draft("RGB", (int(image.width * scale) + 1, int(image.height * scale) + 1))
    scale *= longer / max(image.size)
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        values = np.nan_to_num(np.asarray(image), posinf=0, neginf=0)
        image = Image.fromarray((values.clip(0) * np.float32(255 / max(1, values.max()))).astype(np.uint8))
    elif image.mode not in ("L", "RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    width, height = (max(_SHORTEST_SIDE, round(side * scale)) for side in image.size)
    small = image.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=2)
    return _on_a_ground(small) if small.mode == "RGBA" else small.convert("RGB")


def _formats_for(data: bytes) -> list[str]:
    if data[4:8] != b"ftyp":
        return _FORMATS
    brands = data[8 : int.from_bytes(data[:4])]
    return ["AVIF"] if b"avif" in brands or b"avis" in brands else _HEIC


@contextmanager
def decoding() -> Iterator[None]:
    """Whatever a decoder raises becomes a refusal."""
    # Our own limit applies instead.
    Image.MAX_IMAGE_PIXELS = None
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except PuzzleFileFormatException:
        raise
    except Exception:
        raise PuzzleFileFormatException(
            Message("the picture is damaged, or of a kind that cannot be read")
        ) from None


@contextmanager
def _opened(data: bytes, formats: list[str]) -> Iterator[Image.Image]:
    with decoding(), Image.open(io.BytesIO(data), formats=formats) as image:
        yield image


def _decoded(data: bytes, formats: list[str], index: int) -> Image.Image:
    with _opened(data, formats) as image:
        if index:
            image.seek(index)
        return working_copy(image)


class PictureFile:
    def __init__(self, data: bytes) -> None:
        formats = _formats_for(data)
        self._is_heic = formats == _HEIC
        self._data, self._formats = (heic.as_ppm(data), ["PPM"]) if self._is_heic else (data, formats)
        with _opened(self._data, self._formats) as image:
            self.page_count: int = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1

    def page(self, index: int) -> Image.Image:
        """Upright and at the working size. The file is opened anew, so that no full-size copy stays."""
        if self._is_heic:
            with _opened(self._data, self._formats) as image:
                return image.copy()
        return _decoded(self._data, self._formats, index)
