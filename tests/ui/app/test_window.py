import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QHeaderView, QLineEdit

from tests.support import DATA, EXAMPLES, write, write_pair
from tests.ui.board.test_picture_view import photographed
from wordsearch_gui import importers
from wordsearch_gui.render.board.style import WORD_COLOURS
from wordsearch_gui.ui.app.frame import Frame

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def cat(user, tmp_path):
    """CAT leaves by the right edge and comes back at the left."""
    user.open(write_pair(tmp_path, ["XXXXXX", "ATXXXC", "XXXXXX", "XDOGXX"], ["CAT", "EMU", "DOG"]))
    return user


@pytest.fixture
def gate(monkeypatch):
    """Holds up the reading of any file named `slow` until it is set."""
    release, read = threading.Event(), importers.read_puzzles

    def slow_read(path, progress, *_, **options):
        while "slow." in path and not release.wait(0.005):
            progress(0.5)
        return read(path, progress, **options)

    monkeypatch.setattr(importers, "read_puzzles", slow_read)
    yield release
    release.set()


def test_the_list_says_what_was_found_and_where(cat):
    assert cat.listed == ["CAT (1,5) (1,1) E wraps", "EMU not found", "DOG (3,1) (3,3) E"]
    assert cat.window.words.count.text() == "2 of 3 found"


def test_a_wrapped_word_is_drawn_on_both_edges_and_into_the_ring_in_its_own_colour(cat):
    assert cat.coloured(1, range(-1, 7)) == [-1, 0, 1, 5, 6]
    assert cat.coloured(2, range(-1, 7)) == []
    chip = QColor(WORD_COLOURS[cat.document.answer.paths.by_word[0].colour])
    assert all(abs(cat.colour(1, column).hue() - chip.hue()) < 6 for column in (0, 5))


def test_the_wrap_switch(cat):
    cat.press(Key.Key_T, Modifier.ControlModifier)
    assert cat.listed[0] == "CAT found if words may wrap"
    assert cat.coloured(1, range(6)) == []


def test_centring_rolls_the_word_into_one_piece_and_keeps_true_coordinates(cat):
    cat.click_word(0)
    cat.choose("centre-on-word")
    assert cat.coloured(1, range(-1, 7)) == [1, 2, 3]
    model = cat.grid.model()
    assert [model.headerData(column, Qt.Orientation.Horizontal) for column in (1, 2, 3)] == ["5", "0", "1"]
    assert "".join(model.index(1, column).data() for column in (1, 2, 3)) == "CAT"
    cat.choose("reset-roll")
    assert cat.coloured(1, range(6)) == [0, 1, 5]


def test_rolling_by_key_and_by_drag(cat, qtbot):
    cat.press(Key.Key_Right, Modifier.AltModifier)
    assert cat.coloured(1, range(6)) == [0, 1, 2]
    viewport, left = cat.grid.viewport(), Qt.MouseButton.LeftButton
    qtbot.mousePress(viewport, left, pos=cat.cell_rect(1, 1).center())
    qtbot.mouseMove(viewport, cat.cell_rect(2, 3).center())
    qtbot.mouseRelease(viewport, left, pos=cat.cell_rect(2, 3).center())
    assert cat.coloured(2, range(6)) == [2, 3, 4]


def test_choosing_a_word_dims_the_others_and_choosing_a_cell_picks_its_words(cat):
    plain = cat.colour(3, 2).hsvSaturation()
    cat.click_word(0)
    assert cat.colour(3, 2).hsvSaturation() < plain / 2
    cat.click_cell(3, 2)
    assert [index.row() for index in cat.table.selectionModel().selectedRows()] == [2]
    assert cat.colour(3, 2).hsvSaturation() > plain
    for key in (Key.Key_Up, Key.Key_Up, Key.Key_Left):
        cat.press(key)
    assert (cat.view.selection, cat.window.status.cell.text()) == ((0,), "cell (1,1)")


def test_any_word_shows_as_it_is_typed(cat):
    cat.press(Key.Key_F, Modifier.ControlModifier)
    cat.type("go")
    assert cat.window.words.occurrences.result.text() == "1 of 1: (3,3) to (3,2), W"
    assert str(cat.grid.scene.lit[0].location) == "[(3,3) (3,2)]"
    cat.type("<b>")
    assert "“go<b>” is not in the grid" in cat.window.words.occurrences.result.text()
    cat.press(Key.Key_Escape)
    assert (len(cat.listed), cat.grid.scene.lit) == (3, [])


def test_filter_and_sort(cat):
    cat.choose("sort-0")
    assert [line[:3] for line in cat.listed] == ["CAT", "DOG", "EMU"]
    cat.window.words.kind.setCurrentText("Not found")
    assert cat.listed == ["EMU not found"]
    cat.window.words.kind.setCurrentText("Found")
    cat.window.words.find_box.setText("o")
    assert cat.listed == ["DOG (3,1) (3,3) E"]


def test_only_the_selected_word_is_shown_on_request(cat):
    cat.choose("only-the-selected-word")
    cat.click_word(2)
    assert (cat.coloured(1, range(6)), cat.coloured(3, range(6))) == ([], [1, 2, 3])


def test_size_folder_and_recent_files_are_remembered(cat, launch, tmp_path):
    cat.window.frame.resize(760, 500)
    cat.window.frame.close()
    window = Frame()
    assert (window.width(), window.height()) == (760, 500)
    assert (window.settings.folder, window.settings.recent_files) == (str(tmp_path), [str(tmp_path / "p.pz")])


def test_zoom_and_fit(cat):
    fitted = cat.grid.cell_size
    cat.choose("zoom-out")
    assert cat.grid.cell_size < fitted
    cat.choose("fit-to-window")
    assert cat.grid.cell_size == fitted


def test_choosing_a_word_scrolls_to_it(user, tmp_path):
    user.open(write_pair(tmp_path, ["X" * 200] * 199 + ["X" * 190 + "NEEDLEXXXX"], ["NEEDLE"]))
    assert not user.grid.viewport().rect().intersects(user.cell_rect(199, 191))
    user.click_word(0)
    assert user.coloured(199, range(189, 197)) == list(range(190, 196))


@pytest.mark.parametrize("name", ["names.pz", "animals.txt"])
def test_reports_match_the_commands(user, tmp_path, name):
    user.open(EXAMPLES / name)
    user.choose("copy-report")
    user.choose("save-report", tmp_path / "out.ans")
    expected = (EXAMPLES / name).with_suffix(".ans").read_bytes()
    assert QApplication.clipboard().text().encode() == (tmp_path / "out.ans").read_bytes() == expected


def test_a_grid_without_its_list_opens_and_offers_one(user, tmp_path):
    user.open(write(tmp_path / "alone.pz", "1\n3\nCAT\n"))
    assert user.window.banner.offer_button.text() == "Open Word List…"
    user.choose("open-word-list", write(tmp_path / "other.wl", "1\ncat\n"))
    assert user.listed == ["cat (0,0) (0,2) E"]


def test_a_bad_file_is_explained_and_the_open_puzzle_stays(cat, tmp_path):
    cat.open(write_pair(tmp_path, ["ABC", "ABCD"], [], "bad"))
    assert "bad.pz, line 4: 4 letters, expected 3" in cat.message
    assert len(cat.listed) == 3


def test_drop(user):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(EXAMPLES / "names.pz")])
    drop = QDropEvent(
        QPointF(), Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Modifier.NoModifier
    )
    user.window.frame.dropEvent(drop)
    user.wait()
    assert user.window.words.count.text() == "6 of 9 found"


def test_slow_work_shows_progress_and_can_be_cancelled(cat, gate, qtbot, tmp_path):
    status = cat.window.status
    cat.window.files.open_path(str(write_pair(tmp_path, ["AB"], ["AB"], "slow")))
    assert not status.progress.isVisible()
    qtbot.waitUntil(status.progress.isVisible)
    status.cancel_button.click()
    qtbot.waitUntil(lambda: not any(thread.name == "open" for thread in threading.enumerate()))
    assert (status.progress.isVisible(), len(cat.listed)) == (False, 3)


def test_a_late_result_is_dropped(user):
    started, release = threading.Event(), threading.Event()

    def deaf_to_cancel(_progress):
        started.set()
        release.wait()
        return "late"

    results, worker = [], user.document.worker
    worker.start("lane", "", deaf_to_cancel, results.append)
    started.wait()
    worker.start("lane", "", lambda _: "new", results.append)
    user.wait()
    release.set()
    worker.shut_down()
    QApplication.processEvents()
    assert results == ["new"]


def test_models_keep_qts_contract(cat, qtmodeltester):
    qtmodeltester.check(cat.grid.model())
    qtmodeltester.check(cat.table.model())


def test_controls_have_names_and_shortcuts_do_not_clash(cat):
    for kind in (QAbstractItemView, QLineEdit, QComboBox):
        for widget in cat.window.frame.findChildren(kind):
            assert (
                widget.accessibleName()
                or isinstance(widget, QHeaderView)
                or widget.window() is not cat.window.frame
            )
    actions = cat.window.frame.findChildren(type(cat.window.commands["open"]))
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert ([key for key in keys if keys.count(key) > 1], len(keys) > 20) == ([], True)


# Only on Linux can the environment move the user's folders.
OWN_FOLDERS = """
import pathlib, sys
from PySide6.QtCore import QSettings, QTimer
from wordsearch_gui.ui.state import settings

settings.data_folder = pathlib.Path.cwd
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(pathlib.Path.cwd()))
"""
WHOLE_APP = f"""{OWN_FOLDERS}
from PySide6.QtWidgets import QMessageBox
from wordsearch_gui.ui.app.application import Application

application = Application()

def close_while_solving():
    window = application._window
    print(window.frame.findChild(QMessageBox).detailedText().splitlines()[-1])
    def endless(progress):
        while True:
            progress(0)
    window.document.open("Opening", endless)
    application.closeAllWindows()

def begin(_window):
    QTimer.singleShot(0, lambda: 1 / 0)
    QTimer.singleShot(0, close_while_solving)

sys.exit(application.run(begin, opens=False))
"""


def test_the_app_survives_an_unexpected_error_and_closes_cleanly_mid_solve(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", WHOLE_APP], capture_output=True, text=True, timeout=60, cwd=tmp_path
    )
    assert (done.returncode, done.stdout) == (0, "ZeroDivisionError: division by zero\n")
    assert "Traceback" not in done.stderr


COCOA = f"""{OWN_FOLDERS}
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from wordsearch_gui import cli
from wordsearch_gui.ui.app.application import Application

def report():
    application = QApplication.instance()
    document = application._window.document
    if document.worker.idle:
        print(document.origin.name, document.sheet.rules.wrap)
        application.quit()

def launch_as_cocoa(self, run=Application.exec):
    for each in sys.orig_argv[1:]:
        if not each.startswith("-") and each not in self.arguments():
            self.sendEvent(self, QFileOpenEvent(each))
    (timer := QTimer(self)).timeout.connect(report)
    timer.start(20)
    return run()

Application.exec = launch_as_cocoa
sys.exit(cli.window())
"""


def test_cocoa_does_not_hand_the_command_line_back_as_files(tmp_path):
    arguments = [sys.executable, write(tmp_path / "script", COCOA), DATA / "cities.pz", "--no-wrap"]
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=60, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "cities.pz False\n")


def test_every_screen_fits_1024_by_600_with_its_title_bar(user, tmp_path):
    user.document.open_unsaved([photographed(doubtful=frozenset({(0, 0)}), title="A title " * 30)] * 2)
    user.wait()
    user.window.banner.tell("A long warning. " * 12, ("Review", print))
    for name in ("words", "check", "discover", "leftover", "mode-edit", "mode-play"):
        user.choose(name)
        least = user.window.frame.minimumSizeHint()
        assert (name, least.width() <= 1000, least.height() <= 540) == (name, True, True)


@pytest.mark.parametrize("mode", ["mode-solve", "mode-play"])
def test_the_grid_comes_first_in_a_small_window_and_the_list_can_go(user, mode):
    user.window.frame.resize(700, 450)
    user.open(DATA / "cities.pz")
    user.choose(mode)
    assert (user.window.frame.size().toTuple(), user.window.board.width() > 380) == ((700, 450), True)
    user.choose("show-the-list")
    assert user.window.board.width() > 680


def test_zooming_keeps_the_cursor_in_view(user):
    user.open(DATA / "cities.pz")
    user.edit_at(*(last := tuple(side - 1 for side in user.document.sheet.grid.shape)))
    for _ in range(6):
        user.choose("zoom-in")
    assert user.grid.verticalScrollBar().value() > 0
    assert user.grid.viewport().rect().contains(user.cell_rect(*last).center())
