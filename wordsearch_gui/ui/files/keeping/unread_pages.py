"""Keeps a book whose pages are still being read from passing for a whole one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from wordsearch_gui.core.errors import counted
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.state.document import Document

_WAIT, _STOP = "Wait for the Rest", "Stop Reading"


def _wait(parent: QWidget, document: Document) -> None:
    dialog = QProgressDialog("Reading the rest…", "Cancel", 0, 0, parent)
    dialog.setWindowTitle("WordSearch")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)

    def follow() -> None:
        dialog.setLabelText(f"Reading the rest… {counted(document.page_count, 'puzzle')} so far.")
        if not document.is_arriving:
            dialog.accept()

    document.arrived.connect(follow)
    dialog.exec()
    document.arrived.disconnect(follow)
    dialog.deleteLater()


def settle_book(parent: QWidget, document: Document) -> bool:
    """Whether the book is whole now, or the user has chosen to do without the rest."""
    if not document.is_arriving:
        return True
    question = f"{document.origin.name} is still being read."
    detail = f"So far it has {counted(document.page_count, 'puzzle')}. If you stop, the rest is left out."
    choice = dialogs.ask(parent, question, detail, _WAIT, _STOP)
    if choice == _STOP:
        document.stop_arrivals()
    elif choice and document.is_arriving:
        _wait(parent, document)
    return choice == _STOP or (choice == _WAIT and not document.origin.partial)
