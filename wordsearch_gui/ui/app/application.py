"""The process around the window: signals, unexpected errors, and files that the system hands over."""

import signal
import sys
from collections.abc import Callable
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QTimer, QTranslator
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from wordsearch_gui import __version__, assets, tuning
from wordsearch_gui.core import messages
from wordsearch_gui.ui.app.frame import Frame
from wordsearch_gui.ui.app.speech import speak
from wordsearch_gui.ui.state.settings import WINDOW_LANGUAGE, Settings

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
        self._qts_words = QTranslator(self)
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
        """The frame is painted before the rest is imported, with its start screen unless a file `opens`."""
        sys.excepthook = self._survive
        speak(Settings().get(WINDOW_LANGUAGE, ""), self._qts_words)
        frame = Frame()
        if not opens:
            frame.pages.setCurrentWidget(frame.start_screen)
        frame.show()
        _await_paint(frame)
        from wordsearch_gui.ui.app.window import MainWindow

        self._window = MainWindow(frame)
        self._window.language_chosen.connect(lambda: QTimer.singleShot(0, self, self._build_again))
        tuning.for_window()
        return self._window

    def _build_again(self) -> None:
        """In the new language, with the same file.

        If the user keeps unsaved work open, it waits for the next start.
        """
        if not (old := self._window):
            return
        file = old.document.origin.file
        if not old.frame.may_close():
            old.banner.tell(messages.tr("The language will change when WordSearch is started again."))
            return
        self.show_window(opens=bool(file)).start(file or None)
        old.frame.hide()
        old.frame.deleteLater()

    def run(self, begin: "Callable[[MainWindow], None]", opens: bool) -> int:
        window = self.show_window(opens)
        begin(window)
        if self._handed_over:
            window.files.open_path(self._handed_over)
        status = self._signalled or (self.exec() if window.frame.isVisible() else 0)
        (self._window or window).shut_down()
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
