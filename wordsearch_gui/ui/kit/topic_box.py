"""A search box that offers topics as the user types."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QLineEdit

from wordsearch_gui import languages
from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import tr
from wordsearch_gui.languages.topics import Match, Topic, search, topics_in
from wordsearch_gui.ui.kit.icons import icon

_ROW = Qt.ItemDataRole.UserRole


class TopicBox(QLineEdit):
    """`chosen` gives a `Topic`. Enter takes the first only if it fits: a poor fit has to be picked."""

    chosen = Signal(object)

    def __init__(self, placeholder: str, library: Callable[[Language], Sequence[Topic]] = topics_in) -> None:
        super().__init__(placeholderText=placeholder, clearButtonEnabled=True)
        self.language, self._library = languages.users(), library
        self.matches: list[Match] = []
        self.setAccessibleName(tr("Topic"))
        self.addAction(icon("find"), QLineEdit.ActionPosition.LeadingPosition)
        self._offered = QStandardItemModel(self)
        self.offers = QCompleter(self._offered, self)
        self.offers.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.offers.setMaxVisibleItems(10)
        self.offers.setWidget(self)
        self.offers.activated[QModelIndex].connect(lambda index: self._choose(index.data(_ROW)))  # type: ignore[index]
        self.textEdited.connect(self.offer)
        self.returnPressed.connect(self._choose_best)

    def offer(self, text: str) -> None:
        self.matches = search(text, self._library(self.language))
        self._offered.clear()
        if text.strip() and not any(each.fits or each.is_begun for each in self.matches):
            note = QStandardItem(tr("No topic fits. The nearest:") if self.matches else tr("No topic fits."))
            note.setFlags(Qt.ItemFlag.NoItemFlags)
            note.setForeground(self.palette().text())
            self._offered.appendRow(note)
        titles = [each.topic.title for each in self.matches]
        for at, (topic, _) in enumerate(self.matches):
            has_twin = topic.basic and titles.count(topic.title) > 1
            item = QStandardItem(tr("{topic} (simple words)", topic=topic.title) if has_twin else topic.title)
            item.setData(at, _ROW)
            self._offered.appendRow(item)
        self.offers.complete()

    def _choose_best(self) -> None:
        popup = self.offers.popup()
        if (
            not (popup and popup.isVisible() and popup.selectionModel().hasSelection())
            and self.matches
            and self.matches[0].fits
        ):
            self._choose(0)

    def _choose(self, at: int | None) -> None:
        if at is not None and self.matches:
            topic, self.matches = self.matches[at].topic, []
            self._offered.clear()
            self.offers.complete()
            self.clear()
            self.chosen.emit(topic)
