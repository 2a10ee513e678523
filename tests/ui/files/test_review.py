"""The account and the width in Review the Reading."""

import pytest
from PySide6.QtWidgets import QWidget

from tests.support import write
from wordsearch_gui.formats.reading import Role
from wordsearch_gui.ui.files.correcting.review import ReviewDialog

ROWS = ["TIGERX", "QZHJVO", "WKOPYT", "BFRNDT", "MUSLCE"]


@pytest.fixture
def review(qtbot):
    parent, dialogs = QWidget(), []

    def show(text):
        dialogs.append(dialog := ReviewDialog(parent, text, "p.txt"))
        dialog.show()
        qtbot.waitUntil(dialog.banner.isVisible)
        return dialog

    yield show
    for dialog in dialogs:
        dialog.done(0)


def test_the_account_is_shown(review):
    dialog = review("Zoo\n\n" + "\n".join(ROWS) + "\n\n<b>Tiere</b>:\nTIGER - a cat\nHORSE\n")
    shown = [role for role, each in dialog.legend.labels.items() if each.isVisible()]
    assert shown == [Role.GRID, Role.WORD, Role.CLUE, Role.TITLE, Role.LEFT_OUT]
    marks = dialog.editor.extraSelections()
    tints = {(mark.cursor.blockNumber() + 1, mark.cursor.selectedText()): mark.format for mark in marks}
    for place, role in zip([(3, ""), (11, ""), (10, "a cat"), (1, ""), (9, "")], shown, strict=True):
        assert tints[place].background().color() == dialog.legend.labels[role].palette().window().color()
    assert dialog.left_out.count() == 1
    assert dialog.left_out.item(0).text() == "Line 9, a heading: Tiere:"
    dialog.left_out.setCurrentRow(0)
    assert dialog.editor.textCursor().blockNumber() == 8
    assert not dialog.width_box.isVisible()


@pytest.mark.parametrize("separator", ["\n", "", " "])
def test_the_width_of_letters_without_rows_is_set(review, qtbot, separator):
    letters = separator.join("".join(ROWS)) + "\n\nTIGER\n"
    dialog = review(letters)
    assert dialog.width_box.isVisible()
    dialog.width_box.setValue(10)
    dialog.width_box.stepDown()
    assert dialog.editor.toPlainText() == f"5 x 6\n{letters}"
    qtbot.waitUntil(dialog.open_button.isEnabled)
    assert list(dialog.readings[0].sheet.grid.rows) == ROWS
    assert (dialog.width_box.isVisible(), dialog.width_box.value()) == (True, 6)


def test_a_close_second_is_one_click_away(user, tmp_path):
    user.open(write(tmp_path / "p.txt", "\n".join(ROWS) + "\nZXEQAR\n\ntiger\nhorse\nEND\n"))
    first = user.document.sheet.words
    user.choose("review-the-reading")
    dialog = user.window.frame.findChild(ReviewDialog)
    user.qtbot.waitUntil(dialog.banner.offer_button.isVisible)
    dialog.banner.offer_button.click()
    user.qtbot.waitUntil(lambda: dialog.worker.idle)
    dialog.open_button.click()
    user.wait()
    assert {first, user.document.sheet.words} == {("tiger", "horse"), ("tiger", "horse", "END")}
