"""Asks a grid whether it holds a word, which settles what looks alone cannot."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from wordsearch_gui.core import limits
from wordsearch_gui.core.bending import bends_of
from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import LENIENT, USUAL
from wordsearch_gui.core.solver import locate
from wordsearch_gui.importers.layout.text.lines import Line
from wordsearch_gui.importers.layout.text.rows import marks_as_letters, padded

# Shorter words are in most grids by chance.
TELLING_LENGTH = 3
# From kana on, scripts have so many characters that two are telling.
_LARGE_SCRIPTS = "\u3040"
# How many words, and from how many lines, a grid is asked about.
PROBES = 300
_PHRASE_PROBES, _PHRASE_WORDS, _PROBED_CHARACTERS = 20, 3, 5000
_ROWS_THAT_SHOW_DIGITS = 100
_LINES_TRIED, _GAME_CELLS = 3, 100
_WORD = re.compile(r"[^\W_]{2,}")


def _is_telling(word: str) -> bool:
    return len(word) >= TELLING_LENGTH or (len(word) > 1 and min(word) >= _LARGE_SCRIPTS)


def _words_in(text: str) -> Iterator[str]:
    matches = _WORD.finditer(marks_as_letters(text))
    return filter(_is_telling, (text[match.start() : match.end()] for match in matches))


def probes(lines: Sequence[Line]) -> list[str]:
    """Each word, and each short line whole, since that may be a phrase."""
    texts = [line.text[:_PROBED_CHARACTERS] for line in lines[:PROBES]]
    phrases = (text for text in texts if 0 < text.strip().count(" ") < _PHRASE_WORDS)
    words = (word for text in texts for word in _words_in(text))
    return [*islice(words, PROBES), *islice(phrases, _PHRASE_PROBES)]


def probes_around(span: range, lines: Sequence[Line], beside: Sequence[Line] = ()) -> list[str]:
    before, after = lines[max(0, span.start - PROBES) : span.start], lines[span.stop : span.stop + PROBES]
    return list(dict.fromkeys(probes(before[::-1]) + probes(beside) + probes(after)))


class Evidence:
    """Lenient: words may wrap and match loosely, and ragged rows are padded.

    They may bend too, if more of the words in the `texts` around the grid do than chance would explain.
    `by_line` lets one line show that by itself, since a screenshot has much other text.
    """

    def __init__(
        self, rows: Sequence[Row], progress: Progress, texts: Iterable[str] = (), by_line: bool = False
    ) -> None:
        self._progress = progress
        self._known: dict[str, bool] = {}
        self.has_digits = any(
            character.isdigit() for row in rows[:_ROWS_THAT_SHOW_DIGITS] for character in set(row)
        )
        width = max(map(len, rows), default=0)
        self._grid: Grid | None
        limits.require_within(width * len(rows), limits.MAX_CELLS, Over.CELLS)
        try:
            self._grid = Grid([padded(row, width) for row in rows])
        except PuzzleFileFormatException:
            self._grid = None
        lines = sorted(texts, key=len)[-_LINES_TRIED:] if by_line and width * len(rows) <= _GAME_CELLS else []
        groups = (
            (
                word
                for text in group
                for word in _words_in(text[:_PROBED_CHARACTERS])
                if len(word) > TELLING_LENGTH
            )
            for group in (texts, *([each] for each in lines))
        )
        tried = (
            bends_of(self._grid, words, USUAL, progress, share=0) for words in groups if self._grid and texts
        )
        bends = next(filter(None, tried), None)
        self.bends = bends
        self._rules = replace(USUAL, bends=bends) if bends else LENIENT

    def learn(self, words: Iterable[str]) -> None:
        """One pass for many words is far quicker than a pass for each."""
        new = [word for word in dict.fromkeys(words) if word not in self._known]
        if new and self._grid:
            # Brackets after a word may hold its clue, so the grid is asked about all of it.
            whole = [word[:1] + word[1:].replace("(", "") for word in new]
            found = locate(self._grid, whole, self._rules, progress=self._progress).locations
            self._known.update(zip(new, map(bool, found), strict=True))

    def holds(self, word: str) -> bool:
        if word not in self._known:
            self.learn([word])
        return self._known.get(word, False)

    def vouches(self, word: str) -> bool:
        return _is_telling(word) and self.holds(word)

    def held(self, words: Sequence[str]) -> list[str]:
        self.learn(words)
        return list(filter(self.vouches, words))

    def count(self, words: Sequence[str]) -> int:
        return len(self.held(words))

    def beyond(self, other: "Evidence", words: Sequence[str]) -> list[str]:
        """The words that this grid holds and the other does not."""
        held = self.held(words)
        other.learn(held)
        return [word for word in held if not other.holds(word)]
