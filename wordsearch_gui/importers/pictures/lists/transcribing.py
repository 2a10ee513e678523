"""From the line model's odds to text."""

import re
from itertools import groupby
from typing import NamedTuple

import numpy as np

from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.ink import THRESHOLD
from wordsearch_gui.importers.pictures.vision.recogniser import STEP, recogniser

# In pixels of a strip.
_SPACE = 15
# Letters whose shape does not tell their case.
_CASELESS = "cilosuvwxzpk"


class Spelling(NamedTuple):
    """For each character, the confidence in it and the model's step at which it begins."""

    text: str = ""
    odds: tuple[float, ...] = ()
    steps: tuple[int, ...] = ()


def _in_one_case(text: str) -> str:
    """I and l, and O and 0, look alike, but not in company."""

    def mended(match: re.Match[str]) -> str:
        word = match[0]
        telling = [each for each in word if each.isalpha() and each.lower() not in _CASELESS]
        if sum(map(str.isupper, word)) > max(1, len(word) / 2) and not any(map(str.islower, telling)):
            return word.translate(str.maketrans("l01", "IOI")).upper() if word[0].isalpha() else word
        return word[0] + word[1:].replace("I", "l") if any(map(str.islower, telling)) else word

    return re.sub(r"[^\W_ß]+", mended, text)


def spell(strip: Array, odds: Array) -> Spelling:
    """With a space wherever the strip has a wide gap, and before a bracket."""
    names = recogniser().characters
    gaps = np.convolve(strip.max(axis=0) <= THRESHOLD, np.ones(_SPACE), "same") >= _SPACE
    found: list[tuple[str, float, int]] = []
    previous = 0
    for best, group in groupby(enumerate(odds.argmax(axis=1)), key=lambda pair: pair[1]):
        steps = [step for step, _ in group]
        if name := names[best]:
            apart = name == "(" or gaps[previous * STEP + STEP // 2 : steps[0] * STEP + STEP // 2].any()
            if found and apart and " " not in (name, found[-1][0]):
                found.append((" ", 1.0, (previous + steps[0] + 1) // 2))
            found.append((name, 1.0 if name == " " else float(odds[steps, best].max()), steps[0]))
            previous = steps[-1]
    if not found:
        return Spelling()
    characters, sureness, starts = zip(*found, strict=True)
    return Spelling(_in_one_case("".join(characters)), sureness, starts)
