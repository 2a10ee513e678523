"""Documents and spreadsheets as text. Each reader is loaded only when a file needs it."""

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress

_ZIP_SIGNS = (b"PK\x03\x04", b"PK\x05\x06")
_COMPOUND_SIGN = b"\xd0\xcf\x11\xe0"
_PICTURE_SIGNS = (b"word/media/image", b"xl/media/image", b"Pictures/", b"\\pict")
RTF_SIGN = "{\\rtf"
LOCKED = Message("it is locked with a password")
PRESENTATION = Message("it is a PowerPoint presentation; save the puzzle as PDF")


def is_container(data: bytes) -> bool:
    return data.startswith((*_ZIP_SIGNS, _COMPOUND_SIGN, RTF_SIGN.encode()))


def has_pictures(data: bytes) -> bool:
    """A zip archive has the names of its parts in plain view."""
    return any(sign in data for sign in _PICTURE_SIGNS)


def container_text(data: bytes, warnings: list[Message], progress: Progress, marks_bold: bool = False) -> str:
    if data.startswith(_ZIP_SIGNS):
        from wordsearch_gui.importers.containers.zipped import zipped_text

        return zipped_text(data, warnings, progress, marks_bold)
    if data.startswith(_COMPOUND_SIGN):
        from wordsearch_gui.importers.containers.compound import compound_text

        return compound_text(data)
    from wordsearch_gui.importers.containers.rtf import rtf_text

    return rtf_text(data, progress)


def rtf_source_text(source: str, progress: Progress) -> str:
    """RTF that was pasted or saved as text. Its characters are decoded already."""
    units = memoryview(source.encode("utf-16", "replace"))[2:].cast("H")
    escaped = source if source.isascii() else "".join(map(_rtf_character, units))
    return container_text(escaped.encode(), [], progress)


def _rtf_character(unit: int) -> str:
    return chr(unit) if chr(unit).isascii() else f"{{\\u{unit}}}"
