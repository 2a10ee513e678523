"""Reads a lesson or any other prose as a list of its key words."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import NamedTuple

import regex

from wordsearch_gui import languages
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.word_list import ListSource, Role
from wordsearch_gui.importers.lists.entries import Item, ListReading
from wordsearch_gui.importers.lists.lines import Line
from wordsearch_gui.importers.lists.markup import plain
from wordsearch_gui.languages import key_words, recognising

GAP = "____"
_WORD = regex.compile(r"(?<![\w/@]|\w\.)\p{L}[\p{L}\p{M}]*+(?![\w@]|['’]t\b|\.\w|://)")
# A sentence goes on over a line's end, unless that is followed by a capital, a mark or an empty line.
_SENTENCE = regex.compile(r"\S(?:[^.!?。\n]|[.!?](?!\s+[^\p{Ll}\s]|\s*$)|\n(?=\p{Ll}))*+[.!?。]?")
_MOST_WORDS_IN_A_CLUE, _LONGEST_TITLE = 22, 60
_MOST_USES_COMPARED = 50


class _Use(NamedTuple):
    word: str
    start: int
    sentence: str
    opens_sentence: bool


def _uses(text: str) -> Iterator[_Use]:
    for sentence in _SENTENCE.finditer(text):
        for at, word in enumerate(_WORD.finditer(sentence[0])):
            yield _Use(word[0], sentence.start() + word.start(), sentence[0], not at)


def _listed_form(uses: list[_Use]) -> _Use:
    """The shortest. A capital that only opens a sentence is no part of it."""
    return min(uses, key=lambda each: (len(each.word), not each.word.islower(), each.opens_sentence))


def _clue(uses: list[_Use], stem: Callable[[str], str], answers: set[str]) -> str:
    """A whole sentence with a gap for each form of the word, and with the fewest other `answers`."""
    form = _listed_form(uses).word.lower()
    whole = [each for each in uses if each.sentence.endswith(tuple(".!?。"))] or uses

    def flaws(use: _Use) -> tuple[int, bool]:
        return len(answers.intersection(map(stem, _WORD.findall(use.sentence)))), use.word.lower() != form

    use = min(whole[:_MOST_USES_COMPARED], key=flaws)

    def gapped(word: regex.Match[str]) -> str:
        ending = word[0][len(form) :] if word[0].lower().startswith(form) else ""
        return GAP + ending if stem(word[0]) == stem(use.word) else word[0]

    words = _WORD.sub(gapped, plain(use.sentence.lstrip("#-*• "))).split()
    gap = next((at for at, each in enumerate(words) if GAP in each), 0)
    start = max(0, min(gap - _MOST_WORDS_IN_A_CLUE // 2, len(words) - _MOST_WORDS_IN_A_CLUE))
    stop = start + _MOST_WORDS_IN_A_CLUE
    return "…" * bool(start) + " ".join(words[start:stop]) + "…" * bool(words[stop:]) if words[1:] else ""


def _title_of(text: str) -> str | None:
    first, _, rest = text.strip().partition("\n")
    is_heading = (
        rest
        and len(first) <= _LONGEST_TITLE
        and not first.rstrip().endswith(tuple(".,;:"))
        and not rest[0].islower()
    )
    return plain(first.lstrip("# ")) if is_heading else None


def read_prose(source: ListSource) -> ListReading:
    """Each of the source's examples adds the word that it points at, or takes it out."""
    text, uses, title = source.text, list(_uses(source.text)), _title_of(source.text)
    language = recognising.guess([each.word for each in uses]) or languages.users()
    stem, by_stem = key_words.stemmer(language), dict[str, list[_Use]]()
    for use in uses:
        by_stem.setdefault(stem(use.word), []).append(use)
    # The title would give its own words away.
    given = set(map(stem, _WORD.findall(title or "")))
    ranked = key_words.ranked([each.word for each in uses if stem(each.word) not in given], language, stem)
    chosen = set(ranked[: source.key_words])
    for raw, start, stop, role, _ in source.examples:
        pointed = {
            stem(each[0]) for each in _WORD.finditer(raw) if each.start() <= stop and start <= each.end()
        }
        chosen = chosen | pointed if role is Role.WORD else chosen - pointed
    offsets = [0, *(each.end() for each in regex.finditer("\n", text))]
    lines = [Line(at, raw, 0, [], [], is_confirmed=True) for at, raw in enumerate(text.split("\n"), 1)]
    for use in (each for each in uses if stem(each.word) in chosen):
        line = lines[at := bisect_right(offsets, use.start) - 1]
        line.fields.append((start := use.start - offsets[at], start + len(use.word)))
        line.roles.append(Role.WORD)
    items = []
    for own in (each for key, each in by_stem.items() if key in chosen):
        form = _listed_form(own)
        entry = Entry(form.word, _clue(own, stem, chosen) if source.gapped else "")
        items.append(Item(entry, "", lines[bisect_right(offsets, form.start) - 1], form.word))
    return ListReading(lines, items, title)
