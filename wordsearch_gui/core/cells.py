"""What a cell may hold, and rows of cells."""

from collections.abc import Collection, Iterable, Sequence
from unicodedata import category

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.folding import is_letter, nfc
from wordsearch_gui.core.messages import Counted, Message

EMPTY = "."
# Written characters in a digraph such as IJ or SCH.
LONGEST_DIGRAPH = 3
# They choose a letter's form in Indic and Persian writing.
_JOINERS = "\u200c\u200d"

# Indexed by cell: a string while every cell is one code point, which keeps huge grids small, or else a tuple.
Row = Sequence[str]


def is_mark(character: str) -> bool:
    """Whether it belongs to the letter before it."""
    return category(character)[0] == "M" or character in _JOINERS


def written_characters(text: str) -> Row:
    """`किताब` is `कि`, `ता`, `ब`."""
    if text.isascii():
        return text
    import regex

    return as_row(regex.findall(r"\X", text))


def as_row(cells: Iterable[str]) -> Row:
    if isinstance(cells, str):
        return nfc(cells)
    listed = tuple(map(nfc, cells))
    if not set(map(len, listed)) <= {1}:
        return listed
    if nfc(row := "".join(listed)) != row:
        raise PuzzleFileFormatException(Message("two of its cells hold halves of one written character"))
    return row


def split_row(text: str) -> Row:
    """A row whose cells are run together. Letters that need no mark are a cell each."""
    text = nfc(text)
    plain = text.isascii() or text.isalnum() or not any(map(is_mark, set(text)))
    return text if plain else written_characters(text)


def split_rows(texts: Sequence[str]) -> list[Row]:
    """A grid's rows. Thai ำ counts as a letter, yet joins the one before it if that makes the rows even."""
    rows = list(map(split_row, texts))
    return rows if len(set(map(len, rows))) <= 1 else [written_characters(nfc(text)) for text in texts]


def in_cells(word: str, wide: Collection[str]) -> Row:
    """The likeliest way to write a word into a grid that has these wide cells: digraphs wherever they fit."""
    characters, cells, at = split_row(word) if not wide else written_characters(word), [], 0
    while at < len(characters):
        sizes = range(LONGEST_DIGRAPH, 1, -1)
        size = next((size for size in sizes if "".join(characters[at : at + size]) in wide), 1)
        cells.append("".join(characters[at : at + size]))
        at += size
    return as_row(cells)


def is_cell(text: str) -> bool:
    """One letter or digit, one written character, or a digraph."""
    if len(text) <= 1:
        return is_letter(text)
    if len(text) > limits.MAX_CELL_LENGTH or not text[0].isalpha():
        return False
    if not all(each.isalpha() or is_mark(each) for each in text):
        return False
    return len(text) <= LONGEST_DIGRAPH or len(written_characters(text)) <= LONGEST_DIGRAPH


def is_digraph(cell: str) -> bool:
    return len(cell) > 1 and len(written_characters(cell)) > 1


def wrong_length(length: int, width: int) -> Message:
    return Counted(
        "{count:,} letter, expected {width}", "{count:,} letters, expected {width}", length, width=width
    )


def row_fault(row: Row, width: int, shaped: bool = False) -> Message | None:
    """Why this is no row of a grid that is `width` wide. Only with `shaped` may it have empty cells."""
    if not (isinstance(row, str) and (row.encode().isalnum() if row.isascii() else row.isalpha())):
        bad = [each for each in set(row) if not is_cell(each) and not (shaped and each == EMPTY)]
        if bad:
            return Message("{cell!r} is not a letter or a digit", cell=min(bad, key=row.index)[:30])
    return None if len(row) == width else wrong_length(len(row), width)
