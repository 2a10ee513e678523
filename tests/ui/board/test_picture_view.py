"""The picture view, on photos that are drawn here with known centres."""

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPolygonF, QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.support import DATA, run, write
from tests.ui.files.test_page_dialog import accept_pages, pick_whole_picture
from wordsearch_gui.core import edits
from wordsearch_gui.core.book import Book
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.formats.document import document_bytes
from wordsearch_gui.ui.files.correcting.corners import CornerDialog

ROWS = ["FRIFNDQX", "ZQWVKJXP", "GARDENQL", "XKQZVWJA", "WINTERZN", "QJXKVZWE", "SCHOOLQT"]
WORDS = ["FRIEND", "GARDEN", "WINTER", "SCHOOL", "PLANET"]
MISPRINT, PAPER, SIZE = (0, 3), (230, 215, 180), (900, 700)
TURNED = [(330, 120), (700, 260), (620, 620), (160, 440)]
# Its horizon crosses the photo.
STEEP = [(370, 300), (530, 300), (800, 600), (100, 600)]


def photographed(corners=TURNED, words=WORDS, **fields):
    """Each letter is a black dot."""
    lens = QTransform()
    flat = QPolygonF([QPointF(*each) for each in ((0, 0), (8, 0), (8, 7), (0, 7))])
    assert QTransform.quadToQuad(flat, QPolygonF([QPointF(*each) for each in corners]), lens)
    image = Image.new("RGB", SIZE, PAPER)
    for row in range(7):
        for column in range(8):
            dot = lens.map(QPolygonF(QRectF(column + 0.3, row + 0.3, 0.4, 0.4)))
            ImageDraw.Draw(image).polygon([point.toTuple() for point in dot.toList()], "black")
    image.save(jpeg := io.BytesIO(), "JPEG", quality=95)
    centres = tuple(tuple(lens.map(QPointF(x - 0.5, y - 0.5)).toTuple() for x in range(10)) for y in range(9))
    return Sheet(Grid(ROWS), words, picture=Picture(jpeg.getvalue(), centres), **fields)


@pytest.fixture
def show(user, tmp_path):
    def open_sheet(sheet):
        user.open(write(tmp_path / "p.wordsearch", document_bytes(Book((sheet,)))))
        user.window.board.setFocus()
        return user.window.board.picture

    return open_sheet


def place(user, row, column):
    return user.window.board.picture.to_widget().map(QPointF(*user.document.picture.pixel(row, column)))


def click(user, *cell):
    user.qtbot.mouseClick(
        user.window.board.picture, Qt.MouseButton.LeftButton, pos=place(user, *cell).toPoint()
    )


def wheel(canvas, point, notches):
    turn, held = QPoint(0, 120 * notches), Qt.KeyboardModifier.ControlModifier
    phase = Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        canvas, QWheelEvent(point, point, QPoint(), turn, Qt.MouseButton.NoButton, held, phase, False)
    )


def inks(image, locate, cell):
    """What the middle of a cell holds besides paper."""
    steps = [step / 50 for step in range(-9, 10)]
    colours = [image.pixelColor(locate(cell[0] + y, cell[1] + x).toPoint()) for y in steps for x in steps]
    found = {"print" for each in colours if each.value() < 60}
    return found | {"pen" for each in colours if each.blue() > each.red() + 15}


def inks_on_screen(user, cell):
    return inks(user.window.board.picture.grab().toImage(), lambda *at: place(user, *at), cell)


@pytest.mark.parametrize("corners", [TURNED, STEEP])
def test_the_grid_opens_level_and_fills_the_pane(user, show, corners):
    canvas = show(photographed(corners, words=[]))
    first, last = place(user, 0, 0), place(user, 6, 7)
    assert place(user, 0, 7).toTuple() == pytest.approx((last.x(), first.y()), abs=8)
    assert place(user, 6, 0).toTuple() == pytest.approx((first.x(), last.y()), abs=8)
    across, down = (last - first).x() * 8 / 7, (last - first).y() * 7 / 6
    assert 0.8 < max(across / canvas.width(), down / canvas.height()) < 1
    for cell in ((0, 0), (0, 7), (6, 7), (3, 4)):
        assert inks_on_screen(user, cell) == {"print"}
        assert canvas.grab().toImage().pixelColor(place(user, cell[0] + 0.4, cell[1]).toPoint()).value() > 180
        click(user, *cell)
        assert user.view.cursor == cell


def shows_all_as_taken(canvas):
    transform = canvas.to_widget()
    whole = transform.mapRect(QRectF(0, 0, *SIZE))
    return transform.type() == QTransform.TransformationType.TxScale and QRectF(canvas.rect()).contains(whole)


def test_the_whole_photo_is_a_zoom_away(user, show):
    canvas = show(photographed(STEEP))
    level = canvas.to_widget()
    for out, back in (("zoom-out", "zoom-in"), ("show-the-whole-picture", "fit-to-window")):
        user.choose(out)
        assert shows_all_as_taken(canvas)
        assert user.action("show-the-whole-picture").isChecked()
        click(user, 4, 2)
        assert user.view.selection == (2,)
        user.choose(back)
        assert canvas.to_widget() == level
    user.choose("place-the-grids-corners")
    dialog = user.window.frame.findChild(CornerDialog)
    assert shows_all_as_taken(dialog.canvas)
    dialog.reject()


def test_zoom_keeps_the_pointer_and_the_view_follows_what_is_chosen(user, show):
    canvas = show(photographed(doubtful=frozenset({(1, 6), (2, 6)})))
    pointer = place(user, 1, 1)
    wheel(canvas, pointer, 5)
    assert place(user, 1, 1).toTuple() == pytest.approx(pointer.toTuple())
    user.qtbot.mousePress(canvas, Qt.MouseButton.LeftButton, pos=QPoint(300, 300))
    user.qtbot.mouseMove(canvas, QPoint(260, 280))
    user.qtbot.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=QPoint(260, 280))
    assert (place(user, 1, 1) - pointer).toTuple() == pytest.approx((-40, -20))
    assert user.view.cursor is None
    for cell, choose in (
        ((6, 0), lambda: user.click_word(3)),
        ((1, 6), lambda: user.choose("next-doubtful-cell")),
    ):
        assert not canvas.rect().contains(place(user, *cell).toPoint())
        choose()
        assert canvas.rect().contains(place(user, *cell).toPoint())
    before = canvas.to_widget()
    user.press(Qt.Key.Key_Delete)
    assert canvas.to_widget() == before


def test_a_typed_letter_is_patched_until_the_old_one_is_back(user, show):
    canvas = show(sheet := photographed(words=[]))
    for typed, expected in (("e", {"pen"}), (".", set()), ("f", {"print"})):
        click(user, *MISPRINT)
        user.choose("mode-edit")
        user.type(typed)
        user.choose("mode-solve")
        assert inks_on_screen(user, MISPRINT) == expected
        beside = canvas.grab().toImage().pixelColor(place(user, 0, 2.7).toPoint())
        assert beside.getRgb()[:3] == pytest.approx(PAPER, abs=8)
    assert user.document.sheet == sheet


def test_a_repair_is_saved_and_exported(user, show, tmp_path, monkeypatch):
    show(photographed())
    user.choose("check")
    check = user.window.check
    check.list.setCurrentIndex(check.list.texts.index(0))
    user.choose("repair")
    user.choose("save")
    user.open(tmp_path / "p.wordsearch")
    accept_pages(monkeypatch, pick_whole_picture)
    user.choose("export", tmp_path / "p.png")
    picture, image = user.document.picture, QImage(str(tmp_path / "p.png"))
    assert picture.replaced == ((MISPRINT, "F"),)
    seen = [inks(image, lambda *at: QPointF(*picture.pixel(*at)), cell) for cell in (MISPRINT, (1, 3))]
    assert seen == [{"pen"}, {"print"}]


def test_corrections_go_when_the_picture_no_longer_fits():
    sheet = edits.set_letters(photographed(), {MISPRINT: "E", (1, 1): "Q"})
    assert sheet.corrected == [MISPRINT]
    assert edits.set_letters(edits.insert_line(sheet, edits.ROWS, 0), {(0, 0): "A"}).picture.replaced == ()


@pytest.mark.qt_log_ignore("JPEG", "marker", extend=True)
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"jpeg": b"\xff\xd8\xff\0"}, "is damaged"),
        ({"centres": (((5.0, 5.0),) * 10,) * 9}, "does not fit its grid"),
        ({"centres": (((5.0, 5.0),),)}, "does not fit its grid"),
        (
            {"centres": tuple(tuple((x * 1e200, y) for x in range(10)) for y in range(9))},
            "does not fit its grid",
        ),
    ],
)
def test_a_picture_that_cannot_be_drawn_leaves_the_grid(user, show, tmp_path, damage, cause):
    sheet = photographed(doubtful=frozenset({MISPRINT}))
    show(replace(sheet, picture=replace(sheet.picture, **damage)))
    user.choose("next-doubtful-cell")
    user.window.frame.grab()
    assert user.window.board.shown is user.grid
    assert not user.action("show-the-picture").isEnabled()
    assert user.action("place-the-grids-corners").isEnabled() == ("centres" in damage)
    status, _, errors = run(tmp_path / "p.wordsearch", "--export", tmp_path / "p.png", "--sheet", "picture")
    assert (status, errors.endswith(f"the puzzle's picture {cause}\n")) == (1, True)


def notice(user):
    banner = user.window.words.notice
    return banner.message.text() if banner.isVisible() else ""


def test_a_near_miss_in_a_doubtful_cell_may_be_misread_until_it_is_confirmed(user, show):
    show(photographed(doubtful=frozenset({MISPRINT})))
    assert user.listed[0] == "FRIEND (0,3) may be misread"
    assert notice(user).endswith("Check the doubtful cells (F8).")
    user.choose("next-doubtful-cell")
    user.press(Qt.Key.Key_Return)
    assert (user.listed[0], notice(user)) == ("FRIEND the grid has FRIFND, cell (0,3) differs", "")


def test_many_missing_words_suggest_a_misread_picture(user, show):
    sheet = photographed(words=[*WORDS, "ELEPHANT"])
    show(replace(sheet, picture=None))
    assert (user.listed[-1], notice(user)) == ("ELEPHANT not found", "")
    show(sheet)
    assert user.listed[-1] == "ELEPHANT may be misread"
    assert notice(user).startswith("2 words are missing, so the picture may be misread.")
    assert "Place the Grid's Corners" in notice(user)
    click(user, *MISPRINT)
    user.choose("mode-edit")
    user.type("e")
    assert (user.listed[-1], notice(user)) == ("ELEPHANT not found", "")


@pytest.mark.slow
def test_a_click_on_a_words_box_takes_it_out_of_the_list_and_puts_it_back(user):
    user.open(DATA / "garden.jpg")
    user.choose("show-the-whole-picture")
    picture, words = user.window.board.picture, set(user.document.sheet.words)
    text, corners = next(each for each in user.document.sheet.picture.labels if each.text in words)
    middle = picture.to_widget().map(QPolygonF([QPointF(*each) for each in corners])).boundingRect().center()
    for expected in (words - {text}, words):
        user.qtbot.mouseClick(picture, Qt.MouseButton.LeftButton, pos=middle.toPoint())
        user.wait()
        assert set(user.document.sheet.words) == expected
