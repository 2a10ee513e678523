"""The grid widget: a QTableView that lays out and paints its own viewport, in one pass."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QFrame, QTableView

from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import tr
from wordsearch_gui.render.board.geometry import Scene
from wordsearch_gui.render.board.painter import GridPainter
from wordsearch_gui.render.board.style import Theme, font
from wordsearch_gui.tuning import workers_paused
from wordsearch_gui.ui.board.grid_layout import LABEL_PIXELS, GridLayout, label_width
from wordsearch_gui.ui.board.grid_model import ROOT, GridModel, Index
from wordsearch_gui.ui.board.tool import Pointer
from wordsearch_gui.ui.board.tools import Tools
from wordsearch_gui.ui.state.view import Mode, View

# Cell sizes in pixels.
NORMAL_CELL = 32
ZOOM_STEPS = (6, 8, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96)
# A puzzle that would open smaller than this opens at the size below, and scrolls.
SMALLEST_OPENING_CELL = 14
SCROLLING_CELL = 24
_WHEEL_NOTCH = 120
_SCROLLING_MARGIN, _SCROLLING_MS = 24, 30


class GridView(QTableView):
    zoomed = Signal(int)

    def __init__(self, view: View, tools: Tools) -> None:
        self._view, self._tools = view, tools
        self._painter: GridPainter | None = None
        self._drag: tuple[QPoint, Cell, tuple[int, int]] | None = None
        self._dragged = False
        self._wheel = 0
        self.cell_size = NORMAL_CELL
        self.fitted = True
        self.scene: Scene | None = None
        super().__init__()
        # Now, so that the first puzzle need not wait for the font and the pens.
        self._painter = GridPainter(Theme.of(self.palette()), self.cell_size)
        self._held_at, self._scrolling = QPoint(), QTimer(self, interval=_SCROLLING_MS)
        self._scrolling.timeout.connect(self._scroll_with_drag)
        self.grid = GridModel(self)
        self.setModel(self.grid)
        self.setAccessibleName(tr("Letter grid"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMinimumSize(220, 180)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        for corner in self.findChildren(QAbstractButton):
            corner.hide()
        for signal in (view.document.changed, view.focus_changed, view.rolled, view.play.traced):
            signal.connect(self._refresh)
        view.document.turned.connect(self._reset_view)
        view.cursor_moved.connect(self._follow_cursor)
        view.attention_wanted.connect(self._bring_into_view)

    @property
    def _is_labelled(self) -> bool:
        return self._view.mode is not Mode.PLAY

    def _show_cursor(self) -> None:
        self.setCurrentIndex(self.grid.index_of(self._view.cursor) if self._view.cursor else ROOT)

    def _follow_cursor(self) -> None:
        self._show_cursor()
        self.scrollTo(self.currentIndex())

    def _refresh(self) -> None:
        self.scene = self._view.scene()
        self.grid.show(self.scene)
        self._show_cursor()
        self.updateGeometries()
        self.viewport().update()

    def _reset_view(self) -> None:
        self.fit()
        if self.cell_size < SMALLEST_OPENING_CELL:
            self.set_cell_size(SCROLLING_CELL)
        self.verticalScrollBar().setValue(0)
        across = self.horizontalScrollBar()
        across.setValue(across.maximum() if self.scene and self.scene.mirrored else 0)

    def _layout(self, scene: Scene) -> GridLayout:
        size = (
            self.maximumViewportSize()
            if self.fitted and self.cell_size > ZOOM_STEPS[0]
            else self.viewport().size()
        )
        scroll = self.verticalScrollBar().value(), self.horizontalScrollBar().value()
        return GridLayout.of(scene, self.cell_size, (size.height(), size.width()), scroll, self._is_labelled)

    def fit(self) -> None:
        self.fitted = True
        self.updateGeometries()
        self.viewport().update()

    def set_cell_size(self, size: int, anchor: QPoint | None = None) -> None:
        """Keeps what is under `anchor`, or in the middle, where it is. The cursor then stays in view."""
        if not self.scene:
            return
        follows_cursor, anchor = not anchor, anchor or self.viewport().rect().center()
        before = self._layout(self.scene)
        self.fitted, self.cell_size = False, size
        self.updateGeometries()
        after = self._layout(self.scene)
        for bar, old, new, pixel in (
            (self.verticalScrollBar(), before.down, after.down, anchor.y()),
            (self.horizontalScrollBar(), before.across, after.across, anchor.x()),
        ):
            bar.setValue(bar.value() + round(new.origin + (pixel - old.origin) * new.cell / old.cell - pixel))
        if follows_cursor:
            self.scrollTo(self.currentIndex())
        self.zoomed.emit(size)
        self.viewport().update()

    def zoom(self, steps: int, anchor: QPoint | None = None) -> None:
        if further := [size for size in ZOOM_STEPS if (size - self.cell_size) * steps > 0]:
            self.set_cell_size(further[0 if steps > 0 else -1], anchor)

    def updateGeometries(self) -> None:
        if not self.scene:
            return
        if self.fitted:
            room = self.maximumViewportSize()
            whole = GridLayout.of(self.scene, 1, (room.height(), room.width()), (0, 0), self._is_labelled)
            fitting = min(whole.down.fitting_cell, whole.across.fitting_cell, ZOOM_STEPS[-1])
            self.cell_size = max(fitting, ZOOM_STEPS[0])
            self.zoomed.emit(self.cell_size)
        layout = self._layout(self.scene)
        for bar, span in (
            (self.verticalScrollBar(), layout.down),
            (self.horizontalScrollBar(), layout.across),
        ):
            bar.setRange(0, max(0, span.overflow))
            bar.setPageStep(span.viewport)
            bar.setSingleStep(max(self.cell_size, SCROLLING_CELL))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometries()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()

    def visualRect(self, index: Index) -> QRect:
        if not (self.scene and index.isValid()):
            return QRect()
        layout, size = self._layout(self.scene), self.cell_size
        left, top = layout.across.origin + index.column() * size, layout.down.origin + index.row() * size
        return QRect(left, top, size, size)

    def _pointer(self, point: QPoint) -> Pointer:
        """A letter of the ring stands for the cell that it repeats."""
        if not (scene := self.scene):
            return Pointer((0, 0), None, outside=True)
        layout, (height, width) = self._layout(scene), scene.grid.shape
        row, column = layout.down.at(point.y()), layout.across.at(point.x())
        down, across = layout.down.place(point.y()), layout.across.place(point.x())
        return Pointer(
            (down, width - 1 - across if scene.mirrored else across),
            scene.true_cell(row, column)
            if row in scene.whole.rows and column in scene.whole.columns
            else None,
            outside=not (0 <= row < height and 0 <= column < width),
        )

    def indexAt(self, point: QPoint) -> QModelIndex:
        return self.grid.index_of(cell) if (cell := self._pointer(point).cell) else QModelIndex()

    def scrollTo(
        self, index: Index, hint: QAbstractItemView.ScrollHint = QTableView.ScrollHint.EnsureVisible
    ) -> None:
        if not (self.scene and index.isValid()):
            return
        layout, rect = self._layout(self.scene), self.visualRect(index)
        for bar, span, start in (
            (self.verticalScrollBar(), layout.down, rect.top()),
            (self.horizontalScrollBar(), layout.across, rect.left()),
        ):
            low, high = span.gutter + span.cell, span.viewport - 2 * span.cell
            if not low <= start <= high:
                centre = hint == QTableView.ScrollHint.PositionAtCenter
                bar.setValue(
                    bar.value() + start - ((low + high) // 2 if centre else min(max(start, low), high))
                )

    def _bring_into_view(self, cells: Sequence[Cell]) -> None:
        for cell in cells:
            self.scrollTo(self.grid.index_of(cell), QTableView.ScrollHint.PositionAtCenter)

    def moveCursor(
        self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """The tool moves it. Qt asks only where it starts."""
        return self.currentIndex() if self._view.cursor else self.grid.index_of(self._view.roll)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._accept_input_methods()
        if cell := self.grid.cell(current):
            self._view.move_cursor(cell)
        self.viewport().update()

    def focusNextPrevChild(self, next: bool) -> bool:
        return self._view.step_to_doubt(next) or super().focusNextPrevChild(next)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt would put the cursor on the first cell, which Tab would then pass over.
        if self.currentIndex().isValid() or not self._view.document.doubtful:
            super().focusInEvent(event)
        self._accept_input_methods()

    def _accept_input_methods(self) -> None:
        """For dead keys and other scripts. Qt turns this off for cells that have no editor."""
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._tools.current.type_text(event.commitString())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(
            self._tools.current.press_key(event, page=max(1, self.viewport().height() // self.cell_size - 2))
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        tool, is_left = self._tools.current, event.button() == Qt.MouseButton.LeftButton
        if is_left and tool.grabs(pointer := self._pointer(event.position().toPoint())):
            self._held_at = event.position().toPoint()
            self._scrolling.start()
            tool.press(pointer)
        elif tool.draws or is_left:
            scroll = self.verticalScrollBar().value(), self.horizontalScrollBar().value()
            self._drag, self._dragged = (event.position().toPoint(), self._view.roll, scroll), False
        elif (index := self.indexAt(event.position().toPoint())).isValid():
            self.setCurrentIndex(index)
            self._view.aim_menu_at(self._pointer(event.position().toPoint()).cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Dragging rolls a grid that wraps, and scrolls any other. In Play that takes another button."""
        if not (self._drag and self.scene):
            self._held_at = event.position().toPoint()
            self._tools.current.move(self._pointer(event.position().toPoint()))
            return
        start, roll, scroll = self._drag
        moved = event.position().toPoint() - start
        self._dragged |= moved.manhattanLength() > max(8, self.cell_size // 2)
        if not self._dragged:
            return
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        if self.scene.ring:
            rows, columns = round(moved.y() / self.cell_size), round(moved.x() / self.cell_size)
            self._view.roll_from(roll, rows, columns)
        else:
            self.verticalScrollBar().setValue(scroll[0] - moved.y())
            self.horizontalScrollBar().setValue(scroll[1] - moved.x())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        tool, clicked, self._drag = self._tools.current, self._drag and not self._dragged, None
        self.viewport().unsetCursor()
        if event.button() == Qt.MouseButton.LeftButton and (clicked or self._scrolling.isActive()):
            self._scrolling.stop()
            tool.release(self._pointer(event.position().toPoint()))

    def _scroll_with_drag(self) -> None:
        """While a drag is near the viewport's edge or past it, and the faster the further."""
        room, before = self.viewport().rect(), self._pointer(self._held_at)
        for bar, at, size in (
            (self.verticalScrollBar(), self._held_at.y(), room.height()),
            (self.horizontalScrollBar(), self._held_at.x(), room.width()),
        ):
            beyond = min(0, at - _SCROLLING_MARGIN) + max(0, at - size + _SCROLLING_MARGIN)
            bar.setValue(bar.value() + max(-self.cell_size, min(int(beyond / 2), self.cell_size)) // 2)
        if (pointer := self._pointer(self._held_at)) != before:
            self._tools.current.move(pointer)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()
        if abs(self._wheel) >= _WHEEL_NOTCH:
            self.zoom(1 if self._wheel > 0 else -1, event.position().toPoint())
            self._wheel = 0

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._painter = None
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.scene:
            return
        if not self._painter or self._painter.cell != self.cell_size:
            self._painter = GridPainter(Theme.of(self.palette()), self.cell_size)
        layout, theme = self._layout(self.scene), self._painter.theme
        with workers_paused(), QPainter(self.viewport()) as painter:
            painter.translate(layout.across.origin, layout.down.origin)
            self._painter.paint(painter, self.scene, layout.window)
            painter.resetTransform()
            if self.hasFocus() and self.currentIndex().isValid():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.accent, 2))
                painter.drawRoundedRect(
                    QRectF(self.visualRect(self.currentIndex())).adjusted(1, 1, -1, -1), 3, 3
                )
            if self._is_labelled:
                self._paint_coordinates(painter, self.scene, layout, theme)

    def _paint_coordinates(self, painter: QPainter, scene: Scene, layout: GridLayout, theme: Theme) -> None:
        down, across, size = layout.down, layout.across, self.cell_size
        painter.fillRect(0, 0, self.width(), down.gutter_end, theme.paper)
        painter.fillRect(0, 0, across.gutter_end, self.height(), theme.paper)
        painter.setFont(font(LABEL_PIXELS))
        painter.setPen(theme.quiet)
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        top, left = down.gutter_end - down.gutter, across.gutter_end - across.gutter
        for axis, span, room in ((0, down, LABEL_PIXELS + 2), (1, across, label_width(across.count) - 6)):
            interval = span.label_interval(room)
            for shown in span.between(span.gutter_end + size / 2, span.viewport):
                number = scene.true_cell(shown, shown)[axis]
                if 0 <= shown < span.count and number % interval == 0:
                    at = span.origin + shown * size
                    box = QRect(at, top, size, down.gutter) if axis else QRect(left, at, across.gutter, size)
                    painter.drawText(box, flags, str(number))
