"""The general matcher: Aho-Corasick."""

from collections.abc import Iterable, Iterator

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick

# A few very long patterns are found quicker one by one than built into the automaton.
LONG_PATTERN, FEW_PATTERNS = 2_000, 32


def low_bytes(text: str) -> bytes:
    """One byte a letter, which tells apart the letters of any one alphabet."""
    return text.encode() if text.isascii() else text.encode("utf-32-le", "surrogatepass")[::4]


class Automaton:
    """Holds only patterns that start with no other, so that each position yields one match at most.

    With A, AA, AAA... in a grid of A, a complete automaton would return cells × words matches.
    """

    def __init__(self, patterns: Iterable[str]) -> None:
        roots: list[str] = []
        self._lengths: list[dict[int, None]] = []
        for pattern in sorted(patterns):
            if not (roots and pattern.startswith(roots[-1])):
                roots.append(pattern)
                self._lengths.append({})
            self._lengths[-1][len(pattern)] = None
        long = [index for index, root in enumerate(roots) if len(root) > LONG_PATTERN]
        self._long = [
            (roots.pop(at), self._lengths.pop(at)) for at in long[::-1] if len(long) <= FEW_PATTERNS
        ]
        self._reach = max(map(len, roots), default=0)
        narrowed = list(map(low_bytes, roots))
        unambiguous = len(set(narrowed)) == len(roots)
        self._engine = BytesAhoCorasick(narrowed) if unambiguous else AhoCorasick(roots, store_patterns=False)

    def candidates(self, text: str, begin: int, end: int) -> Iterator[tuple[int, int]]:
        for pattern, lengths in self._long:
            position = begin - 1
            while (position := text.find(pattern, position + 1, end + len(pattern) - 1)) >= 0:
                yield from ((position, length) for length in lengths)
        if not self._reach:
            return
        window = text[begin : end + self._reach - 1]
        if isinstance(self._engine, BytesAhoCorasick):
            matches = self._engine.find_matches_as_indexes(low_bytes(window), overlapping=True)
        else:
            matches = self._engine.find_matches_as_indexes(window, overlapping=True)
        for root, offset, _ in matches:
            if begin + offset < end:
                for length in self._lengths[root]:
                    yield begin + offset, length
