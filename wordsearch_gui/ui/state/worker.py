"""Runs long work in a thread and hands the result to the main thread."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.tuning import give_way, workers_paused

T = TypeVar("T")


class _Cancelled(BaseException):
    """Not an `Exception`, so that no reader mistakes it for a damaged file."""


@dataclass(eq=False)
class Job:
    """A job with no label runs without a progress bar. One that `writes` is finished even at the exit."""

    label: str
    deliver: Callable[[Any], None]
    writes: bool = False
    fraction: float = 0.0
    cancelled: Event = field(default_factory=Event)

    def report(self, fraction: float) -> None:
        give_way()
        if self.cancelled.is_set():
            raise _Cancelled
        self.fraction = fraction


class Worker(QObject):
    """Each lane has one job: a new job cancels the old one, whose result is dropped if it still comes."""

    changed = Signal()
    failed = Signal(object)
    cancelled_by_user = Signal()
    _finished = Signal(str, object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[str, Job] = {}
        self._threads: list[Thread] = []
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._jobs

    @property
    def shown_job(self) -> Job | None:
        return next((job for job in self._jobs.values() if job.label), None)

    @property
    def is_writing(self) -> bool:
        return any(job.writes for job in self._jobs.values())

    def is_running(self, lane: str) -> bool:
        return lane in self._jobs

    def start(
        self,
        lane: str,
        label: str,
        work: Callable[[Progress], T],
        deliver: Callable[[T], None],
        writes: bool = False,
    ) -> None:
        self.cancel(lane)
        self._jobs[lane] = job = Job(label, deliver, writes)
        thread = Thread(target=self._run, args=(lane, job, work), name=lane, daemon=True)
        self._threads = [*(each for each in self._threads if each.is_alive()), thread]
        thread.start()
        self.changed.emit()

    def cancel(self, *lanes: str) -> None:
        for lane in lanes:
            if job := self._jobs.pop(lane, None):
                job.cancelled.set()
                self.changed.emit()

    def cancel_shown(self) -> None:
        if lanes := [lane for lane, job in self._jobs.items() if job.label]:
            self.cancel(*lanes)
            self.cancelled_by_user.emit()

    def shut_down(self) -> None:
        self.cancel(*(lane for lane, job in self._jobs.items() if not job.writes))
        for thread in self._threads:
            thread.join(timeout=None if self._jobs else 5)

    def _run(self, lane: str, job: Job, work: Callable[[Progress], object]) -> None:
        result, failure = None, None
        try:
            result = work(job.report)
        except _Cancelled:
            return
        except Exception as error:
            failure = error
        if not job.cancelled.is_set():
            # In a closure, or Qt would convert a list or a tuple item by item.
            self._finished.emit(lane, job, lambda: result, failure)

    def _deliver(self, lane: str, job: Job, result: Callable[[], object], failure: Exception | None) -> None:
        if self._jobs.get(lane) is not job:
            return
        del self._jobs[lane]
        self.changed.emit()
        if isinstance(failure, InputError):
            self.failed.emit(failure)
        elif failure:
            raise failure
        else:
            with workers_paused():
                job.deliver(result())
