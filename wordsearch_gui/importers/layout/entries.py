"""Cuts a line of a word list into its entries."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordsearch_gui.importers.layout.evidence import Evidence
from wordsearch_gui.importers.layout.lines import Line, fields, sizes

_BULLETS = "•◦▪■□☐☑✓✔●○·‣∙\uf0b7"
_MARKER = re.compile(
    rf"(?:^|(?<=\s))(?:\(?(\d{{1,7}})(?:[.)](?!\d)| -\s)|[{_BULLETS}]|\[[ xX]?\]|_{{2,}})\s*"
)
_LEADING_MARKER = re.compile(r"^(?:[-*+–—>]\s+|[-*](?=\w)|[a-z][.)]\s+)")
_COLUMNS = re.compile(r"\s{2,}|\t|\s/\s")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_BARE_NUMBER = re.compile(r"(?:^|(?<=\s))(\d{1,7}) +(?=[^\W\d])")
_SPACED_OUT = re.compile(r"\s*[^\W\d](?: +[^\W\d]){2,}\s*")
_LONGEST_PHRASE = 5


class Chunk(NamedTuple):
    """Text between separators. If it is `marked` by a comma, a number or a bullet, it is one entry."""

    text: str
    marked: bool = False
    rank: int | None = None
    clue: str = ""


def plainly_written(lines: Sequence[Line]) -> list[Line]:
    """`1 CAT` as `1. CAT` where most lines are so, and `C A T` as `CAT`."""
    spaced = [line.text for line in lines if " " in line.text and not sizes(line.text)]
    numbered = sum(bool(_BARE_NUMBER.match(text.strip())) for text in spaced) > max(1, len(lines) / 2)

    def rewritten(text: str) -> str:
        if _SPACED_OUT.fullmatch(text):
            return " ".join(word.replace(" ", "") for word in re.split(" {2,}", text.strip()))
        return _BARE_NUMBER.sub(r"\1. ", text) if numbered else text

    return [line._replace(text=rewritten(line.text)) if " " in line.text else line for line in lines]


def _tidy(text: str) -> str:
    text = text.strip(' \t"[]*`“”')
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == "'" else text


def _marked_chunks(field: str, listed: bool) -> Iterator[Chunk]:
    parts = _MARKER.split(field)
    for position in range(0, len(parts), 2):
        rank = int(parts[position - 1]) if position and parts[position - 1] else None
        for column in _COLUMNS.split(parts[position].strip()):
            plain = _LEADING_MARKER.sub("", column)
            yield Chunk(_tidy(plain), listed or position > 0 or plain != column, rank)
            rank = None


def chunks(text: str) -> list[Chunk]:
    if text.isalnum():
        return [Chunk(text)]
    delimiter = max("\t,;|", key=text.count)
    parts = [part for part in fields(text.strip(), delimiter) if part.strip()]
    if '"' not in text or len(parts) == 1:
        parts = [piece for part in parts for piece in re.split("[,;|]", part) if piece.strip()]
    if len(parts) > 1 and parts[-1].find(".") == len(parts[-1]) - 1:
        parts[-1] = parts[-1][:-1]
    found = [chunk for part in parts for chunk in _marked_chunks(part, len(parts) > 1)]
    return [chunk for chunk in found if any(map(str.isalnum, chunk.text))]


def readings(chunk: Chunk) -> Iterator[str]:
    """Everything that `split` may ask the grid about."""
    yield chunk.text
    if " " in chunk.text:
        yield from _AND.split(chunk.text)
        tokens = chunk.text.split()
        for length in range(1, _LONGEST_PHRASE + 1):
            yield from (" ".join(tokens[at : at + length]) for at in range(len(tokens) - length + 1))


def _segments(text: str, evidence: Evidence) -> list[str]:
    """The longest phrases that the grid holds, and the other words one by one."""
    tokens, found, at = text.split(), [], 0
    while at < len(tokens):
        lengths = range(min(_LONGEST_PHRASE, len(tokens) - at), 1, -1)
        length = next((each for each in lengths if evidence.holds(" ".join(tokens[at : at + each]))), 1)
        found.append(" ".join(tokens[at : at + length]))
        at += length
    return found


def split(chunk: Chunk, evidence: Evidence, spaces_separate: bool = False) -> list[str]:
    """`spaces_separate` says that the rest of the list has its words between spaces."""
    text = chunk.text
    if " " not in text or evidence.holds(text):
        return [text]
    if chunk.marked:
        parts = [part for part in _AND.split(text) if part]
        return parts if all(map(evidence.vouches, parts)) else [text]
    segments = _segments(text, evidence)
    found = sum(map(evidence.vouches, segments))
    mostly_found = found == len(segments) or (len(segments) > 2 and 2 * found > len(segments))
    return segments if mostly_found or spaces_separate or len(segments) > _LONGEST_PHRASE else [text]


def found_share(chunks: Sequence[Chunk], evidence: Evidence) -> float:
    """How much of the text, by length, the grid holds."""
    words = [word for chunk in chunks for word in split(chunk, evidence)]
    return sum(len(word) for word in words if evidence.vouches(word)) / max(1, sum(map(len, words)))
