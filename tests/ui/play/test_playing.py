"""Play, with real mouse and key events."""

import json
import re

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QWidget,
)

from tests.support import DATA, write, write_pair
from tests.ui.board.test_picture_view import photographed
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.render.board.geometry import Mark
from wordsearch_gui.ui.state import clock, settings
from wordsearch_gui.ui.state.origin import Opened

pytestmark = pytest.mark.slow

Key, Role = Qt.Key, Qt.ItemDataRole
# PLUM runs over the right edge, and FIG over a corner.
ROWS = ["IXXXXXXX", "XGXXXXXX", "XKIWIXXX", "UMXXXRPL", "XXXXAXXX", "XXXEXXXX", "XXPXXXXF"]
WORDS = ["KIWI", "PEAR", "PLUM", "FIG", "DATE"]


@pytest.fixture
def fruit(tmp_path):
    return write_pair(tmp_path, ROWS, WORDS)


@pytest.fixture
def player(user, fruit):
    user.choose("play-file", fruit)
    return user


def ticked(user):
    model = user.window.play.list.words
    rows = map(model.index, range(model.rowCount()))
    return [each.data() for each in rows if each.data(Role.CheckStateRole) == Qt.CheckState.Checked]


def new_game(user, theme="Ocean", kind="Plain"):
    def choose():
        boxes = (dialog := QApplication.activeModalWidget()).findChildren(QComboBox)
        boxes[0].setCurrentText(kind)
        dialog.findChild(QLineEdit).setText(theme)
        dialog.accept()

    QTimer.singleShot(0, choose)
    user.choose("new-game")
    user.activate()


def click_row(user, row, on_box=False):
    words = user.window.play.list
    QApplication.processEvents()
    box = words.visualRect(words.words.index(row))
    place = QPoint(box.left() + 20, box.center().y()) if on_box else box.center()
    user.qtbot.mouseClick(words.viewport(), Qt.MouseButton.LeftButton, pos=place)


@pytest.mark.parametrize(
    ("word", "points"),
    [
        ("KIWI", [(2, 1), (2.9, 4.2)]),
        ("KIWI", [(2, 4), (2, 3), (1.6, 1)]),
        ("PEAR", [(6, 2), (3.3, 5.3)]),
        ("PLUM", [(3, 6), (3, 8), (3, 9)]),
        ("PLUM", [(3, 6), (3, 8), (3, 1)]),
        ("PLUM", [(3, 1), (3, -2)]),
        ("FIG", [(-1, -1), (1, 1)]),
        ("FIG", [(6, 7), (1, 1)]),
    ],
)
def test_a_drag_snaps_and_goes_round_the_edges(player, word, points):
    player.drag(*points)
    assert (ticked(player), player.window.play.count.text()) == ([word], "1 of 4 found")


def test_the_line_follows_the_pointer_and_comes_back_in(player):
    player.drag((3, 6), (3, 9), release=False)
    assert (player.coloured(3, range(8)), player.window.play.news.text()) == ([0, 1, 6, 7], "PLUM")
    player.press(Key.Key_Escape)
    assert player.coloured(3, range(8)) == []
    player.qtbot.mouseRelease(player.grid.viewport(), Qt.MouseButton.LeftButton, pos=player.point(3, 9))
    assert ticked(player) == []


def test_two_clicks_find_a_word_and_a_wrong_pair_finds_none(player):
    for cell in ((2, 1), (2, 3), (3, 1), (3, 6)):
        player.click_cell(*cell)
        if cell == (2, 3):
            assert player.window.play.news.text() == "KIW is not in the list"
    assert ticked(player) == ["PLUM"]


def test_the_keyboard_alone_finds_a_word_across_a_corner(player):
    player.press(Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    player.press(Key.Key_End, Qt.KeyboardModifier.ControlModifier)
    for key in (Key.Key_Space, Key.Key_Right, Key.Key_Down, Key.Key_Right, Key.Key_Down, Key.Key_Return):
        player.press(key)
    assert ticked(player) == ["FIG"]


def test_a_rolled_or_mirrored_grid_is_played_as_it_is_seen(player):
    player.choose("mirror")
    player.view.roll_to((2, 5))
    player.drag((1, 6), (1, 3))
    assert ticked(player) == ["PLUM"]


def test_a_photo_is_played_too(user):
    user.choose("mode-play")
    user.document.open_unsaved([photographed()])
    user.wait()
    user.drag((2, 5), (2.3, 0.1))
    user.drag((6, 0))
    user.drag((6, 5))
    assert (user.view.shows_picture, ticked(user)) == (True, ["GARDEN", "SCHOOL"])


def test_a_tick_by_hand_draws_nothing_and_can_be_taken_back(player):
    click_row(player, 0, on_box=True)
    assert (ticked(player), player.coloured(2, range(8))) == (["KIWI"], [])
    player.window.play.list.setFocus()
    player.press(Key.Key_Space)
    assert ticked(player) == []


def test_a_long_list_takes_two_columns_and_both_are_ticked(user):
    user.choose("play-file", DATA / "cities.pz")
    user.window.frame.resize(1024, 560)
    click_row(user, 1, on_box=True)
    words = user.window.play.list
    assert (ticked(user), words.visualRect(words.words.index(1)).top()) == (["CAIRO"], 0)


def test_hints_come_a_step_at_a_time(player):
    click_row(player, 1)
    seen = []
    for _ in range(4):
        player.window.play.hint_button.click()
        scene = player.grid.scene
        seen.append(
            (len(scene.marks), scene.marks.get((6, 2)), len(scene.arrows), player.window.play.news.text())
        )
    assert seen == [
        (16, Mark.AREA, 0, "It begins in the shaded area."),
        (1, Mark.HINT, 0, "It begins in the circle."),
        (0, None, 1, "It runs up and to the right."),
        (0, None, 0, ""),
    ]
    assert ticked(player) == ["PEAR"]


def everything_said(user):
    """All text that the window shows, or tells a screen reader."""
    said = [
        user.window.frame.windowTitle(),
        user.window.status.currentMessage(),
        QApplication.clipboard().text(),
    ]
    for widget in filter(QWidget.isVisible, user.window.frame.findChildren(QWidget)):
        said += widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()
        if isinstance(widget, QLabel | QAbstractButton):
            said.append(widget.text())
        if isinstance(widget, QAbstractItemView) and widget is not user.grid:
            model = widget.model()
            said += (str(model.index(row, 0).data(role)) for row in range(model.rowCount()) for role in Role)
    return "\n".join(said)


def test_nothing_gives_an_answer_away(user, tmp_path):
    words = [{"word": word, "clue": f"Fruit {number}"} for number, word in enumerate(WORDS)]
    user.open(
        write(tmp_path / "p.json", json.dumps({"format": 1, "rows": ROWS, "words": words, "wrap": True}))
    )
    user.choose("leftover")
    user.window.words.find_box.setText("kiwi")
    user.choose("mode-play")
    QApplication.clipboard().clear()
    harmless = {"copy-as-picture", "solve-again", "cancel-or-clear-selection", "fit-to-window"}
    telling = {
        "copy-report",
        "save-report",
        "find-a-word",
        "next-word",
        "check",
        "discover",
        "repair-all",
    }
    telling |= {"leftover", "review-the-reading", "edit-word", "centre-on-word"}
    for row in range(len(WORDS)):
        click_row(user, row)
        assert [name for name in telling if user.action(name).isEnabled()] == []
    user.grid.setFocus()
    user.type("pear")
    for key in (Key.Key_Down, Key.Key_Down, Key.Key_Right, Key.Key_F3, Key.Key_F4):
        user.press(key)
    for name in sorted(harmless):
        user.choose(name)
    said, copied = everything_said(user), QApplication.clipboard().image()
    assert all(text in said for text in ("Fruit 0", "0 of 4 found", "Fruit 4 (not in the grid)"))
    assert not re.search("|".join(WORDS), said, re.IGNORECASE)
    assert re.findall(r"\(\d,\d\)", said) == []
    assert [row for row in range(7) if user.coloured(row, range(8))] == []
    assert (
        max(
            copied.pixelColor(x, y).hsvSaturation()
            for x in range(0, copied.width(), 7)
            for y in range(0, copied.height(), 7)
        )
        < 15
    )
    user.drag((2, 1), (2, 4))
    assert ticked(user) == ["KIWI: Fruit 0"]


def test_a_readers_warning_is_shown_to_a_player_only_on_request(user):
    note = "Cell (2,3) looked like Q; GARDEN makes it D."
    for mode, on_opening in (
        ("mode-solve", note),
        ("mode-play", "There are notes on how this puzzle was read."),
    ):
        user.choose(mode)
        assert user.message == ""
        user.view.expect(user.view.mode)
        user.document.open("Opening", lambda _: Opened([Reading(photographed(), warnings=(note,))]))
        user.wait()
        assert user.message.startswith(on_opening)
    user.window.banner.offer_button.click()
    assert user.message == note


def test_a_file_opens_solved_after_a_game_and_after_a_cancelled_choice(player):
    player.monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("", ""))
    player.choose("play-file")
    player.open(DATA / "cities.pz")
    assert (player.window.play.isVisible(), player.view.play.clock.running) == (False, False)


@pytest.fixture
def now(monkeypatch):
    moments = [0.0]
    monkeypatch.setattr(clock, "monotonic", lambda: moments[0])
    return moments


def test_the_clock_stops_while_the_window_is_inactive_or_in_another_mode(now, player, qtbot):
    shown = player.window.play.clock
    now[0] += 65
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    now[0] += 1000
    player.activate()
    player.choose("mode-solve")
    now[0] += 1000
    player.choose("mode-play")
    now[0] += 2
    qtbot.waitUntil(lambda: shown.text() == "1:07")
    player.choose("show-the-clock")
    assert shown.text() == ""


@pytest.mark.parametrize("from_file", [True, False])
def test_progress_survives_a_restart_without_a_save(now, user, launch, fruit, from_file):
    user.choose("play-file", fruit) if from_file else new_game(user)
    now[0] += 30
    for _ in range(5):
        user.choose("hint")
    rows, game = user.rows, user.view.play.game
    assert user.window.frame.close()
    again = launch()
    again.choose("continue-game")
    assert (again.rows, again.view.play.game.found, again.view.play.game.hints_used) == (rows, game.found, 5)
    assert (again.window.play.clock.text(), bool(again.document.origin.file)) == ("0:30", from_file)


def test_a_damaged_record_is_mentioned_and_the_game_starts_afresh(player, launch, fruit):
    player.drag((2, 1), (2, 4))
    player.window.frame.close()
    (record,) = settings.data_folder().glob("games/*.json")
    record.write_text("{")
    again = launch()
    again.choose("play-file", fruit)
    assert (ticked(again), "could not be read" in again.window.play.news.text()) == ([], True)


def test_a_find_outlasts_a_correction_but_not_the_loss_of_its_letters(player):
    player.drag((2, 1), (2, 4))
    player.drag((6, 2), (3, 5))
    player.edit_at(2, 1)
    player.type("x")
    player.choose("mode-play")
    assert ticked(player) == ["PEAR"]
    player.choose("undo")
    assert ticked(player) == ["KIWI", "PEAR"]


def test_the_end_shows_time_hints_and_message_and_offers_the_next(now, user):
    new_game(user, "Space")
    rows, (first, *rest) = user.rows, user.view.play.places.values()
    now[0] += 125
    for _ in range(4):
        user.choose("hint")
    for place in rest:
        user.drag(place.start, place.end)
    now[0] += 60
    ending = user.window.play.ending
    assert first in user.view.play.game.found.values()
    assert (ending.isVisible(), ending.figures.text()) == (True, "In 2:05, with 4 hints.")
    assert ending.message.text() == user.document.sheet.recipe.message
    user.qtbot.mouseClick(ending.next_button, Qt.MouseButton.LeftButton)
    user.wait()
    assert (user.document.sheet.title, user.rows == rows, ticked(user)) == ("Space", False, [])


@pytest.fixture
def two_players(now, player, launch, fruit):
    (second := launch()).choose("play-file", fruit)
    return player, second


def on_disk():
    files = settings.data_folder().glob("games/*")
    return {path.name: (path.stat().st_ino, path.stat().st_mtime_ns, path.read_bytes()) for path in files}


@pytest.mark.parametrize("idle_in", ["mode-play", "mode-solve"])
def test_an_idle_window_takes_up_the_others_progress_and_writes_nothing(two_players, now, idle_in):
    idle, busy = two_players
    idle.choose(idle_in)
    now[0] += 30
    busy.drag((2, 1), (2, 4))
    busy.choose("hint")
    busy.window.frame.close()
    before = on_disk()
    idle.activate()
    idle.choose("mode-play")
    assert (ticked(idle), idle.view.play.game.hints_used) == (["KIWI"], 1)
    assert idle.window.play.clock.text() == "0:30"
    idle.window.frame.close()
    assert on_disk() == before


def test_the_finds_hints_and_time_of_two_windows_add_up(two_players, now, launch):
    first, second = two_players
    now[0] += 20
    second.drag((2, 1), (2, 4))
    click_row(second, 2)
    second.choose("hint")
    # It has not had the focus, so it knows nothing of that.
    click_row(first, 0, on_box=True)
    first.activate()
    now[0] += 5
    first.drag((6, 2), (3, 5))
    for each in two_players:
        each.window.frame.close()
    (again := launch()).choose("continue-game")
    game = again.view.play.game
    assert ([word for word, run in game.found.items() if run], game.hints) == (["KIWI", "PEAR"], {"PLUM": 1})
    assert again.window.play.clock.text() == "0:25"


def test_what_one_window_takes_back_the_other_does_not_restore(two_players, now):
    first, second = two_players
    now[0] += 20
    second.drag((2, 1), (2, 4))
    click_row(second, 1, on_box=True)
    first.activate()
    click_row(first, 1, on_box=True)
    second.activate()
    assert ticked(second) == ["KIWI"]
    second.choose("hint")
    second.answers.append("Start Over")
    second.choose("start-over")
    first.activate()
    assert (ticked(first), first.view.play.game.hints, first.window.play.clock.text()) == ([], {}, "0:00")


def test_the_last_game_is_the_one_with_the_last_move(player, launch):
    new_game(other := launch())
    player.activate()
    player.drag((2, 1), (2, 4))
    other.activate()
    for each in (player, other):
        each.window.frame.close()
    (again := launch()).choose("continue-game")
    assert (again.rows, ticked(again)) == (ROWS, ["KIWI"])


def test_an_edit_keeps_the_progress_of_the_puzzle_that_it_leads_to(player, tmp_path):
    player.drag((2, 1), (2, 4))
    player.choose("play-file", write_pair(tmp_path, ROWS, WORDS[:-1], "shorter"))
    player.drag((6, 2), (3, 5))
    player.fill_in("add-words", "DATE")
    assert ticked(player) == ["KIWI", "PEAR"]


def test_progress_in_the_released_format_opens(user, fruit):
    record = settings.data_folder() / "games" / "9c7afbbed159f8a93b3aa158e6cac539.json"
    record.parent.mkdir()
    found = '"found": {"KIWI": [2, 1, "E", 4], "FIG": null}'
    record.write_text(f'{{"format": 1, {found}, "hints": {{"PEAR": 2}}, "seconds": 41.5}}')
    user.choose("play-file", fruit)
    assert (ticked(user), user.view.play.game.hints) == (["KIWI", "FIG"], {"PEAR": 2})


def take_hints(user, count):
    for _ in range(count):
        user.choose("hint")


def test_after_adding_a_word_the_hint_is_for_that_word(player):
    take_hints(player, 3)
    player.fill_in("add-words", "EAR")
    player.choose("hint")
    assert (ticked(player), player.view.play.game.hints) == ([], {"KIWI": 3, "EAR": 1})


@pytest.mark.parametrize(
    "interruption",
    [
        lambda user: user.fill_in("add-words", "LIME"),
        lambda user: user.fill_in("add-words", "EAR, LUM"),
        lambda user: (user.edit_at(5, 7), user.type("q"), user.choose("mode-play")),
        lambda user: user.press(Key.Key_Escape),
        lambda user: user.choose("play-file", user.document.origin.file),
    ],
)
def test_a_hint_that_is_out_of_sight_is_shown_again_before_the_next(player, interruption):
    take_hints(player, 3)
    interruption(player)
    assert player.window.play.hint_button.text() == "Hint: Show the Direction"
    player.choose("hint")
    assert (ticked(player), player.window.play.news.text()) == ([], "It runs to the right.")
    player.choose("hint")
    assert ticked(player) == ["KIWI"]


@pytest.mark.parametrize("taken", [3, 4])
def test_hints_do_not_follow_a_word_to_another_place(player, taken):
    take_hints(player, taken)
    player.edit_at(2, 1)
    player.type("x")
    player.choose("mode-play")
    player.edit_at(4, 0)
    player.type("kiwi")
    player.choose("mode-play")
    click_row(player, 0)
    assert (player.grid.scene.marks, list(player.grid.scene.arrows)) == ({}, [])
    player.choose("hint")
    assert (ticked(player), player.window.play.news.text()) == ([], "It begins in the shaded area.")
