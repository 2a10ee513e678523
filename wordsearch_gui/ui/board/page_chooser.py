"""Turns the pages of a book."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QWidget

from wordsearch_gui.core.messages import Message, tr
from wordsearch_gui.core.recipe import LEVEL_NAMES
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.ui.kit.flat import Tool
from wordsearch_gui.ui.kit.widgets import label, row
from wordsearch_gui.ui.state.document import Document

_SHOWN_LETTERS = 40
_EDIT_ICONS = ("earlier", "later", "add", "remove")


class PageChooser(QWidget):
    def __init__(self, document: Document, back: QAction, forward: QAction, edits: Sequence[QAction]) -> None:
        super().__init__()
        self._document = document
        self._names: list[str] = []
        self._is_put_away = False
        self.count = label()
        self.box = QComboBox(
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setMinimumContentsLength(24)
        self.box.setAccessibleName(tr("Puzzle in this book"))
        self.box.activated.connect(document.turn_to)
        turning = Tool(back, "previous"), self.box, Tool(forward, "next"), self.count
        self.editing = QWidget()
        tools = (Tool(action, icon, named=True) for action, icon in zip(edits, _EDIT_ICONS, strict=True))
        self.editing.setLayout(row(*tools))
        layout = row(*turning, None, self.editing)
        layout.setContentsMargins(7, 2, 7, 2)
        self.setLayout(layout)
        document.changed.connect(self._refresh)
        document.arrived.connect(self._refresh)
        self.hide()

    def _name(self, index: int, sheet: Sheet) -> str:
        page, title = self._document.readings[index].page, sheet.title
        name = f"{index + 1}. {title[:_SHOWN_LETTERS]}" if title else tr("Puzzle {number}", number=index + 1)
        if sheet.recipe and sheet.recipe.level:
            name = f"{name} · {LEVEL_NAMES[sheet.recipe.level]}"
        return name if page in (None, index + 1) else tr("{name} (page {page})", name=name, page=page)

    def _refresh(self) -> None:
        sheets = self._document.book.sheets if self._document.book else ()
        if (names := [self._name(index, sheet) for index, sheet in enumerate(sheets)]) != self._names:
            # An open list keeps its place while a book grows.
            if names[: len(self._names)] != self._names:
                self.box.clear()
            self._names = names
            self.box.addItems(names[self.box.count() :])
        if self.box.currentIndex() != self._document.page:
            self.box.setCurrentIndex(self._document.page)
        arriving = self._document.is_arriving
        place = Message("{number:,} of {total:,} so far") if arriving else Message("{number:,} of {total:,}")
        self.count.setText(str(place.about(number=self._document.page + 1, total=len(names))))
        self.setVisible((len(names) > 1 or arriving) and not self._is_put_away)

    def put_away(self, away: bool) -> None:
        self._is_put_away = away
        self._refresh()
