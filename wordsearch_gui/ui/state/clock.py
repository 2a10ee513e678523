"""A stopwatch."""

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

_TICK_MS = 250


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


class Clock(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._banked, self._since = 0.0, 0.0
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.ticked)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def seconds(self) -> float:
        return self._banked + (monotonic() - self._since) * self.running

    def set(self, seconds: float) -> None:
        self._banked, self._since = seconds, monotonic()
        self.ticked.emit()

    def run(self, wanted: bool) -> None:
        if wanted != self.running:
            self.set(self.seconds)
            self._timer.start() if wanted else self._timer.stop()
