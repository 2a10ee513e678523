"""Sorts the text around a grid into its words, its title, and what is neither."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import takewhile

from wordsearch_gui.core.errors import PuzzleFileFormatException, counted
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.importers.layout import clues, entries, phrases
from wordsearch_gui.importers.layout.entries import Chunk
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.lines import Line, bare, case_of, sizes

_LONGEST_TITLE = 100
_SAMPLED_LINES = 200
_LINES_AHEAD = 3


class Side(Enum):
    BEFORE = auto()
    BESIDE = auto()
    AFTER = auto()


@dataclass(eq=False)
class _Paragraph:
    side: Side
    headed: bool = False
    has_clues: bool = False
    lines: list[tuple[Line, list[Chunk]]] = field(default_factory=list)

    def sample(self) -> list[Chunk]:
        return [chunk for _, chunks in self.lines[:_SAMPLED_LINES] for chunk in chunks]

    @property
    def case(self) -> str:
        return Counter(case_of(chunk.text) for chunk in self.sample()).most_common(1)[0][0]


@dataclass
class Listing:
    """`numbers` are the lines of sizes and counts, and `lines` those that gave words.

    `clues` are by the index of their word.
    """

    words: list[str] = field(default_factory=list)
    clues: dict[int, str] = field(default_factory=dict)
    title: str | None = None
    instructions: str | None = None
    wrap: bool | None = None
    numbers: list[tuple[int, list[int]]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    has_prose: bool = False

    @property
    def entries(self) -> list[Entry]:
        return [Entry(word, self.clues.get(index, "")) for index, word in enumerate(self.words)]

    def add(self, words: Sequence[str], clue: str) -> None:
        self.words += words
        if clue:
            self.clues[len(self.words) - 1] = clue


class _Sorter:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self.listing = Listing()
        self.paragraphs: list[_Paragraph] = []

    def _found_share(self, chunks: Sequence[Chunk]) -> float:
        return entries.found_share(chunks, self._evidence)

    def learn(self, lines: Sequence[Line]) -> None:
        """Plain words deep in a long list need no evidence."""
        asked, depth = [], 0
        for line in lines:
            depth = 0 if line.gap or line.ruled else depth + 1
            if not line.text.isalpha() and bare(line.text):
                text, head = bare(line.text), clues.head(line.text)
                parts = {line.text, text, head, text.partition(":")[2], text.partition(head or text)[2]}
                asked += [text, head]
                asked += [
                    each
                    for part in parts
                    for chunk in entries.chunks(part)
                    for each in entries.readings(chunk)
                ]
            elif depth <= 2 * _SAMPLED_LINES:
                asked.append(line.text)
        self._evidence.learn(asked)

    def _note_setting(self, line: Line, following: Sequence[Line], in_list: bool) -> bool:
        text = bare(line.text)
        if match := phrases.WRAP_LINE.fullmatch(text):
            before_count = any(sizes(each.text) for each in following[:1])
            if len(text) > len("wrap") or before_count or not (in_list or self._evidence.holds(text)):
                self.listing.wrap = not (match["no"] or match["off"])
                return True
        elif numbers := sizes(text):
            is_word = self._evidence.has_digits and text.isdigit() and (in_list or len(text) > 2)
            if not is_word:
                self.listing.numbers.append((line.number, numbers))
                return True
        return False

    def _offer_title(self, text: str) -> bool:
        title = " ".join(phrases.undecorated(text).split())
        if self.listing.title is None and 0 < len(title) <= _LONGEST_TITLE:
            self.listing.title = title
            return True
        return False

    def _is_prose(self, line: Line, chunks: list[Chunk], in_list: bool) -> bool:
        text = bare(line.text)
        if (in_list and chunks[0].marked and len(chunks) == 1) or chunks[-1].clue:
            return False
        looks = phrases.reads_as_sentence(text) or phrases.SMALL_PRINT.search(text)
        return bool(looks) and self._found_share(chunks) < 0.5

    def _without_caption(self, line: Line, paragraph: _Paragraph) -> str | None:
        """What is left of `Words: CAT, DOG`. `None` for a heading."""
        text, head = bare(line.text), clues.head(line.text)
        name, colon, rest = text.partition(":")
        name = phrases.undecorated(name)
        if phrases.WRAP_NOTICE.search(text):
            self.listing.wrap = True
        if colon and phrases.FORM_FIELD.fullmatch(name):
            return ""
        is_word = self._evidence.holds(head) and not text.endswith(":") and not text.startswith("#")
        if phrases.is_heading(text) and not (is_word and (paragraph.lines or head.isalpha())):
            return None if not paragraph.lines or not text.isalpha() else text
        if colon and phrases.TITLE_FIELD.fullmatch(name) and self._offer_title(rest):
            return ""
        if colon and "//" not in text and self._found_share(entries.chunks(rest)) >= 0.5:
            return rest
        if colon and phrases.LIST_HEADING.fullmatch(name):
            paragraph.headed = True
            return rest
        return line.text

    def _chunks(self, text: str, following: Sequence[Line], paragraph: _Paragraph) -> list[Chunk]:
        """With the clues of `CAT - a pet`, or of several such on a line."""
        chunks = entries.chunks(text)
        if not clues.SEPARATOR.search(text):
            return chunks
        if len(chunks) > 1 and all(clues.explains_a_word(each.text, self._evidence) for each in chunks):
            return [each._replace(text=clues.head(each.text), clue=clues.tail(each.text)) for each in chunks]
        case = case_of(clues.head(text))
        among_clues = paragraph.has_clues or any(
            case_of(clues.head(each.text)) == case and clues.explains_a_word(each.text, self._evidence)
            for each in takewhile(lambda each: not (each.gap or each.ruled), following)
        )
        if not clues.explains_a_word(text, self._evidence, among_clues):
            return chunks
        paragraph.has_clues = True
        *others, last = entries.chunks(clues.head(text))
        return [*others, last._replace(clue=clues.tail(text))]

    def sort(self, lines: Sequence[Line], side: Side) -> None:
        paragraph, in_key = _Paragraph(side), False
        for position, line in enumerate(lines):
            if (line.gap or line.ruled) and paragraph.lines:
                paragraph = _Paragraph(side)
            text: str | None = line.text
            chunks = [Chunk(line.text)]
            if not (line.text.isalpha() and len(paragraph.lines) > 1 and line.text.lower() != "wrap"):
                following = lines[position + 1 : position + 1 + _LINES_AHEAD]
                if self._note_setting(line, following, bool(paragraph.lines)):
                    continue
                plain = bare(line.text)
                if phrases.is_key_heading(plain) and not (
                    plain.isalpha() and (paragraph.lines or self._evidence.holds(plain))
                ):
                    paragraph, in_key = _Paragraph(side), True
                    continue
                if phrases.COORDINATES.search(plain):
                    continue
                if (text := self._without_caption(line, paragraph)) is None:
                    names_list = not phrases.GRID_HEADING.fullmatch(phrases.undecorated(plain).rstrip(":"))
                    paragraph, in_key = _Paragraph(side, headed=names_list), False
                    continue
                chunks = self._chunks(text, following, paragraph)
                if not self._evidence.has_digits:
                    chunks = [chunk for chunk in chunks if not chunk.text.isdigit()]
                if chunks and self._is_prose(line, chunks, bool(paragraph.lines)):
                    self.listing.has_prose = True
                    continue
            if chunks and not in_key:
                if not paragraph.lines:
                    self.paragraphs.append(paragraph)
                paragraph.lines.append((line, chunks))

    def _take_title(self, has_grid: bool) -> None:
        """From the first line of all, if that does not read as part of a list."""
        first = self.paragraphs[0]
        (line, chunks), rest = first.lines[0], _Paragraph(first.side, lines=first.lines[1:])
        text = bare(line.text)
        if first.side is not Side.BEFORE or first.headed or (len(chunks) > 1 and self._found_share(chunks)):
            return
        if chunks[-1].clue and rest.lines:
            return
        others = self.paragraphs[1:]
        found = self._found_share(chunks) > 0.5
        if phrases.GENERIC_TITLE.search(text) or text.startswith("#"):
            is_title = not found or not rest.lines
        elif rest.lines:
            is_title = not found and (case_of(text) != rest.case or not self._found_share(rest.sample()))
            is_title &= has_grid or case_of(text) != rest.case
        elif has_grid:
            one_entry = len(entries.split(chunks[0], self._evidence)) == 1
            is_title = not found or (one_entry and any(each.side is not Side.BEFORE for each in others))
        else:
            is_title = not found and bool(others) and (others[0].headed or others[0].case != case_of(text))
        if is_title and self._offer_title(text):
            if rest.lines and not has_grid:
                self.listing.warnings.append(f"Line {line.number} was read as the title, not as a word.")
            del first.lines[0]
            self.paragraphs = [each for each in self.paragraphs if each.lines]

    def _drop_other_columns(self, paragraph: _Paragraph) -> None:
        """A table of words may have a heading, and columns of places."""
        rows = [chunks for _, chunks in paragraph.lines]
        if len(rows) < 3 or len(rows[0]) < 2:
            return
        if phrases.LIST_HEADING.fullmatch(rows[0][0].text) and not self._found_share(rows[0][1:]):
            del paragraph.lines[0], rows[0]
        if len(set(map(len, rows))) == 1:
            shares = [self._found_share(column[:_SAMPLED_LINES]) for column in zip(*rows, strict=True)]
            if max(shares) > 0.5 and min(shares) < 0.1 and len(rows) >= clues.SURE_ROWS:
                self.listing.warnings.append(clues.COLUMN_LEFT_OUT)
                for chunks in rows:
                    chunks[:] = [chunk for chunk, share in zip(chunks, shares, strict=True) if share >= 0.1]

    def _lists(self, has_grid: bool) -> list[_Paragraph]:
        sure = [each for each in self.paragraphs if each.headed or self._found_share(each.sample()) >= 0.25]
        if not sure:
            after = [each for each in self.paragraphs if each.side is not Side.BEFORE]
            before = [
                each for each in self.paragraphs if not any(":" in chunk.text for chunk in each.sample())
            ]
            return after or (before if has_grid else self.paragraphs)
        chosen, kinds = set(sure), {(each.side, each.case) for each in sure}
        for each in self.paragraphs:
            if each in chosen:
                continue
            line = each.lines[0][0]
            if (each.side, each.case) in kinds and (line.number > sure[0].lines[0][0].number or not has_grid):
                chosen.add(each)
            elif each.side is not Side.BEFORE or len(each.lines) > 1 or not self._offer_title(line.text):
                shown = bare(line.text)[:30]
                self.listing.warnings.append(f"Line {line.number} (“{shown}”) was not read as words to find.")
        return [each for each in self.paragraphs if each in chosen]

    def collect(self, has_grid: bool) -> None:
        for paragraph in self.paragraphs:
            self._drop_other_columns(paragraph)
        if self.paragraphs:
            self._take_title(has_grid)
        lines = [pair for paragraph in self._lists(has_grid) for pair in paragraph.lines]
        chunks = [
            chunk._replace(clue=line.clue) if line.clue else chunk for line, found in lines for chunk in found
        ]
        if len({chunk.rank for chunk in chunks} - {None}) == len(chunks):
            chunks.sort(key=lambda chunk: chunk.rank or 0)
        self.listing.lines = [line.number for line, _ in lines]
        counts = {number for _, numbers in self.listing.numbers for number in numbers}
        if len(chunks) in counts:
            for chunk in chunks:
                self.listing.add([chunk.text], chunk.clue)
            return
        cut = sum(len(entries.split(chunk, self._evidence)) > 1 for chunk in chunks if " " in chunk.text)
        spaced = 2 * cut >= len(chunks) or (cut > 0 and len(chunks) < 4)
        for chunk in chunks:
            words = [chunk.text] if chunk.clue else entries.split(chunk, self._evidence, spaced)
            self.listing.add(words, chunk.clue)
            if len(words) == 2 and not spaced and not chunk.marked:
                self.listing.warnings.append(f"“{chunk.text}” was read as two words, which lie apart.")


def _left_over(parts: dict[Side, Sequence[Line]], listing: Listing) -> Iterator[str]:
    """The lines that gave neither words nor the title. An empty one marks each break between them."""
    listed = set(listing.lines)
    for lines in parts.values():
        last = None
        for position, line in enumerate(lines):
            if line.number not in listed and phrases.undecorated(line.text) != listing.title:
                if line.gap or last != position - 1:
                    yield ""
                yield bare(line.text)
                last = position


def read_listing(parts: dict[Side, Sequence[Line]], evidence: Evidence, has_grid: bool = True) -> Listing:
    sorter = _Sorter(evidence)
    parts = {side: entries.plainly_written(lines) for side, lines in parts.items()}
    sorter.learn([line for lines in parts.values() for line in lines])
    for side, lines in parts.items():
        sorter.sort(list(clues.without_clue_columns(lines, evidence, sorter.listing.warnings)), side)
    sorter.collect(has_grid)
    sorter.listing.instructions = phrases.instructions_in(_left_over(parts, sorter.listing))
    return sorter.listing


def verify_numbers(
    listing: Listing, shape: tuple[int, int] | None, puzzles: int = 1, grid_end: int = 0
) -> None:
    """Each size or count must be that of something."""
    count = len(listing.words)
    for line, numbers in listing.numbers:
        heads_list = len(numbers) == 1 and any(0 < first - line <= 2 for first in listing.lines[:1])
        explained = {count} if heads_list and line > grid_end else {0, 1, puzzles, count, *(shape or ())}
        for number in set(numbers) - explained:
            if heads_list and number <= 3 * count + 3:
                raise PuzzleFileFormatException(f"{counted(count, 'word')}, expected {number}", line)
            if shape and (len(numbers) > 1 or abs(number - shape[0]) <= 2):
                cause = (
                    f"it says {number}, but the grid is {shape[0]} × {shape[1]} with {counted(count, 'word')}"
                )
                raise PuzzleFileFormatException(cause, line)
            listing.warnings.append(f"The number {number} on line {line} was left out.")
