"""A game's progress, as JSON that is filed under a name made from its puzzle."""

import json
from math import isfinite

from wordsearch_gui.core.location import DIRECTIONS, Location
from wordsearch_gui.core.play.game import Game, Hint
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.writing import digest

VERSION = 1


def name_for(sheet: Sheet) -> str:
    """The same for the same letters and words, whatever file they come from."""
    return digest(json.dumps([sheet.grid.lines, sheet.words]).encode()) + ".json"


def game_bytes(game: Game) -> bytes:
    found = {word: run and [*run.start, run.direction, run.length] for word, run in game.found.items()}
    fields = {"format": VERSION, "found": found, "hints": game.hints, "seconds": round(game.seconds, 1)}
    return json.dumps(fields).encode()


def _run(fields: object, shape: tuple[int, int]) -> Location | None:
    match fields:
        case None:
            return None
        case [int(row), int(column), str(direction), int(length)] if (
            0 <= row < shape[0] and 0 <= column < shape[1] and 0 < length <= shape[0] * shape[1]
        ) and direction in DIRECTIONS:
            return Location((row, column), direction, length, shape)
    raise ValueError("a word's place is not in the grid")


def read_game(data: bytes, shape: tuple[int, int]) -> Game:
    """Raises `ValueError` if it is damaged."""
    match json.loads(data):
        case {"found": dict(found), "hints": dict(hints), "seconds": int(seconds) | float(seconds)} if (
            isfinite(seconds) and seconds >= 0
        ):
            places = {word: _run(fields, shape) for word, fields in found.items()}
            return Game(places, {word: Hint(step) for word, step in hints.items()}, seconds)
    raise ValueError("it is not a game")
