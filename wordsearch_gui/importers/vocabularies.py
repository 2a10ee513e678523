"""Reads a user's own dictionary or block list."""

import os
import re
from collections.abc import Mapping

from wordsearch_gui import languages
from wordsearch_gui.core import limits
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.errors import Blame, InputError, WordListFormatError
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Joined, Message
from wordsearch_gui.core.text import stripped_lines
from wordsearch_gui.formats import files
from wordsearch_gui.languages import dictionaries

# A word may be followed by its frequency, or by a spelling checker's flags.
_ENDING = re.compile(r"(?:/\w{0,60}|[\s,;](\d{1,18}))$")
_LONGEST_ENDING = 61


def _entries_of(line: str) -> dict[str, int]:
    ending = _ENDING.search(line, max(0, len(line) - _LONGEST_ENDING))
    words = (each.strip(' "') for each in re.split("[,;\t]", line[: ending.start()] if ending else line))
    count = int(ending[1] or 1) if ending else 1
    return {word: count for word in words if any(map(str.isalpha, word))}


def entries_in(text: str) -> dict[str, int]:
    """One entry a line, or several between commas. A line that starts with # is a comment."""
    limits.require_within(sum(map(text.count, ",;")), limits.MAX_LAYOUT_FIELDS, Over.SEPARATE_WORDS)
    entries = {}
    for line in stripped_lines(text):
        if line.isalpha():
            entries[line] = 1
        elif not line.startswith("#"):
            entries.update(_entries_of(line))
        limits.require_within(len(entries), limits.MAX_WORDS, Over.WORDS)
    return entries


def read_entries(path: str, warnings: list[Message]) -> dict[str, int]:
    with files.open_file(path) as stream, Blame(path, WordListFormatError):
        entries = entries_in(files.decode(files.read_bytes(stream, path), path, warnings))
    if not entries:
        warnings.append(Message("No words were found in {name}.", name=os.path.basename(path)))
    return entries


def dictionary(name: str, warnings: list[Message]) -> Mapping[str, int]:
    """Words with their frequencies, by a language's code or from a file."""
    code = next(
        (code for code, full in dictionaries.NAMES.items() if name.lower() in (code, full.kind.lower())), None
    )
    if code:
        return dictionaries.frequencies(code)
    if name.isalpha() and not os.path.exists(name):
        raise InputError(
            Message(
                "no dictionary {name}: name a file, or one of {codes}",
                name=name,
                codes=Joined(sorted(dictionaries.NAMES)),
            )
        )
    return read_entries(name, warnings)


def block_list_with(path: str | None, warnings: list[Message]) -> BlockList:
    """Our rude words, and those in this file if one is named."""
    return languages.block_list(read_entries(path, warnings) if path else ())
