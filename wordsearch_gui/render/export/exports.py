"""Pages as PDF, SVG and PNG, and on a printer."""

import io
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Counted, Message, some_of
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats import attachments
from wordsearch_gui.render.board.geometry import PathIndex, Scene
from wordsearch_gui.render.board.painter import GridPainter
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.content.page_count import fewest_pages, require_room
from wordsearch_gui.render.content.page_options import BOOK, KEY, PICTURE, PageOptions
from wordsearch_gui.render.content.paper import Paper
from wordsearch_gui.render.content.texts import DEFAULT_TITLE, said
from wordsearch_gui.render.content.volume import Volume
from wordsearch_gui.render.content.worksheet import Solved, Worksheet
from wordsearch_gui.render.export.picture_pages import PictureKey, WholePicture
from wordsearch_gui.render.pages import svg
from wordsearch_gui.render.pages.book import FEWEST_PRESS_PAGES, BoundPage, book_pages
from wordsearch_gui.render.pages.booklet import Booklet, Drawable, printable_area
from wordsearch_gui.render.pages.fonts import missing_letters, printed_texts
from wordsearch_gui.render.pages.front_matter import BlankPage, NotesPage
from wordsearch_gui.render.pages.small_keys import KeysPage, key_pages
from wordsearch_gui.render.photo.projection import decodes, drawable_picture

PNG_DPI = 200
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
    """The pages of one puzzle, and what a PDF carries of it. Keys at the back and such are not `attached`."""

    sheet: Sheet
    pages: Sequence[Drawable]
    attached: bool = True


def _on_picture(sheet: Sheet, paths: PathIndex, options: PageOptions) -> Printout:
    """A puzzle that has no picture gets its key."""
    shown = options.shown_of(sheet)
    if not (picture := drawable_picture(sheet)):
        return Printout(
            shown, Booklet(Worksheet(sheet, paths, replace(options, sheet=KEY), is_key=True)).pages
        )
    # They may have been read from a part of the picture that is not shown.
    shown = replace(shown, instructions=None)
    if not options.whole_picture:
        return Printout(shown, PictureKey(sheet, picture, paths, options).pages)
    scene = replace(Scene.of(sheet, paths), corrected=sheet.corrected)
    return Printout(shown, [WholePicture(picture, scene, options.mono, printable_area(options.paper))])


def _loose_sheets(solved: Sequence[Solved], options: PageOptions) -> Iterator[Printout]:
    """All the blank pages, and then the keys.

    Those of a class set begin on a new leaf, so that no answers are on the back of a pupil's page.
    """
    blanks, keys = (Worksheet.asked_for(solved, options, is_key) for is_key in (False, True))
    page_count = 0
    for worksheet in blanks or keys:
        page_count += len(pages := Booklet(worksheet).pages)
        yield Printout(options.shown_of(worksheet.sheet), pages)
    if blanks and len(keys) == 1:
        yield Printout(keys[0].sheet, Booklet(keys[0]).pages, attached=False)
    elif blanks and keys:
        captions = [" · ".join(filter(None, (each.mark, each.title))) for each in keys]
        back = [page for page, _ in key_pages(keys, captions)]
        yield Printout(keys[0].sheet, [*[BlankPage()] * (page_count % 2), *back], attached=False)


def require_possible(sheets: Sequence[Sheet], options: PageOptions) -> None:
    """Refuses what can be refused without solving."""
    pages = sum(fewest_pages(sheet.grid.shape, len(sheet.words), options) for sheet in sheets)
    require_room(len(sheets), pages, options)
    if options.sheet == PICTURE and not any(map(drawable_picture, sheets)):
        raise PuzzleFileFormatException(_why_no_picture(sheets[0]))
    options.require_clues(sheets)


def _book(solved: Sequence[Solved], options: PageOptions, progress: Progress) -> Iterator[Printout]:
    front, puzzles, back = book_pages(volume := Volume(solved, options), options, progress)
    yield Printout(volume.cover, front, attached=False)
    yield from (
        Printout(options.shown_of(sheet), pages) for (sheet, _), pages in zip(solved, puzzles, strict=True)
    )
    yield Printout(volume.cover, back, attached=False)


def laid_out(
    solved: Sequence[Solved], options: PageOptions, progress: Progress = unwatched
) -> list[Printout]:
    """Of puzzles that have passed `require_possible`."""
    worded = [(options.worded(sheet), paths) for sheet, paths in solved]
    done: list[Printout] = []
    page_count = 0
    is_book = options.sheet == BOOK
    on_pictures = (_on_picture(*each, options) for each in worded)
    sheets = on_pictures if options.sheet == PICTURE else _loose_sheets(worded, options)
    for printout in _book(worded, options, progress) if is_book else sheets:
        progress(1 if is_book else len(done) / len(solved))
        done.append(printout)
        page_count += len(printout.pages)
        limits.require_within(page_count, limits.MAX_EXPORT_PAGES, Over.PAGES)
    return done


def cautions(
    sheets: Sequence[Sheet], printouts: Sequence[Printout], options: PageOptions
) -> Iterator[Message]:
    yield from filter(None, [missing_letters(printed_texts(sheets, options))])
    last = printouts[-1].pages if printouts else ()
    back = [each.page if isinstance(each, BoundPage) else each for each in last]
    puzzles = [each for each in printouts if each.attached and options.sheet == BOOK]
    if long := [str(number) for number, each in enumerate(puzzles, 1) if len(each.pages) > 1]:
        yield Message(
            "These puzzles take more than one page: {numbers}. Try a smaller grid or a larger paper.",
            numbers=some_of(long),
        )
    if (added := sum(isinstance(each, NotesPage) for each in back)) > 1:
        yield Counted(
            "A press binds at least {least} pages, so {count:,} page for notes was added.",
            "A press binds at least {least} pages, so {count:,} pages for notes were added.",
            added,
            least=FEWEST_PRESS_PAGES,
        )
    if options.keys_per_page and any(
        each.keys[0][0].count < options.keys_per_page for each in back if isinstance(each, KeysPage)
    ):
        yield Message("Some keys would be too small to read, so fewer of them share a page.")


def page_size(paper: Paper) -> QPageSize:
    """By its name if it has one, which a printer needs to find its tray."""
    size = QSizeF(paper.width, paper.height)
    return QPageSize(
        size,
        QPageSize.Unit.Point,
        "",
        QPageSize.SizeMatchPolicy.FuzzyMatch
        if paper.name[0].isalpha()
        else QPageSize.SizeMatchPolicy.ExactMatch,
    )


def paint_pages(
    device: QPagedPaintDevice, pages: Sequence[Drawable], paper: Paper, progress: Progress
) -> None:
    """Fitted to the device's paper, which a printer may have changed."""
    scale = min(device.width() / paper.width, device.height() / paper.height)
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
    pages: Sequence[Drawable],
    paper: Paper,
    title: str,
    sheets: Sequence[tuple[int, Sheet]],
    progress: Progress,
) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setPageSize(page_size(paper))
    writer.setPageMargins(QMarginsF())
    writer.setCreator("WordSearch")
    writer.setTitle(title)
    for first_page, sheet in sheets:
        name = attachments.name_for(first_page, len(pages))
        writer.addFileAttachment(name, QByteArray(attachments.data_for(sheet)), "application/json")
    paint_pages(writer, pages, paper, progress)
    return bytes(buffer.data().data())


def _bare(pdf: bytes) -> bytes:
    """Its pages alone, without the metadata and the empty lists of annotations that Qt writes."""
    from pypdf import PdfReader, PdfWriter

    writer = PdfWriter()
    for page in PdfReader(io.BytesIO(pdf)).pages:
        writer.add_page(page, excluded_keys=["/Annots"])
    writer.metadata, writer.pdf_header = None, "%PDF-1.4"
    writer.write(stream := io.BytesIO())
    return stream.getvalue()


def _svg(page: Drawable, paper: Paper, title: str) -> bytes:
    width, height, buffer = paper.width, paper.height, _buffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setResolution(72)
    generator.setSize(QSize(round(width), round(height)))
    generator.setViewBox(QRectF(0, 0, width, height))
    generator.setTitle(title)
    generator.setDescription("WordSearch")
    with QPainter(generator) as painter:
        painter.fillRect(QRectF(0, 0, width, height), Qt.GlobalColor.white)
        page.draw(painter)
    return svg.finished(bytes(buffer.data().data()).decode())


def page_image(page: Drawable, paper: Paper, dpi: float) -> QImage:
    width, height = (round(side * dpi / 72) for side in (paper.width, paper.height))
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


def _png(page: Drawable, paper: Paper) -> bytes:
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


def sheet_image(worksheet: Worksheet) -> QImage | None:
    """Its page down to the last line, unless it takes several."""
    first, *others = Booklet(worksheet).pages
    if others:
        return None
    image = page_image(first, worksheet.options.paper, PNG_DPI)
    last = len(bytes(image.constBits()).rstrip(b"\xff")) // image.bytesPerLine()
    return image.copy(0, 0, image.width(), min(image.height(), last + PNG_DPI // 2))


def page_paths(path: str, page_count: int) -> list[str]:
    """A picture holds one page, and goes on in NAME-2, NAME-3..."""
    stem, extension = os.path.splitext(path)
    more = range(2, page_count + 1) if extension.lower() in (".svg", ".png") else ()
    return [path, *(f"{stem}-{number}{extension}" for number in more)]


def exported_files(
    path: str, printouts: Sequence[Printout], options: PageOptions, progress: Progress
) -> dict[str, bytes]:
    pages: list[Drawable] = []
    sheets = []
    for sheet, own_pages, attached in printouts:
        if attached and not options.press:
            sheets.append((len(pages) + 1, sheet))
        pages += own_pages
    extension, paper, first = os.path.splitext(path)[1].lower(), options.paper, printouts[0].sheet
    untitled = said(DEFAULT_TITLE, first)
    if extension == ".pdf":
        pdf = _pdf(pages, paper, first.title or untitled, sheets, progress)
        return {path: _bare(pdf) if options.press else pdf}
    contents: dict[str, bytes] = {}
    for name, page in zip(page_paths(path, len(pages)), pages, strict=True):
        progress(len(contents) / len(pages))
        contents[name] = _svg(page, paper, untitled) if extension == ".svg" else _png(page, paper)
    return contents
