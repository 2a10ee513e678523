"""The words to find, as a list to tick off."""

from collections.abc import Sequence
from itertools import filterfalse

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractListModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wordsearch_gui.core.messages import tr
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.text import is_picture
from wordsearch_gui.languages import users
from wordsearch_gui.render.board.style import Theme, blend, translucent
from wordsearch_gui.ui.board.grid_model import ROOT, Index, Role
from wordsearch_gui.ui.kit import icons
from wordsearch_gui.ui.state.play import Play

_COLOUR, _PICTURE_ROLE = Role.UserRole, Role.UserRole + 1
# In pixels.
_BOX, _MARGIN, _PADDING = 18, 12, 5
_TEXT_LEFT = _BOX + 2 * _MARGIN
_TEXT_FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_LARGER, _PICTURE = 1.12, 40
_LONGEST_TEXT = 400
_MOST_MEASURED, _MOST_FOLDED = 300, 2


class _Model(QAbstractListModel):
    """It holds only what the player may know, so no role can give more away."""

    def __init__(self, play: Play, parent: QObject) -> None:
        super().__init__(parent)
        self._play = play
        self.words: Sequence[str] = ()
        self._sheet: Sheet | None = None
        self._order, self._is_sorted = list[int](), False

    def reload(self) -> None:
        """Sorted by what is shown, which gives no answer away."""
        sheet, play = self._play.answer.sheet if self._play.answer else None, self._play
        if sheet is self._sheet and play.is_sorted == self._is_sorted:
            if self.words:
                self.dataChanged.emit(self.index(0), self.index(len(self.words) - 1))
            return
        self.beginResetModel()
        self._sheet, self._is_sorted, self.words, self._order = sheet, play.is_sorted, (), []
        if sheet:
            self._order = list(filterfalse(sheet.is_bonus, range(len(sheet.words))))
            if play.is_sorted:
                key = (sheet.language or users()).sort_key
                self._order.sort(key=lambda at: key(sheet.clue(at) or sheet.words[at]))
            self.words = [sheet.words[at] for at in self._order]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.words)

    def _text(self, row: int) -> str:
        play, word = self._play, self.words[row]
        clue = play.answer.sheet.clue(self._order[row]) if play.answer else ""
        known = not (clue or play.hides_list) or play.game.found.get(word) or play.finished
        if not (known or clue):
            return "?"
        clue = "" if is_picture(clue) else clue
        text = ": ".join(filter(None, [word if known else "", clue]))[:_LONGEST_TEXT]
        return text if word in play.places else tr("{text} (not in the grid)", text=text)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not (index.isValid() and (answer := self._play.answer) and answer.sheet is self._sheet):
            return None
        word, found = self.words[index.row()], self._play.game.found
        if role == Role.CheckStateRole and word in self._play.places:
            return Qt.CheckState.Checked if word in found else Qt.CheckState.Unchecked
        if role == _PICTURE_ROLE:
            return clue if is_picture(clue := answer.sheet.clue(self._order[index.row()])) else None
        if role == Role.AccessibleTextRole:
            return self._text(index.row()) or answer.sheet.clue(self._order[index.row()])
        if role == _COLOUR and found.get(word):
            return answer.colours[word]
        return self._text(index.row()) if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        """A word that was found on the grid stays ticked. Our own games have no boxes."""
        word = self.words[index.row()] if index.isValid() else ""
        by_hand = word in self._play.places and not (self._play.game.found.get(word) or self._play.deal)
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsUserCheckable if by_hand else Qt.ItemFlag.NoItemFlags
        )

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if possible := role == Role.CheckStateRole and Qt.ItemFlag.ItemIsUserCheckable in self.flags(index):
            self._play.tick(self.words[index.row()], Qt.CheckState(value) == Qt.CheckState.Checked)
        return possible


class _Row(QStyledItemDelegate):
    def __init__(self, view: "PlayList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        width = (view.width() - view.verticalScrollBar().sizeHint().width() - 2) // view.columns
        room = max(width - _TEXT_LEFT - _MARGIN, _BOX)
        text = view.fontMetrics().boundingRect(0, 0, room, 0, _TEXT_FLAGS, index.data() or "")
        return QSize(
            width, max(text.height(), _PICTURE if index.data(_PICTURE_ROLE) else _BOX) + 2 * _PADDING
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, area, state = Theme.of(self._view.palette()), option.rect, index.data(Role.CheckStateRole)
        ticked, font = state == Qt.CheckState.Checked, self._view.font()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if QStyle.StateFlag.State_Selected in option.state:
            painter.fillRect(area, blend(theme.paper, theme.accent, 0.2))
        if QStyle.StateFlag.State_HasFocus in option.state:
            painter.fillRect(area.left(), area.top(), 3, area.height(), theme.accent)
        if ticked or Qt.ItemFlag.ItemIsUserCheckable in index.flags():
            box = QRectF(area.left() + _MARGIN, QRectF(area).center().y() - _BOX / 2, _BOX, _BOX)
            self._paint_box(painter, box, theme, ticked, index.data(_COLOUR))
        if picture := index.data(_PICTURE_ROLE):
            large = QFont(font)
            large.setPixelSize(_PICTURE - 2 * _PADDING)
            painter.setFont(large)
            painter.setPen(theme.ink)
            painter.drawText(area.adjusted(_TEXT_LEFT, 0, 0, 0), _TEXT_FLAGS, picture)
            area = area.adjusted(_PICTURE + _PADDING, 0, 0, 0)
        font.setStrikeOut(ticked)
        painter.setFont(font)
        painter.setPen(theme.quiet if ticked or state is None else theme.ink)
        painter.drawText(area.adjusted(_TEXT_LEFT, 0, -_MARGIN, 0), _TEXT_FLAGS, index.data() or "")
        painter.restore()

    def _paint_box(
        self, painter: QPainter, box: QRectF, theme: Theme, ticked: bool, colour: int | None
    ) -> None:
        painter.setPen(QPen(theme.tint(0.5) if colour is None else theme.word_outline(colour), 1.3))
        painter.setBrush(
            QColor(0, 0, 0, 0) if colour is None else translucent(theme.word_colour(colour), 0.55)
        )
        painter.drawRoundedRect(box, 5, 5)
        if ticked:
            icons.draw(painter, "tick", box.adjusted(1, 1, -1, -1), theme.ink)

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """A click on the box, or Space."""
        clicked = isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease
        on_box = (
            clicked
            and isinstance(event, QMouseEvent)
            and event.position().x() < option.rect.left() + _TEXT_LEFT
        )
        if not (on_box or (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space)):
            return False
        ticked = index.data(Role.CheckStateRole) == Qt.CheckState.Checked
        return model.setData(
            index, Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked, Role.CheckStateRole
        )


class PlayList(QListView):
    def __init__(self, play: Play) -> None:
        super().__init__(wordWrap=True)
        self.columns = 1
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self._play, self.words = play, _Model(play, self)
        self.setModel(self.words)
        self.setItemDelegate(_Row(self))
        self.setAccessibleName(tr("Words to find"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * _LARGER)
        self.setFont(font)
        self.selectionModel().selectionChanged.connect(self._choose)
        play.changed.connect(self._refresh)

    def _choose(self) -> None:
        self._play.choose(next((self.words.words[each.row()] for each in self.selectedIndexes()), None))

    def _refresh(self) -> None:
        chosen = self._play.chosen
        self.words.reload()
        if [self.words.words[each.row()] for each in self.selectedIndexes()] != ([chosen] if chosen else []):
            index = self.words.index(self.words.words.index(chosen)) if chosen else QModelIndex()
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._arrange()

    def _arrange(self) -> None:
        """In two columns, if one would scroll and nearly all fit. A clue grows when its word joins it."""
        metrics, count = self.fontMetrics(), self.words.rowCount()
        texts = [self.words.index(row).data() or "" for row in range(min(count, _MOST_MEASURED))]
        widths = [metrics.horizontalAdvance(text) + _TEXT_LEFT + 2 * _MARGIN for text in texts]
        wide = [text for text, width in zip(texts, widths, strict=True) if 2 * width > self.width()]
        fits = len(wide) <= _MOST_FOLDED and all(" " in text for text in wide)
        line = _PICTURE if self.words.index(0).data(_PICTURE_ROLE) else max(metrics.height(), _BOX)
        scrolls = count * (line + 2 * _PADDING) > self.height()
        self.columns = 2 if scrolls and fits else 1
        self.setUniformItemSizes(count > _MOST_MEASURED)
        self.scheduleDelayedItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)
