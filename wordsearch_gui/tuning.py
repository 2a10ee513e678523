"""Our changes to Python's garbage collector and its lock. docs/development/figures.md has each gain."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

# Each call from Qt into Python waits this long for a busy worker. Python's own 5 ms would add up to stalls.
_SWITCH_INTERVAL = 0.0002
# A full collection over a huge answer stalls the window, so they are made rare.
_COLLECTION_THRESHOLDS = (10_000, 2, 200)
_LONGEST_PAUSE = 0.1
_may_work = Event()
_may_work.set()


def for_any_start() -> None:
    # We do no large matrix work, and starting its threads slows the loading of NumPy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def stop_collecting() -> None:
    """One report, or the loading of Qt, leaves no garbage worth the time that looking for it takes."""
    gc.disable()


def before_exit() -> None:
    """Python would look through everything once more."""
    gc.freeze()


def for_window() -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    gc.enable()


def collect_if_due() -> None:
    """What Python does by itself, for the times when that is turned off."""
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    if due := [generation for generation, (count, most) in enumerate(counts) if count > most]:
        gc.collect(max(due))


@contextmanager
def workers_paused() -> Iterator[None]:
    """For painting, whose thousands of calls into Qt would each have to win the interpreter lock back."""
    outermost = _may_work.is_set()
    _may_work.clear()
    try:
        yield
    finally:
        if outermost:
            _may_work.set()


def give_way() -> None:
    """Workers call this often."""
    _may_work.wait(_LONGEST_PAUSE)
