"""Notices when another program changes the open puzzle's files."""

import os

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from wordsearch_gui.ui.state.document import Document

# Editors write in several steps, and a pair has two files.
SETTLE_MS = 300


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


class FileWatch(QObject):
    changed = Signal()
    removed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._known: dict[str, tuple[int, int] | None] = {}
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, interval=SETTLE_MS, singleShot=True)
        self._timer.timeout.connect(self._compare)
        for signal in (self._watcher.fileChanged, self._watcher.directoryChanged):
            signal.connect(lambda _: self._timer.start())
        for change in (document.opened, document.saved):
            change.connect(self._follow)

    def _follow(self) -> None:
        paths = list(self._document.origin.seen)
        self._known = {path: _stamp(path) for path in paths}
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        # The folder too, since many editors replace a file, which ends the watch on it.
        if wanted := list(filter(os.path.exists, {*paths, *map(os.path.dirname, paths)})):
            self._watcher.addPaths(wanted)

    def _compare(self) -> None:
        before = self._known
        self._follow()
        if self._known != before:
            gone = any(before.get(path) and not now for path, now in self._known.items())
            (self.removed if gone else self.changed).emit()

    def stop(self) -> None:
        self._timer.stop()
        self._watcher.blockSignals(True)
