"""A drop-down list of values."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtWidgets import QComboBox

from wordsearch_gui.core.messages import Text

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

    def choose(self, value: T, text_if_new: str = "") -> None:
        if value not in self._values:
            self._values.append(value)
            self.addItem(text_if_new)
        self.setCurrentIndex(self._values.index(value))
