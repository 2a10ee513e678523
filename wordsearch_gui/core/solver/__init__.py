"""The one solver. docs/architecture.md explains its method."""

from __future__ import annotations

from itertools import repeat

from wordsearch_gui.core.folding import fold_cells, fold_words, has_two_way_letters, spellings
from wordsearch_gui.core.limits import occurrence_cap
from wordsearch_gui.core.progress import part_of, unwatched
from wordsearch_gui.core.solver.dispatch import search
from wordsearch_gui.core.solver.torus import Torus
from wordsearch_gui.core.value import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from wordsearch_gui.core.location import Location
    from wordsearch_gui.core.progress import Progress
    from wordsearch_gui.core.puzzle import Puzzle, Worksheet

__all__ = ["Solution", "locate", "solve"]


class Solution(Value):
    """Each word's occurrences, in list order. `truncated` says that a word has more than the cap."""

    __slots__ = ("locations", "truncated")

    def __init__(self, locations: Sequence[tuple[Location, ...]], truncated: bool = False) -> None:
        self.locations: Final = locations
        self.truncated: Final = truncated

    @property
    def firsts(self) -> list[Location | None]:
        return [found[0] if found else None for found in self.locations]

    def first(self, word_index: int) -> Location | None:
        found = self.locations[word_index]
        return found[0] if found else None


def _locate_folded(
    torus: Torus, folded: Sequence[str], loose: bool, limit: int, progress: Progress
) -> list[tuple[Location, ...]]:
    unique = dict.fromkeys(folded)
    doubtful = unique if has_two_way_letters("".join(unique), loose) else ()
    two_way = {word: forms for word in doubtful if len(forms := spellings(word, loose)) > 1}
    unique.update((form, None) for forms in two_way.values() for form in forms)
    found = search(torus, unique, limit, progress)
    merged = {
        word: torus.distinct([location for form in forms for location in found.get(form, ())], limit)
        for word, forms in two_way.items()
    }
    found.update(merged)
    return list(map(found.get, folded, repeat(())))


def locate(
    puzzle: Puzzle,
    words: Sequence[str],
    loose: bool = False,
    cap: int = 1,
    progress: Progress = unwatched,
) -> Solution:
    """The first `cap` occurrences of each word."""
    limit = cap + (cap > 1)  # One more than the cap shows that the cap was reached.
    cells = fold_cells("".join(puzzle.rows))
    exact = fold_words(words)
    torus = Torus(cells, puzzle.shape, puzzle.wrap)
    locations = _locate_folded(torus, exact, False, limit, part_of(progress, 0, 0.9 if loose else 1))
    if loose and (missing := [index for index, found in enumerate(locations) if not found]):
        loose_cells = fold_cells(cells, loose=True)
        same_cells = loose_cells == cells
        folded = fold_words([words[index] for index in missing], loose=True)
        retried = {
            index: word
            for index, word in zip(missing, folded, strict=True)
            if not (same_cells and word == exact[index] and word.isascii())
        }
        torus = Torus(loose_cells, puzzle.shape, puzzle.wrap)
        found = _locate_folded(torus, list(retried.values()), True, limit, part_of(progress, 0.9, 1))
        for index, occurrences in zip(retried, found, strict=True):
            locations[index] = occurrences
    if limit > cap and any(len(found) > cap for found in locations):
        return Solution([found[:cap] for found in locations], truncated=True)
    return Solution(locations)


def solve(sheet: Worksheet, every: bool = False, progress: Progress = unwatched) -> Solution:
    cap = occurrence_cap(len(set(sheet.words))) if every else 1
    return locate(sheet.puzzle, sheet.words, sheet.loose, cap, progress)
