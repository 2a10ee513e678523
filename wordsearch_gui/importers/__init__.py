"""Decides which files a name stands for, and reads them. A classic pair loads none of the other readers."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordsearch_gui.core import limits
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import (
    Blame,
    LayoutError,
    MakingError,
    PuzzleFileFormatException,
    WordListFormatError,
)
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.core.progress import Progress, part_of, unwatched
from wordsearch_gui.core.rules import PAIR_RULES
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.core.word_list import ListSource, Role, WordList
from wordsearch_gui.formats import classic, files
from wordsearch_gui.formats.reading import DOCUMENT, JSON, PAIR, SEARCH, Reading
from wordsearch_gui.importers.arrivals import Arrive, unawaited

_CONTAINER_EXTENSIONS = (".docx", ".odt", ".rtf", ".xlsx", ".xls", ".ods")
TEXT_EXTENSIONS = (".txt", ".csv", ".tsv", ".md", ".json", ".html", ".htm", *_CONTAINER_EXTENSIONS)
PICTURE_EXTENSIONS = (
    ".pdf",
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".tif",
    ".tiff",
    ".heic",
    ".heif",
    ".avif",
    ".bmp",
    ".gif",
)
EXTENSIONS = (".wordsearch", *TEXT_EXTENSIONS, *PICTURE_EXTENSIONS)
# Of the work of reading a puzzle and a separate list.
_PUZZLE_SHARE = 0.8


def is_pair(name: str) -> bool:
    if name == files.STANDARD_INPUT:
        return False
    if classic.names_pair(name):
        return True
    return not (name.lower().endswith(EXTENSIONS) or (os.path.exists(name) and not os.path.isdir(name)))


def _read_file(name: str, kind: type[LayoutError | WordListFormatError]) -> bytes:
    with files.open_file(name) as stream, Blame(name, kind):
        return files.read_bytes(stream, name, limits.MAX_FILE_BYTES)


def _read_pair(name: str, alone: bool) -> Reading:
    if not alone:
        return classic.read_pair(name)
    warnings: list[Message] = []
    path = classic.pair_paths(name)[0]
    grid = classic.read_grid_file(path, warnings)
    return Reading(Sheet(grid, rules=PAIR_RULES), path, PAIR, warnings=tuple(warnings))


def read_puzzles(
    name: str,
    progress: Progress = unwatched,
    word_list: str | None = None,
    list_optional: bool = False,
    arrive: Arrive = unawaited,
) -> list[Reading]:
    """`word_list` replaces the file's own words. With `list_optional`, a `.pz` may lack its `.wl`.

    Without a `word_list`, a book of pages hands its first puzzles to `arrive` early. The result has them too.
    """
    if is_pair(name):
        no_list = list_optional and not os.path.lexists(classic.pair_paths(name)[1])
        readings = [_read_pair(name, alone=no_list or word_list is not None)]
    else:
        from wordsearch_gui.importers.content import read_data

        with Blame(name, LayoutError):
            data = _read_file(name, LayoutError)
            if word_list is None:
                return read_data(data, name, progress, arrive)
            readings = read_data(data, name, part_of(progress, 0, _PUZZLE_SHARE))
    if word_list is None:
        return readings
    data = _read_file(word_list, WordListFormatError)
    return [with_word_list(each, word_list, part_of(progress, _PUZZLE_SHARE, 1), data) for each in readings]


def read_word_list(path: str, grid: Grid, warnings: list[Message], progress: Progress) -> list[Entry]:
    from wordsearch_gui.importers.content import read_list_data

    data = _read_file(path, WordListFormatError)
    with Blame(path, WordListFormatError):
        return read_list_data(data, path, grid, warnings, progress)


def _as_themes(lists: Sequence[WordList], title: str | None) -> WordList:
    """Lists of one name stay apart."""
    entries, themes, seen = list[Entry](), list[str](), Counter[str]()
    for number, each in enumerate(lists, 1):
        seen[name := each.title or str(number)] += 1
        entries += each.entries
        themes += [name if seen[name] == 1 else f"{name} {seen[name]}"] * len(each.entries)
        limits.require_within(len(entries), limits.MAX_WORDS, Over.WORDS)
    return WordList(entries, title, themes, lists[0].language if lists else None)


def _read_folder(path: str, warnings: list[Message], columns: str | None, key_words: int) -> WordList:
    """Each list in it is a theme, or several."""
    lists = []
    for file in files.files_in(path):
        if not (
            file.name.lower().endswith((".wl", ".wordsearch", ".xml", ".pdf", *TEXT_EXTENSIONS))
            and file.is_file()
        ):
            warnings.append(Message("{name} is no list of words, and was left out.", name=file.name))
            continue
        words, _ = read_list_to_make(str(file), notes := list[Message](), columns, key_words)
        warnings += [Joined([file.name, each], ": ") for each in notes]
        lists += replace(words, title=words.title or file.stem).by_theme()
    return _as_themes(lists, Path(path).resolve().name)


def _checked_words(source: ListSource, warnings: list[Message]) -> WordList:
    """Reads a list for a command. A word that nobody would hide is refused, unless its columns were given."""
    from wordsearch_gui.importers import lists

    reading, doubts = lists.read_list(source), []
    if not (source.columns or source.key_words) and lists.is_prose(source.text):
        raise PuzzleFileFormatException(
            Joined(["it is prose, and no list; try --key-words 15, or --columns lines"])
        )
    if source.text.strip() and not reading.items:
        raise PuzzleFileFormatException(Message("no words were found in it"))
    for fault, line, message, columns in lists.check(reading):
        if fault is lists.Fault.UNFIT and not source.columns:
            roles = ",".join(Role.SKIP if each is Role.STRAY else each for each in line.roles)
            advice = f"correct it, or add --columns {roles if line.is_parted else columns} to take it anyway"
            raise PuzzleFileFormatException(Joined([message, advice], "; "))
        if fault is lists.Fault.LEFT_OUT or not source.columns:
            advice = f" For the other reading, add --columns {columns}." if columns else ""
            doubts.append(Joined([message, advice], ""))
    warnings += lists.summary(doubts)
    return reading.words


def open_list(path: str, warnings: list[Message], progress: Progress) -> str | tuple[WordList, Sheet]:
    """A file's text as a list. A file of whole puzzles gives their words instead, and its first puzzle."""
    from wordsearch_gui.importers.content import whole_puzzles
    from wordsearch_gui.importers.list_files import list_text

    if path.lower().endswith(".pz"):
        puzzles = [classic.read_pair(path)]
    elif not (puzzles := whole_puzzles(data := _read_file(path, WordListFormatError), path, progress)):
        return list_text(data, path, warnings, progress)
    lists = [WordList(each.sheet.entries, each.sheet.title, (), each.sheet.language) for each in puzzles]
    warnings += [warning for each in puzzles for warning in each.warnings]
    return lists[0] if len(lists) == 1 else _as_themes(lists, None), puzzles[0].sheet


def read_list_to_make(
    path: str, warnings: list[Message], columns: str | None = None, key_words: int = 0
) -> tuple[WordList, Sheet | None]:
    """The words, and the puzzle that they come from if the file is a whole one."""
    try:
        if os.path.isdir(path):
            return _read_folder(path, warnings, columns, key_words), None
        with files.naming_encoding(warnings):
            opened = open_list(path, warnings, unwatched)
            return (
                (_checked_words(ListSource(opened, columns, key_words=key_words), warnings), None)
                if isinstance(opened, str)
                else opened
            )
    except PuzzleFileFormatException as error:
        raise MakingError(Joined([path, error.located_cause], ": ")) from None


def with_word_list(reading: Reading, path: str, progress: Progress, data: bytes | None = None) -> Reading:
    from wordsearch_gui.importers.content import read_list_data
    from wordsearch_gui.importers.digraphs import digraph_warnings

    finishing = part_of(progress, 1, 1)
    stale = digraph_warnings(reading.sheet, finishing)
    warnings = [each for each in reading.warnings if each not in stale]
    data = _read_file(path, WordListFormatError) if data is None else data
    with Blame(path, WordListFormatError):
        sheet = reading.sheet.with_entries(read_list_data(data, path, reading.sheet.grid, warnings, progress))
    # Our own formats name each cell, so their digraphs are no slips.
    warnings += [] if reading.format else digraph_warnings(sheet, finishing)
    listed = replace(reading, sheet=sheet, list_file=path, warnings=tuple(warnings))
    return listed if reading.format in (PAIR, DOCUMENT, JSON) else listed.with_bends(finishing)


def _reopens_whole(sheet: Sheet) -> bool:
    """A text file is opened by its layout, which may cut `A, B` in two or take `Words:` for a heading."""
    from wordsearch_gui.formats.saving import search_lines
    from wordsearch_gui.importers.layout import read_layouts

    try:
        again = [each.sheet for each in read_layouts("\n".join(search_lines(sheet)))]
    except PuzzleFileFormatException:
        return False
    return [(each.grid.rows, each.words) for each in again] == [(sheet.grid.rows, sheet.words)]


def losses(book: Book, format: str) -> list[Message]:
    """What would be missing if the book were saved in this format and opened again."""
    from wordsearch_gui.formats import saving

    misread = format == SEARCH and not all(map(_reopens_whole, book.sheets))
    lost = saving.losses(book, format)
    return (
        [*lost, Message("the exact list: only the Search command reads it as written")] if misread else lost
    )
