"""How likely a grid's letters are to spell a word by accident."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, islice
from math import exp, lcm, prod

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.folding import fold_cell, fold_word
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import STEPS
from wordsearch_gui.core.rules import Rules

# What chance gives more often than this is no evidence.
MAX_CHANCE = 0.05
_SAMPLED_CELLS = 200_000
# How many ways a long path has to go on without meeting itself, by the neighbours that a cell has.
_WAYS_ON = {4: 2.7, 8: 6.0}


class Chance:
    """Takes the cells for drawn at random, in the shares that the grid has."""

    def __init__(self, grid: Grid, rules: Rules) -> None:
        self._shape, self._rules = grid.shape, rules
        step = max(1, grid.height * grid.width // _SAMPLED_CELLS)
        sample = list(islice(chain.from_iterable(grid.rows[::step]), 2 * _SAMPLED_CELLS))
        # Empty cells stop a line, but a path goes round them.
        sample = [cell for cell in sample if cell != EMPTY] if rules.bends else sample
        self._shares: defaultdict[str, float] = defaultdict(float)
        for cell, count in Counter(sample).items():
            self._shares[fold_cell(cell, rules.loose)] += count / len(sample)

    def _places(self, length: int, wrap: bool) -> float:
        height, width = self._shape
        if self._rules.bends:
            steps = [STEPS[each] for each in self._rules.steps]
            pairs = sum(
                (height - abs(down) * (not wrap)) * (width - abs(right) * (not wrap)) for down, right in steps
            )
            onward = min(pairs / (height * width) - 0.7, _WAYS_ON[len(steps)])
            return pairs * max(1.0, onward) ** min(max(0, length - 2), limits.MAX_NEAR_MISS_LENGTH)
        if wrap:
            cycles = [width, height] + ([lcm(height, width)] * 2 if min(height, width) > 1 else [])
            return 2 * height * width * sum(length <= cycle for cycle in cycles)
        across, down = max(0, width - length + 1), max(0, height - length + 1)
        return 2 * (height * across + width * down + 2 * across * down)

    def _odds(self, letters: Row) -> list[float]:
        return [self._shares.get(letter, 0.0) for letter in letters]

    def of_word(self, word: str) -> float:
        letters = fold_word(word, self._rules.loose)
        return 1 - exp(-self._places(len(letters), self._rules.wrap) * prod(self._odds(letters)))

    def of_wrapping(self, word: str) -> float:
        """That it lies over an edge."""
        letters = fold_word(word, self._rules.loose)
        places = self._places(len(letters), True) - self._places(len(letters), False)
        return 1 - exp(-places * prod(self._odds(letters)))

    def of_near_miss(self, cells: Row) -> float:
        """That a folded word is there with one edit."""
        odds = self._odds(cells)
        shorter, same, longer = (self._places(len(cells) + more, self._rules.wrap) for more in (-1, 0, 1))
        without = [prod(odds[:at] + odds[at + 1 :]) for at in range(len(cells))]
        # A changed first or last letter is a dropped one too, and so is counted once.
        expected = (
            shorter * sum(without)
            + same * sum(without[1:-1])
            + (same + longer) * (len(cells) - 1) * prod(odds)
        )
        return 1 - exp(-expected)

    def of_finding(self, count: int, words: Iterable[str]) -> float:
        """That at least so many of these words are there."""
        by_number = [1.0]
        for odds in map(self.of_word, words):
            by_number = [
                a * (1 - odds) + b * odds for a, b in zip([*by_number, 0], [0, *by_number], strict=True)
            ]
        return sum(by_number[count:])
