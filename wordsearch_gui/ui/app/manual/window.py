"""The manual's window: a search box and the contents, beside the page."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QFrame, QLineEdit, QListWidget, QListWidgetItem, QWidget

from wordsearch_gui.core.messages import tr, tr_count
from wordsearch_gui.ui.app.manual.pages import read_pages
from wordsearch_gui.ui.app.manual.reader import Reader
from wordsearch_gui.ui.kit.flat import Tool
from wordsearch_gui.ui.kit.widgets import column, label, line_unit, resize_within_screen, row

_Key = QKeySequence.StandardKey


def _plain(markdown: str) -> str:
    document = QTextDocument()
    document.setMarkdown(markdown)
    return document.toPlainText().lower()


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("WordSearch Guide"))
        self._pages = read_pages()
        self._texts = [_plain(page.markdown) for page in self._pages]
        self.reader, self.contents, self.matches = Reader(self._pages), QListWidget(), label()
        self.search = QLineEdit(placeholderText=tr("Search the guide"), clearButtonEnabled=True)
        self._back = QAction(tr("Back"), self)
        self._back.setShortcuts(_Key.Back)
        self.back_button = Tool(self._back, "previous")
        self._lay_out()
        self._connect()
        self._follow_reader()
        self.reader.setFocus()
        resize_within_screen(self, 980, 720)

    def _lay_out(self) -> None:
        line = line_unit(self)
        for page in self._pages:
            QListWidgetItem(page.title, self.contents).setSizeHint(QSize(0, line + 10))
        self.search.setAccessibleName(tr("Search the guide"))
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setFrameShape(QFrame.Shape.NoFrame)
        self.contents.viewport().setAutoFillBackground(False)
        self.matches.hide()
        side = QWidget()
        side.setLayout(column(row(self.back_button, self.search), self.matches, self.contents, margin=8))
        side.setFixedWidth(14 * line)
        layout = row(side, self.reader)
        layout.setSpacing(0)
        self.setLayout(layout)

    def _connect(self) -> None:
        self._back.triggered.connect(self.reader.go_back)
        self.reader.turned.connect(self._follow_reader)
        self.contents.currentRowChanged.connect(self._turn_to)
        self.search.textChanged.connect(self._look_up)
        self.search.returnPressed.connect(self._find_next)
        QShortcut(_Key.FindNext, self).activated.connect(self._find_next)
        QShortcut(_Key.Find, self).activated.connect(self._start_searching)
        QShortcut(_Key.Close, self).activated.connect(self.close)

    def _start_searching(self) -> None:
        self.search.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _follow_reader(self) -> None:
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(self._pages.index(self.reader.page))
        self._back.setEnabled(bool(self.reader.trail))
        self.reader.mark(self.search.text())

    def _turn_to(self, index: int) -> None:
        self.reader.turn_to(self._pages[index])
        self.reader.find_next(self.search.text())

    def _pages_with(self, text: str) -> list[int]:
        return [index for index, each in enumerate(self._texts) if text.lower() in each]

    def _look_up(self, text: str) -> None:
        """Leaves the pages that have the text in the contents, and goes to its first place."""
        found = self._pages_with(text)
        with QSignalBlocker(self.contents):
            for index in range(len(self._pages)):
                self.contents.setRowHidden(index, index not in found)
        self.matches.setText(
            tr_count(
                "On {count:,} page. Enter finds the next.",
                "On {count:,} pages. Enter finds the next.",
                len(found),
            )
            if found
            else tr("Not found")
        )
        self.matches.setVisible(bool(text))
        self.reader.mark(text)
        if text and found:
            self.reader.moveCursor(QTextCursor.MoveOperation.Start)
            self._find_next()

    def _find_next(self) -> None:
        text, here = self.search.text(), self._pages.index(self.reader.page)
        if text and not self.reader.find_next(text) and (found := self._pages_with(text)):
            self._turn_to(next((index for index in found if index > here), found[0]))
