"""Picks the word list and the title out of the text around a grid, by place, size and the grid's evidence."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import hypot
from statistics import median
from typing import NamedTuple

from wordsearch_gui.core.cells import EMPTY, Row
from wordsearch_gui.core.folding import fold_cell
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry as SheetEntry
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers.layout import clues, entries, phrases
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.lines import case_of
from wordsearch_gui.importers.layout.rows import marks_as_letters

_ABOUT_THE_LIST = re.compile(r"\b(?:words?|find|list|bank)\b", re.IGNORECASE)
_PLACE_IN_KEY = re.compile(r"\(\d+, ?\d+\) ?[NSEW]{1,2}\b|\bnot found\b")
_LEGIBLE = 0.75
_SIZE_RATIO = 1.45
# Text between two grids more often belongs to the one that it follows.
_BEFORE_A_GRID = 3
_SAME_CELLS = 0.8

Box = tuple[float, float, float, float]


class Caption(NamedTuple):
    """A run of text on the upright page. `odds` has the confidence in each character."""

    text: str
    left: float
    right: float
    middle: float
    height: float
    odds: Sequence[float] = ()


class Entry(NamedTuple):
    word: str
    sure: bool
    clue: str = ""


class Captions(NamedTuple):
    entries: list[Entry]
    title: str | None
    wrap: bool
    instructions: str | None = None

    def sheet_with(self, rows: Sequence[Row]) -> Sheet:
        grid = Grid(rows, self.wrap)
        # Its rows are in the order of the page, from the left, whatever their script.
        right_to_left = False if grid.is_right_to_left else None
        blank = Sheet(grid, (), self.title, True, self.instructions, right_to_left=right_to_left)
        return blank.with_entries(SheetEntry(entry.word, entry.clue) for entry in self.entries)


def _list_text(text: str) -> str:
    """Without a heading before it, or the places that an answer key adds."""
    heading, colon, rest = _PLACE_IN_KEY.sub("  ", text).partition(":")
    if phrases.is_key_heading(heading) and (colon or " " in heading):
        return ""
    if phrases.COORDINATES.search(rest or heading) or phrases.SMALL_PRINT.search(text.lstrip("_")):
        return ""
    if colon:
        return "" if phrases.FORM_FIELD.fullmatch(heading.strip()) else rest
    return re.sub(r"(?:^|\s)[-–·](?:\s|$)", ", ", heading)


def _clues(captions: Sequence[Caption], evidence: Evidence) -> dict[Caption, str]:
    parted = {
        each: clue
        for each in captions
        if not phrases.is_place(clue := clues.tail(_PLACE_IN_KEY.sub("", each.text)))
        and _list_text(each.text)
        and not phrases.is_heading(clues.head(each.text))
    }
    several = sum(clues.explains_a_word(each.text, evidence) for each in parted) > 1
    return {
        each: clue for each, clue in parted.items() if clues.explains_a_word(each.text, evidence, several)
    }


def _touch(one: Caption, other: Caption) -> bool:
    """Whether they are neighbours in a list: above one another, or in one line."""
    size, apart = max(one.height, other.height), abs(one.middle - other.middle)
    gap = max(one.left, other.left) - min(one.right, other.right)
    return (gap < size and apart < 4.2 * size) or (apart < 0.7 * size and gap < 14 * size)


def _in_columns(chosen: list[Caption]) -> list[Caption]:
    """Column by column if the list has columns, and otherwise line by line."""
    columns: list[list[Caption]] = []
    for caption in sorted(chosen, key=lambda each: each.left):
        if columns and caption.left < max(each.right for each in columns[-1]):
            columns[-1].append(caption)
        else:
            columns.append([caption])
    line = median(each.height for each in chosen)
    return [
        caption
        for column in columns
        for caption in sorted(
            column, key=lambda each: (round((each.middle - column[0].middle) / line), each.left)
        )
    ]


def _is_legible(caption: Caption) -> bool:
    return not caption.odds or sum(caption.odds) > _LEGIBLE * len(caption.odds)


class _Page:
    def __init__(self, captions: Sequence[Caption], evidence: Evidence) -> None:
        self._evidence = evidence
        self.clues = _clues(captions, evidence)
        self.chunks = {
            caption: [
                chunk
                for chunk in entries.chunks(
                    clues.head(caption.text) if caption in self.clues else _list_text(caption.text)
                )
                if evidence.has_digits or sum(map(str.isalpha, marks_as_letters(chunk.text))) > 1
            ]
            for caption in captions
        }
        evidence.learn(
            each for found in self.chunks.values() for chunk in found for each in entries.readings(chunk)
        )

    def words(self, caption: Caption, spaced: bool = False) -> list[str]:
        found = [
            word for chunk in self.chunks[caption] for word in entries.split(chunk, self._evidence, spaced)
        ]
        return [self._without_bullet(word) for word in found]

    def _without_bullet(self, word: str) -> str:
        """A tick box reads as a letter, and a number may have lost its dot."""
        match = re.fullmatch(r"(?:\d{1,3} ?|\S )(\D.*)", word)
        return (
            match[1]
            if match and not self._evidence.holds(word) and self._evidence.vouches(match[1])
            else word
        )

    def is_vouched(self, caption: Caption) -> bool:
        words = self.words(caption)
        return 2 * sum(len(word) for word in words if self._evidence.vouches(word)) > sum(map(len, words))

    def may_be_entry(self, caption: Caption, case: str) -> bool:
        text = " ".join(chunk.text for chunk in self.chunks[caption])
        about = phrases.is_heading(caption.text) or (" " in text and _ABOUT_THE_LIST.search(text))
        prose = (
            phrases.reads_as_sentence(text)
            or phrases.FORM_FIELD.fullmatch(text)
            or phrases.is_key_heading(text)
        )
        return bool(text) and _is_legible(caption) and not (about or prose) and case_of(text) == case

    def word_list(self) -> list[Caption]:
        vouched = list(filter(self.is_vouched, self.chunks))
        if not vouched:
            return []
        size = median(each.height for each in vouched)
        alike = [each for each in self.chunks if 1 / _SIZE_RATIO < each.height / size < _SIZE_RATIO]
        anchors = [each for each in vouched if each in alike]
        case = Counter(case_of(word) for each in vouched for word in self.words(each)).most_common(1)[0][0]
        waiting = [each for each in alike if each not in anchors and self.may_be_entry(each, case)]
        # A word by itself, far from the list, is a title or a label that the grid happens to hold.
        chosen = [
            each
            for each in anchors
            if len(anchors) < 3
            or len(self.words(each)) > 1
            or any(_touch(each, other) for other in anchors + waiting if other is not each)
        ] or anchors
        for member in chosen:
            joining = [each for each in waiting if _touch(member, each)]
            chosen += joining
            waiting = [each for each in waiting if each not in joining]
        chosen += [
            each
            for each in vouched
            if each not in alike and each.height < size and any(_touch(each, other) for other in chosen)
        ]
        return _in_columns(chosen) if chosen else []


def _is_sure(caption: Caption, word: str) -> bool:
    start = max(0, caption.text.find(word))
    return min(caption.odds[start : start + len(word)], default=1) > 0.9


def _paragraphs(captions: Sequence[Caption]) -> Iterator[str]:
    """The legible lines from the top, with an empty one wherever they lie apart."""
    last = None
    for each in sorted(filter(_is_legible, captions), key=lambda each: each.middle):
        if last and not _touch(last, each):
            yield ""
        yield each.text
        last = each


def sort_captions(
    captions: Sequence[Caption], rows: Sequence[Row], grid_top: float, progress: Progress
) -> Captions:
    page = _Page(captions, Evidence(rows, progress))
    listed = page.word_list()
    spaced = 2 * sum(len(page.words(each)) > len(page.chunks[each]) for each in listed) >= len(listed)
    found = [
        Entry(word, _is_sure(each, word), page.clues.get(each, ""))
        for each in listed
        for word in page.words(each, spaced)
    ]
    above = [
        each
        for each in captions
        if each.middle < grid_top
        and each not in listed
        and page.chunks[each]
        and min(each.odds, default=1) > 0.5
    ]
    largest = max(above, key=lambda each: each.height, default=None)
    line = [
        each
        for each in above
        if largest
        and abs(each.middle - largest.middle) < largest.height / 3
        and each.height > largest.height / 1.2
    ]
    title = " ".join(" ".join(each.text for each in sorted(line, key=lambda each: each.left)).split())
    is_title = title and not (
        phrases.is_heading(title) or phrases.FORM_FIELD.fullmatch(title) or phrases.INSTRUCTION.search(title)
    )
    wrap = any(phrases.WRAP_NOTICE.search(each.text) for each in captions)
    others = [each for each in captions if each not in listed and not (is_title and each in line)]
    return Captions(found, title if is_title else None, wrap, phrases.instructions_in(_paragraphs(others)))


def all_entries(captions: Sequence[Caption], rows: Sequence[Row], progress: Progress) -> list[Entry]:
    """Of a page that holds only a list."""
    page = _Page(captions, Evidence(rows, progress))
    listed = page.word_list()
    return [Entry(word, _is_sure(each, word)) for each in listed for word in page.words(each)]


def share_out(captions: Sequence[Caption], boxes: Sequence[Box]) -> list[list[Caption]]:
    """The captions of each of a page's grids, whose boxes are (left, top, right, bottom)."""

    def distance(caption: Caption, box: Box) -> float:
        left, top, right, bottom = box
        return hypot(
            max(_BEFORE_A_GRID * (left - caption.right), caption.left - right, 0),
            max(_BEFORE_A_GRID * (top - caption.middle), caption.middle - bottom, 0),
        )

    shares: list[list[Caption]] = [[] for _ in boxes]
    for caption in captions:
        distances = [distance(caption, box) for box in boxes]
        shares[distances.index(min(distances))].append(caption)
    return shares


def _letters(grid: Grid) -> dict[tuple[int, int], str]:
    return {
        (row, column): fold_cell(cell, loose=True)
        for row, cells in enumerate(grid.rows)
        for column, cell in enumerate(cells)
        if cell != EMPTY
    }


def _is_copy(copy: Grid, grid: Grid) -> bool:
    """A key that shows only the answers may lack the outer rows and columns."""
    some, every = _letters(copy), _letters(grid)
    shifts = product(range(grid.height - copy.height + 1), range(grid.width - copy.width + 1))
    return any(
        sum(every.get((row + down, column + right)) == letter for (row, column), letter in some.items())
        > _SAME_CELLS * len(some)
        for down, right in shifts
    )


def drop_keys(sheets: Sequence[Sheet]) -> list[int]:
    """The indexes of a page's puzzles. Of copies, a full one stays, and by choice one with a list."""
    sizes = [len(_letters(each.grid)) for each in sheets]
    kept: list[int] = []
    for index in sorted(range(len(sheets)), key=lambda at: not sheets[at].words):
        grid = sheets[index].grid
        if not any(sizes[index] * _SAME_CELLS < sizes[at] and _is_copy(grid, sheets[at].grid) for at in kept):
            kept = [*(at for at in kept if not _is_copy(sheets[at].grid, grid)), index]
    return sorted(kept)
