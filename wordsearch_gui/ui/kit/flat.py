"""Flat buttons that paint themselves in the palette's colours. A style sheet would slow the start."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QKeyEvent, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QToolButton, QWidget

from wordsearch_gui.render.board.contrast import is_high_contrast
from wordsearch_gui.ui.kit import icons
from wordsearch_gui.ui.kit.widgets import literal

RADIUS, _PADDING, _GAP, _ICON = 6, 10, 7, 18


def wash(widget: QWidget, opacity: float, colour: QColor | None = None) -> QColor:
    """A thin coat of the text's colour, or of another, which suits both light and dark."""
    coat = QColor(colour or widget.palette().windowText().color())
    coat.setAlphaF(1 if opacity > 0.5 and is_high_contrast(widget.palette()) else opacity)
    return coat


def plate(
    painter: QPainter, box: QRect, fill: QColor | None, edge: QPen | None = None, radius: int = RADIUS
) -> None:
    inset = edge.widthF() / 2 if edge else 0
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(box).adjusted(inset, inset, -inset, -inset), radius, radius)


class FlatButton(QPushButton):
    """Filled with the highlight colour if it is `strong` or checked, and else with so much `tint`."""

    def __init__(
        self, caption: str, icon: str = "", strong: bool = False, tint: float = 0.07, centred: bool = True
    ) -> None:
        super().__init__()
        self._icon, self._strong, self._tint, self._centred = icon, strong, tint, centred
        self.set_caption(caption)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_caption(self, caption: str) -> None:
        self.caption = caption
        self.setText(literal(caption))
        self.setAccessibleName(caption)

    def sizeHint(self) -> QSize:
        metrics, lead = self.fontMetrics(), _ICON + _GAP if self._icon else 0
        return QSize(lead + metrics.horizontalAdvance(self.caption) + 2 * _PADDING + 2, metrics.height() + 14)

    def minimumSizeHint(self) -> QSize:
        return QSize(3 * _ICON, self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, role, active = self.palette(), QPalette.ColorRole, QPalette.ColorGroup.Active
        pressure = self.isEnabled() * (2 if self.isDown() else self.underMouse())
        if strong := self.isEnabled() and (self._strong or self.isChecked()):
            fill = palette.color(active, role.Highlight).darker(108 + 10 * pressure)
            ink = palette.color(active, role.HighlightedText)
        else:
            fill, ink = wash(self, self._tint + 0.07 * pressure), palette.buttonText().color()
            ink = ink if self.isEnabled() else palette.color(active, role.PlaceholderText)
        with QPainter(self) as painter:
            plate(
                painter, self.rect(), fill, QPen(ink, 1) if self._tint and is_high_contrast(palette) else None
            )
            self.paint_face(painter, ink)
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                ring = QPen(ink if strong else icons.accent(palette), 2)
                inset = 2 * strong
                plate(painter, self.rect().adjusted(inset, inset, -inset, -inset), None, ring, RADIUS - inset)

    def paint_face(self, painter: QPainter, ink: QColor) -> None:
        spare = self.width() - self.sizeHint().width()
        # The icon and the padding give way before a centred caption is cut.
        is_tight = spare < 0 and self._centred
        spare += _ICON + _GAP if is_tight and self._icon else 0
        lead = max(2, _PADDING + spare // 2) if self._centred else _PADDING
        room = self.rect().adjusted(lead, 0, -min(lead, _PADDING), 0)
        if self._icon and not is_tight:
            icons.draw(painter, self._icon, QRect(room.left(), 0, _ICON, self.height()), ink)
            room.adjust(_ICON + _GAP, 0, 0, 0)
        self.write(painter, room, self.caption, ink)

    def write(self, painter: QPainter, room: QRect, text: str, ink: QColor) -> None:
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room.width())
        painter.setPen(ink)
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)


class Tool(QToolButton):
    """Stands for a menu entry, and leaves the keyboard where it is. If `named`, it has text, given room."""

    def __init__(self, action: QAction, icon: str, named: bool = False) -> None:
        super().__init__(autoRaise=True)
        self._named = named
        action.setIcon(icons.icon(icon))
        action.setIconVisibleInMenu(False)
        self.setDefaultAction(action)
        self.setIconSize(QSize(icons.SIDE, icons.SIDE))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(action.toolTip())
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        side = max(icons.SIDE, self.fontMetrics().height()) + 12
        return QSize(side + self._named * (self.fontMetrics().horizontalAdvance(self.text()) + _GAP), side)

    def minimumSizeHint(self) -> QSize:
        return QSize(side := self.sizeHint().height(), side)

    def paintEvent(self, event: QPaintEvent) -> None:
        coat = 0.07 * self.isEnabled() * (2 if self.isDown() else self.underMouse())
        accent = icons.accent(self.palette()) if self.isChecked() else None
        ink = accent if accent and self.isEnabled() else self.palette().buttonText().color()
        side, shows_name = self.height(), self._named and self.width() >= self.sizeHint().width()
        with QPainter(self) as painter:
            plate(painter, self.rect(), wash(self, coat + 0.17 * self.isChecked(), accent))
            margin = (side - icons.SIDE) // 2
            state = QIcon.State.On if self.isChecked() else QIcon.State.Off
            mode = QIcon.Mode.Normal if self.isEnabled() else QIcon.Mode.Disabled
            painter.drawPixmap(
                margin if shows_name else (self.width() - icons.SIDE) // 2,
                margin,
                self.icon().pixmap(self.iconSize(), self.devicePixelRatioF(), mode, state),
            )
            if shows_name:
                painter.setPen(ink)
                painter.drawText(
                    self.rect().adjusted(side, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text()
                )
