"""The rude words, and where a grid hides them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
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
    """Our rude words by language, and those that the user has `added`, which are rude in any.

    `languages_of` gives a puzzle's own language, and the one that its words seem to be in.
    """

    by_language: Mapping[str, Sequence[str]] = field(default_factory=dict)
    added: Sequence[str] = ()
    languages_of: Callable[[Sheet], Iterable[Language | None]] = lambda sheet: [sheet.language]

    def checked_codes(self, sheet: Sheet) -> list[str]:
        codes = dict.fromkeys([ENGLISH_CODE, *(each.code for each in self.languages_of(sheet) if each)])
        return [code for code in codes if code in self.by_language]

    def in_languages(self, codes: Iterable[str], listed: Sequence[str] = ()) -> list[str]:
        """The words to look for in a puzzle that has the `listed` ones.

        A form such as CONNE shows itself by its stem CON, and so is left out. But the stem is excused where
        it lies in a listed word such as LEÇON, and then the form has to be sought too.
        """
        folded = {word: self._folded[word] for code in codes for word in self.by_language.get(code, ())}
        text = "\n".join(fold_words(listed, loose=True))
        stems = {each for each in folded.values() if each not in text and each[::-1] not in text}
        needed = (
            word for word, form in folded.items() if stems.isdisjoint(form[:at] for at in range(len(form)))
        )
        return [*needed, *self.added]

    def to_check(self, sheet: Sheet) -> list[str]:
        """What Check looks for. Call it in a worker, since guessing a language takes a while."""
        return self.in_languages(self.checked_codes(sheet), sheet.words)

    @cached_property
    def _folded(self) -> dict[str, str]:
        words = [*chain(*self.by_language.values()), *self.added]
        return dict(zip(words, fold_words(words, loose=True), strict=True))

    def to_avoid(self, cells: Iterable[str], listed: Sequence[str]) -> list[str]:
        """What the maker keeps out: the words of every language that such cells could spell."""
        letters = {*"".join(fold_words(list(cells), loose=True)), *"ßæœ"}
        words = self.in_languages(self.by_language, listed)
        return [word for word in dict.fromkeys(words) if letters.issuperset(self._folded[word])]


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
