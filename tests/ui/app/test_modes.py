"""Solve, Play and Edit: which of them may change a letter, and which one a puzzle opens in."""

import gc
import threading
import time

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.support import DATA, write_pair
from tests.ui.board.test_picture_view import MISPRINT, photographed

CTRL, Key = Qt.KeyboardModifier.ControlModifier, Qt.Key
ROWS = ["CATQ", "DOGZ", "WJKV"]


@pytest.fixture
def cat(user, tmp_path):
    user.open(write_pair(tmp_path, ROWS, ["CAT", "DOG", "TGK"]))
    return user


def test_typing_in_solve_goes_to_the_find_box(cat):
    cat.click_cell(0, 0)
    cat.press(Key.Key_Delete)
    cat.type("dog")
    assert (cat.rows, cat.window.words.find_box.text(), cat.document.modified) == (ROWS, "dog", False)


@pytest.mark.parametrize("mode", ["mode-solve", "mode-play"])
def test_only_edit_offers_to_change_the_grid(cat, mode):
    cat.choose(mode)
    cat.click_cell(1, 1)
    cat.press(Key.Key_Delete, CTRL)
    cat.press(Key.Key_Backspace)
    assert cat.rows == ROWS
    assert not any(cat.action(name).isEnabled() for name in ("cell", "insert-up", "fill"))


@pytest.mark.parametrize("mode", ["mode-solve", "mode-play"])
def test_a_doubtful_cell_is_corrected_in_any_mode_and_no_further(user, mode):
    user.document.open_unsaved([photographed(doubtful=frozenset({MISPRINT}))])
    user.wait()
    user.choose(mode)
    user.choose("next-doubtful-cell")
    user.type("ex")
    assert user.rows[0] == "FRIENDQX"


def test_a_run_of_typing_is_one_undo_and_is_marked_until_it_is_saved(cat):
    cat.edit_at(0, 2)
    cat.type("bxy")
    cat.press(Key.Key_Down)
    cat.type("s")
    assert (cat.rows, cat.grid.scene.changed) == (["CABX", "YOGZ", "WSKV"], [(0, 2), (0, 3), (1, 0), (2, 1)])
    assert cat.coloured(2, range(4)) == [1]
    cat.choose("undo")
    assert cat.rows == ["CABX", "YOGZ", "WJKV"]
    cat.choose("undo")
    assert (cat.rows, cat.grid.scene.changed) == (ROWS, [])
    cat.choose("redo")
    cat.choose("save")
    assert (cat.rows[0], cat.grid.scene.changed) == ("CABX", [])


def test_a_file_opens_in_solve_after_edit_and_a_blank_grid_in_edit(cat):
    cat.fill_in("new-puzzle", "2\t2")
    assert cat.action("mode-edit").isChecked()
    cat.open(DATA / "cities.pz")
    assert cat.action("mode-solve").isChecked()


def test_a_text_box_keeps_its_own_keys(cat):
    cat.edit_at(1, 1)
    cat.choose("find-a-word")
    cat.type("cat dog")
    cat.press(Key.Key_Home)
    cat.press(Key.Key_Delete, CTRL)
    cat.press(Key.Key_Delete, CTRL | Qt.KeyboardModifier.ShiftModifier)
    cat.press(Key.Key_Right, Qt.KeyboardModifier.AltModifier)
    assert (cat.rows, cat.view.roll, cat.window.words.find_box.text()) == (ROWS, (0, 0), "dog")


@pytest.mark.parametrize(("text", "row"), [("ø", "ØATQ"), ("ß", "ßATQ"), ("x", "CATQ")])
def test_letters_typed_with_option_arrive_with_alt(cat, text, row):
    cat.edit_at(0, 0)
    QApplication.sendEvent(
        cat.grid, QKeyEvent(QEvent.Type.KeyPress, Key.Key_X, Qt.KeyboardModifier.AltModifier, text)
    )
    assert cat.rows[0] == row


def test_words_keep_their_colours_when_another_goes_and_comes_back(user):
    user.open(DATA / "cities.pz")
    colours = user.document.answer.colours
    user.click_word(0)
    user.press(Key.Key_Delete)
    assert user.document.answer.colours == dict(list(colours.items())[1:])
    user.choose("undo")
    assert user.document.answer.colours == colours


def test_the_title_is_on_show_as_plain_text(cat):
    assert not cat.window.board.title.isVisible()
    cat.fill_in("title", "<b>Pets</b>")
    assert (cat.window.board.title.isVisible(), cat.window.board.title.text()) == (True, "<b>Pets</b>")


def test_a_jobs_garbage_is_collected_but_never_in_its_own_thread(user, request):
    threads = []

    def note(*_):
        threads.append(threading.current_thread())

    def litter(progress):
        while not threads:
            for _ in range(50_000):
                (circle := []).append(circle)
            time.sleep(0.01)
            progress(0)

    gc.collect()
    gc.callbacks.append(note)
    request.addfinalizer(lambda: gc.callbacks.remove(note))
    user.document.worker.start("litter", "", litter, lambda _: None)
    user.wait()
    assert set(threads) == {threading.main_thread()}
    user.qtbot.waitUntil(gc.isenabled)
