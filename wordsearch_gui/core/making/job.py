"""One puzzle's words, made ready, and attempts to fit them into a grid of a given size."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.coverage import twins_among
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.location import AXES, Location
from wordsearch_gui.core.making import advice
from wordsearch_gui.core.making.bending.weaving import Weaving
from wordsearch_gui.core.making.placing import shapes
from wordsearch_gui.core.making.placing.arrangement import FREE, Arrangement, NoPlaceError, Piece
from wordsearch_gui.core.making.placing.cleaning import faults
from wordsearch_gui.core.making.placing.places import Board
from wordsearch_gui.core.making.placing.shapes import Array
from wordsearch_gui.core.making.placing.spelling import Filler, Spelling, nested
from wordsearch_gui.core.making.placing.start import Start
from wordsearch_gui.core.making.straight.packing import Packing
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.recipe import EASY, Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import shortened

_WRAPPED_SHARE = 0.25
# The effort of checking a grid: at all, and the cells and the words that take one unit more.
_CHECK, _CHECKED_CELLS, _CHECKED_WORDS = 60, 4, 1
# Following bent paths takes so many times as long.
_BENT_CHECK = 3
_STRICT_EFFORT, _STRICT_EFFORT_A_WORD = 3_000, 20
_SHORTEST_RUDE = 3
_MOVES_BETWEEN_REPORTS = 64
# After so many rounds of mending, what is wrong is no accident.
_STUBBORN = 12
# A large grid's filler always needs some rounds, whatever effort is allowed.
_FREE_ROUNDS = 30
# Packing is reviewed after so many moves, and so many more a word. A few clashes may yet go by luck.
_REVIEW, _REVIEW_A_WORD, _FEW_CLASHES = 1000, 2, 30


class Setting(NamedTuple):
    """What a puzzle is made in, apart from its recipe."""

    blocked: BlockList
    language: Language | None = None


class Job:
    """`words` are all different. `obstacle` says what stood in the way of the last attempt.

    `culprit` is the word that it names. No attempt goes on once `spent` has passed `budget`.
    """

    def __init__(
        self,
        words: Sequence[str],
        recipe: Recipe,
        setting: Setting,
        progress: Progress,
        start: Start | None = None,
        chance: np.random.Generator | None = None,
    ) -> None:
        chance = chance or np.random.default_rng([recipe.seed, recipe.number, 1])
        self.recipe, self._setting, self._chance, self._progress = recipe, setting, chance, progress
        self._start, spelling = start or Start(), Spelling(setting.language, recipe.accents, recipe.lower)
        self.spelled = {
            word: self._start.spelled.get(word, cells) for word, cells in spelling.of_words(words).items()
        }
        self.message = spelling.cells(recipe.message.replace("(", "")) if recipe.message else ()
        self._filler = Filler(self.spelled.values(), chance, setting.language, even=recipe.level == EASY)
        letters = dict.fromkeys([*self._filler.letters, *self.message, *self._start.filler.values()])
        self._letters = np.array([*letters, EMPTY], object)
        self._numbers = {letter: number for number, letter in enumerate(self._letters)}
        self._rude_anywhere = setting.blocked.to_avoid(letters, words)
        self.right_to_left = Grid([self._filler.letters[:1]]).is_right_to_left
        self._within_others = {words[index] for index in nested(list(self.spelled.values()))}
        self._absent = self._choose_absent()
        self.words = [word for word in words if word not in self._absent]
        self._pieces = self._cut_pieces()
        self.letter_count = sum(len(each.letters) for each in self._pieces)
        self.spent, self.budget = 0.0, inf
        self.obstacle: Message | None = None
        self.culprit = ""

    def afresh(self, words: Sequence[str], recipe: Recipe) -> "Job":
        return Job(words, recipe, self._setting, self._progress)

    @cached_property
    def _rude_here(self) -> list[str]:
        """All but the shortest rude words of the languages that the puzzle is plainly not in."""
        entries, grid = map(Entry, self.spelled), Grid([self._filler.letters])
        own = set(
            self._setting.blocked.to_check(made_sheet(grid, entries, self.recipe, self._setting.language))
        )
        return [word for word in self._rude_anywhere if word in own or len(word) > _SHORTEST_RUDE]

    @property
    def _blocked(self) -> list[str]:
        """A tight grid can hardly avoid the three-letter words of every language."""
        is_struggling = self.spent > _STRICT_EFFORT + _STRICT_EFFORT_A_WORD * len(self.words)
        return [*(self._rude_here if is_struggling else self._rude_anywhere), *self._start.gone]

    def _choose_absent(self) -> list[str]:
        if not self.recipe.absent:
            return []
        words = list(self.spelled)
        twins = twins_among(dict(enumerate(words)), loose=True)
        bound = {*self._within_others, *self._start.homes, *(words[index] for index in twins)}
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
        if self.recipe.bends:
            return allowed
        # A palindrome is reported from its first cell on the page.
        return tuple(each for each in allowed if each in AXES and cells == cells[::-1]) or allowed

    def _cut_pieces(self) -> list[Piece]:
        may_wrap = [word for word in self.words if self.spelled[word] != self.spelled[word][::-1]]
        share = ceil(_WRAPPED_SHARE * len(self.spelled)) * (self.recipe.wrap and not self._start.homes)
        wrapped = {may_wrap[index] for index in self._chance.permutation(len(may_wrap))[:share]}
        free = set(may_wrap) if self.recipe.wrap else set()
        return [
            Piece(
                np.array([[self._numbers[cell]] for cell in self.spelled[word]], np.int32),
                self._directions(word),
                True if word in wrapped else None if word in free else False,
                word in self._within_others,
                self._start.homes.get(word),
                word in self._start.fixed,
            )
            for word in self.words
        ]

    def _faults(self, packing: Arrangement, numbers: Array, round: int) -> list[tuple[str, Location]]:
        placed = {word: packing.location(index) for index, word in enumerate(self.words)}
        self.spent += (_CHECK + len(placed) / _CHECKED_WORDS) * (_BENT_CHECK if self.recipe.bends else 1)
        self.spent += numbers.size / _CHECKED_CELLS if round >= _FREE_ROUNDS else 0
        grid = self._grid(numbers, packing.board)
        rules = replace(self.recipe.rules, wrap=self.recipe.wrap or self.recipe.also_wrapped)
        return list(faults(grid, rules, list(placed.items()), self._absent, self._blocked, self._progress))

    def _grid(self, numbers: Array, board: Board) -> Grid:
        return Grid(self._letters[numbers].reshape(board.inside.shape).tolist())

    def _filled(self, packing: Arrangement, filler: Array) -> Array:
        numbers = np.where(packing.board.inside.ravel(), packing.letters, len(self._letters) - 1)
        cells = np.arange(numbers.size).reshape(packing.board.inside.shape)
        reading_order = cells[:, :: -1 if self.right_to_left else 1].ravel()
        free = reading_order[numbers[reading_order] == FREE]
        numbers[free] = [self._numbers[cell] for cell in self.message] if self.message else filler[free]
        return numbers

    def _mend(
        self, packing: Arrangement, filler: Array, found: list[tuple[str, Location]], round: int
    ) -> None:
        """Redraws a filler letter of each, or else moves a word."""
        redrawn: set[int] = set()
        stuck: list[Sequence[int]] = []
        width = packing.board.inside.shape[1]
        for _, place in found:
            cells = [row * width + column for row, column in place.cells]
            if not (free := [] if self.message else [cell for cell in cells if cell not in packing.owners]):
                owners = sorted({index for cell in cells for index in packing.owners.get(cell, ())})
                stuck.append(owners or range(len(self.words)))
            elif redrawn.isdisjoint(free):
                redrawn.add(free[int(self._chance.integers(len(free)))])
        filler[sorted(redrawn)] = self._filler.draw(len(redrawn), round)
        packing.relieve(stuck)

    def _pack(self, packing: Arrangement, limit: float) -> bool:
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

    @property
    def is_exact(self) -> bool:
        """Whether the grid must have as many cells as there are letters, since no two words share one."""
        return self.recipe.fill or bool(self.message and (self.recipe.bends or not self.recipe.crossing))

    def _board(self, size: tuple[int, int]) -> Board:
        if self._start.inside is not None:
            return Board(self._start.inside, self._chance)
        inside = shapes.cells_of(self.recipe.shape, size)
        letters = self.letter_count + len(self.message)
        return Board(shapes.trimmed(inside, letters) if self.is_exact else inside, self._chance)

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
        cover = len(board.open_cells) - len(self.message) if self.message or self.recipe.fill else None
        packing: Arrangement = (
            Weaving(board, self._pieces, self._chance, cover, self.recipe.rules)
            if self.recipe.bends
            else Packing(board, self._pieces, self._chance, cover, self.recipe.crossing)
        )
        filler, round, self.obstacle = self._filler.draw(board.inside.size), 0, None
        for (row, column), letter in self._start.filler.items():
            filler[row * size[1] + column] = self._numbers[letter]
        try:
            while self._pack(packing, limit) and self.spent <= limit:
                if not (found := self._faults(packing, numbers := self._filled(packing, filler), round)):
                    return self._grid(numbers, board)
                self._mend(packing, filler, found, round := round + 1)
                if round > _STUBBORN and not self.recipe.fill:
                    self._blame(Message("{word} keeps appearing where it should not"), found[0][0])
        except NoPlaceError as error:
            self._blame(Message("there is no place for {word}"), self.words[error.args[0]])
        return None

    def _blame(self, obstacle: Message, word: str) -> None:
        self.obstacle, self.culprit = obstacle.about(word=shortened(word)), word


def made_sheet(grid: Grid, entries: Iterable[Entry], recipe: Recipe, language: Language | None) -> Sheet:
    # Its words already run as their readers expect.
    side = False if grid.is_right_to_left else None
    return Sheet(grid, rules=recipe.rules, right_to_left=side, recipe=recipe, language=language).with_entries(
        entries
    )
