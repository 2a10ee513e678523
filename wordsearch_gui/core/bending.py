"""Recognises a puzzle whose words bend, where its source does not say."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from wordsearch_gui.core.chance import MAX_CHANCE, Chance
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import ANY_BEND, BENDS, SQUARE, Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate

_NEARLY_ALL, _MOST_CHANCE = 0.8, 1e-4
# One or two words may bend by a misprint.
_FEWEST_BENT = 3
_SAMPLED_WORDS, _MOST_CELLS = 150, 40_000
NOTICES = {
    SQUARE: Message("The words of this puzzle bend: each letter lies beside, above or below the one before."),
    ANY_BEND: Message(
        "The words of this puzzle bend: each letter touches the one before, at a side or a corner."
    ),
}


def _missing(grid: Grid, words: Sequence[str], rules: Rules, progress: Progress) -> list[str]:
    return [
        word
        for word, found in zip(words, locate(grid, words, rules, 1, progress).locations, strict=True)
        if not found
    ]


def bends_of(
    grid: Grid, words: Iterable[str], rules: Rules, progress: Progress, share: float = _NEARLY_ALL
) -> str | None:
    """The narrowest under which the grid has this share of the words, and more than chance would give.

    Most of those that it has must need them.
    """
    if grid.height * grid.width > _MOST_CELLS:
        return None
    sample = list(dict.fromkeys(islice(words, _SAMPLED_WORDS)))
    missing = _missing(grid, sample, rules, progress) if len(sample) >= _FEWEST_BENT else []
    straight, gains, still_missing = len(sample) - len(missing), {}, {}
    for bends in BENDS if len(missing) > straight else ():
        bent = replace(rules, bends=bends)
        still_missing[bends] = _missing(grid, missing, bent, progress)
        gain = len(missing) - len(still_missing[bends])
        is_plain = gain >= max(_FEWEST_BENT, straight / 2, share * len(sample) - straight)
        if is_plain and Chance(grid, bent).of_finding(gain, missing) < _MOST_CHANCE:
            gains[bends] = gain
    # A word that is misprinted for square steps may be found by chance with slanting ones.
    if len(gains) > 1:
        by_luck = Chance(grid, replace(rules, bends=ANY_BEND)).of_finding(
            gains[ANY_BEND] - gains[SQUARE], still_missing[SQUARE]
        )
        return SQUARE if by_luck > MAX_CHANCE or 10 * gains[SQUARE] >= 9 * gains[ANY_BEND] + 1 else ANY_BEND
    return next(iter(gains), None)


def recognised(sheet: Sheet, progress: Progress) -> tuple[Sheet, list[Message]]:
    """With the bends that it plainly has, and the warning that says so."""
    bends = None if sheet.rules.bends else bends_of(sheet.grid, sheet.words, sheet.rules, progress)
    return (sheet.with_rules(bends=bends), [NOTICES[bends]]) if bends else (sheet, [])
