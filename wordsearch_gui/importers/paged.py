"""Photos, screenshots and PDFs. Their libraries, the extra `pictures`, load only when one is opened."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.picture import Point
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers.arrivals import Arrive, unawaited

# The header may follow some stray bytes. A text that only mentions one has no object after it.
_PDF = re.compile(rb"\s*%PDF-|.{0,1024}?%PDF-\d.{0,1024}?\d\s+\d+\s+obj", re.DOTALL)
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|II[*+]\0|MM\0[*+]|GIF8[79]a.{0,200}\0|BM....\0\0\0\0"
    rb"|....ftyp(?:hei|hev|mif|msf|avi[fs])",
    re.DOTALL,
)
_PAGE_NUMBER = re.compile(r"(?<=\n)\n?\d{1,4}\n\Z")
_HOW_TO_ADD = Message(
    'pictures and PDFs need an extra: run pip install ".[pictures]" in the WordSearch folder'
)


def is_picture(data: bytes) -> bool:
    return bool(_IMAGE.match(data) or _PDF.match(data))


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError:
        raise PuzzleFileFormatException(_HOW_TO_ADD) from None


def read_pictures(
    data: bytes,
    name: str,
    progress: Progress,
    frame: tuple[Sequence[Point], tuple[int, int]] | None = None,
    arrive: Arrive = unawaited,
) -> list[Reading]:
    """`frame` is the grid's four corners and its shape, if the user has given them."""
    with _needing_the_extra():
        from wordsearch_gui.importers.pictures.book import paging, picture_pages
        from wordsearch_gui.importers.pictures.decode import images

        if _IMAGE.match(data):
            count = (picture := images.PictureFile(data)).page_count
            pages = picture_pages.pages_in(picture, name, frame)
            return paging.read_book(pages, count, count > 1, progress, arrive)
        from wordsearch_gui.importers.pdf import pdf_file, pdf_pages

        with closing(pdf_file.PdfFile(data)) as file:
            own = pdf_pages.own_puzzles(file, name)
            return own or paging.read_book(
                pdf_pages.pages_in(file, name), file.page_count, True, progress, arrive
            )


def read_pictured_list(data: bytes, grid: Grid, warnings: list[Message], progress: Progress) -> list[Entry]:
    with _needing_the_extra():
        from wordsearch_gui.importers.pictures.book import paging, picture_pages
        from wordsearch_gui.importers.pictures.decode import images

        if _IMAGE.match(data):
            count = (picture := images.PictureFile(data)).page_count
            return paging.read_list(picture_pages.pages_in(picture, ""), count, grid, warnings, progress)
        from wordsearch_gui.importers.pdf import pdf_file, pdf_pages

        with closing(pdf_file.PdfFile(data)) as file:
            return paging.read_list(pdf_pages.pages_in(file, ""), file.page_count, grid, warnings, progress)


def typed_text(data: bytes, progress: Progress) -> str:
    """The lines that are typed in a PDF."""
    pages = []
    with _needing_the_extra():
        from wordsearch_gui.importers.pdf import pdf_file, pdf_text

        if not _IMAGE.match(data):
            with closing(pdf_file.PdfFile(data)) as file:
                limits.require_within(file.page_count, limits.MAX_PAGES, Over.PAGES)
                for number in range(1, file.page_count + 1):
                    progress(number / file.page_count)
                    characters = (each for each in file.text(number)[0] if each.text[0] != pdf_file.UNMAPPED)
                    pages.append(pdf_text.as_typed(pdf_text.tidied(characters)))
    if not any(pages):
        raise PuzzleFileFormatException(
            Message("a pictured list is read only with its grid; save the words as text")
        )
    return "".join(_PAGE_NUMBER.sub("", each) for each in pages)


def silhouette(data: bytes) -> tuple[str, ...]:
    with _needing_the_extra():
        from wordsearch_gui.importers.pictures.decode import images
        from wordsearch_gui.importers.pictures.vision import outline

        return outline.silhouette(images.PictureFile(data).page(0))
