"""Finds the puzzles' grids in a text, their answer keys, and where each puzzle begins."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.importers.answer_keys import repeats
from wordsearch_gui.importers.layout.grid.block import Block
from wordsearch_gui.importers.layout.grid.candidates import (
    SURE_SIDE,
    find_blocks,
    looks_like_filler,
    looks_sure,
)
from wordsearch_gui.importers.layout.grid.main_grid import DWARFING, has_stated_size, main_grid
from wordsearch_gui.importers.layout.grid.run_ends import with_settled_edges
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import PROBES, Evidence, probes, probes_around
from wordsearch_gui.importers.layout.text.lines import Line, sizes
from wordsearch_gui.importers.layout.text.printed import OPENING
from wordsearch_gui.importers.layout.text.spelling import pronounceable

__all__ = ["PROBES", "boundaries", "find_grids", "looks_sure"]

# A shape with fewer than this share of the grid's letters shows only its answers.
_SPARSE_SHARE = 0.75


def _is_key(block: Block, main: Block, lines: Sequence[Line]) -> bool:
    if any(phrases.is_key_heading(line.text) for line in lines[block.span.start - 1 : block.span.start]):
        return True
    sparse = block.shaped and 0 < block.letter_count < _SPARSE_SHARE * main.letter_count
    return repeats(block.rows, main.rows) or (sparse and block.width <= main.width)


def _is_sizeable(block: Block, main: Block) -> bool:
    """Whether it may be another puzzle or a key."""
    alike = block.width == main.width and (block.shaped or block.height == main.height > 2)
    return (alike or looks_like_filler(block)) and DWARFING * block.letter_count > main.letter_count


def _is_puzzle(
    block: Block, main: Block, evidence: Evidence, lines: Sequence[Line], progress: Progress
) -> bool:
    """Written like the main grid, whose `evidence` tells its own list from the rows of another puzzle."""
    if block.separated or main.separated:
        return block.separated == main.separated
    if 2 * block.height <= block.width:
        return False
    listed = evidence.count(block.texts[:PROBES])
    if not listed and (looks_like_filler(block) or block.shaped):
        return True
    words = probes_around(block.span, lines, block.beside)
    return listed < block.height and bool(Evidence(block.rows, progress).beyond(evidence, words))


def _finished(block: Block, lines: Sequence[Line], progress: Progress) -> Block:
    """With its edges settled, and with the line that assigns it to a name."""
    block = block if block.separated else with_settled_edges(block, lines, progress)
    start = block.span.start
    named = start > 0 and OPENING.fullmatch(lines[start - 1].text)
    return replace(block, span=range(start - 1, block.span.stop)) if named else block


def _refuse_stray_rows(blocks: list[Block], main: Block, evidence: Evidence) -> None:
    long = [block for block in blocks if block.separated and 2 * block.letter_count > main.width > SURE_SIDE]
    lettered = [block for block in long if not (block.beside or block.texts[0].isdigit())]
    strays = [block for block in lettered if not all(map(pronounceable, block.texts))]
    evidence.learn(text for block in strays for text in block.texts)
    for block in strays:
        if not evidence.count(block.texts):
            cause = Message("these letters look like a row, but lie apart from the grid")
            raise PuzzleFileFormatException(cause, block.numbers[0])


def find_grids(lines: Sequence[Line], progress: Progress) -> tuple[list[Block], set[int]]:
    """The puzzles' grids in order, and the lines of their answer keys."""
    blocks, asking = find_blocks(lines, part_of(progress, 0, 0.8)), part_of(progress, 0.8, 1)
    main = _finished(main_grid(blocks, lines, asking), lines, asking)
    grids, used, keys = [main], set(main.span), set[int]()
    others = [
        block
        for block in blocks
        if used.isdisjoint(block.span) and (_is_sizeable(block, main) or has_stated_size(block, lines))
    ]
    # Each puzzle may have a key.
    limits.require_within(len(others) // 2, limits.MAX_PUZZLES, Over.PUZZLES)
    evidence = Evidence(main.rows, asking)
    evidence.learn(text for block in others if not block.separated for text in block.texts[:PROBES])
    for block in others:
        if not used.isdisjoint(block.span):
            continue
        if _is_key(block, main, lines):
            keys.update(block.span)
        elif has_stated_size(block, lines) or _is_puzzle(block, main, evidence, lines, asking):
            grids.append(_finished(block, lines, asking))
        used.update(block.span)
    limits.require_within(len(grids), limits.MAX_PUZZLES, Over.PUZZLES)
    _refuse_stray_rows([block for block in blocks if used.isdisjoint(block.span)], main, evidence)
    return sorted(grids, key=lambda block: block.span.start), keys


def boundaries(grids: list[Block], lines: Sequence[Line], progress: Progress) -> list[int]:
    """Where each puzzle's lines begin and the last one's end."""
    if len(grids) == 1:
        return [0, len(lines)]
    first = Evidence(grids[0].rows, progress)
    before, after = lines[: grids[0].span.start], lines[grids[0].span.stop : grids[1].span.start]
    lists_first = first.count(probes(before)) > first.count(probes(after))
    bounds = [0]
    for upper, lower in pairwise(grids):
        at = upper.span.stop if lists_first else lower.span.start
        while at > upper.span.stop and sizes(lines[at - 1].text):
            at -= 1
        title = lines[at - 1]
        if at > upper.span.stop and title.gap and not Evidence(upper.rows, progress).count(probes([title])):
            at -= 1
        bounds.append(at)
    return [*bounds, len(lines)]
