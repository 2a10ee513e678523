"""The rude words, and where a grid hides them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from wordsearch_gui.core import limits
from wordsearch_gui.core.coverage import Spans
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.language import ENGLISH_CODE, Language
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import Solution, locate, solve

# Shorter words lie along some bent path of any grid.
SHORTEST_BENT = 4


@dataclass(frozen=True)
class BlockList:
    """The words that were `added` are rude in any language."""

    by_language: Mapping[str, Sequence[str]] = field(default_factory=dict)
    added: Sequence[str] = ()

    def checked_codes(self, language: Language | None) -> list[str]:
        codes = dict.fromkeys([ENGLISH_CODE, language.code if language else ENGLISH_CODE])
        return [code for code in codes if code in self.by_language]

    def to_check(self, language: Language | None) -> list[str]:
        return [
            *(word for code in self.checked_codes(language) for word in self.by_language[code]),
            *self.added,
        ]

    @cached_property
    def _folded(self) -> dict[str, str]:
        words = [*chain(*self.by_language.values()), *self.added]
        return dict(zip(words, fold_words(words, loose=True), strict=True))

    def to_avoid(self, cells: Iterable[str]) -> list[str]:
        """Those of every language that such cells could spell."""
        letters = {*"".join(fold_words(list(cells), loose=True)), *"ßæœ"}
        return [word for word, folded in self._folded.items() if letters.issuperset(folded)]


def hidden_places(sheet: Sheet, listed: Spans, covered: Collection[Cell], progress: Progress) -> Solution:
    """Where the sheet's words lie other than within a `listed` one.

    A bent path counts only if it takes a cell that is not `covered`, since nothing else could mend it.
    """
    straight = solve(sheet.with_rules(bends=None), every=True, progress=progress)
    found = [
        [each for each in places if not listed.enclose(each, strictly=False)] for places in straight.locations
    ]
    if sheet.rules.bends and len(covered) < sheet.grid.letter_count:
        long = [at for at, word in enumerate(sheet.words) if len(word) >= SHORTEST_BENT]
        words = [sheet.words[at] for at in long]
        bent = locate(sheet.grid, words, sheet.rules, limits.BENT_RUDE_OCCURRENCES, progress)
        for at, places in zip(long, bent.locations, strict=True):
            known = [set(each.cells) for each in found[at]]
            found[at] += [
                each
                for each in places
                if not (all(map(covered.__contains__, each.cells)) or set(each.cells) in known)
                and not listed.enclose(each, strictly=False)
            ]
    return Solution(list(map(tuple, found)), straight.truncated)
