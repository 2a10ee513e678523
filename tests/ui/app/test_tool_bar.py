import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.support import DATA
from wordsearch_gui import assets
from wordsearch_gui.ui.app.tool_bar import ToolBar
from wordsearch_gui.ui.kit import appearance, icons
from wordsearch_gui.ui.state.view import Mode


def tools(user):
    bar = user.window.frame.findChild(ToolBar)
    return {each.text(): each for each in bar.findChildren(QAbstractButton) if each.isVisible()}


def test_it_shows_only_what_the_puzzle_can_use(user, qtbot):
    assert not tools(user)
    user.open(DATA / "kitchen.txt")
    plain = tools(user)
    assert "Picture" not in plain
    assert "Ctrl+O" in plain["Open"].toolTip()
    qtbot.mouseClick(plain["Wrap"], Qt.MouseButton.LeftButton)
    user.wait()
    assert tools(user).keys() - plain.keys() == {"Centre on Word", "Reset Roll"}
    user.window.frame.resize(1024, 570)
    QApplication.processEvents()
    assert all(each.width() >= each.sizeHint().width() for each in tools(user).values())


def test_one_mode_is_always_on(user, qtbot):
    user.open(DATA / "cities.pz")
    for mode in (Mode.PLAY, Mode.PLAY, Mode.EDIT, Mode.SOLVE):
        qtbot.mouseClick(tools(user)[mode.title()], Qt.MouseButton.LeftButton)
        assert user.view.mode is mode
        assert [each for each in Mode if tools(user)[each.title()].isChecked()] == [mode]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_icons_follow_the_palette(qapp, request, scheme):
    request.addfinalizer(lambda: appearance.apply("system"))
    appearance.apply(scheme)

    def ink(name, *style):
        image = icons.icon(name).pixmap(40, 40, *style).toImage()
        pixels = (image.pixelColor(x, y) for x in range(40) for y in range(40))
        return next(each for each in pixels if each.alpha() == 255).name()

    assert {ink(path.stem) for path in assets.resource("icons").iterdir()} == {
        qapp.palette().buttonText().color().name()
    }
    assert (
        len({ink("fit"), ink("fit", QIcon.Mode.Disabled), ink("fit", QIcon.Mode.Normal, QIcon.State.On)}) == 3
    )
