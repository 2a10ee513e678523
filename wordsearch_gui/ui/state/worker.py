"""Runs long work in a thread and hands the result to the main thread."""

import gc
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cache, partial
from threading import Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.tuning import collect_if_due, give_way, workers_paused

T = TypeVar("T")
Post = Callable[[Callable[[], None]], None]
_COLLECTION_MS = 15


class _Cancelled(BaseException):
    """Not an `Exception`, so that no reader mistakes it for a damaged file."""


@dataclass(eq=False)
class Job:
    """A job with no label runs without a progress bar. One that `writes` is finished even at the exit.

    One in the `background` is shown and cancelled only while no other is. Other jobs pause for a
    delivery, unless it `asks` the user something.
    """

    label: str
    deliver: Callable[[Any], object]
    writes: bool = False
    asks: bool = False
    background: bool = False
    fraction: float = 0.0
    cancelled: Event = field(default_factory=Event)

    def report(self, fraction: float) -> None:
        give_way()
        if self.cancelled.is_set():
            raise _Cancelled
        self.fraction = fraction


class _Collector(QTimer):
    """Python collects garbage in whichever thread is running, and a Qt object that dies in another thread
    than its own can crash the app. So while any job runs, the main thread alone collects."""

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance(), interval=_COLLECTION_MS)
        self._threads: list[Thread] = []
        self.timeout.connect(self._collect)

    def start_beside(self, thread: Thread) -> None:
        gc.disable()
        self._threads.append(thread)
        thread.start()
        if not self.isActive():
            self.start()

    def _collect(self) -> None:
        collect_if_due()
        self._threads = [each for each in self._threads if each.is_alive()]
        if not self._threads:
            self.stop()
            gc.enable()


_collector = cache(_Collector)


class Worker(QObject):
    """Each lane has one job: a new job cancels the old one, whose result is dropped if it still comes."""

    changed = Signal()
    failed = Signal(object)
    cancelled_by_user = Signal()
    # The job in the background has failed, or the user has cancelled it.
    broke_off = Signal()
    _finished = Signal(object, object, object)
    _posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[str, Job] = {}
        self._threads: list[Thread] = []
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._posted.connect(self._deliver_part, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._jobs

    @property
    def shown_job(self) -> Job | None:
        return next(iter(self._shown().values()), None)

    def _shown(self) -> dict[str, Job]:
        labelled = {lane: job for lane, job in self._jobs.items() if job.label}
        return {lane: job for lane, job in labelled.items() if not job.background} or labelled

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
        deliver: Callable[[T], object],
        writes: bool = False,
        asks: bool = False,
    ) -> None:
        self._launch(lane, Job(label, deliver, writes, asks), work)

    def start_in_parts(
        self,
        lane: str,
        label: str,
        work: Callable[[Progress, Post], T],
        deliver: Callable[[T], None],
    ) -> None:
        """The work may post calls to the main thread. They are made in order, unless it is cancelled."""
        job = Job(label, deliver)
        self._launch(lane, job, lambda progress: work(progress, partial(self._posted.emit, job)))

    def send_to_background(self, lane: str, new_lane: str, label: str) -> None:
        self.cancel(new_lane)
        self._jobs[new_lane] = job = self._jobs.pop(lane)
        job.label, job.background = label, True
        self.changed.emit()

    def _launch(self, lane: str, job: Job, work: Callable[[Progress], object]) -> None:
        self.cancel(lane)
        self._jobs[lane] = job
        thread = Thread(target=self._run, args=(job, work), name=lane, daemon=True)
        self._threads = [*(each for each in self._threads if each.is_alive()), thread]
        _collector().start_beside(thread)
        self.changed.emit()

    def cancel(self, *lanes: str) -> None:
        for lane in lanes:
            if job := self._jobs.pop(lane, None):
                job.cancelled.set()
                self.changed.emit()

    def cancel_shown(self) -> None:
        if shown := self._shown():
            self.cancel(*shown)
            self.cancelled_by_user.emit()
            if any(job.background for job in shown.values()):
                self.broke_off.emit()

    def shut_down(self) -> None:
        self.cancel(*(lane for lane, job in self._jobs.items() if not job.writes))
        for thread in self._threads:
            thread.join(timeout=None if self._jobs else 5)

    def _run(self, job: Job, work: Callable[[Progress], object]) -> None:
        result, failure = None, None
        try:
            result = work(job.report)
        except _Cancelled:
            return
        except Exception as error:
            failure = error
        if not job.cancelled.is_set():
            # In a closure, or Qt would convert a list or a tuple item by item.
            self._finished.emit(job, lambda: result, failure)

    def _deliver_part(self, job: Job, call: Callable[[], None]) -> None:
        if job in self._jobs.values():
            with workers_paused():
                call()
            self.changed.emit()

    def _deliver(self, job: Job, result: Callable[[], object], failure: Exception | None) -> None:
        if (lane := next((lane for lane, each in self._jobs.items() if each is job), None)) is None:
            return
        del self._jobs[lane]
        self.changed.emit()
        if failure and job.background:
            self.broke_off.emit()
        if isinstance(failure, InputError):
            self.failed.emit(failure)
        elif failure:
            raise failure
        else:
            with nullcontext() if job.asks else workers_paused():
                job.deliver(result())
