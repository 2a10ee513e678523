"""The process around the window: signals, unexpected errors, and files that the system hands over."""

import signal
import sys
from types import TracebackType

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from wordsearch_gui import __version__, assets, tuning
from wordsearch_gui.core.sheet import Book
from wordsearch_gui.ui.app.window import MainWindow
from wordsearch_gui.ui.kit import dialogs

_SIGNAL_POLL_MS = 200


class Application(QApplication):
    _window: MainWindow | None = None

    def __init__(self) -> None:
        super().__init__(["WordSearch"])
        self.setApplicationName("WordSearch")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("wordsearch")
        self.setWindowIcon(QIcon(str(assets.resource("wordsearch.svg"))))

    def exit_on(self, *numbers: signal.Signals) -> None:
        for number in numbers:
            signal.signal(number, lambda received, _frame: self.exit(128 + received))
        # Python runs signal handlers only while it runs Python.
        poll = QTimer(self, interval=_SIGNAL_POLL_MS)
        poll.timeout.connect(lambda: None)
        poll.start()

    def show_window(self) -> MainWindow:
        sys.excepthook = self._survive
        self._window = MainWindow()
        self._window.show()
        tuning.for_window()
        return self._window

    def run(
        self,
        name: str | None,
        wrap: bool | None,
        loose: bool | None,
        word_list: str | None,
        made: Book | None = None,
    ) -> int:
        window = self.show_window()
        if made:
            window.document.open_unsaved(made.sheets)
        else:
            window.start(name, wrap, loose, word_list)
        status = self.exec()
        window.shut_down()
        return status

    def _survive(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        dialogs.show_unexpected(self._window, error)

    def event(self, event: QEvent) -> bool:
        # How macOS delivers a double-clicked file.
        if isinstance(event, QFileOpenEvent) and self._window:
            self._window.files.open_path(event.file())
            return True
        return super().event(event)
