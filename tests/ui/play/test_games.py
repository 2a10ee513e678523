"""Daily games, records, bending words and hints for one word, in the window."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from tests.core.play.moves import FILLED, MOVES, SNAKES, puzzle
from tests.support import ROOT, write, write_pair
from tests.ui.play.test_playing import new_game, ticked
from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.core.play.game import Hint
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.state import locking, record_book, settings

pytestmark = pytest.mark.slow


@pytest.fixture
def play(user, tmp_path):
    def start(fields):
        user.choose("play-file", write(tmp_path / "p.json", json.dumps(fields)))
        return user

    return start


def win(user):
    for place in user.view.play.places.values():
        user.drag(*place.cells) if user.document.sheet.rules.bends else user.drag(place.start, place.end)
    assert user.view.play.finished


@pytest.mark.parametrize("move", MOVES)
def test_a_move(play, move):
    (user := play(move.puzzle)).drag(*move.points)
    assert ticked(user) == move.found


def test_a_bending_word_by_clicks_and_by_keys_outlasts_the_window(play, launch):
    user = play(SNAKES)
    for cell in [(3, 0), (3, 1), (3, 0), (4, 0), (4, 1), (4, 2)]:
        user.click_cell(*cell)
    user.view.move_cursor((0, 0))
    for key in ["Space", "Right", "Space", "Down", "Space", "Right", "Space", "Right", "Space"]:
        user.press(getattr(Qt.Key, f"Key_{key}"))
    found = user.view.play.game.found
    assert ticked(user) == ["OTTER", "WOLF"]
    user.window.frame.close()
    (again := launch()).open(user.document.origin.file)
    again.choose("mode-play")
    assert again.view.play.game.found == found


def test_a_word_on_other_cells_gets_a_kind_word(play):
    (user := play(FILLED)).drag((0, 0), (0, 1), (1, 1))
    assert user.window.play.news.text() == "Good eye! But CAT belongs on other cells."


def test_the_rules_stand_during_a_game(play):
    user = play(SNAKES)
    assert [user.action(id).isEnabled() for id in ("wrap-around-the-edges", "bends-any")] == [False, False]


def test_a_bonus_word_and_a_dictionary_word_are_greeted_and_counted(play):
    fields = puzzle("OTTERX HOUSEX QZXJVK WILLOW", "OTTER")
    user = play(fields | {"words": ["OTTER", {"word": "WILLOW", "bonus": True}], "language": "en"})
    news = []
    for row, last in ((3, 5), (1, 4), (1, 4), (2, 4)):
        user.drag((row, 0), (row, last))
        user.wait()
        news.append(user.window.play.news.text())
    assert news == [
        "Bonus word: WILLOW",
        "Bonus word: HOUSE",
        "HOUSE is found already",
        "QZXJV is not in the list",
    ]
    assert (user.view.play.extra_count, list(user.window.play.list.words.words)) == (2, ["OTTER"])


def test_the_list_is_sorted_in_play(play):
    (user := play(puzzle("OWLX CATX EMUX", "OWL CAT EMU"))).choose("sort-0")
    assert user.window.play.list.words.words == ["CAT", "EMU", "OWL"]


def test_a_drag_scrolls_a_large_grid(user, tmp_path):
    user.choose("play-file", write_pair(tmp_path, ["AB" * 60] * 5, ["ABC"]))
    user.choose("actual-size")
    user.grid.horizontalScrollBar().setValue(0)
    beyond = user.grid.viewport().width() // user.cell_rect(0, 0).width() + 1
    user.drag((1, 1), (1, beyond), release=False)
    user.qtbot.waitUntil(lambda: user.view.play.stroke.line.length > beyond + 3)
    assert user.grid.horizontalScrollBar().value() > 0


def test_todays_puzzle_is_everybodys_and_a_win_leaves_a_trace(user, launch):
    user.choose("todays-puzzle")
    (other := launch()).choose("todays-puzzle")
    assert other.rows == user.rows
    user.activate()
    win(user)
    user.choose("copy-result")
    result = QApplication.clipboard().text()
    assert ("2026-01-05" in result, "Streak: 1 day" in result) == (True, True)
    assert [word for word in user.document.sheet.words if word in result] == []
    shown = " ".join(each.text() for each in launch().window.frame.start_screen.findChildren(QLabel))
    assert ("Streak: 1 day" in shown, "Best: " in shown) == (True, True)


def test_two_windows_lose_no_record(user, launch):
    other = launch()
    for each, kind in ((user, "Plain"), (other, "Snaking")):
        each.activate()
        new_game(each, kind=kind)
    for each in (user, other):
        each.activate()
        win(each)
    assert sorted(record_book.records().best) == ["plain medium medium", "snaking medium medium"]


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ('{"format": 1, "days": ["2026-12-30"], "best": {}, "used": {}, "wins": []}', True),
        ('{"format": 1, "days": 3', False),
    ],
)
def test_earlier_records_are_kept_or_set_aside(user, text, is_kept):
    write(settings.data_folder() / "records.json", text)
    new_game(user)
    assert ("2026-12-30" in record_book.records().days) == is_kept
    assert [each.read_text() for each in settings.data_folder().glob("*.unread")] == (
        [] if is_kept else [text]
    )


@pytest.mark.parametrize("has_list", [True, False])
def test_stuck_gives_hints_for_one_word_and_no_answer(user, tmp_path, has_list):
    rows = "OTTERQZ QZXJVKW WILLOWQ ZQJXVKZ KVXJZQW QWZKXJV".replace(" ", "\n")
    user.open(ROOT / "data" / "garden.jpg" if has_list else write(tmp_path / "p.txt", rows))
    user.fill_in("stuck", "orchard" if has_list else "willow")
    play = user.view.play
    assert ({word.upper(): step for word, step in play.game.hints.items()}, play.game.found) == (
        {"ORCHARD" if has_list else "WILLOW": Hint.AREA},
        {},
    )


def test_stuck_asks_for_the_puzzle_first_and_says_if_the_word_is_not_there(user, tmp_path):
    QApplication.clipboard().setText("OTTERQZ\nQZXJVKW\nWILLOWQ\nZQJXVKZ\nKVXJZQW")
    asked = []
    user.monkeypatch.setattr(
        dialogs,
        "ask_form",
        lambda _, title, fields, verb: (
            asked.append(title) or next(iter(fields.values())).setEditText("heron") or True
        ),
    )
    user.answers.append("Paste")
    user.choose("stuck")
    user.qtbot.waitUntil(lambda: user.message == "“heron” is not in the grid")
    assert asked == ["Stuck on One Word?"]


def test_nothing_is_written_while_another_window_holds_the_lock(play, monkeypatch):
    monkeypatch.setattr(locking, "WAIT_MS", 0)
    user, folder = play(SNAKES), settings.data_folder()
    with locking.locked(folder / "games" / "lock"), locking.locked(folder / "records.json.lock"):
        win(user)
        with pytest.raises(WriteError, match="another window"):
            record_book.update(lambda records: replace(records, days=["2026-01-05"]))
        assert (list(folder.rglob("*.json")), "another window is using it" in user.message) == ([], True)
    user.view.play.keep()
    (saved,) = folder.glob("games/*.json")
    assert len(json.loads(saved.read_bytes())["found"]) == len(user.view.play.places)
