"""Finds the grid and the word list in any text. Every other container is turned into text for this."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordsearch_gui.core.errors import NO_GRID, NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.grids import PROBES, boundaries, find_grids, looks_sure
from wordsearch_gui.importers.layout.lines import Line, split_lines
from wordsearch_gui.importers.layout.word_list import Listing, Side, read_listing, verify_numbers

__all__ = ["Layout", "read_layouts", "read_words"]


class Layout(NamedTuple):
    """`grid_lines` and `word_lines` are the numbers of the lines that the sheet came from."""

    sheet: Sheet
    warnings: list[str]
    grid_lines: list[int]
    word_lines: list[int]


def read_layouts(text: str, progress: Progress = unwatched) -> list[Layout]:
    """One for each puzzle in the text."""
    lines = split_lines(text)
    if not lines:
        raise NoGridError("it is empty")
    grids, keys = find_grids(lines, part_of(progress, 0, 0.6))
    asking, layouts = part_of(progress, 0.6, 1), []
    for block, (start, stop) in zip(grids, pairwise(boundaries(grids, lines, asking)), strict=True):
        block.verify()
        before, after = (
            [lines[index] for index in span if index not in keys]
            for span in (range(start, block.span.start), range(block.span.stop, stop))
        )
        parts: dict[Side, Sequence[Line]] = {
            Side.BEFORE: before,
            Side.BESIDE: block.beside,
            Side.AFTER: after,
        }
        evidence = Evidence(block.rows, asking)
        listing = read_listing(parts, evidence)
        if listing.has_prose and not looks_sure(block) and not evidence.count(listing.words[:PROBES]):
            raise NoGridError(NO_GRID)
        if listing.words and not any(map(evidence.holds, listing.words[:PROBES])):
            listing.warnings.append(
                f"The text from line {listing.lines[0]} was read as words, but none is in the grid."
            )
        grid = Grid(block.rows, bool(listing.wrap))
        verify_numbers(listing, grid.shape, len(grids), block.numbers[-1])
        sheet = Sheet(grid, listing.words, listing.title, loose=True, instructions=listing.instructions)
        sheet = sheet.with_entries(listing.entries) if listing.clues else sheet
        layouts.append(Layout(sheet, block.warnings + listing.warnings, block.numbers, listing.lines))
    return layouts


def read_words(text: str, grid: Grid, progress: Progress = unwatched) -> Listing:
    """A list that comes apart from its grid, with or without a count."""
    plain = [line for line in map(str.strip, text.split("\n")) if line]
    if plain and plain[0] == str(len(plain) - 1):
        return Listing(plain[1:])
    listing = read_listing({Side.BEFORE: split_lines(text)}, Evidence(grid.rows, progress), has_grid=False)
    verify_numbers(listing, None)
    if plain and not listing.words:
        raise PuzzleFileFormatException("no words were found in it")
    return listing
