"""Everything that a teacher would want to know before copying a puzzle."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.block_list import hidden_places
from wordsearch_gui.core.coverage import Spans, is_filled, own_places, twins_among
from wordsearch_gui.core.folding import apostrophe_place, fold_words
from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.proofing.near_miss import NearMiss, near_misses
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, solve

MISSING, NEAR_MISS, REPEATED, INSIDE, LISTED_TWICE, RUDE = KINDS = (
    "missing",
    "near-miss",
    "repeated",
    "inside",
    "listed-twice",
    "rude",
)
_NAMED_PLACES = 5


class Weight(IntEnum):
    """A serious finding spoils the puzzle, a notable one its key, and a slight one only its list."""

    SLIGHT, NOTABLE, SERIOUS = range(3)


_WEIGHTS = {LISTED_TWICE: Weight.SLIGHT, REPEATED: Weight.NOTABLE, INSIDE: Weight.NOTABLE}


class Finding(NamedTuple):
    kind: str
    word: str
    reason: Message
    locations: tuple[Location, ...] = ()
    miss: NearMiss | None = None

    @property
    def weight(self) -> Weight:
        return _WEIGHTS.get(self.kind, Weight.SERIOUS)

    def __str__(self) -> str:
        named = " ".join(map(str, self.locations[:_NAMED_PLACES]))
        more = " …" if self.locations[_NAMED_PLACES:] else ""
        return f"{self.kind}: {self.word}: {self.reason} {named}{more}".rstrip()


class Proof(NamedTuple):
    """`caveats` say where a cap cut the work short."""

    findings: list[Finding]
    solution: Solution
    caveats: list[Message]
    truncated: bool


def _times(count: int) -> Message:
    return {1: Message("once"), 2: Message("twice")}.get(
        count, Counted("{count:,} time", "{count:,} times", count)
    )


def _rude(
    sheet: Sheet, solution: Solution, blocked: Sequence[str], listed: Spans, progress: Progress
) -> tuple[list[Finding], bool]:
    words = list(dict(zip(fold_words(blocked), blocked, strict=True)).values())
    covered = {cell for each in solution.firsts if each for cell in each.cells} if sheet.rules.bends else ()
    hidden = hidden_places(sheet.with_words(words), listed, covered, progress)
    return [
        Finding(RUDE, word, Message("hides in the grid {times}", times=_times(len(places))), places)
        for word, places in zip(words, hidden.locations, strict=True)
        if places
    ], bool(hidden.truncated)


def _missing(sheet: Sheet, solution: Solution) -> list[str]:
    unknown = solution.unsettled
    return [sheet.words[at] for at, found in enumerate(solution.locations) if not (found or at in unknown)]


def _twins_cells(sheet: Sheet, solution: Solution) -> dict[int, list[set[Cell]]]:
    """For each word that has twins, and so could be taken for repeated, their places."""
    often = {at: sheet.words[at] for at, found in enumerate(solution.locations) if len(found) > 1}
    twins = twins_among(often, sheet.rules.loose)
    places = own_places(sheet, solution) if twins else []
    return {at: [set(place.cells) for twin in each if (place := places[twin])] for at, each in twins.items()}


class Faults(NamedTuple):
    missing: list[str]
    rude: list[str]


def faults(sheet: Sheet, blocked: Sequence[str], progress: Progress = unwatched) -> Faults:
    """The words of the serious findings, without the search for their causes."""
    solution = solve(sheet, every=True, progress=part_of(progress, 0, 0.6))
    listed = Spans(each for found in solution.locations for each in found)
    rude, _ = _rude(sheet, solution, blocked, listed, part_of(progress, 0.6, 1))
    return Faults(list(dict.fromkeys(_missing(sheet, solution))), [each.word for each in rude])


def proof(sheet: Sheet, blocked: Sequence[str], progress: Progress = unwatched) -> Proof:
    solution = solve(sheet, every=True, progress=part_of(progress, 0, 0.4))
    # Under loose matching, two spellings are one word unless the grid tells them apart.
    keys = [
        (folded, found[:1], len(found) > 1 and apostrophe_place(word))
        for word, folded, found in zip(
            sheet.words, fold_words(sheet.words, sheet.rules.loose), solution.locations, strict=True
        )
    ]
    entries, distinct = Counter(keys), {key: index for index, key in reversed(list(enumerate(keys)))}
    missing = _missing(sheet, solution)
    misses = near_misses(sheet, missing, part_of(progress, 0.4, 0.7))
    listed = Spans(each for index in distinct.values() for each in solution.locations[index])
    findings, twins = [], _twins_cells(sheet, solution)
    # Where bending words fill the grid, only one path of each leaves room for the others.
    fills = sheet.rules.bends and is_filled(sheet, own_places(sheet, solution))
    for index in sorted(distinct.values()):
        progress(0.75)
        word, found = sheet.words[index], solution.locations[index]
        outside = tuple(listed.outside(found))
        alone = tuple(each for each in outside if index not in twins or set(each.cells) not in twins[index])
        if not found and index in solution.unsettled:
            continue
        if miss := misses.get(word):
            findings.append(Finding(NEAR_MISS, word, miss.reason, (miss.location,), miss))
        elif not found:
            findings.append(Finding(MISSING, word, Message("not in the grid")))
        elif len(alone) > 1 and not fills:
            occurs = (
                Message("occurs at least {times}")
                if index in solution.truncated
                else Message("occurs {times}")
            )
            findings.append(Finding(REPEATED, word, occurs.about(times=_times(len(alone))), alone))
        elif not outside:
            findings.append(Finding(INSIDE, word, Message("occurs only inside a longer word"), found))
        if (count := entries[keys[index]]) > 1:
            findings.append(
                Finding(LISTED_TWICE, word, Message("is in the list {times}", times=_times(count)), found[:1])
            )
    rude, truncated = _rude(sheet, solution, blocked, listed, part_of(progress, 0.8, 1))
    caveats = list(
        dict.fromkeys([*([limits.CAP_REACHED] if truncated else []), *solution.caveats(sheet.words)])
    )
    if len(set(missing)) > limits.MAX_NEAR_MISS_WORDS:
        caveats.append(
            Message(
                "Near misses were sought for the first {most} missing words.", most=limits.MAX_NEAR_MISS_WORDS
            )
        )
    return Proof(findings + rude, solution, caveats, truncated or bool(solution.truncated))
