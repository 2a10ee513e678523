"""Classifies each line once, and gathers those that may give words into stretches."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsearch_gui.formats.reading import Reason, Role
from wordsearch_gui.importers.layout.entries import cutting
from wordsearch_gui.importers.layout.text import phrases
from wordsearch_gui.importers.layout.text.evidence import TELLING_LENGTH, Evidence
from wordsearch_gui.importers.layout.text.lines import Line, bare, fields, sizes
from wordsearch_gui.importers.layout.words.account import Ledger
from wordsearch_gui.importers.layout.words.listing import Side

_MARKED_HEADING = re.compile(r"(#{1,6})\s*(?=[^\s#])")
# A word with a sentence to complete, which is no line to write on.
_GAP_SENTENCE = re.compile(r"(?:\t|: | - |,)[^\W\d][^_\t]{0,200} _{3,20}(?: [^_\t]{1,200})?[.!?]$")
_PAGE_MARK = re.compile(r"[-=_*]{5,} ?[^-=_*]+ ?[-=_*]{5,}")
_COMMENT_SIGNS = ("//", "/*", "% ", "-- ")
_WRAP = "wrap"


class Fact(NamedTuple):
    """`text` is the part of the line that may give words. `suspect` is what its wording suggests instead."""

    line: Line
    text: str
    suspect: Reason | None = None


class Heading(NamedTuple):
    """`level` is 1 for a title, and grows from there."""

    line: Line
    text: str
    level: int


@dataclass(eq=False)
class Stretch:
    """`announced` says that a list was promised above it."""

    side: Side
    heading: Heading | None = None
    announced: bool = False
    is_after_key: bool = False
    facts: list[Fact] = field(default_factory=list)


def suspicion(text: str) -> Reason | None:
    if text.isalpha():
        return Reason.HEADING if phrases.WORD_COLUMN.fullmatch(text) else None
    if phrases.FORM_FIELD.fullmatch(
        re.split("[:：,;\t]", phrases.undecorated(text), maxsplit=1)[0].strip("* ")
    ):
        return Reason.FORM
    if _GAP_SENTENCE.search(text):
        return None
    return Reason.PROSE if phrases.SMALL_PRINT.search(text) or phrases.instructs(text) else None


def _commented(lines: Sequence[Line]) -> set[int]:
    """The numbers of three or more lines in a row that begin with a hash, as no headings do."""
    hashed = [line for line in lines if line.text.startswith("# ")]
    runs = zip(hashed, hashed[1:], hashed[2:], strict=False)
    return {
        line.number
        for run in runs
        if not (run[1].gap or run[2].gap) and run[2].number - run[0].number == 2 + run[1].ruled + run[2].ruled
        for line in run
    }


def _goes_on(first: str, line: Line) -> bool:
    """Whether a line after an empty one is another row of the table that `first` heads."""
    delimiter = max("\t,;", key=first.count)
    heads = [phrases.WORD_COLUMN.fullmatch(each.strip()) for each in fields(first, delimiter)]
    cells = fields(line.text, delimiter) if any(heads) else []
    is_header = any(phrases.WORD_COLUMN.fullmatch(each.strip()) for each in cells)
    return len(cells) == len(heads) > 1 and not (line.ruled or is_header)


class Sorter:
    def __init__(self, evidence: Evidence, ledger: Ledger) -> None:
        self._evidence = evidence
        self._ledger, self._listing = ledger, ledger.listing
        self.stretches: list[Stretch] = []
        self.headings: list[tuple[Side, Heading]] = []
        self._stretch, self._in_key = Stretch(Side.BEFORE), False
        self._key_lines = 0

    def _begin(self, heading: Heading | None = None, announced: bool = False, in_key: bool = False) -> None:
        last = self._stretch
        self._stretch = Stretch(last.side, heading or last.heading, announced, last.is_after_key or in_key)
        self._in_key = in_key

    def _may_be_word(self, text: str) -> bool:
        """Of a line such as KEY or WRAP, which may also mean something else."""
        return text.isalpha() and (bool(self._stretch.facts) or self._evidence.holds(text))

    def _is_setting(self, line: Line, text: str, following: Line | None) -> bool:
        if match := phrases.WRAP_LINE.fullmatch(text):
            if (
                len(text) == len(_WRAP)
                and self._may_be_word(text)
                and not (following and sizes(following.text))
            ):
                return False
            self._listing.wrap = not (match["no"] or match["off"])
            return True
        if not (numbers := sizes(text)):
            return False
        tokens = text.split()
        long = bool(self._stretch.facts) or min(map(len, tokens)) >= TELLING_LENGTH
        if self._evidence.has_digits and long and all(map(str.isdigit, tokens)):
            return False
        self._listing.numbers.append((line.number, numbers))
        return True

    def _is_key_heading(self, text: str) -> bool:
        among_entries = phrases.captioned(text)[1].strip() and self._stretch.facts
        return phrases.is_key_heading(text) and not (self._may_be_word(text) or among_entries)

    def _heading_level(self, text: str) -> int:
        if marked := _MARKED_HEADING.match(text):
            return len(marked[1])
        name = phrases.undecorated(text)
        if _PAGE_MARK.fullmatch(text) and not self._evidence.holds(name):
            return 8
        if name.endswith(phrases.COLONS):
            return 0 if suspicion(text) is Reason.FORM else 7
        if not phrases.is_heading(name) or self._evidence.holds(name) or phrases.WORD_COLUMN.fullmatch(name):
            return 0
        return (
            0
            if self._may_be_word(name) and (self._stretch.facts or not phrases.LIST_HEADING.fullmatch(name))
            else 7
        )

    def _note_heading(self, line: Line, text: str, level: int) -> None:
        name = " ".join(phrases.undecorated(text).rstrip("".join(phrases.COLONS)).strip("*_ ").split())
        of_grid, of_list = phrases.GRID_HEADING.fullmatch(name), phrases.LIST_HEADING.fullmatch(name)
        heading = None if of_grid or of_list or len(name) < 2 else Heading(line, name, level)
        self._begin(heading, announced=bool(of_list) or (level == 7 and not of_grid))
        self._ledger.explain(line, Reason.HEADING)
        if heading:
            self.headings.append((self._stretch.side, heading))

    def _classify(self, line: Line, following: Line | None) -> Fact | None:
        text, written = bare(line.text), cutting.uncommented(line.text)
        name, rest = phrases.captioned(bare(written))
        if phrases.WRAP_NOTICE.search(f"{text} {following.text.strip()}" if following else text):
            self._listing.wrap = True
        if self._is_setting(line, text, following):
            self._ledger.claim(line, Role.SETTING, text)
        elif self._is_key_heading(text):
            self._begin(in_key=True)
            self._key_lines = 1
            self._ledger.explain(line, Reason.KEY)
        elif self._in_key or phrases.COORDINATES.search(text):
            self._ledger.explain(line, Reason.KEY if self._in_key else Reason.PLACE)
            self._key_lines += 1
        elif phrases.TITLE_FIELD.fullmatch(name) and rest.strip() and not self._stretch.facts:
            self._note_heading(line, rest, 1)
        elif text.startswith(_COMMENT_SIGNS) or (
            text.startswith("#") and rest.strip() and not text.startswith("##")
        ):
            self._ledger.explain(line, Reason.REMARK)
        elif (listed := cutting.assigned(written)) is not None or (
            rest.strip() and phrases.LIST_HEADING.fullmatch(name)
        ):
            self._begin(announced=listed is None)
            self._ledger.explain(line, Reason.HEADING)
            return Fact(line, rest if listed is None else listed)
        elif not re.match(r"#\s*[,;\t|]", text) and (level := self._heading_level(text)):
            self._note_heading(line, text, level)
        else:
            return Fact(line, written, suspicion(text))
        return None

    def sort(self, lines: Sequence[Line], side: Side) -> None:
        self._stretch, self._in_key = Stretch(side), False
        remarks = _commented(lines)
        for line, following in zip(lines, [*lines[1:], None], strict=False):
            if line.number in remarks:
                self._ledger.explain(line, Reason.REMARK)
                continue
            if line.gap or line.ruled:
                self._in_key = self._in_key and self._key_lines < 2
                is_header = (
                    line.ruled and len(self._stretch.facts) == 1 and cutting.has_separator(line.text.strip())
                )
                if self._stretch.facts and not (is_header or _goes_on(self._stretch.facts[0].text, line)):
                    self._begin()
            plain = line.text.isalpha() and len(self._stretch.facts) > 1 and line.text.lower() != _WRAP
            if fact := Fact(line, line.text) if plain else self._classify(line, following):
                if not self._stretch.facts:
                    self.stretches.append(self._stretch)
                self._stretch.facts.append(fact)
