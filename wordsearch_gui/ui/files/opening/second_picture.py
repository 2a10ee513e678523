"""A picture that comes while a puzzle is open may be another puzzle, or else that one's word list."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.errors import NO_GRID, InputError, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.ui.state.document import ReadInParts
from wordsearch_gui.ui.state.origin import Opened

ReadWords = Callable[[Grid, list[Message], Progress], list[Entry]]


class Listed(NamedTuple):
    """`fits` if the grid holds most of the entries."""

    entries: Sequence[Entry]
    warnings: Sequence[Message]
    fits: bool


class _IsBookError(Exception):
    pass


def _give_up(_part: Opened) -> None:
    raise _IsBookError


def _listed(words: ReadWords, grid: Grid, progress: Progress) -> Listed | None:
    """Only if the grid holds some of it, since any picture may have text."""
    from wordsearch_gui.importers.layout.text.evidence import Evidence

    warnings: list[Message] = []
    with suppress(InputError):
        entries = words(grid, warnings, progress)
        if held := Evidence(grid.rows, progress).count([each.word for each in entries]):
            return Listed(entries, warnings, 2 * held > len(entries))
    return None


def puzzle_or_list(
    read: ReadInParts, words: ReadWords, grid: Grid, progress: Progress
) -> Opened | Listed | None:
    """`None` stands for a book of pages, which is better opened in parts."""
    from wordsearch_gui.importers.pictures.book.repeats import is_list_of

    first, second = part_of(progress, 0, 0.7), part_of(progress, 0.7, 1)
    try:
        opened = read(first, _give_up)
    except _IsBookError:
        return None
    except PuzzleFileFormatException as error:
        if (error.picture or error.cause is NO_GRID) and (listed := _listed(words, grid, second)):
            return listed
        raise
    # Words of one length, one above the other, look like a grid.
    seen = opened.readings[0].sheet
    if not (len(opened.readings) == 1 and is_list_of(seen.grid.rows, grid.rows, second)):
        return opened
    rows = [Entry("".join(row).replace(EMPTY, "")) for row in seen.grid.rows]
    return _listed(words, grid, second) or Listed(rows, (), False)
