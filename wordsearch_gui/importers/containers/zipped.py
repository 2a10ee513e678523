"""Tells which kind of document a zip archive is, and unpacks it within the limit."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.formats import attachments
from wordsearch_gui.importers.containers import LOCKED, PRESENTATION
from wordsearch_gui.importers.containers.xml_parts import parse

_WORD_BODY = re.compile(r"word/document\d*\.xml")
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument."
_NOT_ZIP = Message("it is a damaged zip archive, not a spreadsheet or a document that can be opened")
# The reader can unpack only these a bounded piece at a time, and no office program uses another.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED_FLAG = 1
_OTHER_KINDS = {
    "ppt/presentation.xml": PRESENTATION,
    "xl/workbook.bin": Message("it is a binary Excel workbook; save it as .xlsx"),
    "index/document.iwa": Message("it is a Pages, Numbers or Keynote file; save the puzzle as PDF"),
    "meta-inf/container.xml": Message("it is an e-book; save the puzzle as PDF"),
}
_PLAIN_ARCHIVE = Message("it is a zip archive; unpack it and open the puzzle inside")


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED_FLAG:
        raise PuzzleFileFormatException(LOCKED)
    if member.compress_type not in _METHODS:
        raise PuzzleFileFormatException(_PLAIN_ARCHIVE)
    with archive.open(member) as stream:
        return stream.read(member.file_size)


def _parts(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            size = sum(member.file_size for member in members)
            limits.require_within(size, limits.MAX_UNPACKED_BYTES, Over.UNPACKED_BYTES)
            return {member.filename: _unpack(archive, member) for member in members}
    except PuzzleFileFormatException:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError):
        raise PuzzleFileFormatException(_NOT_ZIP) from None


def _is_workbook(parts: dict[str, bytes]) -> bool:
    if "content.xml" not in parts:
        return any(name.lower() == "xl/workbook.xml" for name in parts)
    return "mimetype" not in parts or parts["mimetype"].startswith(_OPEN_DOCUMENT + b"spreadsheet")


def _refusal(parts: dict[str, bytes]) -> Message:
    if parts.get("mimetype", b"").startswith(
        (_OPEN_DOCUMENT + b"presentation", _OPEN_DOCUMENT + b"graphics")
    ):
        return Message("it is an OpenDocument presentation or drawing; save the puzzle as PDF")
    kinds = (_OTHER_KINDS[name] for name in map(str.lower, parts) if name in _OTHER_KINDS)
    return next(kinds, _PLAIN_ARCHIVE)


def _own_json(parts: dict[str, bytes], body: str) -> str | None:
    def texts() -> Iterator[str]:
        return (each.text or "" for each in parse(parts[body], _NOT_ZIP).iter("{*}t"))

    return attachments.in_word_parts(
        (each for name, each in parts.items() if name.startswith("customXml/")), texts
    )


def zipped_text(data: bytes, warnings: list[Message], progress: Progress, marks_bold: bool) -> str:
    parts = _parts(data)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise PuzzleFileFormatException(LOCKED)
    if body := next(filter(_WORD_BODY.fullmatch, parts), None):
        from wordsearch_gui.importers.containers.docx import docx_text

        return _own_json(parts, body) or docx_text(
            parts[body], parts.get("word/styles.xml"), progress, marks_bold
        )
    if parts.get("mimetype", b"").startswith(_OPEN_DOCUMENT + b"text"):
        from wordsearch_gui.importers.containers.odt import odt_text

        return odt_text(parts.get("content.xml", b""), parts.get("styles.xml"), progress)
    if _is_workbook(parts):
        from wordsearch_gui.importers.containers.workbooks import zipped_workbook_text

        return zipped_workbook_text(parts, warnings, progress)
    raise PuzzleFileFormatException(_refusal(parts))
