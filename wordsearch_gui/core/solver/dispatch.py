"""Gives each word to the matcher that is quicker for it. Both give the same answers."""

from collections.abc import Sequence
from itertools import compress, repeat

from wordsearch_gui.core.location import Location
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.solver import scan
from wordsearch_gui.core.solver.torus import BARRIER, Torus

# From here on, the sieve wins back the time that NumPy takes to load.
SIEVE_WORDS, SIEVE_CELLS = 8_000, 3_000_000
# The lengths of the words that it takes.
HEAD, LONGEST = 5, 40


def _scanned(
    torus: Torus, words: Sequence[str], limit: int, progress: Progress
) -> list[tuple[Location, ...]]:
    return list(map(scan.search(torus, words, limit, progress).get, words, repeat(())))


def search(torus: Torus, words: Sequence[str], limit: int, progress: Progress) -> list[tuple[Location, ...]]:
    """The first `limit` occurrences of each of these folded words."""
    few = len(set(words[: 4 * SIEVE_WORDS])) < SIEVE_WORDS
    if (few and len(torus.cells) < SIEVE_CELLS) or not words or BARRIER in "".join(words):
        return _scanned(torus, words, limit, progress)
    suitable, lengths = range(HEAD, min(LONGEST, *torus.shape) + 1), list(map(len, words))
    if not set(lengths).issubset(suitable):
        sifted = list(map(suitable.__contains__, lengths))
        if few or not any(sifted):
            return _scanned(torus, words, limit, progress)
        others = [word for word in words if len(word) not in suitable]
        answers = (
            iter(_scanned(torus, others, limit, part_of(progress, 0, 0.5))),
            iter(search(torus, list(compress(words, sifted)), limit, part_of(progress, 0.5, 1))),
        )
        return [next(answers[each]) for each in sifted]
    from wordsearch_gui.core.solver.sieve import Sieve, UnsuitedError

    progress(0)
    try:
        return Sieve(torus, words, lengths, HEAD).search(limit, progress)
    except UnsuitedError:
        return _scanned(torus, words, limit, progress)
