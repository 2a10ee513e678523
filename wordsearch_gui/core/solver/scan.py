"""One pass over the grid for all words and their reversals."""

from collections.abc import Iterable

from wordsearch_gui.core.location import Location
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.solver.automaton import Automaton
from wordsearch_gui.core.solver.torus import BARRIER, Axis, Torus
from wordsearch_gui.core.solver.walk import walk

# Positions scanned between two chances to cancel. It also bounds the matches held at once.
CHUNK = 1 << 16
# A word is common once it has been seen this often beyond what is asked for, and this densely.
COMMON_SIGHTINGS = 16
COMMON_SPACING = 20_000
# Or once its sightings add up to so many letters.
COMMON_LETTERS = 2_000_000
# Useless candidates that are put up with, plus a few for each pattern, before the matcher is rebuilt.
PATIENCE = 2_000


class _Scan:
    """Collects every sighting of each word, except that common words are set aside for the walk."""

    def __init__(self, words: set[str], limit: int) -> None:
        self.words = words
        self.sightings: dict[str, list[Location]] = {}
        self.common: set[str] = set()
        self._enough = COMMON_SIGHTINGS + limit
        self._patterns = words | {word[::-1] for word in words}
        self._matcher = Automaton(self._patterns)
        self._stale = False
        self._misses = self._scanned = 0

    def run(self, axis: Axis, chunk: int, progress: Progress) -> None:
        for begin in range(0, len(axis.text), chunk):
            progress(begin / len(axis.text))
            end = min(begin + chunk, len(axis.text))
            self._scanned += end - begin
            while not self._scan_chunk(axis, begin, end):
                progress(begin / len(axis.text))
                self._matcher = Automaton(self._patterns)
                self._stale, self._misses = False, 0

    def _scan_chunk(self, axis: Axis, begin: int, end: int) -> bool:
        """False if the matcher wastes so much time that the chunk is better done again with a new one."""
        text, patterns, words = axis.text, self._patterns, self.words
        for position, length in self._matcher.candidates(text, begin, end):
            piece = text[position : position + length]
            if piece in patterns and len(piece) == length:
                if piece in words:
                    self._record(piece, axis.location(position, length, False))
                if (reverse := piece[::-1]) in words:
                    self._record(reverse, axis.location(position, length, True))
            elif self._stale:
                self._misses += 1 + length // 64
                if self._misses > PATIENCE + 4 * len(patterns):
                    return False
        return True

    def _record(self, word: str, location: Location | None) -> None:
        if location is None:
            return
        seen = self.sightings.setdefault(word, [])
        seen.append(location)
        costly = len(seen) > self._enough or len(seen) * len(word) > COMMON_LETTERS
        if costly and len(seen) * (COMMON_SPACING + len(word)) > self._scanned:
            del self.sightings[word]
            self.common.add(word)
            self.words.remove(word)
            if word[::-1] not in self.words:
                self._patterns -= {word, word[::-1]}
                self._stale = True


def search(
    torus: Torus, folded_words: Iterable[str], limit: int, progress: Progress
) -> dict[str, tuple[Location, ...]]:
    """The first `limit` occurrences of those words that occur."""
    words = {word for word in folded_words if 0 < len(word) <= torus.longest and BARRIER not in word}
    if not words:
        return {}
    reach = max(map(len, words))
    scan = _Scan(words, limit)
    axes = []
    share = 0.9 / len(torus.directions)
    for index, direction in enumerate(torus.directions):
        progress(index * share)
        axes.append(Axis(torus, direction, reach))
        scan.run(axes[-1], max(CHUNK, reach), part_of(progress, index * share, (index + 1) * share))
    progress(0.9)
    sightings = scan.sightings | walk(torus, axes, scan.common, limit, part_of(progress, 0.9, 1))
    return {
        word: (seen[0],) if len(seen) == 1 else torus.distinct(seen, limit)
        for word, seen in sightings.items()
    }
