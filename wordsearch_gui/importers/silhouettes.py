"""The outline of a picture, as the shape of a puzzle to make."""

from wordsearch_gui.core.errors import Blame, MakingError, PuzzleFileFormatException
from wordsearch_gui.core.limits import MAX_FILE_BYTES
from wordsearch_gui.core.messages import Message
from wordsearch_gui.formats import files
from wordsearch_gui.importers import paged


def read_silhouette(path: str) -> tuple[str, ...]:
    try:
        with files.open_file(path) as stream, Blame(path):
            return paged.silhouette(files.read_bytes(stream, path, MAX_FILE_BYTES))
    except PuzzleFileFormatException as error:
        raise MakingError(Message("{path} gives no shape: {cause}", path=path, cause=error.cause)) from None
