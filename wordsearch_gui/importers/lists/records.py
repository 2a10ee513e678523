"""JSON and a Moodle glossary as tables, which the user can see and correct like any other list."""

from collections.abc import Iterator, Mapping, Sequence

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.text import tidy

_RULE = "---"
_DEEPEST_HEADING = 5
_LIST_NAMES = ("words", "vocabulary", "vocab", "terms", "entries", "cards", "items")
_NAMES = ("title", "name", "theme", "category", "topic", "label")


def _text(value: object) -> str:
    """A list of texts is joined. An escape can spell half a character, which no file could store."""
    if isinstance(value, list):
        return ", ".join(_text(each) for each in value if isinstance(each, str))
    return tidy(str(value).encode(errors="replace").decode()) if type(value) in (str, int, float) else ""


def _row(cells: Sequence[str]) -> str:
    return "\t".join('"{}"'.format(each.replace('"', '""')) if '"' in each else each for each in cells)


def _table(records: Sequence[Mapping[str, object]]) -> Iterator[str]:
    keys = list(dict.fromkeys(key for record in records for key, each in record.items() if _text(each)))
    limits.require_within(len(keys) * len(records), limits.MAX_TABLE_CELLS, Over.TABLE_CELLS)
    yield from (_row(list(map(_text, keys))), _RULE) if len(keys) > 1 else ()
    yield from (_row([_text(record.get(key)) for key in keys]) for record in records)


def _name_of(part: Mapping[str, object]) -> str:
    return next(
        (_text(each) for key, each in part.items() if key.lower() in _NAMES and isinstance(each, str)), ""
    )


def _holds_a_list(part: Mapping[str, object]) -> bool:
    """Whether an object is a named section with its entries. An entry may have lists too, of synonyms."""
    lists = {key: each for key, each in part.items() if isinstance(each, list | dict) and each}
    has_entries = any(
        "word" in key.lower() or (isinstance(each, list) and isinstance(each[0], dict)) or len(part) == 2
        for key, each in lists.items()
    )
    return has_entries and bool(_name_of(part))


def _array_lines(values: Sequence[object], depth: int) -> Iterator[str]:
    records = [each for each in values if isinstance(each, dict)]
    if any(map(_holds_a_list, records)):
        yield from (line for each in records for line in _lines(each, depth + 1))
    else:
        yield from _table(records)
    for each in values:
        if not isinstance(each, dict):
            yield _row(list(map(_text, each if isinstance(each, list) else [each])))


def _object_lines(value: Mapping[str, object], depth: int) -> Iterator[str]:
    parts = {key: each for key, each in value.items() if isinstance(each, list | dict)}
    inner = [each for each in parts.values() if isinstance(each, dict)]
    if not parts:
        yield from (_row([_text(key), _text(each)]) for key, each in value.items())
    elif len(inner) == len(value) > 1 and all(
        each.keys() & inner[0].keys() and not _holds_a_list(each) for each in inner
    ):
        yield from _table([{"key": key} | each for key, each in zip(parts, inner, strict=True)])
    else:
        hashes, name = "#" * min(depth + 1, _DEEPEST_HEADING), _name_of(value)
        yield from ("", f"{hashes} {name}") if name else ()
        facts = {
            key: text for key, each in value.items() if key not in parts and (text := _text(each)) != name
        }
        yield from (f"// {_text(key)}: {text}" for key, text in facts.items())
        # Beside a list that is named as the words, other lists only describe it.
        if named := {key: each for key, each in parts.items() if key.lower() in _LIST_NAMES}:
            yield from (f"// {_text(key)}: {_text(each)}" for key, each in parts.items() if key not in named)
            parts = named
        for key, each in parts.items():
            yield from ("", f"#{hashes} {_text(key)}") if len(parts) > 1 else ()
            yield from _lines(each, depth + 1)


def _lines(value: object, depth: int) -> Iterator[str]:
    """Of a list of words or of records, of an object of `word: clue`, or of such lists under names."""
    limits.require_within(depth, limits.MAX_NESTING, Over.NESTING)
    if isinstance(value, list):
        yield from _array_lines(value, depth)
    elif isinstance(value, dict):
        yield from _object_lines(value, depth)


def json_as_text(values: Sequence[object]) -> str:
    return "\n".join(_lines(values[0] if len(values) == 1 else list(values), 0)).strip("\n")


def is_glossary(text: str) -> bool:
    return text.lstrip().startswith("<") and "<GLOSSARY" in text and "<CONCEPT" in text


def glossary_as_text(text: str) -> str:
    from wordsearch_gui.importers.containers.xml_parts import parse

    xml = text[text.index("<GLOSSARY") :].encode()
    root = parse(xml, damaged := Message("it is a damaged Moodle glossary"))
    entries = [
        {"word": each.findtext("CONCEPT"), "definition": each.findtext("DEFINITION")}
        for each in root.iter("ENTRY")
    ]
    if not entries:
        raise PuzzleFileFormatException(damaged)
    return "\n".join([f"# {_text(root.findtext('INFO/NAME'))}", "", *_table(entries)])
