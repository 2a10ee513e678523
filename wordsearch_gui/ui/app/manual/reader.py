"""Shows one page of the manual, and follows links to others. It follows no link that leads elsewhere."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit

from wordsearch_gui.core.messages import tr
from wordsearch_gui.render.board.style import Theme, translucent
from wordsearch_gui.ui.app.manual.pages import Page
from wordsearch_gui.ui.app.manual.typesetting import typeset

_PICTURE_WIDTH = 640


class Reader(QTextBrowser):
    turned = Signal()

    def __init__(self, pages: Sequence[Page]) -> None:
        super().__init__(openLinks=False)
        self._pages, self.page = pages, pages[0]
        self.trail: list[tuple[Page, int]] = []
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.1)
        self.setFont(font)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Page"))
        self.anchorClicked.connect(self._follow)
        self._show(self.page)

    def _show(self, page: Page, scroll: int = 0) -> None:
        self.page = page
        self.setExtraSelections([])
        typeset(self.document(), page.markdown, self.palette())
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self._scroll_to(scroll)
        self.turned.emit()

    def _scroll_to(self, top: int) -> None:
        # Qt lays a long page out bit by bit, and can't scroll to what it has not reached.
        self.document().documentLayout().blockBoundingRect(self.document().lastBlock())
        self.verticalScrollBar().setValue(top)

    def turn_to(self, page: Page) -> None:
        self.trail.append((self.page, self.verticalScrollBar().value()))
        self._show(page)

    def go_back(self) -> None:
        if self.trail:
            self._show(*self.trail.pop())

    def _follow(self, link: QUrl) -> None:
        target = (self.page.path.parent / link.path()).resolve()
        for page in self._pages:
            if link.isRelative() and page.path == target:
                self.turn_to(page)

    def find_next(self, text: str) -> bool:
        """Unlike `find`, it does not leave the place at the very edge."""
        if found := self.find(text):
            below_middle = self.cursorRect().top() - self.viewport().height() // 2
            self._scroll_to(self.verticalScrollBar().value() + below_middle)
        return found

    def mark(self, text: str) -> None:
        """Highlights each occurrence."""
        marks, found = [], self.document().find(text)
        while not found.isNull():
            mark = QTextEdit.ExtraSelection()
            mark.cursor = found
            mark.format.setBackground(translucent(Theme.of(self.palette()).word_colour(0), 0.4))
            marks.append(mark)
            found = self.document().find(text, found)
        self.setExtraSelections(marks)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Scaled here, since Qt would do it roughly."""
        image, ratio = QImage(self.page.path.parent / QUrl(name).path()), self.devicePixelRatioF()
        if image.width() > _PICTURE_WIDTH:
            image = image.scaledToWidth(
                round(_PICTURE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation
            )
            image.setDevicePixelRatio(ratio)
        return image

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.document().isEmpty():
            self._show(self.page, self.verticalScrollBar().value())
