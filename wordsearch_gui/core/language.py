"""What a language means for a puzzle. The package `languages` reads these values from their files."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordsearch_gui.core.folding import fold_word, spellings

ENGLISH_CODE = "en"


@dataclass(frozen=True)
class Language:
    """`alphabet` has its small letters in order, and `other_letters` those that sort with one of them.

    If it `drops_accents`, a made grid has none but those of the letters that are `never_dropped`.
    `capitals` has those that differ from Unicode's.
    """

    code: str
    name: str = field(default="", compare=False)
    alphabet: str = field(default="", compare=False, repr=False)
    other_letters: str = field(default="", compare=False, repr=False)
    drops_accents: bool = field(default=False, compare=False, repr=False)
    never_dropped: str = field(default="", compare=False, repr=False)
    capitals: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    def lower(self, text: str) -> str:
        return text.translate({ord(capital): small for small, capital in self.capitals.items()}).lower()

    def upper(self, text: str) -> str:
        return text.translate(str.maketrans(dict(self.capitals))).upper()

    def sort_key(self, word: str) -> list[tuple[int, str]]:
        """A letter that the alphabet lacks goes by its plain form, and else by its code point."""
        plain = (
            each if each in self.alphabet else spellings(fold_word(each, True), True)[-1]
            for each in self.lower(word)
        )
        return [(self.alphabet.find(each) if each.isalpha() else -2, each) for each in "".join(plain)]
