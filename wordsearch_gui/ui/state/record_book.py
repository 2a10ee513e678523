"""Keeps the player's records in the user's data folder."""

import os
from collections.abc import Callable
from pathlib import Path

from wordsearch_gui.core.play.records import Records
from wordsearch_gui.formats.records import read_records, records_bytes
from wordsearch_gui.ui.state import settings
from wordsearch_gui.ui.state.locking import locked


def _path() -> Path:
    return settings.data_folder() / "records.json"


def records() -> Records:
    try:
        return read_records(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return Records()


def update(change: Callable[[Records], Records]) -> Records:
    """Changes the records, which other windows change too. Raises `OSError` or `WriteError`."""
    from wordsearch_gui.formats.writing import write_files

    with locked(Path(f"{_path()}.lock")):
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
