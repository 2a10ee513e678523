"""The find box, the count on the Check tab, Repair All, the warning before pages, and Add Words."""

import json

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tests.core.proofing.test_proofing import ROWS, WORDS
from tests.support import write, write_pair
from wordsearch_gui.ui.state.view import Mode

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def teacher(user, tmp_path):
    user.open(write_pair(tmp_path, ROWS, WORDS))
    return user


def click(user, control):
    user.qtbot.mouseClick(control, Qt.MouseButton.LeftButton)
    user.wait()


def in_dialog(user, name, act):
    """What `act` returns, given the dialog of this menu entry, which is then closed."""
    seen = []

    def visit():
        dialog = QApplication.activeModalWidget()
        try:
            user.qtbot.waitUntil(dialog.isActiveWindow)
            seen.append(act(dialog))
        finally:
            if dialog.isVisible():
                dialog.reject()

    QTimer.singleShot(0, visit)
    user.choose(name)
    user.activate()
    return seen[0]


def warning(user, dialog):
    user.qtbot.waitUntil(lambda: dialog.check.worker.idle)
    return dialog.check.message.text() if dialog.check.isVisible() else ""


def check_tab(user):
    return user.window.panels.tabText(1)


def test_a_pattern_is_counted_and_stepped_through(user, tmp_path):
    user.open(write_pair(tmp_path, ["SHARKX", "XSHAPE", "QQQQQQ", "SHADYZ"], ["SHARK", "SHAPE", "SHA"]))
    line = user.window.words.occurrences
    user.press(Key.Key_F, Modifier.ControlModifier)
    user.type("sha??")
    assert line.result.text() == "1 of 3: SHARK, (0,0) to (0,4), E"
    assert [each.split()[0] for each in user.listed] == ["SHARK", "SHAPE"]
    user.press(Key.Key_Return)
    assert line.result.text() == "2 of 3: SHAPE, (1,1) to (1,5), E"
    rows = []
    for step in (
        lambda: user.press(Key.Key_F3),
        lambda: click(user, line.next_button),
        lambda: user.press(Key.Key_Return, Modifier.ShiftModifier),
        lambda: user.press(Key.Key_F3, Modifier.ShiftModifier),
        lambda: click(user, line.previous_button),
    ):
        step()
        rows.append(user.grid.scene.lit[0].location.start[0])
    assert rows == [3, 0, 3, 1, 0]


def test_enter_on_a_missing_word_picks_it_in_the_list(teacher):
    teacher.press(Key.Key_F, Modifier.ControlModifier)
    teacher.type("tiger")
    teacher.press(Key.Key_Return)
    assert teacher.view.selection == (0,)


def test_the_check_tab_counts_once_it_was_opened_and_without_a_progress_bar(teacher):
    for panel in ("check", "words"):
        teacher.choose(panel)
    assert check_tab(teacher) == "Check (6)"
    teacher.click_word(6)
    teacher.qtbot.keyClick(teacher.table, Key.Key_Delete)
    assert teacher.document.worker.shown_job is None
    teacher.wait()
    assert (check_tab(teacher), teacher.window.check.isVisible()) == ("Check (5)", False)


def test_repair_all_is_one_step_of_undo_in_edit(teacher):
    teacher.choose("check")
    click(teacher, teacher.window.check.repair_all_button)
    outcome = teacher.window.check.outcome
    assert (check_tab(teacher), teacher.view.mode) == ("Check", Mode.EDIT)
    assert outcome.message.text().startswith("Repaired 6 findings: changed")
    assert not teacher.window.panels.tabIcon(1).isNull()
    teacher.choose("undo")
    assert (teacher.rows, check_tab(teacher), outcome.isVisible()) == (ROWS, "Check (6)", False)


def test_repair_all_names_what_is_left(user, tmp_path):
    user.open(write_pair(tmp_path, ["CAT"], ["CAT", "cat", "ELEPHANT"]))
    user.choose("repair-all")
    said = "Repaired 1 finding: shortened the list. No repair was found for ELEPHANT (Missing)."
    assert (user.window.check.outcome.message.text(), user.view.mode) == (said, Mode.SOLVE)


def test_a_cancelled_repair_changes_nothing(teacher):
    teacher.action("repair-all").trigger()
    teacher.document.worker.cancel_shown()
    teacher.wait()
    assert (teacher.rows, teacher.document.modified) == (ROWS, False)


@pytest.mark.parametrize("verb", ["export", "print"])
def test_pages_warn_and_lead_to_check(teacher, verb):
    def follow(dialog):
        said = warning(teacher, dialog)
        teacher.qtbot.mouseClick(dialog.check.offer_button, Qt.MouseButton.LeftButton)
        return said

    assert in_dialog(teacher, verb, follow) == (
        "2 words are missing from the grid: TIGER, MOOSE. 1 rude word is hiding in the grid: DAMN."
    )
    assert teacher.window.check.isVisible()


def test_enter_goes_on_despite_the_warning(teacher, tmp_path):
    def go_on(dialog):
        said = warning(teacher, dialog)
        teacher.qtbot.keyClick(dialog.focusWidget(), Key.Key_Return)
        return said

    path = tmp_path / "key.pdf"
    teacher.monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getSaveFileName", lambda *_: (str(path), ""))
    assert ("missing" in in_dialog(teacher, "export", go_on), path.exists()) == (True, True)


def test_the_warning_names_the_puzzles_of_a_book(user, tmp_path):
    puzzles = [(["CATX"], ["CAT"]), (["CATX"], ["DOG"]), (["DAMN", "CATX"], ["CAT"]), (["CATX"], ["EMU"])]
    lines = [json.dumps({"grid": grid, "words": words}) for grid, words in puzzles]
    user.open(write(tmp_path / "book.json", "\n".join(lines)))

    def take_all(dialog):
        said = [warning(user, dialog)]
        user.qtbot.keyClick(dialog.form.controls["all"], Key.Key_Down)
        said.append(warning(user, dialog))
        user.qtbot.mouseClick(dialog.check.offer_button, Qt.MouseButton.LeftButton)
        return said

    expected = "A word is missing from puzzles 2, 4. A rude word is hiding in puzzle 3."
    assert (in_dialog(user, "export", take_all), user.document.page) == (["", expected], 1)


def test_in_play_nothing_of_the_panels_acts(teacher, tmp_path):
    teacher.choose("check")
    teacher.press(Key.Key_F, Modifier.ControlModifier)
    teacher.type("cat")
    teacher.view.set_mode(Mode.PLAY)
    teacher.wait()
    names = "words", "check", "discover", "leftover", "repair", "repair-all"
    assert [name for name in names if teacher.action(name).isEnabled()] == []
    assert (check_tab(teacher), teacher.window.check.checked, teacher.view.spotlight) == ("Check", None, None)
    teacher.view.set_mode(Mode.SOLVE)
    teacher.wait()
    assert (check_tab(teacher), teacher.view.spotlight) == ("Check (6)", None)


def test_in_play_only_the_blank_puzzle_is_offered(teacher, tmp_path):
    teacher.window.settings.put("page-sheet", "both")
    teacher.view.set_mode(Mode.PLAY)
    teacher.monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getSaveFileName", lambda *_: ("", ""))

    def accept(dialog):
        seen = dialog.form.controls["sheet"].count(), dialog.form.options.sheet, warning(teacher, dialog)
        teacher.qtbot.keyClick(dialog.focusWidget(), Key.Key_Return)
        return seen

    assert in_dialog(teacher, "export", accept) == (1, "blank", "")
    assert teacher.window.settings.get("page-sheet", "") == "both"


def test_add_words_takes_lines_commas_and_clues(teacher):
    def type_list(dialog):
        box = dialog.focusWidget()
        teacher.qtbot.keyClicks(box, "otter: a river hunter")
        teacher.qtbot.keyClick(box, Key.Key_Return)
        QApplication.clipboard().setText("sea lion\nemu, yak\n")
        teacher.qtbot.keyClick(box, Key.Key_V, Modifier.ControlModifier)
        teacher.qtbot.keyClick(box, Key.Key_Return, Modifier.ControlModifier)

    in_dialog(teacher, "add-words", type_list)
    added = [entry[:2] for entry in teacher.document.sheet.entries[len(WORDS) :]]
    assert added == [("otter", "a river hunter"), ("sea lion", ""), ("emu", ""), ("yak", "")]
    teacher.fill_in("add-words", "words")
    assert teacher.document.sheet.words[-1] == "words"


@pytest.mark.parametrize("name", ["export", "add-words", "block-list", "title"])
def test_a_dialog_can_fit_a_small_screen(teacher, name):
    def least(dialog):
        if name == "export":
            warning(teacher, dialog)
        return dialog.minimumSizeHint()

    size = in_dialog(teacher, name, least)
    assert size.width() <= 1000 and size.height() <= 550
