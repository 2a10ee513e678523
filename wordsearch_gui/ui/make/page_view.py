"""The page as it will be printed, on which words can be dragged."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from wordsearch_gui.core.messages import tr
from wordsearch_gui.render.board.painter import GridPainter
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.pages.booklet import PAINTED_CELL, Page
from wordsearch_gui.ui.board.edit_tool import EditTool
from wordsearch_gui.ui.board.tool import Pointer
from wordsearch_gui.ui.files.output.page_preview import PagePreview
from wordsearch_gui.ui.state.view import View


class PageView(PagePreview):
    """The answers are laid over the pupil's page, so that nothing moves when they are switched."""

    def __init__(self, view: View, tool: EditTool) -> None:
        super().__init__()
        self._view, self._tool = view, tool
        self.shows_answers = True
        self.hint = ""
        self.setAccessibleName(tr("The page"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        view.focus_changed.connect(self.viewport().update)

    def show_answers(self, shown: bool) -> None:
        self.shows_answers = shown
        self.viewport().update()

    @property
    def grid_box(self) -> QRectF | None:
        """In the view, while its answers are on show."""
        page = self.pages[0] if self.pages and self.shows_answers else None
        if not (isinstance(page, Page) and (area := page.grid_area)):
            return None
        box = self.page_box(0)
        scale = box.width() / self.paper.width
        return QRectF(box.topLeft() + area.topLeft() * scale, area.size() * scale)

    def _pointer(self, point: QPointF) -> Pointer:
        if (box := self.grid_box) and (scene := self._view.scene()) and box.contains(point):
            offset = (point - box.topLeft()) * scene.grid.width / box.width()
            place = int(offset.y()), int(offset.x())
            return Pointer(place, scene.true_cell(*place), outside=False)
        return Pointer((0, 0), None, outside=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer = self._pointer(event.position())
        if event.button() == Qt.MouseButton.LeftButton:
            self._tool.press(pointer)
        else:
            self._view.aim_menu_at(pointer.cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._tool.move(pointer := self._pointer(event.position()))
        shape = Qt.CursorShape.OpenHandCursor if self._tool.grabs(pointer) else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._tool.release(self._pointer(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows choose a word, which the menu's keys then move."""
        steps = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}
        sheet, step = self._view.document.sheet, steps.get(Qt.Key(event.key()))
        if step and sheet and sheet.words and self.grid_box:
            chosen = self._view.selection[0] + step if self._view.selection else 0
            self._view.select([chosen % len(sheet.words)], jump=False)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            if not self.pages:
                room = self.viewport().rect().adjusted(24, 0, -24, 0)
                painter.setPen(Theme.of(self.palette()).quiet)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint)
            elif (box := self.grid_box) and (scene := self._view.scene()):
                scene = replace(scene, ringed=False)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(box.topLeft())
                painter.scale(scale := box.width() / scene.grid.width / PAINTED_CELL, scale)
                GridPainter(Theme.for_paper(), PAINTED_CELL, on_paper=True).paint_answers(
                    painter, scene, scene.whole
                )
