"""Lets one window at a time change the files that all of them share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLockFile

from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.core.messages import Message

WAIT_MS = 2000


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds the lock file at `path`. Raises `WriteError` or `OSError` if that cannot be had."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path))
    if not lock.tryLock(WAIT_MS):
        is_held = lock.error() == QLockFile.LockError.LockFailedError
        cause = Message("another window is using it") if is_held else Message("it cannot be locked")
        raise WriteError(cause, file=str(path.parent))
    try:
        yield
    finally:
        lock.unlock()
