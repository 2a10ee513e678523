"""Keeps what is being typed into a dialog, so that it outlasts a crash or a logout."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLockFile, QObject, QTimer, SignalInstance
from PySide6.QtWidgets import QDialog

from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.core.messages import Message
from wordsearch_gui.formats.writing import write_files
from wordsearch_gui.ui.state import settings

VERSION, DELAY_MS = 1, 400
Fields = Mapping[str, object]


class Kind(Enum):
    """Each value is the title of its dialog. Only earlier releases leave drafts of `MAKE`."""

    MAKE = Message("Make a Puzzle")
    REVIEW = Message("Review the Reading")
    WORDS = Message("Add Words")


def lock_for(path: Path) -> QLockFile:
    """Held as long as its owner lives. Qt takes over a lock whose process is dead."""
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)
    return lock


def _folder() -> Path:
    return settings.data_folder() / "drafts"


class Draft(QObject):
    """`fields` are those that a dead window left, if any."""

    def __init__(self, kind: Kind, path: Path | None = None) -> None:
        super().__init__()
        self.fields: Fields = {}
        self._path = path or _folder() / f"{kind.name.lower()}-{os.urandom(8).hex()}.json"
        self._lock = lock_for(self._path)
        self._present: Callable[[], Fields] = lambda: self.fields
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._write)

    def text(self, key: str = "text") -> str:
        return value if isinstance(value := self.fields.get(key), str) else ""

    def claim(self) -> bool:
        """Unless a living window has it. A damaged one is set aside."""
        if not self._lock.tryLock(0):
            return False
        with suppress(OSError, ValueError, RecursionError):
            self.fields = fields if isinstance(fields := json.loads(self._path.read_bytes()), dict) else {}
        if not self.text():
            with suppress(OSError):
                self._path.rename(f"{self._path}.damaged")
            self.release()
        return bool(self.text())

    def release(self) -> None:
        self._lock.unlock()

    def follow(self, dialog: QDialog, present: Callable[[], Fields], *changes: SignalInstance) -> None:
        """Until the user ends the dialog. An exit from outside leaves it unfinished."""
        self._present = present
        self.setParent(dialog)
        for change in changes:
            change.connect(self._schedule)
        dialog.finished.connect(self.discard)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._flush)

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _flush(self) -> None:
        if self._timer.isActive():
            self._write()

    def _write(self) -> None:
        self.fields = self._present()
        if not self.text().strip():
            self.discard()
            return
        # The recovery copy says so if the data folder takes no files.
        with suppress(OSError, WriteError):
            _folder().mkdir(parents=True, exist_ok=True)
            if self._lock.isLocked() or self._lock.tryLock(0):
                write_files({str(self._path): json.dumps({"format": VERSION, **self.fields}).encode()})

    def discard(self) -> None:
        self._timer.stop()
        with suppress(OSError):
            self._path.unlink()
        self.release()


def _left(kind: Kind) -> Iterator[Draft]:
    paths = sorted(_folder().glob(f"{kind.name.lower()}-*.json"))
    return filter(Draft.claim, (Draft(kind, path) for path in paths))


def resume(kind: Kind) -> Draft:
    """One that a dead window left, or else a new one."""
    return next(_left(kind), None) or Draft(kind)


def waiting() -> Kind | None:
    for kind in Kind:
        for draft in _left(kind):
            draft.release()
            return kind
    return None
