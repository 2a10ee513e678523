"""Tells a list's words from scraps by their places: a word stands in the list's own rows and columns."""

import re
from collections.abc import Sequence

from wordsearch_gui.importers.captions.placed import Caption, is_spaced_out

# In heights: how far off a row or a column a line may stand, and a word whose place is only estimated.
_OFF_ROW, _OFF_COLUMN, _OFF_ESTIMATE = 0.4, 0.8, 1.3
# In letters: what a drawing may spell, and what a line needs to be a list by itself though it is in doubt.
SCRAP, _WHOLE_LIST = 4, 15


def _share_row(one: Caption, other: Caption) -> bool:
    return one is not other and abs(one.middle - other.middle) < _OFF_ROW * other.height


def _share_column(one: Caption, other: Caption) -> bool:
    left, right = one.left - other.left, one.right - other.right
    return one is not other and min(abs(left), abs(right), abs(left + right) / 2) < _OFF_COLUMN * other.height


def without_scraps(stretch: Sequence[Caption], held: dict[Caption, int]) -> list[Caption]:
    """`held` has the number of letters of each line that the grid holds."""
    if len(stretch) == 1:
        (line,) = stretch
        is_doubtful = line.respelled and held.get(line, 0) < _WHOLE_LIST
        return [] if is_doubtful or is_spaced_out(line.text) else [line]
    rules = [
        shares
        for shares in (_share_row, _share_column)
        if sum(any(shares(one, other) for other in stretch) for one in stretch) > 0.75 * len(stretch)
    ]

    def is_scrap(line: Caption) -> bool:
        is_astray = not all(any(shares(line, other) for other in stretch) for shares in rules)
        return is_astray and len(line.text) <= SCRAP and not line.is_sure()

    return [each for each in stretch if not is_scrap(each)]


def parted_at_columns(line: Caption, others: Sequence[Caption]) -> str:
    """Its text, with a comma wherever a word begins above or below the start of other lines."""

    def gap(space: re.Match[str]) -> str:
        left = line.part(space.end(), len(line.text)).left
        above = (each for each in others if not _share_row(each, line) and each is not line)
        return (
            ", "
            if sum(abs(each.left - left) < _OFF_ESTIMATE * line.height for each in above) > 1
            else space[0]
        )

    return re.sub(r"(?<=\w{3}) +(?=\w{3})", gap, line.text)
