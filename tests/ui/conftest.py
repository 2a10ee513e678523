from datetime import date

import pytest
from PySide6.QtCore import QPoint, QPointF, QSettings, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QPlainTextEdit

from wordsearch_gui.core.play import calendar
from wordsearch_gui.ui.app.frame import Frame
from wordsearch_gui.ui.app.window import MainWindow
from wordsearch_gui.ui.files.keeping import recovery
from wordsearch_gui.ui.files.output import output_commands
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.state import settings

MONDAY = date(2026, 1, 5)


class User:
    """Drives one window as a person would."""

    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self.monkeypatch = qtbot, monkeypatch
        self.answers, self.questions = [], []
        monkeypatch.setattr(dialogs, "ask", self._answer)
        self.window = window = MainWindow(Frame())
        window.frame.pages.setCurrentWidget(window.frame.start_screen)
        self.document, self.grid, self.table = window.document, window.grid, window.words.table
        self.view = window.view
        window.frame.resize(1100, 720)
        with qtbot.waitActive(window.frame):
            window.frame.show()
            window.frame.activateWindow()

    def _answer(self, _parent, question, detail, *choices):
        self.questions.append(f"{question} {detail}".strip())
        answer = self.answers.pop(0)
        return answer and {str(each): each for each in choices}[answer]

    def fill_in(self, id, text):
        """Picks a menu entry, and types into the dialog that follows."""

        def type_and_accept():
            dialog = QApplication.activeModalWidget()
            self.qtbot.waitUntil(dialog.isActiveWindow)
            for position, part in enumerate(text.split("\t")):
                if position:
                    self.qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
                self.qtbot.keyClicks(dialog.focusWidget(), part)
            has_lines = isinstance(dialog.focusWidget(), QPlainTextEdit)
            held = Qt.KeyboardModifier.ControlModifier if has_lines else Qt.KeyboardModifier.NoModifier
            self.qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return, held)

        QTimer.singleShot(0, type_and_accept)
        self.choose(id)
        self.activate()

    def activate(self):
        self.window.frame.activateWindow()
        self.qtbot.waitUntil(self.window.frame.isActiveWindow)

    @property
    def rows(self):
        return list(self.document.sheet.grid.rows)

    def wait(self):
        def is_settled():
            return self.document.worker.idle and (not self.window.make or self.window.make.settled)

        self.qtbot.waitUntil(is_settled, timeout=60_000)
        QApplication.processEvents()

    def action(self, id):
        return self.window.commands[id]

    def choose(self, id, path=None):
        """Picks a menu entry, and `path` in the file dialog that follows."""
        if path:
            for dialog in ("getOpenFileName", "getSaveFileName"):
                self.monkeypatch.setattr(QFileDialog, dialog, lambda *_, **__: (str(path), ""))
        action = self.action(id)
        assert action.isEnabled(), id
        action.trigger()
        self.wait()

    def open(self, path):
        self.choose("open", path)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.choose("paste-puzzle")

    def click(self, button):
        assert button.isVisible()
        assert button.isEnabled()
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(8, button.height() // 2))
        self.wait()

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(QApplication.focusWidget() or self.window.frame, key, modifier)
        self.wait()

    def type(self, text):
        for character in text:
            self.press(character)

    def cell_rect(self, row, column):
        """As shown on screen; -1 and one past the last are the ring."""
        first = self.grid.visualRect(self.grid.grid.index(0, 0))
        return first.translated(column * first.width(), row * first.height())

    def click_cell(self, row, column):
        self.grid.setFocus()
        self.qtbot.mouseClick(
            self.grid.viewport(), Qt.MouseButton.LeftButton, pos=self.cell_rect(row, column).center()
        )

    def edit_at(self, row, column):
        self.action("mode-edit").trigger()
        self.click_cell(row, column)

    def drag(self, *points, release=True):
        """Through these places on screen, which may lie between cells or beyond the grid."""
        target, left = self.window.board.shown, Qt.MouseButton.LeftButton
        target = target.viewport() if target is self.grid else target
        first, *rest = (self.point(*each) for each in points)
        self.qtbot.mousePress(target, left, pos=first)
        for point in rest:
            self.qtbot.mouseMove(target, point)
        if release:
            self.qtbot.mouseRelease(target, left, pos=[first, *rest][-1])

    def point(self, row, column):
        if self.view.shows_picture:
            pixel = QPointF(*self.document.picture.pixel(row, column))
            return self.window.board.picture.to_widget().map(pixel).toPoint()
        first = self.cell_rect(0, 0)
        return first.center() + QPoint(round(column * first.width()), round(row * first.height()))

    def click_word(self, row):
        place = self.table.visualRect(self.table.model().index(row, 0)).center()
        self.table.setFocus()
        self.qtbot.mouseClick(self.table.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def colour(self, row, column):
        """Above the letter, inside where a level or upright capsule would be."""
        box, picture = self.cell_rect(row, column), self.grid.viewport().grab().toImage()
        return picture.pixelColor(box.center().x(), box.top() + round(box.height() * 0.22))

    def coloured(self, row, columns):
        return [column for column in columns if self.colour(row, column).hsvSaturation() > 14]

    @property
    def listed(self):
        model = self.table.model()
        cells = [[model.index(row, column).data() for column in range(5)] for row in range(model.rowCount())]
        return [" ".join(filter(None, row)) for row in cells]

    def send_text(self, text):
        """As an input method does, for letters that the test's keyboard lacks."""
        commit = QInputMethodEvent()
        commit.setCommitString(text)
        QApplication.sendEvent(self.grid, commit)
        self.wait()

    def crash(self):
        """Leaves the recovery copy as a dead process would."""
        self.window.recovery.shut_down()
        self.window.recovery._lock.unlock()
        self.window.recovery.shut_down = self.window.recovery.discard = lambda: None
        self.window.shut_down()
        self.window.frame.hide()

    @property
    def message(self):
        return self.window.banner.message.text() if self.window.banner.isVisible() else ""


@pytest.fixture
def launch(qtbot, monkeypatch, tmp_path_factory):
    """Opens windows that share one fresh set of settings."""
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path_factory.mktemp("settings"))
    )
    copies = tmp_path_factory.mktemp("recovery")
    monkeypatch.setattr(recovery, "recovery_folder", lambda: copies)
    data = tmp_path_factory.mktemp("data")
    monkeypatch.setattr(settings, "data_folder", lambda: data)
    monkeypatch.setattr(output_commands, "_DIALOG_NEEDS_A_PRINTER", False)
    monkeypatch.setattr(calendar, "today", lambda: MONDAY)
    users = []

    def start():
        users.append(User(qtbot, monkeypatch))
        return users[-1]

    yield start
    for each in users:
        for dialog in each.window.frame.findChildren(QDialog):
            dialog.done(0)
        each.window.shut_down()
        each.window.frame.hide()
        each.window.frame.deleteLater()


@pytest.fixture
def user(launch):
    return launch()
