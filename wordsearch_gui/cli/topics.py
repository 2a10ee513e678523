"""The options --topic and --topics."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch_gui import languages
from wordsearch_gui.cli.console import Console
from wordsearch_gui.cli.options import Options
from wordsearch_gui.core.errors import MakingError
from wordsearch_gui.core.language import ENGLISH_CODE
from wordsearch_gui.core.messages import Joined
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.text import shortened
from wordsearch_gui.core.word_list import WordList
from wordsearch_gui.languages.topics import Topic, search, topics_in

_NAMED = 3
_TOPIC_OF_TEST_CASES = "Animals"


def _library(chosen: Options) -> list[Topic]:
    return topics_in(chosen.puzzle_language or languages.users())


def list_topics(chosen: Options, console: Console) -> int:
    console.write("".join(dict.fromkeys(f"{each.title}\n" for each in _library(chosen))))
    return 0


def _topic(text: str, chosen: Options) -> Topic:
    """Clues from the vocabulary suit its own topics best."""
    matches = search(text, _library(chosen), basic_first=bool(chosen.clues))
    if matches and matches[0].fits:
        return matches[0].topic
    nearest = ", ".join(list(dict.fromkeys(each.topic.title for each in matches))[:_NAMED])
    advice = f"the nearest: {nearest}" if nearest else "--topics lists them all"
    raise MakingError(Joined([f"no topic fits “{shortened(text)}”; {advice}"]))


def topic_words(texts: Sequence[str], chosen: Options) -> WordList:
    """Several topics are its themes."""
    # Test cases need no topic of the user's. Theirs is English, so that they are the same in every locale.
    own = replace(chosen, language=ENGLISH_CODE)
    topics = list(dict.fromkeys(_topic(each, chosen) for each in texts)) or [
        _topic(_TOPIC_OF_TEST_CASES, own)
    ]
    entries = [entry for each in topics for entry in each.plain_entries]
    if chosen.listing == "words":
        entries = [Entry(each.word) for each in entries]
    themes = [each.title for each in topics for _ in each.entries] if topics[1:] else ()
    return WordList(entries, None if themes else topics[0].title, themes, topics[0].language)
