"""The grid as a Qt table, rolled as it is shown. Keys and screen readers go through it; painting does not."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import tr
from wordsearch_gui.render.board.geometry import Scene

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.scene: Scene | None = None
        self._shape = (0, 0)

    def show(self, scene: Scene | None) -> None:
        shape = scene.grid.shape if scene else (0, 0)
        old = self.scene
        if shape != self._shape:
            self.beginResetModel()
            self.scene, self._shape = scene, shape
            self.endResetModel()
            return
        self.scene = scene
        if (
            old
            and scene
            and (old.grid is not scene.grid or (old.roll, old.mirrored) != (scene.roll, scene.mirrored))
        ):
            self.dataChanged.emit(self.index(0, 0), self.index(shape[0] - 1, shape[1] - 1))

    def cell(self, index: Index) -> Cell | None:
        return self.scene.true_cell(index.row(), index.column()) if self.scene and index.isValid() else None

    def index_of(self, cell: Cell) -> QModelIndex:
        return self.index(*self.scene.shown_at(cell)) if self.scene else ROOT

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._shape[0]

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._shape[1]

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole) or not self.scene:
            return None
        cell = self.cell(index)
        if cell is None:
            return None
        letter = self.scene.grid.letter(cell).replace(EMPTY, "")
        return (
            letter
            if role == Role.DisplayRole
            else tr(
                "{letter}, row {row}, column {column}",
                letter=letter or tr("empty"),
                row=cell[0],
                column=cell[1],
            )
        )

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role != Role.DisplayRole or not self.scene:
            return None
        row, column = self.scene.true_cell(section, section)
        return str(row if orientation == Qt.Orientation.Vertical else column)
