"""Reads a file by what is in it, whatever its name says."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wordsearch_gui.core.book import Book
from wordsearch_gui.core.errors import (
    ONLY_WORDS,
    LimitError,
    NoGridError,
    PuzzleFileFormatException,
)
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.solver import solve
from wordsearch_gui.core.text import clean, stripped_lines
from wordsearch_gui.formats import document, files, saving
from wordsearch_gui.formats.reading import DOCUMENT, JSON, SEARCH, Reading, Source
from wordsearch_gui.formats.sheet_json import is_format_1
from wordsearch_gui.importers import containers, json_files, paged
from wordsearch_gui.importers.arrivals import Arrive, unawaited
from wordsearch_gui.importers.containers import markup
from wordsearch_gui.importers.digraphs import digraph_warnings
from wordsearch_gui.importers.layout import read_layouts, read_words

_FENCED_JSON = re.compile(r"\s*```(?:json)?\n(\{.*)```\s*", re.DOTALL)
# The share of the work that turns a container or markup into text.
_UNPACKING = 0.3
# With fewer words or rows, a "puzzle" may be a list whose first words are of one length.
_FEWEST_HIDDEN = 3
_LINES_NEAR_A_GRID = 2000


def _as_text(data: bytes, name: str, warnings: list[Message], progress: Progress) -> str:
    if containers.is_container(data):
        return clean(containers.container_text(data, warnings, progress))
    return files.decode(data, name, warnings, declared=markup.declared_encoding(data))


def _without_markup(text: str, progress: Progress) -> str:
    if text.startswith(containers.RTF_SIGN):
        return clean(containers.rtf_source_text(text, progress))
    if fenced := _FENCED_JSON.fullmatch(text):
        return f"\n{fenced[1]}"
    return clean(markup.html_text(text, progress)) if markup.is_html(text) else text


def _book_readings(book: Book, name: str, warnings: Sequence[Message] = ()) -> list[Reading]:
    return [
        Reading(sheet, name, DOCUMENT, None, tuple(warnings), book_unknown=book.unknown, order=book.order)
        for sheet in book.sheets
    ]


def _json_readings(text: str, name: str, progress: Progress) -> list[Reading]:
    values, readings = files.json_values(text), []
    own = JSON if all(map(is_format_1, values)) else None
    if not own and len(values) == 1 and document.is_document(values[0]):
        return _book_readings(document.book_from(values[0], progress), name)
    for value in values:
        warnings: list[Message] = []
        for sheet in json_files.json_sheets(value, warnings, progress):
            slips = [] if is_format_1(value) else digraph_warnings(sheet, progress)
            reading = Reading(sheet, name, own, warnings=(*warnings, *slips))
            readings.append(reading if is_format_1(value) else reading.with_bends(progress))
    if not readings and any(map(json_files.bare_list, values)):
        raise NoGridError(ONLY_WORDS)
    if not readings:
        raise NoGridError(Message("no grid of letters was found in its JSON"))
    return readings


def _layout_readings(text: str, name: str, progress: Progress) -> list[Reading]:
    layouts = read_layouts(text, progress)
    sheet = layouts[0].sheet
    # A clue or an instruction makes the lines differ.
    classic = not (sheet.grid.shaped or sheet.grid.wide_cells)
    plain = classic and stripped_lines(text.strip()) == saving.search_lines(sheet)
    return [
        Reading(
            layout.sheet,
            name,
            SEARCH if plain else None,
            warnings=(*layout.warnings, *digraph_warnings(layout.sheet, part_of(progress, 1, 1))),
            source=Source(text, layout.account, layout.rival) if layout.account else None,
        ).with_bends(part_of(progress, 1, 1))
        for layout in layouts
    ]


def read_text(text: str, name: str, progress: Progress) -> list[Reading]:
    """An error carries the text that its line number refers to."""
    marked_up = markup.is_html(text) or text.startswith(containers.RTF_SIGN)
    text = _without_markup(text, part_of(progress, 0, _UNPACKING))
    try:
        if not files.looks_like_json(text):
            readings = _layout_readings(text, name, part_of(progress, _UNPACKING, 1))
            return [replace(each, format=None) for each in readings] if marked_up else readings
        try:
            return _json_readings(text, name, progress)
        except PuzzleFileFormatException as error:
            if text.lstrip().startswith("{") or isinstance(error, LimitError):
                raise
            # Rows in brackets, as programs print them.
            return _layout_readings(text, name, progress)
    except PuzzleFileFormatException as error:
        error.text = text
        raise


def _container_readings(data: bytes, name: str, progress: Progress) -> list[Reading]:
    """None has a format, so that saving never puts plain text in the container's place."""
    text = _as_text(data, name, warnings := list[Message](), part_of(progress, 0, _UNPACKING))
    try:
        readings = read_text(text, name, part_of(progress, _UNPACKING, 1))
    except NoGridError:
        if containers.has_pictures(data):
            raise NoGridError(
                Message("no grid of letters was found in it; if the grid is a picture, save the file as PDF")
            ) from None
        raise
    return [replace(each, format=None, warnings=(*warnings, *each.warnings)) for each in readings]


def read_data(data: bytes, name: str, progress: Progress, arrive: Arrive = unawaited) -> list[Reading]:
    warnings: list[Message] = []
    if name.lower().endswith(document.EXTENSION) or document.begins_document(data):
        return _book_readings(document.read_document(data, name, warnings, progress), name, warnings)
    if paged.is_picture(data):
        return paged.read_pictures(data, name, progress, arrive=arrive)
    if containers.is_container(data):
        return _container_readings(data, name, progress)
    with files.naming_encoding(warnings):
        readings = read_text(_as_text(data, name, warnings, progress), name, progress)
    return [replace(each, warnings=(*warnings, *each.warnings)) for each in readings]


def list_words(text: str, grid: Grid, warnings: list[Message], progress: Progress) -> list[Entry]:
    text = _without_markup(text, progress)
    if files.looks_like_json(text):
        if not (words := json_files.json_words(files.json_values(text)[0], grid, progress)):
            raise PuzzleFileFormatException(Message("no words were found in its JSON"))
        return words
    listing = read_words(text, grid, progress)
    warnings += listing.warnings
    return listing.entries


def read_list_data(
    data: bytes, name: str, grid: Grid, warnings: list[Message], progress: Progress
) -> list[Entry]:
    if paged.is_picture(data):
        return paged.read_pictured_list(data, grid, warnings, progress)
    with files.naming_encoding(warnings):
        return list_words(_as_text(data, name, warnings, part_of(progress, 0, 0)), grid, warnings, progress)


def whole_puzzles(data: bytes, name: str, progress: Progress) -> list[Reading]:
    """If the file has any, the first with most of its words in its grid."""
    if len(lines := data.split(b"\n")) > 2 * _LINES_NEAR_A_GRID:
        # A long list is slow to search for a grid, which would stand at one of its ends.
        try:
            read_data(b"\n".join(lines[:_LINES_NEAR_A_GRID] + lines[-_LINES_NEAR_A_GRID:]), name, progress)
        except NoGridError:
            return []
        except PuzzleFileFormatException:
            pass  # The cut may be to blame.
    try:
        first, *others = read_data(data, name, progress)
    except LimitError:
        raise
    except PuzzleFileFormatException:
        return []
    found = sum(map(bool, solve(first.sheet, progress=progress).firsts))
    own, has_rows = first.format in (DOCUMENT, JSON), min(first.sheet.grid.shape) >= _FEWEST_HIDDEN
    return (
        [first, *others] if own or (has_rows and 2 * found > len(first.sheet.words) >= _FEWEST_HIDDEN) else []
    )
