"""Looks at what a list gave, without regard to how, and says what may be wrong with it."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from statistics import median_low
from typing import NamedTuple

from wordsearch_gui.core.folding import hidden_part
from wordsearch_gui.core.messages import Counted, Message
from wordsearch_gui.core.text import shortened, tidy
from wordsearch_gui.core.word_list import LINES, WORDS, Role
from wordsearch_gui.importers.lists.entries import Item, ListReading
from wordsearch_gui.importers.lists.lines import Kind, Line
from wordsearch_gui.importers.lists.markup import has_letters, script_of

MOST_QUOTED, _QUOTED_CHARACTERS = 5, 60
_MARKUP = re.compile(r"[<>{}\[\]|=\\]|\*\*|::|://|&\w+;")
_RUN_IN = re.compile(r"^\d+[.)]?[a-z]{4}|[a-z]{4}\d\d+$|\w:\s?[^\W\d]|\s[-–—]\s")
# In words: a sentence, one that ends in a stop, and a phrase that stands out among single words.
_SENTENCE, _STOPPED_SENTENCE, _PHRASE = 8, 6, 4
_FEW = 0.3
_ENTRY = re.compile(r".{1,30}?(?:[:\t=;|]| [-–—] |,\S)|\W*\d+[.)]")
_INNER_STOP = re.compile(r"\w[.!?] +\w")
# In words: of a line of prose, of the whole, and of its sentences on average.
_WORDS_IN_PROSE, _FEWEST_IN_PROSE, _LONGEST_SENTENCE = 6, 20, 60
_SAMPLED_CHARACTERS = 5000


class Fault(Enum):
    LEFT_OUT = auto()
    DOUBTFUL = auto()
    UNFIT = auto()


class Finding(NamedTuple):
    """`columns` would read the line in the other way."""

    fault: Fault
    line: Line
    message: Message
    columns: str | None = None


def _about(message: Message, line: Line, text: str) -> Message:
    return message.about(line=line.number, text=shortened(tidy(text), _QUOTED_CHARACTERS))


def _left_out(lines: Sequence[Line]) -> Iterator[Finding]:
    for line in (each for each in lines if each.roles != [Role.WORD] and not each.is_confirmed):
        strays = [cell for role, cell in zip(line.roles, line.cells, strict=True) if role is Role.STRAY]
        if has_letters(text := " ".join(strays)):
            yield Finding(
                Fault.LEFT_OUT, line, _about(Message("Line {line}: “{text}” was left out."), line, text)
            )
        elif line.roles == [Role.THEME] and line.kind is Kind.TEXT:
            heading = Message("Line {line}: “{text}” was read as a heading, not as a word.")
            yield Finding(Fault.DOUBTFUL, line, _about(heading, line, line.cell(0)), LINES)


def _has_two_scripts(word: str) -> bool:
    """An abbreviation in capitals, such as CD, is at home in any script."""
    parts = [] if word.isascii() else re.findall(r"[^\W\d_]{2,}", re.sub("[A-Z]{2,}", " ", word))
    return len({script_of(letter) for part in parts for letter in part[1:]} - {""}) > 1


def _unfit(item: Item, hidden: str, usual_words: int) -> Message | None:
    """Why nobody would hide this word."""
    words = len(hidden.split())
    if _MARKUP.search(hidden):
        return Message("line {line}: “{text}” has markup in it")
    if _has_two_scripts(hidden) or _RUN_IN.search(hidden):
        return Message("line {line}: “{text}” seems to have a number or a translation run into it")
    is_sentence = words >= (_STOPPED_SENTENCE if hidden.endswith(".") else _SENTENCE)
    if is_sentence and usual_words < _PHRASE - 1 and not item.entry.clue:
        return Message("line {line}: “{text}” is a sentence, not a word")
    return None


def _unlike(items: Sequence[Item], hidden: Sequence[str], usual_words: int) -> Iterator[Finding]:
    """The few entries whose form is not that of the others."""
    whole = Message("Line {line}: “{text}” is unlike the other entries, and was read as one word.")
    parted = Message("Line {line}: “{text}” was read as a word with its clue.")
    forms = Message("Line {line}: “{text}” was read as forms of one word, and only the first is hidden.")
    tests: list[tuple[Message, Callable[[Item, str], object]]] = [
        (whole, lambda item, _: not item.entry.clue),
        (parted, lambda item, _: item.entry.clue),
        (
            whole,
            lambda item, word: (
                word.count(" ") + 1 >= usual_words * (_SENTENCE if item.entry.clue else _PHRASE)
            ),
        ),
        (whole, lambda _, word: " " in word and word[-1].isdigit()),
        (forms, lambda item, word: "," in hidden_part(item.written) and "," not in word),
    ]
    for message, is_odd in tests:
        odd = [item for item, word in zip(items, hidden, strict=True) if is_odd(item, word)]
        for item in odd if len(odd) < _FEW * len(items) else ():
            text = item.line.raw if message is parted else item.written
            yield Finding(Fault.DOUBTFUL, item.line, _about(message, item.line, text))


def check(reading: ListReading) -> list[Finding]:
    """At most one finding for each line, the gravest first. What the user has confirmed is not questioned."""
    items = reading.items
    if all(line.is_confirmed for line in reading.lines):
        return []
    hidden = [hidden_part(each.entry.word).strip() for each in items]
    usual_words = median_low(each.count(" ") + 1 for each in hidden) if len(items) > 1 else 1
    findings = [
        Finding(Fault.UNFIT, item.line, _about(cause, item.line, item.entry.word), LINES)
        for item, word in zip(items, hidden, strict=True)
        if not (word.isascii() and word.isalpha()) and (cause := _unfit(item, word, usual_words))
    ]
    as_words = Message("Line {line}: all of “{text}” was read as words.")
    as_pair = Message("Line {line}: “{text}” was read as a word with its clue.")
    as_theme = Message("Line {line}: “{text}” was read as a theme with its words.")
    for line in (each for each in reading.lines if each.other_columns):
        message = (
            as_pair if line.other_columns == WORDS else as_theme if Role.THEME in line.roles else as_words
        )
        findings.append(
            Finding(Fault.DOUBTFUL, line, _about(message, line, ", ".join(line.cells)), line.other_columns)
        )
    findings += [*_left_out(reading.lines), *_unlike(items, hidden, usual_words)]
    firsts: dict[Line, Finding] = {}
    for finding in (each for each in findings if not each.line.is_confirmed):
        firsts.setdefault(finding.line, finding)
    return list(firsts.values())


def summary(messages: Sequence[Message]) -> list[Message]:
    """The first few, and the number of the rest."""
    rest = len(messages) - MOST_QUOTED
    more = Counted(
        "{count:,} more line is left out or in doubt.", "{count:,} more lines are left out or in doubt.", rest
    )
    return [*messages[:MOST_QUOTED], *([more] if rest > 0 else [])]


def is_prose(text: str) -> bool:
    """Whether it is mostly sentences that run on. Those of a list stand a line each, or follow a mark."""
    text = text[:_SAMPLED_CHARACTERS]
    running = [
        each for each in text.split("\n") if len(each.split()) > _WORDS_IN_PROSE and not _ENTRY.match(each)
    ]
    words, stops = sum(len(each.split()) for each in running), len(_INNER_STOP.findall("\n".join(running)))
    is_most = words >= max(_FEWEST_IN_PROSE, 0.6 * len(text.split()))
    return is_most and stops > words / _LONGEST_SENTENCE - 1 and stops > 0 and text.count(",") < words / 3
