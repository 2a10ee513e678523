"""Text as numbered lines, and what a line is by its looks alone."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from wordsearch_gui.core import limits
from wordsearch_gui.core.limits import Over
from wordsearch_gui.importers.layout.text.markdown import without_markdown
from wordsearch_gui.importers.layout.text.printed import unfolded
from wordsearch_gui.importers.layout.text.spelling import pronounceable as pronounceable
from wordsearch_gui.importers.quoted_lines import numbered_lines

_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_COLOUR_CODES = re.compile(r"\x1b\[[\d;]*m")
_BARS = re.compile("[│┃║┆┊¦]")
_NOTHING = re.compile(r"""[\s,;"'\[\]{}()]*|sep=.|\|[\s|]*""")
_RULE = re.compile(r"[-=_+|:~*#–—─-╿\s,;]+|```\w*")
_MARKS_ALONE = re.compile(r"^(([-_*#])(?:[ ,;\t]?\2){2,200})$", re.MULTILINE)
_SIZE_NAME = r"(?:grid |puzzle |number of )?(?:size|grid|rows?|col(?:umn)?s?|width|height|words|count)"
_SIZES = re.compile(
    rf"(?:(?:{_SIZE_NAME}\s*[:=]?\s*)?\d{{1,18}}(?!\d)\s*(?:{_SIZE_NAME}\b(?!\s*[:=]?\s*\d))?(?:[\s,;x×]|by)*){{1,4}}",
    re.IGNORECASE,
)
_LONGEST_SIZE_LINE = 80
_LINES_THAT_SHOW_THE_WIDTH = 10_000


class Line(NamedTuple):
    """`gap` counts the empty lines above it, and `ruled` says that a rule lies there.

    A row of a table is one line, even if a quoted cell of it has line breaks.
    """

    number: int
    text: str
    gap: int = 0
    ruled: bool = False
    # How many empty fields the line above it has, if that is an empty row of a table.
    fields_above: int = 0


def _require_modest(text: str) -> None:
    limits.require_within(text.count("\n"), limits.MAX_LAYOUT_LINES, Over.LINES)
    separators = max(map(text.count, ",;\t| "))
    limits.require_within(separators, limits.MAX_LAYOUT_FIELDS, Over.FIELDS)
    if len(text) > limits.MAX_CELLS:
        rows = filter(str.isalnum, text.split("\n", _LINES_THAT_SHOW_THE_WIDTH)[:-1])
        widest = Counter(map(len, rows)).most_common(1)
        limits.require_within(sum(width * count for width, count in widest), limits.MAX_CELLS, Over.CELLS)


def _empty_rows(text: str) -> set[str]:
    """Lines that look like rules, but are as long as rows that have the same mark for their empty cells."""
    found = set()
    for rule, mark in set(_MARKS_ALONE.findall(text)):
        row = "".join(rf"(?:[^\W_]|{re.escape(mark)})" if each == mark else re.escape(each) for each in rule)
        rows = re.findall(f"^{row}$", text, re.MULTILINE)
        if sum(mark in each and each != rule for each in rows) > 1:
            found.add(rule)
    return found


def _numbered(text: str) -> Iterator[Line]:
    gap, ruled, fields_above, empty_rows = 0, False, 0, _empty_rows(text)
    for number, written in numbered_lines(text) if '"' in text else enumerate(text.split("\n"), start=1):
        for line in (written,) if written.isalnum() else unfolded(written):
            if (
                line.isalnum()
                or line in empty_rows
                or not (_NOTHING.fullmatch(line) or _RULE.fullmatch(line))
            ):
                yield Line(number, line, gap, ruled, fields_above)
                gap, ruled, fields_above = 0, False, 0
            elif _NOTHING.fullmatch(line):
                gap, fields_above = gap + 1, 1 + max(map(line.count, ",;\t"))
            else:
                gap, ruled = 0, True


def split_lines(text: str) -> list[Line]:
    """The rows of a grid that a program printed on one line become lines that share a number."""
    _require_modest(text)
    text = text if _empty_rows(text) else without_markdown(text)
    lines = list(_numbered(_BARS.sub("|", _SPACES.sub(" ", _COLOUR_CODES.sub("", text)))))
    if len(lines) > 2 and all(line.gap or line.ruled for line in lines[1:]):
        return [line._replace(gap=max(0, line.gap - 1)) for line in lines]
    return lines


def begins_paragraph(lines: Sequence[Line], index: int, spacing: int = 0) -> bool:
    """Also true at either end of the text. `spacing` empty lines are no break."""
    return not 0 < index < len(lines) or lines[index].gap > spacing or lines[index].ruled


def fields(text: str, delimiter: str) -> list[str]:
    if '"' in text:
        try:
            return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            pass  # Not CSV after all.
    return text.split(delimiter)


def bare(text: str) -> str:
    """Without the empty fields and the quotes that a spreadsheet adds to a line of one field."""
    return text.strip(' \t,;|"')


def sizes(text: str) -> list[int]:
    """The numbers of a line that holds only sizes or counts."""
    short = len(text := bare(text)) < _LONGEST_SIZE_LINE
    return list(map(int, re.findall(r"\d+", text))) if short and _SIZES.fullmatch(text) else []


def declared_before(lines: Sequence[Line], index: int) -> list[int]:
    """The last two numbers on the lines of sizes right above a line."""
    above = takewhile(bool, (sizes(line.text) for line in lines[max(0, index - 2) : index][::-1]))
    return [number for numbers in reversed(list(above)) for number in numbers][-2:]


def case_of(text: str) -> str:
    return "upper" if text.replace("ß", "").isupper() else "lower" if text.islower() else "mixed"


def counts_up(tokens: Sequence[str]) -> bool:
    """0 1 2..., 1 2 3... or their last digits."""
    numbers = [re.sub(r"\D", "", token) for token in tokens]
    return len(numbers) > 1 and any(
        all(
            number.isascii() and number and int(number) in (index, index % 10)
            for index, number in enumerate(numbers, start)
        )
        for start in (0, 1)
    )


def is_alphabet(tokens: Sequence[str]) -> bool:
    return len(tokens) > 1 and all(
        token.rstrip(".:)").upper() == chr(ord("A") + index) for index, token in enumerate(tokens)
    )
