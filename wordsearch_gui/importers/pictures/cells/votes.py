"""Tells a grid's alphabet and case, and so what each shape stands for in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from wordsearch_gui.core.folding import fold_cell
from wordsearch_gui.importers.pictures.vision.alphabets import ALPHABETS, CLASSES, DIGITS, LATIN
from wordsearch_gui.importers.pictures.vision.arrays import Array

# Characters of one shape, if size is disregarded.
_TWINS = (
    *(
        "AАΑ",
        "BВΒв",
        "CСcс",
        "EЕΕ",
        "HНΗн",
        "IІΙl1|ı",
        "JЈ",
        "KКΚкκ",
        "MМΜм",
        "NΝ",
        "OОΟoоο0",
        "PРΡpрρ",
        "TТΤт",
    ),
    *(
        "XХΧxхχ×",
        "YΥ",
        "Ууy",
        "ZΖz",
        "Ss",
        "Vvν",
        "Ww",
        "uυ",
        "aа",
        "eе",
        "iі",
        "jј",
        "ËЁ",
        "ëё",
        "ÏЇ",
        "ïї",
        "З3з",
    ),
    *("ГΓг", "ПΠпπ", "ФΦфφ", "ЛΛл", "ДΔд", "óό"),
)
# What the text model may call a Latin capital or small letter.
_MISTAKEN = {"5": "Ss", "8": "Bb", "9": "Qg", "2": "Zz", "6": "Gb", "!": "Ii"}
# No cell counts against an alphabet more than this says.
_STRAY = 0.03
# In a grid with this share of unmistakable digits, they are cells like any other.
_MIXED_WITH_DIGITS, _SURE_DIGIT = 0.06, 0.8
_PLAIN_DIGITS = "2479"
# Latin capitals win where the letters would fit several alphabets.
_HEAD_START = 2.0


def _same_shape(name: str) -> str:
    return next((group for group in _TWINS if name in group), name)


@cache
def _fits(key: tuple[str, str]) -> Array:
    """Which classes have the shape of a letter of this alphabet."""
    letters = set("".join(ALPHABETS[key]))
    return np.array(
        [bool(letters.intersection(_same_shape(name))) and bool(name) for name in CLASSES], np.float32
    )


@dataclass(frozen=True)
class Alphabet:
    """The first `common` of its letters are in every language that uses it."""

    script: str
    lower: bool
    letters: tuple[str, ...]
    common: int

    @classmethod
    def of(cls, odds: Array) -> "Alphabet":
        """`odds` are those of the cell model's classes."""
        scores = {key: np.log(odds @ _fits(key) + _STRAY).sum() for key in ALPHABETS}
        scores[LATIN, "upper"] += _HEAD_START
        script, case = max(scores, key=scores.__getitem__)
        common, rare = ALPHABETS[script, case]
        digits = odds[:, [CLASSES.index(each) for each in _PLAIN_DIGITS]].max(axis=1) > _SURE_DIGIT
        if script != DIGITS and digits.mean() > _MIXED_WITH_DIGITS:
            common += ALPHABETS[DIGITS, "upper"][0]
        return cls(script, case == "lower", tuple(dict.fromkeys(common + rare)), len(set(common)))

    def _meaning(self, name: str) -> str:
        cased = name.lower() if self.lower else name.upper()
        guesses = [name, *_same_shape(name), cased, _MISTAKEN.get(name, "  ")[self.lower]] if name else []
        return next((each for each in guesses if each in self.letters), "")

    @property
    def accented_forms(self) -> Array:
        """A matrix that takes each plain letter to those that add an accent to it."""
        bases = np.array([fold_cell(each, loose=True) for each in self.letters])
        plain = np.arange(len(bases)) < self.common
        return np.asarray((bases[:, None] == bases) & plain[:, None] & ~plain, np.float32)

    def votes(self, names: Sequence[str]) -> Array:
        """A matrix that takes the odds of a model's characters to those of these letters."""
        meant = np.array(list(map(self._meaning, names)))
        return np.asarray(meant[:, None] == np.array(self.letters), np.float32)
