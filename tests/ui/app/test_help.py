import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence, QTextCursor

from wordsearch_gui.ui.app.key_list import KeyList
from wordsearch_gui.ui.app.manual.pages import read_pages
from wordsearch_gui.ui.app.manual.window import Manual

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def manual(user):
    user.press(Qt.Key.Key_F1)
    manual = user.window.frame.findChild(Manual)
    assert manual.isVisible() and not manual.isModal()
    return manual


def test_links_contents_and_back(manual, qtbot):
    reader, contents = manual.reader, manual.contents
    assert reader.page.path.name == "window.md"
    assert contents.item(contents.count() - 1).text() == "Architecture"
    text, target = re.search(r"\[([\w ]+)\]\(([\w-]+\.md)", reader.page.markdown).groups()
    cursor = reader.document().find(text)
    while not cursor.charFormat().isAnchor():
        cursor = reader.document().find(text, cursor)
    cursor.setPosition(cursor.selectionStart() + 1, QTextCursor.MoveMode.MoveAnchor)
    reader.setTextCursor(cursor)
    qtbot.mouseClick(reader.viewport(), LEFT, pos=reader.cursorRect().center())
    assert (reader.page.path.name, contents.currentItem().text()) == (target, reader.page.title)
    (overview,) = contents.findItems("Overview", Qt.MatchFlag.MatchExactly)
    qtbot.mouseClick(contents.viewport(), LEFT, pos=contents.visualItemRect(overview).center())
    assert reader.loadResource(2, QUrl("docs/window.png")).width() > 100
    for name in (target, "window.md"):
        qtbot.mouseClick(manual.back_button, LEFT)
        assert reader.page.path.name == name
    assert not manual.back_button.isEnabled()


def test_every_link_arrives(manual):
    reader = manual.reader
    for page in read_pages():
        for link in set(re.findall(r"\]\(([\w/.-]*(?:\.md|#)[^)]*)\)", page.markdown)):
            reader.page = page
            reader.anchorClicked.emit(url := QUrl(link))
            assert reader.page.path.name == (url.fileName() or page.path.name), link
            assert (reader.textCursor().position() > 0) == url.hasFragment(), (page.title, link)
            assert reader.viewport().rect().intersects(reader.cursorRect()), link


def test_a_link_out_of_the_manual_is_not_followed(manual):
    for link in ("../pyproject.toml", "other:files.md"):
        manual.reader.anchorClicked.emit(QUrl(link))
    assert not manual.reader.trail


def test_search_steps_through_the_pages(manual, qtbot):
    qtbot.keyClicks(manual.search, "hidden")
    listed = [each.title for row, each in enumerate(read_pages()) if not manual.contents.isRowHidden(row)]
    seen = set()
    for _ in range(30):
        assert manual.reader.textCursor().selectedText().lower() == "hidden"
        seen.add(manual.reader.page.title)
        qtbot.keyClick(manual.search, Qt.Key.Key_Return)
    assert seen == set(listed)
    qtbot.keyClicks(manual.search, "zz")
    assert manual.matches.text() == "Not found"


def test_a_bar_in_a_table_has_no_backslash(manual, qtbot):
    qtbot.keyClicks(manual.search, "--directions easy")
    assert "easy|medium|hard" in manual.reader.toPlainText()


def test_the_list_of_keys_has_every_action_with_one(user):
    user.choose("Keys")
    keys = user.window.frame.findChild(KeyList)
    assert keys.isVisible() and not keys.isModal()
    text = keys.page.toPlainText()
    for action in user.window.commands:
        if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            assert f"{action.text().replace('&', '').rstrip('…')}\n{key}\n" in text + "\n"
    assert "Join a digraph\n+" in text
