"""Several puzzles in one document, clues, wide cells and right-to-left grids."""

import json

import pytest
from PySide6.QtCore import Qt

from tests.support import DATA, run_json_lines, write
from wordsearch_gui.ui.files.output.page_dialog import PageDialog

CTRL, Key = Qt.KeyboardModifier.ControlModifier, Qt.Key


def open_json(user, folder, *puzzles):
    lines = (json.dumps({"format": 1, **each}) for each in puzzles)
    user.open(path := write(folder / "book.json", "\n".join(lines)))
    return path


def first_rows(user):
    return [sheet.grid.lines[0] for sheet in user.document.book.sheets]


@pytest.fixture
def book(user, tmp_path):
    return open_json(
        user, tmp_path, *({"rows": [word, "XQZ"], "words": [word]} for word in ("CAT", "DOG", "EMU"))
    )


def test_turning_the_page_asks_nothing_and_undo_turns_back(user, book):
    user.edit_at(0, 0)
    user.type("b")
    user.qtbot.keyClick(user.window.page_chooser.box, Key.Key_Down)
    assert (user.rows[0], user.listed, user.view.cursor) == ("DOG", ["DOG (0,0) (0,2) E"], None)
    user.edit_at(0, 0)
    user.type("f")
    user.press(Key.Key_PageDown, CTRL)
    assert (first_rows(user), user.window.page_chooser.count.text()) == (["BAT", "FOG", "EMU"], "3 of 3")
    shown = []
    for name in ("undo", "undo", "redo"):
        user.choose(name)
        shown.append(user.rows[0])
    assert (shown, user.questions) == (["DOG", "CAT", "BAT"], [])


def test_puzzles_are_added_moved_and_removed_in_one_history(user, book):
    seen = [first_rows(user)]
    for step, expected in (
        (lambda: user.choose("move-later"), ["DOG", "CAT", "EMU"]),
        (lambda: user.choose("duplicate"), ["DOG", "CAT", "CAT", "EMU"]),
        (lambda: user.fill_in("add-blank", "1\t2"), ["DOG", "CAT", "CAT", "..", "EMU"]),
        (
            lambda: (user.choose("next-puzzle"), user.choose("remove-puzzle")),
            ["DOG", "CAT", "CAT", ".."],
        ),
        (
            lambda: user.choose("add-puzzles", book),
            ["DOG", "CAT", "CAT", "..", "CAT", "DOG", "EMU"],
        ),
    ):
        step()
        assert first_rows(user) == expected
        seen.append(expected)
    for expected in seen[-2::-1]:
        user.choose("undo")
        assert first_rows(user) == expected
    assert not user.window.frame.isWindowModified()


def test_one_puzzle_has_no_page_bar_and_cannot_be_removed(user):
    user.open(DATA / "planets.pz")
    assert not user.window.page_chooser.isVisible()
    assert not user.action("remove-puzzle").isEnabled()


@pytest.mark.parametrize(("scope", "words"), [(0, ["DOG"]), (1, ["CAT", "DOG", "EMU"])])
def test_export_offers_this_puzzle_or_all(user, book, tmp_path, monkeypatch, scope, words):
    monkeypatch.setattr(
        PageDialog,
        "exec",
        lambda dialog: dialog.form.controls["all"].setCurrentIndex(scope) or dialog.done(1) or True,
    )
    user.choose("next-puzzle")
    user.choose("export", tmp_path / "out.pdf")
    assert [each["rows"][0] for each in run_json_lines(tmp_path / "out.pdf")] == words


def test_clues_and_instructions_are_shown_edited_and_saved(user, tmp_path):
    words = [{"word": "CAT", "clue": "<b>It purrs"}, {"word": "AT"}, {"word": "TA", "clue": "Thanks"}]
    path = open_json(user, tmp_path, {"rows": ["CAT"], "words": words})
    user.click_word(0)
    assert user.window.words.explanation.text() == "<b>It purrs"
    assert "&lt;b&gt;It purrs" in user.table.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    user.press(Key.Key_Delete)
    user.click_word(0)
    user.fill_in("edit-word", "\tA place")
    user.fill_in("title", "Pets\tFind them all.")
    user.choose("save")
    (saved,) = run_json_lines(path)
    assert [(each["word"], each["clue"]) for each in saved["words"]] == [("AT", "A place"), ("TA", "Thanks")]
    assert (saved["title"], saved["instructions"]) == ("Pets", "Find them all.")


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        ("किताब", ("कि", "ता", "ब")),
        ("क्षति.", ("क्ष", "ति", ".")),
        ("กาน้ำ", ("ก", "า", "น้ำ")),
        ("bi+jt", ("B", "IJ", "T")),
        ("ọ\u0300sẹ\u0300", ("Ọ\u0300", "S", "Ẹ\u0300")),
    ],
)
def test_syllables_and_digraphs_are_typed_key_by_key(user, typed, cells):
    user.fill_in("new-puzzle", "1\t3")
    for character in typed:
        user.send_text(character)
    assert user.rows == [cells]
    assert user.grid.model().index(0, 1).data() == cells[1]


def test_a_cell_takes_a_digraph_from_its_dialog_but_no_word(user, book):
    user.edit_at(0, 2)
    user.fill_in("cell", "ll")
    user.fill_in("add-words", "call")
    assert user.listed[1] == "call (0,0) (0,2) E"
    user.fill_in("cell", "long")
    assert (user.rows[0], user.message[:12]) == (("C", "A", "LL"), "A cell holds")


def test_a_right_to_left_grid_begins_at_the_right(user, tmp_path):
    open_json(user, tmp_path, {"rows": ["שלומז", "קרטגד"], "words": ["שלום"]})
    assert (user.listed, user.coloured(0, range(5))) == (["שלום (0,0) (0,3) W"], [1, 2, 3, 4])
    user.edit_at(1, 4)
    user.send_text("אב")
    assert (user.rows[1], user.view.cursor) == ("אבטגד", (1, 2))
    user.press(Key.Key_Left)
    assert user.view.cursor == (1, 3)
    user.view.select(())
    user.choose("mirror")
    assert (user.listed, user.coloured(0, range(5))) == (["שלום (0,0) (0,3) E"], [0, 1, 2, 3])


def test_a_word_is_drawn_and_counted_in_its_own_place(user, tmp_path):
    open_json(
        user, tmp_path, {"rows": ["CATFISHG", "ODOGNORT", "HCATTENM"], "words": ["CATFISH", "CAT", "DOG"]}
    )
    assert (user.listed[1], user.coloured(2, range(8))) == ("CAT (2,1) (2,3) E", [1, 2, 3])
    user.choose("leftover")
    assert user.window.leftover.text.toPlainText() == "GONORTHTENM"
    user.choose("save-report", tmp_path / "report.ans")
    assert "CAT [(0,0) (0,2)]" in (tmp_path / "report.ans").read_text()
