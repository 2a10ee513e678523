"""Words as cells, and the letters that fill the rest of a grid."""

from collections import Counter
from collections.abc import Iterable, Sequence
from unicodedata import category, name

import numpy as np

from wordsearch_gui.core.cells import is_cell, is_mark, written_characters
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.folding import fold_word, is_letter, nfc
from wordsearch_gui.core.making.shapes import Array
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.text import shortened

# A list with fewer different letters gets others of its script, which lie within so many code points.
_FEWEST_LETTERS, _NEARBY = 6, 25
# The weight of such a letter, where one of the list has at least 1.
_SPARE = 0.3
# Filler that keeps spelling words is drawn ever more from rare letters, and from this round on from spares.
_EVEN_ROUND = 8


def _cased(character: str, lower: bool) -> str:
    if character == "ß":
        return character if lower else "SS"
    cased = character.lower().replace("ς", "σ") if lower else character.upper()
    return cased if len(cased) == 1 else character


def cells_of(text: str, lower: bool) -> tuple[str, ...]:
    """Without spaces and punctuation."""
    kept = (_cased(each, lower) for each in nfc(text) if is_letter(each) or is_mark(each))
    cells = tuple(written_characters(nfc("".join(kept))))
    if not (cells and all(map(is_cell, cells))):
        raise MakingError(
            Message("“{text}” cannot be written in letters; correct it or take it out", text=shortened(text))
        )
    return cells


def _others_of_its_script(letter: str) -> list[str]:
    def kind(each: str) -> tuple[str, str, bool]:
        return category(each), name(each, "").partition(" ")[0], " WITH " in name(each, "")

    return [
        chr(code)
        for code in range(max(0, ord(letter) - _NEARBY), ord(letter) + _NEARBY + 1)
        if kind(chr(code)) == (*kind(letter)[:2], False)
    ]


class Filler:
    """Draws letters as often as the words have them, so that filler gives no word away."""

    def __init__(self, cells: Iterable[str], chance: np.random.Generator) -> None:
        counts = Counter(cells)
        commonest = min(counts, key=lambda cell: (not cell.isascii(), -counts[cell]))
        spares = [each for each in _others_of_its_script(commonest[0]) if each not in counts]
        self.letters = [*counts, *spares]
        self._own, self._chance = len(counts), chance
        self._weights = np.array([*counts.values(), *[_SPARE] * len(spares)], float)

    def draw(self, count: int, round: int = 0) -> Array:
        """Their numbers among `letters`."""
        varied = self._own >= _FEWEST_LETTERS and round < _EVEN_ROUND
        weights = self._weights[: self._own if varied else None] ** max(-1, 1 - round / _EVEN_ROUND)
        return np.searchsorted(np.cumsum(weights) / weights.sum(), self._chance.random(count) * (1 - 1e-9))


def nested(words: Sequence[Sequence[str]]) -> set[int]:
    """The indexes of those that lie within a longer one, either way round."""
    texts = [fold_word("".join(word), loose=True) for word in words]
    lengths, parts = sorted(set(map(len, texts))), set()
    wanted = {*texts, *(text[::-1] for text in texts)}
    for text in texts:
        inner = (
            text[at : at + size] for size in lengths if size < len(text) for at in range(len(text) - size + 1)
        )
        parts.update(wanted.intersection(inner))
    return {index for index, text in enumerate(texts) if text in parts or text[::-1] in parts}


def without_punctuation(word: str) -> str:
    """Or as it is, if it is nothing else."""
    return (
        "".join(each for each in word if is_letter(each) or is_mark(each) or each.isspace()).strip() or word
    )
