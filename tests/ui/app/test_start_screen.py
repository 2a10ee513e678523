import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QApplication

from wordsearch_gui import assets
from wordsearch_gui.importers import read_puzzles
from wordsearch_gui.ui.app.start_screen import StartScreen


def buttons(widget):
    return {each.accessibleName(): each for each in widget.findChildren(QAbstractButton) if each.isVisible()}


@pytest.fixture
def screen(user, qtbot):
    """On its own, with what it has asked for in `heard`."""
    user.window.frame.hide()
    screen = StartScreen(user.window.settings)
    screen.heard = heard = []
    for signal in (screen.command_wanted, screen.file_wanted):
        signal.connect(lambda value: heard.append(value))
    qtbot.addWidget(screen)
    screen.resize(1024, 520)
    return screen


def test_the_keyboard_reaches_everything_in_reading_order(screen, user, qtbot, tmp_path):
    user.window.settings.put("unfinished-game", "Ocean, 4 of 12")
    user.window.settings.remember_file(recent := str(tmp_path / "<b>a & b.pz"))
    with qtbot.waitActive(screen):
        screen.show()
        screen.activateWindow()
    assert {"Continue: Ocean, 4 of 12", "<b>a & b.pz"} < buttons(screen).keys()
    assert "&lt;b&gt;" in buttons(screen)["<b>a & b.pz"].toolTip()
    for _ in buttons(screen):
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    jobs = [
        "open",
        "paste-puzzle",
        "stuck",
        "todays-puzzle",
        "continue-game",
        "new-game",
        "your-games",
        "make",
        "new-puzzle",
    ]
    assert screen.heard == [*jobs, *map(str, assets.samples()), recent]


def test_a_new_game_stands_in_for_a_finished_one(screen, user, qtbot):
    user.window.settings.put("unfinished-game", "Ocean, 4 of 12")
    screen.show()
    screen.hide()
    user.window.settings.put("unfinished-game", "")
    screen.show()
    assert not any(name.startswith("Continue") for name in buttons(screen))
    qtbot.mouseClick(buttons(screen)["New Game…"], Qt.MouseButton.LeftButton)
    assert screen.heard == ["new-game"]


@pytest.mark.parametrize("size", [(1024, 520), (700, 405)])
def test_it_fits_a_small_screen(screen, user, size):
    screen.resize(*size)
    for number in range(10):
        user.window.settings.remember_file(f"{'long ' * 40}{number}.pz")
    screen.show()
    QApplication.processEvents()
    assert (screen.horizontalScrollBar().maximum(), screen.verticalScrollBar().maximum()) == (0, 0)


def test_a_small_font_brings_no_scroll_bar_to_a_large_window(screen):
    screen.setStyleSheet("font-size: 7px")
    screen.resize(1140, 740)
    screen.show()
    QApplication.processEvents()
    assert screen.verticalScrollBar().maximum() == 0


def test_a_sample_opens_with_a_click(user, qtbot):
    qtbot.mouseClick(buttons(user.window.frame)["World Cities"], Qt.MouseButton.LeftButton)
    user.wait()
    assert user.document.origin.name.startswith("cities")


def test_each_sample_is_listed_and_has_a_thumbnail():
    folder = assets.samples()[0].parent
    assert {each for each in folder.iterdir() if each.suffix not in (".ans", ".wl")} == set(assets.samples())
    assert not any(QImage(assets.thumbnail(each)).isNull() for each in assets.samples())


def test_the_photo_reads_exactly():
    (photo,) = (each for each in assets.samples() if each.suffix == ".jpg")
    (reading,) = read_puzzles(str(photo))
    sheet = reading.sheet
    assert " ".join(sheet.grid.rows) == (
        "EOIEYPPOPER YORHBALATEP DOEONYVUDBE OWVPBELNSOY BGOSGIENEVN LOLDPVNGREH "
        "ORCHARDAISY SPDLOESUYAO SHLCHAMCNOC OLAOVPMLRLE MAEAOATTDNR"
    )
    assert " ".join(sheet.words) == (
        "ACORN BLOSSOM CLOVER DAISY HEDGE LAVENDER MEADOW ORCHARD PETAL POPPY ROBIN TULIP"
    )
    assert (sheet.title, sheet.doubtful, reading.warnings) == (assets.sample_title(photo), frozenset(), ())


def test_it_imports_little():
    code = "import sys, wordsearch_gui.cli, wordsearch_gui.ui.app.start_screen; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    heavy = ("numpy", "charset_normalizer", ".solver", "QtSvg", ".importers", ".painter", ".state.document")
    assert [each for each in heavy if each in loaded] == []
