"""The two strict formats: a `.pz` with its `.wl`, and the one file of the `Search` command."""

import os
from collections.abc import Callable
from itertools import compress
from typing import BinaryIO

from wordsearch_gui.core import limits
from wordsearch_gui.core.cells import row_fault
from wordsearch_gui.core.errors import Blame, PuzzleFileFormatException, WordListFormatError
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.rules import PAIR_RULES
from wordsearch_gui.core.sheet import Sheet, checked_words
from wordsearch_gui.formats import files
from wordsearch_gui.formats.reading import PAIR, SEARCH, Reading

_MAX_DIGITS = 18


def pair_paths(name: str) -> tuple[str, str]:
    """The `.pz` and the `.wl` that NAME, NAME., NAME.pz and NAME.wl stand for."""
    extension = name[-3:].lower()
    if extension in (".pz", ".wl"):
        stem = name[:-3]
    elif os.path.lexists(files.with_extension(name, ".pz")):
        stem = name
    else:
        stem = name.removesuffix(".")
    grid, words = (
        name if extension == wanted and os.path.lexists(name) else files.with_extension(stem, wanted)
        for wanted in (".pz", ".wl")
    )
    return grid, words


def names_pair(name: str) -> bool:
    return name[-3:].lower() in (".pz", ".wl") or os.path.lexists(pair_paths(name)[0])


def _filled(lines: list[str]) -> list[int]:
    return list(compress(range(len(lines)), lines))


def _number(lines: list[str], filled: list[int], position: int, meaning: Message, least: int) -> int:
    if position >= len(filled):
        raise PuzzleFileFormatException(Message("{meaning} is missing", meaning=meaning), len(lines) + 1)
    text, line = lines[filled[position]], filled[position] + 1
    digits = text.removeprefix("+")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _MAX_DIGITS):
        raise PuzzleFileFormatException(
            Message("expected {meaning}, found {text!r}", meaning=meaning, text=text[:30]), line
        )
    if int(digits) < least:
        raise PuzzleFileFormatException(Message("{meaning} must be above 0", meaning=meaning), line)
    return int(digits)


def _wrong_height(count: int, expected: int) -> Message:
    return Counted(
        "{count:,} row, expected {expected}", "{count:,} rows, expected {expected}", count, expected=expected
    )


def wrong_count(count: int, expected: int) -> Message:
    return Counted(
        "{count:,} word, expected {expected}",
        "{count:,} words, expected {expected}",
        count,
        expected=expected,
    )


def _require_count(
    filled: list[int], headers: int, expected: int, cause: Callable[[int, int], Message]
) -> None:
    actual = len(filled) - headers
    if actual != expected:
        line = filled[min(headers + expected, len(filled) - 1)] + 1
        raise PuzzleFileFormatException(cause(actual, expected), line)


def _grid(lines: list[str], indexes: list[int], width: int) -> Grid:
    limits.require_within(len(indexes) * width, limits.MAX_CELLS, Over.CELLS)
    try:
        if len(lines[indexes[0]]) == width and not (grid := Grid([lines[at] for at in indexes])).shaped:
            return grid
    except PuzzleFileFormatException:
        pass  # Found again below, with its line number.
    fault, index = next((fault, index) for index in indexes if (fault := row_fault(lines[index], width)))
    raise PuzzleFileFormatException(fault, index + 1)


def parse_grid(lines: list[str]) -> Grid:
    filled = _filled(lines)
    height = _number(lines, filled, 0, Message("the number of rows"), least=1)
    width = _number(lines, filled, 1, Message("the number of columns"), least=1)
    limits.require_within(height * width, limits.MAX_CELLS, Over.CELLS)
    _require_count(filled, 2, height, _wrong_height)
    return _grid(lines, filled[2:], width)


def parse_words(lines: list[str]) -> tuple[str, ...]:
    filled = _filled(lines)
    count = _number(lines, filled, 0, Message("the number of words"), least=0)
    limits.require_within(count, limits.MAX_WORDS, Over.WORDS)
    _require_count(filled, 1, count, wrong_count)
    return checked_words(filter(None, lines[filled[0] + 1 :]))


def _search_height(lines: list[str], filled: list[int]) -> int:
    width = len(lines[filled[0]])
    gaps = [filled[index + 1] - filled[index] for index in range(len(filled) - 1)]
    double_spaced = len(gaps) > 1 and min(gaps) > 1
    for height, gap in enumerate(gaps, start=1):
        if gap > 1 + double_spaced:
            return height
    ends_in_empty_line = filled[-1] + 1 < len(lines)
    if len(filled) >= width or ends_in_empty_line:
        return min(width, len(filled))
    cause = Message(
        "{fault}: with no empty line after it, a grid is square", fault=_wrong_height(len(filled), width)
    )
    raise PuzzleFileFormatException(cause, filled[-1] + 1)


def parse_search(lines: list[str]) -> Sheet:
    filled = _filled(lines)
    if not filled:
        raise PuzzleFileFormatException(Message("the file is empty"))
    height = _search_height(lines, filled)
    grid = _grid(lines, filled[:height], len(lines[filled[0]]))
    return Sheet(grid, [lines[index] for index in filled[height:]])


def _read_grid(stream: BinaryIO, path: str, warnings: list[Message]) -> Grid:
    with Blame(path), files.naming_encoding(warnings):
        return parse_grid(files.read_lines(stream, path, warnings))


def read_grid_file(path: str, warnings: list[Message] | None = None) -> Grid:
    with files.open_file(path) as stream:
        return _read_grid(stream, path, [] if warnings is None else warnings)


def read_pair(name: str) -> Reading:
    grid_path, list_path = pair_paths(name)
    warnings: list[Message] = []
    with files.open_file(grid_path) as grid_stream, files.open_file(list_path) as list_stream:
        grid = _read_grid(grid_stream, grid_path, warnings)
        with Blame(list_path, WordListFormatError), files.naming_encoding(warnings):
            words = parse_words(files.read_lines(list_stream, list_path, warnings))
    return Reading(Sheet(grid, words, rules=PAIR_RULES), grid_path, PAIR, list_path, tuple(warnings))


def read_search(path: str) -> Reading:
    warnings: list[Message] = []
    with files.open_file(path) as stream, Blame(path), files.naming_encoding(warnings):
        sheet = parse_search(files.read_lines(stream, path, warnings))
    return Reading(sheet, path, SEARCH, warnings=tuple(warnings))
