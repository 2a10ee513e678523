"""Keeps the player's records in the user's data folder."""

import os
from collections.abc import Callable
from pathlib import Path

from wordsearch_gui.core.messages import tr, tr_count
from wordsearch_gui.core.play import calendar
from wordsearch_gui.core.play.deal import Deal
from wordsearch_gui.core.play.records import Records
from wordsearch_gui.formats.records import read_records, records_bytes
from wordsearch_gui.ui.state import settings
from wordsearch_gui.ui.state.clock import clock_text
from wordsearch_gui.ui.state.locking import locked


def _path() -> Path:
    return settings.data_folder() / "records.json"


def records() -> Records:
    try:
        return read_records(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return Records()


def summary(most_times: int) -> list[str]:
    """The streak and the best times, a line each."""
    known = records()
    days, times = known.streak(calendar.today()), dict[str, str]()
    for text, seconds in sorted(known.best.items(), key=lambda each: each[1]):
        if deal := Deal.of(text):
            times.setdefault(str(deal.name), clock_text(seconds))
    streak = [tr_count("Streak: {count:,} day", "Streak: {count:,} days", days)] if days else []
    best = [tr("Best: {game}, {time}", game=game, time=time) for game, time in times.items()]
    return [*streak, *best[:most_times]] or [tr("Your streak and your best times will be shown here.")]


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
