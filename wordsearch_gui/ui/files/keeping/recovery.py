"""Keeps a copy of unsaved work, and brings it back after a crash."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from threading import Lock

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from wordsearch_gui import importers
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import InputError, WriteError
from wordsearch_gui.core.messages import Joined, tr, tr_count
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.formats import saving
from wordsearch_gui.formats.document import EXTENSION, document_bytes
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.formats.sheet_json import with_unknown
from wordsearch_gui.formats.writing import write_files
from wordsearch_gui.ui.files.keeping.loading import load
from wordsearch_gui.ui.state import settings
from wordsearch_gui.ui.state.document import OPENING, Document
from wordsearch_gui.ui.state.drafts import DELAY_MS, lock_for
from wordsearch_gui.ui.state.origin import Opened, Origin
from wordsearch_gui.ui.state.worker import Worker

_KEY, _KEEPING = "recovery", "keep"
_UNREADABLE = (InputError, OSError, ValueError, TypeError, LookupError, AttributeError)


def recovery_folder() -> Path:
    return settings.data_folder() / "recovery"


def _origin_of_format_1(path: Path, progress: Progress) -> Origin:
    """Such a copy has one puzzle, and only the name of its file. Save asks before it replaces that."""
    file = str(json.loads(path.read_bytes()).get("file") or "")
    with suppress(InputError):
        if saving.format_of(file) and len((opened := load(file, progress)).readings) == 1:
            return replace(opened.origin, seen={})
    return Origin(file)


def _read_copy(path: Path, progress: Progress) -> Opened:
    readings = importers.read_puzzles(str(path), progress)
    if path.suffix != EXTENSION:
        return Opened([Reading(readings[0].sheet)], _origin_of_format_1(path, progress), unsaved=True)
    unknown = json.loads(readings[0].book_unknown)
    notes = unknown.pop(_KEY)
    rest = json.dumps(unknown) if unknown else ""
    readings = [Reading(each.sheet, book_unknown=rest, order=each.order) for each in readings]
    return Opened(readings, Origin(**notes["origin"]), max(0, notes["page"]), unsaved=True)


class Recovery(QObject):
    """Each copy is a document with one more key, so it also opens as any other file.

    `waiting` counts the copies that no living window owns.
    """

    failed = Signal(str)
    restored = Signal(str)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.waiting = 0
        self._document = document
        self._path = recovery_folder() / f"{os.urandom(8).hex()}{EXTENSION}"
        self._lock, self._writing = lock_for(self._path), Lock()
        self._claimed: list[tuple[Path, QLockFile]] = []
        self._recovered: tuple[Path, Origin] | None = None
        self._notes: list[str] = []
        self._has_failed = False
        self.worker = Worker(self)
        self.worker.failed.connect(self._complain)
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(partial(self.keep, at_once=False))
        for signal in (document.changed, document.saved, document.ordered):
            signal.connect(self._schedule)
        document.opened.connect(self._take_over)

    def _schedule(self) -> None:
        if not self._document.modified:
            self.discard()
        elif not self._timer.isActive():
            self._timer.start()

    def _write(self, book: Book, origin: Origin, page: int, progress: Progress) -> None:
        unknown = with_unknown({_KEY: {"origin": asdict(origin), "page": page}}, book.unknown)
        data = document_bytes(replace(book, unknown=json.dumps(unknown)), progress)
        with self._writing:
            # A job that was cancelled ends here, and so never writes after its successor.
            progress(1)
            write_files({str(self._path): data})

    def keep(self, at_once: bool = True) -> bool:
        """Whether there is a copy, or one on its way: a book of pictures takes a while to write."""
        if not ((book := self._document.book) and self._document.modified):
            self.discard()
            return False
        if not at_once and not self.worker.idle:
            self._timer.start()
            return True
        self._timer.stop()
        self.worker.cancel(_KEEPING)
        write = partial(self._write, book, self._document.origin, self._document.page)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            write(unwatched) if at_once else self.worker.start(_KEEPING, "", write, lambda _: None)
        except (OSError, WriteError) as error:
            self._complain(error)
            return False
        return True

    def _complain(self, error: Exception) -> None:
        if not self._has_failed:
            self.failed.emit(
                tr("Your edits are not protected from a crash, so save soon: {error}", error=error)
            )
        self._has_failed = True

    def discard(self) -> None:
        self._timer.stop()
        self.worker.cancel(_KEEPING)
        if self._lock.isLocked():
            with self._writing, suppress(OSError):
                self._path.unlink()
            self._lock.unlock()

    def shut_down(self) -> None:
        self.keep()
        self.worker.shut_down()

    def _orphans(self) -> list[tuple[Path, QLockFile]]:
        """Each locked for as long as the list lives."""
        self._claimed = []
        paths = sorted(
            path for ending in (EXTENSION, ".json") for path in self._path.parent.glob(f"*{ending}")
        )
        copies = [(path, lock_for(path)) for path in paths if path != self._path]
        orphans = [(path, lock) for path, lock in copies if lock.tryLock(0)]
        self.waiting = len(orphans)
        return orphans

    def look_for_copies(self) -> int:
        return len(self._orphans())

    def restore(self) -> None:
        """Opens the first copy that can be read, and sets damaged ones aside."""
        self._claimed = self._orphans()
        paths, self._notes = [path for path, _ in self._claimed], []

        def read(progress: Progress) -> Opened:
            for path in paths:
                try:
                    opened = _read_copy(path, progress)
                except _UNREADABLE:
                    self._set_aside(path)
                else:
                    self._recovered = path, opened.origin
                    return opened
            self.waiting = 0
            raise InputError(Joined(self._notes, " "))

        if paths:
            self._document.open(tr("Recovering"), read)

    def _set_aside(self, path: Path) -> None:
        with suppress(OSError):
            path = path.rename(f"{path}.damaged")
        self._notes.append(tr("One copy of unsaved work is damaged. It is kept as {path}.", path=path))

    def _take_over(self) -> None:
        recovered, self._recovered = self._recovered, None
        if recovered and recovered[1] is self._document.origin:
            if self.keep():
                recovered[0].unlink(missing_ok=True)
            notes = [tr("This is unsaved work from a window that did not close properly."), *self._notes]
            if recovered[1].partial:
                notes.append(tr("The last pages of its file had not been read."))
            if waiting := self.look_for_copies():
                notes.append(
                    tr_count(
                        "{count:,} other document can be recovered too.",
                        "{count:,} other documents can be recovered too.",
                        waiting,
                    )
                )
            self.restored.emit(" ".join(notes))
        elif not self._document.worker.is_running(OPENING):
            self._claimed = []
