"""Gives each word to the matcher that is quicker for it. Both give the same answers."""

from __future__ import annotations

from wordsearch_gui.core.progress import part_of
from wordsearch_gui.core.solver import scan
from wordsearch_gui.core.solver.torus import BARRIER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from wordsearch_gui.core.location import Location
    from wordsearch_gui.core.progress import Progress
    from wordsearch_gui.core.solver.torus import Torus

# From here on, the sieve wins back the time that NumPy takes to load.
SIEVE_WORDS, SIEVE_CELLS = 8_000, 3_000_000
# The lengths of the words that it takes.
HEAD, LONGEST = 5, 40


def search(
    torus: Torus, words: Collection[str], limit: int, progress: Progress
) -> dict[str, tuple[Location, ...]]:
    """The first `limit` occurrences of those of these distinct, folded words that occur."""
    if len(words) < SIEVE_WORDS and len(torus.cells) < SIEVE_CELLS:
        return scan.search(torus, words, limit, progress)
    lengths = range(HEAD, min(LONGEST, *torus.shape) + 1)
    sifted, others = list(words), []
    if not set(map(len, sifted)).issubset(lengths) or BARRIER in "".join(sifted):
        others = [word for word in words if len(word) not in lengths]
        sifted = [word for word in words if len(word) in lengths and BARRIER not in word]
    if not sifted or (others and len(sifted) < SIEVE_WORDS):
        return scan.search(torus, words, limit, progress)
    from wordsearch_gui.core.solver.sieve import Sieve, TooCommonError

    share = 0.5 if others else 1
    try:
        found = Sieve(torus, sifted, HEAD).search(limit, part_of(progress, 0, share))
    except TooCommonError:
        return scan.search(torus, words, limit, progress)
    found.update(scan.search(torus, others, limit, part_of(progress, share, 1)))
    return found
