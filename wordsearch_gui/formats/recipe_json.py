"""How a puzzle was made, as the value of its key `made`."""

from collections.abc import Callable
from typing import Any

from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.recipe import LEVELS, SHAPES, SMALLEST, Recipe

KEY = "made"


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _is_flag(value: object) -> bool:
    return type(value) is bool


def _all(value: object, test: Callable[[Any], object]) -> bool:
    return isinstance(value, list) and bool(value) and all(map(test, value))


_VALID: dict[str, Callable[[Any], bool]] = {
    "size": lambda size: (
        size in (None, SMALLEST) or (_all(size, lambda n: _is_count(n) and n) and len(size) == 2)
    ),
    "directions": lambda ways: ways in tuple(LEVELS) or _all(ways, DIRECTIONS.__contains__),
    "shape": lambda shape: (
        shape in (None, *SHAPES)
        or _all(shape, lambda row: isinstance(row, str) and 0 < len(row) == len(shape[0]))
    ),
    "message": lambda message: isinstance(message, str) and message.isprintable(),
    **dict.fromkeys(("wrap", "lower", "also_wrapped"), _is_flag),
    **dict.fromkeys(("absent", "seed", "number"), _is_count),
}


def recipe_in(value: object) -> Recipe | None:
    """`None` for what another program or a later release wrote, which is then kept as it is."""
    if not (isinstance(value, dict) and value.keys() == _VALID.keys()):
        return None
    if not all(_VALID[key](each) for key, each in value.items()):
        return None
    fields: dict[str, Any] = {
        key: tuple(each) if isinstance(each, list) else each for key, each in value.items()
    }
    return Recipe(**fields)
