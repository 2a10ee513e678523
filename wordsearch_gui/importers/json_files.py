"""JSON of any shape that holds a grid and a list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import EMPTY, is_cell
from wordsearch_gui.core.errors import NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.text import clean, tidy
from wordsearch_gui.formats.sheet_json import is_format_1, read_format_1
from wordsearch_gui.importers.layout import Layout, read_layouts, read_words
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.lines import pronounceable
from wordsearch_gui.importers.layout.phrases import is_place
from wordsearch_gui.importers.layout.rows import is_single

_GRID_KEY = re.compile(r"grid|puzzle|matrix|board|rows|letters|cells|table|field")
_LIST_KEY = re.compile(r"word|vocab|terms|dictionary|targets|palabras|list")
_NOT_A_LIST = re.compile(r"secret|found|direction|banned|forbidden|unplaced|color|colour")
_TEXT_KEYS = ("word", "letter", "char", "character", "text", "value", "answer", "name")
_CLUE_KEYS = ("clue", "hint", "definition")
_INSTRUCTION_KEYS = ("instructions", "instruction")


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:\{\s*["}]|\[\s*[\[{"])', text))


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


def _entries(value: object, named: bool) -> list[Entry]:
    """From a list of words or of objects, or, if its name is that of a list, from `{word: clue}`."""
    if isinstance(value, dict) and named:
        clues = [_text(each, _CLUE_KEYS) or "" for each in value.values()]
        value, clues = list(value), ["" if is_place(clue) else clue for clue in clues]
    elif isinstance(value, list):
        clues = [(isinstance(each, dict) and _text(each, _CLUE_KEYS)) or "" for each in value]
    else:
        return []
    pairs = zip(_texts(value) or (), clues, strict=False)
    return [
        Entry(text, clue and tidy(clue)) for word, clue in pairs if (text := " ".join(clean(word).split()))
    ]


def _listed_cells(value: object) -> Layout | None:
    """Lists of cells leave no doubt about a digraph, even where a text would."""
    rows = [_texts(row) or [] for row in value] if isinstance(value, list) else []
    cells = {cell for row in rows for cell in row} - {"", EMPTY}
    if len(set(map(len, rows))) != 1 or not any(len(cell) > 1 for cell in cells):
        return None
    if not (any(map(is_single, cells)) and all(is_cell(clean(cell)) for cell in cells)):
        return None
    grid = Grid([[clean(cell) or EMPTY for cell in row] for row in rows], wrap=False)
    return Layout(Sheet(grid, loose=True), [], [], [])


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
    limits.require_within(depth, limits.MAX_NESTING, "levels of nesting")
    yield key, value
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _members(member, name.lower(), depth + 1)
    elif isinstance(value, list) and len(value) == 2 and not key:
        for member in value:
            yield from _members(member, "", depth + 1)


def json_words(value: object, grid: Grid, progress: Progress, rows: object = None) -> list[Entry]:
    """The list with the likeliest name and the most words in the grid."""
    evidence, best = Evidence(grid.rows, progress), []
    for key, member in _members(value):
        named = bool(_LIST_KEY.search(key))
        if member is rows or _NOT_A_LIST.search(key):
            continue
        if isinstance(member, str) and named:
            words = read_words(clean(_text(member) or ""), grid, progress).entries
            words = [each._replace(word=tidy(each.word)) for each in words]
        else:
            words = _entries(member, named)
        found = evidence.count([each.word for each in words[:100]])
        if words and (named or found or member is value):
            best.append((bool(found), named, found, words))
    return max(best, key=lambda each: each[:3])[3] if best else []


def _foreign_sheet(value: object, warnings: list[str], progress: Progress) -> Sheet | None:
    members = list(_members(value))
    likely = [pair for pair in members if _GRID_KEY.search(pair[0]) and _grid_text(pair[1])]
    grids = []
    for key, member in likely or [pair for pair in members if not _LIST_KEY.search(pair[0])]:
        if not (text := _grid_text(member)):
            continue
        try:
            layout = (likely and _listed_cells(member)) or read_layouts(clean(text) + "\n\n0", progress)[0]
        except NoGridError:
            continue
        except PuzzleFileFormatException as error:
            raise PuzzleFileFormatException(
                f"row {error.line or 1} of {key or 'the grid'}: {error.cause}"
            ) from None
        if layout.sheet.words and not isinstance(member, str):
            place = f"row {layout.word_lines[0]} of {key or 'the grid'}"
            raise PuzzleFileFormatException(f"{place} is not as long as the others")
        rows = layout.sheet.grid.lines
        if not (likely or json_words(value, layout.sheet.grid, progress, member)) and all(
            map(pronounceable, rows)
        ):
            continue
        grids.append((-"".join(rows).count(EMPTY), member, layout))
    if not grids:
        return None
    _, grid, layout = max(grids, key=lambda each: each[0])
    warnings += layout.warnings
    named = dict(reversed(members))
    title = next((each for key in ("title", "name") if isinstance(each := named.get(key), str)), None)
    wrap = any(named.get(key) is True for key in ("wrap", "wraps", "wraparound", "wrap_around"))
    words = json_words(value, layout.sheet.grid, progress, grid) or layout.sheet.entries
    told = next((each for key in _INSTRUCTION_KEYS if isinstance(each := named.get(key), str)), None)
    instructions = tidy(_text(told) or "") or layout.sheet.instructions
    sheet = replace(layout.sheet, title=_text(title) or None, instructions=instructions)
    return sheet.with_entries(words).with_rules(wrap)


def json_sheets(value: object, warnings: list[str], progress: Progress, depth: int = 0) -> list[Sheet]:
    limits.require_within(depth, limits.MAX_NESTING, "levels of nesting")
    if isinstance(value, dict) and is_format_1(value):
        return [read_format_1(value)]
    if sheet := _foreign_sheet(value, warnings, progress):
        return [sheet]
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    nested = [each for each in inner if isinstance(each, dict | list)]
    return [sheet for each in nested for sheet in json_sheets(each, warnings, progress, depth + 1)]
