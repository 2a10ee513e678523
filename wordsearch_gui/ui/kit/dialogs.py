"""Dialogs, for what needs a decision or attention. Their text is never read as HTML."""

import platform
import traceback
from collections.abc import Mapping

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from wordsearch_gui import __version__
from wordsearch_gui.core.limits import MAX_WORD_LENGTH

_UNEXPECTED = "unexpected-error"


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "WordSearch", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def ask(parent: QWidget, question: str, detail: str, *choices: str) -> str | None:
    """The choice made, or `None` for Cancel. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    box.setInformativeText(detail)
    roles = [QMessageBox.ButtonRole.AcceptRole] + [QMessageBox.ButtonRole.DestructiveRole] * len(choices)
    buttons = [box.addButton(choice, role) for choice, role in zip(choices, roles, strict=False)]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return next((choice for choice, each in zip(choices, buttons, strict=True) if each is clicked), None)


def ask_form(parent: QWidget, title: str, fields: Mapping[str, QWidget], accept: str) -> bool:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    form = QFormLayout(dialog)
    for name, widget in fields.items():
        form.addRow(name, widget)
        widget.setAccessibleName(name.replace("&", "").rstrip(":"))
    form.addRow(dialog_buttons(dialog, accept))
    dialog.setMinimumWidth(320)
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def dialog_buttons(dialog: QDialog, accept: str) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.button(QDialogButtonBox.StandardButton.Ok).setText(accept)
    for each in buttons.buttons():
        each.setIcon(QIcon())
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def ask_text(parent: QWidget, title: str, name: str, text: str = "") -> str | None:
    box = QLineEdit(maxLength=MAX_WORD_LENGTH)
    box.setText(text)
    box.selectAll()
    return box.text() if ask_form(parent, title, {name: box}, "OK") else None


def show_unexpected(parent: QWidget | None, error: BaseException) -> None:
    # An error in painting would otherwise open a dialog for every frame.
    if any(each.objectName() == _UNEXPECTED and each.isVisible() for each in QApplication.topLevelWidgets()):
        return
    versions = f"WordSearch {__version__}, Python {platform.python_version()}, Qt {qVersion()}"
    details = f"{versions}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
    text = "Something went wrong inside WordSearch. Your puzzle is still open, and you can carry on."
    box = _box(parent, QMessageBox.Icon.Warning, text)
    box.setObjectName(_UNEXPECTED)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setDetailedText(details)
    box.addButton(QMessageBox.StandardButton.Close)
    copy = box.addButton("Copy Details", QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    box.show()


def show_about(parent: QWidget) -> None:
    QMessageBox.about(
        parent,
        "About WordSearch",
        f"<h3>WordSearch {__version__}</h3>"
        "<p>Solves word-search puzzles, including those whose words wrap around the edges. "
        "It never uses the network.</p>"
        f"<p>Built with Qt {qVersion()} and PySide6, under the LGPL 3.</p>",
    )
