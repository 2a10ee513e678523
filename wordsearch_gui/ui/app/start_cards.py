"""The pieces that the start screen is built from."""

from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetrics,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from wordsearch_gui import assets
from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.kit import icons
from wordsearch_gui.ui.kit.flat import RADIUS, FlatButton, plate, wash
from wordsearch_gui.ui.kit.widgets import column, label, row

_QUIET, _BADGE, _CARD_RADIUS = 0.68, 40, 10


class Note(QLabel):
    """Quiet text, which is centred in the room that is left if it `fills`."""

    def __init__(self, text: str, fills: bool = False, dashed: bool = False) -> None:
        super().__init__(text)
        self._fills, self._dashed = fills, dashed
        self.setTextFormat(Qt.TextFormat.PlainText)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Ignored, policy.Expanding if fills else policy.Preferred)
        self.setWordWrap(True)
        self.setMargin(6 * dashed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(wash(self, _QUIET))
            place = Qt.AlignmentFlag.AlignCenter if self._fills else Qt.AlignmentFlag.AlignVCenter
            inset = self.margin()
            painter.drawText(
                self.rect().adjusted(inset, 0, -inset, 0), place | Qt.TextFlag.TextWordWrap, self.text()
            )
            if self._dashed:
                plate(painter, self.rect(), None, QPen(wash(self, 0.3), 1, Qt.PenStyle.DashLine))


class _Badge(QWidget):
    def __init__(self, icon: str) -> None:
        super().__init__()
        self._icon = icon
        self.setFixedSize(_BADGE, _BADGE)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = icons.accent(self.palette())
        with QPainter(self) as painter:
            plate(painter, self.rect(), wash(self, 0.14, colour), radius=_CARD_RADIUS)
            icons.draw(painter, self._icon, self.rect().adjusted(8, 8, -8, -8), colour)


class Card(QWidget):
    """One of the three jobs."""

    def __init__(self, icon: str, title: str, purpose: str, *contents: QWidget | QLayout | None) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setAccessibleDescription(purpose)
        self.purpose = Note(purpose)
        heading = row(_Badge(icon), column(label(title, bold=True, scale=1.35), self.purpose, spacing=0))
        heading.setSpacing(10)
        layout = column(heading, *contents, margin=14, spacing=6)
        layout.insertSpacing(1, 6)
        layout.setStretch(layout.count() - 1, 1)
        layout.addStretch()
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            plate(
                painter, self.rect(), self.palette().base().color(), QPen(wash(self, 0.13), 1), _CARD_RADIUS
            )


class SampleTile(FlatButton):
    def __init__(self, path: Path) -> None:
        title, remark = assets.SAMPLES[path.name]
        self._remark = str(remark)
        super().__init__(str(title), tint=0)
        self._thumbnail, self._scaled = QPixmap(assets.thumbnail(path)), QPixmap()
        self.setAccessibleDescription(tr("A sample: {remark}", remark=remark))
        self.setToolTip(self._remark)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(110, 2 * self.fontMetrics().height() + 64)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, 2 * self.fontMetrics().height() + 36)

    def paint_face(self, painter: QPainter, ink: QColor) -> None:
        line, room = self.fontMetrics().height(), self.rect().adjusted(4, 4, -4, -4)
        frame, ratio = room.adjusted(0, 0, 0, -2 * line - 4), self.devicePixelRatioF()
        fitted = self._thumbnail.size().scaled(
            frame.size() * ratio, Qt.AspectRatioMode.KeepAspectRatioByExpanding
        )
        if self._scaled.size() != fitted:
            self._scaled = self._thumbnail.scaled(fitted, mode=Qt.TransformationMode.SmoothTransformation)
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(frame), RADIUS, RADIUS)
        # A brush has smooth corners, which a clip lacks.
        brush = QBrush(self._scaled)
        brush.setTransform(QTransform.fromTranslate(frame.left(), frame.top()).scale(1 / ratio, 1 / ratio))
        painter.fillPath(outline, brush)
        plate(painter, frame, None, QPen(wash(self, 0.16), 1))
        text = QRect(room.left(), frame.bottom() + 5, room.width(), line)
        font = self.font()
        font.setBold(True)
        # A narrow tile does without its remark, and may then give its title two lines.
        widths = (
            QFontMetrics(font).horizontalAdvance(self.caption),
            self.fontMetrics().horizontalAdvance(self._remark),
        )
        if max(widths) < room.width():
            self.write(painter, text.translated(0, line), self._remark, wash(self, _QUIET))
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(text.adjusted(0, 0, 0, line), Qt.TextFlag.TextWordWrap, self.caption)
