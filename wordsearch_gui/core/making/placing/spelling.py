"""Words as cells, and the letters that fill the rest of a grid."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from unicodedata import category, name

import numpy as np

from wordsearch_gui.core.cells import is_cell, is_mark, written_characters
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.folding import fold_word, hidden_part, is_letter, nfc, spellings
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.making.placing.shapes import Array
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.recipe import DROP, KEEP
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import shortened

# A list with fewer different letters gets others of its script, which lie within so many code points.
_FEWEST_LETTERS, _NEARBY = 6, 25
# The weight of such a letter, where one of the list has at least 1.
_SPARE = 0.3
# Filler that keeps spelling words is drawn ever more from rare letters, and from this round on from spares.
_EVEN_ROUND = 8
# A letter from outside the language's alphabet is filler only if so many words have it.
_SEVERAL = 3
# Unlike `KEEP`, this writes ß as capitals usually do.
_AS_WRITTEN = "as written"


@dataclass(frozen=True)
class Spelling:
    """How a grid writes words. `accents` overrules the habit of its language."""

    language: Language | None = None
    accents: str | None = None
    lower: bool = False

    @classmethod
    def of(cls, sheet: Sheet) -> "Spelling":
        accents = sheet.recipe.accents if sheet.recipe else None
        return cls(sheet.language, accents if sheet.rules.loose else _AS_WRITTEN, sheet.grid.sample.islower())

    def unaccented(self, text: str) -> str:
        """In the case that it has, and as it is unless accents are dropped."""
        if not (self.accents == DROP or (self.language and self.language.drops_accents and not self.accents)):
            return text
        kept = self.language.never_dropped if self.language else ""

        def plain(character: str) -> str:
            if (
                character.isascii()
                or character.lower() in kept
                or not (is_letter(character) or is_mark(character))
            ):
                return character
            letters = spellings(fold_word(character, loose=True), loose=True)[-1]
            return letters.upper() if character.isupper() else letters

        return "".join(map(plain, nfc(text)))

    def _cased(self, character: str) -> str:
        if character in "ßẞ":
            return "ß" if self.lower else "ẞ" if self.accents == KEEP else "SS"
        casing = self.language if self.language and self.accents != DROP else str
        change: Callable[[str], str] = casing.lower if self.lower else casing.upper
        cased = change(character).replace("ς", "σ")
        return cased if len(cased) == 1 else character

    def cells(self, text: str) -> tuple[str, ...]:
        """The cells of a word: without spaces, punctuation and what it shows in brackets."""
        shown = self.unaccented(nfc(hidden_part(text)))
        kept = (self._cased(each) for each in shown if is_letter(each) or is_mark(each))
        cells = tuple(written_characters(nfc("".join(kept))))
        if not (cells and all(map(is_cell, cells))):
            raise MakingError(
                Message(
                    "“{text}” cannot be written in letters; correct it or take it out", text=shortened(text)
                )
            )
        return cells

    @property
    def as_written(self) -> "Spelling":
        return replace(self, accents=KEEP if self.accents == KEEP else _AS_WRITTEN)

    def of_words(self, words: Sequence[str]) -> dict[str, tuple[str, ...]]:
        """Words that only their accents tell apart, such as pêche and péché, keep them."""
        spelled = {word: self.cells(word) for word in words}
        alike = Counter(spelled.values())
        return {
            word: self.as_written.cells(word) if alike[cells] > 1 else cells
            for word, cells in spelled.items()
        }


def _others_of_its_script(letter: str) -> list[str]:
    def kind(each: str) -> tuple[str, str, bool]:
        return category(each), name(each, "").partition(" ")[0], " WITH " in name(each, "")

    return [
        chr(code)
        for code in range(max(0, ord(letter) - _NEARBY), ord(letter) + _NEARBY + 1)
        if kind(chr(code)) == (*kind(letter)[:2], False)
    ]


def _alphabet_for(letter: str, language: Language | None) -> list[str]:
    """That of the language, in the letter's case. If the letter is not in it, the rest of its script."""
    if not (language and language.lower(letter) in language.alphabet):
        return _others_of_its_script(letter)
    spelling = Spelling(language, lower=letter.islower())
    return list(dict.fromkeys(spelling.cells(each)[0] for each in language.alphabet))


class Filler:
    """Draws letters as often as the words have them, so that filler gives no word away.

    If it is `even`, it draws from the whole alphabet alike, so that the words stand out.
    """

    def __init__(
        self,
        words: Collection[Sequence[str]],
        chance: np.random.Generator,
        language: Language | None,
        even: bool = False,
    ) -> None:
        counts = Counter(chain.from_iterable(words))
        words_with = Counter(chain.from_iterable(map(set, words)))
        commonest = min(counts, key=lambda cell: (not cell.isascii(), -counts[cell]))[0]
        alphabet = _alphabet_for(commonest, language)
        others = alphabet if even else _others_of_its_script(commonest)
        spares = [
            each
            for each in others
            if each not in counts and not (language and each.lower() in language.other_letters)
        ]
        self.letters = [*counts, *spares]
        self._own, self._chance = len(self.letters if even else counts), chance
        self._weights = np.array([*counts.values(), *[_SPARE] * len(spares)], float) ** (not even)
        is_native = bool(language and language.lower(commonest) in language.alphabet)
        self._allowed = np.array(
            [
                not is_native or each in alphabet or each in spares or words_with[each] >= _SEVERAL
                for each in self.letters
            ]
        )

    def draw(self, count: int, round: int = 0) -> Array:
        """Their numbers among `letters`."""
        varied = self._own >= _FEWEST_LETTERS and round < _EVEN_ROUND
        weights = self._weights[: self._own if varied else None] ** max(-1, 1 - round / _EVEN_ROUND)
        weights *= self._allowed[: len(weights)]
        return np.searchsorted(
            np.cumsum(weights) / weights.sum(), self._chance.random(count) * (1 - 1e-9), "right"
        )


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
        "".join(
            each for each in hidden_part(word) if is_letter(each) or is_mark(each) or each.isspace()
        ).strip()
        or word
    )
