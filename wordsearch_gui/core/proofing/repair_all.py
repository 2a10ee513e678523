"""Repairs every finding that can be repaired."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsearch_gui.core.edits import changed_cells
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.proofing import (
    INSIDE,
    LISTED_TWICE,
    MISSING,
    NEAR_MISS,
    REPEATED,
    RUDE,
    Finding,
    proof,
)
from wordsearch_gui.core.proofing.repairs import repair
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.ways import ways_of

# A near miss goes before anything that could write over it, and filler last, once every word has its cells.
_ORDER = (LISTED_TWICE, NEAR_MISS, MISSING, INSIDE, REPEATED, RUDE)


class Overhaul(NamedTuple):
    sheet: Sheet
    repaired: int
    left: list[Finding]
    cells: tuple[Cell, ...]


def repair_all(sheet: Sheet, blocked: Sequence[str], progress: Progress = unwatched) -> Overhaul:
    """No repair adds a finding, but one may clear the way for another, so it goes round until none works."""
    checked = proof(sheet, blocked, part_of(progress, 0, 0))
    mended, left, ways = sheet, checked.findings, ways_of(sheet, checked.solution)
    count, failed = len(left), dict[tuple[str, str], Sheet]()
    while untried := [each for each in left if failed.get(each[:2]) is not mended]:
        finding = min(untried, key=lambda each: (each[:2] in failed, _ORDER.index(each.kind)))
        done = 1 - sum(each[:2] not in failed for each in left) / count
        standing = part_of(progress, done, done)
        if result := repair(mended, finding, blocked, standing, ways):
            checked = proof(result.sheet, blocked, standing)
            # A change of rules shows words that were there all along.
            if result.sheet.grid.rows == mended.grid.rows:
                ways = ways_of(result.sheet, checked.solution)
            mended, left = result.sheet, checked.findings
        else:
            failed[finding[:2]] = mended
    return Overhaul(mended, count - len(left), left, tuple(changed_cells(sheet.grid, mended.grid)))
