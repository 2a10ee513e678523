import threading

import pytest
from PySide6.QtCore import QMimeData, QTimer, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.importers.pdf.test_pdfs import cells, lines, list_picture, made, page_of, pdf
from tests.importers.pictures.test_pictures import packed
from tests.support import write, write_pair
from wordsearch_gui.importers import read_puzzles
from wordsearch_gui.importers.pdf.pdf_pages import PdfPage
from wordsearch_gui.ui.files.output.page_dialog import PageDialog

pytestmark = pytest.mark.slow

GRIDS = [made(seed)[0] for seed in range(5)]


def grids(book):
    return [list(sheet.grid.rows) for sheet in book.sheets]


@pytest.fixture
def rest(user, tmp_path, monkeypatch):
    """Opens a book of five puzzles, of which two have come. Setting it lets the others follow."""
    release, puzzles = threading.Event(), PdfPage.puzzles

    def held_up(page, known, illustrated, progress):
        while page._number > 3 and not release.wait(0.005):
            progress(0)
        return puzzles(page, known, illustrated, progress)

    monkeypatch.setattr(PdfPage, "puzzles", held_up)
    user.window.files.open_path(str(write(tmp_path / "book.pdf", pdf(*map(page_of, range(5))))))
    user.qtbot.waitUntil(lambda: user.document.page_count == 2, timeout=60_000)
    yield release
    release.set()


def test_arrivals_are_no_edits(user, rest):
    assert (user.rows, user.window.page_chooser.count.text()) == (GRIDS[0], "1 of 2 so far")
    user.action("next-puzzle").trigger()
    assert not user.action("next-puzzle").isEnabled()
    rest.set()
    user.wait()
    assert (grids(user.document.book), user.rows) == (GRIDS, GRIDS[1])
    assert (user.window.page_chooser.count.text(), user.window.page_chooser.box.count()) == ("2 of 5", 5)
    assert user.action("next-puzzle").isEnabled()
    assert not (user.document.modified or user.action("undo").isEnabled() or user.message)


def test_undo_and_redo_keep_what_has_arrived_since(user, rest):
    user.document.remove_puzzle()
    rest.set()
    user.wait()
    user.document.move_puzzle(3)
    moved = [*GRIDS[2:], GRIDS[1]]
    for step, expected in (("undo", GRIDS[1:]), ("undo", GRIDS), ("redo", GRIDS[1:]), ("redo", moved)):
        user.choose(step)
        assert (grids(user.document.book), user.document.modified) == (expected, expected != GRIDS)


def test_cancel_says_how_far_it_got(user, rest):
    user.window.status.cancel_button.click()
    rest.set()
    user.wait()
    assert grids(user.document.book) == GRIDS[:2]
    assert user.message.startswith("Reading stopped after page 2, so this book has only 2 puzzles.")


@pytest.mark.parametrize(("answer", "count"), [("Wait for the Rest", 5), ("Stop Reading", 2), (None, 0)])
def test_saving_asks_about_the_rest(user, rest, tmp_path, monkeypatch, answer, count):
    path = tmp_path / "book.wordsearch"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    user.answers = [answer]
    QTimer.singleShot(0, rest.set)
    user.choose("save")
    saved = read_puzzles(str(path)) if path.exists() else []
    assert [list(each.sheet.grid.rows) for each in saved] == GRIDS[:count]
    assert (user.document.page_count, user.document.modified) == (count or 5, False)


@pytest.mark.parametrize(("answer", "count"), [("Wait for the Rest", 5), (None, 1)])
def test_exporting_all_asks_about_the_rest(user, rest, answer, count):
    dialog = PageDialog(user.grid, user.window.settings, user.document)
    user.answers = [answer]
    QTimer.singleShot(0, rest.set)
    dialog.form.controls["all"].setCurrentIndex(1)
    assert (len(dialog.pages.printouts), dialog.form.controls["all"].currentIndex()) == (count, count > 1)


def test_another_file_ends_the_arrivals(user, rest, tmp_path):
    user.open(write(tmp_path / "other.pdf", pdf(page_of(3))))
    rest.set()
    user.wait()
    assert (grids(user.document.book), user.message) == ([GRIDS[3]], "")


def test_a_book_opens_over_another_puzzle(user, tmp_path):
    user.open(write_pair(tmp_path, ["CAT"], ["CAT"]))
    user.open(write(tmp_path / "book.pdf", pdf(*map(page_of, range(5)))))
    assert grids(user.document.book) == GRIDS


@pytest.mark.parametrize("way", ["paste-puzzle", "paste-words", "open-word-list", "drop"])
def test_a_picture_of_a_list_gives_the_open_puzzle_its_words(user, tmp_path, way):
    rows, words = made(1)
    user.open(write(tmp_path / "p.pdf", pdf(cells(rows))))
    user.document.mark_unsaved()
    path = write(tmp_path / "list.png", packed(list_picture(words)))
    QApplication.clipboard().setImage(QImage(str(path)))
    if way == "drop":
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path)])
        user.window.files.open_mime(mime)
        user.wait()
    else:
        user.choose(way, path)
    assert (user.rows, list(user.document.sheet.words), user.questions) == (rows, words, [])


def test_a_list_that_looks_like_a_grid_is_only_offered_as_more_words(user, tmp_path):
    rows, words = made(1)
    more = [row[:5] for row in rows[:4]]
    user.open(write(tmp_path / "p.pdf", pdf(cells(rows) + lines(words))))
    user.open(write(tmp_path / "list.pdf", pdf(cells(more))))
    assert (user.rows, list(user.document.sheet.words)) == (rows, words)
    user.window.banner.offer_button.click()
    assert (user.rows, list(user.document.sheet.words)) == (rows, words + more)
