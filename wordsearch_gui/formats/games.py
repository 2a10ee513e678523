"""A game's progress, as JSON that is filed under a name made from its puzzle."""

import json
from math import isfinite

from wordsearch_gui.core.location import DIRECTIONS, Location, Trail
from wordsearch_gui.core.play.game import Game, Hint
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.writing import digest

# Version 2 is written only where a found word bends.
VERSION = 2


def name_for(sheet: Sheet) -> str:
    """The same for the same letters and words, whatever file they come from."""
    return digest(json.dumps([sheet.grid.lines, sheet.words]).encode()) + ".json"


def game_bytes(game: Game) -> bytes:
    found = {
        word: run and [*run.start, *([run.steps] if isinstance(run, Trail) else [run.direction, run.length])]
        for word, run in game.found.items()
    }
    version = VERSION if any(isinstance(each, Trail) for each in game.found.values()) else 1
    fields = {"format": version, "found": found, "hints": game.hints, "seconds": round(game.seconds, 1)}
    optional = {"extras": sorted(game.extras), "revealed": game.revealed}
    return json.dumps(fields | {key: each for key, each in optional.items() if each}).encode()


def _run(fields: object, shape: tuple[int, int]) -> Location | None:
    match fields:
        case None:
            return None
        case [int(row), int(column), str(direction), int(length)] if (
            0 <= row < shape[0] and 0 <= column < shape[1] and 0 < length <= shape[0] * shape[1]
        ) and direction in DIRECTIONS:
            return Location((row, column), direction, length, shape)
        case [int(row), int(column), list(steps)] if (
            0 <= row < shape[0] and 0 <= column < shape[1] and all(map(DIRECTIONS.__contains__, steps))
        ):
            return Trail.of((row, column), steps, shape)
    raise ValueError("a word's place is not in the grid")


def read_game(data: bytes, shape: tuple[int, int]) -> Game:
    """Raises `ValueError` if it is damaged."""
    match record := json.loads(data):
        case {"found": dict(found), "hints": dict(hints), "seconds": int(seconds) | float(seconds)} if (
            isfinite(seconds) and seconds >= 0
        ):
            places = {word: _run(fields, shape) for word, fields in found.items()}
            extras = frozenset(map(str, record["extras"]) if isinstance(record.get("extras"), list) else ())
            steps = {word: Hint(step) for word, step in hints.items()}
            return Game(places, steps, seconds, extras, record.get("revealed") is True)
    raise ValueError("it is not a game")
