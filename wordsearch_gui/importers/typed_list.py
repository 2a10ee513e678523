"""A list as the text in a box, and back."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from wordsearch_gui.core.messages import Message, some_of
from wordsearch_gui.core.progress import Progress
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.text import tidy
from wordsearch_gui.importers.layout import read_bare_list

_LETTERS = re.compile(r"[^\W\d_]+")
_SEPARATOR = re.compile(r"[\n\t,;:]")
_NAMED = 8


class TypedList(NamedTuple):
    entries: Sequence[Entry]
    title: str | None
    notes: Sequence[Message]


def _line(entry: Entry) -> str:
    return tidy(f"{entry.word}: {entry.clue}" if entry.clue else entry.word)


def as_text(entries: Sequence[Entry]) -> str:
    return "\n".join(map(_line, entries))


def _read(text: str, progress: Progress) -> TypedList:
    listing = read_bare_list(text, progress)
    notes = list(listing.warnings)
    quoted = [str(fact) for note in notes for fact in note.facts.values()]
    used = " ".join([*map(_line, listing.entries), listing.title or "", *quoted])
    known = set(_LETTERS.findall(used.casefold()))
    typed = dict.fromkeys(word for line in text.splitlines() for word in _LETTERS.findall(tidy(line)))
    if unused := [word for word in typed if not known.issuperset(_LETTERS.findall(word.casefold()))]:
        notes.append(Message("Not read as words: {texts}.", texts=some_of(unused, _NAMED)))
    if listing.title:
        notes.append(Message("“{title}” was read as a title.", title=listing.title))
    return TypedList(listing.entries, listing.title, notes)


def read_typed(text: str, given: Sequence[Entry], progress: Progress) -> TypedList:
    """A line that still stands for one of the `given` entries is that entry, whatever it looks like."""
    own, lines = {_line(entry): entry for entry in given}, text.splitlines()
    whole = _read(text, progress)
    kept = {own[line][:2]: own[line] for line in lines if line in own}
    if kept.keys() <= {entry[:2] for entry in whole.entries}:
        return whole._replace(entries=[kept.get(entry[:2], entry) for entry in whole.entries])
    parts = [
        TypedList([own[line] for line in run], None, ()) if is_own else _read("\n".join(run), progress)
        for is_own, run in groupby(lines, own.__contains__)
    ]
    return TypedList(
        [entry for part in parts for entry in part.entries],
        parts[0].title,
        [note for part in parts for note in part.notes],
    )


def read_additions(text: str, progress: Progress) -> TypedList:
    """A word or phrase that is typed alone is meant as it is, even if it looks like a heading."""
    if _SEPARATOR.search(text.strip()):
        return _read(text, progress)
    return TypedList([Entry(text)], None, ())
