"""Chooses the own places of bending words together, so that they share as few cells as can be."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, count

from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.progress import Progress

# In paths weighed: for one group of words that are in each other's way, and for all.
_GROUP_EFFORT, _EFFORT = 1_500_000, 4_000_000
_LARGEST_GROUP = 400

Cells = frozenset[Cell]


class _Search:
    """Branch and bound. Each word's choices, and the cells that are `taken`, are bits of an integer."""

    def __init__(self, choices: Sequence[Sequence[int]], taken: int, effort: int, progress: Progress) -> None:
        self._choices, self._taken, self._progress = choices, taken, progress
        self.effort, self._bound, self._path = effort, 0, dict[int, int]()
        self.best: dict[int, int] = {}

    def _descend(self, taken: int, shared: int) -> None:
        costs = {
            word: [(each & taken).bit_count() for each in choices]
            for word, choices in enumerate(self._choices)
            if word not in self._path
        }
        self.effort -= sum(map(len, costs.values())) + 5 * len(costs)
        self._progress(1)
        if shared + sum(map(min, costs.values())) >= self._bound:
            return
        if not costs:
            self.best, self._bound = dict(self._path), shared
            return
        word = min(costs, key=lambda each: costs[each].count(min(costs[each])))
        for cost, choice in sorted(zip(costs[word], count())):
            if self.effort > 0 and shared + cost < self._bound:
                self._path[word] = choice
                self._descend(taken | self._choices[word][choice], shared + cost)
        self._path.pop(word, None)

    def below(self, bound: int) -> bool:
        """Whether it has found a `best` that shares fewer cells than this."""
        self._bound = bound
        self._descend(self._taken, 0)
        return bool(self.best)


def _groups(options: Mapping[int, Sequence[Cells]]) -> Iterator[list[int]]:
    """The words whose choices touch, directly or through others."""
    words_at = defaultdict(set)
    for word, choices in options.items():
        for cell in chain(*choices):
            words_at[cell].add(word)
    seen = set()
    for first in options:
        if first not in seen:
            seen.add(first)
            group = [first]
            for word in group:
                joined = {each for cell in chain(*options[word]) for each in words_at.pop(cell, ())} - seen
                seen |= joined
                group += sorted(joined)
            yield sorted(group)


def _bits(cells: Iterable[Cell], numbers: Mapping[Cell, int]) -> int:
    return sum(1 << numbers[each] for each in cells)


def together(
    occurrences: Sequence[tuple[Location, ...]], progress: Progress
) -> tuple[list[Location | None], bool]:
    """One of each word's occurrences, and whether they share no cell. A word listed twice counts once."""
    distinct = list(dict.fromkeys(filter(None, occurrences)))
    sets = [[frozenset(each.cells) for each in found] for found in distinct]
    options = {word: choices for word, choices in enumerate(sets) if len(choices) > 1}
    fixed = {cell for choices in sets if len(choices) == 1 for cell in choices[0]}
    chosen, used, shared, effort = dict[int, int](), set(fixed), dict[int, int](), _EFFORT
    for word in sorted(options, key=lambda each: len(options[each])):
        shared[word], chosen[word] = min((len(cells & used), at) for at, cells in enumerate(options[word]))
        used |= options[word][chosen[word]]
    for group in _groups(options) if any(shared.values()) else ():
        if (cost := sum(shared[word] for word in group)) and len(group) <= _LARGEST_GROUP:
            numbers = dict(zip({cell for word in group for cell in chain(*options[word])}, count()))
            choices = [[_bits(each, numbers) for each in options[word]] for word in group]
            for bound in dict.fromkeys((1, cost)):
                allowed = min(effort, _GROUP_EFFORT)
                search = _Search(choices, _bits(fixed.intersection(numbers), numbers), allowed, progress)
                is_better, effort = search.below(bound), effort - allowed + search.effort
                if is_better:
                    chosen |= {group[at]: choice for at, choice in search.best.items()}
                    break
    own = {found: found[chosen.get(word, 0)] for word, found in enumerate(distinct)}
    cells = [cell for word, choices in enumerate(sets) for cell in choices[chosen.get(word, 0)]]
    return list(map(own.get, occurrences)), len(cells) == len(set(cells))
