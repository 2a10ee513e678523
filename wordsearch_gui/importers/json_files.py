"""JSON of any shape that holds a grid and a list."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, is_cell
from wordsearch_gui.core.errors import LimitError, NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.folding import fold_words
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import BENDS, USUAL
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import clean, tidy
from wordsearch_gui.formats.sheet_json import is_format_1, read_format_1
from wordsearch_gui.importers.layout import read_layouts, read_words
from wordsearch_gui.importers.layout.text.evidence import Evidence
from wordsearch_gui.importers.layout.text.lines import pronounceable
from wordsearch_gui.importers.layout.text.phrases import CLUE_COLUMN, WORD_COLUMN, is_place
from wordsearch_gui.importers.layout.text.rows import is_single

_GRID_KEY = re.compile(r"grid|puzzle|matrix|board|rows|letters|cells|table|field")
_SURE_GRID_KEY = re.compile(r"grid|matrix|board|rows|^puzzle$")
_LIST_KEY = re.compile(r"word|vocab|terms|dictionary|targets|palabras|list")
_NOT_A_LIST = re.compile(r"secret|found|direction|banned|forbidden|unplaced|color|colour")
_TEXT_KEYS = ("word", "letter", "char", "character", "text", "value", "answer", "name")
_CLUE_KEYS = ("clue", "hint", "definition")
_TITLE_KEYS = ("title", "name")
_THE_GRID = Message("the grid")
_WRAP_KEYS = ("wrap", "wraps", "wraparound", "wrap_around")
_SAMPLED_WORDS, _SHORTEST_SIDE = 100, 3
_INSTRUCTION_KEYS = ("instructions", "instruction")


def _text(value: object, keys: Sequence[str] = _TEXT_KEYS) -> str | None:
    if isinstance(value, dict):
        named = {key.lower(): each for key, each in value.items()}
        value = next((named[key] for key in keys if key in named), [])
    if value is None or type(value) in (str, int):
        # An escape can spell half a character, which no file could store.
        return "" if value is None else str(value).encode(errors="replace").decode()
    return None


def _texts(value: object) -> list[str] | None:
    if not isinstance(value, list):
        return None
    texts = [text for each in value if (text := _text(each)) is not None]
    return texts if len(texts) == len(value) else None


def _entry(value: object) -> tuple[str | None, str]:
    """An object's keys may be in any language. Failing those, it holds a word and then its clue."""
    word, clue = _text(value), _text(value, _CLUE_KEYS) if isinstance(value, dict) else ""
    if isinstance(value, dict) and word is not None:
        clue = clue or _text(value, list(filter(CLUE_COLUMN.fullmatch, map(str.lower, value))))
    elif isinstance(value, dict):
        texts = {key: text for key, each in value.items() if isinstance(each, str) and (text := _text(each))}
        keys = sorted(texts, key=lambda key: not WORD_COLUMN.fullmatch(key))
        told = sorted(keys[1:], key=lambda key: not CLUE_COLUMN.fullmatch(key))
        is_entry = len(value) <= 2 or any(map(WORD_COLUMN.fullmatch, keys))
        if keys and is_entry and not any(isinstance(each, list) for each in value.values()):
            word, clue = texts[keys[0]], clue or (texts[told[0]] if told else "")
    return word, clue or ""


def _is_list(value: object) -> bool:
    """An object is one if its keys are words: they lead to texts, and none is the name of a field."""
    if not isinstance(value, dict):
        return isinstance(value, list)
    fields = {*_TEXT_KEYS, *_CLUE_KEYS, *_TITLE_KEYS}
    is_field = (
        key.lower() in fields or WORD_COLUMN.fullmatch(key) or CLUE_COLUMN.fullmatch(key) for key in value
    )
    return len(value) > 2 and all(isinstance(each, str) for each in value.values()) and not any(is_field)


def entries_of(value: object) -> list[Entry]:
    """From a list of words or of objects, or from `{word: clue}`."""
    if not isinstance(value, dict | list):
        return []
    limits.require_within(len(value), limits.MAX_WORDS, Over.WORDS)
    if isinstance(value, dict):
        clues = (_text(each, _CLUE_KEYS) or "" for each in value.values())
        pairs = [
            (_text(word), "" if is_place(clue) else clue) for word, clue in zip(value, clues, strict=True)
        ]
    else:
        pairs = list(map(_entry, value))
    if any(word is None for word, _ in pairs):
        return []
    return [Entry(text, clue and tidy(clue)) for word, clue in pairs if (text := tidy(word or ""))]


def _listed_cells(value: object) -> Sheet | None:
    """Lists of cells leave no doubt about a digraph, even where a text would."""
    rows = [_texts(row) or [] for row in value] if isinstance(value, list) else []
    cells = {clean(cell) for row in rows for cell in row} - {"", EMPTY}
    wide = max(map(len, cells), default=0) > 1 and any(map(is_single, cells))
    if not (wide and len(set(map(len, rows))) == 1 and all(map(is_cell, cells))):
        return None
    return Sheet(Grid([[clean(cell) or EMPTY for cell in row] for row in rows]), rules=USUAL)


def _grid_text(value: object) -> str | None:
    """A value that may be a grid, as the lines that it would be in a text file."""
    if isinstance(value, str):
        return _text(value) if "\n" in value.strip() else None
    if not (isinstance(value, list) and value):
        return None
    if all(isinstance(row, str) for row in value):
        return "\n".join(_texts(value) or ())
    rows = [row for row in map(_texts, value) if row]
    if len(rows) < len(value):
        return None
    return "\n".join(",".join(cell.strip() or EMPTY for cell in row) for row in rows)


def _members(value: object, key: str = "", depth: int = 0) -> Iterator[tuple[str, object]]:
    limits.require_within(depth, limits.MAX_NESTING, Over.NESTING)
    yield key, value
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _members(member, name.lower(), depth + 1)
    elif isinstance(value, list) and len(value) == 2 and not key:
        for member in value:
            yield from _members(member, "", depth + 1)


def _listed(key: str, member: object, grid: Grid, progress: Progress) -> list[Entry]:
    if not isinstance(member, str):
        return entries_of(member)
    words = read_words(clean(_text(member) or ""), grid, progress).entries if _LIST_KEY.search(key) else []
    return [each._replace(word=tidy(each.word)) for each in words]


def json_words(value: object, grid: Grid, progress: Progress, rows: object = None) -> list[Entry]:
    """The list with the likeliest name and the most words in the grid, other than the grid's own `rows`."""
    evidence, best = Evidence(grid.rows, progress), []
    for key, member in _members(value):
        if member is rows or _NOT_A_LIST.search(key):
            continue
        words, named = _listed(key, member, grid, progress), bool(_LIST_KEY.search(key))
        found = evidence.count([each.word for each in words[:_SAMPLED_WORDS]])
        # An object's keys are mostly the names of its parts.
        vouched = (
            2 * found > len(words[:_SAMPLED_WORDS]) if isinstance(member, dict) else found or member is value
        )
        if words and (named or vouched):
            best.append((bool(found), named, found, words))
    return max(best, key=lambda each: each[:3])[3] if best else []


def _unwrapped(value: object) -> object:
    """The key over an object's only list names that list, and is no word."""
    lists = list(filter(_is_list, value.values())) if isinstance(value, dict) else []
    return lists[0] if len(lists) == 1 else value


def bare_list(value: object) -> list[Entry]:
    """With no grid to ask: the first list that is named as one, or else the value, if it is a list."""
    named = (entries_of(_unwrapped(member)) for key, member in _members(value) if _LIST_KEY.search(key))
    return next(filter(None, named), entries_of(value) if isinstance(value, list) else [])


def _has_rows(member: object) -> bool:
    """Whether a value that is not named as a grid has the form of one."""
    rows = member.split("\n") if isinstance(member, str) else member if isinstance(member, list) else []
    widths = Counter(len(row) for row in rows if isinstance(row, str | list) and len(row) >= _SHORTEST_SIDE)
    return max(widths.values(), default=0) >= max(_SHORTEST_SIDE, len(rows) / 2)


def _read_grid(key: str, member: object, progress: Progress) -> tuple[Sheet, list[Message]] | None:
    if not (text := _grid_text(member)):
        return None
    try:
        # The count of no words marks the end of the rows.
        layout = read_layouts(clean(text) + "\n\n0", progress)[0]
    except NoGridError:
        return None
    except LimitError:
        raise
    except PuzzleFileFormatException as error:
        raise PuzzleFileFormatException(
            Message(
                "row {row} of {grid}: {cause}", row=error.line or 1, grid=key or _THE_GRID, cause=error.cause
            )
        ) from None
    if layout.sheet.words and not isinstance(member, str):
        lines = layout.sheet.grid.lines
        odd = next((at for at, row in enumerate(text.split("\n")) if len(row) != len(lines[0])), len(lines))
        raise PuzzleFileFormatException(
            Message("row {row} of {grid} is not as long as the others", row=odd + 1, grid=key or _THE_GRID)
        )
    return layout.sheet, list(layout.warnings)


def _is_word_list(sheet: Sheet, words: Sequence[Entry]) -> bool:
    """Rows that can be spoken, and that hide nothing but themselves."""
    rows = set(fold_words(sheet.grid.lines))
    return all(map(pronounceable, rows)) and rows.issuperset(fold_words([each.word for each in words]))


def _grids(value: object, progress: Progress) -> Iterator[tuple[Sheet, list[Message]]]:
    """Each with its words and its warnings."""
    members = list(_members(value))
    named = [pair for pair in members if _GRID_KEY.search(pair[0]) and _grid_text(pair[1])]
    for key, member in named or [
        pair for pair in members if _has_rows(pair[1]) and not _LIST_KEY.search(pair[0])
    ]:
        cells = _listed_cells(member) if named else None
        if read := (cells, []) if cells else _read_grid(key, member, progress):
            sheet, warnings = read
            words = json_words(value, sheet.grid, progress, member)
            if _SURE_GRID_KEY.search(key) or not _is_word_list(sheet, words):
                yield sheet.with_entries(words or sheet.entries), warnings


def _with_settings(sheet: Sheet, value: object) -> Sheet:
    named = dict(reversed(list(_members(value))))

    def text(keys: Sequence[str]) -> str:
        return next((_text(each) or "" for key in keys if isinstance(each := named.get(key), str)), "")

    instructions = tidy(text(_INSTRUCTION_KEYS)) or sheet.instructions
    sheet = replace(sheet, title=tidy(text(_TITLE_KEYS)) or None, instructions=instructions)
    bends = next((each for each in BENDS if named.get("bends") == each), None)
    return sheet.with_rules(wrap=any(named.get(key) is True for key in _WRAP_KEYS), bends=bends)


def _is_whole_puzzle(value: object) -> bool:
    keys = list(map(str.lower, value)) if isinstance(value, dict) else []
    return any(map(_SURE_GRID_KEY.search, keys)) and any(map(_LIST_KEY.search, keys))


def json_sheets(value: object, warnings: list[Message], progress: Progress, depth: int = 0) -> list[Sheet]:
    limits.require_within(depth, limits.MAX_NESTING, Over.NESTING)
    if isinstance(value, dict) and is_format_1(value):
        return [read_format_1(value)]
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    nested = [each for each in inner if isinstance(each, dict | list)]
    if sum(map(_is_whole_puzzle, nested)) < 2 and (grids := list(_grids(value, progress))):
        # An answer key has more empty cells than its puzzle.
        sheet, own = min(grids, key=lambda each: "".join(each[0].grid.lines).count(EMPTY))
        warnings += own
        return [_with_settings(sheet, value)]
    sheets: list[Sheet] = []
    for each in nested:
        sheets += json_sheets(each, warnings, progress, depth + 1)
        limits.require_within(len(sheets), limits.MAX_PUZZLES, Over.PUZZLES)
    return sheets
