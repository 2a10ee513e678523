"""The size of a page, and its margins. All in points."""

import re
from dataclasses import dataclass, replace

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import Message
from wordsearch_gui.locales import users_region

INCH = 72
_NAMED = {"a4": (595.28, 841.89), "a5": (419.53, 595.28), "letter": (612.0, 792.0)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter", "a5": "A5"} | {
    each: each.replace("x", " × ") for each in ("5x8", "6x9", "7x10", "8x10", "8.5x11", "170x240mm")
}
_MEASURED = re.compile(r"(\d{1,4}(?:[.,]\d{1,3})?) ?[x×] ?(\d{1,4}(?:[.,]\d{1,3})?) ?(mm|in)?")
_LEAST_SIDE, _MOST_SIDE = 4, 24
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE", "BZ"}
# In inches, by the most pages: what Amazon KDP asks for at the spine, and what a reader needs beyond that.
_GUTTERS, _COMFORT = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}, 0.25
# In inches: the least and the most width and height that it prints.
_PRESS_SIDES = (4, 8.5), (6, 11.69)
MOST_PRESS_PAGES = max(_GUTTERS)
# The width that the sizes of type were chosen for.
_USUAL_WIDTH = 520


@dataclass(frozen=True)
class Paper:
    """A right-hand page has the `gutter` at its left, besides its margin."""

    name: str
    width: float
    height: float
    margin: float = 36
    gutter: float = 0

    @property
    def inner_width(self) -> float:
        return self.width - 2 * self.margin - self.gutter

    @property
    def inner_height(self) -> float:
        return self.height - 2 * self.margin

    @property
    def scale(self) -> float:
        """For titles, which a small page has smaller."""
        return min(1, self.inner_width / _USUAL_WIDTH, self.inner_height / _USUAL_WIDTH / 1.3)

    @property
    def suits_press(self) -> bool:
        sides = zip((self.width, self.height), _PRESS_SIDES, strict=True)
        return all(least <= round(side / INCH, 2) <= most for side, (least, most) in sides)

    def bound(self, pages: int) -> "Paper":
        """In a book of so many pages."""
        needed = next((inches for most, inches in _GUTTERS.items() if pages <= most), max(_GUTTERS.values()))
        return replace(self, gutter=(needed + _COMFORT) * INCH - self.margin)


def paper_named(name: str) -> Paper:
    if (name := name.lower().strip()) in _NAMED:
        return Paper(name, *_NAMED[name])
    if not (match := _MEASURED.fullmatch(name)):
        raise InputError(
            Message("a paper is a4, a5, letter, inches such as 6x9, or millimetres such as 170x240mm")
        )
    width, height = (
        float(each.replace(",", ".")) / (25.4 if match[3] == "mm" else 1) for each in match.groups()[:2]
    )
    if not _LEAST_SIDE <= min(width, height) <= max(width, height) <= _MOST_SIDE:
        raise InputError(
            Message(
                "each side of a paper is from {least} to {most} inches", least=_LEAST_SIDE, most=_MOST_SIDE
            )
        )
    return Paper(name, width * INCH, height * INCH)


A4 = paper_named("a4")


def local_paper() -> Paper:
    return paper_named("letter") if users_region() in _LETTER_COUNTRIES else A4
