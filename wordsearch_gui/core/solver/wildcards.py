"""Matches patterns, in which `?` stands for any one cell, along the solver's lines."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from wordsearch_gui.core.folding import fold_cell, fold_words
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.solver.scan import CHUNK
from wordsearch_gui.core.solver.torus import BARRIER, Axis, Torus

ANY = "?"
# A pattern that is seen more often than this is walked to in reporting order instead.
COMMON_SIGHTINGS = 30_000
_ANY_CELL = f"[^{BARRIER}]"
_CELLS_BETWEEN_REPORTS = 64


def fold_patterns(patterns: Sequence[str], loose: bool = False) -> list[str]:
    return [ANY.join(fold_words(each.split(ANY), loose)) for each in patterns]


def _expression(pattern: str, any_cell: str = _ANY_CELL) -> str:
    return "".join(
        f"{any_cell}{{{len(list(run))}}}" if wild else re.escape("".join(run))
        for wild, run in groupby(pattern, ANY.__eq__)
    )


def word_filter(pattern: str, grid: Grid) -> Callable[[str], object]:
    """Tells whether a loosely folded word holds the pattern. `?` takes a whole syllable of this grid."""
    wide = sorted({fold_cell(cell, loose=True) for cell in grid.wide_cells}, key=len, reverse=True)
    any_cell = f"(?>{'|'.join(map(re.escape, wide))}|.)" if wide else "."
    return re.compile(_expression(fold_patterns([pattern], loose=True)[0], any_cell)).search


class _Reading:
    """A pattern, read forwards or backwards.

    Its expression consumes one letter alone, so that matches may overlap and `re` can skip to that letter.
    """

    def __init__(self, pattern: str, backward: bool) -> None:
        pattern = pattern[::-1] if backward else pattern
        self.backward, self.length = backward, len(pattern)
        self.anchor = at = (len(pattern) - len(pattern.lstrip(ANY))) % len(pattern)
        letter, upto, rest = map(_expression, (pattern[at], pattern[: at + 1], pattern[at + 1 :]))
        self.expression = re.compile(f"{letter}(?<={upto})(?={rest})")


def _scan(lines: list[tuple[Axis, _Reading]], progress: Progress) -> list[Location] | None:
    """Every sighting, or `None` if they are too many."""
    seen: list[tuple[Axis, _Reading, int]] = []
    for index, (axis, reading) in enumerate(lines):
        for begin in range(0, len(axis.text), CHUNK):
            progress((index + begin / len(axis.text)) / len(lines))
            matches = reading.expression.finditer(axis.text, begin, begin + CHUNK + reading.length - 1)
            seen += [(axis, reading, match.start() - reading.anchor) for match in matches]
            if len(seen) > COMMON_SIGHTINGS:
                return None
    return [place for axis, each, at in seen if (place := axis.location(at, each.length, each.backward))]


def _walk(
    torus: Torus, lines: list[tuple[Axis, _Reading]], initial: str, limit: int, progress: Progress
) -> list[Location]:
    """Sightings that include the first `limit` occurrences."""
    seen: list[Location] = []
    next_count = limit
    for index, letter in enumerate(torus.cells):
        if index % _CELLS_BETWEEN_REPORTS == 0:
            progress(index / len(torus.cells))
        if letter == BARRIER or initial not in (ANY, letter):
            continue
        cell = divmod(index, torus.shape[1])
        for axis, reading in lines:
            at = axis.position(cell, reading.length, reading.backward)
            if reading.expression.match(axis.text, at + reading.anchor):
                seen += filter(None, [axis.location(at, reading.length, reading.backward)])
        if len(seen) >= next_count:
            seen = list(torus.distinct(seen, limit))
            if len(seen) == limit:
                break
            next_count = len(seen) + limit
    return seen


def search(
    torus: Torus, patterns: Sequence[str], limit: int, progress: Progress
) -> list[tuple[Location, ...]]:
    """The first `limit` occurrences of each of these folded patterns."""
    possible = {each for each in patterns if 0 < len(each) <= torus.longest and BARRIER not in each}
    axes, found = [], {}
    for direction in torus.directions if possible else ():
        progress(0)
        axes.append(Axis(torus, direction, max(map(len, possible))))
    for index, pattern in enumerate(possible):
        part = part_of(progress, index / len(possible), (index + 1) / len(possible))
        readings = _Reading(pattern, backward=False), _Reading(pattern, backward=True)
        lines = [(axis, each) for axis in axes if len(pattern) <= axis.cycle for each in readings]
        if (seen := _scan(lines, part_of(part, 0, 0.5))) is None:
            seen = _walk(torus, lines, pattern[0], limit, part_of(part, 0.5, 1))
        found[pattern] = torus.distinct(seen, limit)
    return [found.get(each, ()) for each in patterns]
