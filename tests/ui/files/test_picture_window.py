import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tests.importers.pictures.test_pictures import packed, sheet, smudged
from tests.support import write
from tests.ui.files.test_page_dialog import accept_pages, pick_whole_picture
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.solver import locate
from wordsearch_gui.importers.pictures.grid import detection
from wordsearch_gui.ui.files.correcting.corners import CornerDialog

pytestmark = pytest.mark.slow


def test_a_pasted_picture_shows_its_answers_in_perspective(user, tmp_path, monkeypatch):
    page = sheet()
    QApplication.clipboard().setImage(
        QImage.fromData(packed(page.image.rotate(12, Image.BICUBIC, True, fillcolor="white")))
    )
    user.choose("paste-puzzle")
    board, picture = user.window.board, user.document.picture
    assert (user.rows, board.shown) == (page.rows, board.picture)
    shown, covered = (
        board.picture.grab().toImage(),
        {cell for each in user.document.answer.places for cell in each.cells},
    )

    def place(row, column):
        return board.picture.to_widget().map(QPointF(*picture.pixel(row, column))).toPoint()

    def tinted(row, column):
        return sum(
            shown.pixelColor(place(row + y, column + x)).hsvSaturation() > 20
            for y in (-0.2, 0, 0.2)
            for x in (-0.2, 0, 0.2)
        )

    cells = [(row, column) for row in range(9) for column in range(11)]
    assert {cell for cell in cells if tinted(*cell) > 2} == covered
    user.qtbot.mouseClick(
        board.picture, Qt.MouseButton.LeftButton, pos=place(*user.document.answer.places[0].start)
    )
    assert 0 in user.view.selection
    user.choose("show-the-picture")
    assert board.shown is board.grid
    accept_pages(monkeypatch, pick_whole_picture)
    user.choose("export", tmp_path / "answers.png")
    with Image.open(tmp_path / "answers.png") as saved:
        assert saved.size == board.picture.picture_size.toTuple()
        assert ImageChops.difference(*saved.crop((0, 500, 900, 1000)).split()[::2]).getbbox()


def test_tab_steps_through_doubtful_cells(user, tmp_path):
    page = sheet()
    used = {
        cell
        for word in page.words
        for cell in locate(Grid(page.rows), [word], Rules(wrap=True)).first(0).cells
    }
    cells = [(row, 5) for row in range(9) if (row, 5) not in used][:2]
    for cell in cells:
        page = page._replace(image=smudged(page, *cell))
    user.open(write(tmp_path / "p.png", packed(page.image)))
    doubts = user.window.doubts
    for cell in cells:
        user.press(Qt.Key.Key_Tab)
        assert (user.view.cursor, doubts.comparison.cell) == (cell, cell)
    assert doubts.comparison.grab().toImage().pixelColor(28, 28).lightness() < 60
    user.type("w")
    assert (user.rows[cells[1][0]][5], user.view.cursor) == ("W", cells[0])
    user.press(Qt.Key.Key_Return)
    assert not doubts.isVisible()
    user.choose("undo")
    assert user.document.doubtful == {cells[0]}


@pytest.mark.parametrize("counts", [(0, 0), (9, 11)])
def test_four_corners_find_a_grid_that_was_missed(user, tmp_path, monkeypatch, counts):
    page = sheet()
    for finder in ("find_lattices", "_out_of_line"):
        monkeypatch.setattr(detection, finder, lambda *_: [])
    user.open(write(tmp_path / "p.png", packed(page.image)))
    assert "no grid of letters" in user.message
    user.window.banner.offer_button.click()
    dialog = user.window.frame.findChild(CornerDialog)
    canvas = dialog.canvas
    for handle, corner in zip(list(canvas.points), page.corners, strict=True):
        user.qtbot.mousePress(canvas, Qt.MouseButton.LeftButton, pos=canvas.to_widget().map(handle).toPoint())
        target = canvas.to_widget().map(QPointF(*corner)).toPoint()
        user.qtbot.mouseMove(canvas, target)
        user.qtbot.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=target)
    for box, count in zip(dialog.counts, counts, strict=True):
        box.setValue(count)
    dialog.accept()
    user.wait()
    assert (user.rows, sorted(user.document.sheet.words)) == (page.rows, sorted(page.words))
