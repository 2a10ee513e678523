"""Lets a text box keep the keys that edit text, which a menu's shortcut would otherwise take."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

_Key = Qt.Key
_EDITING_KEYS = {_Key.Key_Delete, _Key.Key_Backspace, _Key.Key_Insert, _Key.Key_Home, _Key.Key_End}
_EDITING_KEYS |= {_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down}


class TextKeys(QObject):
    """For the boxes in this widget, with any modifier held."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        for box in widget.findChildren(QLineEdit):
            (box.focusProxy() or box).installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.key() in _EDITING_KEYS
        ):
            event.accept()
            return True
        return False
