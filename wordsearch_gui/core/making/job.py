"""One puzzle's words, made ready, and attempts to fit them into a grid of a given size."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, inf

import numpy as np

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import AXES, OPPOSITE, Location
from wordsearch_gui.core.making import advice, shapes
from wordsearch_gui.core.making.cleaning import faults
from wordsearch_gui.core.making.packing import FREE, NoPlaceError, Packing, Piece
from wordsearch_gui.core.making.places import Board
from wordsearch_gui.core.making.shapes import Array
from wordsearch_gui.core.making.spelling import Filler, cells_of, nested
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.recipe import SMALLEST, Recipe
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.text import shortened

_WRAPPED_SHARE = 0.25
# Effort is counted, not timed, so that a seed always gives the same puzzle. The unit is about one move.
_CHECK, _CHECKED_CELLS, _CHECKED_WORDS = 30, 8, 2
_MOVES_BETWEEN_REPORTS = 64
# After so many rounds of mending, what is wrong is no accident.
_STUBBORN = 12
# A large grid's filler always needs some rounds, whatever effort is allowed.
_FREE_ROUNDS = 30
# Packing is reviewed after so many moves, and so many more a word. A few clashes may yet go by luck.
_REVIEW, _REVIEW_A_WORD, _FEW_CLASHES = 1000, 2, 30


class Job:
    """`words` are all different. `obstacle` says what stood in the way of the last attempt.

    No attempt goes on once `spent` has passed `budget`.
    """

    def __init__(
        self,
        words: Sequence[str],
        recipe: Recipe,
        blocked: Sequence[str],
        chance: np.random.Generator,
        progress: Progress,
    ) -> None:
        self.recipe, self._blocked, self._chance, self._progress = recipe, blocked, chance, progress
        self.spelled = {word: cells_of(word, recipe.lower) for word in words}
        self.message = cells_of(recipe.message, recipe.lower) if recipe.message else ()
        self._filler = Filler((cell for cells in self.spelled.values() for cell in cells), chance)
        self._letters = np.array([*dict.fromkeys([*self._filler.letters, *self.message]), EMPTY], object)
        self._numbers = {letter: number for number, letter in enumerate(self._letters)}
        self.right_to_left = Grid([self._filler.letters[:1]]).is_right_to_left
        self._within_others = {words[index] for index in nested(list(self.spelled.values()))}
        self._twins = self._reversals()
        self._twin_of = {first: twin for twin, first in self._twins.items()}
        self._absent = self._choose_absent()
        left_out = {*self._absent, *self._twins}
        self.words = [word for word in words if word not in left_out]
        self._pieces = self._cut_pieces()
        self.letter_count = sum(len(each.letters) for each in self._pieces)
        self.spent, self.budget = 0.0, inf
        self.obstacle: Message | None = None

    def without_wrap(self) -> "Job":
        """To learn whether it can be done, for which the smallest size is not needed."""
        recipe = replace(
            self.recipe, wrap=False, size=None if self.recipe.size == SMALLEST else self.recipe.size
        )
        return Job(list(self.spelled), recipe, self._blocked, self._chance, self._progress)

    def _reversals(self) -> dict[str, str]:
        """POTS can only be STOP read backwards: anywhere else, each would be there twice."""
        firsts: dict[tuple[str, ...], str] = {}
        twins = {}
        for (word, cells), folded in zip(
            self.spelled.items(), fold_words(list(map("".join, self.spelled.values()))), strict=True
        ):
            key = tuple(folded) if len(folded) == len(cells) else cells
            if key[::-1] in firsts:
                twins[word] = firsts[key[::-1]]
            firsts[key] = word
        return twins

    def _choose_absent(self) -> list[str]:
        bound = {*self._within_others, *self._twins, *self._twins.values()}
        free = [word for word, cells in self.spelled.items() if word not in bound and len(cells) > 1]
        most = min(len(free), len(self.spelled) - 1)
        if self.recipe.absent > most:
            raise MakingError(
                Message("at most {most:,} of these words can be absent", most=most),
                advice.ABSENT.about(most=most),
            )
        return [free[index] for index in self._chance.permutation(len(free))[: self.recipe.absent]]

    def _directions(self, word: str) -> tuple[str, ...]:
        allowed, cells = self.recipe.compass(self.right_to_left), self.spelled[word]
        if twin := self._twin_of.get(word):
            if both := tuple(each for each in allowed if OPPOSITE[each] in allowed):
                return both
            raise MakingError(
                Message("{twin} is {word} backwards", twin=shortened(twin), word=shortened(word)),
                advice.BOTH_WAYS,
            )
        # A palindrome is reported from its first cell on the page.
        return tuple(each for each in allowed if each in AXES and cells == cells[::-1]) or allowed

    def _cut_pieces(self) -> list[Piece]:
        may_wrap = [word for word in self.words if self.spelled[word] != self.spelled[word][::-1]]
        share = ceil(_WRAPPED_SHARE * len(self.spelled)) * self.recipe.wrap
        wrapped = {may_wrap[index] for index in self._chance.permutation(len(may_wrap))[:share]}
        free = set(may_wrap) if self.recipe.wrap else set()
        return [
            Piece(
                np.array([[self._numbers[cell]] for cell in self.spelled[word]], np.int32),
                self._directions(word),
                True if word in wrapped else None if word in free else False,
                word in self._within_others,
            )
            for word in self.words
        ]

    def _faults(self, packing: Packing, numbers: Array, round: int) -> list[tuple[str, Location]]:
        placed = {word: packing.location(index) for index, word in enumerate(self.words)}
        placed |= {twin: placed[first] for twin, first in self._twins.items()}
        self.spent += _CHECK + len(placed) / _CHECKED_WORDS
        self.spent += numbers.size / _CHECKED_CELLS if round >= _FREE_ROUNDS else 0
        grid, rules = self._grid(numbers, packing.board), Rules(self.recipe.wrap or self.recipe.also_wrapped)
        return list(faults(grid, rules, list(placed.items()), self._absent, self._blocked, self._progress))

    def _grid(self, numbers: Array, board: Board) -> Grid:
        return Grid(self._letters[numbers].reshape(board.inside.shape).tolist())

    def _filled(self, packing: Packing, filler: Array) -> Array:
        numbers = np.where(packing.board.inside.ravel(), packing.letters, len(self._letters) - 1)
        cells = np.arange(numbers.size).reshape(packing.board.inside.shape)
        reading_order = cells[:, :: -1 if self.right_to_left else 1].ravel()
        free = reading_order[numbers[reading_order] == FREE]
        numbers[free] = [self._numbers[cell] for cell in self.message] if self.message else filler[free]
        return numbers

    def _mend(self, packing: Packing, filler: Array, found: list[tuple[str, Location]], round: int) -> None:
        """Redraws a filler letter of each, or else moves a word."""
        redrawn: set[int] = set()
        moved: set[int] = set()
        width = packing.board.inside.shape[1]
        for _, place in found:
            cells = [row * width + column for row, column in place.cells]
            owners = sorted({index for cell in cells for index in packing.owners.get(cell, ())})
            free = [] if self.message else [cell for cell in cells if cell not in packing.owners]
            choices, chosen = (free, redrawn) if free else (owners or range(len(self.words)), moved)
            if chosen.isdisjoint(choices):
                chosen.add(choices[int(self._chance.integers(len(choices)))])
        filler[sorted(redrawn)] = self._filler.draw(len(redrawn), round)
        packing.move_away(sorted(moved))

    def _pack(self, packing: Packing, limit: float) -> bool:
        """Gives up early on clashes that go too slowly to be gone within the limit."""
        period, clashes, since = _REVIEW + _REVIEW_A_WORD * len(self._pieces), inf, self.spent
        while not packing.is_done:
            if self.spent > limit:
                return False
            if packing.moves and packing.moves % period == 0:
                hope = (clashes - packing.clashes) * (limit - self.spent) / max(1, self.spent - since)
                if packing.clashes > _FEW_CLASHES + max(0, hope):
                    return False
                clashes, since = packing.clashes, self.spent
            if packing.moves % _MOVES_BETWEEN_REPORTS == 0:
                self._progress(0)
            self.spent += packing.step()
        return True

    def _board(self, size: tuple[int, int]) -> Board:
        return Board(shapes.cells_of(self.recipe.shape, size), self._chance)

    def lacks_gates(self, size: tuple[int, int]) -> bool:
        """Whether its shape meets the edges in fewer places than there are words that must wrap."""
        wrapping = sum(each.wraps is True for each in self._pieces) if self.recipe.shape else 0
        return wrapping > 0 and self._board(size).gates(self.recipe.compass(self.right_to_left)) < wrapping

    def attempt(self, size: tuple[int, int], effort: float) -> Grid | None:
        if self.spent > self.budget:
            return None
        if self.lacks_gates(size):
            self.obstacle = Message(
                "the shape meets the edges in too few places for a quarter of the words to wrap"
            )
            return None
        board, limit = self._board(size), min(self.spent + effort, self.budget)
        cover = len(board.open_cells) - len(self.message) if self.message else None
        packing = Packing(board, self._pieces, self._chance, cover)
        filler, round, self.obstacle = self._filler.draw(board.inside.size), 0, None
        try:
            while self._pack(packing, limit) and self.spent <= limit:
                if not (found := self._faults(packing, numbers := self._filled(packing, filler), round)):
                    return self._grid(numbers, board)
                self._mend(packing, filler, found, round := round + 1)
                if round > _STUBBORN:
                    word = shortened(found[0][0])
                    self.obstacle = Message("{word} keeps appearing where it should not", word=word)
        except NoPlaceError as error:
            self.obstacle = Message("there is no place for {word}", word=shortened(self.words[error.args[0]]))
        return None
