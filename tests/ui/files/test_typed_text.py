"""Text that is typed into a dialog, and is no document yet."""

import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.support import ROOT, write, write_pair
from wordsearch_gui.ui.kit.dialogs import TypingDialog
from wordsearch_gui.ui.state import settings

pytestmark = pytest.mark.slow

GRID = "C A T Q\nZ X V W\nJ K Y B\n\nCAT\n"
DYING = """
import os, pathlib, signal, sys
from PySide6.QtCore import QSettings, QTimer
from wordsearch_gui.ui.app.application import Application
from wordsearch_gui.ui.state import settings
folder, puzzle, command, text, ending = sys.argv[1:]
settings.data_folder = lambda: pathlib.Path(folder)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
app = Application()
app.exit_on(signal.SIGTERM)

def type_and_die():
    dialog = app.activeModalWidget()
    dialog.box.setPlainText(text)
    if ending == "logout":
        signal.raise_signal(signal.SIGTERM)
        return
    watch = QTimer(app, interval=10)
    watch.timeout.connect(lambda: any(pathlib.Path(folder).glob("drafts/*.json")) and os._exit(9))
    watch.start()

def begin(window):
    def ask():
        QTimer.singleShot(0, type_and_die)
        window.corrections.review() if command == "review" else window.commands[command].trigger()
    window.document.opened.connect(lambda: QTimer.singleShot(0, ask))
    window.files.open_path(puzzle)

sys.exit(app.run(begin, True))
"""


@pytest.fixture
def puzzle(tmp_path):
    return write(tmp_path / "p.txt", GRID)


@pytest.fixture
def in_dialog(user, monkeypatch):
    """Sets what the user does in the next dialog for typing."""

    def plan(act):
        def run(dialog):
            dialog.setModal(True)
            dialog.show()
            act(dialog)
            user.qtbot.waitUntil(dialog.isHidden, timeout=10_000)
            return dialog.result()

        for opening in ("exec", "open"):
            monkeypatch.setattr(TypingDialog, opening, run)

    return plan


def finish(user, dialog):
    if hasattr(dialog, "open_button"):
        user.qtbot.waitUntil(dialog.open_button.isEnabled, timeout=60_000)
        dialog.open_button.click()
    else:
        dialog.accept()


def die_typing(puzzle, command, text, ending="crash"):
    arguments = [sys.executable, "-c", DYING, settings.data_folder(), puzzle, command, text, ending]
    status = subprocess.run(arguments, timeout=60, cwd=ROOT).returncode
    assert status == (9 if ending == "crash" else 128 + signal.SIGTERM)


def drafts():
    return sorted(path.name for path in settings.data_folder().glob("drafts/*"))


@pytest.mark.parametrize(
    ("command", "text", "ending", "words"),
    [
        ("add-words", "TAC\nZXV", "logout", ("CAT", "TAC", "ZXV")),
        ("review", f"{GRID}JKY\n", "crash", ("CAT", "JKY")),
    ],
)
def test_typed_text_outlasts_the_process(user, puzzle, in_dialog, command, text, ending, words):
    die_typing(puzzle, command, text, ending)
    user.window.start(str(puzzle) if command == "add-words" else None)
    user.wait()
    assert "What you were typing in" in user.message
    in_dialog(lambda dialog: finish(user, dialog))
    user.window.banner.offer_button.click()
    user.wait()
    assert user.document.sheet.words == words
    assert (drafts(), user.action("recover").isEnabled()) == ([], False)


def test_the_dialog_itself_brings_its_text_back_until_that_is_discarded(user, puzzle, in_dialog):
    die_typing(puzzle, "add-words", "otter")
    user.open(puzzle)
    seen = []
    in_dialog(lambda dialog: (seen.append(dialog.box.toPlainText()), dialog.reject()))
    user.answers.append("Discard")
    for _ in range(2):
        user.choose("add-words")
    assert (seen, user.questions, drafts()) == (["otter", ""], ["Discard what you typed?"], [])


def test_a_living_windows_text_is_left_to_it(user, launch, in_dialog, puzzle):
    def act(dialog):
        dialog.box.setPlainText("otter")
        user.qtbot.waitUntil(lambda: any(name.endswith(".json") for name in drafts()))
        dialog.hide()
        (other := launch()).window.start()
        assert other.message == ""
        dialog.done(0)

    in_dialog(act)
    user.open(puzzle)
    user.choose("add-words")


@pytest.mark.parametrize("data", [b"", b"\xff\0", b"[]", b'{"text": 3}', b'{"text": "ott'])
def test_a_damaged_draft_is_set_aside(user, data):
    (folder := settings.data_folder() / "drafts").mkdir()
    write(folder / "make-0.json", data)
    user.window.start()
    assert (user.message, drafts()) == ("", ["make-0.json.damaged"])


@pytest.mark.parametrize(
    "ask", [lambda user: user.choose("add-words"), lambda user: user.window.corrections.review()]
)
def test_escape_asks_before_typed_text_goes(user, puzzle, in_dialog, ask):
    def act(dialog):
        dialog.box.appendPlainText("JKY")
        for _ in range(2):
            assert dialog.isVisible()
            user.qtbot.keyClick(dialog, Qt.Key.Key_Escape)

    user.open(puzzle)
    user.answers += [None, "Discard"]
    in_dialog(act)
    ask(user)
    assert (len(user.questions), user.document.sheet.words) == (2, ("CAT",))


def test_corrections_stay_if_the_open_puzzle_may_not_go(user, puzzle):
    user.open(puzzle)
    user.choose("duplicate")
    user.choose("previous-puzzle")
    user.window.corrections.review()
    dialog = QApplication.activeModalWidget()
    dialog.box.appendPlainText("JKY")
    user.answers.append(None)
    finish(user, dialog)
    assert (dialog.isVisible(), user.document.page_count, len(user.questions)) == (True, 2, 1)


def test_what_is_corrected_of_an_added_file_joins_the_book(user, tmp_path, in_dialog):
    def act(dialog):
        dialog.box.setPlainText(GRID)
        finish(user, dialog)

    user.open(pair := write_pair(tmp_path, ["DOG"], ["DOG"]))
    user.choose("add-puzzles", write(tmp_path / "list.txt", "otter\nbadger\nfox\n"))
    in_dialog(act)
    user.window.banner.other_button.click()
    user.wait()
    assert [sheet.words for sheet in user.document.book.sheets] == [("DOG",), ("CAT",)]
    assert user.document.origin.file == str(pair)
    user.choose("undo")
    assert not user.document.modified


def test_a_list_in_the_settings_keeps_what_another_process_has_added(user, puzzle):
    mine = user.window.settings
    mine.remember_file("/first")
    QApplication.processEvents()
    other = (
        "import sys, pathlib; from PySide6.QtCore import QSettings as Q;"
        "from wordsearch_gui.ui.state.settings import Settings;"
        "Q.setPath(Q.Format.IniFormat, Q.Scope.UserScope, str(pathlib.Path(sys.argv[1]).parents[1]));"
        "Settings().remember_file('/theirs')"
    )
    subprocess.run([sys.executable, "-c", other, mine._store.fileName()], check=True, timeout=60, cwd=ROOT)
    user.open(puzzle)
    assert [path[-5:] for path in mine.recent_files] == ["p.txt", "heirs", "first"]
