"""Reads the pages of a PDF or a picture file in turn, as one book."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Protocol

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import NO_GRID, NoGridError, PuzzleFileFormatException
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.progress import Progress, part_of
from wordsearch_gui.core.rules import LENIENT
from wordsearch_gui.core.sheet import Entry, Sheet
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.importers.arrivals import Arrive
from wordsearch_gui.importers.pictures.book.repeats import Puzzles, is_list_of

_NO_ROOM = Message("To keep this book small, this puzzle and most later ones come without their pictures.")


class Page(Protocol):
    def puzzles(self, known: Puzzles, illustrated: bool, progress: Progress) -> list[Reading]:
        """All but the keys to `known` ones. Unless `illustrated`, they need no pictures."""

    def continued(self, sheet: Sheet, progress: Progress) -> Sheet:
        """With the entries of this page, which has no grid, if they belong to that puzzle."""

    def entries(self, grid: Grid, progress: Progress) -> tuple[list[Entry], list[Message]]:
        """Of a page that is known to be a list, with the warnings."""


class _Book:
    """A page's puzzles are held back until it is clear that their lists do not go on."""

    def __init__(self, arrive: Arrive) -> None:
        self._arrive = arrive
        self._known = Puzzles()
        self._done: list[Reading] = []
        self._held: list[Reading] = []
        self._notes: list[Message] = []
        self._spare: Page | None = None
        # A first grid with no list, which may be the picture on a title page.
        self._cover: Reading | None = None
        self._error: PuzzleFileFormatException | None = None
        self._picture_bytes, self._has_left_out = 0, False

    def read(self, page: Page, number: int | None, progress: Progress) -> None:
        spare, self._spare = self._spare, None
        try:
            illustrated = self._picture_bytes < limits.MAX_BOOK_PICTURE_BYTES
            found = page.puzzles(self._known, illustrated, progress)
        except PuzzleFileFormatException as error:
            self._pass_over(page, number, error, part_of(progress, 1, 1))
            return
        if found and all(self._is_list(each.sheet, part_of(progress, 1, 1)) for each in found):
            self._pass_over(page, number, NoGridError(NO_GRID), part_of(progress, 1, 1))
            return
        self._release()
        for reading in found:
            if spare and not reading.sheet.words:
                reading = replace(reading, sheet=spare.continued(reading.sheet, part_of(progress, 1, 1)))
            self._hold(
                replace(self._within_budget(reading, illustrated), page=number).with_bends(
                    part_of(progress, 1, 1)
                )
            )

    def _is_list(self, sheet: Sheet, progress: Progress) -> bool:
        """Words of one length, one above the other, look like a grid."""
        return any(is_list_of(sheet.grid.rows, each.sheet.grid.rows, progress) for each in self._held)

    def _pass_over(
        self, page: Page, number: int | None, error: PuzzleFileFormatException, progress: Progress
    ) -> None:
        if not self._error or (error.picture and self._error.cause is NO_GRID and not self._error.picture):
            self._error = error
        if error.cause is not NO_GRID:
            self._notes.append(
                Message("Page {number} was left out: {cause}.", number=number, cause=error.cause)
            )
            return
        longer = [replace(each, sheet=page.continued(each.sheet, progress)) for each in self._held]
        if longer == self._held:
            self._release()
            # A list may face its grid from the page before.
            self._spare = page
        else:
            self._held = longer

    def _within_budget(self, reading: Reading, illustrated: bool) -> Reading:
        """A puzzle with doubtful cells needs its picture most, and so may use a second budget."""
        sheet = reading.sheet
        if illustrated or (sheet.doubtful and self._picture_bytes < 2 * limits.MAX_BOOK_PICTURE_BYTES):
            self._picture_bytes += len(sheet.picture.jpeg) if sheet.picture else 0
            return reading
        self._notes += [] if self._has_left_out else [_NO_ROOM]
        self._has_left_out = True
        return replace(reading, sheet=replace(sheet, picture=None))

    def _with_notes(self, reading: Reading) -> Reading:
        notes, self._notes = self._notes, []
        return replace(reading, warnings=(*reading.warnings, *notes))

    def _hold(self, reading: Reading) -> None:
        limits.require_within(len(self._done) + len(self._held) + 1, limits.MAX_PUZZLES, Over.PUZZLES)
        self._known.add(reading.sheet)
        self._held.append(self._with_notes(reading))

    def _release(self) -> None:
        held, self._held = self._held, []
        if not (self._done or self._cover) and len(held) == 1 and not held[0].sheet.words:
            self._cover = held[0]
        elif held := self._after_cover(held) if held else []:
            self._done += held
            self._arrive(held)

    def _after_cover(self, readings: list[Reading]) -> list[Reading]:
        """These, behind the grid that was held back unless that only showed the first of them."""
        cover, self._cover = self._cover, None
        is_picture = cover and readings and cover.sheet.grid == readings[0].sheet.grid
        return [cover, *readings] if cover and not is_picture else readings

    def finished(self) -> list[Reading]:
        if not (readings := self._done + self._after_cover(self._held)):
            raise self._error or NoGridError(NO_GRID)
        return [*readings[:-1], self._with_notes(readings[-1])]


def _in_turn(pages: Iterable[Page], count: int, progress: Progress) -> Iterator[tuple[Page, Progress]]:
    limits.require_within(count, limits.MAX_PAGES, Over.PAGES)
    for index, page in enumerate(pages):
        progress(index / count)
        yield page, part_of(progress, index / count, (index + 1) / count)


def read_book(
    pages: Iterable[Page], count: int, numbered: bool, progress: Progress, arrive: Arrive
) -> list[Reading]:
    """Pages without a puzzle are passed over, unless none has one."""
    book = _Book(arrive)
    for number, (page, part) in enumerate(_in_turn(pages, count, progress), 1):
        book.read(page, number if numbered else None, part)
    return book.finished()


def read_list(
    pages: Iterable[Page], count: int, grid: Grid, warnings: list[Message], progress: Progress
) -> list[Entry]:
    """From the first page that has one, and those after it for as long as it goes on."""
    sheet, error = Sheet(grid, rules=LENIENT), None
    for page, part in _in_turn(pages, count, progress):
        if sheet.words:
            if (longer := page.continued(sheet, part)) == sheet:
                break
            sheet = longer
            continue
        try:
            entries, notes = page.entries(grid, part)
        except PuzzleFileFormatException as fault:
            error = error or fault
        else:
            sheet = sheet.with_entries(entries)
            warnings += notes
    if not sheet.words:
        raise error or PuzzleFileFormatException(Message("no words of this grid were found in it"))
    return sheet.entries
