"""Reads the text around a grid as its words, its title and its instructions."""

from collections.abc import Iterator, Sequence
from itertools import chain

from wordsearch_gui.core.cells import Row
from wordsearch_gui.core.messages import Message
from wordsearch_gui.formats.reading import Reason, Role
from wordsearch_gui.importers.layout import clues, entries, phrases, strays
from wordsearch_gui.importers.layout.account import Ledger, shown
from wordsearch_gui.importers.layout.counts import require_few_lines
from wordsearch_gui.importers.layout.entries import MOST, Chunk
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.lines import Line, bare, case_of
from wordsearch_gui.importers.layout.listing import SAMPLED_LINES, Item, Listing, Paragraph, Side
from wordsearch_gui.importers.layout.sorting import Sorter, questions

# The share of a paragraph that the grid must hold to vouch for it.
_SURE_SHARE = 0.25


def _in_order(items: Sequence[Item]) -> list[tuple[Line, Chunk]]:
    """That of their numbers, if each has its own."""
    pairs = [(line, chunk) for line, chunks in items for chunk in chunks]
    if len({chunk.rank for _, chunk in pairs} - {None}) == len(pairs):
        pairs.sort(key=lambda pair: pair[1].rank or 0)
    return pairs


class _Collector:
    """`has_grid` says that the grid is in the same text."""

    def __init__(self, sorter: Sorter, has_grid: bool) -> None:
        self._sorter, self._has_grid = sorter, has_grid
        self._evidence, self._listing, self._ledger = sorter.evidence, sorter.listing, sorter.ledger
        self._paragraphs = sorter.paragraphs

    def _share(self, chunks: Sequence[Chunk]) -> float:
        return entries.found_share(chunks, self._evidence)

    def _tops_a_list(self, item: Item, rest: Paragraph) -> bool:
        if case_of(bare(item.line.text)) != rest.case or strays.stands_out(item, rest.items):
            return not self._sorter.by_looks or strays.stands_out(item, rest.items)
        return self._has_grid and not self._share(rest.sample())

    def _stands_above_a_grid(self, item: Item, found: bool) -> bool:
        """Of a first line that is a paragraph of its own. A title may be hidden in the grid too."""
        one_entry = len(entries.split(item.chunks[0], self._evidence)) == 1
        return not found or (one_entry and any(each.side is not Side.BEFORE for each in self._paragraphs))

    def _stands_above_a_list(self, item: Item) -> bool:
        if not (others := self._paragraphs[1:]):
            return False
        apart = self._sorter.by_looks and len(others) == 1 and len(others[0].sample()) > 1
        return apart or others[0].headed or others[0].case != item.case

    def _is_listed(self, item: Item, rest: Paragraph) -> bool:
        several = len(item.chunks) > 1 and (self._sorter.by_looks or self._share(item.chunks) > 0)
        return several or bool(item.chunks[-1].clue and rest.items)

    def _is_title(self, first: Paragraph) -> bool:
        item, rest = first.items[0], Paragraph(first.side, items=first.items[1 : SAMPLED_LINES + 1])
        text, found = bare(item.line.text), self._share(item.chunks) > MOST
        if self._is_listed(item, rest):
            return False
        if phrases.GENERIC_TITLE.search(text) or text.startswith("#"):
            return not (found and rest.items)
        if rest.items:
            return not found and self._tops_a_list(item, rest)
        if self._has_grid:
            return self._stands_above_a_grid(item, found)
        return not found and self._stands_above_a_list(item)

    def _doubt_title(self, line: Line, tops_list: bool) -> None:
        like_list = any(each.case == case_of(line.text) for each in self._paragraphs[:1])
        if not (self._has_grid or line.text.startswith("#")) and (tops_list or like_list):
            self._ledger.doubt(
                line.number,
                Message("Line {number} was read as the title, not as a word.", number=line.number),
            )

    def _take_title(self, first: Paragraph) -> None:
        """From the first line of all, if that does not read as part of a list."""
        line = first.items[0].line
        if first.side is not Side.BEFORE or first.headed or not self._is_title(first):
            return
        if self._sorter.offer_title(line, bare(line.text)):
            del first.items[0]
            self._paragraphs = [each for each in self._paragraphs if each.items]
            self._doubt_title(line, bool(first.items))

    def _lists_by_place(self) -> list[Paragraph]:
        """Where the grid vouches for none."""
        if not self._has_grid:
            return self._paragraphs
        lists = [each for each in self._paragraphs if not all(map(strays.is_remark, each.items))]
        after = [each for each in lists if each.side is not Side.BEFORE]
        return after or [each for each in lists if all(":" not in c.text for c in each.sample())]

    def _pass_over(self, paragraph: Paragraph) -> None:
        line = paragraph.items[0].line
        may_be_title = paragraph.side is Side.BEFORE and len(paragraph.items) == 1
        if not (may_be_title and self._sorter.offer_title(line, line.text)):
            warning = Message(
                "Line {number} ({text}) was not read as words to find.",
                number=line.number,
                text=shown(line.text),
            )
            self._ledger.doubt(line.number, warning)

    def _lists_by_evidence(self) -> set[Paragraph]:
        """Those that the grid vouches for, and those that go on in the same way."""
        sure = [each for each in self._paragraphs if each.headed or self._share(each.sample()) >= _SURE_SHARE]
        if not sure or self._sorter.by_looks:
            return set()
        kinds = {(each.side, each.case) for each in sure}
        start = sure[0].start * self._has_grid
        later = (each for each in self._paragraphs if each.start > start)
        return {*sure, *filter(lambda each: (each.side, each.case) in kinds, later)}

    def _lists(self) -> list[Paragraph]:
        chosen = self._lists_by_evidence() or set(self._lists_by_place())
        for each in self._paragraphs:
            if each not in chosen:
                self._pass_over(each)
        return [each for each in self._paragraphs if each in chosen]

    def _words_of(self, line: Line, chunk: Chunk, spaced: bool) -> list[str]:
        words = entries.split(chunk, self._evidence, spaced)
        if len(words) == 2 and not spaced:
            if not all(entries.vouched(word, self._evidence) for word in words):
                self._ledger.doubt(
                    line.number, Message("{text} was read as two words.", text=shown(chunk.text))
                )
            elif not chunk.marked:
                self._ledger.doubt(
                    line.number, Message("“{text}” was read as two words, which lie apart.", text=chunk.text)
                )
        return words

    def _enter(self, items: Sequence[Item]) -> None:
        """A right count keeps each entry whole."""
        pairs = _in_order(items)
        whole = any(len(pairs) in numbers for _, numbers in self._listing.numbers)
        spaced = entries.spaces_separate([chunk for _, chunk in pairs], self._evidence)
        for line, chunk in pairs:
            if line.text.isalpha() and not line.clue:
                self._listing.words.append(chunk.text)
            else:
                self._enter_chunk(line, chunk, whole, spaced)

    def _enter_chunk(self, line: Line, chunk: Chunk, whole: bool, spaced: bool) -> None:
        clue = line.clue or chunk.clue
        words = [chunk.text] if whole or clue else self._words_of(line, chunk, spaced)
        self._listing.add(words, clue)
        self._ledger.claim_words(line, words)
        if clue:
            self._ledger.claim(line, Role.CLUE, clue)

    def _drop_columns(self, paragraph: Paragraph) -> None:
        if strays.drop_columns(paragraph, self._evidence, self._ledger):
            self._listing.warnings.append(clues.COLUMN_LEFT_OUT)

    def collect(self) -> None:
        for paragraph in self._paragraphs:
            self._drop_columns(paragraph)
        if self._paragraphs:
            self._take_title(self._paragraphs[0])
        lists = self._lists()
        for paragraph in lists:
            strays.drop_lines(paragraph, self._evidence, self._ledger)
            self._drop_columns(paragraph)
        items = [item for paragraph in lists for item in paragraph.items]
        self._listing.lines = [item.line.number for item in items]
        self._enter(items)


def _left_over(parts: dict[Side, Sequence[Line]], listed: set[int], ledger: Ledger) -> Iterator[Line]:
    """The lines that nothing has claimed. An empty one marks each break between them."""
    for lines in parts.values():
        last = None
        for position, line in enumerate(lines):
            if line.number not in listed and ledger.is_free(line):
                if line.gap or last != position - 1:
                    yield Line(0, "")
                yield line
                last = position


def _take_instructions(parts: dict[Side, Sequence[Line]], listing: Listing, ledger: Ledger) -> None:
    lines = list(_left_over(parts, set(listing.lines), ledger))
    kept = list(phrases.instructing(bare(line.text) for line in lines))
    listing.instructions = " ".join(text for _, text in kept) or None
    for at, text in kept:
        ledger.explain(lines[at], Reason.HEADING)
        ledger.claim(lines[at], Role.INSTRUCTIONS, text)
    for line in lines:
        if ledger.is_free(line) and phrases.WRAP_NOTICE.search(line.text):
            ledger.claim(line, Role.SETTING, bare(line.text))


def read_listing(
    parts: dict[Side, Sequence[Line]], evidence: Evidence, rows: Sequence[Row], has_grid: bool = True
) -> Listing:
    """`rows` are those that `evidence` knows, and `has_grid` says that they are in the same text."""
    require_few_lines(list(chain(*parts.values())))
    sorter = Sorter(evidence)
    parts = {side: entries.plainly_written(lines) for side, lines in parts.items()}
    lines = list(chain(*parts.values()))
    evidence.learn(questions(lines))
    for side, part in parts.items():
        sorter.sort(list(clues.without_clue_columns(part, evidence, sorter.listing.warnings)), side)
    _Collector(sorter, has_grid).collect()
    _take_instructions(parts, sorter.listing, sorter.ledger)
    sorter.ledger.close(lines, evidence, rows)
    sorter.listing.warnings = list(dict.fromkeys(sorter.listing.warnings))
    return sorter.listing
