"""Decodes picture files."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException

# The longer side at which pictures are read, and below which they are enlarged.
WORKING_SIDE, SMALL_SIDE = 2000, 1200
_SHORTEST_SIDE = 32
_FORMATS = ["PNG", "JPEG", "WEBP", "TIFF", "BMP", "GIF"]


def _working_copy(image: Image.Image) -> Image.Image:
    limits.require_within(image.width * image.height, limits.MAX_PIXELS, "pixels")
    longer = max(image.size)
    scale = min(WORKING_SIDE / longer, max(1, min(SMALL_SIDE / longer, 4)))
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
    if small.mode != "RGBA":
        return small.convert("RGB")
    # White letters on nothing were meant for a dark ground.
    lightest_on_black = Image.alpha_composite(Image.new("RGBA", small.size, "black"), small).convert("RGB")
    on_white = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
    return lightest_on_black if np.asarray(on_white.convert("L")).min() > 230 else on_white


def pages_of(data: bytes) -> list[tuple[int | None, Image.Image]]:
    """Upright and at the working size, with the page's number if there are several."""
    formats = _FORMATS
    if data[4:8] == b"ftyp":
        import pi_heif

        pi_heif.register_heif_opener()
        formats = ["HEIF"]
    # Our own limit applies instead.
    Image.MAX_IMAGE_PIXELS = None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=formats) as image:
            count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            limits.require_within(count, limits.MAX_PAGES, "pages")
            pages = []
            for index in range(count):
                if index:
                    image.seek(index)
                pages.append((index + 1 if count > 1 else None, _working_copy(image)))
    except PuzzleFileFormatException:
        raise
    except Exception:
        raise PuzzleFileFormatException("the picture is damaged, or of a kind that cannot be read") from None
    return pages
