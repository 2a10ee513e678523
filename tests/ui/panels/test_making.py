import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog
from wordsearch_gui.importers.typed_list import as_text, read_additions, read_typed

from tests.support import DATA, write
from wordsearch_gui.core.cells import EMPTY
from wordsearch_gui.core.messages import sentences
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.panels.make.dialog import MakeDialog

WORDS = "otter: It swims\nbadger\npolar bear\nweasel"


@pytest.fixture
def in_dialog(user, monkeypatch):
    """Sets what the user does in the next Make a Puzzle dialog."""

    def plan(act):
        def run(dialog):
            dialog.show()
            settle(user, dialog)
            act(dialog)
            settle(user, dialog)
            assert not dialog.isVisible()
            return dialog.result()

        monkeypatch.setattr(MakeDialog, "exec", run)

    return plan


def settle(user, dialog):
    user.qtbot.waitUntil(lambda: dialog.settled, timeout=60_000)


def type_and_finish(dialog):
    dialog.words.setPlainText(WORDS)
    dialog.form.title.setText("Animals")
    dialog.done_button.click()


@pytest.fixture
def made(user, in_dialog):
    in_dialog(type_and_finish)
    user.choose("make")
    return user.document.sheet


def test_typed_words_become_an_unsaved_document(user, made):
    assert made.words == ("otter", "badger", "polar bear", "weasel")
    assert (made.title, made.clue(0)) == ("Animals", "It swims")
    assert user.document.modified
    assert not user.document.answer.missing


def test_the_grid_follows_the_controls_and_a_refusal_names_one(user, in_dialog):
    def act(dialog):
        assert not dialog.done_button.isEnabled()
        dialog.words.setPlainText("thunderstorm\nrain")
        dialog.form.rows.setValue(5)
        dialog.form.columns.setValue(5)
        settle(user, dialog)
        assert dialog.notice.message.text().endswith("try size 12.")
        assert not dialog.print_button.isEnabled()
        dialog.form.columns.setValue(14)
        dialog.form.lower_case.click()
        dialog.form.versions.setValue(3)
        settle(user, dialog)
        before = dialog.preview.answer.sheet.grid
        dialog.shuffle_button.click()
        settle(user, dialog)
        assert dialog.preview.answer.sheet.grid != before
        dialog.done_button.click()

    in_dialog(act)
    user.choose("make")
    grids = {sheet.grid for sheet in user.document.book.sheets}
    assert [(grid.shape, grid.sample.islower()) for grid in grids] == [((5, 14), True)] * 3


def test_print_goes_on_with_the_made_puzzle(user, in_dialog):
    printed, action = [], user.window.commands["print"]
    action.triggered.disconnect()
    action.triggered.connect(lambda: printed.append(len(user.document.sheet.words)))
    in_dialog(lambda dialog: (dialog.words.setPlainText(WORDS), dialog.print_button.click()))
    user.choose("make")
    user.qtbot.waitUntil(lambda: printed == [4])


def test_neither_the_open_puzzle_nor_typed_words_go_without_a_question(user, made, in_dialog):
    def act(dialog):
        type_and_finish(dialog)
        settle(user, dialog)
        for _ in range(2):
            assert dialog.isVisible()
            user.qtbot.keyClick(dialog, Qt.Key.Key_Escape)

    user.answers += [None, None, "Discard"]
    in_dialog(act)
    user.choose("make")
    assert [each.split()[0] for each in user.questions] == ["Save", "Discard", "Discard"]
    assert user.document.sheet is made


@pytest.mark.parametrize("pasted", [True, False])
def test_a_bare_list_offers_making(user, in_dialog, tmp_path, pasted):
    text = "otter\nbadger\nfox\nhedgehog\n"
    QApplication.clipboard().setText(text)
    user.choose("paste-puzzle") if pasted else user.open(write(tmp_path / "list.txt", text))
    assert "a list of words" in user.message
    in_dialog(lambda dialog: dialog.done_button.click())
    user.window.banner.offer_button.click()
    user.wait()
    assert list(user.document.sheet.words) == text.split()


def test_making_again_starts_from_the_same_puzzle(user, made, in_dialog):
    in_dialog(lambda dialog: dialog.done_button.click())
    user.choose("make-again")
    assert user.document.sheet == made


def test_an_opened_puzzle_is_remade_in_one_step(user, in_dialog):
    user.open(DATA / "planets.pz")
    old = user.document.sheet
    in_dialog(lambda dialog: dialog.done_button.click())
    user.choose("make-again")
    assert user.document.sheet.words == old.words
    assert user.document.sheet.grid != old.grid
    user.choose("undo")
    assert user.document.sheet is old


def test_an_opened_worksheet_is_remade_in_its_own_directions(user, in_dialog, tmp_path):
    user.open(write(tmp_path / "p.txt", "OTTERX\nWQZXJV\nLQFOXZ\nZJVQXK\n\nOTTER\nOWL\nFOX\n"))
    in_dialog(lambda dialog: dialog.done_button.click())
    user.choose("make-again")
    assert user.document.sheet.recipe.directions == "easy"


def test_more_versions_all_differ_and_undo_together(user, made, monkeypatch):
    def ask_for_two(_parent, _title, fields, _accept):
        next(iter(fields.values())).setValue(2)
        return True

    monkeypatch.setattr(dialogs, "ask_form", ask_for_two)
    user.choose("more-versions")
    user.choose("more-versions")
    sheets = user.document.book.sheets
    assert len({each.grid for each in sheets}) == 5
    assert {(each.title, each.words) for each in sheets} == {(made.title, made.words)}
    user.choose("undo")
    assert user.document.page_count == 3


def test_a_bad_picture_leaves_the_puzzle(user, made, in_dialog, tmp_path, monkeypatch):
    path = write(tmp_path / "shape.png", "no picture")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))

    def act(dialog):
        dialog.form.picture_wanted.emit()
        settle(user, dialog)
        assert "shape.png" in dialog.notice.message.text()
        assert dialog.preview.answer.sheet.grid == made.grid
        dialog.reject()

    in_dialog(act)
    user.choose("make-again")


def test_fill_empty_cells(user):
    user.fill_in("new-puzzle", "4\t5")
    user.choose("fill")
    assert "type some words first" in user.message
    user.click_cell(0, 0)
    user.type("OTTER")
    user.choose("fill")
    assert user.rows[0] == "OTTER"
    assert EMPTY not in "".join(user.rows)


@pytest.mark.parametrize(
    "entries",
    [
        [Entry("ice cream")],
        [Entry("1984"), Entry("Words:"), Entry("salt, pepper", "a pair: on tables", '{"x": 1}')],
        [Entry("WORD", "Clue"), Entry("owl", "It hoots")],
    ],
)
def test_a_puzzles_own_list_survives_the_box(entries):
    typed = read_typed(as_text(entries) + "\nheron", entries, unwatched)
    assert list(typed.words.entries) == [*entries, Entry("heron")]


def test_a_typed_word_that_is_not_used_is_named():
    assert "Pets" in sentences(read_additions("Pets:\ncat\ndog", unwatched).warnings)


THEMED = "# Pond\nfrog\nnewt\nreed\n\n# Farm\ngoat\nbarn\nstraw\n\nwww.example.org\n"


@pytest.mark.parametrize(("together", "titles"), [(False, ["Pond", "Farm"]), (True, [None])])
def test_themes_are_shown_and_give_a_puzzle_each(user, in_dialog, together, titles):
    def act(dialog):
        dialog.words.setPlainText(THEMED)
        settle(user, dialog)
        assert dialog.understood.model.rows[2:4] == [["Pond", "reed", ""], ["Farm", "goat", ""]]
        assert "www.example.org" in dialog.understood.left_out.item(0).text()
        dialog.understood.together.setChecked(together)
        settle(user, dialog)
        dialog.done_button.click()

    in_dialog(act)
    user.choose("make")
    assert [each.title for each in user.document.book.sheets] == titles
    assert sum(len(each.words) for each in user.document.book.sheets) == 6


def test_the_table_is_edited_and_then_taken_as_it_stands(user, in_dialog, qtmodeltester):
    def act(dialog):
        dialog.words.setPlainText(THEMED)
        model = dialog.understood.model
        for row, column, text in ((0, 1, "Name"), (1, 2, "wet, small: shy"), (2, 1, ""), (5, 1, "Words")):
            settle(user, dialog)
            model.setData(model.index(row, column), text)
        qtmodeltester.check(model)
        dialog.done_button.click()

    in_dialog(act)
    user.choose("make")
    pond, farm = user.document.book.sheets
    assert pond.entries == [Entry("Name"), Entry("newt", "wet, small: shy")]
    assert farm.words == ("goat", "barn", "straw", "Words")


def test_one_control_switches_the_columns(user, in_dialog):
    def act(dialog):
        dialog.words.setPlainText("spoon,cuchara\nplate,plato\ncup,taza")
        settle(user, dialog)
        assert dialog.preview.answer.sheet.words == ("spoon", "plate", "cup")
        user.qtbot.keyClick(dialog.understood.column_choice, Qt.Key.Key_Up)
        dialog.done_button.click()

    in_dialog(act)
    user.choose("make")
    assert len(user.document.sheet.words) == 6
