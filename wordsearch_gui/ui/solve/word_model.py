"""The word list as a Qt table. It filters and sorts a plain list, which a proxy model takes seconds to do."""

from collections.abc import Callable, Sequence
from html import escape

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.location import cell_name
from wordsearch_gui.core.messages import Message, tr
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver.wildcards import ANY, word_filter
from wordsearch_gui.render.board.geometry import COMPASS, heading
from wordsearch_gui.ui.board.grid_model import ROOT, Index, Role
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.view import View

HEADINGS = (Message("Word"), Message("Start"), Message("End"), Message("Direction"), Message("Wraps"))
LIST_ORDER = -1
MAX_SHOWN_LETTERS = 200
_MAX_SHOWN_CLUE = 400
FILTERS: dict[Message, Callable[[Answer], Sequence[bool]] | None] = {
    Message("All words"): None,
    Message("Found"): lambda answer: answer.found,
    Message("Not found"): lambda answer: [not found for found in answer.found],
    Message("Wrapped"): lambda answer: answer.wraps,
}


class WordModel(QAbstractTableModel):
    def __init__(self, view: View, parent: QObject) -> None:
        super().__init__(parent)
        self._view, self._document = view, view.document
        self._sheet: Sheet | None = None
        self.answer: Answer | None = None
        self.order: Sequence[int] = ()
        self._sorted: Sequence[int] = ()
        self._text = ""
        self._kind = next(iter(FILTERS))
        self._sort = LIST_ORDER, False

    @property
    def _words(self) -> Sequence[str]:
        return self._sheet.words if self._sheet else ()

    def reload(self) -> None:
        sheet, answer = self._document.sheet, self._document.answer
        self._sorted = range(len(sheet.words) if sheet else 0)
        column, descending = self._sort
        if answer and column != LIST_ORDER:
            order = answer.orders[column]
            self._sorted = order[::-1] if descending else order
        self._refilter()

    def _refilter(self) -> None:
        sheet, answer, order = self._document.sheet, self._document.answer, self._sorted
        if answer and (chooser := FILTERS[self._kind]):
            order = list(filter(chooser(answer).__getitem__, order))
        if answer and self._text:
            matching = self._matching(answer)
            order = list(filter(matching.__getitem__, order))
        self.beginResetModel()
        self._sheet, self.answer, self.order = sheet, answer, order
        self.endResetModel()

    def _matching(self, answer: Answer) -> list[object]:
        if ANY in self._text:
            return list(map(word_filter(self._text, answer.sheet.grid), answer.plain_words))
        text = fold_word(self._text, loose=True)
        return [text in word for word in answer.plain_words]

    def set_filter(self, text: str, kind: Message) -> None:
        self._text, self._kind = text, kind
        self._refilter()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sort = column, order == Qt.SortOrder.DescendingOrder
        self.reload()

    def note(self, word: int) -> str | None:
        """What stands in place of the coordinates, if anything does."""
        if not self.answer:
            return ""
        return None if self.answer.found[word] else self._why_missing(word)

    def _why_missing(self, word: int) -> str:
        if self.answer and word in self.answer.unsettled:
            return tr("the search gave up")
        miss = self._document.near_misses.get(self._words[word])
        if self._words[word] not in self._view.misreading.words:
            return str(miss.reason) if miss else tr("not found")
        if miss and miss.cells:
            return tr("{cells} may be misread", cells=" / ".join(map(cell_name, miss.cells)))
        return tr("may be misread")

    def texts(self, word: int) -> tuple[str, ...]:
        name, note = self._words[word][:MAX_SHOWN_LETTERS], self.note(word)
        name = tr("{word} (bonus)", word=name) if self._sheet and self._sheet.is_bonus(word) else name
        first = self.answer.places[word] if self.answer and note is None else None
        if first is None:
            return name, note or "", "", "", ""
        direction = str(COMPASS[heading(first, bool(self._sheet and self._sheet.mirrored))])
        return (
            name,
            cell_name(first.start),
            cell_name(first.end),
            direction,
            tr("wraps") if first.wraps else "",
        )

    def clue(self, word: int) -> str:
        return self._sheet.clue(word)[:_MAX_SHOWN_CLUE] if self._sheet else ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(HEADINGS)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid() or role not in (
            Role.DisplayRole,
            Role.ToolTipRole,
            Role.AccessibleDescriptionRole,
        ):
            return None
        word = self.order[index.row()]
        texts, clue = self.texts(word), self.clue(word)
        if role == Role.AccessibleDescriptionRole:
            return clue
        if role == Role.ToolTipRole:
            lines = filter(None, [f"{texts[0]}: {' '.join(texts[1:]).strip()}", clue])
            return f"<qt>{'<br>'.join(map(escape, lines))}</qt>"
        return texts[index.column()]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return str(HEADINGS[section]) if role == Role.DisplayRole else None
