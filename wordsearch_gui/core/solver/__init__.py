"""The one solver. docs/development/architecture.md explains its method."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from wordsearch_gui.core import limits
from wordsearch_gui.core.folding import fold_cells, fold_words, has_two_way_letters, hidden_part, spellings
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import Location
from wordsearch_gui.core.messages import Message, some_of
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.rules import STRICT, Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import dispatch, trails, wildcards
from wordsearch_gui.core.solver.together import together
from wordsearch_gui.core.solver.torus import Torus
from wordsearch_gui.core.solver.wide import WideCells
from wordsearch_gui.core.text import shortened

__all__ = ["Solution", "locate", "solve"]

# Where hardly any other words are listed beside so many common ones, a second look gains little.
_MANY_COMMON_WORDS = 200
_FOLDED_AT_ONCE = 500_000
_Search = Callable[[Torus, Sequence[str], int, Progress], list[tuple[Location, ...]]]


@dataclass(frozen=True)
class Solution:
    """Each word's occurrences, in list order. `truncated` numbers the words that may have more.

    For those among them that are `unsettled`, the effort ran out, so having none proves nothing.
    """

    locations: Sequence[tuple[Location, ...]]
    truncated: Collection[int] = ()
    unsettled: Collection[int] = ()

    @property
    def firsts(self) -> list[Location | None]:
        return [found[0] if found else None for found in self.locations]

    def first(self, word_index: int) -> Location | None:
        found = self.locations[word_index]
        return found[0] if found else None

    def caveats(self, words: Sequence[str]) -> list[Message]:
        caveats = [limits.CAP_REACHED] if len(self.truncated) > len(self.unsettled) else []
        if named := [shortened(words[index]) for index in sorted(self.unsettled)]:
            caveats.append(
                Message(
                    "The search gave up before it had tried every path for {words}.", words=some_of(named)
                )
            )
        return caveats


def _folded_grid(grid: Grid, loose: bool, progress: Progress) -> str:
    parts, lines, rows = [], grid.lines, max(1, _FOLDED_AT_ONCE // grid.width)
    for start in range(0, grid.height, rows):
        progress(0)
        parts.append(fold_cells("".join(lines[start : start + rows]), loose))
    return "".join(parts)


def _locate_folded(
    grid: Grid, folded: Sequence[str], rules: Rules, wild: bool, limit: int, progress: Progress
) -> list[tuple[Location, ...]]:
    straight, loose = wildcards.search if wild else dispatch.search, rules.loose
    search: _Search = partial(trails.search, rules, wild) if rules.bends else straight
    if grid.wide_cells:
        cells = WideCells(grid, rules, progress, wildcards.ANY if wild else None)
        return _locate_wide(cells, search, folded, rules, limit, progress)
    torus = Torus(_folded_grid(grid, loose, progress), grid.shape, rules.wrap)
    progress(0)
    if not has_two_way_letters("".join(folded), loose):
        return search(torus, folded, limit, progress)
    forms = [spellings(word, loose) for word in folded]
    found = iter(search(torus, [form for each in forms for form in each], limit, progress))
    return [
        next(found)
        if len(each) == 1
        else torus.distinct([place for _ in each for place in next(found)], limit)
        for each in forms
    ]


def _locate_wide(
    cells: WideCells, search: _Search, folded: Sequence[str], rules: Rules, limit: int, progress: Progress
) -> list[tuple[Location, ...]]:
    forms = []
    seen: list[list[Location]] = [[] for _ in folded]
    for index, word in enumerate(folded):
        progress(0)
        for letters in spellings(word, rules.loose):
            if (coded := cells.spellings(letters)) is None:
                seen[index] += [trails.GAVE_UP] if rules.bends else cells.follow(letters, limit, progress)
            forms += [(index, each) for each in coded or ()]
    found = search(cells.torus, [form for _, form in forms], limit, progress)
    for (index, _), places in zip(forms, found, strict=True):
        seen[index] += places
    return [cells.torus.distinct(places, limit) for places in seen]


def _locate_words(
    grid: Grid, words: Sequence[str], rules: Rules, limit: int, progress: Progress, wild: bool
) -> list[tuple[Location, ...]]:
    """Looks for each word exactly, then loosely, and then without what it has in brackets."""
    fold = wildcards.fold_patterns if wild else fold_words
    exact = fold(words)
    strict, searching = replace(rules, loose=False), part_of(progress, 0, 0.9 if rules.loose else 1)
    locations = _locate_folded(grid, exact, strict, wild, limit, searching)
    if rules.loose and (missing := [index for index, found in enumerate(locations) if not found]):
        same_cells = all(map(str.isascii, grid.lines))
        folded = fold([words[index] for index in missing], loose=True)
        retried = {
            index: word
            for index, word in zip(missing, folded, strict=True)
            if not (same_cells and word == exact[index] and word.isascii())
        }
        if retried:
            found = _locate_folded(
                grid, list(retried.values()), rules, wild, limit, part_of(progress, 0.9, 1)
            )
            for index, occurrences in zip(retried, found, strict=True):
                locations[index] = occurrences
    if rules.loose and not wild:
        bare = {at: hidden_part(word) for at, word in enumerate(words) if "(" in word and not locations[at]}
        if bare := {at: word for at, word in bare.items() if word != words[at]}:
            again = _locate_words(grid, list(bare.values()), rules, limit, part_of(progress, 1, 1), wild)
            for index, occurrences in zip(bare, again, strict=True):
                locations[index] = occurrences
    return locations


def locate(
    grid: Grid,
    words: Sequence[str],
    rules: Rules = STRICT,
    cap: int = 1,
    progress: Progress = unwatched,
    wild: bool = False,
) -> Solution:
    """The first `cap` occurrences of each word. With `wild`, a `?` stands for any one cell."""
    limit = cap + (cap > 1)  # One more than the cap shows that the cap was reached.
    locations = _locate_words(grid, words, rules, limit, progress, wild)
    if rules.bends:
        unsettled = {index for index, found in enumerate(locations) if found and found[-1] is trails.GAVE_UP}
        over = unsettled | {index for index, found in enumerate(locations) if len(found) > cap}
        known = (found[:-1] if index in unsettled else found for index, found in enumerate(locations))
        return Solution([found[:cap] for found in known], over, unsettled)
    if limit > cap and (over := {index for index, found in enumerate(locations) if len(found) > cap}):
        return Solution([found[:cap] for found in locations], over)
    return Solution(locations)


def _share(total: int, words: Collection[str]) -> int:
    return max(2, min(limits.MAX_OCCURRENCES_PER_WORD, total // max(1, len(words))))


def _first_look(sheet: Sheet, progress: Progress) -> Solution:
    return locate(
        sheet.grid, sheet.words, sheet.rules, _share(limits.MAX_OCCURRENCES // 3, sheet.words), progress
    )


def _second_look(sheet: Sheet, first: Solution, progress: Progress) -> Solution:
    """At the words that need more than an even share of the occurrences."""
    common = sorted({*first.truncated} - {*first.unsettled})
    words = [sheet.words[index] for index in common]
    larger = _share(limits.MAX_OCCURRENCES, words)
    gains_little = len(common) > _MANY_COMMON_WORDS > len(sheet.words) - len(common)
    if not common or larger <= len(first.locations[common[0]]) or gains_little:
        return first
    second, locations = locate(sheet.grid, words, sheet.rules, larger, progress), list(first.locations)
    for index, found in zip(common, second.locations, strict=True):
        locations[index] = max(found, locations[index], key=len)
    truncated, unsettled = (
        {*first.unsettled, *(common[at] for at in each)} for each in (second.truncated, second.unsettled)
    )
    return Solution(locations, truncated, unsettled)


def _solve_bent(sheet: Sheet, every: bool, progress: Progress) -> Solution:
    """Each word's own place comes first. Where words lie far apart, the first look is enough to choose it."""
    found = _first_look(sheet, part_of(progress, 0, 0.6))
    own, are_apart = together(found.locations, part_of(progress, 0.6, 0.6))
    is_crowded = not are_apart and sheet.grid.height * sheet.grid.width < trails.SWEPT_CELLS
    if found.truncated and (every or is_crowded):
        found = _second_look(sheet, found, part_of(progress, 0.6, 1))
        own = together(found.locations, part_of(progress, 1, 1))[0] if is_crowded else own
    locations = [
        (place, *(each for each in others if each != place and every)) if place else ()
        for place, others in zip(own, found.locations, strict=True)
    ]
    if every:
        return replace(found, locations=locations)
    unknown = {index for index in found.unsettled if not own[index]}
    return Solution(locations, unknown, unknown)


def solve(sheet: Sheet, every: bool = False, progress: Progress = unwatched) -> Solution:
    """Each word's first occurrence, or `every` one."""
    if sheet.rules.bends:
        return _solve_bent(sheet, every, progress)
    if not every:
        return locate(sheet.grid, sheet.words, sheet.rules, 1, progress)
    return _second_look(sheet, _first_look(sheet, part_of(progress, 0, 0.7)), part_of(progress, 0.7, 1))
