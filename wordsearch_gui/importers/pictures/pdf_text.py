"""Reads a PDF page from the positions of its characters."""

import ctypes
from collections import Counter
from math import atan2, cos, hypot, pi, sin
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, as_row, is_cell, is_mark
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.text import clean
from wordsearch_gui.importers.pictures.arrays import Array
from wordsearch_gui.importers.pictures.captions import Caption
from wordsearch_gui.importers.pictures.grids import without_labels
from wordsearch_gui.importers.pictures.lattice import Lattice, find_lattices

# In sizes of the font.
_SPACE, _WIDE_SPACE, _NEW_CAPTION, _CAPITAL = 0.15, 0.45, 1.3, 0.7


class Character(NamedTuple):
    """On the page turned so that most text is upright, with y growing downwards."""

    text: str
    left: float
    right: float
    middle: float
    size: float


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


class PageText:
    def __init__(self, page: Any) -> None:
        text, matrix, found = page.get_textpage(), raw.FS_MATRIX(), []
        x, y = ctypes.c_double(), ctypes.c_double()
        limits.require_within(text.count_chars(), 20 * limits.MAX_PICTURE_CELLS, "characters on a page")
        for index in range(text.count_chars()):
            code, drawn = raw.FPDFText_GetUnicode(text, index), raw.FPDFText_GetTextObject(text, index)
            # A scanner's own guesses lie invisibly over the picture.
            if (
                not (drawn and 32 < code < 0xD800)
                or raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
            ):
                continue
            raw.FPDFText_GetMatrix(text, index, matrix)
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            size = abs(raw.FPDFText_GetFontSize(text, index)) * hypot(matrix.c, matrix.d)
            turns = round(atan2(matrix.b, matrix.a) / (pi / 2)) % 4
            found.append((chr(code), turns, size, (x.value, y.value), text.get_charbox(index, loose=True)))
        turns = Counter(each[1] for each in found).most_common(1)[0][0] if found else 0
        angle = turns * pi / 2
        # Its own inverse.
        self.upright = np.array([[cos(angle), sin(angle)], [sin(angle), -cos(angle)]])
        unique = {}
        for letter, own_turns, size, origin, box in found:
            if own_turns == turns and size > 0 and letter.strip():
                left, right = sorted((np.reshape(box, (2, 2)) @ self.upright[:, 0]).tolist())
                middle = float(np.dot(origin, self.upright[:, 1])) - size * _CAPITAL / 2
                # Some programs make bold by printing twice.
                unique[letter, round(left / size * 8), round(middle / size * 8)] = Character(
                    letter, left, right, middle, size
                )
        self.characters = _with_marks_joined(list(unique.values()))

    def grid(self, progress: Progress) -> tuple[Lattice, list[Row]] | None:
        usable = [at for at, each in enumerate(self.characters) if is_cell(each.text)]
        letters = [self.characters[at] for at in usable]
        points: Array = np.array([((each.left + each.right) / 2, each.middle) for each in letters]).reshape(
            -1, 2
        )
        for found in find_lattices(points, np.array([each.size * _CAPITAL for each in letters]), progress)[
            :1
        ]:
            lattice = without_labels(found, [letters[at].text for at in found.members])
            step = hypot(*lattice.frames(lattice.places[:1])[0, 2])
            spaced = step > 1.25 * np.median([letters[at].right - letters[at].left for at in lattice.members])
            # Prose in a typewriter font lines up too, but has gaps.
            if len(lattice.places) >= 9 and (
                lattice.fill == 1 or (spaced and len(lattice.places) > 20 and lattice.fill > 0.25)
            ):
                cells = np.full(lattice.shape, EMPTY, object)
                cells[tuple(lattice.places.T)] = [letters[at].text for at in lattice.members]
                taken = {usable[at] for at in found.members}
                self.characters = [each for at, each in enumerate(self.characters) if at not in taken]
                return lattice, list(map(as_row, cells.tolist()))
        return None

    def as_typed(self) -> str:
        """For a grid typed in a proportional font, whose letters do not line up."""
        text, last = "", None
        for each in self.captions():
            drop = (each.middle - last.middle) / each.height if last else 0
            text += (
                "\n" * ((drop > 0.5) + (drop > 3)) + "   " * (last is not None and drop <= 0.5) + each.text
            )
            last = each
        return text

    def captions(self) -> list[Caption]:
        lines: list[list[Character]] = []
        for each in sorted(self.characters, key=lambda each: each.middle):
            if lines and each.middle - lines[-1][0].middle < 0.3 * each.size:
                lines[-1].append(each)
            else:
                lines.append([each])
        captions: list[Caption] = []
        for line in lines:
            last = None
            for each in sorted(line, key=lambda each: each.left):
                gap = (each.left - last.right) / each.size if last else _NEW_CAPTION
                if last and gap < _NEW_CAPTION and 0.85 < each.size / last.size < 1.18:
                    # In a typewriter font, one space is as wide as a letter.
                    wide = (
                        gap > _WIDE_SPACE and abs(each.left - 2 * last.right + last.left) > 0.02 * each.size
                    )
                    text = captions[-1].text + " " * ((gap > _SPACE) + wide) + each.text
                    captions[-1] = captions[-1]._replace(text=text, right=each.right)
                else:
                    captions.append(
                        Caption(each.text, each.left, each.right, each.middle, each.size * _CAPITAL)
                    )
                last = each
        return [each._replace(text=clean(each.text)) for each in captions]
