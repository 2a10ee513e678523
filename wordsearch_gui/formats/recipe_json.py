"""How a puzzle was made, as the value of its key `made`."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.recipe import DROP, KEEP, LEVELS, SHAPES, SMALLEST, Recipe
from wordsearch_gui.core.rules import BENDS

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
# Written only where they are used, so that a release that lacks them still knows the other recipes.
_OPTIONAL: dict[str, Callable[[Any], bool]] = {
    "accents": lambda accents: accents in (KEEP, DROP),
    "game": lambda game: isinstance(game, str) and game.isprintable(),
    "level": lambda level: level in tuple(LEVELS),
    "bends": lambda bends: bends in BENDS,
    **dict.fromkeys(("crossing", "fill"), _is_flag),
}


def recipe_fields(recipe: Recipe) -> dict[str, object]:
    usual = asdict(Recipe())
    return {key: each for key, each in asdict(recipe).items() if key in _VALID or each != usual[key]}


def recipe_in(value: object) -> Recipe | None:
    """`None` for what another program or a later release wrote, which is then kept as it is."""
    if not (isinstance(value, dict) and value.keys() - _OPTIONAL.keys() == _VALID.keys()):
        return None
    if not all((_VALID | _OPTIONAL)[key](each) for key, each in value.items()):
        return None
    fields: dict[str, Any] = {
        key: tuple(each) if isinstance(each, list) else each for key, each in value.items()
    }
    return Recipe(**fields)
