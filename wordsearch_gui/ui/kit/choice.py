"""A drop-down list of values."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QComboBox

from wordsearch_gui import languages
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import Text, tr

T = TypeVar("T")


class Choice(QComboBox, Generic[T]):
    """Keeps its values itself, since Qt would turn a tuple into a list."""

    def __init__(self, texts: Mapping[T, Text]) -> None:
        super().__init__()
        self._values = list(texts)
        self.addItems(list(map(str, texts.values())))
        self.setMaxVisibleItems(20)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def offers(self, value: T) -> bool:
        return value in self._values

    def offer(self, value: T, text: str) -> None:
        """Adds the value, unless it is there."""
        if not self.offers(value):
            self._values.append(value)
            self.addItem(text)

    def choose(self, value: T, text_if_new: str = "") -> None:
        self.offer(value, text_if_new)
        self.setCurrentIndex(self._values.index(value))


def language_choice(chosen: Language | None) -> Choice[Language | None]:
    """Each language is named in itself."""
    box = Choice[Language | None]({None: tr("Automatic"), **{each: each.name for each in languages.every()}})
    box.choose(chosen, chosen.name if chosen else "")
    return box
