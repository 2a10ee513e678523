"""Joins the characters of a PDF page into lines and captions."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import hypot
from unicodedata import bidirectional, normalize

from wordsearch_gui.core.cells import is_mark
from wordsearch_gui.core.text import clean
from wordsearch_gui.importers.captions.placed import Caption, is_near
from wordsearch_gui.importers.pdf.pdf_file import CAPITAL, Character

# In sizes of the font.
_SPACE, _WIDE_SPACE, _NEW_CAPTION, _SAME_LINE = 0.15, 0.45, 1.3, 0.3
_SAME_WIDTH = 0.02
# Two prints of a character are one if they agree to one part in so many of its size.
_PLACES_PER_SIZE = 8
# In heights of a capital: a longer drop to the next line leaves an empty one.
_EMPTY_LINE = 3
_SIZE_RATIO = 1.18
# Ligatures, and the forms that Arabic letters take within a word.
_PRESENTATION_FORM = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]")
_RIGHTWARD = ("L", "EN", "AN")


def _with_marks_joined(characters: list[Character]) -> list[Character]:
    """A mark is drawn after its letter or, as some vowel signs are, before it: it joins the nearer one."""
    letters = [each for each in characters if not is_mark(each.text)]
    before = -1
    for each in characters if letters else ():
        if not is_mark(each.text):
            before += 1
            continue
        nearby = range(max(0, before), min(len(letters), before + 2))
        at = min(nearby, key=lambda at: _distance(each, letters[at]))
        letter = letters[at]
        letters[at] = letter._replace(
            text=letter.text + each.text,
            left=min(letter.left, each.left),
            right=max(letter.right, each.right),
        )
    return letters


def _distance(one: Character, other: Character) -> int:
    """In whole spaces, so that all letters that touch a mark are equally near."""
    across = max(0, one.left - other.right, other.left - one.right)
    down = max(0, abs(one.middle - other.middle) - one.size / 2)
    return int(hypot(across, down) / one.size / _SPACE)


def _rough_place(character: Character) -> tuple[int, int]:
    left, middle = character.left / character.size, character.middle / character.size
    return round(left * _PLACES_PER_SIZE), round(middle * _PLACES_PER_SIZE)


def tidied(characters: Iterable[Character]) -> list[Character]:
    """Each in its plain form, with its marks, and once: some programs make bold by printing twice."""
    unique = {
        (each.text, *_rough_place(each)): (
            each._replace(text=normalize("NFKC", each.text).strip() or each.text)
            if _PRESENTATION_FORM.match(each.text)
            else each
        )
        for each in characters
    }
    return _with_marks_joined(list(unique.values()))


def is_right_to_left(texts: Iterable[str]) -> bool:
    sides = Counter(map(bidirectional, "".join(texts)))
    return sides["R"] + sides["AL"] > sides["L"]


def are_alike(one: Character, other: Character) -> bool:
    return is_near(one.size, other.size, _SIZE_RATIO)


def are_apart(before: Character, after: Character) -> bool:
    return after.left - before.right > _SPACE * after.size


def lines_of(characters: Iterable[Character]) -> list[list[Character]]:
    """From the top, and each from the left."""
    lines: list[list[Character]] = []
    for each in sorted(characters, key=lambda each: each.middle):
        if lines and each.middle - lines[-1][0].middle < _SAME_LINE * each.size:
            lines[-1].append(each)
        else:
            lines.append([each])
    # The letters of a ligature share one place, and come in the order of reading.
    return [
        sorted(line[::-1] if is_right_to_left(each.text for each in line) else line, key=lambda at: at.left)
        for line in lines
    ]


def _runs(line: Sequence[Character]) -> Iterator[Sequence[Character]]:
    start = 0
    for index, (last, each) in enumerate(pairwise(line), 1):
        if each.left - last.right >= _NEW_CAPTION * each.size or not are_alike(last, each):
            yield line[start:index]
            start = index
    yield line[start:]


def _spaces(last: Character, each: Character) -> str:
    gap = each.left - last.right
    # In a typewriter font, one space is as wide as a letter.
    wide = gap > _WIDE_SPACE * each.size and abs(gap - last.right + last.left) > _SAME_WIDTH * each.size
    return " " * (are_apart(last, each) + wide)


def _in_reading_order(pieces: list[str]) -> list[str]:
    """Within a line that is read from the right, numbers and Latin words still run from the left."""
    if not is_right_to_left(pieces):
        return pieces
    runs = groupby(reversed(pieces), key=lambda piece: bidirectional(piece[0]) in _RIGHTWARD)
    return [piece for rightward, run in runs for piece in list(run)[:: -1 if rightward else 1]]


def _caption(run: Sequence[Character]) -> Caption:
    pieces = [run[0].text]
    for last, each in pairwise(run):
        pieces += filter(None, (_spaces(last, each), each.text))
    text = clean("".join(_in_reading_order(pieces)))
    return Caption(text, run[0].left, run[-1].right, run[0].middle, run[0].size * CAPITAL)


def captions_of(characters: Iterable[Character]) -> list[Caption]:
    return [_caption(run) for line in lines_of(characters) for run in _runs(line)]


def as_read(captions: list[Caption]) -> list[Caption]:
    """Mirrored if they are read from the right, so that the first column is always the one at the left."""
    if not is_right_to_left(each.text for each in captions):
        return captions
    return [each._replace(left=-each.right, right=-each.left) for each in captions]


def as_typed(characters: Iterable[Character]) -> str:
    """For a grid typed in a proportional font, whose letters do not line up."""
    text, last = "", None
    for line in lines_of(characters):
        captions = sorted(as_read(list(map(_caption, _runs(line)))), key=lambda each: each.left)
        drop = (captions[0].middle - last.middle) / captions[0].height if last else 0
        text += ("\n" if drop > _EMPTY_LINE else "") + "   ".join(each.text for each in captions) + "\n"
        last = captions[-1]
    return text
