"""Reads a list of words that has no grid, by the form that most of its lines share.

docs/development/architecture.md describes the steps.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from wordsearch_gui.core import limits
from wordsearch_gui.core.errors import PuzzleFileFormatException
from wordsearch_gui.core.limits import Over
from wordsearch_gui.core.messages import Message, some_of
from wordsearch_gui.core.progress import Progress, unwatched
from wordsearch_gui.core.text import clean
from wordsearch_gui.core.word_list import LINES, ListSource, Role, WordList
from wordsearch_gui.importers.lists import outline
from wordsearch_gui.importers.lists.breaks import cut_lines
from wordsearch_gui.importers.lists.check import Fault, Finding, check, is_prose, summary
from wordsearch_gui.importers.lists.columns import assign_columns
from wordsearch_gui.importers.lists.entries import ListReading, gather
from wordsearch_gui.importers.lists.examples import apply_examples
from wordsearch_gui.importers.lists.lines import Kind, Line, split_lines

__all__ = [
    "Fault",
    "Finding",
    "Line",
    "ListReading",
    "check",
    "is_prose",
    "read_additions",
    "read_list",
    "source_of",
    "summary",
]


def read_list(source: ListSource, progress: Progress = unwatched) -> ListReading:
    text, as_written = source.text, source.columns == LINES
    limits.require_within(text.count("\n"), limits.MAX_WORDS, Over.WORDS)
    limits.require_within(max(map(text.count, ",;\t| ")), limits.MAX_LAYOUT_FIELDS, Over.FIELDS)
    if source.key_words:
        from wordsearch_gui.importers.lists.prose import read_prose

        return read_prose(source)
    lines = split_lines(text)
    progress(0.2)
    if as_written:
        for line in lines:
            line.fields, line.roles, line.kind = [(0, len(line.raw))], [Role.WORD], Kind.TEXT
    else:
        outline.skip_count(lines)
        outline.find_marked_headings(lines)
        cut_lines(texts := [line for line in lines if line.kind is Kind.TEXT])
        progress(0.5)
        assign_columns(texts, source.columns)
        outline.assign_lines(lines)
    progress(0.7)
    apply_examples(lines, source.examples)
    reading = gather(lines, source.swapped, as_written and not source.examples)
    limits.require_within(len(reading.items), limits.MAX_WORDS, Over.WORDS)
    return reading


def _written(words: WordList, separator: str) -> Iterator[str]:
    for number, theme in enumerate(themes := words.by_theme()):
        yield from ([""] * bool(number) + [f"# {theme.title}"] if len(themes) > 1 else ())
        yield from (
            f"{each.word}{separator}{each.clue}" if each.clue else each.word for each in theme.entries
        )


def source_of(words: WordList) -> ListSource:
    """The plainest text that reads as these words, with their clues and their themes."""
    wanted = [each[:2] for theme in words.by_theme() for each in theme.entries]
    plain, tabbed = ("\n".join(_written(words, separator)) for separator in (": ", "\t"))
    has_more = words.themes or any(each.clue for each in words.entries)
    with suppress(PuzzleFileFormatException):
        if [item.entry[:2] for item in read_list(ListSource(plain)).items] == wanted:
            return ListSource(plain)
    return ListSource(tabbed, "word,clue" if has_more else LINES)


def read_additions(text: str, progress: Progress) -> tuple[WordList, list[Message]]:
    """Words to add to a puzzle, with the warnings. A phrase that is typed alone is meant as it is."""
    is_alone = not re.search(r"[\n\t,;:]", text.strip())
    lines = clean(text).strip().split("\n")
    if not all("," in each for each in lines):
        # No table, so a comma outside a clue parts two words.
        text = "\n".join(
            each if re.search(r"[:\t(]| - ", each) else each.replace(",", "\n") for each in lines
        )
    reading = read_list(ListSource(clean(text), LINES if is_alone else None), progress)
    unused = [heading for heading in dict.fromkeys([reading.words.title, *reading.words.themes]) if heading]
    notes = [Message("Not read as words: {texts}.", texts=some_of(unused))] if unused else []
    return reading.words, [*notes, *summary([each.message for each in check(reading) if not is_alone])]
