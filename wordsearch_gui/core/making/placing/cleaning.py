"""Finds what would make Check complain of a grid."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from wordsearch_gui.core import limits
from wordsearch_gui.core.block_list import hidden_places
from wordsearch_gui.core.coverage import Spans, twins_among
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Cell, Location, Trail
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate

_BENT_OCCURRENCES = 12


def _crossings(drawn: Iterable[tuple[str, Location]]) -> Iterator[tuple[str, Location]]:
    """Of the orders through a word's cells, the one that is drawn may not be the one that was laid."""
    corners: set[Cell] = set()
    for word, place in drawn:
        slants = place.slants if isinstance(place, Trail) else []
        if len(set(slants) - corners) < len(slants):
            yield word, place
        corners.update(slants)


def faults(
    grid: Grid,
    rules: Rules,
    placed: Sequence[tuple[str, Location]],
    absent: Sequence[str],
    blocked: Sequence[str],
    progress: Progress,
) -> Iterator[tuple[str, Location]]:
    """Each run of cells that must change: a second copy, a word within another, or an unwanted word."""
    words, rules = [*(word for word, _ in placed), *absent], replace(rules, loose=True)
    cap = _BENT_OCCURRENCES if rules.bends else limits.MAX_OCCURRENCES_PER_WORD
    found = locate(grid, words, rules, cap, progress).locations
    spans, cells = Spans(place for _, place in placed), [set(place.cells) for _, place in placed]
    twins, drawn = twins_among(dict(enumerate(words[: len(placed)])), loose=True), []
    for index, ((word, own), places) in enumerate(zip(placed, found, strict=False)):
        allowed = [cells[each] for each in (index, *twins.get(index, ()))]
        if spans.enclose(own, strictly=True) or allowed.count(cells[index]) > 1 or not places:
            yield word, own
        if len(places) > 1 or "(" in word:
            yield from ((word, each) for each in spans.outside(places) if set(each.cells) not in allowed)
        drawn += [(word, each) for each in places if rules.bends and set(each.cells) == cells[index]]
    yield from _crossings(drawn)
    for word, places in zip(absent, found[len(placed) :], strict=True):
        yield from ((word, each) for each in places)
    hidden = hidden_places(Sheet(grid, blocked, rules=rules), spans, set().union(*cells), progress)
    for word, places in zip(blocked, hidden.locations, strict=True):
        yield from ((word, each) for each in places)
