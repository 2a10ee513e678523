"""Every page of an export, in rows, or a book's as they face each other.

Only those in view are drawn.
"""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from wordsearch_gui.core.messages import tr
from wordsearch_gui.render.board.style import Theme
from wordsearch_gui.render.content.paper import A4, Paper
from wordsearch_gui.render.export.exports import page_image
from wordsearch_gui.render.pages.book import BoundPage
from wordsearch_gui.render.pages.booklet import Drawable

# In pixels. The top of the next page shows that there is one.
_GAP, _PEEK = 12, 36


class PagePreview(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Drawable] = ()
        self.paper = A4
        self._images: dict[int, QImage] = {}
        self.setMinimumSize(160, 160)
        self.setAccessibleName(tr("Preview of the pages"))

    def show_pages(self, pages: Sequence[Drawable], paper: Paper) -> None:
        self.pages, self.paper = pages, paper
        self._measure()

    @property
    def _is_bound(self) -> bool:
        return bool(self.pages) and isinstance(self.pages[0], BoundPage)

    @property
    def across(self) -> int:
        """A book has two pages side by side, and loose sheets as many as there is room for."""
        fitting = (self.viewport().width() - _GAP) // (self._page_size.width() + _GAP)
        return 2 if self._is_bound else max(1, min(len(self.pages), int(fitting)))

    def _row_and_column(self, number: int) -> tuple[int, int]:
        """A book begins with a right-hand page."""
        return divmod(number + self._is_bound, self.across)

    @property
    def _page_size(self) -> QSizeF:
        width, height, room = self.paper.width, self.paper.height, self.viewport()
        scale = min(
            (room.width() - 2 * _GAP) / width / (1 + self._is_bound),
            (room.height() - 2 * _GAP - _PEEK * (len(self.pages) > 1)) / height,
        )
        return QSizeF(width, height) * max(0.01, scale)

    @property
    def _pitch(self) -> int:
        return max(1, round(self._page_size.height()) + _GAP)

    def page_box(self, number: int) -> QRectF:
        size, (row, column) = self._page_size, self._row_and_column(number)
        step = size.width() + (0 if self._is_bound else _GAP)
        left = (self.viewport().width() - size.width() + step * (1 - self.across)) // 2 + column * step
        return QRectF(QPointF(left, _GAP + row * self._pitch - self.verticalScrollBar().value()), size)

    def _measure(self) -> None:
        self._images = {}
        bar = self.verticalScrollBar()
        bar.setRange(
            0,
            max(
                0,
                (self._row_and_column(len(self.pages) - 1)[0] + 1) * self._pitch
                + _GAP
                - self.viewport().height(),
            ),
        )
        bar.setPageStep(self._pitch)
        bar.setSingleStep(self._pitch // 12)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, size, scrolled = self.viewport(), self._page_size, self.verticalScrollBar().value()
        rows = range(scrolled // self._pitch, (scrolled + room.height()) // self._pitch + 1)
        # Drawn twice as large, for smoother letters.
        dpi = 144 * size.width() / self.paper.width * self.devicePixelRatio()
        self._images = {
            number: self._images.get(number) or page_image(self.pages[number], self.paper, dpi)
            for number in range(len(self.pages))
            if self._row_and_column(number)[0] in rows
        }
        theme = Theme.of(self.palette())
        with QPainter(room) as painter:
            painter.fillRect(room.rect(), theme.tint(0.12))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(theme.tint(0.35))
            for number, image in self._images.items():
                box = self.page_box(number)
                painter.drawImage(box, image)
                painter.drawRect(box)
