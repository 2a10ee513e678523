import re

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence, QTextCursor

from tests.support import ROOT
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
    assert reader.page.path.name == "start.md"
    assert contents.item(contents.count() - 1).text() == "Save your work"
    text, target = re.search(r"\[([\w ]+)\]\(([\w-]+\.md)", reader.page.markdown).groups()
    cursor = reader.document().find(text)
    while not cursor.charFormat().isAnchor():
        cursor = reader.document().find(text, cursor)
    cursor.setPosition(cursor.selectionStart() + 1, QTextCursor.MoveMode.MoveAnchor)
    reader.setTextCursor(cursor)
    qtbot.mouseClick(reader.viewport(), LEFT, pos=reader.cursorRect().center())
    assert (reader.page.path.name, contents.currentItem().text()) == (target, reader.page.title)
    (overview,) = contents.findItems("Play", Qt.MatchFlag.MatchExactly)
    qtbot.mouseClick(contents.viewport(), LEFT, pos=contents.visualItemRect(overview).center())
    assert reader.loadResource(2, QUrl("play.png")).width() > 100
    for name in (target, "start.md"):
        qtbot.mouseClick(manual.back_button, LEFT)
        assert reader.page.path.name == name
    assert not manual.back_button.isEnabled()


def test_the_guide_lists_all_its_pages_and_each_has_a_picture_and_no_shell():
    pages = read_pages()
    assert {page.path for page in pages} == set((ROOT / "docs/guide").glob("*.md"))
    assert all("![" in page.markdown and "--" not in page.markdown.replace("---", "") for page in pages)


def test_every_link_in_the_docs_arrives():
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.is_file(), (page, name)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], page


def test_a_link_out_of_the_manual_is_not_followed(manual):
    for link in ("../changelog.md", "other:play.md"):
        manual.reader.anchorClicked.emit(QUrl(link))
    assert not manual.reader.trail


def test_search_steps_through_the_pages(manual, qtbot):
    qtbot.keyClicks(manual.search, "clue")
    listed = [each.title for row, each in enumerate(read_pages()) if not manual.contents.isRowHidden(row)]
    seen = set()
    for _ in range(30):
        assert manual.reader.textCursor().selectedText().lower() == "clue"
        seen.add(manual.reader.page.title)
        qtbot.keyClick(manual.search, Qt.Key.Key_Return)
    assert seen == set(listed)
    qtbot.keyClicks(manual.search, "zz")
    assert manual.matches.text() == "Not found"


def test_the_list_of_keys_has_every_action_with_one(user):
    user.choose("keys")
    keys = user.window.frame.findChild(KeyList)
    assert keys.isVisible() and not keys.isModal()
    text = keys.page.toPlainText()
    for action in user.window.commands:
        if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            assert f"{action.text().replace('&', '').rstrip('…')}\n{key}\n" in text + "\n"
    assert "Join a digraph\n+" in text
