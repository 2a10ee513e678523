"""Gathers the entries, the themes and the title from lines whose fields have their roles."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.word_list import Role, WordList
from wordsearch_gui.importers.lists.lines import Kind, Line
from wordsearch_gui.importers.lists.markup import MASK, PRONUNCIATION, masked, plain

_PART_OF_SPEECH = r"(?<=\s)(?:n|v|v[ti]|adj|adv|prep|conj|pron|num|int|pl|m|f)\."
_NOTE = re.compile(rf"\s*(?:\[[^\[\]]*\]|{PRONUNCIATION}|{_PART_OF_SPEECH})")
_OTHER_FORM = re.compile(r"\s*[/;／]\s*")
_NEXT_FORM = re.compile(r"\s*[,，、]\s*")
_NUMBERING = re.compile(r"^\d{1,7}[.)]\s+")
_STOPS = (".", "!", "?")


class Item(NamedTuple):
    """An entry, with the line that gave its word. `written` is that word before its forms were parted."""

    entry: Entry
    theme: str
    line: Line
    written: str


@dataclass
class ListReading:
    """What a list gave. `lines` say what became of each piece of its text."""

    lines: Sequence[Line]
    items: list[Item] = field(default_factory=list)
    title: str | None = None

    @property
    def words(self) -> WordList:
        """It takes two themes to have any. One alone is the title, if there is no other."""
        entries, themes = [each.entry for each in self.items], [each.theme for each in self.items]
        if len(set(themes)) > 1:
            return WordList(entries, self.title, themes)
        return WordList(entries, self.title or next(iter(themes), None) or None)


def with_forms_in_brackets(word: str, has_clue: bool) -> str:
    """`el aula / la clase` as `el aula (la clase)`, so that only its first form is hidden."""
    if word.isalnum():
        return word
    word = _NUMBERING.sub("", word).strip("*:,; ").replace("（", " (").replace("）", ")")
    body = masked(word).replace(MASK, "x")
    # Without a clue, a comma is as likely to be part of a name.
    has_comma_forms = (has_clue and not word.endswith(_STOPS)) or ", -" in word
    breaks = [
        _NOTE.search(word, 1),
        _OTHER_FORM.search(body, 1),
        _NEXT_FORM.search(body, 1) if has_comma_forms else None,
    ]
    if not (first := min(filter(None, breaks), key=lambda each: each.start(), default=None)):
        return word
    rest = word[first.start() if first.re is _NOTE else first.end() :].strip()
    is_whole = word.count("(", 0, first.start()) > word.count(")", 0, first.start()) or not rest
    return word if is_whole else f"{word[: first.start()]} ({re.sub('[()]', '', rest)})"


def _pairs(line: Line) -> Iterator[tuple[int, str, str]]:
    """Each word of a line with its field and its clue, which is the next one or else the one before."""
    cells = [(at, role, cell) for at, (role, cell) in enumerate(zip(line.roles, line.cells, strict=True))]
    words = [(at, cell) for at, role, cell in cells if role is Role.WORD]
    clues = [cell for _, role, cell in cells if role is Role.CLUE]
    clues = clues if len(clues) == len(words) else [" ".join(clues).strip(), *[""] * len(words)]
    return ((at, word, clue) for (at, word), clue in zip(words, clues, strict=False) if word)


def _heading(text: str) -> str:
    return plain(text).strip(":：*#= ")


def _title(lines: Sequence[Line], items: Sequence[Item]) -> str | None:
    """The highest heading above the first word, unless that is one theme among others."""
    themes, first = {each.theme for each in items}, items[0].line.number if items else len(lines) + 1
    above = [line for line in lines if line.number < first and line.roles == [Role.THEME]]
    free = [line for line in above if len(themes) < 2 or _heading(line.cell(0)) not in themes]
    return _heading(min(free, key=lambda line: line.level).cell(0)) or None if free else None


def _cells_of(line: Line, role: Role) -> dict[int, str]:
    return {at: cell for at, each in enumerate(line.roles) if each is role and (cell := line.cell(at))}


def _raw_items(lines: Sequence[Line], as_written: bool) -> list[Item]:
    """A theme holds until the next one, and a row of themes names the columns under it."""
    items, theme, by_column = list[Item](), "", dict[int, str]()
    for line in lines:
        if as_written or (line.raw.isalnum() and line.roles == [Role.WORD] and not by_column):
            items.append(Item(Entry(word := " ".join(line.raw.split())), theme, line, word))
            continue
        named = {at: _heading(cell) for at, cell in _cells_of(line, Role.THEME).items()}
        # A single letter heads a part of an index, and is no theme.
        if any(len(each) > 1 or not each.isascii() or line.kind is Kind.TEXT for each in named.values()):
            theme, by_column = next(iter(named.values())), named if len(named) > 1 else {}
        pairs = list(_pairs(line))
        items += [Item(Entry(word, clue), by_column.get(at, theme), line, word) for at, word, clue in pairs]
        if items and not pairs and (more := _cells_of(line, Role.CLUE)):
            word, clue = items[-1].entry[:2]
            items[-1] = items[-1]._replace(entry=Entry(word, " ".join([clue, *more.values()]).strip()))
    return items


def _finished(item: Item, swapped: bool) -> Item:
    word, clue = item.entry[1::-1] if swapped and item.entry.clue else item.entry[:2]
    shown = word if item.line.is_exact else with_forms_in_brackets(word, bool(clue))
    entry = Entry(shown, clue.removesuffix(";"))
    return Item(entry, item.theme, item.line, word)


def gather(lines: Sequence[Line], swapped: bool, as_written: bool) -> ListReading:
    items = _raw_items(lines, as_written)
    if not as_written:
        finished = (
            item if item.line.raw.isalnum() and not item.entry.clue else _finished(item, swapped)
            for item in items
        )
        items = [item for item in finished if item.entry.word]
    return ListReading(lines, items, _title(lines, items))
