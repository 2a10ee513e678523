"""Small makers for widgets that several panels use."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)


def label(text: str = "", wrap: bool = False, bold: bool = False, scale: float = 1) -> QLabel:
    """A label that never reads its text as HTML."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    if bold or scale != 1:
        font = widget.font()
        font.setBold(bold)
        font.setPointSizeF(font.pointSizeF() * scale)
        widget.setFont(font)
    return widget


def button(text: str, on_click: Callable[[], object]) -> QPushButton:
    widget = QPushButton(text)
    widget.clicked.connect(lambda: on_click())
    return widget


def resize_within_screen(window: QWidget, width: int, height: int) -> None:
    """Leaves room for a title bar."""
    window.resize(QSize(width, height).boundedTo(window.screen().availableSize() * 0.92))


def literal(text: str) -> str:
    """For menus and buttons, where & would mark a shortcut."""
    return text.replace("&", "&&")


def plain(caption: str) -> str:
    """A menu's or a label's text as a name: without its shortcut's mark, or what ends it."""
    return caption.replace("&", "").rstrip("…: \u00a0")


def _fill(
    layout: QHBoxLayout | QVBoxLayout, items: tuple[QWidget | QLayout | None, ...], margin: int
) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)


def row(*items: QWidget | QLayout | None, margin: int = 0) -> QHBoxLayout:
    """`None` is a stretch."""
    layout = QHBoxLayout()
    _fill(layout, items, margin)
    return layout


def column(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = -1) -> QVBoxLayout:
    layout = QVBoxLayout()
    layout.setSpacing(spacing)
    _fill(layout, items, margin)
    return layout


def line_unit(widget: QWidget) -> int:
    """A line of text, to lay out by. Icons and padding do not shrink with the font, so it has a floor."""
    return max(16, widget.fontMetrics().height())


class _Scrolling(QScrollArea):
    def minimumSizeHint(self) -> QSize:
        width = contents.minimumSizeHint().width() if (contents := self.widget()) else 0
        return QSize(width + self.verticalScrollBar().sizeHint().width(), super().minimumSizeHint().height())


def scrolling(contents: QWidget) -> QScrollArea:
    """Only up and down. It has the width that the contents want, where there is room for that."""
    area = _Scrolling(widgetResizable=True)
    area.setSizeAdjustPolicy(QScrollArea.SizeAdjustPolicy.AdjustToContents)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    contents.setContentsMargins(0, 0, 4, 0)
    area.setWidget(contents)
    return area
