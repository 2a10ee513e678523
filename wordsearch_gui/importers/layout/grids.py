"""Chooses the puzzles' grids among the blocks of lines that may be one."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.errors import NO_GRID, NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.importers.layout import phrases
from wordsearch_gui.importers.layout.block import Block, belongs_with
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.joined import Edge, find_joined
from wordsearch_gui.importers.layout.lines import (
    Line,
    case_of,
    declared_before,
    pronounceable,
    sizes,
)
from wordsearch_gui.importers.layout.one_line import find_on_one_line
from wordsearch_gui.importers.layout.rows import marks_as_letters
from wordsearch_gui.importers.layout.separated import find_separated

_WORD = re.compile(r"[^\W_]{3,}")
_CONTENDERS = 4
PROBES = 300
_DWARFING = 100
# Rows and columns from which a block is a grid on its looks alone.
_SURE_SIDE, _SURE_JOINED_CELLS = 3, 16


def _words_in(text: str) -> Iterator[str]:
    return (text[match.start() : match.end()] for match in _WORD.finditer(marks_as_letters(text)))


def _probes(lines: Sequence[Line]) -> list[str]:
    """Each word, and each short line whole, since that may be a phrase."""
    phrase = [line.text for line in lines[:PROBES] if 0 < line.text.strip().count(" ") < 3]
    return [
        *islice((word for line in lines for word in _words_in(line.text)), PROBES),
        *phrase[:20],
    ]


def _around(block: Block, lines: Sequence[Line]) -> list[str]:
    before = lines[max(0, block.span.start - PROBES) : block.span.start][::-1]
    return _probes(before) + _probes(block.beside) + _probes(lines[block.span.stop :][:PROBES])


def _mend_breaks(blocks: list[Block], progress: Progress) -> list[Block]:
    mended: list[Block] = []
    for block in blocks:
        upper = mended[-1] if mended else None
        if not (upper and belongs_with(upper, block)) or (
            not block.separated and Evidence(upper.rows, progress).count(block.texts[:PROBES])
        ):
            mended.append(block)
            continue
        warning = f"The grid was read on across the empty line before line {block.numbers[0]}."
        mended[-1] = Block(
            upper.rows + block.rows,
            upper.numbers + block.numbers,
            range(upper.span.start, block.span.stop),
            upper.separated,
            upper.beside + block.beside,
            upper.fault or block.fault,
            [*upper.warnings, warning],
        )
    return mended


def looks_sure(block: Block) -> bool:
    if block.separated or min(len(block.rows), block.width) < _SURE_SIDE:
        return min(len(block.rows), block.width) >= _SURE_SIDE
    texts = block.texts
    one_case = len(cases := {case_of(row) for row in texts[:50]}) == 1 and (
        cases != {"mixed"} or texts[0].lower() == texts[0].upper()
    )
    # The dates or the names that begin the lines of a log are no grid.
    first_holes = {row.find(EMPTY) for row in texts[:50]}
    if len(block.beside) > 0.9 * len(block.rows) or (len(first_holes) == 1 and min(first_holes) > 0):
        return False
    plain = sum(marks_as_letters(row).replace(EMPTY, "").isalnum() for row in texts) >= 0.7 * len(texts)
    return block.letter_count >= _SURE_JOINED_CELLS and one_case and plain and not block.reads_as_words


def _stands_alone(block: Block, lines: Sequence[Line]) -> bool:
    """Set apart at the top of the text, as a small or wordy grid must be if no word vouches for it."""
    after = lines[block.span.stop : block.span.stop + 1]
    return (
        all(sizes(line.text) for line in islice(lines, block.span.start))
        and all(
            line.gap or line.ruled or sizes(line.text) or phrases.WRAP_LINE.fullmatch(line.text)
            for line in after
        )
        and (len(block.rows) > 1 or bool(after))
        and not block.beside
        and all(case_of(row) != "mixed" or row.lower() == row.upper() for row in block.texts)
    )


def _main_grid(blocks: list[Block], lines: Sequence[Line], progress: Progress) -> Block:
    def weight(block: Block) -> tuple[bool, int, int]:
        return looks_sure(block), block.letter_count, -block.span.start

    ranked = sorted(blocks, key=weight, reverse=True)
    first = [block for block in blocks if _stands_alone(block, lines)][:1]
    for block in first:
        if sorted(declared_before(lines, block.span.start)) == sorted((len(block.rows), block.width)):
            return block
    sure = list(filter(looks_sure, ranked[:_CONTENDERS]))
    contenders = list(dict.fromkeys(sure + first + ranked[:_CONTENDERS]))
    if sure and all(sure[0].letter_count > _DWARFING * each.letter_count for each in contenders[1:]):
        return sure[0]
    probes = {block: list(dict.fromkeys(_around(block, lines))) for block in contenders}
    hits = {block: Evidence(block.rows, progress).count(probes[block]) for block in contenders}
    for block in contenders:
        vouched = hits[block] >= max(1, len(probes[block]) / 5) and len(block.rows) > 1
        if 3 * hits[block] >= max(hits.values()) and (vouched or looks_sure(block)):
            return block
    tiny = [
        block
        for block in contenders
        if block.separated
        and len(block.rows) > 1
        and marks_as_letters("".join(block.texts)).isalpha()
        and not block.beside
    ]
    if fallback := sure or first or tiny:
        return fallback[0]
    raise NoGridError(NO_GRID)


def _is_key(block: Block, main: Block, lines: Sequence[Line]) -> bool:
    if any(phrases.is_key_heading(line.text) for line in lines[block.span.start - 1 : block.span.start]):
        return True
    letters = set("".join(block.texts).lower()) - {EMPTY}
    repeated = sum(
        mine.lower() == theirs.lower() != EMPTY
        for own_row, main_row in zip(block.rows, main.rows, strict=False)
        for mine, theirs in zip(own_row, main_row, strict=False)
    )
    sparse = 4 * block.letter_count < 3 * main.letter_count and block.shaped and letters
    return repeated >= 0.9 * block.letter_count or bool(sparse and block.width <= main.width)


def _settle_edges(block: Block, lines: Sequence[Line], progress: Progress) -> None:
    if block.separated:
        return
    near = lines[max(0, block.span.start - PROBES) : block.span.start]
    declared = [number for line in near for number in sizes(line.text)][-4:]
    edges = [Edge(block, lines, step, progress) for step in (1, -1)]
    for edge in edges:
        edge.release_words(declared, _around(block, lines))
    evidence = Evidence(block.rows, progress)
    for edge in edges:
        edge.reject_ragged_row(evidence, declared, _around(block, lines))


def find_grids(lines: Sequence[Line], progress: Progress) -> tuple[list[Block], set[int]]:
    """The puzzles' grids in order, and the lines of their answer keys."""
    separated = find_separated(lines, part_of(progress, 0, 0.6))
    taken = {index for block in separated if len(block.rows) > 1 for index in block.span}
    joined = find_joined(lines, taken, part_of(progress, 0.6, 0.8))
    asking = part_of(progress, 0.8, 1)
    blocks = _mend_breaks(separated, asking) + _mend_breaks(joined, asking)
    if not any(map(looks_sure, blocks)):
        blocks = [*find_on_one_line(lines), *blocks]
    main = _main_grid(blocks, lines, asking)
    _settle_edges(main, lines, asking)
    keys: set[int] = set()
    grids, used = [main], set(main.span)
    evidence = Evidence(main.rows, asking)
    for block in blocks:
        sizeable = looks_sure(block) or (block.width == main.width and block.shaped)
        sizeable &= _DWARFING * block.letter_count > main.letter_count
        if not (sizeable and used.isdisjoint(block.span)):
            continue
        if _is_key(block, main, lines):
            keys.update(block.span)
        elif block.separated == main.separated and 2 * len(block.rows) > block.width * (not block.separated):
            if not block.separated and evidence.count(block.texts[:PROBES]):
                continue
            _settle_edges(block, lines, asking)
            grids.append(block)
        used.update(block.span)
    for block in separated:
        stray = used.isdisjoint(block.span) and 2 * block.letter_count > main.width > _SURE_SIDE
        if (
            stray
            and not (block.beside or block.texts[0].isdigit())
            and not all(map(pronounceable, block.texts))
            and not evidence.count(block.texts)
        ):
            cause = "these letters look like a row, but lie apart from the grid"
            raise PuzzleFileFormatException(cause, block.numbers[0])
    return sorted(grids, key=lambda block: block.span.start), keys


def boundaries(grids: list[Block], lines: Sequence[Line], progress: Progress) -> list[int]:
    """Where each puzzle's lines begin and the last one's end."""
    if len(grids) == 1:
        return [0, len(lines)]
    first = Evidence(grids[0].rows, progress)
    before, after = lines[: grids[0].span.start], lines[grids[0].span.stop : grids[1].span.start]
    lists_first = first.count(_probes(before)) > first.count(_probes(after))
    bounds = [0]
    for upper, lower in pairwise(grids):
        at = upper.span.stop if lists_first else lower.span.start
        while at > upper.span.stop and sizes(lines[at - 1].text):
            at -= 1
        title = lines[at - 1]
        if at > upper.span.stop and title.gap and not Evidence(upper.rows, progress).count(_probes([title])):
            at -= 1
        bounds.append(at)
    return [*bounds, len(lines)]
