"""Finds the grid and the word list in any text. Every other container is turned into text for this."""

from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import NO_GRID, NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.reading import Account
from wordsearch_gui.importers.layout.grid.block import Block
from wordsearch_gui.importers.layout.grid.puzzles import PROBES, boundaries, find_grids, looks_sure
from wordsearch_gui.importers.layout.text.evidence import Evidence
from wordsearch_gui.importers.layout.text.lines import Line, split_lines
from wordsearch_gui.importers.layout.words.account import enter_grid, key_warnings
from wordsearch_gui.importers.layout.words.counts import require_few_in_runs, verify_numbers
from wordsearch_gui.importers.layout.words.listing import Listing, Side
from wordsearch_gui.importers.layout.words.reader import read_listing

__all__ = ["Layout", "Listing", "read_layouts", "read_words"]


class Layout(NamedTuple):
    """`rival` is the reading that came a close second, with its own account."""

    sheet: Sheet
    warnings: list[Message]
    account: Account | None = None
    rival: tuple[Sheet, Account] | None = None


def _lines_of(text: str) -> list[Line]:
    lines = split_lines(text)
    require_few_in_runs(lines)
    return lines


def _listing_around(
    block: Block, before: Sequence[Line], after: Sequence[Line], progress: Progress
) -> Listing:
    evidence = Evidence(block.rows, progress, (line.text for line in chain(after, block.beside, before)))
    parts = {Side.BEFORE: before, Side.BESIDE: block.beside, Side.AFTER: after}
    listing = read_listing(parts, evidence, block.rows)
    probes = listing.words[:PROBES]
    if listing.has_prose and not looks_sure(block) and not evidence.count(probes):
        raise NoGridError(NO_GRID)
    if probes and not any(map(evidence.holds, probes)):
        listing.warnings.append(
            Message(
                "The text from line {line} was read as words, but none is in the grid.", line=listing.lines[0]
            )
        )
    return listing


def _sheet(grid: Grid, listing: Listing) -> Sheet:
    sheet = Sheet(
        grid, listing.words, listing.title, Rules(bool(listing.wrap), loose=True), listing.instructions
    )
    return sheet.with_entries(listing.entries) if listing.clues else sheet


def _layout(block: Block, listing: Listing, puzzles: int) -> Layout:
    grid = Grid(block.rows)
    verify_numbers(listing, grid.shape, puzzles, block.numbers[-1])
    rival = (_sheet(grid, listing.rival), listing.rival.account) if listing.rival else None
    warnings = block.warnings + listing.warnings
    return Layout(_sheet(grid, listing), warnings, listing.account, rival)


def read_layouts(text: str, progress: Progress = unwatched) -> list[Layout]:
    """One for each puzzle in the text."""
    lines = _lines_of(text)
    if not lines:
        raise NoGridError(Message("it is empty"))
    grids, keys = find_grids(lines, part_of(progress, 0, 0.6))
    asking, layouts = part_of(progress, 0.6, 1), []
    for block, (start, stop) in zip(grids, pairwise(boundaries(grids, lines, asking)), strict=True):
        block.verify()
        spans = range(start, block.span.start), range(block.span.stop, stop)
        before, after = ([lines[index] for index in span if index not in keys] for span in spans)
        key = [lines[index] for index in chain(*spans) if index in keys] if keys else []
        listing = _listing_around(block, before, after, asking)
        for each in filter(None, (listing, listing.rival)):
            enter_grid(each.account, lines[block.span.start : block.span.stop], key)
        listing.warnings += key_warnings(key, chain(block.rows, grids[0].rows))
        layouts.append(_layout(block, listing, len(grids)))
    return layouts


def read_words(text: str, grid: Grid, progress: Progress = unwatched) -> Listing:
    """A list that comes apart from its grid, with or without a count."""
    plain = [line for line in map(str.strip, text.split("\n")) if line]
    if plain and plain[0] == str(len(plain) - 1):
        return Listing(plain[1:])
    evidence = Evidence(grid.rows, progress, plain)
    listing = read_listing({Side.BEFORE: _lines_of(text)}, evidence, grid.rows, has_grid=False)
    limits.require_within(len(listing.words), limits.MAX_WORDS, Over.WORDS)
    verify_numbers(listing, None)
    if text.strip() and not listing.words:
        raise PuzzleFileFormatException(Message("no words were found in it"))
    return listing
