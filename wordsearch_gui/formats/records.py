"""A player's records, as JSON."""

import json
from dataclasses import asdict
from math import inf

from wordsearch_gui.core.play.records import Records

VERSION = 1


def records_bytes(records: Records) -> bytes:
    return json.dumps({"format": VERSION, **asdict(records)}).encode()


def _are_texts(values: object) -> bool:
    return isinstance(values, list) and all(isinstance(each, str) for each in values)


def read_records(data: bytes) -> Records:
    """Raises `ValueError` if they are damaged, or of a later format."""
    match json.loads(data):
        case {"format": 1, "days": days, "best": dict(best), "used": dict(used), "wins": wins} if all(
            map(_are_texts, (days, wins, *used.values()))
        ) and all(isinstance(each, int | float) and 0 <= each < inf for each in best.values()):
            return Records(days, best, used, wins)
    raise ValueError("these are no records")
