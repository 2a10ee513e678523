"""A form whose controls each stand for one named value."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QWidget,
)

from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.kit.choice import Choice
from wordsearch_gui.ui.kit.widgets import column, label, plain

Control = QCheckBox | QSpinBox | QLineEdit | QPlainTextEdit | Choice[Any]
_LINES_OF_TEXT = 3


def text_box(placeholder: str = "") -> QPlainTextEdit:
    box = QPlainTextEdit(tabChangesFocus=True, placeholderText=placeholder)
    box.setFixedHeight(_LINES_OF_TEXT * box.fontMetrics().lineSpacing() + 12)
    return box


def _value(control: Control) -> object:
    match control:
        case QCheckBox():
            return control.isChecked()
        case QSpinBox():
            return control.value()
        case QLineEdit():
            return control.text()
        case QPlainTextEdit():
            return control.toPlainText()
    return control.value


def _show(control: Control, value: Any) -> None:
    match control:
        case QCheckBox():
            control.setChecked(value)
        case QSpinBox():
            control.setValue(value)
        case QLineEdit():
            control.setText(value)
        case QPlainTextEdit():
            control.setPlainText(value)
        case _:
            control.choose(value, str(value))


class Fields(QWidget):
    """Calls `change` with the name and the value of what the user changes. Some controls are under More."""

    def __init__(self, change: Callable[[str, Any], None]) -> None:
        super().__init__()
        self._change = change
        self.controls: dict[str, Any] = {}
        self._rows: dict[str, QWidget] = {}
        self._main, self._more = column(spacing=8), column(spacing=8)
        self.more = QToolButton(autoRaise=True)
        self.more.setCheckable(True)
        self.more.setText(tr("More"))
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._folded = QWidget()
        self._folded.setLayout(self._more)
        self.more.toggled.connect(self._unfold)
        self.setLayout(column(self._main, self.more, self._folded, None, spacing=8))
        self._unfold(False)

    def _unfold(self, shown: bool) -> None:
        self.more.setArrowType(Qt.ArrowType.DownArrow if shown else Qt.ArrowType.RightArrow)
        self._folded.setVisible(shown)

    def add(self, name: str, caption: str, control: Control, more: bool = False) -> None:
        self.controls[name], self._rows[name] = control, (line := QWidget())
        control.setAccessibleName(plain(caption))
        control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if isinstance(control, QCheckBox):
            control.setText(caption)
            control.setToolTip(control.toolTip() or caption)
            line.setLayout(column(control))
            signal = control.toggled
        else:
            line.setLayout(column(text := label(caption, wrap=True), control, spacing=2))
            text.setBuddy(control)
            signal = control.currentIndexChanged if isinstance(control, QComboBox) else control.textChanged
        signal.connect(lambda *_: self._change(name, _value(control)))
        (self._more if more else self._main).addWidget(line)

    def shown_values(self) -> dict[str, Any]:
        return {name: _value(control) for name, control in self.controls.items()}

    def show_values(self, values: Mapping[str, object], hidden: Collection[str] = ()) -> None:
        for name, control in self.controls.items():
            self._rows[name].setVisible(name not in hidden)
            if _value(control) != values[name]:
                with QSignalBlocker(control):
                    _show(control, values[name])
