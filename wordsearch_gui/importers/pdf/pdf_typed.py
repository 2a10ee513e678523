"""The puzzles and the captions that are typed on a PDF page."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers.captions.choosing import sort_captions
from wordsearch_gui.importers.captions.placed import Caption, lies_in
from wordsearch_gui.importers.captions.sharing import share_out
from wordsearch_gui.importers.digraphs import digraph_warnings
from wordsearch_gui.importers.layout import read_layouts
from wordsearch_gui.importers.pdf import pdf_text
from wordsearch_gui.importers.pdf.pdf_file import UNMAPPED, Character
from wordsearch_gui.importers.pdf.pdf_grids import TypedGrid, has_loose_rows, typed_grids

# The shortest side of a grid that is only lines of text, with a list that vouches for it and without.
_VOUCHED_SIDE, _UNVOUCHED_SIDE = 4, 7


def words_found(sheet: Sheet, progress: Progress) -> int:
    return sum(map(bool, solve(sheet, progress=progress).locations))


def _is_convincing(sheet: Sheet, progress: Progress) -> bool:
    """Lines of text must make a full rectangle that holds most of its words."""
    side = _VOUCHED_SIDE if sheet.words else _UNVOUCHED_SIDE
    if sheet.grid.shaped or min(sheet.grid.shape) < side:
        return False
    return not sheet.words or 2 * words_found(sheet, progress) > len(sheet.words)


def _in_page_order(sheet: Sheet) -> Sheet:
    if not sheet.mirrored:
        return sheet
    grid = Grid([row[::-1] for row in sheet.grid.rows])
    return replace(sheet, grid=grid, right_to_left=False)


def _puzzles_in_lines(characters: Sequence[Character], name: str, progress: Progress) -> list[Reading]:
    try:
        layouts = read_layouts(pdf_text.as_typed(characters), progress)
    except PuzzleFileFormatException:
        return []
    sheets = [(_in_page_order(each.sheet), each.warnings) for each in layouts]
    return [
        Reading(sheet, name, warnings=(*warnings, *digraph_warnings(sheet, progress)))
        for sheet, warnings in sheets
        if _is_convincing(sheet, progress)
    ]


def _has_unmapped_word(caption: Caption) -> bool:
    """By itself, such a character is a bullet or a tick box."""
    return any(UNMAPPED in word and len(word) > 1 for word in caption.text.split())


def _without_unmapped(captions: Sequence[Caption]) -> list[Caption]:
    plain = (each._replace(text=each.text.replace(UNMAPPED, "").strip()) for each in captions)
    return [each for each in plain if each.text]


class TypedPage:
    """`sheets` go with `grids`, and `captions` are all the other text."""

    def __init__(self, characters: list[Character], progress: Progress) -> None:
        self.characters = pdf_text.tidied(characters)
        self.unmapped = [each for each in self.characters if each.text[0] == UNMAPPED]
        self.grids, self.is_plain = typed_grids(self.characters, progress)
        # Its unknown letters would pass for holes.
        self.is_garbled = any(
            lies_in(box, each.centre, each.middle)
            for box in map(TypedGrid.box, self.grids)
            for each in self.unmapped
        )
        self._read_captions(progress)
        # In a typewriter font, words of one length make a rectangle too.
        sure = [
            grid
            for grid, sheet in zip(self.grids, self.sheets, strict=True)
            if grid.is_spaced or not self.is_plain or _is_convincing(sheet, progress)
        ]
        if len(sure) < len(self.grids):
            self.grids, self.is_plain = sure, False
            self._read_captions(progress)

    def _read_captions(self, progress: Progress) -> None:
        taken = frozenset().union(*(each.letters for each in self.grids))
        captions = pdf_text.captions_of(each for each in self.characters if each not in taken)
        self.has_unmapped_words = any(map(_has_unmapped_word, captions))
        self.captions = _without_unmapped(captions)
        shares = share_out(self.captions, [each.box() for each in self.grids]) if self.grids else []
        self._sorted = [
            sort_captions(pdf_text.as_read(own), grid.rows, grid.box(0)[1], progress)
            for grid, own in zip(self.grids, shares, strict=True)
        ]
        self.sheets = [one.sheet_with(grid.rows) for one, grid in zip(self._sorted, self.grids, strict=True)]

    def warnings(self, index: int) -> tuple[Message, ...]:
        found = self._sorted[index]
        return (found.left_out_warning,) if found.entries and found.left_out else ()

    @property
    def looks_like_grid(self) -> bool:
        return has_loose_rows(pdf_text.lines_of(each for each in self.characters if each.text.isalnum()))

    def in_lines(self, name: str, progress: Progress) -> list[Reading]:
        """The puzzles that its lines make as plain text, if those have more cells than the grids."""
        found = [] if self.is_plain else _puzzles_in_lines(self.characters, name, progress)
        lined_up = sum(each.cells for each in self.grids if each.lattice.fill == 1)
        return found if sum(prod(each.sheet.grid.shape) for each in found) > lined_up else []
