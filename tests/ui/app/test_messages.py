"""A banner or a status goes when it stops being true, and no sooner."""

from threading import Event

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tests.support import write, write_pair


def open_cat(user, tmp_path):
    user.open(path := write_pair(tmp_path, ["CATX", "XDOG"], ["CAT"]))
    return path


def test_no_word_list_stays_until_there_are_words(user, tmp_path):
    user.open(write(tmp_path / "bare.txt", "C A T X\nX D O G\nQ W Z V\nK J P Y\n"))
    user.fill_in("title", "Pets")
    assert "No word list was found" in user.message
    user.fill_in("add-words", "cat")
    assert user.message == ""


def test_type_the_letters_goes_with_the_first_one(user):
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().accept())
    user.window.commands["new-puzzle"].trigger()
    user.wait()
    user.activate()
    assert user.message.startswith("Type the letters")
    user.click_cell(0, 0)
    user.press(Qt.Key.Key_A)
    assert (user.rows[0][0], user.message) == ("A", "")


def test_a_moved_file_is_mentioned_until_it_is_saved(user, tmp_path):
    open_cat(user, tmp_path).unlink()
    user.qtbot.waitUntil(lambda: "moved or deleted" in user.message)
    user.fill_in("add-words", "dog")
    assert "moved or deleted" in user.message
    user.choose("save-as", tmp_path / "kept.wordsearch")
    assert user.message == ""


def test_a_failure_goes_after_a_success_and_saved_after_an_edit(user, tmp_path):
    open_cat(user, tmp_path)
    user.open(tmp_path / "absent.pz")
    assert user.message.startswith("Cannot open")
    user.choose("save")
    assert (user.message, user.window.status.currentMessage()[:5]) == ("", "Saved")
    user.fill_in("add-words", "dog")
    assert user.window.status.currentMessage() == ""


def test_a_failed_save_is_mentioned_until_one_works(user, tmp_path):
    open_cat(user, tmp_path)
    user.choose("save-as", tmp_path / "absent" / "p.wordsearch")
    user.fill_in("add-words", "dog")
    assert user.message.startswith("Cannot save")
    user.choose("save")
    assert user.message == ""


def test_the_promise_to_quit_goes_with_a_cancelled_export(user, tmp_path):
    open_cat(user, tmp_path)
    finish = Event()
    user.document.worker.start("export", "Exporting", lambda _: finish.wait(10), bool, writes=True)
    user.window.frame.close()
    said = user.message
    user.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    finish.set()
    assert ("will quit" in said, user.message, user.window.frame.isVisible()) == (True, "", True)
