"""The window in a language whose every text is 40% longer than English, and has no ASCII letter.

What fits depends on the system's fonts, so that is tested on Linux alone.
"""

import ast
import gettext
import io
import os
import re
import runpy
import subprocess
import sys
from math import ceil

import pytest
from babel.messages import mofile
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QCalendarWidget,
    QComboBox,
    QDialogButtonBox,
    QLabel,
    QMenu,
    QTabBar,
    QTableView,
    QTextBrowser,
    QToolButton,
    QWidget,
)

from tests.support import ROOT, linux_only, write
from tests.ui.app.test_window import OWN_FOLDERS
from wordsearch_gui import languages
from wordsearch_gui.core import messages
from wordsearch_gui.languages.topics import topics_in
from wordsearch_gui.render.board.style import FONT_FAMILY

pytestmark = pytest.mark.slow

CATALOGUES = runpy.run_path(str(ROOT / "resources/translations/catalogues.py"))
ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "àƀçðéƒĝĥîĵķļṁñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ",
)
# Names, files, and what Qt translates itself. The puzzles here are Greek, so that they count for nothing.
TITLES = "|".join(each.name for each in languages.every())
NO_TEXT = re.compile(
    rf"WordSearch|{TITLES}|<[^>]*>|\S*[/\\]\S+|\.\w+|(Ctrl|Alt|Shift)\+\S+|F\d|Enter|Esc"
    r"|PDF|SVG|PNG|A[45]|Letter|[\d.]+ ?[x×] ?\w+"
)
THEMES = [each.title for each in topics_in(languages.english())]
SMALLEST = 700, 450
PUZZLE = "Γ Α Τ Α Ψ Ξ\nΣ Κ Υ Λ Ο Σ\nΖ Θ Ξ Ψ Ω Ζ\nΓ Α Τ Α Ζ Θ\n\nΓΑΤΑ\nΣΚΥΛΟΣ\nΣΚΥΛΙΣ\nΑΛΟΓΟ\nΑΛΟΓΟ\n"
DIALOGS = [
    *("new-puzzle", "add-words", "edit-word", "cell", "title", "your-games"),
    *("export", "block-list", "review-the-reading", "keys", "new-game", "stuck"),
]


def lengthened(text):
    parts = re.split(r"(\{[^}]*\})", text)
    parts[::2] = [part.translate(ACCENTED) for part in parts[::2]]
    added = ceil(0.4 * len("".join(parts[::2])))
    return "".join(parts) + (" éñţàö" * added)[:added]


@pytest.fixture(scope="module")
def template():
    return CATALOGUES["template"]()


@pytest.fixture
def user(launch, template, monkeypatch, tmp_path):
    for entry in filter(lambda each: each.id, template):
        entry.string = tuple(map(lengthened, entry.id)) if entry.pluralizable else lengthened(entry.id)
    mofile.write_mo(compiled := io.BytesIO(), template)
    messages.speak(gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))
    user, elide = launch(), QFontMetrics.elidedText
    user.elided = set()

    def watched(metrics, text, *arguments):
        if (shown := elide(metrics, text, *arguments)) != text and not NO_TEXT.fullmatch(text):
            user.elided.add(text)
        return shown

    monkeypatch.setattr(QFontMetrics, "elidedText", watched)
    user.puzzle = write(tmp_path / "γάτα.txt", PUZZLE)
    yield user
    messages.speak(messages.ENGLISH)


def is_qts_own(widget):
    box = widget.parent()
    return isinstance(box, QDialogButtonBox) and widget is box.button(QDialogButtonBox.StandardButton.Cancel)


def texts_of(widget):
    yield from (
        widget.windowTitle(),
        widget.toolTip(),
        widget.accessibleName(),
        widget.accessibleDescription(),
    )
    yield from (str(widget.property(name) or "") for name in ("text", "placeholderText", "specialValueText"))
    if isinstance(widget, QMenu):
        yield from (action.text() for action in widget.actions())
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    if isinstance(widget, QTextBrowser):
        yield widget.toPlainText()
    if isinstance(widget, QComboBox) and widget.findText(FONT_FAMILY) < 0:
        yield from map(widget.itemText, range(widget.count()))
    if isinstance(widget, QAbstractItemView) and (model := widget.model()):
        columns = range(model.columnCount() if isinstance(widget, QTableView) else 1)
        yield from (
            str(model.index(row, at).data() or "") for row in range(model.rowCount()) for at in columns
        )
        yield from (str(model.headerData(at, Qt.Orientation.Horizontal) or "") for at in columns)


def is_cut_off(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    has_text = (
        isinstance(widget, QLabel | QAbstractButton) and not isinstance(widget, QToolButton) and widget.text()
    )
    # Those that paint themselves elide their text.
    if not (has_text or isinstance(widget, QTabBar)):
        return False
    is_plain = type(widget).__module__.startswith("PySide6")
    return is_plain and widget.width() < widget.sizeHint().width()


def faults_in(user, window):
    QApplication.processEvents()
    window.grab()
    calendars = {part for each in window.findChildren(QCalendarWidget) for part in each.findChildren(QWidget)}
    widgets = [
        each
        for each in [window, *window.findChildren(QWidget)]
        if not (is_qts_own(each) or each in calendars)
    ]
    texts = {
        text for each in widgets if each.isVisible() or isinstance(each, QMenu) for text in texts_of(each)
    }
    english = {text for text in texts - {*THEMES} if re.search("[A-Za-z]", NO_TEXT.sub("", text))}
    cut = {str(each.property("text") or each) for each in widgets if each.isVisible() and is_cut_off(each)}
    return {f"not translated: {text}" for text in english} | {
        f"cut off: {text}" for text in cut | user.elided
    }


@linux_only
@pytest.mark.parametrize("size", [(1140, 780), (1024, 600), SMALLEST])
def test_the_start_screen_and_every_panel(user, size):
    frame = user.window.frame
    frame.resize(*size)
    faults = faults_in(user, frame)
    user.open(user.puzzle)
    user.choose("duplicate")
    user.choose("wrap-around-the-edges")
    for id in ("words", "check", "next", "discover", "leftover", "mode-edit", "mode-play", "hint"):
        user.window.check.list.setCurrentIndex(
            user.window.check.list.model().index(0, 0)
        ) if id == "next" else user.choose(id)
        user.wait()
        faults |= faults_in(user, frame)
    while user.action("hint").isEnabled():
        user.choose("hint")
        faults |= faults_in(user, frame)
    assert frame.size().toTuple() == size
    assert faults == set()


@linux_only
@pytest.mark.parametrize("id", DIALOGS)
def test_a_dialog(user, id):
    faults, least = [], []

    def look():
        dialog = next(each for each in QApplication.topLevelWidgets() if each.isVisible() and each.parent())
        if worker := getattr(dialog, "worker", None):
            user.qtbot.waitUntil(lambda: getattr(dialog, "settled", worker.idle), timeout=60_000)
        faults.append(faults_in(user, dialog))
        least.append(dialog.minimumSizeHint().height())
        dialog.done(0)

    user.open(user.puzzle)
    user.edit_at(0, 0)
    user.view.select([0])
    QTimer.singleShot(0, look)
    user.action(id).trigger()
    user.qtbot.waitUntil(lambda: bool(faults), timeout=60_000)
    assert (faults, least[0] <= SMALLEST[1]) == ([set()], True)


@pytest.mark.parametrize("text", ["", "Α Β Γ Δ\nΕ Ζ Η\nΘ Ι Κ Λ\n", "{", b"\xff\xd8\xff", b"PK\3\4"])
def test_a_file_that_cannot_be_opened(user, text):
    user.open(write(user.puzzle, text))
    assert user.message
    # Python's own account of damaged JSON is English.
    assert {each for each in faults_in(user, user.window.frame) if "expecting" not in each} == set()


def test_an_english_text_and_a_cut_one_are_noticed(user):
    label = QLabel("Plain", user.window.frame)
    label.setFixedWidth(10)
    label.show()
    assert faults_in(user, user.window.frame) == {"not translated: Plain", "cut off: Plain"}


def test_every_message_in_the_source_is_extracted(template):
    known = {(entry.context, entry.id[0] if entry.pluralizable else entry.id) for entry in template}
    for path in (ROOT / "wordsearch_gui").rglob("*.py"):
        calls = (each for each in ast.walk(ast.parse(path.read_bytes())) if isinstance(each, ast.Call))
        for call in calls:
            if (name := getattr(call.func, "id", "")) in CATALOGUES[
                "KEYWORDS"
            ] and path.name != "messages.py":
                texts = [ast.literal_eval(each) for each in call.args[: 2 if name == "InContext" else 1]]
                assert (None, *texts)[-2:] in known, (path, call.lineno)


SWITCHING = f"""{OWN_FOLDERS}
from PySide6.QtWidgets import QMessageBox
from wordsearch_gui.ui.app.application import Application

application = Application()

def report():
    box = QMessageBox(standardButtons=QMessageBox.StandardButton.Cancel)
    print(application._window.commands["hint"].iconText(), box.buttons()[0].text(), flush=True)

def begin(window):
    report()
    window.commands["language-de"].trigger()
    window.frame.destroyed.connect(lambda: (report(), application.quit()))

sys.exit(application.run(begin, opens=False))
"""


@linux_only
def test_the_window_follows_the_system_until_the_menu_overrides_it(tmp_path):
    environment = os.environ | {"LANGUAGE": "ru", "LC_ALL": "ru_RU.UTF-8", "PYTHONUTF8": "1"}
    done = subprocess.run(
        [sys.executable, "-c", SWITCHING], capture_output=True, timeout=60, cwd=tmp_path, env=environment
    )
    assert done.stdout.decode().splitlines() == ["Подсказка Отмена", "Tipp Abbrechen"]


@linux_only
@pytest.mark.parametrize("size", [(1366, 768), SMALLEST])
def test_make_and_each_kind_of_hand_out(user, size):
    frame = user.window.frame
    frame.resize(*size)
    user.paste("γάτα: ζώο\nσκύλος: φίλος\nάλογο: τρέχει")
    make = user.window.make
    make.choices.more.click()
    make.hand_out.fields.more.click()
    faults = faults_in(user, frame)
    user.click(make.hand_out_button)
    for button in make.hand_out.kinds.values():
        user.click(button)
        faults |= faults_in(user, frame)
    assert frame.size().toTuple() == size
    assert {each for each in faults if size != SMALLEST or "not translated" in each} == set()
