"""Cuts a line of a word list into its entries."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordsearch_gui.importers.layout.text.evidence import Evidence
from wordsearch_gui.importers.layout.text.lines import Line, fields, sizes
from wordsearch_gui.importers.layout.text.rows import marks_as_letters

# A share of a text that the grid holds.
MOST = 0.5

_BULLETS = "•◦▪■□☐☑✓✔●○·‣∙\ue000-\uf8ff"
_MARKER = re.compile(
    rf"(?:^|(?<=\s))(?:\(?(\d{{1,7}})(?:[.)](?!\d)| -\s)|[{_BULLETS}]|\[[ xX]?\]|_{{2,}})\s*"
)
_LEADING_MARKER = re.compile(r"^(?:[-*+–—>]\s+|[-*](?=\w)|[a-z][.)]\s+)")
_COLUMNS = re.compile(r"\s{2,}|[\t\n]|\s/\s")
_COMMAS = re.compile("[,;|、，；،]")
_PUNCTUATION = re.compile(r"( ?[^\w\s'’\"“”()\[\]&]{1,3}(?![^\w\s]) ?)")
_SEPARATOR = re.compile(r"""[\t;|,~=*+→>、，：]|: |\s[-–—]\s|\s\(|\s\s|["]""")
# What a cut at spaces leaves of a mark that meant something.
_DANGLING = re.compile(r"[:：]$|\s[-–—=]$|^\(")
QUOTED = re.compile(r"""[:=]\s?["']([^"']++)["']""")
JOINERS = ("-", ".", ". ", "‐", "/", "・", ":", ": ")
_ASSIGNMENT = re.compile(
    r"""[\w\s.:<>\[\]*$@]{1,80}(?:=|<-)[\w\s.<>]{0,40}(?:\[\] ?)?(?:[\[{]|\((?=\s*(?:['"\[]|$)))[\[({]*"""
)
_COMMENT = re.compile(r"(?<=\s)(?:#|//) ")
_BOLD = re.compile(r"\*\*([^*]++)\*\*")
_AND = ("and", "&")
_BARE_NUMBER = re.compile(r"(?:^|(?<=\s))(\d{1,7}) +(?=[^\W\d])")
_SPACED_OUT = re.compile(r"\s*[^\W\d](?: +[^\W\d]){2,}\s*")
_LONGEST_PHRASE = 5
_LONGEST_LINK = 4
# A list has at least so many entries, of so many words on average.
_FEWEST_ENTRIES, _USUAL_WORDS = 3, 2
# From here on a character is a syllable or a word, so that two are as telling as a longer word.
_FIRST_IDEOGRAPH = "\u2e80"


def vouched(word: str, evidence: Evidence) -> bool:
    return evidence.vouches(word) or (len(word) > 1 and word >= _FIRST_IDEOGRAPH and evidence.holds(word))


class Chunk(NamedTuple):
    """Text between separators. If it is `marked` by a comma, a number or a bullet, it is one entry.

    The last of a series is `closing`, and may be two entries with an "and".
    """

    text: str
    marked: bool = False
    rank: int | None = None
    clue: str = ""
    closing: bool = False
    theme: str = ""


def plainly_written(lines: Sequence[Line]) -> list[Line]:
    """`1 CAT` as `1. CAT` where most lines are so, and `C A T` as `CAT`."""
    spaced = [line.text for line in lines if " " in line.text and not sizes(line.text)]
    numbered = sum(bool(_BARE_NUMBER.match(text.strip())) for text in spaced) > max(1, len(lines) / 2)

    def rewritten(text: str) -> str:
        text = _BOLD.sub(r"\1", text)
        if _SPACED_OUT.fullmatch(text):
            return " ".join(word.replace(" ", "") for word in re.split(" {2,}", text.strip()))
        return _BARE_NUMBER.sub(r"\1. ", text) if numbered else text

    return [line._replace(text=rewritten(line.text)) if " " in line.text else line for line in lines]


def unmarked(text: str) -> str:
    """Without its numbers and bullets."""
    return _LEADING_MARKER.sub("", _MARKER.sub(" ", text).strip())


def uncommented(text: str) -> str:
    match = _COMMENT.search(text)
    return text[: match.start()] if match and text[: match.start()].strip(" \t#") else text


def assigned(text: str) -> str | None:
    """The list in `words = ["CAT", "DOG"]`, or as much of it as is on this line."""
    match = _ASSIGNMENT.match(text)
    return text[match.end() :] if match else None


def _unbracketed(text: str) -> str:
    """A list as programs print it, as one between commas."""
    if (inner := text.lstrip(" \t[({")).startswith(("'", '"')):
        text = inner.replace("' '", "', '").replace('" "', '", "')
    return inner if (inner := text.rstrip(" \t,;])}")).endswith(("'", '"')) and "(" not in inner else text


def _tidy(text: str) -> str:
    text = text.strip(' \t"[]{}*`“”「」')
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] and text[0] in "'_" else text


def _marked_chunks(field: str, listed: bool) -> Iterator[Chunk]:
    parts = _MARKER.split(field)
    for position in range(0, len(parts), 2):
        rank = int(parts[position - 1]) if position and parts[position - 1] else None
        for column in _COLUMNS.split(parts[position].strip()):
            plain = _LEADING_MARKER.sub("", column)
            yield Chunk(_tidy(plain), listed or position > 0 or plain != column, rank)
            rank = None


def _fields(text: str) -> list[str]:
    delimiter = max("\t,;|", key=text.count)
    parts = [part for part in fields(text.strip(), delimiter) if part.strip()]
    if '"' not in text or len(parts) == 1:
        parts = [piece for part in parts for piece in _COMMAS.split(part) if piece.strip()]
    return parts


def _as_series(parts: list[str]) -> list[str]:
    """Without the full stop that may end it."""
    last = parts[-1].rstrip()
    return [*parts[:-1], last[:-1]] if last.endswith((".", "。")) and "." not in last[:-1] else parts


def chunks(text: str) -> list[Chunk]:
    if text.isalnum():
        return [Chunk(text)]
    parts = _fields(_unbracketed(text))
    if listed := len(parts) > 1:
        parts = _as_series(parts)
    found = [chunk for part in parts for chunk in _marked_chunks(part, listed)]
    found = [chunk for chunk in found if any(map(str.isalnum, chunk.text))]
    if listed and found:
        found[-1] = found[-1]._replace(closing=True)
    return found


def likeliest_mark(texts: Iterable[str]) -> str:
    """The punctuation that may stand between entries. One with spaces outranks a hyphen."""
    marks = Counter(mark for text in texts for mark in _PUNCTUATION.findall(marks_as_letters(text)))
    return max(marks, key=lambda each: (each not in JOINERS, marks[each]), default="")


def has_separator(text: str) -> bool:
    return not text.isalnum() and bool(_SEPARATOR.search(text))


def parts_between(mark: str, text: str) -> list[str]:
    parts = (_tidy(part) for part in f"{text.removesuffix(mark.rstrip())} ".split(mark))
    return [part for part in parts if any(map(str.isalnum, part))]


def cut_at(mark: str, chunk: Chunk, evidence: Evidence) -> list[Chunk]:
    """A mark that also joins words stays wherever the grid holds them joined."""
    if len(parts := parts_between(mark, chunk.text)) < 2 or evidence.holds(chunk.text):
        return [chunk]
    *others, last = _as_series(_segments(parts, evidence, mark) if mark in JOINERS else parts)
    return [*(Chunk(part, marked=True) for part in others), Chunk(last, marked=True, closing=True)]


def resembles_list(found: Sequence[Chunk]) -> bool:
    words = sum(len(chunk.text.split()) for chunk in found)
    return len(found) >= _FEWEST_ENTRIES and words <= _USUAL_WORDS * len(found)


def _runs(tokens: Sequence[str], joiner: str) -> Iterator[str]:
    for length in range(1, _LONGEST_PHRASE + 1):
        yield from (joiner.join(tokens[at : at + length]) for at in range(len(tokens) - length + 1))


def readings(chunk: Chunk) -> Iterator[str]:
    """What `cut_at` and `split` may ask the grid about."""
    yield chunk.text
    if not chunk.text.isalnum():
        yield from _runs(chunk.text.split(), " ")
        if mark := likeliest_mark([chunk.text]):
            parts = parts_between(mark, chunk.text)
            yield from _runs(parts, mark) if mark in JOINERS else parts


def _segments(tokens: Sequence[str], evidence: Evidence, joiner: str = " ") -> list[str]:
    """The longest phrases that the grid holds, and the other words one by one."""
    found, at = [], 0
    while at < len(tokens):
        lengths = range(min(_LONGEST_PHRASE, len(tokens) - at), 1, -1)
        length = next((each for each in lengths if evidence.holds(joiner.join(tokens[at : at + each]))), 1)
        found.append(joiner.join(tokens[at : at + length]))
        at += length
    return found


def _is_set_off(link: str, sides: Sequence[str]) -> bool:
    return link in _AND or (link.islower() and not any(map(str.islower, sides)))


def _closes_series(link: str, sides: Sequence[str], evidence: Evidence) -> bool:
    if link.islower() and all(map(str.isupper, sides)):
        return True
    held = [vouched(side, evidence) for side in sides]
    if _is_set_off(link, sides):
        return any(held)
    return len(sides) > 1 and (any(held) if len(link) == 1 else all(held) and not evidence.vouches(link))


def _links(link: str, sides: Sequence[str], closing: bool, evidence: Evidence) -> bool:
    """Whether a short word is an "and": by its form, by its place at the end of a series, and by the grid."""
    if closing:
        return _closes_series(link, sides, evidence)
    return _is_set_off(link, sides) and all(vouched(side, evidence) for side in sides)


def _linked(chunk: Chunk, evidence: Evidence) -> list[str]:
    """The entries on the two sides of an "and", if it has one."""
    tokens = chunk.text.split()
    for at, link in enumerate(tokens[:-1] if len(tokens) <= _LONGEST_PHRASE else ()):
        sides = [" ".join(side) for side in (tokens[:at], tokens[at + 1 :]) if side]
        if len(link) <= _LONGEST_LINK and _links(link, sides, chunk.closing, evidence):
            return sides
    return []


def _between_spaces(text: str, evidence: Evidence, surely: bool) -> list[str]:
    segments = [each for each in _segments(text.split(), evidence) if any(map(str.isalnum, each))]
    found = sum(vouched(each, evidence) for each in segments)
    mostly_found = found == len(segments) or (len(segments) > 2 and found > MOST * len(segments))
    too_long = len(segments) > _LONGEST_PHRASE
    is_parted = any(map(_DANGLING.search, segments))
    return segments if surely or too_long or (mostly_found and not is_parted) else [text]


def split(chunk: Chunk, evidence: Evidence, spaces_separate: bool = False) -> list[str]:
    """`spaces_separate` says that the rest of the list has its words between spaces."""
    text = chunk.text
    if " " not in text or evidence.holds(text):
        return [text]
    if sides := _linked(chunk, evidence):
        return sides
    return [text] if chunk.marked else _between_spaces(text, evidence, spaces_separate)


def spaces_separate(found: Sequence[Chunk], evidence: Evidence) -> bool:
    """Whether a list has its words between spaces."""
    spaced = [chunk for chunk in found if " " in chunk.text]
    cut = sum(len(split(chunk, evidence)) > 1 for chunk in spaced if not chunk.marked)
    return cut >= MOST * len(found) or (cut > 0 and len(found) <= _FEWEST_ENTRIES)


def found_share(found: Sequence[Chunk], evidence: Evidence) -> float:
    """How much of the text, by length, the grid holds."""
    words = [word for chunk in found for word in split(chunk, evidence)]
    return sum(len(word) for word in words if vouched(word, evidence)) / max(1, sum(map(len, words)))
