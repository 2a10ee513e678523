"""One puzzle as a JSON object: a line of format 1, or a member of a document."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from wordsearch_gui import languages
from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, Row, split_rows
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.location import Cell
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.rules import BENDS, Rules
from wordsearch_gui.core.sheet import Entry, Sheet, Unknown
from wordsearch_gui.core.solver import Solution
from wordsearch_gui.formats import recipe_json
from wordsearch_gui.formats.reports import JSON_FORMAT, sheet_json

Fields = dict[str, Any]
# The second line is what a report works out, and would be stale after an edit.
_SHEET_KEYS = (
    *("title", "instructions", "wrap", "loose", "right_to_left", "rows", "cells", "words", "doubtful"),
    *(
        "format",
        "file",
        "warnings",
        "page",
        "truncated",
        "leftover",
        "discovered",
        "findings",
        "rude_languages",
    ),
)
_WORD_KEYS, _FLAGS = ("word", "clue", "locations"), ("bonus", "pinned")
_KINDS: dict[type, Message] = {
    list: Message("its “{key}” must be a list"),
    bool: Message("its “{key}” must be true or false"),
    str: Message("its “{key}” must be text"),
    dict: Message("its “{key}” must be an object"),
}


def _require_shallow(value: object, depth: int = 0) -> None:
    """Or it could be read, but not written again."""
    if isinstance(value, dict | list):
        limits.require_within(depth, limits.MAX_NESTING, Over.NESTING)
        for each in value.values() if isinstance(value, dict) else value:
            _require_shallow(each, depth + 1)


def unknown_in(fields: Fields, known: Collection[str]) -> Unknown:
    if not (rest := {key: value for key, value in fields.items() if key not in known}):
        return ""
    _require_shallow(rest)
    return json.dumps(rest)


def with_unknown(fields: Mapping[str, object], unknown: Unknown) -> Fields:
    """What we know wins, since a key may be new in a later release."""
    rest = json.loads(unknown) if unknown else {}
    return {**fields, **{key: value for key, value in rest.items() if key not in fields}}


def member(fields: Fields, key: str, kind: type, default: object = None) -> Any:
    value = fields.get(key)
    if value is not None and not isinstance(value, kind):
        raise PuzzleFileFormatException(_KINDS[kind].about(key=key))
    return default if value is None else value


def require_version(version: object, newest: int, name: Message) -> None:
    if version not in range(1, newest + 1):
        raise PuzzleFileFormatException(
            Message("it has {name} {version}, which needs a newer WordSearch", name=name, version=version)
        )


def _text(value: object, meaning: str) -> str:
    """On one line. A number counts as its digits."""
    if not (value is None or type(value) in (str, int)):
        raise PuzzleFileFormatException(Message("its {meaning} must be text", meaning=meaning))
    text = "" if value is None else str(value)
    # An escape can spell half a character, which no file could store.
    return text if text.isalnum() else " ".join(text.encode(errors="replace").decode().splitlines())


def _rows(fields: Fields) -> list[Row]:
    rows = [_text(row, "rows") for row in member(fields, "rows", list, ())]
    if (cells := member(fields, "cells", list)) is None:
        return split_rows(rows)
    if not all(isinstance(row, list | str) for row in cells):
        raise PuzzleFileFormatException(Message("its “cells” must be a list of rows"))
    listed: list[Row] = [[_text(cell, "cells") or EMPTY for cell in row] for row in cells]
    if rows and rows != list(map("".join, listed)):
        raise PuzzleFileFormatException(
            Message("its “rows” and its “cells” differ; correct one, or remove it")
        )
    return listed


def _entry(value: object) -> Entry:
    if not isinstance(value, dict):
        return Entry(_text(value, "words"))
    fields = {key.lower() if key.lower() in _WORD_KEYS else key: each for key, each in value.items()}
    # Format 1 has always taken these names for the word too.
    name = next((key for key in ("word", "text", "value", "answer", "name") if key in fields), None)
    if name is None:
        raise PuzzleFileFormatException(Message("one of its words has no “word”"))
    flags = {key: True for key in _FLAGS if fields.get(key) is True}
    unknown = unknown_in(fields, (*_WORD_KEYS, name, *flags))
    return Entry(_text(fields[name], "words"), _text(fields.get("clue"), "clues"), unknown, **flags)


def _doubtful(fields: Fields, grid: Grid) -> frozenset[Cell]:
    """Without any that an edit by hand has left outside the grid."""
    return frozenset(
        (cell[0], cell[1])
        for cell in member(fields, "doubtful", list, ())
        if isinstance(cell, list)
        and list(map(type, cell)) == [int, int]
        and all(0 <= at < size for at, size in zip(cell, grid.shape, strict=True))
    )


def sheet_of(fields: Fields) -> Sheet:
    grid = Grid(_rows(fields))
    recipe = recipe_json.recipe_in(fields.get(recipe_json.KEY))
    code, bends = fields.get("language"), fields.get("bends") if fields.get("bends") in BENDS else None
    language = languages.named(code) if isinstance(code, str) else None
    # What another program means by one of these keys is kept as it is.
    later = {recipe_json.KEY: recipe, "language": language and language.code == code, "bends": bends}
    return Sheet(
        grid,
        title=_text(fields.get("title"), "title") or None,
        rules=Rules(member(fields, "wrap", bool, False), member(fields, "loose", bool, True), bends),
        instructions=_text(fields.get("instructions"), "instructions") or None,
        right_to_left=member(fields, "right_to_left", bool),
        doubtful=_doubtful(fields, grid),
        unknown=unknown_in(fields, (*_SHEET_KEYS, *filter(later.get, later))),
        recipe=recipe,
        language=language if later["language"] else None,
    ).with_entries(map(_entry, member(fields, "words", list, ())))


def fields_of(sheet: Sheet, solution: Solution | None = None) -> Fields:
    """All but the picture. Locations are written only if they are known."""
    fields: Fields = sheet_json(sheet, solution)
    for index, entry in enumerate(sheet.detailed_entries):
        fields["words"][index] = with_unknown(fields["words"][index], entry.unknown)
    if sheet.doubtful:
        fields["doubtful"] = sorted(sheet.doubtful)
    if sheet.recipe:
        fields[recipe_json.KEY] = recipe_json.recipe_fields(sheet.recipe)
    return with_unknown(fields, sheet.unknown)


def is_format_1(value: object) -> bool:
    """Or a later format of the same kind, which `read_format_1` refuses."""
    return isinstance(value, dict) and type(value.get("format")) is int and "rows" in value


def read_format_1(fields: Fields) -> Sheet:
    require_version(fields["format"], JSON_FORMAT, Message("format"))
    return sheet_of(fields)
