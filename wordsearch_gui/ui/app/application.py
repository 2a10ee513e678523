"""The process around the window: signals, unexpected errors, and files that the system hands over."""

import gettext
import signal
import sys
from collections.abc import Callable
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from wordsearch_gui import __version__, assets, tuning
from wordsearch_gui.core import messages
from wordsearch_gui.ui.app.frame import Frame

if TYPE_CHECKING:
    from wordsearch_gui.ui.app.window import MainWindow

_SIGNAL_POLL_MS, _LONGEST_WAIT_FOR_PAINT_MS = 200, 500


def _await_paint(frame: Frame) -> None:
    waiting = QEventLoop()
    frame.painted.connect(waiting.quit)
    QTimer.singleShot(_LONGEST_WAIT_FOR_PAINT_MS, waiting, waiting.quit)
    frame.update()
    waiting.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


class Application(QApplication):
    _window: "MainWindow | None" = None
    _handed_over, _signalled = "", 0

    def __init__(self) -> None:
        # Cocoa sends back as files to open any arguments that Qt was not given. Qt would act on options.
        given = dict.fromkeys([*sys.orig_argv, *sys.argv])
        super().__init__(["WordSearch", *(each for each in given if each.isprintable() and each[:1] != "-")])
        messages.speak(gettext.translation("wordsearch", assets.resource("locale"), fallback=True))
        self.setApplicationName("WordSearch")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("wordsearch")
        self.setWindowIcon(QIcon(str(assets.resource("wordsearch.svg"))))

    def exit_on(self, *numbers: signal.Signals) -> None:
        for number in numbers:
            signal.signal(number, self._stop)
        # Python runs signal handlers only while it runs Python.
        poll = QTimer(self, interval=_SIGNAL_POLL_MS)
        poll.timeout.connect(lambda: None)
        poll.start()

    def _stop(self, received: int, _frame: object) -> None:
        self._signalled = 128 + received
        self.exit(self._signalled)

    def show_window(self, opens: bool = False) -> "MainWindow":
        """The frame is painted, and its start screen unless a puzzle `opens`, before the rest is imported."""
        sys.excepthook = self._survive
        frame = Frame()
        frame.show()
        _await_paint(frame)
        if not opens:
            frame.pages.setCurrentWidget(frame.start_screen)
            _await_paint(frame)
        from wordsearch_gui.ui.app.window import MainWindow

        self._window = MainWindow(frame)
        tuning.for_window()
        return self._window

    def run(self, begin: "Callable[[MainWindow], None]", opens: bool) -> int:
        window = self.show_window(opens)
        begin(window)
        if self._handed_over:
            window.files.open_path(self._handed_over)
        status = self._signalled or (self.exec() if window.frame.isVisible() else 0)
        window.shut_down()
        return status

    def _survive(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        from wordsearch_gui.ui.kit import dialogs

        dialogs.show_unexpected(self._window.frame if self._window else None, error)

    def event(self, event: QEvent) -> bool:
        # How macOS delivers a double-clicked file.
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if self._window:
            self._window.files.open_path(event.file())
        else:
            self._handed_over = event.file()
        return True
