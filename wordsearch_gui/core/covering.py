"""Solves a grid that has no list: finds the words that together cover every cell once, as in Strands."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from heapq import nsmallest
from itertools import pairwise, product
from math import log
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.folding import fold_word, fold_words
from wordsearch_gui.core.location import Cell, Trail, cell_name
from wordsearch_gui.core.messages import Message, some_of
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.rules import ANY_BEND, SQUARE
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver.trails import Neighbours

# A cover costs the sum of its words' costs. All are in log odds.
_A_WORD, _RARITY, _INFLECTED, _SHORT, _A_SKIPPED_CELL = 7.0, 0.5, 0.4, 2.0, 12.0
# No word counts as commoner than this: THAT and WITH are everywhere, but in no puzzle.
_MOST_COMMON, _TOO_COMMON = 3e-5, 1e-3
_SPANNING_GAIN, _KEPT = 2.0, -100.0
_SHORTEST, _USUAL_SHORTEST = 3, 4
# Effort is counted, so that the answer is the same on every computer: steps along paths, and words tried.
_MOST_STEPS, _MOST_TRIES, _WIDEST_BEAM = 1_500_000, 4_000_000, 1500
# A true cover leaves at most this share of the cells, and costs no more than this for each.
_MOST_SKIPPED, _MOST_COST_A_CELL = 0.13, 2.8
_FINALISTS, _MOST_NAMED = 50, 12
_ENDINGS = ("s", "ed", "ing", "er", "est")


class Guidance(NamedTuple):
    """What the user has said: words that the answer has, and words that it does not."""

    kept: Collection[str] = ()
    forbidden: Collection[str] = ()


class Cover(NamedTuple):
    """It has no words if none fits. `cost` is for each cell."""

    words: Sequence[str]
    places: Sequence[Trail]
    uncovered: Sequence[Cell]
    bends: str
    cost: float

    @property
    def warnings(self) -> list[Message]:
        if not self.words:
            return [Message("No set of words covers this grid, so it is not of the kind that words fill.")]
        cells = some_of([cell_name(each) for each in self.uncovered], _MOST_NAMED)
        return [Message("No word was found for these cells: {cells}.", cells=cells)] if self.uncovered else []

    def applied_to(self, sheet: Sheet) -> Sheet:
        return sheet.with_rules(bends=self.bends, loose=True).with_words(self.words)


class _Word(NamedTuple):
    """`cells` and `corners` are sets, as bits. The corners are those that its slanting steps pass through."""

    cost: float
    cells: int
    corners: int
    text: str
    path: tuple[int, ...]


def _costs(
    dictionary: Mapping[str, int], letters: set[str], kept: Collection[str], forbidden: Collection[str]
) -> dict[str, tuple[float, str]]:
    """Each word that these letters can spell, folded, with its cost and as it is written."""
    total = sum(dictionary.values()) or 1
    words = [
        each
        for each in dictionary
        if len(each) >= _SHORTEST and (letters.issuperset(each) or not each.isascii())
    ]
    costs: dict[str, tuple[float, str]] = {}
    for word, folded in zip(words, fold_words(words, loose=True), strict=True):
        share = max(1, dictionary[word]) / total
        cost = _A_WORD - _RARITY * log(min(share, _MOST_COMMON)) + _SHORT * (len(word) < _USUAL_SHORTEST)
        cost += _INFLECTED * (share > _TOO_COMMON)
        cost += _INFLECTED * any(
            word.endswith(each) and word[: -len(each)] in dictionary for each in _ENDINGS
        )
        # Of two words that are both common, the commoner wins.
        cost -= log(share) / 100
        if folded not in forbidden and letters.issuperset(folded):
            costs[folded] = min(costs.get(folded, (cost, word)), (cost, word))
    return costs | {fold_word(each, loose=True): (_KEPT, each) for each in kept}


class _Board:
    def __init__(self, sheet: Sheet, bends: str) -> None:
        self.shape, self.bends = sheet.grid.shape, bends
        self.letters = [
            "" if each == EMPTY else fold_word(each, True) for row in sheet.grid.rows for each in row
        ]
        self.neighbours = Neighbours(self.shape, replace(sheet.rules, bends=bends))

    def _corner(self, cell: int, other: int, step: str) -> int:
        width = self.shape[1]
        return (
            1 << max(cell // width, other // width) * width + max(cell % width, other % width)
            if step[1:]
            else 0
        )

    def words(self, costs: Mapping[str, tuple[float, str]], progress: Progress) -> Iterator[_Word]:
        """Every path that spells a word and does not cross itself."""
        beginnings = {word[:length] for word in costs for length in range(1, len(word))}
        steps = [
            [
                (other, 1 << other, self._corner(cell, other, step))
                for other, step in self.neighbours[cell]
                if self.letters[other]
            ]
            for cell in range(len(self.letters))
        ]
        waiting: list[tuple[str, int, int, tuple[int, ...]]] = [
            (letter, 1 << cell, 0, (cell,)) for cell, letter in enumerate(self.letters) if letter
        ]
        # Breadth first, so that only the longest words are lost if the effort runs out.
        for count, (text, cells, corners, path) in enumerate(waiting):
            if not count % 10_000:
                progress(0)
            if text in costs:
                yield _Word(costs[text][0], cells, corners, costs[text][1], path)
            if text in beginnings and len(waiting) < _MOST_STEPS:
                for other, bit, corner in steps[path[-1]]:
                    longer = text + self.letters[other]
                    if not (cells & bit or corners & corner) and (longer in beginnings or longer in costs):
                        waiting.append((longer, cells | bit, corners | corner, (*path, other)))

    def spans(self, path: Sequence[int]) -> bool:
        """Whether it touches two opposite sides."""
        rows, columns = zip(*(divmod(each, self.shape[1]) for each in path), strict=True)
        return any(
            max(each) - min(each) == size - 1 for each, size in zip((rows, columns), self.shape, strict=True)
        )

    def joined(self, first: _Word, second: _Word, others: int) -> _Word | None:
        """As one phrase, if the second begins beside the first's end, and no line at `others` is crossed."""
        step = dict(self.neighbours[first.path[-1]]).get(second.path[0])
        if not step or self._corner(first.path[-1], second.path[0], step) & others:
            return None
        return _Word(
            first.cost + second.cost,
            first.cells | second.cells,
            0,
            f"{first.text} {second.text}",
            first.path + second.path,
        )

    def trail(self, path: Sequence[int]) -> Trail:
        steps = [dict(self.neighbours[cell])[other] for cell, other in pairwise(path)]
        return Trail.of(divmod(path[0], self.shape[1]), steps, self.shape)


def _by_first_cell(words: Iterator[_Word], cell_count: int) -> list[list[_Word]]:
    """The cheapest word for each set of cells and corners, filed under its lowest cell."""
    best: dict[tuple[int, int], _Word] = {}
    for word in words:
        best[word[1:3]] = min(best.get(word[1:3], word), word)
    filed: list[list[_Word]] = [[] for _ in range(cell_count)]
    for word in best.values():
        filed[(word.cells & -word.cells).bit_length() - 1].append(word)
    return filed


# The cost so far, the corners that are taken, and the words.
_Partial = tuple[float, int, tuple[_Word, ...]]


def _cheapest_covers(board: _Board, filed: Sequence[Sequence[_Word]], progress: Progress) -> list[_Partial]:
    """A beam search, which always fills the first free cell, or else skips it."""
    count = len(board.letters)
    beam = max(1, min(_WIDEST_BEAM, _MOST_TRIES // max(1, sum(map(len, filed)))))
    # Partial covers by how many cells they have, and then by which. Only those of one size are compared.
    layers: list[dict[int, _Partial]] = [{} for _ in range(count + 1)]
    empty = sum(1 << cell for cell, letter in enumerate(board.letters) if not letter)
    layers[empty.bit_count()][empty] = (0, 0, ())
    finished: list[_Partial] = []
    for size, layer in enumerate(layers[:count]):
        progress(size / count)
        for cells, (cost, corners, words) in nsmallest(beam, layer.items(), key=lambda each: each[1][0]):
            first = (~cells & cells + 1).bit_length() - 1
            skip = _Word(_A_SKIPPED_CELL, 1 << first, 0, "", (first,))
            for word in [
                skip,
                *[each for each in filed[first] if not (each[1] & cells or each[2] & corners)],
            ]:
                if word.cost == _KEPT and any(each.text == word.text for each in words):
                    continue
                longer = (cost + word.cost, corners | word.corners, (*words, word))
                next_layer = layers[size + len(word.path)]
                if next_layer is layers[count]:
                    finished.append(longer)
                elif longer[0] < next_layer.get(cells | word.cells, (longer[0] + 1,))[0]:
                    next_layer[cells | word.cells] = longer
        layer.clear()
    return nsmallest(beam, finished, key=lambda each: each[0])


def _with_spanning_phrase(
    board: _Board, cover: _Partial, forbidden: Collection[str]
) -> tuple[float, list[_Word]]:
    """A Strands board has one word or phrase from side to side. If no word is, two or three are joined."""
    cost, corners, all_words = cover
    words = [each for each in all_words if each.text]
    if board.bends == SQUARE:
        return cost, words
    whole = max(
        (each for each in words if board.spans(each.path)), key=lambda each: len(each.path), default=None
    )
    if whole:
        return cost - _SPANNING_GAIN - _A_WORD / 2, words
    pairs = [
        (phrase, [first, second])
        for first, second in product(words, words)
        if first is not second and (phrase := board.joined(first, second, corners))
    ]
    triples = (
        (longer, [*parts, third])
        for (phrase, parts), third in product(pairs, words)
        if third not in parts and (longer := board.joined(phrase, third, corners))
    )
    for phrases in (pairs, triples):
        allowed = (
            each
            for each in phrases
            if fold_word(each[0].text, True) not in forbidden and min(each[1]).cost > 0
        )
        if spanning := [each for each in allowed if board.spans(each[0].path)]:
            # A phrase is mostly of common words, of which only the last is a plural.
            phrase, parts = min(
                spanning,
                key=lambda each: each[0].cost + _INFLECTED * each[0].text.count("s "),
            )
            return cost - _SPANNING_GAIN - _A_WORD / 2, [
                phrase,
                *(each for each in words if each not in parts),
            ]
    return cost, words


def _cover(
    sheet: Sheet,
    bends: str,
    costs: Mapping[str, tuple[float, str]],
    forbidden: Collection[str],
    progress: Progress,
) -> Cover:
    board = _Board(sheet, bends)
    filed = _by_first_cell(board.words(costs, progress), len(board.letters))
    covers = (
        _with_spanning_phrase(board, each, forbidden)
        for each in _cheapest_covers(board, filed, progress)[:_FINALISTS]
    )
    cost, words = min(covers, key=lambda each: each[0], default=(0, []))
    # A word that the user vouches for counts as a good one, and no more.
    cost += (_A_WORD - _KEPT) * sum(each.cost == _KEPT for each in words)
    words.sort(key=lambda each: each.path[0])
    covered = {cell for word in words for cell in word.path}
    uncovered = [
        divmod(cell, board.shape[1])
        for cell, letter in enumerate(board.letters)
        if letter and cell not in covered
    ]
    cased = str.lower if sheet.grid.sample.islower() else str.upper
    texts, places = [cased(each.text) for each in words], [board.trail(each.path) for each in words]
    return Cover(texts, places, uncovered, bends, cost / max(1, sheet.grid.letter_count))


def best_cover(
    sheet: Sheet,
    dictionary: Mapping[str, int],
    bends: str | None = None,
    guidance: Guidance | None = None,
    progress: Progress = unwatched,
) -> Cover:
    """Without `bends`, both kinds are tried. Odd words can cover most of any grid, which is no answer."""
    grid = sheet.grid
    if grid.height * grid.width > limits.MAX_COVERED_CELLS:
        raise InputError(
            Message("a grid is solved without a list only up to {most} cells", most=limits.MAX_COVERED_CELLS)
        )
    guidance = guidance or Guidance()
    forbidden = set(fold_words(list(guidance.forbidden), loose=True))
    costs = _costs(dictionary, set(fold_word("".join(grid.lines), loose=True)), guidance.kept, forbidden)
    for kind in [bends] if bends else [SQUARE, ANY_BEND]:
        cover = _cover(
            sheet, kind, costs, forbidden, part_of(progress, *((0, 0.2) if kind == SQUARE else (0.2, 1)))
        )
        fits = len(cover.uncovered) <= _MOST_SKIPPED * grid.letter_count and cover.cost <= _MOST_COST_A_CELL
        if fits:
            return cover
    return cover._replace(words=(), places=())
