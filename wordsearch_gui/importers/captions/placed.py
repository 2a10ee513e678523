"""Text at its place on an upright page, and what its place and size alone say."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.lines import pronounceable

Box = tuple[float, float, float, float]
_LEGIBLE, _SURE = 0.75, 0.9
_CLOCK = re.compile(r"\b\d{1,2}:\d\d\b")
_TITLE_RATIO = 1.15
# Such as a name and a date.
_LINES_ABOVE_TITLE = 2
_FEWEST_ROWS, _SHORTEST_ROW, _LONGEST_ACRONYM = 3, 4, 6
_FLUSH_SHARE = 0.7
_SHORTEST_TITLE = 3
# In heights: how far apart neighbours may be in a column, and up or down and across in a line.
_COLUMN_STEP, _SAME_LINE, _LINE_GAP = 4.2, 0.7, 14


class Caption(NamedTuple):
    """A run of text. `odds` has the confidence in each character, and is empty if the text is exact.

    `respelled` pairs each word that the grid has corrected with what it looked like. If it `is_cut`, it runs
    off the picture.
    """

    text: str
    left: float
    right: float
    middle: float
    height: float
    odds: Sequence[float] = ()
    respelled: tuple[tuple[str, str], ...] = ()
    is_cut: bool = False

    @property
    def width(self) -> float:
        return self.right - self.left

    def part(self, start: int, stop: int) -> "Caption":
        """Some of its characters, at about their place."""
        left, right = (self.left + self.width * each / max(1, len(self.text)) for each in (start, stop))
        return self._replace(text=self.text[start:stop], left=left, right=right, odds=self.odds[start:stop])

    @property
    def is_legible(self) -> bool:
        return not self.odds or sum(self.odds) > _LEGIBLE * len(self.odds)

    def is_sure(self, start: int = 0, stop: int | None = None) -> bool:
        return min(self.odds[start:stop], default=1) > _SURE


def is_near(size: float, other: float, ratio: float) -> bool:
    """Whether neither is `ratio` times the other."""
    return 1 / ratio < size / other < ratio


def lies_in(box: Box, x: float, y: float) -> bool:
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]


def shared_width(one: Caption, other: Caption) -> float:
    """Negative if there is a gap between them."""
    return min(one.right, other.right) - max(one.left, other.left)


def touch(one: Caption, other: Caption) -> bool:
    """Whether they are neighbours in a list: above one another, or in one line."""
    size, apart = max(one.height, other.height), abs(one.middle - other.middle)
    gap = -shared_width(one, other)
    return (gap < size and apart < _COLUMN_STEP * size) or (
        apart < _SAME_LINE * size and gap < _LINE_GAP * size
    )


def overlap(one: Caption, other: Caption) -> bool:
    """Whether the middle of the one lies within the other, and most of its width too."""
    shared, narrower = shared_width(one, other), min(one.width, other.width)
    return 2 * shared > narrower and 2 * abs(one.middle - other.middle) < max(one.height, other.height)


def in_columns(chosen: Sequence[Caption]) -> list[Caption]:
    """Column by column if the list has columns, and otherwise line by line."""
    columns: list[list[Caption]] = []
    for caption in sorted(chosen, key=lambda each: each.left):
        if columns and caption.left < max(each.right for each in columns[-1]):
            columns[-1].append(caption)
        else:
            columns.append([caption])
    line = median(each.height for each in chosen) if chosen else 1
    return [
        caption
        for column in columns
        for caption in sorted(
            column, key=lambda each: (round((each.middle - column[0].middle) / line), each.left)
        )
    ]


def paragraphs(captions: Sequence[Caption]) -> Iterator[str]:
    """The legible lines from the top, with an empty one wherever they lie apart."""
    last = None
    for each in sorted((each for each in captions if each.is_legible), key=lambda each: each.middle):
        if last and not touch(last, each):
            yield ""
        yield each.text
        last = each


def is_spaced_out(text: str) -> bool:
    return 2 * len(text.split()) > len("".join(text.split())) + 1


def _is_mere_letters(text: str) -> bool:
    letters = "".join(text.split())
    is_filler = len(letters) > _LONGEST_ACRONYM and letters.isascii() and not pronounceable(letters)
    return letters.isalpha() and len(letters) >= _SHORTEST_ROW and (is_filler or is_spaced_out(text))


def without_grid_rows(captions: Sequence[Caption]) -> list[Caption]:
    """Another grid shows as lines of mere letters, nearly all of which begin and end above one another.

    Typed grids have been taken out by their characters' places.
    """
    rows = [each for each in captions if each.odds and _is_mere_letters(each.text)]

    def is_row(one: Caption) -> bool:
        stacked = [each for each in rows if each.left < one.right and one.left < each.right]
        flush = sum(
            max(abs(one.left - each.left), abs(one.right - each.right)) < one.height for each in stacked
        )
        return flush >= max(_FEWEST_ROWS, _FLUSH_SHARE * len(stacked))

    dropped = set(filter(is_row, rows))
    return [each for each in captions if each not in dropped]


def _stands_out(line: Caption, others: Sequence[Caption]) -> bool:
    above = {round(each.middle / line.height) for each in others if each.middle < line.middle}
    is_largest = all(line.height > _TITLE_RATIO * each.height for each in others)
    return is_largest and len(above) <= _LINES_ABOVE_TITLE


def _may_be_title(line: Caption) -> bool:
    if not line.is_sure() or line.respelled:
        return False
    text = " ".join(line.text.split())
    return not (
        (line.odds and is_spaced_out(text))
        or _CLOCK.search(text)
        or phrases.is_heading(text)
        or phrases.FORM_FIELD.fullmatch(text.partition(":")[0])
        or phrases.INSTRUCTION.search(text)
        or phrases.SMALL_PRINT.search(text)
    )


def title_of(captions: Sequence[Caption], grid_top: float) -> Caption | None:
    """One line, read with confidence, that is near the top and clearly larger than any other."""
    lines = [each for each in captions if sum(map(str.isalnum, each.text)) >= _SHORTEST_TITLE]
    largest = max((each for each in lines if each.middle < grid_top), key=lambda e: e.height, default=None)
    if not largest:
        return None
    others = [each for each in lines if each is not largest and each.is_legible]
    return largest if _stands_out(largest, others) and _may_be_title(largest) else None
