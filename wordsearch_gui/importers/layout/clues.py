"""Parts a word from its clue: within a line, or in the columns of a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch_gui.core.text import tidy
from wordsearch_gui.importers.layout import entries, phrases
from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.lines import Line, bare, fields

SEPARATOR = re.compile(r"\s[-–—=]\s|:\s|\s\(")
COLUMN_LEFT_OUT = "A column of the list was left out: the grid has none of it."
_DELIMITERS = ("\t", "|", ";", ",", "  ")
_SAMPLED_ROWS = 200
# In fewer rows, a column that the grid lacks may well be missing words.
SURE_ROWS = 4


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
    return tidy(rest)


def explains_a_word(text: str, evidence: Evidence, among_clues: bool = False) -> bool:
    """`CAT - a pet`. Among other such lines, the word may be one that the grid lacks."""
    if not (SEPARATOR.search(bare(text)) and (words := entries.chunks(word := head(text)))):
        return False
    rest = entries.chunks(bare(text).partition(word)[2])
    return (
        (entries.found_share(words, evidence) == 1 or (among_clues and len(words) == 1))
        and entries.found_share(rest, evidence) < 0.5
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


def _word_and_clue_columns(
    columns: Sequence[Sequence[str]], headed: bool, evidence: Evidence
) -> tuple[int, int] | None:
    """The only column that the grid holds, and the wordiest of the others that does not give places."""
    shares = [
        entries.found_share([chunk for cell in column for chunk in entries.chunks(cell)], evidence)
        for column in columns
    ]
    word = shares.index(max(shares))
    others = [at for at in range(len(columns)) if at != word]
    telling = [at for at in others if 2 * sum(map(phrases.is_place, columns[at])) < len(columns[at])]
    if shares[word] <= 0.5 or not telling:
        return None
    clue = max(telling, key=lambda at: sum(map(len, columns[at])))
    cells = columns[clue]
    spelled_out = len(cells) > 1 and 2 * sum(" " in cell and not cell.isupper() for cell in cells) > len(
        cells
    )
    # Sentences hold short words that any grid may have.
    if any(shares[at] >= (0.4 if at == clue and spelled_out else 0.1) for at in others):
        return None
    if any(_is_entry(cell, evidence) for cell in cells) and not headed:
        return None
    return (word, clue) if headed or spelled_out or len(cells) >= SURE_ROWS else None


def _table(lines: Sequence[Line], evidence: Evidence, warnings: list[str]) -> Sequence[Line]:
    sample = [line.text.strip() for line in lines[:_SAMPLED_ROWS]]
    usual = (each for each in _DELIMITERS if 2 * sum(each in text for text in sample) > len(sample))
    if not (delimiter := next(usual, None)):
        return lines
    rows = [row for text in sample if len(row := _cells(text, delimiter)) > 1]
    heading = next((row for row in rows[:2] if _is_heading(row, evidence)), None)
    body = [row for row in rows if row is not heading]
    if len(body) + bool(heading) < 2:
        return lines
    count = len(heading or ()) or Counter(map(len, body)).most_common(1)[0][0]
    columns = list(zip(*(row for row in body if len(row) == count), strict=True))
    if not (columns and (found := _word_and_clue_columns(columns, bool(heading), evidence))):
        return lines
    word, clue = found
    if any(any(map(str.isalpha, column[0])) for at, column in enumerate(columns) if at not in found):
        warnings.append(COLUMN_LEFT_OUT)

    def parted(line: Line) -> Line:
        row = _cells(line.text, delimiter)
        if row == heading:
            return line._replace(text="Words:")
        if len(row) < count or (phrases.instructs(bare(line.text)) and not evidence.holds(row[word])):
            return line
        # The last column may hold the delimiter without quotes.
        parts = row[clue:] if clue == count - 1 else row[clue : clue + 1]
        return line._replace(text=row[word], clue=tidy(f"{delimiter.strip()} ".join(parts)))

    return list(map(parted, lines))


def without_clue_columns(lines: Sequence[Line], evidence: Evidence, warnings: list[str]) -> Iterator[Line]:
    """Each row of a table of words and clues as its word alone, with `clue` set."""
    starts = [at for at, line in enumerate(lines) if line.gap or not at]
    for start, stop in pairwise([*starts, len(lines)]):
        yield from _table(lines[start:stop], evidence, warnings)
