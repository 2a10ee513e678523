"""Keeps the player's records in the user's data folder."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLockFile

from wordsearch_gui.core.play.records import Records
from wordsearch_gui.formats.records import read_records, records_bytes
from wordsearch_gui.ui.state import settings

_LOCK_WAIT_MS = 5000


def _path() -> Path:
    return settings.data_folder() / "records.json"


def records() -> Records:
    try:
        return read_records(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return Records()


def update(change: Callable[[Records], Records]) -> Records:
    """Under a lock, since other windows change them too. Raises `OSError` or `WriteError`."""
    from wordsearch_gui.formats.writing import write_files

    _path().parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{_path()}.lock")
    lock.tryLock(_LOCK_WAIT_MS)
    try:
        try:
            before = read_records(_path().read_bytes())
        except FileNotFoundError:
            before = Records()
        except (ValueError, RecursionError):
            # What cannot be read here may still be of use to its owner, or to a later release.
            _path().rename(f"{_path()}.{os.urandom(4).hex()}.unread")
            before = Records()
        if (after := change(before)) != before:
            write_files({str(_path()): records_bytes(after)})
        return after
    finally:
        lock.unlock()
