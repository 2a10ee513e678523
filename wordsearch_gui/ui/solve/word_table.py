"""The table of words. Like the grid, it paints its rows in one pass."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView

from wordsearch_gui.core.location import cell_name
from wordsearch_gui.core.messages import tr
from wordsearch_gui.render.board.style import Theme, blend, translucent
from wordsearch_gui.tuning import workers_paused
from wordsearch_gui.ui.board.grid_model import Index
from wordsearch_gui.ui.solve.word_model import HEADINGS, LIST_ORDER, WordModel
from wordsearch_gui.ui.state.view import View

_CHIP_COLUMN, _WORD_ROOM = 34, 13
_INDENT, _ROW_PADDING = 5, 12
_DIRECTION, _WRAPS = 3, 4
_MAX_MIRRORED_ROWS = 200


class WordTable(QTableView):
    removal_wanted = Signal()
    search_wanted = Signal(str)

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._document = view, view.document
        self._mirroring = False
        self.words = WordModel(view, self)
        self.setModel(self.words)
        self.setAccessibleName(tr("Word list"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(LIST_ORDER, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        view.document.changed.connect(self._reload)
        view.focus_changed.connect(self._mirror_selection)
        self.words.modelReset.connect(self._mirror_selection)

    def _reload(self) -> None:
        scroll = self.verticalScrollBar().value()
        self.words.reload()
        self.verticalScrollBar().setValue(scroll)
        sheet, metrics = self._document.sheet, self.fontMetrics()
        lines = 2 if sheet and sheet.has_clues else 1
        self.verticalHeader().setDefaultSectionSize(lines * metrics.height() + _ROW_PADDING)
        widest_cell = cell_name(sheet.grid.shape) if sheet else ""
        for column, sample in enumerate((widest_cell, widest_cell, "", tr("wraps")), start=1):
            widths = metrics.horizontalAdvance(sample), metrics.horizontalAdvance(str(HEADINGS[column])) + 6
            self.showColumn(column)
            self.setColumnWidth(column, max(widths) + 3 * _INDENT)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """It has no column that says nothing. In a narrow table, the words come first."""
        sheet, answer, columns = self._document.sheet, self._document.answer, range(1, len(HEADINGS))
        useless = {_DIRECTION: sheet and sheet.rules.bends, _WRAPS: not (answer and any(answer.wraps))}
        for column in columns:
            self.setColumnHidden(column, bool(useless.get(column)))
        for column in reversed(columns[1:]):
            if (
                self.viewport().width() - sum(map(self.columnWidth, columns))
                < _CHIP_COLUMN + _WORD_ROOM * self.fontMetrics().averageCharWidth()
            ):
                self.hideColumn(column)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _selected_words(self) -> list[int]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [word for span in spans for word in self.words.order[span.top() : span.bottom() + 1]]

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        if not self._mirroring:
            self._mirroring = True
            self._view.select(self._selected_words())
            self._mirroring = False
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.removal_wanted.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's own search would ask the model for every word in turn."""
        self.search_wanted.emit(search)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()

    def _mirror_selection(self) -> None:
        self.viewport().update()
        if self._mirroring:
            return
        chosen = set(self._view.selection)
        rows = [row for row, word in enumerate(self.words.order) if word in chosen] if chosen else []
        selection = QItemSelection()
        for row in rows[:_MAX_MIRRORED_ROWS]:
            selection.select(self.words.index(row, 0), self.words.index(row, len(HEADINGS) - 1))
        self._mirroring = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if rows:
            self.selectionModel().setCurrentIndex(
                self.words.index(rows[0], 0), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        self._mirroring = False

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height = Theme.of(self.palette()), self.verticalHeader().defaultSectionSize()
        first = max(0, self.rowAt(0))
        rows = range(first, min(len(self.words.order), first + self.viewport().height() // height + 2))
        chosen = set(self._view.selection)
        with workers_paused(), QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row in rows:
                box = QRect(0, self.rowViewportPosition(row), self.viewport().width(), height)
                word = self.words.order[row]
                if word in chosen:
                    painter.fillRect(box, blend(theme.paper, theme.accent, 0.2))
                if self.hasFocus() and row == self.currentIndex().row():
                    painter.fillRect(box.left(), box.top(), 3, height, theme.accent)
                if clue := self.words.clue(word):
                    self._paint_clue(painter, box, clue, theme)
                    box.setHeight(self.fontMetrics().height() + _ROW_PADDING)
                self._paint_chip(painter, box, word, theme)
                self._paint_texts(painter, box, word, theme)

    def _paint_clue(self, painter: QPainter, box: QRect, clue: str, theme: Theme) -> None:
        line = box.adjusted(_CHIP_COLUMN, box.height() // 2, -_INDENT, 0)
        painter.setPen(theme.quiet)
        painter.drawText(line, self.fontMetrics().elidedText(clue, Qt.TextElideMode.ElideRight, line.width()))

    def _paint_chip(self, painter: QPainter, box: QRect, word: int, theme: Theme) -> None:
        path = self.words.answer.paths.by_word[word] if self.words.answer else None
        if path:
            painter.setPen(QPen(theme.word_outline(path.colour), 1.4))
            painter.setBrush(translucent(theme.word_colour(path.colour), 0.7))
        else:
            painter.setPen(QPen(theme.quiet, 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(8, box.center().y() - 4.5, 19, 11), 5.5, 5.5)

    def _paint_texts(self, painter: QPainter, box: QRect, word: int, theme: Theme) -> None:
        missing = self.words.answer is not None and not self.words.answer.found[word]
        spans = self.words.note(word) is not None
        texts, advance = self.words.texts(word), self.fontMetrics().horizontalAdvance
        for column, text in enumerate(texts):
            if self.isColumnHidden(column):
                continue
            left = self.columnViewportPosition(column)
            if spans and column == 1:
                # A long explanation may use the room that its word leaves.
                word_end = _CHIP_COLUMN + advance(texts[0]) + _INDENT
                if missing and advance(text) > box.right() - word_end - _INDENT:
                    # Under the list, it stands in full once the word is selected.
                    text = tr("not found")
                left = min(left, max(word_end, box.right() - advance(text) - 2 * _INDENT))
            right = box.right() if spans and column == 1 else left + self.columnWidth(column)
            left += _INDENT if column else _CHIP_COLUMN
            painter.setPen(theme.ink if not column else theme.alarm if missing else theme.quiet)
            shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, right - left)
            painter.drawText(
                QRect(left, box.top(), right - left, box.height()), Qt.AlignmentFlag.AlignVCenter, shown
            )
