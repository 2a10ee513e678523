"""The library of topics in `resources/topics`, and the search in it."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, cached_property
from itertools import zip_longest
from typing import NamedTuple

from wordsearch_gui import assets, languages
from wordsearch_gui.core.folding import fold_word
from wordsearch_gui.core.language import ENGLISH_CODE, Language
from wordsearch_gui.core.play.dealing import Theme
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.languages import vocabulary
from wordsearch_gui.languages.vocabulary import PICTURES

_NEAREST = 8
# Scores, where 1 is the very title. One that is `_FITTING` may differ by a plural or a slip, and no more.
_FITTING, _OTHER_NAME, _BEGUN, _PART_OF_NAME, _ONE_OF_ITS_WORDS, _LEAST = 0.9, 0.97, 0.8, 0.75, 0.7, 0.55
_SHORTEST_WITH_SLIP, _LONGEST_SEARCH = 6, 100
_SMALL_WORDS = {"the", "a", "an", "and", "of"}


@dataclass(frozen=True)
class Topic:
    """`names` are others by which it is sought. `lines` has each word with its clue.

    A `basic` one is from the vocabulary, and has pictures for clues.
    """

    title: str
    language: Language
    names: tuple[str, ...]
    lines: str
    basic: bool = False

    @cached_property
    def entries(self) -> list[Entry]:
        return [Entry(word, clue) for word, clue in (line.split(": ", 1) for line in self.lines.splitlines())]

    @property
    def plain_entries(self) -> list[Entry]:
        """Without the pictures, which are given only when they are asked for."""
        return [Entry(each.word) for each in self.entries] if self.basic else self.entries

    def is_called(self, name: str) -> bool:
        return _key(name) in self.keys

    @cached_property
    def keys(self) -> list[str]:
        return [_key(each) for each in (self.title, *self.names)]


class Match(NamedTuple):
    topic: Topic
    score: float

    @property
    def fits(self) -> bool:
        return self.score >= _FITTING

    @property
    def is_begun(self) -> bool:
        """Whether the text may yet become one of its names."""
        return self.score >= _BEGUN * _OTHER_NAME


def _written(american: bool) -> Iterator[Topic]:
    for path in sorted(assets.resource("topics").glob("*.toml")):
        topics = tomllib.loads(vocabulary.spelled(path.read_text(encoding="utf-8"), american))
        for title, fields in topics.items():
            yield Topic(title, languages.english(), tuple(fields["names"]), fields["clues"].strip())


@cache
def _topics(language: Language, american: bool) -> list[Topic]:
    code = language.code
    basic = [
        Topic(
            titles[code],
            language,
            (titles[ENGLISH_CODE],),
            "\n".join(f"{each[code]}: {each[PICTURES]}" for each in things),
            basic=True,
        )
        for titles, things in vocabulary.groups(american)
    ]
    written = _written(american) if code == ENGLISH_CODE else ()
    return sorted([*written, *basic], key=lambda each: language.sort_key(each.title))


def topics_in(language: Language) -> list[Topic]:
    """The English ones, if it has none."""
    return _topics(
        language if language.code in languages.codes() else languages.english(), vocabulary.is_american()
    )


def _key(name: str) -> str:
    """Its words without case, accents and English plurals."""
    words = (fold_word(each, loose=True).lower() for each in name.replace("-", " ").split())
    return " ".join(
        re.sub(r"(?<=...)(?:ies|es|[esy])$", "", each) for each in words if each and each not in _SMALL_WORDS
    )


def _is_slip(typed: str, name: str) -> bool:
    """Whether one letter of a long name is wrong, added or dropped, or two are swapped. Not the first."""
    if (
        min(len(typed), len(name)) < _SHORTEST_WITH_SLIP - 1
        or max(len(typed), len(name)) < _SHORTEST_WITH_SLIP
    ):
        return False
    same = next(at for at, pair in enumerate(zip_longest(typed, name)) if pair[0] != pair[1])
    one, other = typed[same:], name[same:]
    return same > 0 and (one[1:] in (other, other[1:]) or one == other[1:] or one == other[1::-1] + other[2:])


def _likeness(typed: str, name: str) -> float:
    if typed.replace(" ", "") == name.replace(" ", ""):
        return 1
    if _is_slip(typed, name) and not any(map(str.isdigit, typed)):
        return _FITTING / _OTHER_NAME + 0.01
    if name.startswith(typed):
        return _BEGUN
    if f" {typed}" in f" {name}" or f" {name} " in f" {typed} ":
        return _PART_OF_NAME
    matcher = SequenceMatcher(None, typed, name)
    return min(_ONE_OF_ITS_WORDS, matcher.ratio()) - 0.05 if matcher.quick_ratio() > _PART_OF_NAME else 0


def search(text: str, topics: Sequence[Topic], basic_first: bool = False) -> list[Match]:
    """The nearest, best first. One that merely has the text among its words does not fit."""
    if not (typed := _key(text[:_LONGEST_SEARCH])):
        return []
    among_words = re.compile(rf"^{re.escape(typed)}(?:[esy]|es|ies)?:", re.IGNORECASE | re.MULTILINE)

    def score(topic: Topic) -> float:
        title, *others = (_likeness(typed, each) for each in topic.keys)
        return max(
            title, _OTHER_NAME * max(others), _ONE_OF_ITS_WORDS * bool(among_words.search(topic.lines))
        )

    matches = (match for each in topics if (match := Match(each, score(each))).score >= _LEAST)
    return sorted(
        matches, key=lambda each: (not each.fits, each.fits and each.topic.basic != basic_first, -each.score)
    )[:_NEAREST]


def theme_of(topic: Topic) -> Theme:
    """The topic as a game has it."""
    entries = tuple(each._replace(word=topic.language.upper(each.word)) for each in topic.entries)
    return Theme(topic.title, topic.language, entries, tuple(languages.hidden_messages(topic.language)))


def game_topics(language: Language) -> list[Topic]:
    """Where there are topics with written clues, the basic ones are left out."""
    topics = topics_in(language)
    return [each for each in topics if not each.basic] or topics
