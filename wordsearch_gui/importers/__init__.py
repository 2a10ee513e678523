"""Decides which files a name stands for, and reads them."""

from __future__ import annotations

import os

from wordsearch_gui.core import classic, files
from wordsearch_gui.core.errors import Blame, LayoutError
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.puzzle import Worksheet
from wordsearch_gui.core.reading import PAIR, SEARCH, Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordsearch_gui.core.progress import Progress

EXTENSIONS = (".txt",)


def is_pair(name: str) -> bool:
    if name == files.STANDARD_INPUT:
        return False
    if classic.names_pair(name):
        return True
    return not (name.lower().endswith(EXTENSIONS) or (os.path.exists(name) and not os.path.isdir(name)))


def read_puzzles(name: str, progress: Progress = unwatched, list_optional: bool = False) -> list[Reading]:
    """With `list_optional`, a `.pz` that has no `.wl` is read alone."""
    warnings: list[str] = []
    if is_pair(name):
        grid_path, list_path = classic.pair_paths(name)
        if not list_optional or os.path.lexists(list_path):
            return [classic.read_pair(name)]
        puzzle = classic.read_grid_file(grid_path, warnings)
        return [Reading(Worksheet(puzzle), grid_path, PAIR, warnings=tuple(warnings))]
    with files.open_file(name) as stream, Blame(name, LayoutError):
        sheet = classic.parse_search(files.read_lines(stream, name, warnings))
    return [Reading(sheet.with_rules(loose=True), name, SEARCH, warnings=tuple(warnings))]


def with_word_list(reading: Reading, path: str) -> Reading:
    warnings = list(reading.warnings)
    with files.open_file(path) as stream, Blame(path):
        words = classic.parse_words(files.read_lines(stream, path, warnings))
    return reading.replace(sheet=reading.sheet.replace(words=words), list_file=path, warnings=tuple(warnings))
