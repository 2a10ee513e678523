"""A teacher's jobs in Make, from the start screen to the pages."""

import json
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog

from tests.support import run, write
from wordsearch_gui import languages
from wordsearch_gui.core.coverage import covered_columns, made_message
from wordsearch_gui.core.making import make_puzzles
from wordsearch_gui.core.making.rearranging import with_words_at
from wordsearch_gui.core.order import BOOK, CLASS_SET, GAME, WORKSHEET
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.proofing import proof
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Entry
from wordsearch_gui.core.word_list import Role
from wordsearch_gui.ui.state import settings
from wordsearch_gui.ui.state.answer import Answer
from wordsearch_gui.ui.state.view import Mode

WORDS = ["otter", "heron", "badger", "weasel", "salmon", "willow", "beaver", "dragonfly"]
THEMES = "theme,word\nPets,cat\nPets,hamster\nPets,rabbit\nFruit,apple\nFruit,mango\nFruit,watermelon\n"
LESSON = (
    "Water is always on the move. The sun heats the oceans, and water turns into vapour. This is called "
    "evaporation. The vapour forms droplets, and the droplets make clouds. Rain falls from a cloud."
)
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def make(user):
    user.paste("\n".join(WORDS))
    return user.window.make


def sheets(user):
    return user.document.book.sheets


def places(sheet):
    return {word: place.cells for word, place in zip(sheet.words, Answer(sheet).places, strict=True)}


def choose(user, fields, name, value):
    fields.controls[name].choose(value)
    user.wait()


def put_cursor_in(user, text):
    box = user.window.make.list.editor.text
    box.setFocus()
    box.moveCursor(QTextCursor.MoveOperation.Start)
    assert box.find(text)
    return box


def retype(user, old, new):
    user.qtbot.keyClicks(put_cursor_in(user, old), new)
    user.wait()


def saved(user, folder, way=".pdf"):
    """Accepts the name that is suggested."""
    user.window.settings.put("folder", str(folder))
    names = []
    user.monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *given: (names.append(given[2]) or given[2], "")
    )
    user.click(user.window.make.hand_out.ways_out[way])
    user.wait()
    return folder / names[0]


def page_texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.mark.qt_log_ignore("Cannot be used on non-native printers", extend=True)
def test_a_pasted_list_is_printed_with_its_key(user, make, monkeypatch, tmp_path):
    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    assert (user.view.mode, list(user.document.sheet.words), make.making.kind) == (
        Mode.MAKE,
        WORDS,
        WORKSHEET,
    )
    user.click(make.hand_out_button)
    user.click(make.hand_out.ways_out["print"])
    assert ["Answer key" in each for each in page_texts(tmp_path / "printed.pdf")] == [False, True]


def test_an_empty_workspace_has_nothing_to_save_or_hand_out(user):
    user.choose("make")
    assert (user.document.modified, user.window.make.hand_out_button.isEnabled(), user.message) == (
        False,
        False,
        "",
    )


def test_typing_a_word_keeps_the_others_where_they_are(user, make):
    before = places(user.document.sheet)
    retype(user, "heron", "stork")
    after = places(user.document.sheet)
    assert after.keys() ^ before.keys() == {"heron", "stork"}
    assert {word: after[word] for word in WORDS if word != "heron"} == {
        word: before[word] for word in WORDS if word != "heron"
    }
    user.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (places(user.document.sheet), make.list.editor.text.text) == (before, "\n".join(WORDS))
    user.choose("redo")
    assert places(user.document.sheet) == after


def test_three_levels_are_saved_and_changed_together_the_next_day(launch, user, make, tmp_path):
    user.qtbot.keyClicks(make.choices.controls["title"], "River: week 2")
    choose(user, make.choices, "level", "all")
    assert [each.recipe.level for each in sheets(user)] == ["easy", "medium", "hard"]
    assert [each.grid.width for each in sheets(user)] == sorted({each.grid.width for each in sheets(user)})
    user.choose("save", tmp_path / "river.wordsearch")
    (user := launch()).open(tmp_path / "river.wordsearch")
    make, before = user.window.make, list(map(places, sheets(user)))
    assert (user.view.mode, user.document.modified, make.making.kind) == (Mode.MAKE, False, CLASS_SET)
    retype(user, "otter", "newt")
    for old, new in zip(before, map(places, sheets(user)), strict=True):
        assert (old.keys() ^ new.keys(), new["badger"], new["dragonfly"]) == (
            {"otter", "newt"},
            old["badger"],
            old["dragonfly"],
        )
    user.click(make.hand_out_button)
    path = saved(user, tmp_path)
    assert (path.name, ["newt" in each for each in page_texts(path)]) == (
        "River week 2.pdf",
        [True] * 3 + [False] * 2,
    )


def test_all_versions_are_handed_out(user, make, tmp_path):
    make.choices.controls["versions"].setValue(6)
    user.click(make.hand_out_button)
    assert len({each.grid for each in sheets(user)}) == 6
    assert len(page_texts(saved(user, tmp_path))) == 6 + 2


def test_a_table_of_themes_becomes_a_book_that_keeps_its_details(launch, user, tmp_path):
    user.open(write(tmp_path / "themes.csv", THEMES))
    make = user.window.make
    user.click(make.hand_out_button)
    fields = make.hand_out.fields
    user.qtbot.keyClicks(fields.controls["title"], "Big Book")
    user.qtbot.keyClicks(fields.controls["author"], "Pen Name")
    choose(user, fields, "paper", "6x9")
    user.click(fields.controls["press"])
    pages = page_texts(saved(user, tmp_path))
    assert (make.making.kind, len(pages), "Big Book" in pages[0], "Pen Name" in pages[0]) == (
        BOOK,
        24,
        True,
        True,
    )
    assert len({each.grid.shape for each in sheets(user)}) == 1
    user.choose("save", tmp_path / "book.wordsearch")
    (again := launch()).open(tmp_path / "book.wordsearch")
    assert again.window.make.making.order == make.making.order
    again.paste("\n".join(WORDS))
    assert (again.window.make.making.order.handout.author, again.window.make.making.paper) == ("", "a4")


def test_a_double_click_on_hand_out_presses_nothing_that_takes_its_place(user, make):
    user.click(make.hand_out_button)
    make.hand_out.wanted.disconnect()
    with user.qtbot.assertNotEmitted(make.hand_out.wanted):
        for button in make.hand_out.ways_out.values():
            user.qtbot.mouseDClick(button, Qt.MouseButton.LeftButton)
            user.qtbot.mouseRelease(button, Qt.MouseButton.LeftButton)


def test_a_game_is_saved(user, make, tmp_path):
    user.click(make.hand_out_button)
    user.click(make.hand_out.kinds[GAME])
    assert "dragonfly" in saved(user, tmp_path, ".html").read_text(encoding="utf-8")


def test_a_word_that_moves_by_one_cell_keeps_the_hidden_message_if_it_still_fits():
    entries, blocked = list(map(Entry, WORDS)), languages.block_list()
    (sheet,), _ = make_puzzles(
        entries, Recipe(message="Rivers run down to the wide open sea", seed=1), blocked
    )
    messages = []
    for word, place in zip(sheet.words, Answer(sheet).places, strict=True):
        if max(column for _, column in place.cells) + 1 < sheet.grid.width:
            shifted = replace(place, start=(place.start[0], place.start[1] + 1))
            moved = with_words_at(sheet, {word: shifted}, blocked, unwatched)
            assert places(moved)[word] == shifted.cells
            if len(set().union(*places(moved).values())) == len(set().union(*places(sheet).values())):
                messages.append(made_message(moved, covered_columns(Answer(moved).places)))
    assert set(messages) == {sheet.recipe.message}


def test_a_dragged_and_pinned_word_outlasts_a_new_size_and_level(user, make):
    retype(user, "otter", "eel")
    choose(user, make.choices, "size", (12, 12))
    box = make.page.grid_box
    others = {cell for word, cells in places(user.document.sheet).items() if word != "eel" for cell in cells}
    row, column = next(each for each in places(user.document.sheet)["eel"] if each not in others)

    def point(row, column):
        return (box.topLeft() + QPoint(2 * column + 1, 2 * row + 1).toPointF() * box.width() / 24).toPoint()

    target = (5, 5) if (row, column) != (5, 5) else (6, 6)
    user.qtbot.mousePress(make.page.viewport(), LEFT, pos=point(row, column))
    user.qtbot.mouseRelease(make.page.viewport(), LEFT, pos=point(*target))
    user.wait()
    assert target in (home := places(user.document.sheet)["eel"])
    user.choose("pinned")
    choose(user, make.choices, "size", (15, 15))
    choose(user, make.choices, "level", "hard")
    user.choose("shuffle")
    sheet = user.document.sheet
    assert (sheet.grid.shape, sheet.recipe.level, places(sheet)["eel"]) == ((15, 15), "hard", home)
    assert proof(sheet, languages.block_list().to_check(sheet)).findings == []


def test_a_refusal_says_what_would_work_and_loses_nothing(user, make):
    before = user.document.sheet
    choose(user, make.choices, "size", (8, 8))
    assert "dragonfly needs 9 cells" in make.notice.message.text()
    assert (user.document.sheet, make.hand_out_button.isEnabled()) == (before, False)
    user.choose("undo")
    assert (make.choices.controls["size"].value, make.notice.isVisible()) == (None, False)


def test_the_last_level_is_the_default(user, make):
    choose(user, make.choices, "level", "easy")
    user.answers = ["Don't Save"]
    user.paste("cat\nhamster\nrabbit")
    assert user.document.sheet.recipe.directions == "easy"


def test_a_crash_loses_no_typing(launch, user, make):
    user.qtbot.keyClicks(put_cursor_in(user, "otter"), "pike")
    user.crash()
    (again := launch()).window.start()
    again.wait()
    assert (again.view.mode, again.document.sheet.words[0]) == (Mode.MAKE, "pike")


def test_what_was_typed_into_an_earlier_releases_dialog_is_recovered(user):
    (folder := settings.data_folder() / "drafts").mkdir()
    write(
        folder / "make-1.json",
        json.dumps({"format": 1, "text": "cat\nhamster", "title": "Pets", "versions": 2}),
    )
    user.window.start()
    user.choose("recover")
    assert [(each.title, each.words) for each in sheets(user)] == [("Pets", ("cat", "hamster"))] * 2
    assert list(folder.glob("*.json")) == []


def test_a_book_without_an_order_opens_whole_and_follows_a_change(user, tmp_path):
    run(
        "--make",
        write(tmp_path / "t.csv", THEMES),
        "--count",
        2,
        "--size",
        11,
        "--save",
        tmp_path / "old.wordsearch",
    )
    user.open(tmp_path / "old.wordsearch")
    before = sheets(user)
    assert (user.view.mode, user.document.modified, len(before)) == (Mode.MAKE, False, 4)
    retype(user, "mango", "lemon")
    assert (sheets(user)[:2], [each.words for each in sheets(user)[2:]]) == (
        before[:2],
        [("apple", "lemon", "watermelon")] * 2,
    )


def test_an_edit_outside_make_shows_in_its_list(user, make):
    user.choose("mode-edit")
    user.document.change(replace(user.document.sheet, title="Edited").with_words(WORDS[:-1]))
    user.choose("mode-make")
    assert (make.list.editor.text.text.split(), make.making.order.title) == (WORDS[:-1], "Edited")


def test_the_reading_is_corrected_by_button_and_key_and_undone(user):
    user.paste("Hund - dog\nKatze - cat\nVogel - bird")
    editor = user.window.make.list.editor
    user.click(editor.swap_button)
    assert user.document.sheet.words == ("dog", "cat", "bird")
    user.click(editor.alone)
    put_cursor_in(user, "Vogel - bird")
    user.press(Qt.Key.Key_4, Qt.KeyboardModifier.AltModifier)
    assert user.document.sheet.words == ("dog", "cat")
    for _ in range(2):
        user.choose("undo")
    assert [each[:2] for each in user.document.sheet.entries] == [
        ("Hund", "dog"),
        ("Katze", "cat"),
        ("Vogel", "bird"),
    ]
    put_cursor_in(user, "dog")
    user.click(editor.alone)
    user.click(editor.buttons[Role.SKIP])
    assert not user.document.sheet.has_clues


def test_a_word_that_nobody_would_hide_is_asked_about(user, make):
    retype(user, "otter", "<CONCEPT")
    user.answers = [None]
    user.click(make.hand_out_button)
    assert (make.is_handing_out, "<CONCEPT" in user.questions[-1]) == (False, True)


def test_topics_arrive_in_the_list_and_two_make_a_book(user):
    user.choose("make")
    box = user.window.make.list.topics
    for typed, titles in (
        ("volcanos", ["Volcanoes"]),
        ("quantum physics", ["Volcanoes"]),
        ("pirate", ["Volcanoes", "Pirates"]),
    ):
        box.clear()
        user.qtbot.keyClicks(box, typed)
        user.qtbot.keyClick(box, Qt.Key.Key_Return)
        user.wait()
        assert [each.title for each in sheets(user)] == titles
    assert all(len(each.words) == 15 and each.has_clues for each in sheets(user))
    assert user.window.make.making.kind == BOOK


def test_pictures_become_the_clues(user, make):
    make.list.give_clues("pictures")
    user.wait()
    assert (user.document.sheet.entries[0][:2], "heron" in user.message) == (("otter", "🦦"), True)


def test_a_lessons_key_words_are_marked_and_a_click_changes_them(user):
    user.paste(LESSON)
    box = user.window.make.list.editor.text
    assert ("evaporation", "This is called ____.") in [each[:2] for each in user.document.sheet.entries]
    before = set(user.document.sheet.words)
    for word in ("vapour", "move"):
        (cursor := box.textCursor()).setPosition(LESSON.index(word) + 2)
        user.qtbot.mouseClick(box.viewport(), LEFT, pos=box.cursorRect(cursor).center())
        user.wait()
    assert before ^ set(user.document.sheet.words) == {"vapour", "move"}
