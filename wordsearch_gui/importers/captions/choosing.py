"""Picks the word list and the title out of the text around a grid, by place, size and the grid's evidence."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Entry as SheetEntry
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers.captions.placed import (
    Caption,
    in_columns,
    is_near,
    paragraphs,
    shared_width,
    title_of,
    touch,
    without_grid_rows,
)
from wordsearch_gui.importers.layout.entries import clues, cutting
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.importers.layout.text.lines import case_of
from wordsearch_gui.importers.layout.text.rows import marks_as_letters

_ABOUT_THE_LIST = re.compile(r"\b(?:words?|find|list|bank)\b", re.IGNORECASE)
_PLACE_IN_KEY = re.compile(r"\(\d+, ?\d+\) ?[NSEW]{1,2}\b|\bnot found\b")
_DASH = re.compile(r"\s[-–—]\s")
_SIZE_RATIO, _HEADING_RATIO, _MARKED_RATIO = 1.45, 1.25, 3
# In heights: anything narrower is a tick or a bullet.
_NARROWEST_ENTRY = 1.8
_FEWEST_LINES = 4
# With fewer words that the grid holds, none can be called far from the others.
_FEWEST_FOR_STRAYS = 3


class Entry(NamedTuple):
    """`looked` is how the word was read, if the grid has corrected it."""

    word: str
    clue: str = ""
    looked: str = ""


class Captions(NamedTuple):
    """`left_out` has the text of the lines that sit in the list, but gave no entry."""

    entries: list[Entry]
    title: str | None
    wrap: bool
    instructions: str | None = None
    left_out: Sequence[str] = ()

    @property
    def left_out_warning(self) -> Message:
        return Counted(
            "The list may be incomplete: {count:,} line of it gave no word.",
            "The list may be incomplete: {count:,} lines of it gave no word.",
            len(self.left_out),
        )

    def sheet_with(self, rows: Sequence[Row]) -> Sheet:
        grid = Grid(rows)
        # Its rows are in the order of the page, from the left, whatever their script.
        right_to_left = False if grid.is_right_to_left else None
        blank = Sheet(
            grid, (), self.title, Rules(self.wrap, loose=True), self.instructions, right_to_left=right_to_left
        )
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


def _may_have_clue(text: str) -> bool:
    """Whether it parts into a head that may be an entry, and a tail that is no place in a key."""
    if phrases.is_place(_clue_in(text)) or not _list_text(head := clues.head(text)):
        return False
    return not (
        phrases.is_heading(head) or phrases.is_key_heading(head) or phrases.FORM_FIELD.fullmatch(head)
    )


def _clue_in(text: str) -> str:
    return clues.tail(_PLACE_IN_KEY.sub("", text))


def _has_clue(text: str, evidence: Evidence, several: bool) -> bool:
    """The grid may hold the clue too, but then a dash or commas would make it more entries."""
    plainly = several or not (_DASH.search(text) or len(cutting.chunks(_clue_in(text))) > 1)
    if plainly and evidence.vouches(clues.head(text)) and not evidence.holds(text):
        return True
    return bool(_list_text(text)) and clues.explains_a_word(text, evidence, several)


def _clues(captions: Sequence[Caption], evidence: Evidence) -> dict[Caption, str]:
    parted = [each for each in dict.fromkeys(captions) if _may_have_clue(each.text)]
    several = sum(clues.explains_a_word(each.text, evidence) for each in parted) > 1
    return {each: _clue_in(each.text) for each in parted if _has_clue(each.text, evidence, several)}


def _is_alike(caption: Caption, size: float, ratio: float = _SIZE_RATIO) -> bool:
    return is_near(caption.height, size, ratio)


def _sits_among(caption: Caption, listed: Sequence[Caption], size: float) -> bool:
    """In a column of the list, and of its size or, with marks, taller."""
    line = caption._replace(height=size)
    in_column = (each for each in listed if shared_width(each, line) > size)
    return 1 / _SIZE_RATIO < caption.height / size < _MARKED_RATIO and any(
        touch(each, line) for each in in_column
    )


def _of_other_sizes(vouched: Sequence[Caption], listed: Sequence[Caption], size: float) -> list[Caption]:
    """Marks make an entry taller, and small letters make it lower. What is tall above the list is a title."""
    top = min((each.middle for each in listed), default=0) - size
    return [
        each
        for each in vouched
        if not _is_alike(each, size)
        and _is_alike(each, size, _MARKED_RATIO)
        and (each.height < size or each.middle > top)
    ]


def _grown(listed: Sequence[Caption], waiting: Sequence[Caption]) -> list[Caption]:
    """With those of `waiting` that touch the list, or touch one that has joined it."""
    grown = list(listed)
    for member in grown:
        joining = [each for each in waiting if touch(member, each)]
        grown += joining
        waiting = [each for each in waiting if each not in joining]
    return grown


class _Page:
    def __init__(self, captions: Sequence[Caption], evidence: Evidence) -> None:
        self._evidence = evidence
        self.clues = _clues(captions, evidence)
        self.chunks = {
            caption: [
                chunk
                for chunk in cutting.chunks(
                    clues.head(caption.text) if caption in self.clues else _list_text(caption.text)
                )
                if evidence.has_digits or sum(map(str.isalpha, marks_as_letters(chunk.text))) > 1
            ]
            for caption in captions
        }
        evidence.learn(
            each for found in self.chunks.values() for chunk in found for each in cutting.readings(chunk)
        )

    def words(self, caption: Caption, spaced: bool = False) -> list[str]:
        found = [
            word for chunk in self.chunks[caption] for word in cutting.split(chunk, self._evidence, spaced)
        ]
        return [self._without_bullet(word) for word in found]

    def _without_bullet(self, word: str) -> str:
        """A tick or its box reads as a letter, and a number may have lost its dot."""
        match = re.fullmatch(r"(?:\d{1,3} ?|\S )?(\D.*?)(?: \S)?", word)
        bare = match and not self._evidence.holds(word) and self._evidence.vouches(match[1])
        return match[1] if match and bare else word

    def is_vouched(self, caption: Caption) -> bool:
        words = self.words(caption)
        held = [
            word
            for word in words
            if self._evidence.holds(word) and len(fold_word(word, True)) >= TELLING_LENGTH
        ]
        return 2 * sum(map(len, held)) > sum(map(len, words))

    def _text(self, caption: Caption) -> str:
        return " ".join(chunk.text for chunk in self.chunks[caption])

    def is_remark(self, caption: Caption) -> bool:
        """A heading, a sentence or small print, legible enough to be sure that it is no entry."""
        text = self._text(caption)
        return caption.is_legible and bool(
            phrases.is_heading(caption.text)
            or (not text and (":" in caption.text or caption.text != _list_text(caption.text)))
            or (" " in text and _ABOUT_THE_LIST.search(text))
            or phrases.reads_as_sentence(text)
            or phrases.FORM_FIELD.fullmatch(text)
            or phrases.is_key_heading(text)
        )

    def may_be_entry(self, caption: Caption) -> bool:
        return bool(self.chunks[caption]) and caption.is_legible and not self.is_remark(caption)

    def usual_case(self, captions: Sequence[Caption]) -> str:
        return Counter(case_of(word) for each in captions for word in self.words(each)).most_common(1)[0][0]

    def has_case(self, caption: Caption, case: str) -> bool:
        return case_of(self._text(caption)) == case

    def _all_have_clues(self, captions: Sequence[Caption]) -> bool:
        """Among words with clues, a line without one is the rest of a clue."""
        return all(each in self.clues for each in captions)

    def _lines_like(self, anchors: Sequence[Caption], size: float, case: str) -> list[Caption]:
        return [
            each
            for each in (self.clues if self._all_have_clues(anchors) else self.chunks)
            if _is_alike(each, size)
            and each not in anchors
            and self.may_be_entry(each)
            and self.has_case(each, case)
        ]

    def _without_strays(self, anchors: list[Caption], others: list[Caption]) -> list[Caption]:
        """A word by itself, far from the list, is a title or a label that the grid happens to hold."""
        if len(anchors) < _FEWEST_FOR_STRAYS:
            return anchors
        return [
            each
            for each in anchors
            if each in self.clues
            or len(self.words(each)) > 1
            or any(touch(each, other) for other in anchors + others if other is not each)
        ] or anchors

    def word_list(self) -> list[Caption]:
        """The lines of the usual size that the grid vouches for, and those that adjoin them."""
        vouched = list(filter(self.is_vouched, self.chunks))
        if not vouched:
            return []
        size, case = median(each.height for each in vouched), self.usual_case(vouched)
        anchors = [each for each in vouched if _is_alike(each, size)]
        similar = self._lines_like(anchors, size, case)
        listed = self._without_strays(anchors, similar)
        return _grown(listed, similar + _of_other_sizes(vouched, listed, size))

    def _unlisted(self, listed: Sequence[Caption]) -> list[Caption]:
        return [
            each
            for each in self.chunks
            if each not in listed and each.width > _NARROWEST_ENTRY * each.height and not self.is_remark(each)
        ]

    def _belongs_with(self, caption: Caption, listed: Sequence[Caption], size: float) -> bool:
        return (self.is_vouched(caption) and _is_alike(caption, size)) or _sits_among(caption, listed, size)

    def left_out(self, listed: Sequence[Caption]) -> list[Caption]:
        """What may be an entry by its place. Without a list, lines that look like one."""
        rest = self._unlisted(listed)
        if not listed:
            return block_of([each for each in rest if self.chunks[each] or not each.text])
        size = median(each.height for each in listed)
        if self._all_have_clues(listed):
            rest = [each for each in rest if not (each.text and each.is_legible)]
        return [each for each in rest if self._belongs_with(each, listed, size)]

    def starts_with_heading(self, lines: Sequence[Caption], size: float) -> bool:
        """Whether the top line is by itself, stands out by size or case, and is not in the grid."""
        first, *rest = sorted(lines, key=lambda each: each.middle)
        if not rest or rest[0].middle <= first.middle + size or self.is_vouched(first):
            return False
        return first.height > _HEADING_RATIO * size or not self.has_case(first, self.usual_case(lines))

    def entries_of(self, listed: Sequence[Caption]) -> list[Entry]:
        spaced = 2 * sum(len(self.words(each)) > len(self.chunks[each]) for each in listed) >= len(listed)
        return [
            Entry(word, self.clues.get(each, ""), dict(each.respelled).get(word, ""))
            for each in in_columns(listed)
            for word in self.words(each, spaced)
        ]


def block_of(captions: Sequence[Caption]) -> list[Caption]:
    """The lines with a neighbour of their size, if there are enough of them for a list."""
    lines = [
        each
        for each in captions
        if any(
            other is not each and _is_alike(other, each.height) and touch(each, other) for other in captions
        )
    ]
    return lines if len(lines) >= _FEWEST_LINES else []


def sort_captions(
    captions: Sequence[Caption], rows: Sequence[Row], grid_top: float, progress: Progress
) -> Captions:
    page = _Page(captions := without_grid_rows(captions), Evidence(rows, progress))
    listed = page.word_list()
    title = title_of(captions, grid_top)
    title = None if title in listed else title
    others = [each for each in captions if each not in listed and each is not title]
    return Captions(
        page.entries_of(listed),
        " ".join(title.text.split()) if title else None,
        any(phrases.WRAP_NOTICE.search(each.text) for each in captions),
        phrases.instructions_in(paragraphs(others)),
        [each.text for each in page.left_out(listed) if each is not title],
    )


def list_alone(captions: Sequence[Caption], rows: Sequence[Row], progress: Progress) -> Captions:
    """Of a page that holds only a list: every entry counts, whether the grid has it or not."""
    page = _Page(without_grid_rows(captions), Evidence(rows, progress))
    lines = [each for each in page.chunks if page.is_vouched(each) or page.may_be_entry(each)]
    if not lines:
        return Captions([], None, False)
    size = median(each.height for each in lines)
    first, *rest = sorted(lines, key=lambda each: each.middle)
    body = rest if page.starts_with_heading(lines, size) else lines
    listed = [each for each in body if _is_alike(each, size) or page.is_vouched(each)]
    left_out = [each.text for each in page.left_out(listed) if each is not first]
    return Captions(page.entries_of(listed), None, False, left_out=left_out)
