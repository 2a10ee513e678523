"""The child process of `heic`, and the only one that loads a HEIC decoder: HEIC in, PPM out."""

import faulthandler
import io
from collections.abc import Callable

from PIL import Image

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.importers.pictures.decode import heic, images


def _by_pillow_heif(data: bytes) -> Image.Image:
    from pillow_heif.as_plugin import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(io.BytesIO(data), formats=["HEIF"])


def main(decode: Callable[[bytes], Image.Image] = _by_pillow_heif) -> int:
    # By number, since a windowed executable may have no sys.stdin or sys.stdout.
    with open(0, "rb") as source, open(1, "wb") as target:
        # The parent keeps the time limit, unless it was killed.
        faulthandler.dump_traceback_later(2 * limits.MAX_HEIC_SECONDS, file=target, exit=True)
        try:
            with images.decoding():
                picture = images.working_copy(decode(source.read()))
        except PuzzleFileFormatException as error:
            target.write(str(error.cause).encode())
            return heic.REFUSED
        picture.save(target, "PPM")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
