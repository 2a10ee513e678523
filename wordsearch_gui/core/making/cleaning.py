"""Finds what would make Check complain of a grid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordsearch_gui.core import limits
from wordsearch_gui.core.coverage import Spans
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.solver import locate


def faults(
    grid: Grid,
    rules: Rules,
    placed: Sequence[tuple[str, Location]],
    absent: Sequence[str],
    blocked: Sequence[str],
    progress: Progress,
) -> Iterator[tuple[str, Location]]:
    """Each run of cells that must change: a second copy, a word within another, or an unwanted word."""
    words = [*(word for word, _ in placed), *absent, *blocked]
    found = locate(
        grid, words, replace(rules, loose=True), limits.MAX_OCCURRENCES_PER_WORD, progress
    ).locations
    spans = Spans(place for _, place in placed)
    for (word, own), places in zip(placed, found, strict=False):
        if spans.enclose(own, strictly=True):
            yield word, own
        if len(places) > 1:
            cells = set(own.cells)
            yield from ((word, each) for each in spans.outside(places) if set(each.cells) != cells)
    for index in range(len(placed), len(words)):
        may_lie_within = index >= len(placed) + len(absent)
        for each in found[index]:
            if not (may_lie_within and spans.enclose(each, strictly=False)):
                yield words[index], each
