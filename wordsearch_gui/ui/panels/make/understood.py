"""The list as it was understood: a table to edit, what was left out, and how its columns were taken."""

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTableView, QWidget

from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.text import tidy
from wordsearch_gui.core.word_list import CLUES, THEMES, WORDS, WordList
from wordsearch_gui.importers.typed_list import TypedList, as_table, headings
from wordsearch_gui.ui.board.grid_model import ROOT, Index, Role
from wordsearch_gui.ui.files.correcting.review_account import LeftOutList
from wordsearch_gui.ui.kit.choice import Choice
from wordsearch_gui.ui.kit.widgets import column, label

_THEME, _WORD, _CLUE = range(3)


class _Rows(QAbstractTableModel):
    """An empty row at the end takes a new word. A word that is emptied goes."""

    edited = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[list[str]] = [["", "", ""]]

    def show(self, words: WordList) -> None:
        themes = words.themes or [""] * len(words.entries)
        rows = [[theme, each.word, each.clue] for theme, each in zip(themes, words.entries, strict=True)]
        if rows != self.rows[:-1]:
            self.beginResetModel()
            self.rows = [*rows, ["", "", ""]]
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(headings())

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        return (
            headings()[section]
            if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
            else None
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.isValid() else super().flags(index)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        is_text = index.isValid() and role in (Role.DisplayRole, Role.EditRole)
        return self.rows[index.row()][index.column()] if is_text else None

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        at, text = index.row(), tidy(str(value))
        if role != Role.EditRole or text == self.data(index):
            return False
        self.rows[at][index.column()] = text
        if self.rows[-1][_WORD]:
            self.rows[at][_THEME] = self.rows[at][_THEME] or self.rows[at - 1][_THEME]
            self.beginInsertRows(ROOT, at + 1, at + 1)
            self.rows.append(["", "", ""])
            self.endInsertRows()
        self.dataChanged.emit(self.index(at, _THEME), self.index(at, _CLUE))
        if at < len(self.rows) - 1:
            self.edited.emit(as_table([each for each in self.rows if each[_WORD]]))
        return True


class Understood(QWidget):
    """`edited` gives the text that stands for the table as it now is."""

    edited = Signal(str)
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        # The user's own choice, which overrules the reader.
        self.columns: str | None = None
        self.model, self.table, self.left_out = _Rows(self), QTableView(), LeftOutList()
        self.table.setModel(self.model)
        self.table.setAccessibleName(tr("The list as it was understood"))
        self.table.setTabKeyNavigation(False)
        self.table.setWordWrap(False)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.column_choice = Choice(
            {
                WORDS: tr("Columns: all words"),
                CLUES: tr("Columns: words and clues"),
                THEMES: tr("Columns: themes and words"),
            }
        )
        self.column_choice.setAccessibleName(tr("What the columns are"))
        self.together = QCheckBox(tr("One puzzle for all themes"))
        self._left_out_title = label(tr("Left out"), bold=True)
        heading = label(tr("As understood"), bold=True)
        parts = heading, self.column_choice, self.table, self.together, self._left_out_title, self.left_out
        self.setLayout(column(*parts, spacing=6))
        self.model.edited.connect(self.edited)
        self.column_choice.activated.connect(self._choose_columns)
        self.together.toggled.connect(self.changed)
        self.display(TypedList(WordList()))

    def _choose_columns(self) -> None:
        self.columns = self.column_choice.value
        self.changed.emit()

    def display(self, typed: TypedList) -> None:
        self.model.show(typed.words)
        self.left_out.show_pieces(typed.left_out)
        self.left_out.setMaximumHeight((min(len(typed.left_out), 3) + 1) * self.fontMetrics().height())
        self._left_out_title.setVisible(bool(typed.left_out))
        self.together.setVisible(len(set(typed.words.themes)) > 1)
        self.columns = typed.columns and self.columns
        self.column_choice.setVisible(typed.columns is not None)
        self.column_choice.choose(typed.columns or WORDS)
