"""The numbered files of a set, such as NAME-2.png, which the user has not named."""

import os
from collections.abc import Collection
from itertools import count, takewhile

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.rules import LENIENT
from wordsearch_gui.core.solver import locate
from wordsearch_gui.core.text import stripped_lines
from wordsearch_gui.formats import classic, files

_PICTURE_SIGNS = {".png": b"\x89PNG", ".svg": b"<svg"}
_SIGN_WITHIN = 1024


def _is_search_file(lines: list[str]) -> bool:
    """Notes can pass for a grid with words under it, but then none of those is in the grid."""
    sheet = classic.parse_search(lines)
    return any(locate(sheet.grid, sheet.words, LENIENT).locations)


def is_of_its_kind(path: str, new: bytes) -> bool:
    """Whether an existing file opens as the kind that its name says, and so may give way to a `new` one."""
    extension = os.path.splitext(path)[1].lower()
    try:
        with files.open_file(path) as stream:
            data = files.read_bytes(stream, path)
        if extension in _PICTURE_SIGNS:
            return _PICTURE_SIGNS[extension] in data[:_SIGN_WITHIN]
        lines = stripped_lines(files.decode(data, path, []))
        if extension == ".pz":
            classic.parse_grid(lines)
        elif extension == ".wl":
            classic.parse_words(lines)
        return extension != ".txt" or data == new or _is_search_file(lines)
    except InputError:
        return False


def left_over(out: str, paths: Collection[str]) -> list[Message]:
    """The warning for files that an earlier set of the same name had beyond these."""
    stem, extension = os.path.splitext(out)
    own = [path for path in paths if path.endswith(extension)]
    is_numbered = own != [out] or extension.lower() in (".png", ".svg")
    if not (is_numbered and os.path.lexists(own[0])):
        return []
    left = list(takewhile(os.path.lexists, (f"{stem}-{each}{extension}" for each in count(len(own) + 1))))
    if len(left) > 1:
        return [
            Message("{first} to {last} are left from an earlier, longer set.", first=left[0], last=left[-1])
        ]
    return [Message("{path} is left from an earlier, longer set.", path=path) for path in left]
