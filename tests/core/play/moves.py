"""Moves, with the words that each finds. The rules, the window and the browser game all play these."""

from typing import NamedTuple

import pytest


class Move(NamedTuple):
    """The pointer is dragged through the `points`."""

    puzzle: dict
    points: list
    found: list


def puzzle(rows, words, **rules):
    return {"format": 1, "rows": rows.split(), "words": words.split(), "wrap": False, **rules}


FRUIT = puzzle(
    "IXXXXXXX XGXXXXXX XKIWIXXX UMXXXRPL XXXXAXXX XXXEXXXX XXPXXXXF", "KIWI PEAR PLUM FIG", wrap=True
)
TWINS = puzzle("STARX XXXXX CAFEX XXXXX EFACX", "RATS STAR TAR café")
SNAKES = puzzle("OTXXX XTERX XXXXX WXXXX OLFXX", "OTTER WOLF", bends="square")
# CAT can also be spelled with the T of TEN.
FILLED = puzzle("CAT XTE ZYN", "CAT TEN XZY", bends="square")
SLANTS = puzzle("BXAX XEXR XXXX XXXX", "BEAR", bends="any")
RING = puzzle("AXXC TXXX XXXX", "CAT", bends="square", wrap=True)

MOVES = [
    pytest.param(Move(*move), id=name)
    for name, *move in [
        ("across, with a shaky hand", FRUIT, [(2, 1), (2.9, 4.2)], ["KIWI"]),
        ("from its end", FRUIT, [(2, 4), (2, 3), (1.6, 1)], ["KIWI"]),
        ("slanting", FRUIT, [(6, 2), (3.3, 5.3)], ["PEAR"]),
        ("over an edge", FRUIT, [(3, 6), (3, 8), (3, 1)], ["PLUM"]),
        ("over a corner", FRUIT, [(6, 7), (1, 1)], ["FIG"]),
        ("too short", FRUIT, [(2, 1), (2, 3)], []),
        ("too long", FRUIT, [(2, 1), (2, 5)], []),
        ("the twin that reads forwards", TWINS, [(0, 3), (0, 0)], ["RATS"]),
        ("a second occurrence, without its accent", TWINS, [(4, 3), (4, 0)], ["café"]),
        ("round corners", SNAKES, [(0, 0), (0, 1), (1, 1), (1, 2), (1, 3)], ["OTTER"]),
        ("back over itself", SNAKES, [(3, 0), (3, 1), (3, 0), (4, 0), (4, 1), (4, 2)], ["WOLF"]),
        ("a slant where bends are square", SNAKES, [(0, 0), (1, 1), (1, 2), (1, 3)], []),
        ("on its own cells", FILLED, [(0, 0), (0, 1), (0, 2)], ["CAT"]),
        ("on another word's cells", FILLED, [(0, 0), (0, 1), (1, 1)], []),
        ("in slants", SLANTS, [(0, 0), (1, 1), (0, 2), (1, 3)], ["BEAR"]),
        ("bending over an edge", RING, [(0, 3), (0, 4), (1, 4)], ["CAT"]),
    ]
]
