"""Why a listed word is not in the grid."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import Row, in_cells
from wordsearch_gui.core.chance import MAX_CHANCE, Chance
from wordsearch_gui.core.folding import fold_cell, fold_cells, fold_word, hidden_part, spellings
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import DIRECTIONS, Cell, Location, cell_name
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate
from wordsearch_gui.core.solver.wildcards import ANY

# In order of preference.
WRAP, LOOSE, CHANGED, SWAPPED, ADDED, DROPPED = range(6)
_SIGHTINGS, _MOST_PATTERN_CELLS = 2_000, 500_000_000
_Runs = Iterator[tuple[str, Row, Iterable[Location]]]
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


def _folded(row: Row, loose: bool) -> Row:
    return fold_cells(row, loose) if isinstance(row, str) else [fold_cell(cell, loose) for cell in row]


def _forms(word: str, loose: bool, wide: Collection[str]) -> list[Row]:
    """A folded word's spellings, cell by cell."""
    return [
        in_cells(each, wide)
        for each in spellings(fold_word(hidden_part(word) if loose else word, loose), loose)
    ]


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


def _runs_from(sighting: Location, half: Row, length: int, at_end: bool) -> Iterator[Location]:
    """Runs of about `length` that begin, or end, with a sighting. A palindrome's reads both ways."""
    if len(half) == 1:
        ways = [Location(sighting.start, each, 1, sighting.shape) for each in DIRECTIONS]
    else:
        ways = [sighting, sighting.backwards] if half == half[::-1] else [sighting]
    for way in ways:
        for size in (length, length + 1, length - 1):
            yield way.resized(size).backwards if at_end else way.resized(size)


def _straight_runs(grid: Grid, forms: Sequence[tuple[str, Row]], rules: Rules, progress: Progress) -> _Runs:
    """One edit leaves whole either the letters before the middle one, or those after it."""
    halves = [
        (word, form, at_end, form[::-1][: (len(form) - 1) // 2] if at_end else form[: len(form) // 2])
        for word, form in forms
        for at_end in (False, True)
    ]
    sightings = locate(
        grid, ["".join(each[3]) for each in halves], rules, _SIGHTINGS, part_of(progress, 0, 0.6)
    )
    for number, ((word, form, at_end, half), seen) in enumerate(
        zip(halves, sightings.locations, strict=True)
    ):
        progress(0.6 + 0.4 * number / len(halves))
        yield word, form, (run for each in seen for run in _runs_from(each, half, len(form), at_end))


def _bent_runs(grid: Grid, forms: Sequence[tuple[str, Row]], rules: Rules, progress: Progress) -> _Runs:
    """Each edit is sought as a pattern."""
    patterns = [
        (word, form, "".join([*form[:at], *middle, *form[at + taken :]]))
        for word, form in forms
        for at in range(len(form))
        for middle, taken in ((ANY, 1), (form[at : at + 2][::-1], 2), (ANY, 0), ("", 1))
    ][: _MOST_PATTERN_CELLS // (grid.height * grid.width)]
    sightings = locate(grid, [each[2] for each in patterns], rules, 1, progress, wild=True)
    return ((word, form, seen) for (word, form, _), seen in zip(patterns, sightings.locations, strict=True))


def _judge(sheet: Sheet, word: Row, run: Location) -> NearMiss | None:
    cells = run.cells
    written = list(map(sheet.grid.letter, cells))
    if not (edit := _edit(list(word), list(_folded(written, sheet.rules.loose)))) or not sheet.has_room_for(
        run
    ):
        return None
    kind, places = edit
    marked = tuple(cells[min(place, len(cells) - 1)] for place in places)
    reason = _DROPPED_LAST if places[0] == len(cells) else _REASONS[kind]
    facts = {"letters": "".join(written), "cell": cell_name(marked[0]), "other": cell_name(marked[-1])}
    return NearMiss(kind, run, reason.about(**facts), word, marked)


def _by_rules(sheet: Sheet, words: Sequence[str], progress: Progress) -> dict[str, NearMiss]:
    wrapping = Message("found if words may wrap")
    loosely = Message("found if accents and punctuation are ignored")
    trials = [(WRAP, sheet.with_rules(wrap=True), wrapping), (LOOSE, sheet.with_rules(loose=True), loosely)]
    found: dict[str, NearMiss] = {}
    chance = Chance(sheet.grid, sheet.rules) if sheet.rules.bends else None
    for kind, other, reason in trials:
        if other != sheet:
            solution = locate(
                other.grid, words, other.rules, progress=part_of(progress, kind / 2, (kind + 1) / 2)
            )
            for word, locations in zip(words, solution.locations, strict=True):
                if locations and not (chance and kind == WRAP and chance.of_wrapping(word) >= MAX_CHANCE):
                    found.setdefault(word, NearMiss(kind, locations[0], reason))
    return found


def near_misses(sheet: Sheet, missing: Sequence[str], progress: Progress = unwatched) -> dict[str, NearMiss]:
    """For those of the first `MAX_NEAR_MISS_WORDS` missing words that have one."""
    words = list(dict.fromkeys(missing))[: limits.MAX_NEAR_MISS_WORDS]
    if not words:
        return {}
    found = _by_rules(sheet, words, part_of(progress, 0, 0.3))
    grid, chance = sheet.grid, Chance(sheet.grid, sheet.rules)
    wide = {fold_cell(cell, sheet.rules.loose) for cell in grid.wide_cells}
    forms = [
        (word, form)
        for word in words
        if word not in found and len(word) <= limits.MAX_NEAR_MISS_LENGTH
        for form in _forms(word, sheet.rules.loose, wide)
        if len(form) > 2 and chance.of_near_miss(form) < MAX_CHANCE
    ]
    if not forms:
        return found
    plain = Grid([_folded(row, loose=True) for row in grid.rows]) if sheet.rules.loose else grid
    candidates = _bent_runs if sheet.rules.bends else _straight_runs
    for word, form, runs in candidates(
        plain, forms, replace(sheet.rules, loose=False), part_of(progress, 0.3, 1)
    ):
        if misses := [miss for run in runs if (miss := _judge(sheet, form, run))]:
            found[word] = min([*filter(None, [found.get(word)]), *misses], key=lambda miss: miss.kind)
    return found
