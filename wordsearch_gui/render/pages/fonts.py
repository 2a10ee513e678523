"""Fonts and letters that the system lacks, for which Qt would take another or draw a box without a word."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice
from unicodedata import category

from PySide6.QtGui import QRawFont, QTextLayout

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import is_emoji
from wordsearch_gui.render.board.style import families, font
from wordsearch_gui.render.content.page_options import NOTHING, PageOptions

_NAMED = 5
_ANY_SIZE = 20
# It follows a sign to make it an emoji, and has no shape of its own.
_AS_PICTURE = "\ufe0f"


def _is_only_boxes(face: QRawFont) -> bool:
    """macOS has such a font. So has Qt, and that one has no tables, and crashes if asked for its name."""
    return face.fontTable("head").isEmpty() or "LastResort" in face.familyName()


@cache
def _has_glyph(character: str) -> bool:
    layout = QTextLayout(character, font(_ANY_SIZE))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return not any(0 in run.glyphIndexes() or _is_only_boxes(run.rawFont()) for run in layout.glyphRuns())


def missing_letters(texts: Iterable[str]) -> Message | None:
    """A warning, if any are missing."""
    used = dict.fromkeys("".join(text for text in texts if not text.isascii()))
    drawn = (
        each for each in used if not each.isascii() and category(each)[0] in "LMNPS" and each != _AS_PICTURE
    )
    missing = list(islice((each for each in drawn if not _has_glyph(each)), _NAMED + 1))
    if not missing:
        return None
    if all(map(is_emoji, missing)):
        return Message(
            "This computer has no emoji font, so boxes are drawn for the pictures. Install Noto Color Emoji."
        )
    letters: Message = Joined(f"{each} (U+{ord(each):04X})" for each in missing[:_NAMED])
    letters = Message("{letters} and others", letters=letters) if missing[_NAMED:] else letters
    return Message(
        "No font on this computer has {letters}, so boxes are drawn. Install a font for this script.",
        letters=letters,
    )


def printed_texts(sheets: Iterable[Sheet], options: PageOptions) -> Iterator[str]:
    own = (
        options.name_label,
        options.date_label,
        options.title,
        options.instructions,
        options.author,
        options.copyright,
        options.introduction,
    )
    yield from filter(None, own)
    for sheet in sheets:
        yield from (*sheet.grid.lines, sheet.title or "", sheet.instructions or "")
        if options.listing != NOTHING:
            yield from (*sheet.words, *(each.clue for each in sheet.detailed_entries))


def installed(family: str) -> str:
    """Its name as the system has it."""
    known = {each.casefold(): each for each in families()}
    if found := known.get(family.strip().casefold()):
        return found
    near = [known[each] for each in get_close_matches(family.casefold(), known, _NAMED, cutoff=0)]
    raise PuzzleFileFormatException(
        Message("no font {family} is installed; the nearest are {near}", family=family, near=Joined(near))
    )
