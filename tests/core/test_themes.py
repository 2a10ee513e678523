from collections import Counter

import pytest

from wordsearch_gui import assets
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.core.themes import WORDS_IN_A_GAME, game_of
from wordsearch_gui.importers.themes import themes
from wordsearch_gui.importers.vocabularies import blocked_words

BLOCKED = blocked_words()


def test_every_file_is_offered():
    assert sorted(assets.theme_files().values()) == sorted(assets.resource("themes").iterdir())


@pytest.mark.parametrize("theme", themes(), ids=lambda theme: theme.name)
def test_games_are_clean_and_differ(theme):
    games = [game_of(theme, seed, BLOCKED) for seed in range(4)]
    assert len({game.words for game in games}) == 4
    assert game_of(theme, 0, BLOCKED) == games[0]
    for game in games:
        checked = proof(game, BLOCKED)
        assert not checked.findings
        assert (game.title, len(game.words), game.rules.wrap) == (theme.name, WORDS_IN_A_GAME, theme.wrap)
        places = [place for found in checked.solution.locations for place in found]
        assert any(place.wraps for place in places) == theme.wrap
        assert max(Counter(place.direction for place in places).values()) <= WORDS_IN_A_GAME // 2
        covered = {cell for place in places for cell in place.cells}
        left = [
            letter
            for row, line in enumerate(game.grid.rows)
            for column, letter in enumerate(line)
            if (row, column) not in covered
        ]
        assert game.recipe.message in theme.messages
        assert "".join(left) == game.recipe.message.replace(" ", "").upper()


@pytest.mark.parametrize("theme", [each for each in themes() if each.entries[0].clue], ids=lambda t: t.name)
def test_every_word_has_a_clue_that_does_not_give_it_away(theme):
    assert all(clue and word not in clue.upper() for word, clue, _ in theme.entries)


def test_blocking_the_messages_gives_a_game_without_one():
    theme = themes()[0]
    game = game_of(theme, 1, [message.split()[-1] for message in theme.messages])
    assert (game.recipe.message, len(game.words)) == ("", WORDS_IN_A_GAME)
