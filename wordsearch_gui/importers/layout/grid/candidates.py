"""Every block of lines that may be a grid, and how much it looks like one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.importers.layout.grid.block import USUAL_TALLNESS, Block
from wordsearch_gui.importers.layout.grid.joined import find_joined
from wordsearch_gui.importers.layout.grid.one_line import find_folded
from wordsearch_gui.importers.layout.grid.separated import find_separated
from wordsearch_gui.importers.layout.text.evidence import PROBES, Evidence
from wordsearch_gui.importers.layout.text.lines import Line, case_of
from wordsearch_gui.importers.layout.text.rows import marks_as_letters

# Rows and columns from which a block is a grid on its looks alone.
SURE_SIDE, _SURE_JOINED_CELLS = 3, 16
_SAMPLED_ROWS = 50
_PLAIN_SHARE, _LOG_SHARE = 0.7, 0.9


def in_one_case(block: Block) -> bool:
    """Or in a script that has none."""
    cases = {case_of(text) for text in block.texts[:_SAMPLED_ROWS] if text.lower() != text.upper()}
    return len(cases) <= 1 and "mixed" not in cases


def _begins_a_log(block: Block) -> bool:
    """Dates or names, with more text on every line or with their punctuation in one place."""
    first_holes = {text.find(EMPTY) for text in block.texts[:_SAMPLED_ROWS]}
    return len(block.beside) > _LOG_SHARE * block.height or (len(first_holes) == 1 and min(first_holes) > 0)


def looks_sure(block: Block) -> bool:
    """Whatever its rows spell."""
    if min(block.height, block.width) < SURE_SIDE:
        return False
    if block.separated:
        return True
    if block.letter_count < _SURE_JOINED_CELLS or not in_one_case(block) or _begins_a_log(block):
        return False
    sample = block.texts[:_SAMPLED_ROWS]
    return sum(marks_as_letters(text).replace(EMPTY, "").isalnum() for text in sample) >= _PLAIN_SHARE * len(
        sample
    )


def looks_like_filler(block: Block) -> bool:
    return looks_sure(block) and not block.reads_as_words


def _goes_on(parts: list[Block], height: int, lower: Block, progress: Progress) -> bool:
    """Whether only empty lines, there by accident, lie between `height` rows of a grid and a block."""
    upper = parts[-1]
    if upper.span.stop != lower.span.start or upper.width != lower.width:
        return False
    fits = height + lower.height <= USUAL_TALLNESS * upper.width
    if upper.separated:
        return fits or min(height, lower.height) < SURE_SIDE
    if not fits or height >= upper.width or lower.reads_as_words:
        return False
    rows = [row for part in parts[-SURE_SIDE:] for row in part.rows]
    return not Evidence(rows, progress).count(lower.texts[:PROBES])


def _joined_up(parts: list[Block]) -> Block:
    if len(parts) == 1:
        return parts[0]
    breaks = [
        Message("The grid was read on across the empty line before line {number}.", number=part.numbers[0])
        for part in parts[1:]
    ]
    return replace(
        parts[0],
        written=[row for part in parts for row in part.rows],
        numbers=[number for part in parts for number in part.numbers],
        span=range(parts[0].span.start, parts[-1].span.stop),
        beside=[line for part in parts for line in part.beside],
        fault=next((part.fault for part in parts if part.fault), None),
        doubts=(*(doubt for part in parts for doubt in part.doubts), *breaks),
    )


def _mended(blocks: list[Block], progress: Progress) -> Iterator[Block]:
    parts: list[Block] = []
    height = 0
    for block in blocks:
        if parts and not _goes_on(parts, height, block, progress):
            yield _joined_up(parts)
            parts, height = [], 0
        parts.append(block)
        height += block.height
    if parts:
        yield _joined_up(parts)


def find_blocks(lines: Sequence[Line], progress: Progress) -> list[Block]:
    separated = find_separated(lines, part_of(progress, 0, 0.7))
    taken = {index for block in separated if block.height > 1 for index in block.span}
    joined = find_joined(lines, taken, part_of(progress, 0.7, 0.95))
    asking = part_of(progress, 0.95, 1)
    blocks = [*_mended(separated, asking), *_mended(joined, asking)]
    largest = max((block.letter_count for block in blocks if looks_like_filler(block)), default=0)
    folded = [block for block in find_folded(lines, asking) if block.letter_count > largest]
    columns = {index for block in folded if len(block.span) > 1 for index in block.span}
    return folded + [block for block in blocks if block.span.start not in columns]
