"""Keeps a book whose pages are still being read from passing for a whole one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from wordsearch_gui.core.messages import Message, tr, tr_count
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.state.document import Document

_WAIT, _STOP = Message("Wait for the Rest"), Message("Stop Reading")


def _wait(parent: QWidget, document: Document) -> None:
    dialog = QProgressDialog(tr("Reading the rest…"), tr("Cancel"), 0, 0, parent)
    dialog.setWindowTitle("WordSearch")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)

    def follow() -> None:
        dialog.setLabelText(
            tr_count(
                "Reading the rest… {count:,} puzzle so far.",
                "Reading the rest… {count:,} puzzles so far.",
                document.page_count,
            )
        )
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
    question = tr("{name} is still being read.", name=document.origin.name)
    detail = tr_count(
        "So far it has {count:,} puzzle. If you stop, the rest is left out.",
        "So far it has {count:,} puzzles. If you stop, the rest is left out.",
        document.page_count,
    )
    choice = dialogs.ask(parent, question, detail, _WAIT, _STOP)
    if choice == _STOP:
        document.stop_arrivals()
    elif choice and document.is_arriving:
        _wait(parent, document)
    return choice == _STOP or (choice == _WAIT and not document.origin.partial)
