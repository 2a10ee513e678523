"""Reads what a solver has printed, by its meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordsearch_gui.core.location import Cell, Location
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.text import clean

_NUMBER = r"\s*(-?\d{1,9})\s*"
_PAIR_RESULT = re.compile(rf"(.*?)\[\s*\({_NUMBER},{_NUMBER}\)\s*\({_NUMBER},{_NUMBER}\)\s*\]")
_SEARCH_RESULT = re.compile(rf"(.*?)found\s*at\s*start\s*:{_NUMBER},{_NUMBER}end\s*:{_NUMBER},{_NUMBER}")
_NOT_FOUND = re.compile(r"(.*?)not\s*found")
# Far more than any word, and little enough for the patterns to be quick.
_LONGEST_RESULT = 2000

Ends = tuple[Cell, Cell]


@dataclass(frozen=True)
class Case:
    """One in the `Search` format, if it `is_search`, and else a `.pz` pair."""

    name: str
    sheet: Sheet
    is_search: bool = False

    @property
    def echo(self) -> list[str]:
        """The lines that come before the results."""
        grid = self.sheet.grid.lines
        return list(grid) if self.is_search else [*grid, "", *self.sheet.words, ""]

    @cached_property
    def places(self) -> Sequence[Sequence[Location]]:
        """Every true place of each word. They are found once, for all submissions."""
        return solve(self.sheet, every=True).locations

    @property
    def size(self) -> tuple[int, int]:
        return self.sheet.grid.height * self.sheet.grid.width, len(self.sheet.words)


class Output(NamedTuple):
    """`results` has each word with its first and last cell, or none. `others` are the rest."""

    results: Sequence[tuple[str, Ends | None]]
    others: Sequence[str]


def read_output(text: str, case: Case) -> Output:
    results: list[tuple[str, Ends | None]] = []
    others: list[str] = []
    for line in (each.rstrip() for each in clean(text).split("\n")):
        short = " ".join(line[:_LONGEST_RESULT].split())
        if match := (_SEARCH_RESULT if case.is_search else _PAIR_RESULT).fullmatch(short):
            row, column, last_row, last_column = map(int, match.groups()[1:])
            results.append((match[1].strip(), ((row, column), (last_row, last_column))))
        elif case.is_search and (match := _NOT_FOUND.fullmatch(short)):
            results.append((match[1].strip(), None))
        elif line or not results:
            others.append(line)
    return Output(results, others)
