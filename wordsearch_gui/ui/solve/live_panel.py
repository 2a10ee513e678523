"""What the Check, Discover and Leftover panels share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QWidget

from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.ui.kit.widgets import label
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.view import Mode, Spotlight, View

T = TypeVar("T")
MAX_LISTED = 1000


class LivePanel(QWidget):
    def __init__(self, view: View, activity: str) -> None:
        super().__init__()
        self._view, self._document, self._activity = view, view.document, activity
        self._spotlight: Spotlight | None = None
        self._waiting = False
        self.summary = label(wrap=True, bold=True)
        for signal in (view.document.changed, view.mode_changed):
            signal.connect(self.refresh)
        view.document.worker.cancelled_by_user.connect(self._stopped)
        view.document.worker.failed.connect(self._stopped)

    @property
    def works_unseen(self) -> bool:
        return False

    def clear(self) -> None:
        raise NotImplementedError

    def compute(self, answer: Answer) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self._document.worker.cancel(self._activity)
        self.spotlight(None)
        self.clear()
        self.summary.setText(f"{self._activity}…")
        self._waiting = True
        wanted = (self.isVisible() or self.works_unseen) and self._view.mode in (Mode.SOLVE, Mode.EDIT)
        if wanted and self._document.answer:
            self.compute(self._document.answer)

    def start(self, work: Callable[[Progress], T], deliver: Callable[[T], None]) -> None:
        self._document.worker.start(self._activity, self._activity if self.isVisible() else "", work, deliver)

    def summarise(self, text: str) -> None:
        self._waiting = False
        self.summary.setText(text)

    def _stopped(self) -> None:
        if self._waiting and not self._document.worker.is_running(self._activity):
            self.summary.setText(tr("Stopped. F5 starts over."))

    def spotlight(self, spotlight: Spotlight | None) -> None:
        """`None` puts out only what this panel has lit."""
        if spotlight or (self._spotlight and self._view.spotlight is self._spotlight):
            self._view.show(spotlight)
        self._spotlight = spotlight

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            if not self.works_unseen:
                self._document.worker.cancel(self._activity)
            self.spotlight(None)


class TextList(QListView):
    def __init__(self, name: str, on_choose: Callable[[], None]) -> None:
        super().__init__()
        self.texts = QStringListModel(self)
        self.setModel(self.texts)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setWordWrap(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSpacing(4)
        self.selectionModel().selectionChanged.connect(lambda *_: on_choose())

    @property
    def chosen(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def fill(self, texts: Sequence[str]) -> None:
        self.texts.setStringList(list(texts))
