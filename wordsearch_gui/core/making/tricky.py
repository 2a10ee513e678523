"""Test cases that are aimed at the mistakes that solvers make."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from random import Random
from statistics import median_high

from wordsearch_gui.core import limits
from wordsearch_gui.core.block_list import BlockList, hidden_places
from wordsearch_gui.core.cells import written_characters
from wordsearch_gui.core.coverage import Spans
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.location import STEPS, Cell, Location, Trail
from wordsearch_gui.core.making import distinct
from wordsearch_gui.core.making.job import Setting, made_sheet
from wordsearch_gui.core.making.placing.spelling import Spelling
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.text import tidy
from wordsearch_gui.core.word_list import WordList

Size = tuple[int, int]
Cells = tuple[str, ...]

_TRIES, _PLACES_TRIED, _SHORTEST = 60, 400, 3
_WIDE, _TALL, _ROW, _COLUMN = range(4)
# A trap is an absent word that a wrong solver finds. The others are there: inside the grid, over an edge or a
# corner, along a whole line, round a diagonal for longer than both sides, or listed in another case and with
# a space.
_BENT, _RUN_ON, _UNFINISHED, _REUSED, _WRAPPED = _TRAPS = "bent", "run on", "unfinished", "reused", "wrapped"
_INSIDE, _EDGE, _CORNER, _LINE, _LONG, _RETYPED = "inside", "edge", "corner", "line", "long", "retyped"
# Any ten cases in a row have every kind. What is first in each matters most, should the list be short.
_CASES = (
    (_WIDE, ((_EDGE, "E"), (_BENT, "E"), (_CORNER, "SE"), (_INSIDE, "N"), (_RETYPED, "W"), (_EDGE, "SW"))),
    (
        _TALL,
        ((_EDGE, "S"), (_RUN_ON, "E"), (_CORNER, "NW"), (_INSIDE, "NE"), (_UNFINISHED, "S"), (_EDGE, "W")),
    ),
    (_ROW, ((_EDGE, "W"), (_INSIDE, "E"), (_UNFINISHED, "E"))),
    (_COLUMN, ((_EDGE, "N"), (_RETYPED, "S"), (_UNFINISHED, "N"))),
    (_TALL, ((_REUSED, "E"), (_EDGE, "SE"), (_INSIDE, "S"), (_EDGE, "N"))),
    (_TALL, ((_LINE, "W"), (_CORNER, "NE"), (_UNFINISHED, "SE"), (_INSIDE, "NW"), (_BENT, "S"))),
    (_WIDE, ((_LINE, "S"), (_CORNER, "SW"), (_RUN_ON, "E"), (_INSIDE, "SE"), (_EDGE, "NE"))),
    (_WIDE, ((_REUSED, "N"), (_EDGE, "NW"), (_RETYPED, "E"), (_INSIDE, "W"))),
    (
        _WIDE,
        (
            (_INSIDE, "SW"),
            (_UNFINISHED, "W"),
            (_EDGE, "N"),
            (_CORNER, "NW"),
            (_INSIDE, "NE"),
            (_RETYPED, "S"),
        ),
    ),
    (_TALL, ((_LONG, "SE"), (_INSIDE, "NW"), (_BENT, "W"), (_EDGE, "E"), (_INSIDE, "SE"), (_INSIDE, "SW"))),
)


def _has_one_reading(cells: Cells) -> bool:
    """Even along a whole line of a torus, where a palindrome is not the only word that has several."""
    turns = [cells[at:] + cells[:at] for at in range(len(cells))]
    return len(cells) >= _SHORTEST and len({*turns, *(each[::-1] for each in turns)}) == 2 * len(cells)


class _Case:
    def __init__(self, spelled: Mapping[str, Cells], number: int, wrap: bool, chance: Random) -> None:
        self._spelled, self._chance, self._wrap = dict(spelled), chance, wrap
        usable = [word for word, cells in spelled.items() if _has_one_reading(cells)]
        self._unused = chance.sample(usable, len(usable))
        self.letters: dict[Cell, str] = {}
        # Each word as it is listed, with whether it is there.
        self.listed: dict[str, bool] = {}
        form, aims = _CASES[number % len(_CASES)]
        self.size = self._size(form, aims[0][0])
        for kind, direction in aims:
            self._aim(
                _WRAPPED
                if kind in (_EDGE, _CORNER) and not wrap and form != _COLUMN and number % 2 == 0
                else kind,
                direction,
            )

    def _looping_word(self) -> int:
        """Puts first a word that ends as it begins, made from another if need be, and gives the loop's
        length.
        """
        loops = [
            word for word, cells in self._spelled.items() if len(cells) > _SHORTEST and cells[0] == cells[-1]
        ]
        word = self._chance.choice(loops) if loops else self._unused.pop(0)
        if not loops:
            cells, word = self._spelled[word], word + written_characters(word)[0]
            self._spelled[word] = (*cells, cells[0])
        self._unused = [word, *(each for each in self._unused if each != word)]
        return len(self._spelled[word]) - 1

    def _size(self, form: int, first: str) -> Size:
        lengths = [len(self._spelled[word]) for word in self._unused]
        if first == _LONG and self._wrap:
            self._unused.insert(0, self._unused.pop(lengths.index(max(lengths))))
            # Sides that differ by one share no factor, so a diagonal passes through every cell.
            long = max(2, max(lengths) - 1)
            short = long - 1
        elif form in (_ROW, _COLUMN):
            short, long = 1, sum(lengths[:3]) + self._chance.randint(2, 5)
        else:
            short = (
                self._looping_word()
                if first == _REUSED
                else lengths[0]
                if first == _LINE
                else median_high(lengths) + 1
            )
            long = max(short, median_high(lengths)) + self._chance.randint(3, 6)
        return (short, long) if form in (_WIDE, _ROW) else (long, short)

    def _run(self, kind: str, direction: str, length: int) -> list[Cell] | None:
        """At random, if that happens to suit."""
        (height, width), (down, right), cut = self.size, STEPS[direction], self._chance.randrange(1, length)
        start = self._chance.randrange(height), self._chance.randrange(width)
        if kind == _RUN_ON:
            first = start[0] * width + width - cut
            cells = [divmod(first + at, width) for at in range(length)]
            return cells if first >= 0 and cells[-1][0] < height else None
        if kind == _CORNER and self._wrap:
            start = (
                ((down < 0) * (height - 1) - down * cut) % height,
                ((right < 0) * (width - 1) - right * cut) % width,
            )
        place = Location(start, direction, length, self.size)
        if kind == _BENT:
            aside = "S" if right else "E"
            place = Trail.of(
                start, [direction] * min(cut, length - 2) + [aside] * max(1, length - 1 - cut), self.size
            )
        crosses = kind in (_WRAPPED, _REUSED) or (self._wrap and kind in (_EDGE, _CORNER, _LINE, _LONG))
        is_whole = len(set(place.cells)) == length - (kind == _REUSED)
        return place.cells if place.wraps == crosses and is_whole else None

    def _aim(self, kind: str, direction: str) -> None:
        for word in self._unused[: 1 if kind in (_REUSED, _LINE, _LONG) else _TRIES]:
            letters = list(self._spelled[word])
            if kind == _UNFINISHED:
                letters[-1] = next(each for each in letters if each != letters[-1])
            for cells in filter(
                None, (self._run(kind, direction, len(letters)) for _ in range(_PLACES_TRIED))
            ):
                if self.letters.keys().isdisjoint(cells):
                    self.letters.update(zip(cells, letters, strict=True))
                    self._unused.remove(word)
                    self.listed[self._retyped(word) if kind == _RETYPED else word] = kind not in _TRAPS
                    return

    def _retyped(self, word: str) -> str:
        characters = written_characters(word)
        at = self._chance.randrange(1, len(characters))
        return tidy(f"{''.join(characters[:at]).lower()} {''.join(characters[at:]).title()}")


def _case(spelled: Mapping[str, Cells], recipe: Recipe, setting: Setting) -> Sheet | None:
    chance, drawn = Random(f"{recipe.seed} {recipe.number}"), list(chain(*spelled.values()))
    blocked = setting.blocked.to_avoid(set(drawn), list(spelled))
    for _ in range(_TRIES):
        case = _Case(spelled, recipe.number, recipe.wrap or recipe.also_wrapped, chance)
        rows = [
            [case.letters.get((row, column)) or chance.choice(drawn) for column in range(case.size[1])]
            for row in range(case.size[0])
        ]
        entries = [Entry(word) for word in chance.sample(list(case.listed), len(case.listed))]
        sheet = made_sheet(Grid(rows), entries, recipe, setting.language)
        sheet = sheet.with_rules(wrap=recipe.wrap or recipe.also_wrapped)
        found = solve(sheet, every=True).locations
        is_as_meant = list(map(len, found)) == [case.listed[word] for word in sheet.words]
        rude = hidden_places(sheet.with_words(blocked), Spans(chain(*found)), (), unwatched).locations
        if entries and is_as_meant and not any(rude):
            return sheet
    return None


def tricky_cases(
    words: WordList, recipe: Recipe, blocked: BlockList, count: int
) -> tuple[list[Sheet], list[Message]]:
    """Each has some of the words.

    One that is there has a single place, so any right solver reports the same.
    """
    entries, warnings = distinct(words.entries)
    limits.require_within(count, limits.MAX_PUZZLES, Over.PUZZLES)
    spelled = Spelling(words.language, recipe.accents, recipe.lower).of_words([each.word for each in entries])
    is_enough = sum(map(_has_one_reading, spelled.values())) >= _SHORTEST
    cases = [
        is_enough and _case(spelled, replace(recipe, number=at), Setting(blocked, words.language))
        for at in range(count)
    ]
    if not all(cases):
        raise MakingError(
            Message("these words give no test cases"), Message("try more words, of three letters or more")
        )
    return [each for each in cases if isinstance(each, Sheet)], warnings
