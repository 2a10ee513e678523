"""Gathers the text around a grid into stretches, by place, size and type. The text reader weighs them."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from statistics import median, mode
from typing import NamedTuple

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.picture import Label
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
from wordsearch_gui.importers.captions.scraps import SCRAP, parted_at_columns, without_scraps
from wordsearch_gui.importers.layout.entries import clues, cutting
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.importers.layout.text.lines import Line, case_of
from wordsearch_gui.importers.layout.text.rows import marks_as_letters
from wordsearch_gui.importers.layout.words.listing import Side
from wordsearch_gui.importers.layout.words.reader import read_listing
from wordsearch_gui.importers.layout.words.sorting import suspicion

_PLACE_IN_KEY = re.compile(r"\(\d+, ?\d+\) ?[NSEW]{1,2}\b|\bnot found\b")
# A tick or its box reads as a letter, and a number may have lost its dot.
_TICKED = re.compile(r"(?:\d{1,3} ?|\S )?(\D.*?)(?: \S)?")
_SIZE_RATIO, _HEADING_RATIO, _MARKED_RATIO = 1.45, 1.25, 3
# In heights: anything narrower is a tick or a bullet.
_NARROWEST_ENTRY = 1.8
_FEWEST_LINES, _WORDS_IN_A_REMARK = 4, 5
# Two joined words have at least so many letters.
_JOINED = 7


class Entry(NamedTuple):
    """`looked` is how the word was read, if the grid has corrected it. One that `is_cut` may lack its end."""

    word: str
    clue: str = ""
    looked: str = ""
    is_cut: bool = False


class Captions(NamedTuple):
    """`left_out` has the text of the lines that sit in the list, but gave no entry.

    `labels` are where the entries stand, and the short lines that might have been some.
    """

    entries: list[Entry]
    title: str | None
    wrap: bool
    instructions: str | None = None
    left_out: Sequence[str] = ()
    labels: Sequence[Label] = ()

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


def _is_alike(caption: Caption, size: float, ratio: float = _SIZE_RATIO) -> bool:
    return is_near(caption.height, size, ratio)


def _sits_among(caption: Caption, listed: Sequence[Caption], size: float) -> bool:
    """In a column of the list, and of its size or, with marks, taller."""
    line = caption._replace(height=size)
    in_column = (each for each in listed if shared_width(each, line) > size)
    return 1 / _SIZE_RATIO < caption.height / size < _MARKED_RATIO and any(
        touch(each, line) for each in in_column
    )


class _Page:
    def __init__(self, captions: Sequence[Caption], rows: Sequence[Row], progress: Progress) -> None:
        self._rows = rows
        self._evidence = Evidence(rows, progress, [each.text for each in captions], by_line=True)
        texts = {each: _PLACE_IN_KEY.sub("  ", each.text).strip() for each in captions}
        self._evidence.learn(chain.from_iterable(map(self._questions, texts.values())))
        self.texts = {each: self._unticked(text) for each, text in texts.items()}
        parted = {each: text for each in captions if each.odds and (text := self._parted(self.texts[each]))}
        # Among many missing words, such halves are no news.
        if 2 * len(parted) <= self._evidence.count(list(self.texts.values())) > len(captions) / 3:
            self.texts |= parted
        # Bending words that stand on one line may join up in the grid by chance.
        for each in captions if self._evidence.bends else ():
            if self._evidence.count(words := self.texts[each].split()) >= _WORDS_IN_A_REMARK:
                self.texts[each] = ", ".join(words)
        self._scraps: set[Caption] = set()
        self.held = {
            each: letters for each, text in self.texts.items() if (letters := self._held_letters(text))
        }
        for each in [each for each in captions if each.odds and each not in self.held and " " in each.text]:
            text = parted_at_columns(each, list(self.held))
            if self._evidence.count(words := text.split(", ")) and 1 < len(words) == len(each.text.split()):
                self.texts[each] = text

    def _questions(self, text: str) -> Iterator[str]:
        for part in {text, clues.head(text), phrases.captioned(text)[1]}:
            yield from (each for chunk in cutting.chunks(part) for each in cutting.readings(chunk))
        yield from chain.from_iterable(self._halves(text))
        yield from ticked.groups() if (ticked := _TICKED.fullmatch(text)) else ()

    @staticmethod
    def _halves(text: str) -> list[tuple[str, str]]:
        cuts = (
            range(TELLING_LENGTH, len(text) - TELLING_LENGTH + 1)
            if text.isalpha() and len(text) >= _JOINED
            else ()
        )
        return [(text[:at], text[at:]) for at in cuts]

    def _unticked(self, text: str) -> str:
        ticked = not self._evidence.holds(text) and _TICKED.fullmatch(text)
        return ticked[1] if ticked and self._evidence.vouches(ticked[1]) else text

    def _parted(self, text: str) -> str | None:
        """Where two close columns have run together."""
        pairs = () if self._evidence.holds(text) else self._halves(text)
        held = [pair for pair in pairs if all(map(self._evidence.holds, pair))]
        # A word's neighbour in the grid may happen to be the letter at the cut.
        return ", ".join(max(held, key=lambda pair: min(map(len, pair)))) if held else None

    def _held_letters(self, text: str) -> int:
        """Those that the grid holds, if they are most of the line or of what stands around its colon."""
        for part in (text, clues.head(text), phrases.captioned(text)[1]):
            chunks = [
                each for each in cutting.chunks(part) if self._evidence.has_digits or not each.text.isdigit()
            ]
            if (share := cutting.found_share(chunks, self._evidence)) > cutting.MOST:
                letters = round(share * sum(len(fold_word(each.text, True)) for each in chunks))
                return letters if letters >= TELLING_LENGTH else 0
        return 0

    def case(self, caption: Caption) -> str:
        return case_of(clues.head(self.texts[caption]))

    def may_be_entry(self, caption: Caption) -> bool:
        is_lettered = (
            self._evidence.has_digits or sum(map(str.isalpha, marks_as_letters(self.texts[caption]))) > 1
        )
        orders = phrases.INSTRUCTION.search(self.texts[caption])
        is_remark = orders or (
            caption.odds and len(clues.head(self.texts[caption]).split()) >= _WORDS_IN_A_REMARK
        )
        return caption in self.held or (caption.is_legible and is_lettered and not is_remark)

    def stretches(self) -> list[list[Caption]]:
        """The lines that the grid holds, each with the lines of its size and type that adjoin it."""
        if not self.held:
            return []
        weighted = [each for each, letters in self.held.items() for _ in range(min(letters, _JOINED) - 2)]
        size = median(each.height for each in weighted)
        case, clued = mode(map(self.case, weighted)), all(clues.tail(self.texts[each]) for each in self.held)
        top = min(each.middle for each in self.held if _is_alike(each, size) or each.height > size) - size

        def fits(caption: Caption) -> bool:
            """Marks make an entry taller, and small letters lower. What is tall and on top is a title."""
            alike = _is_alike(caption, size)
            if self.held.get(caption, 0) > SCRAP or (caption in self.held and self.case(caption) == case):
                return alike or (
                    _is_alike(caption, size, _MARKED_RATIO)
                    and (caption.height < size or caption.middle > top + size)
                )
            is_typed_alike = self.case(caption) == case and (
                not clued or bool(clues.tail(self.texts[caption]))
            )
            return alike and self.may_be_entry(caption) and (is_typed_alike or caption in self.held)

        fitting = list(filter(fits, self.texts))
        groups = list(filter(None, (without_scraps(each, self.held) for each in _groups(fitting))))
        self._scraps = set(fitting).difference(*groups)
        held = [sum(self.held.get(each, 0) for each in group if _is_alike(each, size)) for group in groups]

        def is_alone(first: Caption, *others: Caption) -> bool:
            level = (
                each for each in self.held if each is not first and abs(each.middle - first.middle) < size
            )
            return not (others or " " in first.text or len(self.held) < 3 or any(level))

        # A word by itself, far from the list, is a label or a scrap that the grid happens to hold.
        return [
            group
            for group, letters in zip(groups, held, strict=True)
            if letters and (letters == max(held) or (letters > SCRAP and not is_alone(*group)))
        ]

    def read(self, stretches: Sequence[Sequence[Caption]]) -> tuple[list[Entry], list[Caption]]:
        """The entries, and the lines that gave them."""
        captions = [each for stretch in stretches for each in stretch]
        firsts = {stretch[0] for stretch in stretches}
        lines = [Line(at + 1, self.texts[each], each in firsts) for at, each in enumerate(captions)]
        listing = read_listing({Side.AFTER: lines}, self._evidence, self._rows)
        listed = {captions[number - 1] for number in listing.lines}
        looked = {word: text for each in listed for word, text in each.respelled}
        cut = [self.texts[each] for each in listed if each.is_cut]
        entries = [
            Entry(word, clue, looked.get(word, ""), any(each.endswith(word) for each in cut))
            for word, clue, *_ in listing.entries
        ]
        return entries, list(listed)

    def _is_remark(self, caption: Caption) -> bool:
        text = self.texts[caption]
        known = (
            phrases.INSTRUCTION.search(text)
            or phrases.is_heading(text)
            or phrases.is_key_heading(text)
            or phrases.NAMES_A_LIST.search(text)
        )
        return caption.is_legible and bool(
            known or suspicion(text) or phrases.reads_as_sentence(text) or phrases.COORDINATES.search(text)
        )

    def left_out(self, listed: Sequence[Caption], others: Collection[Caption | None]) -> list[str]:
        """What may be an entry by its place. Without a list, lines that look like one."""
        rest = [
            each
            for each in self.texts
            if not (each in listed or each in others or each in self._scraps or self._is_remark(each))
            and each.width > _NARROWEST_ENTRY * each.height
        ]
        if not listed:
            return [
                each.text
                for each in block_of(
                    [each for each in rest if any(map(str.isalpha, each.text)) or not each.text]
                )
            ]
        size = median(each.height for each in listed)
        if all(clues.tail(self.texts[each]) for each in listed):
            rest = [each for each in rest if not (each.text and each.is_legible)]
        return [
            each.text
            for each in rest
            if (self.held.get(each, 0) > SCRAP and _is_alike(each, size)) or _sits_among(each, listed, size)
        ]


def _groups(captions: Sequence[Caption]) -> list[list[Caption]]:
    """Those that touch one another, in reading order."""
    groups, waiting = [], in_columns(captions)
    while waiting:
        group = [waiting.pop(0)]
        for member in group:
            group += [each for each in waiting if touch(member, each)]
            waiting = [each for each in waiting if each not in group]
        groups.append(in_columns(group))
    return groups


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
    page = _Page(captions := without_grid_rows(captions), rows, progress)
    entries, listed = page.read(page.stretches())
    title = title_of(captions, grid_top)
    title = None if title in listed else title
    others = [each for each in captions if each not in listed and each is not title]
    return Captions(
        entries,
        " ".join(title.text.split()) if title else None,
        bool(phrases.WRAP_NOTICE.search(" ".join(each.text for each in captions))),
        phrases.instructions_in(paragraphs(others)),
        page.left_out(listed, [title]),
    )


def list_alone(captions: Sequence[Caption], rows: Sequence[Row], progress: Progress) -> Captions:
    """Of a page that holds only a list: every entry counts, whether the grid has it or not."""
    page = _Page(without_grid_rows(captions), rows, progress)
    if not (lines := list(filter(page.may_be_entry, page.texts))):
        return Captions([], None, False)
    size, first = median(each.height for each in lines), min(lines, key=lambda each: each.middle)
    is_heading = first not in page.held and first.height > _HEADING_RATIO * size
    body = [each for each in lines if (_is_alike(each, size) or each in page.held) and each is not first]
    alone = all(each.middle > first.middle + size for each in body)
    top = [] if is_heading else [first]
    entries, listed = page.read([[*top, *in_columns(body)] if alone else in_columns([first, *body])])
    return Captions(entries, None, False, left_out=page.left_out(listed, [first]))
