"""The library of topics, the vocabulary and key words."""

import json
import re
from collections import Counter

import pytest

from tests.support import run, write
from wordsearch_gui import languages
from wordsearch_gui.core.making import make_puzzles
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.text import is_picture
from wordsearch_gui.languages import topics, vocabulary

BLOCKED, ENGLISH = languages.block_list(), languages.english()


def made(*arguments):
    status, output, errors = run(*arguments, "--json", "--seed", 1)
    assert status == 0, errors
    return list(map(json.loads, output.splitlines()))


def clues(puzzle):
    return {each["word"]: each.get("clue") for each in puzzle["words"]}


@pytest.mark.parametrize("american", [False, True])
def test_every_entry_keeps_the_rules(monkeypatch, american):
    monkeypatch.setattr(vocabulary, "is_american", lambda: american)
    written = [each for each in topics.topics_in(ENGLISH) if not each.basic]
    assert len({each.title for each in written}) == len(written) >= 200
    assert ("Colors" if american else "Colours") in [each.title for each in written]
    for topic in written:
        letters = [re.sub("[^a-z]", "", each.word.lower()) for each in topic.entries]
        assert (len(letters) >= 24, len(topic.names) >= 3) == (True, True), topic.title
        assert len({each.clue for each in topic.entries}) == len(letters), topic.title
        for (word, clue, *_), own in zip(topic.entries, letters, strict=True):
            assert re.fullmatch("[A-Za-z '-]+", word), word
            assert (3 <= len(own) <= 13, 5 <= len(clue) <= 70, "{" in clue) == (True, True, False), word
            assert sum(own in each or own[::-1] in each for each in letters) == 1, word
            parts = set(re.findall("[a-z]{3,}", word.lower())) - {"the", "and"}
            assert not any(re.search(rf"\b{each[:5]}", clue.lower()) for each in parts), word


def test_the_vocabulary_names_each_picture_once_in_every_language():
    things = [thing for group in vocabulary.groups(False) for thing in group.things]
    assert (len(vocabulary.groups(False)), len(things) >= 500) == (30, True)
    assert all(is_picture(each["pictures"]) for each in things)
    for code in ("pictures", *languages.codes()):
        assert [
            name for name, count in Counter(each[code] for each in things).items() if count > 1 or not name
        ] == []


@pytest.mark.slow
@pytest.mark.parametrize("code", languages.codes())
def test_every_topic_makes_a_clean_puzzle(code):
    for topic in topics.topics_in(language := languages.named(code)):
        (sheet,), _ = make_puzzles(topic.entries, Recipe(), BLOCKED, language=language)
        assert proof(sheet, BLOCKED.to_check(sheet)).findings == [], topic.title


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        *(("volcano", "Volcanoes"), ("VOLCANOS", "Volcanoes"), ("dinosuars", "Dinosaurs")),
        *(("ww2", "World War Two"), ("plants", "Plants"), ("planets", "The Solar System")),
        *(("world war 3", None), ("french revolution", None), ("bats", None), ("planes", None)),
    ],
)
def test_the_search_forgives_a_slip_and_passes_off_no_poor_fit(typed, title):
    best = topics.search(typed, topics.topics_in(ENGLISH))[0]
    assert (best.topic.title if best.fits else None) == title


def test_topics_make_a_book():
    puzzles = made("--topic", "volcanoes", "--topic", "pirates")
    assert [(each["title"], len(each["words"]), all(clues(each).values())) for each in puzzles] == [
        ("Volcanoes", 15, True),
        ("Pirates", 15, True),
    ]


def test_a_poor_fit_is_refused_with_the_nearest():
    status, output, errors = run("--topic", "french revolution")
    assert (status, output, "The American Revolution" in errors) == (1, "", True)


def test_topics_and_clues_in_other_languages():
    assert "Obst" in run("--topics", "--language", "de")[1].splitlines()
    (puzzle,) = made("--topic", "obst", "--language", "de", "--clues", "es", "--pick", 15)
    assert (puzzle["language"], clues(puzzle)["Apfel"]) == ("de", "manzana")


def test_a_word_without_a_picture_is_named(tmp_path):
    (puzzle,) = made(
        "--make", write(tmp_path / "l.txt", "Dog\ntruck\nlorry (big)\nhonesty"), "--clues", "pictures"
    )
    assert (clues(puzzle)["Dog"], clues(puzzle)["honesty"]) == ("🐕", None)
    assert puzzle["warnings"] == ["The built-in vocabulary does not have: honesty."]


def test_prose_gives_its_key_words_once_with_gapped_sentences(tmp_path):
    text = "A volcano is a mountain that can erupt. Volcanoes throw out lava and ash. "
    text += "When lava cools, it turns into basalt, and the volcano grows."
    status, _, errors = run("--make", path := write(tmp_path / "l.txt", text))
    assert (status, "--key-words" in errors) == (1, True)
    (puzzle,) = made("--make", path, "--key-words", 4)
    assert clues(puzzle).keys() == {"volcano", "lava", "basalt", "erupt"}
    assert clues(puzzle)["volcano"] == "A ____ is a mountain that can erupt."
