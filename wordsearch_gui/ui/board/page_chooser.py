"""Chooses among the puzzles of one file."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QWidget

from wordsearch_gui.ui.kit.widgets import label, row
from wordsearch_gui.ui.state.document import Document


class PageChooser(QWidget):
    def __init__(self, document: Document, turn_to: Callable[[int], None]) -> None:
        super().__init__()
        self._document, self._turn_to = document, turn_to
        self._count = label()
        self.box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.box.setAccessibleName("Puzzle in this file")
        self.box.activated.connect(self._chosen)
        self.setLayout(row(self._count, self.box, None, margin=6))
        for signal in (document.opened, document.saved):
            signal.connect(self._refresh)
        self.hide()

    def _chosen(self, page: int) -> None:
        # It moves only once the page is open, since the user may yet cancel.
        self.box.setCurrentIndex(self._document.page)
        if page != self._document.page:
            self._turn_to(page)

    def _refresh(self) -> None:
        pages = self._document.pages
        self.box.clear()
        for number, reading in enumerate(pages, start=1):
            name = f"Page {reading.page}" if reading.page else f"Puzzle {number}"
            self.box.addItem(f"{name}: {reading.sheet.title[:40]}" if reading.sheet.title else name)
        self.box.setCurrentIndex(self._document.page)
        self._count.setText(f"This file has {len(pages)} puzzles:")
        self.setVisible(len(pages) > 1)
