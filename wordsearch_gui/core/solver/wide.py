"""Grids with syllables or digraphs. Each gets one private code point, and words are spelled in those."""

from collections.abc import Iterator

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.folding import fold_cell
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import OPPOSITE, STEPS, Cell, Location
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.solver.torus import Torus

_PRIVATE_USE = 0xF0000
# `LL` is one cell or two, so spellings multiply. A word with more is followed from cell to cell instead.
MAX_SPELLINGS = 64


class WideCells:
    def __init__(self, grid: Grid, rules: Rules, progress: Progress, wildcard: str | None = None) -> None:
        self._wildcard = wildcard
        self._codes: dict[str, str] = {wildcard: wildcard} if wildcard else {}
        coded, rows = {EMPTY: EMPTY}, []
        for row in grid.rows:
            progress(0)
            for cell in set(row).difference(coded):
                folded = fold_cell(cell, rules.loose)
                coded[cell] = self._codes.setdefault(
                    folded, chr(_PRIVATE_USE + len(self._codes)) if folded[1:] else folded
                )
            rows.append("".join(map(coded.__getitem__, row)))
        self.torus = Torus("".join(rows), grid.shape, rules.wrap)
        self._texts = {code: text for text, code in self._codes.items()}
        self._lengths = sorted(set(map(len, self._codes)))

    def spellings(self, word: str) -> list[str] | None:
        """The ways to write a folded word in this grid's cells, or `None` if they are too many."""
        # From the end, so that no spelling is begun that cannot be finished.
        steps: dict[int, list[int]] = {}
        ways = {len(word): 1}
        for at in reversed(range(len(word))):
            ends = [
                at + size
                for size in self._lengths
                if at + size in ways and word[at : at + size] in self._codes
            ]
            if ends:
                steps[at], ways[at] = ends, min(sum(map(ways.__getitem__, ends)), MAX_SPELLINGS + 1)
        if ways.get(0, 0) > MAX_SPELLINGS:
            return None
        found = []
        for number in range(ways.get(0, 0)):
            at, codes, left = 0, [], number
            while at < len(word):
                for end in steps[at]:
                    if left < ways[end]:
                        break
                    left -= ways[end]
                codes.append(self._codes[word[at:end]])
                at = end
            found.append("".join(codes))
        return found

    def _matched(self, word: str, at: int, text: str) -> int:
        """How many of the word's characters, from `at` on, a cell with this text stands for."""
        return 1 if word[at : at + 1] == self._wildcard else len(text) * word.startswith(text, at)

    def _run(self, word: str, start: Cell, direction: str, most: int) -> Location | None:
        (height, width), (down, right), at = self.torus.shape, STEPS[direction], 0
        for step in range(most):
            row, column = start[0] + down * step, start[1] + right * step
            text = self._texts.get(self.torus.cells[row % height * width + column % width])
            inside = self.torus.wrap or (0 <= row < height and 0 <= column < width)
            if not (inside and text and (matched := self._matched(word, at, text))):
                return None
            if (at := at + matched) == len(word):
                return Location(start, direction if step else "E", step + 1, self.torus.shape)
        return None

    def follow(self, word: str, limit: int, progress: Progress) -> Iterator[Location]:
        """Sightings that include the first `limit` occurrences."""
        torus = self.torus
        covered: set[frozenset[Cell]] = set()
        for index, code in enumerate(torus.cells):
            if len(covered) >= limit:
                return
            if code in self._texts and self._matched(word, 0, self._texts[code]):
                progress(index / len(torus.cells))
                for axis in torus.directions:
                    for direction in (axis, OPPOSITE[axis]):
                        if run := self._run(
                            word, divmod(index, torus.shape[1]), direction, torus.cycle(axis)
                        ):
                            covered.add(frozenset(run.cells))
                            yield run
