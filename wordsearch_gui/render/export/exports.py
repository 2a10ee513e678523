"""Pages as PDF, SVG and PNG, and on a printer."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QLocale, QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from wordsearch_gui.core import limits
from wordsearch_gui.core.coverage import own_places
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message, tr
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.formats import attachments
from wordsearch_gui.render.board.geometry import PathIndex, Scene
from wordsearch_gui.render.board.painter import GridPainter
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.export.picture_pages import PictureKey, WholePicture
from wordsearch_gui.render.pages import svg
from wordsearch_gui.render.pages.book import NumberedPage, TitlePage, key_pages
from wordsearch_gui.render.pages.booklet import Drawable, pages_of, printable_area
from wordsearch_gui.render.pages.page_count import fewest_pages, require_room
from wordsearch_gui.render.pages.page_options import (
    BLANK,
    BOOK,
    CLUES,
    DEFAULT_TITLE,
    KEY,
    PAPERS,
    PICTURE,
    WORDS,
    PageOptions,
)
from wordsearch_gui.render.photo.projection import decodes, drawable_picture

PNG_DPI = 200
PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE", "BZ"}
_PICTURE_CELL, _LARGEST_PICTURE = 56, 6000


def _why_no_picture(sheet: Sheet) -> Message:
    if not sheet.picture:
        return Message("the puzzle was not read from a picture")
    return (
        Message("the puzzle's picture does not fit its grid")
        if decodes(sheet.picture)
        else Message("the puzzle's picture is damaged")
    )


class Printout(NamedTuple):
    """The pages of one puzzle, and what a PDF carries of it. A book's other pages are not `attached`."""

    sheet: Sheet
    pages: Sequence[Drawable]
    attached: bool = True

    @classmethod
    def of(cls, sheet: Sheet, paths: PathIndex, options: PageOptions) -> "Printout":
        """Among puzzles shown on their pictures, one that has none gets its key."""
        # Beside its key, a page of clues hides the words only if that was asked for.
        listing = options.listing_of(sheet) if options.sheet == BLANK else options.listing
        shown = sheet if listing in (None, WORDS) else sheet.with_words(())
        if options.sheet != PICTURE:
            return cls(shown, pages_of(sheet, paths, options))
        if not (picture := drawable_picture(sheet)):
            return cls(shown, pages_of(sheet, paths, replace(options, sheet=KEY)))
        # They may have been read from a part of the picture that is not shown.
        shown = replace(shown, instructions=None)
        if not options.whole_picture:
            return cls(shown, PictureKey(sheet, picture, paths, options).pages)
        scene = replace(Scene.of(sheet, paths), corrected=sheet.corrected)
        return cls(shown, [WholePicture(picture, scene, options.mono, printable_area(options.paper))])


def require_possible(sheets: Sequence[Sheet], options: PageOptions) -> None:
    """Refuses what can be refused without solving."""
    pages = sum(fewest_pages(sheet.grid.shape, len(sheet.words), options) for sheet in sheets)
    require_room(len(sheets), pages, options)
    if options.sheet == PICTURE and not any(map(drawable_picture, sheets)):
        raise PuzzleFileFormatException(_why_no_picture(sheets[0]))
    if options.listing == CLUES and not any(sheet.has_clues for sheet in sheets):
        raise PuzzleFileFormatException(Message("the puzzle has no clues; list its words instead"))


def without_clues(sheet: Sheet, options: PageOptions) -> list[str]:
    """The words that a page of clues has to give away."""
    return [entry.word for entry in sheet.entries if not entry.clue] if options.listing == CLUES else []


def _book(solved: Sequence[tuple[Sheet, PathIndex]], options: PageOptions) -> Iterator[Printout]:
    first = solved[0][0]
    is_shared = all(sheet.title == first.title for sheet, _ in solved)
    cover = replace(first, title=options.title or (first.title if is_shared else None))
    yield Printout(cover, [TitlePage(cover, len(solved), options)], attached=False)
    page_numbers = count(2)

    def numbered(pages: Iterable[Drawable]) -> list[Drawable]:
        return [NumberedPage(page, next(page_numbers), options) for page in pages]

    titled = [
        (replace(sheet, title=f"{number}. {sheet.title or cover.title or DEFAULT_TITLE}"), paths)
        for number, (sheet, paths) in enumerate(solved, 1)
    ]
    for (sheet, _), each in zip(solved, titled, strict=True):
        shown, pages, _ = Printout.of(*each, options)
        yield Printout(replace(shown, title=sheet.title), numbered(pages))
    yield Printout(cover, numbered(key_pages(titled, options)), attached=False)


def _loose_pages(solved: Sequence[tuple[Sheet, PathIndex]], options: PageOptions) -> Iterator[Printout]:
    return (Printout.of(*each, options) for each in solved)


def laid_out(
    solved: Sequence[tuple[Sheet, PathIndex]], options: PageOptions, progress: Progress = unwatched
) -> list[Printout]:
    """Of puzzles that have passed `require_possible`."""
    worded = [(options.worded(sheet), paths) for sheet, paths in solved]
    done: list[Printout] = []
    page_count = 0
    for printout in (_book if options.sheet == BOOK else _loose_pages)(worded, options):
        progress(min(1, len(done) / len(solved)))
        done.append(printout)
        page_count += len(printout.pages)
        limits.require_within(page_count, limits.MAX_EXPORT_PAGES, Over.PAGES)
    return done


def with_paths(sheets: Sequence[Sheet], progress: Progress) -> list[tuple[Sheet, PathIndex]]:
    solved = []
    for index, sheet in enumerate(sheets):
        solving, placing, filing = (
            part_of(progress, (index + begin) / len(sheets), (index + end) / len(sheets))
            for begin, end in ((0, 0.7), (0.7, 0.8), (0.8, 1))
        )
        solving(0)
        places = own_places(sheet, solve(sheet, every=True, progress=solving), placing)
        solved.append((sheet, PathIndex(places, sheet.grid.shape, filing)))
    return solved


def printouts(sheets: Sequence[Sheet], options: PageOptions, progress: Progress) -> list[Printout]:
    """Solved and laid out."""
    require_possible(sheets, options)
    return laid_out(with_paths(sheets, part_of(progress, 0, 0.7)), options, part_of(progress, 0.7, 1))


def local_paper() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), QLocale.system().name())
    return "letter" if name.partition("_")[2][:2] in _LETTER_COUNTRIES else "a4"


def paint_pages(device: QPagedPaintDevice, pages: Sequence[Drawable], paper: str, progress: Progress) -> None:
    """Fitted to the device's paper, which a printer may have changed."""
    scale = min(device.width() / PAPERS[paper][0], device.height() / PAPERS[paper][1])
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        for number, page in enumerate(pages):
            progress(number / len(pages))
            if number:
                device.newPage()
            page.draw(painter)


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def _pdf(
    pages: Sequence[Drawable], paper: str, title: str, sheets: Sequence[tuple[int, Sheet]], progress: Progress
) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(PAGE_SIZES[paper]))
    writer.setPageMargins(QMarginsF())
    writer.setCreator("WordSearch")
    writer.setTitle(title)
    for first_page, sheet in sheets:
        name = attachments.name_for(first_page, len(pages))
        writer.addFileAttachment(name, QByteArray(attachments.data_for(sheet)), "application/json")
    paint_pages(writer, pages, paper, progress)
    return bytes(buffer.data().data())


def _svg(page: Drawable, paper: str) -> bytes:
    (width, height), buffer = PAPERS[paper], _buffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setResolution(72)
    generator.setSize(QSize(round(width), round(height)))
    generator.setViewBox(QRectF(0, 0, width, height))
    generator.setTitle(str(DEFAULT_TITLE))
    generator.setDescription(tr("Made with WordSearch"))
    with QPainter(generator) as painter:
        painter.fillRect(QRectF(0, 0, width, height), Qt.GlobalColor.white)
        page.draw(painter)
    return svg.finished(bytes(buffer.data().data()).decode())


def page_image(page: Drawable, paper: str, dpi: float) -> QImage:
    width, height = (round(side * dpi / 72) for side in PAPERS[paper])
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(dpi / 72, dpi / 72)
        page.draw(painter)
    image.setDotsPerMeterX(round(dpi / 0.0254))
    image.setDotsPerMeterY(round(dpi / 0.0254))
    return image


def png_bytes(image: QImage) -> bytes:
    buffer = _buffer()
    QImageWriter(buffer, QByteArray(b"png")).write(image)
    return bytes(buffer.data().data())


def _png(page: Drawable, paper: str) -> bytes:
    return png_bytes(page.image() if isinstance(page, WholePicture) else page_image(page, paper, PNG_DPI))


def grid_image(scene: Scene) -> QImage | None:
    """The grid alone, unless it is too large to be read in one picture."""
    rows, columns = map(len, scene.whole)
    cell = min(_PICTURE_CELL, _LARGEST_PICTURE // (max(rows, columns) + 1))
    if cell < 12:
        return None
    image = QImage((columns + 1) * cell, (rows + 1) * cell, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.translate((scene.ring + 0.5) * cell, (scene.ring + 0.5) * cell)
        GridPainter(Theme.for_paper(), cell, on_paper=True).paint(painter, scene, scene.whole)
    return image


def page_paths(path: str, page_count: int) -> list[str]:
    """A PDF holds all its pages. Other kinds go on in NAME-2, NAME-3..."""
    stem, extension = os.path.splitext(path)
    more = range(2, page_count + 1) if extension.lower() != ".pdf" else ()
    return [path, *(f"{stem}-{number}{extension}" for number in more)]


def exported_files(
    path: str, printouts: Sequence[Printout], paper: str, progress: Progress
) -> dict[str, bytes]:
    pages: list[Drawable] = []
    sheets = []
    for sheet, own_pages, attached in printouts:
        if attached:
            sheets.append((len(pages) + 1, sheet))
        pages += own_pages
    extension = os.path.splitext(path)[1].lower()
    if extension == ".pdf":
        return {path: _pdf(pages, paper, printouts[0].sheet.title or str(DEFAULT_TITLE), sheets, progress)}
    contents: dict[str, bytes] = {}
    for name, page in zip(page_paths(path, len(pages)), pages, strict=True):
        progress(len(contents) / len(pages))
        contents[name] = _svg(page, paper) if extension == ".svg" else _png(page, paper)
    return contents
