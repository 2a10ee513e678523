"""Chooses each puzzle's words from a longer list."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

import numpy as np

from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.folding import none_within_another
from wordsearch_gui.core.making import advice
from wordsearch_gui.core.messages import Message

_CONSIDERED = 400


def picks(count: int, pick: int, chance: np.random.Generator) -> Iterator[list[int]]:
    """No word comes up again before every other has."""
    deck: list[int] = []
    while True:
        hand, deck = deck[:pick], deck[pick:]
        if len(hand) < pick:
            fresh = chance.permutation(count).tolist()
            held = set(hand)
            added = [index for index in fresh if index not in held][: pick - len(hand)]
            hand, dealt = hand + added, set(added)
            deck = [index for index in fresh if index not in dealt]
        yield sorted(hand)


def _fitting(order: Sequence[int], lengths: Sequence[int], pick: int, cells: int | None) -> list[int]:
    """The earliest words of this order whose letters are just as many as the cells, or none."""
    if cells is None:
        return list(order[:pick]) if len(order) >= pick else []
    # From each place in the order on, and for each number of words, their possible sums as bits.
    sums = [[1] + [0] * pick]
    for index in reversed(order):
        sums.append([1, *(without | fewer << lengths[index] for fewer, without in pairwise(sums[-1]))])
    hand = list[int]()
    for index, later in zip(order, sums[-2::-1], strict=True):
        rest = cells - lengths[index]
        if len(hand) < pick and rest >= 0 and later[pick - len(hand) - 1] >> rest & 1:
            hand.append(index)
            cells = rest
    return hand


def filling_picks(
    words: Sequence[Sequence[str]], pick: int, cells: int | None, chance: np.random.Generator
) -> Iterator[list[int]]:
    """Words to fill a grid of so many `cells`, or of any size. Those that have come up least go first.

    PORTER would have a second path inside REPORTER, so they meet only if the list leaves no choice.
    """
    lengths, uses = list(map(len, words)), np.zeros(len(words))
    while True:
        order = np.argsort(uses + chance.random(len(lengths)))[: max(_CONSIDERED, 2 * pick)].tolist()
        apart = [order[at] for at in none_within_another(["".join(words[index]) for index in order])]
        if not (hand := _fitting(apart, lengths, pick, cells) or _fitting(order, lengths, pick, cells)):
            cause = Message("no {pick:,} of these words have just {cells:,} letters", pick=pick, cells=cells)
            near = max(1, min(len(lengths), round((cells or 0) / fmean(lengths))))
            is_near_enough = _fitting(order, lengths, near, cells)
            raise MakingError(
                cause, advice.PICK.about(most=near) if is_near_enough else advice.AUTOMATIC_SIZE
            )
        uses[hand] += 1
        yield sorted(hand)
