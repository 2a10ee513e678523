"""Remakes the two HEIC files here: python -m tests.importers.heic.make"""

from pathlib import Path

import pillow_heif
from PIL import Image

from tests.importers.pictures.test_pictures import sheet

pillow_heif.register_heif_opener()
folder, image, exif = Path(__file__).parent, sheet().image, Image.Exif()
image.save(folder / "upright.heic", quality=25)
# Stored turned and mirrored, which no search for the right way up could undo.
exif[0x0112] = 5
image.transpose(Image.Transpose.TRANSPOSE).save(folder / "turned.heic", quality=25, exif=exif.tobytes())
