"""Parts a text into lines without cutting a table's quoted cell."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

_OPEN_QUOTE = re.compile(r'(?:^|([\t,;]))"(?:[^"]|"")*+$')
_LINES_IN_A_ROW = 100


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines with their numbers. A table's row is one line, even if a quoted cell has line breaks."""
    lines, at = text.split("\n"), 0
    while at < len(lines):
        count = 1
        if lines[at].count('"') % 2 and (opening := _OPEN_QUOTE.search(lines[at])):
            delimiter = opening[1] or max("\t,;", key="".join(lines[at : at + _LINES_IN_A_ROW]).count)
            reader = csv.reader(
                (f"{each}\n" for each in lines[at : at + _LINES_IN_A_ROW]), delimiter=delimiter, strict=True
            )
            with suppress(csv.Error):
                next(reader)
                count = reader.line_num
        yield at + 1, lines[at] if count == 1 else "\n".join(lines[at : at + count])
        at += count
