"""Keeps a copy of unsaved work, and brings it back after a crash."""

import json
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer, Signal

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.formats import reports
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.sheet_json import fields_of
from wordsearch_gui.formats.writing import write_files
from wordsearch_gui.ui.state.document import Document

DELAY_MS = 400


def recovery_folder() -> Path:
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(data, "WordSearch", "recovery")


def _lock_for(path: Path) -> QLockFile:
    """Held as long as the window lives. Qt takes over a lock whose process is dead."""
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)
    return lock


def _read_copy(path: Path, progress: Progress) -> list[Reading]:
    from wordsearch_gui.importers import read_puzzles

    (reading,) = read_puzzles(str(path), progress)
    # With no format, Save asks for a name: the file may have changed since.
    return [Reading(reading.sheet, str(json.loads(path.read_bytes()).get("file", "")))]


class Recovery(QObject):
    """Each copy is a puzzle in our JSON, so it also opens as any other file."""

    failed = Signal(str)
    restored = Signal(str)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._path = recovery_folder() / f"{os.urandom(8).hex()}.json"
        self._lock = _lock_for(self._path)
        self._claimed: tuple[Path, QLockFile] | None = None
        self._recovered: list[Reading] = []
        self._has_failed = False
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self.keep)
        for signal in (document.changed, document.saved):
            signal.connect(self._schedule)
        document.opened.connect(self._take_over)

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def keep(self) -> bool:
        self._timer.stop()
        reading, sheet = self._document.reading, self._document.sheet
        if not (reading and sheet and self._document.modified):
            self.discard()
            return False
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            file = os.path.abspath(reading.file) if reading.has_file else ""
            write_files({str(self._path): reports.json_line(file, fields_of(sheet)).encode(errors="replace")})
        except (OSError, InputError) as error:
            if not self._has_failed:
                self.failed.emit(f"Your edits are not protected from a crash, so save soon: {error}")
            self._has_failed = True
            return False
        return True

    def discard(self) -> None:
        self._timer.stop()
        with suppress(OSError):
            self._path.unlink()
        self._lock.unlock()

    def _orphans(self) -> list[tuple[Path, QLockFile]]:
        copies = [(path, _lock_for(path)) for path in sorted(self._path.parent.glob("*.json"))]
        return [(path, lock) for path, lock in copies if path != self._path and lock.tryLock(0)]

    @property
    def has_orphans(self) -> bool:
        return bool(self._orphans())

    def restore(self) -> None:
        """Opens one copy that no living window owns."""
        self._claimed = None
        if orphans := self._orphans():
            path, _ = self._claimed = orphans[0]

            def read(progress: Progress) -> list[Reading]:
                self._recovered = _read_copy(path, progress)
                return self._recovered

            self._document.open("Recovering", read, unsaved=True)

    def _take_over(self) -> None:
        claimed, self._claimed = self._claimed, None
        if claimed and self._document.pages is self._recovered and self.keep():
            claimed[0].unlink(missing_ok=True)
            self.restored.emit("This is unsaved work from a window that did not close properly.")
