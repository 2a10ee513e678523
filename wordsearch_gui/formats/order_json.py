"""A made book's order, as the value of its key `order`."""

from dataclasses import asdict
from typing import Any, TypeVar

from wordsearch_gui import languages
from wordsearch_gui.core.limits import MAX_PUZZLES
from wordsearch_gui.core.order import Handout, Order
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.word_list import COLUMNS, Example, ListSource, Role, roles_in
from wordsearch_gui.formats.recipe_json import recipe_fields, recipe_in

KEY = "order"
T = TypeVar("T")
_PLAIN = ("title", "versions", "levels", "pick", "together", "bonus", "made")
_LARGEST_NUMBER = 2**32


def order_fields(order: Order) -> dict[str, object]:
    return {
        "list": order.source._asdict(),
        "recipe": recipe_fields(order.recipe),
        **{key: getattr(order, key) for key in _PLAIN},
        "language": order.language and order.language.code,
        "book_size": order.book_size,
        "handout": asdict(order.handout),
    }


def _like(usual: T, value: Any) -> T:
    """Raises `TypeError` unless the value is of the same kind as the usual one."""
    if type(value) is not type(usual) or (isinstance(value, int) and not 0 <= value < _LARGEST_NUMBER):
        raise TypeError(value)
    return value


def _source(text: Any, columns: Any, examples: Any, **plain: Any) -> ListSource:
    if columns not in (None, *COLUMNS) and not roles_in(_like("", columns)):
        raise ValueError(columns)
    known = (
        Example(_like("", line), _like(0, start), _like(0, stop), Role(role), _like(False, alone))
        for line, start, stop, role, alone in examples
    )
    return ListSource(
        _like("", text),
        columns,
        tuple(known),
        **{key: _like(getattr(ListSource(), key), each) for key, each in plain.items()},
    )


def order_in(value: Any) -> Order | None:
    """`None` for what another program or a later release wrote, which is then kept as it is."""
    try:
        recipe, code, size = recipe_in(value["recipe"]), value["language"], value["book_size"]
        handout = {key: _like(getattr(Handout, key), each) for key, each in value["handout"].items()}
        plain = {key: _like(getattr(Order, key), value[key]) for key in _PLAIN}
        order = Order(
            _source(**value["list"]),
            recipe or Recipe(),
            **plain,
            language=languages.named(code) if code else None,
            book_size=(max(1, _like(0, size[0])), max(1, _like(0, size[1]))) if size else None,
            handout=Handout(**handout),
        )
    except (TypeError, ValueError, LookupError, AttributeError):
        return None
    is_whole = recipe and value.keys() == order_fields(order).keys() and 1 <= order.versions <= MAX_PUZZLES
    return order if is_whole else None
