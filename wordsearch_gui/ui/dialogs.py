"""Dialogs, for what needs a decision or attention. Their text is never read as HTML."""

import platform
import traceback

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from wordsearch_gui import __version__

_UNEXPECTED = "unexpected-error"


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "WordSearch", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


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
