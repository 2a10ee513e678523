import errno
import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from tests.support import DATA, run_json, write, write_pair
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.ui.files.correcting.review import ReviewDialog
from wordsearch_gui.ui.files.keeping import recovery

pytestmark = pytest.mark.slow

CTRL, Key = Qt.KeyboardModifier.ControlModifier, Qt.Key
ROWS = ["CAXQ", "DOGZ", "WJKV"]


@pytest.fixture
def pair(tmp_path):
    return write_pair(tmp_path, ROWS, ["CAT", "DOG"])


@pytest.fixture
def edited(user, pair):
    user.open(pair)
    user.edit_at(0, 2)
    user.type("t")
    return user


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_new_puzzle_is_typed_row_by_row(user):
    user.fill_in("new-puzzle", "2\t3")
    user.type("catd?ox")
    user.press(Key.Key_Backspace)
    user.send_text("e\u0301")
    user.fill_in("add-words", "cat, doe,")
    assert user.rows == ["CAT", "DOÉ"]
    assert user.listed == ["cat (0,0) (0,2) E", "doe (1,0) (1,2) E"]


def test_every_edit_undoes_and_redoes(edited):
    user = edited
    assert user.listed[0] == "CAT (0,0) (0,2) E"
    QApplication.clipboard().setText("1. EMU\n2. ICE CREAM")
    states = [user.document.sheet]
    for edit in (
        lambda: (user.click_cell(1, 3), user.click_cell(0, 3), user.press(Key.Key_Delete)),
        lambda: user.choose("insert-down"),
        lambda: user.choose("insert-left"),
        lambda: user.choose("delete-row"),
        lambda: user.choose("paste-words"),
        lambda: (user.click_word(1), user.fill_in("edit-word", "GOD")),
        lambda: (user.click_word(0), user.press(Key.Key_Delete)),
        lambda: user.fill_in("title", "Pets"),
        lambda: user.choose("wrap-around-the-edges"),
    ):
        edit()
        assert user.document.sheet not in states
        states.append(user.document.sheet)
    assert user.rows == [".....", ".DOGZ", ".WJKV"]
    assert user.listed == ["GOD (1,3) (1,1) W", "EMU not found", "ICE CREAM not found"]
    for state in states[-2::-1]:
        user.press("Z", CTRL)
        assert user.document.answer.sheet == state
    user.press("Z", CTRL)
    assert (user.rows, user.window.frame.isWindowModified()) == (ROWS, False)
    for state in states:
        user.choose("redo")
        assert user.document.sheet == state


def test_typing_follows_a_rolled_grid(user, pair):
    user.open(pair)
    user.choose("roll-right")
    user.edit_at(0, 0)
    user.type("12")
    assert user.rows[0] == "2AX1"


def test_paste_prefers_a_table_and_offers_words(user):
    mime = QMimeData()
    mime.setText("C A T Z D O G X")
    mime.setHtml("<table><tr><td>C<td>A<td>T<tr><td><td>Z<td><tr><td>D<td>O<td>G</table><p>CAT</p>")
    QApplication.clipboard().setMimeData(mime)
    user.press("V", CTRL)
    assert (user.rows, user.listed) == (["CAT", ".Z.", "DOG"], ["CAT (0,0) (0,2) E"])
    QApplication.clipboard().setText("dog")
    user.press("V", CTRL)
    user.window.banner.offer_button.click()
    user.wait()
    assert user.listed[1] == "dog (2,0) (2,2) E"


def test_a_short_row_is_corrected_beside_its_reading(user, tmp_path, qtbot):
    path = write(tmp_path / "p.txt", "C A T Q\nD O G\nW J K V\n\nCAT\n")
    user.open(path)
    dialog = user.window.frame.findChild(ReviewDialog)
    qtbot.waitUntil(lambda: "Line 2: 3 letters, expected 4" in dialog.banner.message.text())
    assert [mark.cursor.blockNumber() for mark in dialog.editor.extraSelections()] == [1]
    assert not dialog.open_button.isEnabled()
    dialog.editor.moveCursor(QTextCursor.MoveOperation.EndOfLine)
    qtbot.keyClicks(dialog.editor, " Z")
    qtbot.waitUntil(dialog.open_button.isEnabled)
    assert dialog.summary.text() == "3 × 4, 1 word\nCAT"
    dialog.open_button.click()
    user.wait()
    assert (user.rows[1], user.window.frame.isWindowModified()) == ("DOGZ", True)


def test_save_writes_the_pair(edited, pair):
    edited.press("S", CTRL)
    assert pair.read_bytes() == b"3\n4\nCATQ\nDOGZ\nWJKV\n"
    assert not edited.window.frame.isWindowModified()


@pytest.mark.parametrize(
    ("name", "said"), [("a.pz", "A .pz file would lose: • the title"), ("a.txt", "• that wrap is on")]
)
def test_losses_are_told_first(edited, tmp_path, name, said):
    edited.fill_in("title", "Pets")
    edited.answers += [None, "Save Anyway"]
    edited.choose("save-as", tmp_path / name)
    assert said in edited.questions[0]
    assert not (tmp_path / name).exists()
    edited.choose("save-as", tmp_path / name)
    assert run_json(tmp_path / name)["rows"] == edited.rows


def test_a_pair_holds_no_empty_cells(edited, pair):
    edited.press(Key.Key_Delete)
    edited.answers.append("Save as Document…")
    edited.choose("save", pair.with_suffix(".wordsearch"))
    assert "the grid has empty cells" in edited.questions[0]
    assert run_json(pair.with_suffix(".wordsearch"))["rows"][0] == "CAT."
    assert b"CAXQ" in pair.read_bytes()


@pytest.mark.parametrize("name", ["p.txt", "p.json"])
def test_an_imported_file_is_never_overwritten(user, tmp_path, name):
    path = write(tmp_path / name, json.dumps({"grid": ROWS, "words": ["DOG"]}))
    before = files_in(tmp_path)
    user.open(path)
    user.choose("save", path)
    assert "was imported" in user.message
    assert files_in(tmp_path) == before


def test_a_sample_is_saved_elsewhere(user, tmp_path):
    user.open(DATA / "planets.pz")
    user.choose("save", tmp_path / "mine")
    assert sorted(files_in(tmp_path)) == ["mine.wordsearch"]


def test_another_word_list_is_replaced_only_on_request(edited, tmp_path):
    theirs = write(tmp_path / "other.wl", "1\nEMU\n")
    edited.answers += [None, "Replace"]
    edited.choose("save-as", tmp_path / "other.pz")
    assert (theirs.read_text(), (tmp_path / "other.pz").exists()) == ("1\nEMU\n", False)
    edited.choose("save-as", tmp_path / "other.pz")
    assert theirs.read_text() == "2\nCAT\nDOG\n"


@pytest.mark.parametrize("call", [1, 2])
@pytest.mark.parametrize(
    ("step", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EIO), ("open", errno.EROFS)]
)
def test_a_failed_save_leaves_the_old_files_whole(edited, tmp_path, monkeypatch, step, code, call):
    edited.fill_in("add-words", "EMU")
    edited.window.recovery.keep()
    before, calls = files_in(tmp_path), []
    real = open if step == "open" else getattr(os, step)

    def failing(*arguments):
        if arguments[1:] == ("rb",):
            return real(*arguments)
        calls.append(arguments)
        if len(calls) == call:
            raise OSError(code, os.strerror(code))
        return real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(
            "wordsearch_gui.formats.writing.open" if step == "open" else f"os.{step}", failing, raising=False
        )
        edited.choose("save")
    assert os.strerror(code).lower() in edited.message
    assert files_in(tmp_path) == before
    assert edited.window.frame.isWindowModified()


@pytest.mark.parametrize("action", ["close", "open", "quit"])
@pytest.mark.parametrize(
    ("answer", "stays", "saved"), [(None, True, False), ("Don't Save", False, False), ("Save", False, True)]
)
def test_leaving_with_edits_asks(edited, pair, action, answer, stays, saved):
    sheet = edited.document.sheet
    edited.answers.append(answer)
    edited.choose(action, DATA / "greek.pz")
    assert edited.questions[0].startswith("Save the changes to p.pz?")
    assert (edited.document.sheet is sheet, b"CATQ" in pair.read_bytes()) == (stays, saved)


CRASH = """
import os, pathlib, sys
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from PySide6.QtCore import QSettings
from wordsearch_gui.ui.files.keeping import recovery
from wordsearch_gui.ui.app import frame, window
folder = pathlib.Path(sys.argv[1])
recovery.recovery_folder = lambda: folder
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder / "settings"))
app = QApplication([])
shown = window.MainWindow(frame.Frame())
shown.files.open_path(sys.argv[2])
while not shown.document.sheet:
    QTest.qWait(10)
shown.commands["mode-edit"].trigger()
QTest.keyClicks(shown.grid, "B")
while not list(folder.glob("*.wordsearch")):
    QTest.qWait(10)
os._exit(9)
"""


def test_unsaved_work_comes_back_after_a_crash(user, pair):
    assert (
        subprocess.run([sys.executable, "-c", CRASH, recovery.recovery_folder(), pair], timeout=60).returncode
        == 9
    )
    user.window.start()
    user.wait()
    assert (user.rows[0], user.window.frame.isWindowModified()) == ("BAXQ", True)
    assert "unsaved work" in user.message
    user.answers.append("Don't Save")
    user.choose("quit")
    assert not list(recovery.recovery_folder().glob("*.wordsearch*"))


def test_a_living_window_keeps_its_copy(edited, launch):
    edited.window.recovery.keep()
    second = launch()
    second.window.start()
    second.wait()
    assert second.document.sheet is None


def test_a_changed_file_reloads(user, pair, qtbot):
    user.open(pair)
    for word in ("GOD", "ZVQQ"):
        write(pair.with_suffix(".new"), f"1\n{word}\n").replace(pair.with_suffix(".wl"))
        qtbot.waitUntil(lambda word=word: user.document.sheet.words == (word,))


@pytest.mark.parametrize(("answer", "row"), [("Keep My Edits", "CATQ"), ("Reload and Lose Them", "AB")])
def test_a_changed_file_asks_if_there_are_edits(edited, pair, qtbot, answer, row):
    edited.answers.append(answer)
    write(pair, "1\n2\nAB\n")
    qtbot.waitUntil(lambda: bool(edited.questions))
    edited.wait()
    assert edited.rows[0] == row


def test_a_deleted_file_leaves_its_puzzle_unsaved(user, pair, qtbot):
    user.open(pair)
    pair.unlink()
    qtbot.waitUntil(user.window.frame.isWindowModified)
    user.choose("save")
    assert run_json(pair)["rows"] == ROWS


def test_fill_empty_cells(user):
    user.fill_in("new-puzzle", "4\t5")
    user.choose("fill")
    assert "type some words first" in user.message
    user.click_cell(0, 0)
    user.type("OTTER")
    user.choose("fill")
    assert user.rows[0] == "OTTER"
    assert EMPTY not in "".join(user.rows)
