"""Dialogs, for what needs a decision or attention. Their text is never read as HTML."""

import os
import platform
import traceback
from collections.abc import Callable, Mapping, Sequence
from html import escape
from threading import get_ident
from typing import TypeVar

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QIcon, QKeySequence, QPalette, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QProgressDialog,
    QWidget,
)

from wordsearch_gui import __version__
from wordsearch_gui.core.limits import MAX_WORD_LENGTH
from wordsearch_gui.core.messages import Text, first_of, tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.ui.kit.widgets import column, label, plain, row

T = TypeVar("T")
Choice = TypeVar("Choice", bound=Text)
_TEXT_COLUMNS, _NAMED_FILES = 48, 5
_PROGRESS_STEPS, _PATIENCE_MS = 1000, 500
_LIST_LINES = 10
_UNEXPECTED = "unexpected-error"


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "WordSearch", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def ask(parent: QWidget, question: str, detail: str, *choices: Choice) -> Choice | None:
    """The choice made, or `None` for Cancel. The first is the default."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    box.setInformativeText(detail)
    roles = [QMessageBox.ButtonRole.AcceptRole] + [QMessageBox.ButtonRole.DestructiveRole] * len(choices)
    buttons = [box.addButton(str(choice), role) for choice, role in zip(choices, roles, strict=False)]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    return next((choice for choice, each in zip(choices, buttons, strict=True) if each is clicked), None)


class TypingDialog(QDialog):
    """What has been typed into `box`, over its `first` text, is never dropped without a question."""

    def __init__(self, parent: QWidget, box: QPlainTextEdit, first: str = "") -> None:
        super().__init__(parent)
        box.setPlainText(first)
        self.box, self._first = box, box.toPlainText()

    @property
    def is_edited(self) -> bool:
        return self.box.toPlainText() != self._first

    def reject(self) -> None:
        typed = self.is_edited and self.box.toPlainText().strip()
        if not typed or ask(self, tr("Discard what you typed?"), "", tr("Discard")):
            super().reject()


def _run(dialog: QDialog) -> bool:
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def ask_form(
    parent: QWidget,
    title: str,
    fields: Mapping[str, QWidget],
    accept: str,
    is_valid: Callable[[], bool] = lambda: True,
) -> bool:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    form = QFormLayout(dialog)
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    for name, widget in fields.items():
        form.addRow(name, widget)
        widget.setAccessibleName(plain(name))
    form.addRow(dialog_buttons(dialog, accept, is_valid))
    dialog.setMinimumWidth(320)
    return _run(dialog)


def ask_lines(
    parent: QWidget,
    title: str,
    prompt: str,
    example: str,
    accept: str,
    prepare: Callable[[TypingDialog], None],
) -> str | None:
    """Enter starts a line, so Ctrl+Enter accepts."""
    dialog = TypingDialog(parent, box := QPlainTextEdit(tabChangesFocus=True, placeholderText=example))
    dialog.setWindowTitle(title)
    box.setAccessibleName(prompt)
    metrics, keys = box.fontMetrics(), [QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")]
    shortcut = QShortcut(dialog)
    shortcut.setKeys(keys)
    shortcut.activated.connect(dialog.accept)
    box.setMinimumSize(metrics.averageCharWidth() * _TEXT_COLUMNS, metrics.lineSpacing() * _LIST_LINES)
    hint = label(tr("{keys} to finish", keys=keys[1].toString(QKeySequence.SequenceFormat.NativeText)))
    hint.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    dialog.setLayout(
        column(label(prompt), box, row(hint, dialog_buttons(dialog, accept)), margin=12, spacing=8)
    )
    prepare(dialog)
    return box.toPlainText() if _run(dialog) else None


def dialog_buttons(
    dialog: QDialog, accept: str, is_valid: Callable[[], bool] = lambda: True
) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.button(QDialogButtonBox.StandardButton.Ok).setText(accept)
    for each in buttons.buttons():
        each.setIcon(QIcon())
    buttons.accepted.connect(lambda: dialog.accept() if is_valid() else None)
    buttons.rejected.connect(dialog.reject)
    return buttons


def ask_texts(parent: QWidget, title: str, fields: Mapping[str, str]) -> list[str] | None:
    """`fields` are the names with their present texts."""
    boxes = {name: QLineEdit(maxLength=MAX_WORD_LENGTH) for name in fields}
    for box, text in zip(boxes.values(), fields.values(), strict=True):
        box.setMinimumWidth(box.fontMetrics().averageCharWidth() * _TEXT_COLUMNS)
        box.setText(text)
        box.selectAll()
    return [box.text() for box in boxes.values()] if ask_form(parent, title, boxes, tr("OK")) else None


def file_kind(name: str, *extensions: str) -> str:
    """A filter for a file dialog. That of GTK matches case, and cameras and DOS write capitals."""
    patterns = (f"*{case(each)}" for case in (str.lower, str.upper) for each in extensions)
    return f"{name} ({' '.join(patterns)})"


def may_replace(parent: QWidget, paths: Sequence[str], why: str = "") -> bool:
    """Asks if any of these exists."""
    names = [os.path.basename(path) for path in paths if os.path.lexists(path)]
    listed = first_of(names, _NAMED_FILES)
    return not names or bool(ask(parent, tr("Replace {listed}?", listed=listed), why, tr("Replace")))


class _CancelledError(Exception):
    pass


def wait_for(parent: QWidget, text: str, work: Callable[[Progress], T]) -> T | None:
    """For work that must end before anything else happens. A dialog appears if it is slow."""
    dialog = QProgressDialog(text, tr("Cancel"), 0, _PROGRESS_STEPS + 1, parent, minimumDuration=_PATIENCE_MS)
    dialog.setWindowTitle("WordSearch")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    main = get_ident()

    def report(fraction: float) -> None:
        # The solver may report from a second thread too.
        if get_ident() == main:
            dialog.setValue(round(fraction * _PROGRESS_STEPS))
            if dialog.wasCanceled():
                raise _CancelledError

    try:
        return work(report)
    except _CancelledError:
        return None
    finally:
        dialog.reset()
        dialog.deleteLater()


def show_unexpected(parent: QWidget | None, error: BaseException) -> None:
    # An error in painting would otherwise open a dialog for every frame.
    if any(each.objectName() == _UNEXPECTED and each.isVisible() for each in QApplication.topLevelWidgets()):
        return
    versions = ", ".join(
        [
            f"WordSearch {__version__}",
            f"Python {platform.python_version()}",
            f"Qt {qVersion()}",
        ]
    )
    details = f"{versions}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
    text = tr("Something went wrong inside WordSearch. Your puzzle is still open, and you can carry on.")
    box = _box(parent, QMessageBox.Icon.Warning, text)
    box.setObjectName(_UNEXPECTED)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setDetailedText(details)
    box.addButton(QMessageBox.StandardButton.Close)
    copy = box.addButton(tr("Copy Details"), QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    box.show()


def show_about(parent: QWidget) -> None:
    paragraphs = (
        tr("Solves, makes and plays word-search puzzles, including those whose words wrap around the edges."),
        tr("It never uses the network."),
        tr("Built with Qt {version} and PySide6, under the LGPL 3.", version=qVersion()),
    )
    body = "".join(f"<p>{escape(each)}</p>" for each in paragraphs)
    QMessageBox.about(parent, tr("About WordSearch"), f"<h3>WordSearch {__version__}</h3>{body}")
