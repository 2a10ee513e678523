"""Proposes changes that put one finding right, and keeps one only after proofing the puzzle again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import prod
from typing import NamedTuple

from wordsearch_gui.core import edits
from wordsearch_gui.core.cells import EMPTY, is_cell
from wordsearch_gui.core.chance import Chance
from wordsearch_gui.core.coverage import own_places
from wordsearch_gui.core.folding import fold_cell, fold_words
from wordsearch_gui.core.location import Cell, Location, cell_name
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.proofing import (
    INSIDE,
    LISTED_TWICE,
    MISSING,
    NEAR_MISS,
    REPEATED,
    RUDE,
    Finding,
    Proof,
    near_miss,
    proof,
)
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.ways import Ways, level_of, strays, ways_of

REPAIRABLE = (MISSING, INSIDE, NEAR_MISS, REPEATED, RUDE, LISTED_TWICE)
MAX_TRIALS = 400
_LETTERS_TRIED = 5
# Wrap changes the whole puzzle, so it takes better evidence than a misprint.
_MAX_WRAP_CHANCE = 0.001


class Repair(NamedTuple):
    sheet: Sheet
    summary: Message
    cells: tuple[Cell, ...] = ()


def _places(checked: Proof) -> dict[tuple[str, str], set[Location]]:
    return {(each.kind, each.word): set(each.locations) for each in checked.findings}


def _answers(sheet: Sheet, checked: Proof) -> dict[str, set[Location]]:
    return dict(zip(sheet.words, map(set, checked.solution.locations), strict=True))


class _Workshop:
    def __init__(
        self, sheet: Sheet, finding: Finding, blocked: Sequence[str], ways: Ways | None, progress: Progress
    ) -> None:
        self._finding, self._blocked, self._progress = finding, blocked, progress
        self._trials = 0
        self.original = self.sheet = sheet
        self._proof = self._check(sheet)
        self.ways = ways or ways_of(sheet, self._proof.solution)

    @property
    def is_meant_to_wrap(self) -> bool:
        """A short word that was left out may well lie over an edge by chance."""
        if recipe := self.sheet.recipe:
            return recipe.wrap
        chance = Chance(self.sheet.grid, self.sheet.rules)
        words = [each.word for each in self._proof.findings if each.miss and each.miss.kind == near_miss.WRAP]
        # A few of them settle it.
        return prod(map(chance.of_wrapping, words[:8])) < _MAX_WRAP_CHANCE

    def _check(self, sheet: Sheet) -> Proof:
        self._trials += 1
        return proof(sheet, self._blocked, lambda _: self._progress(min(1, self._trials / MAX_TRIALS)))

    @property
    def remaining(self) -> set[Location] | None:
        """The finding's locations, or `None` once it is gone."""
        return _places(self._proof).get((self._finding.kind, self._finding.word))

    def accept(self, sheet: Sheet, may_move: bool = False) -> bool:
        """Takes a change that shrinks the finding, adds to no other, and moves no answer unless it may.

        New letters leave no word to be found only in a way that the puzzle does not have.
        """
        if self._trials >= MAX_TRIALS:
            return False
        checked, key = self._check(sheet), (self._finding.kind, self._finding.word)
        before, after = _places(self._proof), _places(checked)
        answers = _answers(sheet, checked)
        harmless = all(
            each in before and (each[0] not in (REPEATED, RUDE) or places <= before[each])
            for each, places in after.items()
        )
        old_answers = _answers(self.sheet, self._proof).items()
        harmless &= may_move or all(old & answers.get(word, old) for word, old in old_answers if old)
        now_found = self._finding.kind != NEAR_MISS or answers[self._finding.word]
        shrinks = key not in after or after[key] < before[key]
        if harmless and now_found and shrinks and self._keeps_ways(sheet, checked):
            self.sheet, self._proof = sheet, checked
            return True
        return False

    def _keeps_ways(self, sheet: Sheet, checked: Proof) -> bool:
        if sheet.grid.rows == self.sheet.grid.rows:
            return True
        # A misprinted word may be the only one in its direction.
        ways = Ways(level_of(sheet, self.ways), self.ways.wrap) if self._finding.miss else self.ways
        return strays(sheet, checked.solution, ways) <= strays(self.sheet, self._proof.solution, ways)

    def filler_changes(self) -> Iterator[Sheet]:
        """Rare letters first, since they seldom spell anything. Later occurrences go first too."""
        grid = self.sheet.grid
        own, remaining = self._finding.kind == REPEATED, self.remaining
        kept = {
            cell
            for place in own_places(self.sheet, self._proof.solution)
            if place and not (own and place in (remaining or ()))
            for cell in place.cells
        }
        letters = [
            letter
            for letter, _ in Counter(chain.from_iterable(grid.rows[:100])).most_common()
            if letter != EMPTY
        ]
        for location in sorted(remaining or (), key=lambda each: each.cells, reverse=True):
            for letter in letters[::-1][:_LETTERS_TRIED]:
                for cell in location.cells:
                    if self._trials >= MAX_TRIALS:
                        return
                    if cell not in kept and fold_cell(letter) != fold_cell(grid.letter(cell)):
                        yield edits.set_letters(self.sheet, {cell: letter})

    def result(self) -> Repair:
        old, new = self.original.grid, self.sheet.grid
        cells = tuple(edits.changed_cells(old, new))
        changes = Joined(
            Message(
                "{cell} from {old} to {new}", cell=cell_name(cell), old=old.letter(cell), new=new.letter(cell)
            )
            for cell in cells
        )
        return Repair(self.sheet, Message("Changed {changes}.", changes=changes), cells)


def _rewritings(sheet: Sheet, miss: near_miss.NearMiss) -> Iterator[Sheet]:
    """The word written over the near miss, from its first cell or back from its last."""
    grid, seen, length = sheet.grid, miss.location, len(miss.letters)
    for way, letters in ((seen, miss.letters), (seen.backwards, miss.letters[::-1])):
        if sheet.has_room_for(run := way.resized(length)) and all(map(is_cell, letters)):
            changes = {
                cell: edits.in_case_of(grid, letter.replace("ς", "σ"))
                for cell, letter in zip(run.cells, letters, strict=True)
                if fold_cell(grid.letter(cell), sheet.rules.loose) != letter
            }
            yield edits.set_letters(sheet, changes)


def repair(
    sheet: Sheet,
    finding: Finding,
    blocked: Sequence[str],
    progress: Progress = unwatched,
    ways: Ways | None = None,
) -> Repair | None:
    """It keeps to the `ways`, which are by default those that the sheet has."""
    workshop, miss = _Workshop(sheet, finding, blocked, ways, progress), finding.miss
    if finding.kind == LISTED_TWICE:
        folded = fold_words([finding.word, *sheet.words], sheet.rules.loose)
        twins = [index for index, word in enumerate(folded[1:]) if word == folded[0]]
        shorter = edits.remove_words(sheet, set(twins) - {sheet.words.index(finding.word)})
        return (
            Repair(shorter, Message("{word} is now listed once.", word=finding.word))
            if workshop.accept(shorter)
            else None
        )
    if miss and miss.kind == near_miss.WRAP and not workshop.is_meant_to_wrap:
        miss = None
    if miss and miss.kind in (near_miss.WRAP, near_miss.LOOSE):
        wrap = miss.kind == near_miss.WRAP
        relaxed = sheet.with_rules(wrap=True) if wrap else sheet.with_rules(loose=True)
        summary = Message("Turned wrap on.") if wrap else Message("Accents and punctuation are now ignored.")
        return Repair(relaxed, summary) if workshop.accept(relaxed) else None
    if miss and any(map(workshop.accept, _rewritings(sheet, miss))):
        return workshop.result()
    if finding.kind in (MISSING, NEAR_MISS, INSIDE):
        # It loads NumPy.
        from wordsearch_gui.core.making.rearranging import placements

        choices = placements(sheet, finding.word, workshop.ways, progress)
        placed = any(workshop.accept(each, may_move=not miss) for each in choices)
        return workshop.result() if placed else None
    while any(map(workshop.accept, workshop.filler_changes())):
        if workshop.remaining is None:
            return workshop.result()
    return None
