"""A list as the text in a box, and back."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from wordsearch_gui.core.messages import Message, some_of, tr
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.text import shortened, tidy
from wordsearch_gui.core.word_list import WordList
from wordsearch_gui.formats.reading import Piece
from wordsearch_gui.importers.layout import read_bare_list

_SEPARATOR = re.compile(r"[\n\t,;:]")
_NAMED = 8


class TypedList(NamedTuple):
    """`columns` says how a table was taken, if there is one that could be taken in another way."""

    words: WordList
    warnings: Sequence[Message] = ()
    left_out: Sequence[Piece] = ()
    columns: str | None = None


def _line(entry: Entry) -> str:
    return tidy(f"{entry.word}: {entry.clue}" if entry.clue else entry.word)


def as_text(entries: Sequence[Entry]) -> str:
    return "\n".join(map(_line, entries))


def headings() -> list[str]:
    return [tr("Theme"), tr("Word"), tr("Clue")]


def as_table(rows: Sequence[Sequence[str]]) -> str:
    """Of a theme, a word and a clue each. Under these headings, text is read cell for cell."""
    first = 0 if any(row[0] for row in rows) else 1
    return "\n".join("\t".join(map(tidy, row[first:])).rstrip() for row in (headings(), *rows))


def _from_table(lines: Sequence[str], themed: bool) -> WordList:
    """A word that is typed alone on a line joins the theme above it."""
    entries, themes = list[Entry](), [""]
    for line in lines:
        cells = line.split("\t")
        theme, word, *clue = cells if themed and cells[1:] else [themes[-1], *cells]
        if tidy(word):
            entries.append(Entry(tidy(word), tidy(" ".join(clue))))
            themes.append(tidy(theme))
    return WordList(entries, None, themes[1:] if themed else ())


def _read(text: str, progress: Progress, columns: str | None = None) -> TypedList:
    listing = read_bare_list(text, progress, columns)
    return TypedList(listing.word_list, listing.warnings, listing.account.left_out, listing.columns)


def read_typed(
    text: str, given: Sequence[Entry], progress: Progress, columns: str | None = None
) -> TypedList:
    """A line that still stands for one of the `given` entries is that entry, whatever it looks like."""
    own, lines = {_line(entry): entry for entry in given}, text.splitlines()
    if lines and (names := lines[0].split("\t")) in (headings(), headings()[1:]):
        whole, kept = TypedList(_from_table(lines[1:], names == headings())), set()
    else:
        whole, kept = _read(text, progress, columns), {own[line][:2] for line in lines if line in own}
    if {entry[:2] for entry in whole.words.entries}.issuperset(kept):
        known = {entry.word: entry for entry in given}
        entries = [known.get(each.word, each)._replace(clue=each.clue) for each in whole.words.entries]
        return whole._replace(words=replace(whole.words, entries=entries))
    parts = [
        TypedList(WordList([own[line] for line in run])) if is_own else _read("\n".join(run), progress)
        for is_own, run in groupby(lines, own.__contains__)
    ]
    return TypedList(
        WordList([entry for part in parts for entry in part.words.entries], parts[0].words.title),
        [note for part in parts for note in _notes(part)],
    )


def _notes(typed: TypedList) -> list[Message]:
    """For where the list is not shown as it was understood."""
    unused = [
        *(shortened(each.text) for each in typed.left_out),
        *dict.fromkeys(filter(None, typed.words.themes)),
    ]
    notes = [Message("Not read as words: {texts}.", texts=some_of(unused, _NAMED))] if unused else []
    if typed.words.title:
        notes.append(Message("“{title}” was read as a title.", title=typed.words.title))
    return [*typed.warnings, *notes]


def read_additions(text: str, progress: Progress) -> TypedList:
    """A word or phrase that is typed alone is meant as it is, even if it looks like a heading."""
    if not _SEPARATOR.search(text.strip()):
        return TypedList(WordList([Entry(text)]))
    typed = _read(text, progress)
    return typed._replace(warnings=_notes(typed))
