"""What was pasted or dropped, copied out of Qt so that a worker can read it."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from wordsearch_gui.core.errors import NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.text import clean
from wordsearch_gui.formats import files
from wordsearch_gui.formats.reading import Reading


def local_file(mime: QMimeData) -> str | None:
    return next((url.toLocalFile() for url in mime.urls() if url.isLocalFile()), None)


def can_drop(mime: QMimeData) -> bool:
    return mime.hasUrls() or mime.hasText() or mime.hasHtml() or mime.hasImage()


class Clipping:
    def __init__(self, mime: QMimeData) -> None:
        try:
            html_text = files.decode(bytes(mime.data("text/html").data()), "", [])
        except PuzzleFileFormatException:
            html_text = ""
        texts = [mime.text(), html_text and f"<html>{html_text}"]
        # A table keeps its empty cells only as HTML. Other HTML loses the spaces that line a grid up.
        self._texts = [text for text in texts[:: -1 if "<table" in html_text.lower() else 1] if text.strip()]

        self._image = QImage(mime.imageData()) if mime.hasImage() else QImage()

    def __bool__(self) -> bool:
        return bool(self._texts) or not self._image.isNull()

    def puzzles(self, progress: Progress) -> list[Reading]:
        from wordsearch_gui.importers.content import read_text

        errors = []
        for text in self._texts:
            try:
                return read_text(clean(text.replace("\0", "")), "", progress)
            except NoGridError as error:
                errors.append(error)
        if self._image.isNull():
            raise errors[0]
        from wordsearch_gui.importers.pictures import read_pictures
        from wordsearch_gui.render.exports import png_bytes

        return read_pictures(png_bytes(self._image), "", progress)

    def words(self, grid: Grid, warnings: list[str], progress: Progress) -> list[Entry]:
        from wordsearch_gui.importers.content import list_words

        if not self._texts:
            raise PuzzleFileFormatException("there is no text on the clipboard")
        return list_words(clean(self._texts[0]), grid, warnings, progress)
