"""Chooses each puzzle's words from a longer list."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

import numpy as np

from wordsearch_gui.core.errors import MakingError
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


def fitting_picks(
    lengths: Sequence[int], pick: int, cells: int, chance: np.random.Generator
) -> Iterator[list[int]]:
    """Words whose letters are just as many as the cells. Those that have come up least go first."""
    uses = np.zeros(len(lengths))
    while True:
        order = np.argsort(uses + chance.random(len(lengths)))[: max(_CONSIDERED, 2 * pick)].tolist()
        # From each place in the order on, and for each number of words, their possible sums as bits.
        sums = [[1] + [0] * pick]
        for index in reversed(order):
            sums.append([1, *(without | fewer << lengths[index] for fewer, without in pairwise(sums[-1]))])
        if not sums[-1][pick] >> cells & 1:
            cause = Message("no {pick:,} of these words have just {cells:,} letters", pick=pick, cells=cells)
            near = max(1, min(len(lengths), round(cells / fmean(lengths))))
            raise MakingError(cause, advice.AUTOMATIC_SIZE if near == pick else advice.PICK.about(most=near))
        hand, left = list[int](), cells
        for index, later in zip(order, sums[-2::-1], strict=True):
            if (
                len(hand) < pick
                and lengths[index] <= left
                and later[pick - len(hand) - 1] >> left - lengths[index] & 1
            ):
                hand.append(index)
                left -= lengths[index]
        uses[hand] += 1
        yield sorted(hand)
