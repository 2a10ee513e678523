"""Why a listed word is not in the grid."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from math import exp, lcm, prod
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, in_cells
from wordsearch_gui.core.folding import fold_cell, fold_cells, fold_word, spellings
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import DIRECTIONS, Cell, Location, cell_name
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate

MAX_CHANCE = 0.05
# In order of preference.
WRAP, LOOSE, CHANGED, SWAPPED, ADDED, DROPPED = range(6)
_SAMPLED_CELLS = 200_000
_SIGHTINGS = 2_000
_REASONS = {
    CHANGED: Message("the grid has {letters}, cell {cell} differs"),
    SWAPPED: Message("the grid has {letters}, cells {cell} and {other} are swapped"),
    ADDED: Message("the grid has {letters}, cell {cell} is one too many"),
    DROPPED: Message("the grid has {letters}, a letter is missing before cell {cell}"),
}
_DROPPED_LAST = Message("the grid has {letters}, a letter is missing after cell {cell}")


class NearMiss(NamedTuple):
    """`letters` is the folded word cell by cell, and `cells` are where the grid departs from it."""

    kind: int
    location: Location
    reason: Message
    letters: Row = ""
    cells: tuple[Cell, ...] = ()


def letter_shares(grid: Grid, loose: bool) -> dict[str, float]:
    """Empty cells take their share too, since no word lies there."""
    step = max(1, grid.height * grid.width // _SAMPLED_CELLS)
    sample = list(islice(chain.from_iterable(grid.rows[::step]), 2 * _SAMPLED_CELLS))
    shares: defaultdict[str, float] = defaultdict(float)
    for cell, count in Counter(sample).items():
        shares[fold_cell(cell, loose)] += count / len(sample)
    return dict(shares)


def _folded(row: Row, loose: bool) -> Row:
    return fold_cells(row, loose) if isinstance(row, str) else [fold_cell(cell, loose) for cell in row]


def _forms(word: str, loose: bool, wide: Collection[str]) -> list[Row]:
    """A folded word's spellings, cell by cell."""
    return [in_cells(each, wide) for each in spellings(fold_word(word, loose), loose)]


def _places(sheet: Sheet, length: int) -> int:
    height, width = sheet.grid.shape
    if sheet.rules.wrap:
        cycles = [width, height] + ([lcm(height, width)] * 2 if min(height, width) > 1 else [])
        return 2 * height * width * sum(length <= cycle for cycle in cycles)
    across, down = max(0, width - length + 1), max(0, height - length + 1)
    return 2 * (height * across + width * down + 2 * across * down)


def chance(word: Row, sheet: Sheet, shares: Mapping[str, float]) -> float:
    """That letters drawn at random, in these shares, would spell the word with one edit."""
    odds = [shares.get(letter, 0.0) for letter in word]
    without = [prod(odds[:at] + odds[at + 1 :]) for at in range(len(word))]
    # A changed first or last letter is a dropped one too, and so is counted once.
    expected = (
        _places(sheet, len(word) - 1) * sum(without)
        + _places(sheet, len(word)) * sum(without[1:-1])
        + (_places(sheet, len(word)) + _places(sheet, len(word) + 1)) * (len(word) - 1) * prod(odds)
    )
    return 1 - exp(-expected)


def wrap_chance(word: str, sheet: Sheet, shares: Mapping[str, float]) -> float:
    """That such letters would spell the word over an edge."""
    letters = fold_word(word, sheet.rules.loose)
    places = _places(sheet.with_rules(wrap=True), len(letters)) - _places(sheet, len(letters))
    return 1 - exp(-places * prod(shares.get(letter, 0.0) for letter in letters))


def _edit(word: list[str], seen: list[str]) -> tuple[int, tuple[int, ...]] | None:
    """The one edit that turns `word` into `seen`, with the places in `seen` that show it."""
    at = next((at for at, pair in enumerate(zip(word, seen, strict=False)) if pair[0] != pair[1]), len(seen))
    if len(seen) < len(word):
        return (DROPPED, (at,)) if word[at + 1 :] == seen[at:] else None
    if len(seen) > len(word):
        return (ADDED, (at,)) if word[at:] == seen[at + 1 :] else None
    if at < len(word) and word[at + 1 :] == seen[at + 1 :]:
        return CHANGED, (at,)
    swapped = word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
    return (SWAPPED, (at, at + 1)) if swapped == seen != word else None


def fits(sheet: Sheet, location: Location) -> bool:
    cells = location.cells
    on_letters = EMPTY not in map(sheet.grid.letter, cells)
    return (sheet.rules.wrap or not location.wraps) and len(set(cells)) == len(cells) and on_letters


def _runs_from(sighting: Location, half: Row, length: int, at_end: bool) -> Iterator[Location]:
    """Runs of about `length` that begin, or end, with a sighting. A palindrome's reads both ways."""
    if len(half) == 1:
        ways = [Location(sighting.start, each, 1, sighting.shape) for each in DIRECTIONS]
    else:
        ways = [sighting, sighting.backwards] if half == half[::-1] else [sighting]
    for way in ways:
        for size in (length, length + 1, length - 1):
            yield way.resized(size).backwards if at_end else way.resized(size)


def _judge(sheet: Sheet, word: Row, run: Location) -> NearMiss | None:
    cells = run.cells
    written = list(map(sheet.grid.letter, cells))
    if not (edit := _edit(list(word), list(_folded(written, sheet.rules.loose)))) or not fits(sheet, run):
        return None
    kind, places = edit
    marked = tuple(cells[min(place, len(cells) - 1)] for place in places)
    reason = _DROPPED_LAST if places[0] == len(cells) else _REASONS[kind]
    facts = {"letters": "".join(written), "cell": cell_name(marked[0]), "other": cell_name(marked[-1])}
    return NearMiss(kind, run, reason.about(**facts), word, marked)


def _by_rules(sheet: Sheet, words: Sequence[str], progress: Progress) -> dict[str, NearMiss]:
    wrapping, loosely = (
        Message("found if words may wrap"),
        Message("found if accents and punctuation are ignored"),
    )
    trials = [(WRAP, sheet.with_rules(wrap=True), wrapping), (LOOSE, sheet.with_rules(loose=True), loosely)]
    found: dict[str, NearMiss] = {}
    for kind, other, reason in trials:
        if other != sheet:
            solution = locate(
                other.grid, words, other.rules, progress=part_of(progress, kind / 2, (kind + 1) / 2)
            )
            for word, locations in zip(words, solution.locations, strict=True):
                if locations:
                    found.setdefault(word, NearMiss(kind, locations[0], reason))
    return found


def near_misses(sheet: Sheet, missing: Sequence[str], progress: Progress = unwatched) -> dict[str, NearMiss]:
    """For those of the first `MAX_NEAR_MISS_WORDS` missing words that have one."""
    words = list(dict.fromkeys(missing))[: limits.MAX_NEAR_MISS_WORDS]
    if not words:
        return {}
    found = _by_rules(sheet, words, part_of(progress, 0, 0.3))
    grid, shares = sheet.grid, letter_shares(sheet.grid, sheet.rules.loose)
    wide = {fold_cell(cell, sheet.rules.loose) for cell in grid.wide_cells}
    # One edit leaves whole either the letters before the middle one, or those after it.
    halves = [
        (word, form, at_end, form[::-1][: (len(form) - 1) // 2] if at_end else form[: len(form) // 2])
        for word in words
        if word not in found and len(word) <= limits.MAX_NEAR_MISS_LENGTH
        for form in _forms(word, sheet.rules.loose, wide)
        if len(form) > 2 and chance(form, sheet, shares) < MAX_CHANCE
        for at_end in (False, True)
    ]
    if not halves:
        return found
    plain = Grid([_folded(row, loose=True) for row in grid.rows]) if sheet.rules.loose else grid
    exact = replace(sheet.rules, loose=False)
    sightings = locate(
        plain, ["".join(each[3]) for each in halves], exact, _SIGHTINGS, part_of(progress, 0.3, 0.7)
    )
    for number, ((word, form, at_end, half), seen) in enumerate(
        zip(halves, sightings.locations, strict=True)
    ):
        progress(0.7 + 0.3 * number / len(halves))
        misses = [
            miss
            for each in seen
            for run in _runs_from(each, half, len(form), at_end)
            if (miss := _judge(sheet, form, run))
        ]
        if misses:
            found[word] = min([*filter(None, [found.get(word)]), *misses], key=lambda miss: miss.kind)
    return found
