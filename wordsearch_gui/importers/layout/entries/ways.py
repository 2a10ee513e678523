"""Proposes the ways in which a stretch of lines may give entries."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import mode
from typing import NamedTuple

from wordsearch_gui.core.text import tidy
from wordsearch_gui.core.word_list import CLUES, THEMES, WORDS
from wordsearch_gui.importers.layout.entries import clues, cutting
from wordsearch_gui.importers.layout.entries.cutting import MOST, Chunk
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import Evidence
from wordsearch_gui.importers.layout.text.lines import bare, case_of, fields

_DELIMITERS = ("\t", "|", ";", ",", "  ")
_ROWS_ABOVE_A_HEADER, _MOST_WORD_COLUMNS = 6, 6
_FEWEST_IN_A_THEME, _LONGEST_LABEL = 3, 5
_NOTED = re.compile(r"([^()]*[^()\s])\s+(\([^()]*\))")


class Way(NamedTuple):
    """`structure` is what the form of the lines says for it. Their first `header` lines give no entries.

    `columns` says how it takes a table, and `drops_column` that it leaves one out unasked.
    """

    cut: Callable[[str], list[Chunk]]
    structure: float = 0
    columns: str | None = None
    header: int = 0
    drops_column: bool = False


def _sharing(words: Sequence[Chunk], clue: str, are_forms: bool) -> list[Chunk]:
    """A clue belongs to the last word, or to each if they are forms of one."""
    return [each._replace(clue=clue) if are_forms or each is words[-1] else each for each in words]


def _clued(text: str) -> list[Chunk]:
    """`CAT - a pet`, or several such on a line."""
    chunks = cutting.chunks(text)
    marks = {match and match[0] for match in (clues.SEPARATOR.search(each.text) for each in chunks)}
    if len(chunks) > 1 == len(marks) and all(clues.tail(each.text) for each in chunks):
        return [each._replace(text=clues.head(each.text), clue=clues.tail(each.text)) for each in chunks]
    words = cutting.chunks(clues.head(text)) if clues.tail(text) else []
    return _sharing(words, clues.tail(text), " / " in clues.head(text)) if words else chunks


def _unclued(text: str) -> list[Chunk]:
    return [each._replace(clue="") for each in _clued(text)]


def _is_called(kind: re.Pattern[str], name: str) -> bool:
    """As in `word`, or `word_latin`."""
    return bool(kind.fullmatch(name) or kind.fullmatch(name.partition("_")[0]))


def _captioned(text: str) -> list[Chunk]:
    """`Pets: CAT, DOG`."""
    name, rest = phrases.captioned(bare(text))
    chunks = cutting.chunks(rest) if name else []
    theme = cutting.unmarked(name).strip("*_ ")
    return [each._replace(theme=theme) for each in chunks] or cutting.chunks(text)


def _quoted(text: str) -> list[Chunk]:
    return [Chunk(each, marked=True) for each in cutting.QUOTED.findall(text)]


def _series(mark: str, evidence: Evidence, text: str) -> list[Chunk]:
    return [each for chunk in cutting.chunks(text) for each in cutting.cut_at(mark, chunk, evidence)]


def _cells(text: str, delimiter: str, by_place: bool) -> list[str]:
    cells = fields(text, delimiter) if len(delimiter) == 1 else text.split(delimiter)
    stripped = (each.strip() if any(map(str.isalnum, each)) else "" for each in cells)
    return list(stripped if by_place else filter(None, stripped))


def is_spelled_out(cells: Sequence[str]) -> bool:
    return sum(" " in cell and not cell.isupper() for cell in cells) > MOST * len(cells)


def _usual_case(cells: Sequence[str]) -> str:
    return mode(map(case_of, cells))


def _tells(cells: Sequence[str]) -> bool:
    """Places and numbers are no clues, and nor is a remark that most rows share."""
    return sum(map(phrases.is_place, cells)) < MOST * len(cells) < len(set(cells))


def _are_lists(cells: Sequence[str]) -> bool:
    lists = (
        len(each) >= _FEWEST_IN_A_THEME and cutting.resembles_list(each)
        for each in map(cutting.chunks, cells)
    )
    return sum(lists) > MOST * len(cells)


class _Table:
    def __init__(self, texts: Sequence[str], delimiter: str, evidence: Evidence) -> None:
        self._delimiter, self._evidence = delimiter, evidence
        # Typists line their columns up with as many tabs or spaces as it takes.
        counts = Counter(text.count(delimiter) for text in texts if delimiter in text.strip())
        self._by_place = not delimiter.isspace() or (delimiter == "\t" and len(counts) == 1)
        rows = list(map(self._row, texts))
        self.header = next(
            (at + 1 for at, row in enumerate(rows[:_ROWS_ABOVE_A_HEADER]) if self._is_header(row)), 0
        )
        self._names = [phrases.undecorated(each) for each in rows[self.header - 1]] if self.header else []
        self._rows = [row for row in rows[self.header :] if len(row) > 1]
        usual = Counter(map(len, self._rows)).most_common(1)
        self._width = len(self._names) or (usual[0][0] if usual else 0)
        self._columns = {at: cells for at in range(self._width) if (cells := self._column(at, self._rows))}

    def _row(self, text: str) -> list[str]:
        return _cells(text, self._delimiter, self._by_place)

    @staticmethod
    def _column(at: int, rows: Sequence[Sequence[str]]) -> list[str]:
        cells = (row[at] for row in rows if at < len(row) and row[at])
        return [noted[1] if (noted := _NOTED.fullmatch(each)) else each for each in cells]

    def _is_header(self, row: Sequence[str]) -> bool:
        names = [phrases.undecorated(each) for each in row if each]
        known = (phrases.WORD_COLUMN, phrases.LIST_HEADING, phrases.CLUE_COLUMN)
        named = any(_is_called(each, name) for each in known for name in names)
        languages = [name for name in names if phrases.LANGUAGE_COLUMN.fullmatch(name)]
        named |= len(languages) > 1
        return len(names) > 1 and named and 2 * self._evidence.count(names) <= len(names) - 1

    def _named(self, *patterns: re.Pattern[str]) -> list[int]:
        return [
            at
            for each in patterns
            for at in self._columns
            if self._names and _is_called(each, self._names[at])
        ]

    def _cut(self, word: int, clue: int | None, theme: int | None, text: str) -> list[Chunk]:
        row = self._row(text)
        if len(row) <= max(word, 1):
            return cutting.chunks(text)
        # The last column may hold the delimiter without quotes.
        told = [] if clue is None else row[clue:] if clue == self._width - 1 else row[clue : clue + 1]
        about = tidy(f"{self._delimiter.strip()} ".join(filter(None, told))).strip("*")
        name = "" if theme is None else tidy("".join(row[theme : theme + 1]))
        # A note in brackets, such as a gender, goes with the clue.
        noted = _NOTED.fullmatch(row[word])
        cell, about = (noted[1], f"{about} {noted[2]}".strip()) if noted else (row[word], about)
        chunks = [each._replace(marked=True, theme=name) for each in cutting.chunks(cell)]
        return _sharing(chunks, about, " / " in cell)

    def _by_column(self, names: Sequence[str], text: str) -> list[Chunk]:
        pairs = zip(names, self._row(text), strict=False)
        return [each._replace(theme=name) for name, cell in pairs for each in cutting.chunks(cell)]

    def _by_row(self, text: str) -> list[Chunk]:
        name, *cells = list(filter(None, self._row(text))) or [""]
        return [each._replace(theme=name) for cell in cells for each in cutting.chunks(cell)]

    def _theme_column(self, word: int) -> int | None:
        first = min(self._columns)
        cells = self._columns[first]
        groups = len(set(cells)) * _FEWEST_IN_A_THEME <= len(cells) and not self.header
        unnamed = [first] if first < word and (groups or _are_lists(self._columns[word])) else []
        return next(iter(self._named(phrases.THEME_COLUMN) + unnamed), None)

    def _clue_column(self, others: Sequence[int]) -> int | None:
        if named := [at for at in self._named(phrases.CLUE_COLUMN, phrases.LANGUAGE_COLUMN) if at in others]:
            return named[0]
        telling = [at for at in others if _tells(self._columns[at])]
        if self.header and len(others) > 1:
            telling = [at for at in telling if is_spelled_out(self._columns[at])]
        return max(telling, key=lambda at: sum(map(len, self._columns[at])), default=None)

    def _likeness(self, word: int, other: int) -> float:
        """What it costs to take for no words a column that looks like them."""
        words, cells = self._columns[word], self._columns[other]
        if any(chunk.rank for cell in cells[:2] for chunk in cutting.chunks(cell)[:1]):
            return 1
        alike = _usual_case(words) == _usual_case(cells) and _tells(cells) and not is_spelled_out(cells)
        if self.header or not alike:
            return -0.2 if is_spelled_out(cells) > is_spelled_out(words) else -0.1
        return 1.2 / len(cells)

    def _with_words_in(self, word: int, named: bool) -> Way:
        theme = self._theme_column(word)
        others = [at for at in self._columns if at not in (word, theme)]
        clue = self._clue_column(others)
        cost = max((self._likeness(word, at) for at in others), default=-0.2)
        lost = (self._columns[at] for at in others if at != clue)
        drops = any(any(map(str.isalpha, cells[0])) for cells in lost)
        structure = 0.5 * named - cost - 0.02 * list(self._columns).index(word)
        kind = THEMES if theme is not None and clue is None else CLUES
        return Way(partial(self._cut, word, clue, theme), structure, kind, self.header, drops)

    def _themed(self) -> Iterator[Way]:
        def structure(names: Sequence[str], entries: Sequence[str], roomy: bool) -> float:
            stand_out = _usual_case(entries) not in map(case_of, names) and not is_spelled_out(entries)
            return 0.3 if stand_out and roomy and len(set(names)) == len(names) else -0.7

        top, *below = self._rows
        columns = [self._column(at, below) for at in self._columns]
        if not self.header and all(columns):
            alike = len(set(map(_usual_case, columns))) == 1 and all(map(_tells, columns))
            roomy = alike and (len(columns) > 2 or len(set(map(len, columns))) > 1)
            entries = [cell for cells in columns for cell in cells]
            yield Way(
                partial(self._by_column, top), structure(list(filter(None, top)), entries, roomy), THEMES, 1
            )
        first, *others = self._columns.values()
        entries = [cell for cells in others for cell in cells]
        roomy = len(others) >= _FEWEST_IN_A_THEME and all(map(_tells, others)) and not self.header
        yield Way(self._by_row, structure(first, entries, roomy), THEMES, self.header)

    def ways(self) -> Iterator[Way]:
        if len(self._columns) < 2 or len(self._rows) + self.header < 2:
            return
        languages = self._named(phrases.LANGUAGE_COLUMN)
        # The only language that is known may be that of the translations.
        spoken = languages if languages[1:] or languages == [min(self._columns)] else []
        named = [*self._named(phrases.WORD_COLUMN, phrases.LIST_HEADING), *spoken][:1]
        wordy = [at for at, cells in self._columns.items() if at in named or _tells(cells)]
        yield from (self._with_words_in(at, at in named) for at in wordy[:_MOST_WORD_COLUMNS])
        yield from self._themed()


def _inline(texts: Sequence[str]) -> Iterator[Way]:
    clued = [(clues.head(text), tail) for text in texts if (tail := clues.tail(text))]
    if clued:
        words, tails = zip(*clued, strict=True)
        bracketed = any(text.rstrip().endswith(")") for text in texts)
        alike = _usual_case(words) == _usual_case(tails) and not (is_spelled_out(tails) or bracketed)
        cost = 1.2 / max(len(tails), 2) if alike else 0
        # A gender or a part of speech would make a poor clue, in place of the word on a blank page.
        is_grammar = len(set(tails)) * 2 <= len(tails) > 3 and max(map(len, tails)) <= _LONGEST_LABEL
        yield Way(_unclued if is_grammar else _clued, -cost * len(clued) / len(texts), CLUES)
    if rests := [rest for text in texts if (rest := phrases.captioned(bare(text))[1])]:
        yield Way(_captioned, 0.03 if _are_lists(rests) else -0.2, THEMES)
    if sum(bool(cutting.QUOTED.search(text)) for text in texts) > MOST * len(texts):
        yield Way(_quoted, -0.1)


def ways_of(texts: Sequence[str], evidence: Evidence) -> Iterator[Way]:
    """The first is the plainest, and wins a tie."""
    if all(map(str.isalnum, texts)):
        yield Way(cutting.chunks)
        return
    chunks = [chunk.text for text in texts for chunk in cutting.chunks(text)]
    mark = cutting.likeliest_mark(chunks)
    marks = [
        *_DELIMITERS,
        *([mark] if mark and mark not in cutting.JOINERS and not clues.SEPARATOR.search(mark) else []),
    ]
    usual = [each for each in marks if sum(each in text.strip(" ") for text in texts) > MOST * len(texts)]
    # Spaces beside bars only line them up.
    usual = [each for each in usual if not (each.isspace() and "|" in usual)]
    tables = [_Table(texts, each, evidence) for each in usual[:1] + usual[1:][-1:]]
    yield Way(
        cutting.chunks,
        columns=WORDS if tables else None,
        header=max((each.header for each in tables), default=0),
    )
    if mark:
        longest = max(len(cutting.parts_between(mark, each)) for each in chunks)
        repeats = longest >= _FEWEST_IN_A_THEME and (
            len(chunks) == 1 or mark == "/" or mark not in cutting.JOINERS
        )
        yield Way(
            partial(_series, mark, evidence), 0.1 if repeats else -0.15, WORDS if mark in usual else None
        )
    yield from _inline(texts)
    for table in tables:
        yield from table.ways()
