"""No game is lost, and none is won by looking."""

import shutil
from dataclasses import replace
from datetime import timedelta

import pytest
from PySide6.QtCore import QDate, Qt

from tests.support import DATA, REAL, write
from tests.ui.conftest import MONDAY
from wordsearch_gui.core.play import calendar
from wordsearch_gui.ui.play.shelf import ShelfDialog
from wordsearch_gui.ui.state import record_book, settings
from wordsearch_gui.ui.state.view import Mode

RELEASED = REAL.parent / "released/3ea0f71/user-data"
BENT = '{"format": 1, "rows": ["CAT", "XXF", "HSI"], "words": ["CAT", "CATFISH"], "bends": "%s"}'


def on_shelf(user, act):
    """Gives the shelf's lines, and does this there."""
    lines = []

    def visit(dialog):
        lines.extend(dialog.games.item(at).text() for at in range(dialog.games.count()))
        act(dialog)
        return dialog.result()

    user.monkeypatch.setattr(ShelfDialog, "exec", visit)
    user.choose("your-games")
    return lines


def find(user, count=None):
    for place in list(user.view.play.places.values())[:count]:
        user.drag(*place.cells)
    user.wait()


def test_an_unfinished_game_outlasts_other_puzzles_and_games(user):
    user.choose("todays-puzzle")
    first = user.document.sheet
    find(user, 2)
    user.open(DATA / "cities.pz")
    assert user.view.mode is Mode.SOLVE
    user.choose("continue-game")
    assert (user.document.sheet, user.view.play.found_count) == (first, 2)
    user.choose("next-game")
    lines = on_shelf(user, lambda dialog: (dialog.games.setCurrentRow(1), dialog.continue_button.click()))
    assert (len(lines), "2 of 12 found" in lines[1], user.document.sheet) == (2, True, first)
    find(user)
    assert len(on_shelf(user, lambda _: None)) == 1


def test_a_past_day_is_played_from_the_calendar(user):
    on_shelf(user, lambda dialog: (dialog.days.setSelectedDate(QDate(2026, 1, 1)), dialog.day_button.click()))
    assert (user.view.play.deal.day, user.view.mode) == ("2026-01-01", Mode.PLAY)
    assert (
        "2026" in user.window.play.kind.text(),
        "never step on a slant" in user.window.play.instructions.text(),
    ) == (True, True)


@pytest.mark.skipif(not RELEASED.exists(), reason="it needs the files of the release")
def test_a_releases_unfinished_game_is_on_the_shelf(user):
    shutil.copytree(RELEASED, settings.data_folder(), dirs_exist_ok=True, copy_function=shutil.copyfile)
    for folder in (settings.data_folder(), settings.data_folder() / "games"):
        folder.chmod(0o755)
    user.choose("todays-puzzle")
    lines = on_shelf(user, lambda dialog: (dialog.games.setCurrentRow(1), dialog.continue_button.click()))
    assert (len(lines), user.view.play.game.hints, record_book.records().days) == (
        2,
        {"cat": 1},
        ["2026-12-31"],
    )


def test_showing_the_answers_asks_and_ends_the_record(launch, user):
    user.choose("todays-puzzle")
    user.answers = [None, "Show the Answers"]
    user.choose("mode-solve")
    assert user.view.mode is Mode.PLAY
    user.choose("mode-solve")
    assert user.view.mode is Mode.SOLVE
    (user := launch()).choose("todays-puzzle")
    user.choose("start-over")
    find(user)
    assert (user.view.play.finished, "look at the answers" in user.window.play.ending.figures.text()) == (
        True,
        True,
    )
    assert (record_book.records().days, record_book.records().best) == ((), {})


def test_our_own_games_have_no_tick_boxes(user):
    user.choose("todays-puzzle")
    words = user.window.play.list.words
    assert not words.setData(words.index(0), Qt.CheckState.Checked, Qt.ItemDataRole.CheckStateRole)


@pytest.mark.parametrize("bends", ["square", "any"])
def test_both_bending_games_have_the_same_keys(user, tmp_path, bends):
    user.choose("play-file", write(tmp_path / "p.json", BENT % bends))
    keys, play = Qt.Key, user.view.play
    user.grid.setFocus()

    def take(*arrows):
        for arrow in arrows:
            user.press(arrow)
            user.press(keys.Key_Space)

    user.press(keys.Key_Space)
    take(keys.Key_Right, keys.Key_Down)
    user.press(keys.Key_Space)
    assert play.stroke.line.length == 2
    user.press(keys.Key_Escape)
    user.view.move_cursor((0, 0))
    user.press(keys.Key_Space)
    take(keys.Key_Right, keys.Key_Down)
    user.press(keys.Key_Backspace)
    take(keys.Key_Right)
    assert (list(play.game.found), play.stroke.line.length) == (["CAT"], 3)
    take(keys.Key_Down, keys.Key_Down, keys.Key_Left, keys.Key_Left)
    assert (list(play.game.found), play.stroke) == (["CAT", "CATFISH"], None)


def test_a_hard_filled_game_hides_its_list_and_other_words_earn_hints(user, monkeypatch):
    monkeypatch.setattr(calendar, "today", lambda: MONDAY + timedelta(days=6))
    user.choose("todays-puzzle")
    play, words = user.view.play, user.window.play.list.words
    assert ({words.index(at).data() for at in range(words.rowCount())}, play.may_hint) == ({"?"}, False)
    play._move(replace(play.game, extras=frozenset({"ONE", "TWO", "SIX"})))
    user.choose("hint")
    assert (len(user.grid.scene.arrows), user.action("hint").isEnabled()) == (1, False)
