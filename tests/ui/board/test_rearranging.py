"""The author moves, turns and pins words in Edit."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.support import run, write

pytestmark = pytest.mark.slow


@pytest.fixture
def author(user, tmp_path):
    words = write(tmp_path / "w.txt", "otter\nheron\nbadger\nsalmon\nwillow")
    run("--make", words, "--size", 12, "--no-crossing", "--seed", 1, "--save", tmp_path / "m.wordsearch")
    user.open(tmp_path / "m.wordsearch")
    user.choose("mode-edit")
    return user


def places(user):
    user.wait()
    return dict(zip(user.document.sheet.words, user.document.answer.places, strict=True))


def test_a_word_is_dragged_and_turned_and_undo_brings_it_back(author):
    before, rows = places(author), author.rows
    row, column = before["otter"].cells[2]
    target = row + (1 if row < 6 else -1), column + (1 if column < 6 else -1)
    author.drag((row, column), target)
    assert places(author)["otter"].cells[2] == target
    author.view.select([0])
    author.choose("turn-word")
    assert places(author)["otter"].direction != before["otter"].direction
    author.choose("undo")
    author.choose("undo")
    assert author.rows == rows


def test_shuffle_leaves_a_pinned_word(author):
    before = places(author)
    author.view.select([1])
    author.choose("pinned")
    author.choose("shuffle")
    assert before["heron"] == places(author)["heron"]
    assert before != places(author)


def test_the_grid_follows_the_list(author):
    before = places(author)
    author.fill_in("add-words", "beaver")
    author.view.select([0])
    author.choose("remove-words")
    after = places(author)
    assert after.pop("beaver")
    assert after == {word: place for word, place in before.items() if word != "otter"}
    assert "".join(map(author.document.sheet.grid.letter, before["otter"].cells)) != "OTTER"


def test_it_is_copied_as_a_table_and_as_a_worksheet(author):
    author.choose("copy-as-table")
    mime = QApplication.clipboard().mimeData()
    assert (mime.text().replace("\t", "").split(), mime.html().count("<td")) == (author.rows, 144)
    author.choose("copy-worksheet")
    image = QApplication.clipboard().image()
    assert image.height() > image.width() > 1000


def test_a_right_click_aims_the_menu_at_the_word_under_it(author):
    author.view.select([0])
    under = author.cell_rect(*places(author)["heron"].start).center()
    author.qtbot.mousePress(author.grid.viewport(), Qt.MouseButton.RightButton, pos=under)
    author.choose("pinned")
    assert [each.word for each in author.document.sheet.entries if each.pinned] == ["heron"]
