from collections import Counter
from datetime import date, timedelta

import pytest

from wordsearch_gui import languages
from wordsearch_gui.core.play.deal import CLUED, FILLED, KINDS, SIZES, SNAKING, WRAPPING, Deal
from wordsearch_gui.core.play.dealing import WORDS_IN_A_GAME, game_of, theme_for, todays_game
from wordsearch_gui.core.play.records import Records
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.languages.topics import game_topics, theme_of

BLOCKED, ENGLISH = languages.block_list(), list(map(theme_of, game_topics(languages.english())))
MONDAY = date(2027, 1, 4)


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_game_is_clean_and_of_its_kind(kind, size):
    deal = Deal(kind, "hard", size)
    theme = next(each for each in ENGLISH if each.name == "Animals")
    game = game_of(theme, deal, 1, BLOCKED)
    checked = proof(game, BLOCKED.to_check(game))
    assert (checked.findings, game.title, len(game.words)) == ([], theme.name, WORDS_IN_A_GAME[size])
    places = [found[0] for found in checked.solution.locations]
    cells = Counter(cell for place in places for cell in place.cells)
    assert any(place.wraps for place in places) == (kind == WRAPPING)
    assert bool(game.rules.bends) == (kind in (SNAKING, FILLED))
    assert all(each.clue for each in game.entries) == (kind == CLUED)
    assert (cells.total() == len(cells) == game.grid.letter_count) == (kind == FILLED)
    assert game_of(theme, deal, 1, BLOCKED) == game != game_of(theme, deal, 2, BLOCKED)


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "de", "ru", "tr"])
def test_a_week_of_daily_puzzles_has_every_kind(code):
    themes = list(map(theme_of, game_topics(languages.named(code))))
    days = [MONDAY + timedelta(days=day) for day in range(7)]
    games = [todays_game(theme_for(day, themes), day, BLOCKED) for day in days]
    assert len({each.title for each in games}) == 7
    assert {Deal.of(each.recipe.game).kind for each in games} == set(KINDS)
    assert [proof(each, BLOCKED.to_check(each)).findings for each in games] == [[]] * 7
    assert todays_game(theme_for(MONDAY, themes), MONDAY, BLOCKED) == games[0]


def test_no_word_comes_again_until_its_theme_is_used_up():
    theme, records, dealt = ENGLISH[0], Records(), []
    every = [each.word for each in theme.entries]
    for seed in range(len(every) // 8 + 1):
        game = game_of(theme, Deal(size="small"), seed, BLOCKED, records.used.get(theme.name, ()))
        records = records.with_dealt(theme.name, game.words, every)
        dealt += game.words
    assert set(dealt) == set(every)
    assert len(set(dealt[:-8])) == len(dealt) - 8


def test_blocking_the_messages_gives_a_game_without_one():
    theme = next(each for each in ENGLISH if each.name == "Animals")
    blocked = languages.block_list([message.split()[-1] for message in theme.messages])
    assert game_of(theme, Deal(), 1, BLOCKED).recipe.message in theme.messages
    assert game_of(theme, Deal(), 1, blocked).recipe.message == ""


@pytest.mark.parametrize(("days_later", "streak"), [(3, 2), (4, 2), (5, 0)])
def test_a_streak_stands_until_a_day_is_missed(days_later, streak):
    records = Records()
    for day in (0, 2, 3):
        records = records.with_win(str(day), Deal.for_day(MONDAY + timedelta(days=day)), 60)
    assert records.streak(MONDAY + timedelta(days=days_later)) == streak


def test_only_a_first_win_sets_a_time():
    records = Records().with_win("a", Deal(), 90).with_win("b", Deal(), 70).with_win("c", Deal(), 80)
    assert records.with_win("a", Deal(), 5).with_win("d", Deal(), None).best_of(Deal()) == 70
