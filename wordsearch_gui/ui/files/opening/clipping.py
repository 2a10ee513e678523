"""What was pasted or dropped, copied out of Qt so that a worker can read it."""

import re

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from wordsearch_gui.core.errors import NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.text import clean
from wordsearch_gui.formats import files
from wordsearch_gui.formats.reading import Reading

_NO_WORDS = re.compile(r"\s*(?:(?:https?|file|data|blob):\S*\s*)?")


def local_file(mime: QMimeData) -> str | None:
    return next((url.toLocalFile() for url in mime.urls() if url.isLocalFile()), None)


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
        # A browser copies a picture with its address.
        self._is_only_picture = self.has_picture and bool(_NO_WORDS.fullmatch(mime.text()))

    @property
    def has_picture(self) -> bool:
        return not self._image.isNull()

    def _png(self) -> bytes:
        from wordsearch_gui.render.export.exports import png_bytes

        return png_bytes(self._image)

    def __bool__(self) -> bool:
        return bool(self._texts) or self.has_picture

    def puzzles(self, progress: Progress) -> list[Reading]:
        from wordsearch_gui.importers.content import read_text

        errors = []
        for text in self._texts:
            try:
                return read_text(clean(text.replace("\0", "")), "", progress)
            except NoGridError as error:
                errors.append(error)
        if not self.has_picture:
            raise errors[0]
        from wordsearch_gui.importers.paged import read_pictures

        return read_pictures(self._png(), "", progress)

    def words(self, grid: Grid, warnings: list[Message], progress: Progress) -> list[Entry]:
        from wordsearch_gui.importers.content import list_words, read_list_data

        if self._is_only_picture:
            return read_list_data(self._png(), "", grid, warnings, progress)
        if not self._texts:
            raise PuzzleFileFormatException(Message("there is no text or picture on the clipboard"))
        return list_words(clean(self._texts[0]), grid, warnings, progress)
