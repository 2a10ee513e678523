"""Parts a word from its clue: within a line, or in the columns of a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordsearch_gui.core.messages import Message
from wordsearch_gui.core.text import tidy
from wordsearch_gui.importers.layout import entries, phrases
from wordsearch_gui.importers.layout.entries import HARDLY, MOST
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.lines import Line, bare, case_of, fields

SEPARATOR = re.compile(r"\s[-–—=]\s|:\s|：|\s\(")
COLUMN_LEFT_OUT = Message("A column of the list was left out: the grid has none of it.")
_BOTH_AS_WORDS = Message("Both columns were read as words. To give clues, head them “Word” and “Clue”.")
_DELIMITERS = ("\t", "|", ";", ",", "  ")
_SAMPLED_ROWS = 200
# In fewer rows, a column that the grid lacks may well be missing words.
SURE_ROWS = 4
# Sentences hold short words that any grid may have.
_CHANCE_SHARE_OF_SENTENCES = 0.4
_HEADING_ROWS = 2


def head(text: str) -> str:
    return phrases.undecorated(SEPARATOR.split(bare(text) + " ", maxsplit=1)[0])


def tail(text: str) -> str:
    """What follows the head, without the brackets or a spreadsheet's quotes around it."""
    text = text.strip(" \t,;|")
    if text[:1] == text[-1:] == '"':
        text = text[1:-1].replace('""', '"')
    if not (match := SEPARATOR.search(text)):
        return ""
    rest = text[match.end() :]
    if match[0].endswith("("):
        rest = rest[:-1] if rest.endswith(")") else f"({rest}"
    # The other quote of `"CAT": "a pet"` went with the field's.
    return tidy(rest.lstrip('"') if rest.count('"') == 1 else rest)


def explains_a_word(text: str, evidence: Evidence, among_clues: bool = False) -> bool:
    """`CAT - a pet`. Among other such lines, the word may be one that the grid lacks."""
    if not (SEPARATOR.search(bare(text)) and (words := entries.chunks(word := head(text)))):
        return False
    rest = entries.chunks(bare(text).partition(word)[2])
    on_trust = len(words) == 1 and (among_clues or entries.knows_nothing(evidence))
    return (
        (on_trust or entries.found_share(words, evidence) == 1)
        and entries.found_share(rest, evidence) < MOST
        and not evidence.holds(bare(text))
    )


def _cells(text: str, delimiter: str) -> list[str]:
    cells = fields(text.strip(), delimiter) if delimiter in ",;" else text.split(delimiter)
    return [cell.strip() for cell in cells if any(map(str.isalnum, cell))]


def _is_heading(row: Sequence[str], evidence: Evidence) -> bool:
    names = list(map(phrases.undecorated, row))
    return any(map(phrases.CLUE_HEADING.fullmatch, names)) or (
        any(map(phrases.LIST_HEADING.fullmatch, names)) and not evidence.count(names)
    )


def _is_entry(cell: str, evidence: Evidence) -> bool:
    return evidence.holds(cell) or any(chunk.rank for chunk in entries.chunks(cell)[:1])


def _spelled_out(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and sum(" " in cell and not cell.isupper() for cell in cells) > MOST * len(cells)


def _tells(cells: Sequence[str]) -> bool:
    """Places and numbers are no clues, and nor is a remark that most rows share."""
    return sum(map(phrases.is_place, cells)) < MOST * len(cells) < len(set(cells))


def _shares_by_looks(columns: Sequence[Sequence[str]], headed: bool) -> list[float]:
    """1 for the tersest column of words and for any that is written like it, and 0 for the others."""

    def wordiness(cells: Sequence[str]) -> tuple[bool, bool, bool]:
        return not _tells(cells), _spelled_out(cells), not "".join(cells).isupper()

    words = min(columns, key=wordiness)
    form = wordiness(words), case_of(words[-1])
    return [
        each is words or (not headed and (wordiness(each), case_of(each[-1])) == form) for each in columns
    ]


def _shares(columns: Sequence[Sequence[str]], headed: bool, evidence: Evidence) -> list[float]:
    if entries.knows_nothing(evidence):
        return _shares_by_looks(columns, headed)
    return [
        entries.found_share([chunk for cell in column for chunk in entries.chunks(cell)], evidence)
        for column in columns
    ]


def _are_clues(cells: Sequence[str], share: float, headed: bool, evidence: Evidence) -> bool:
    spelled_out = _spelled_out(cells)
    if share >= (_CHANCE_SHARE_OF_SENTENCES if spelled_out else HARDLY):
        return False
    enough = spelled_out or len(cells) >= SURE_ROWS or entries.knows_nothing(evidence)
    return headed or (enough and not any(_is_entry(cell, evidence) for cell in cells))


def _word_and_clue_columns(
    columns: Sequence[Sequence[str]], headed: bool, evidence: Evidence
) -> tuple[int, int] | None:
    """The only column that the grid holds, and the wordiest of the others that tells something."""
    shares = _shares(columns, headed, evidence)
    word = shares.index(max(shares))
    telling = [at for at, column in enumerate(columns) if at != word and _tells(column)]
    if shares[word] <= MOST or not telling:
        return None
    clue = max(telling, key=lambda at: sum(map(len, columns[at])))
    if any(share >= HARDLY for at, share in enumerate(shares) if at not in (word, clue)):
        return None
    return (word, clue) if _are_clues(columns[clue], shares[clue], headed, evidence) else None


class _Table(NamedTuple):
    delimiter: str
    heading: list[str] | None
    columns: list[tuple[str, ...]]

    def parted(self, line: Line, word: int, clue: int, evidence: Evidence) -> Line:
        row, width = _cells(line.text, self.delimiter), len(self.columns)
        if row == self.heading:
            return line._replace(text="Words:")
        if len(row) < width or (phrases.instructs(bare(line.text)) and not evidence.holds(row[word])):
            return line
        # The last column may hold the delimiter without quotes.
        parts = row[clue:] if clue == width - 1 else row[clue : clue + 1]
        return line._replace(text=row[word], clue=tidy(f"{self.delimiter.strip()} ".join(parts)))


def _usual_delimiter(texts: Sequence[str]) -> str | None:
    usual = (each for each in _DELIMITERS if sum(each in text for text in texts) > MOST * len(texts))
    return next(usual, None)


def _table(lines: Sequence[Line], evidence: Evidence) -> _Table | None:
    sample = [line.text.strip() for line in lines[:_SAMPLED_ROWS]]
    if len(sample) < 2 or not (delimiter := _usual_delimiter(sample)):
        return None
    rows = [row for text in sample if len(row := _cells(text, delimiter)) > 1]
    return _table_of(rows, delimiter, evidence) if len(rows) > 1 else None


def _table_of(rows: list[list[str]], delimiter: str, evidence: Evidence) -> _Table | None:
    heading = next((row for row in rows[:_HEADING_ROWS] if _is_heading(row, evidence)), None)
    width = len(heading) if heading else Counter(map(len, rows)).most_common(1)[0][0]
    body = [row for row in rows if row is not heading and len(row) == width]
    return _Table(delimiter, heading, list(zip(*body, strict=True))) if body else None


def _without_clues(lines: Sequence[Line], evidence: Evidence, warnings: list[Message]) -> Sequence[Line]:
    table = _table(lines, evidence)
    if not (table and (found := _word_and_clue_columns(table.columns, bool(table.heading), evidence))):
        if table and len(table.columns) == 2 and entries.knows_nothing(evidence):
            warnings.append(_BOTH_AS_WORDS)
        return lines
    if any(any(map(str.isalpha, column[0])) for at, column in enumerate(table.columns) if at not in found):
        warnings.append(COLUMN_LEFT_OUT)
    return [table.parted(line, *found, evidence) for line in lines]


def without_clue_columns(
    lines: Sequence[Line], evidence: Evidence, warnings: list[Message]
) -> Iterator[Line]:
    """Each row of a table of words and clues as its word alone, with `clue` set."""
    starts = [at for at, line in enumerate(lines) if line.gap or not at]
    for start, stop in pairwise([*starts, len(lines)]):
        yield from _without_clues(lines[start:stop], evidence, warnings)
