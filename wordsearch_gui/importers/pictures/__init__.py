"""Photos, screenshots and PDFs. Their libraries, the extra `pictures`, load only when one is opened."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.picture import Point
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.formats.reading import Reading

_PDF = re.compile(rb"\s*%PDF-")
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|II[*+]\0|MM\0[*+]|GIF8[79]a.{0,200}\0|BM....\0\0\0\0|....ftyp(?:hei|hev|mif|msf)",
    re.DOTALL,
)
_HOW_TO_ADD = 'pictures and PDFs need an extra: run pip install ".[pictures]" in the WordSearch folder'


def is_picture(data: bytes) -> bool:
    return bool(_PDF.match(data) or _IMAGE.match(data))


def read_pictures(
    data: bytes, name: str, progress: Progress, frame: tuple[Sequence[Point], tuple[int, int]] | None = None
) -> list[Reading]:
    """`frame` is the grid's four corners and its shape, if the user has given them."""
    try:
        if _PDF.match(data):
            from wordsearch_gui.importers.pictures.pdf import read_pdf

            return read_pdf(data, name, progress)
        from wordsearch_gui.importers.pictures import images, scan

        return scan.read_pages(
            images.pages_of(data),
            lambda page, part: [
                replace(each, page=page[0]) for each in scan.read_or_explain(page[1], name, part, frame)
            ],
            progress,
        )
    except ModuleNotFoundError:
        raise PuzzleFileFormatException(_HOW_TO_ADD) from None
