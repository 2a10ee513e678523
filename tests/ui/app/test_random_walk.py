"""WALK_STEPS=5000 pytest tests/ui/app/test_random_walk.py -s takes the long walk, and WALK_SEED another."""

import gc
import os
import random
import sys
from datetime import timedelta
from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.support import DATA, as_tuples, every_path, own_place_oracle, write, write_pair
from tests.ui.conftest import MONDAY
from wordsearch_gui.core.play import calendar
from wordsearch_gui.ui.files.output.page_dialog import PageDialog
from wordsearch_gui.ui.kit import appearance, dialogs
from wordsearch_gui.ui.play.shelf import ShelfDialog
from wordsearch_gui.ui.state import document

pytestmark = pytest.mark.slow

SEED = int(os.environ.get("WALK_SEED", "7"))
STEPS = int(os.environ.get("WALK_STEPS", "300"))
# These leave the app, or wait for a person.
AVOIDED = ("quit", "add-to-desktop", "remove-from-desktop", "about-wordsearch", "print", "review-the-reading")
KEYS = ["A", "B", "E", ".", Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_End, Qt.Key.Key_Return]
KEYS += [Qt.Key.Key_Backspace, Qt.Key.Key_Delete, Qt.Key.Key_Space, Qt.Key.Key_Right]


def resident_megabytes():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    if sys.platform != "linux":
        return 0
    with open("/proc/self/statm") as stream:
        return int(stream.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def assert_drawn_as_the_oracle_says(user):
    user.wait()
    if user.document.sheet and not user.document.answer:
        user.choose("solve-again")
    if user.view.play.answer:
        found = user.view.play.game.found
        drawn = {path.location for path in user.grid.scene.paths.by_word if path}
        assert user.view.play.finished or drawn == set(filter(None, found.values()))
    mode = user.view.mode
    if not user.document.sheet:
        return
    user.view.may_reveal = lambda: True
    user.choose("mode-solve")
    user.view.show_only_selected(False)
    if scene := user.grid.scene:
        sheet = user.document.sheet
        assert scene.grid == sheet.grid
        places = [path and path.location for path in scene.paths.by_word]
        if sheet.rules.bends:
            assert_true_paths(sheet, places)
        else:
            drawn = [as_tuples([place] if place else []) for place in places]
            assert drawn == own_place_oracle(sheet.grid.rows, sheet.words, sheet.rules.wrap)
    user.view.set_mode(mode)


def assert_true_paths(sheet, places):
    """Which of a bending word's paths is its own depends on the other words, so any true one will do."""
    rows = [[cell.upper() for cell in row] for row in sheet.grid.rows]
    for word, place in zip(sheet.words, places, strict=True):
        paths = every_path(rows, word.upper().replace(" ", ""), sheet.rules.bends, sheet.rules.wrap)
        assert set(place.cells) in map(set, paths) if place else not paths, word


@pytest.mark.parametrize("weekday", range(7))
def test_a_walk_from_each_days_puzzle(user, tmp_path, monkeypatch, request, weekday):
    monkeypatch.setattr(calendar, "today", lambda: MONDAY + timedelta(days=weekday))
    user.choose("todays-puzzle")
    assert bool(user.document.sheet.rules.bends) == (weekday in (3, 4, 6))
    assert_drawn_as_the_oracle_says(user)
    walk(user, tmp_path, monkeypatch, request, SEED + weekday, steps=25)


def walk(user, tmp_path, monkeypatch, request, seed, steps):
    """Gives the megabytes in use after each fifth of the steps."""
    # The walk may end in the dark, which the next test would inherit.
    request.addfinalizer(lambda: appearance.apply("system"))
    # The window draws its seeds and themes from here.
    random.seed(seed)
    chance, window = random.Random(seed), user.window
    sources = [
        DATA / "planets.pz",
        write_pair(tmp_path, ["ABE", "EBA"], ["ABE", "BB", "EEE"]),
        tmp_path / "absent.pz",
    ]
    sources += [write(tmp_path / "two.json", '{"grid": ["ABXE", "QBZA"], "words": ["AB"]}\n' * 2)]
    targets = [tmp_path / name for name in ("a.pz", "b.json", "c.txt", "e.wordsearch", "no/d.json")]

    def word():
        return "".join(chance.choices("ABE", k=chance.randint(1, 4)))

    def save_name(_parent, title, *_):
        return str(tmp_path / "key.pdf" if title == "Export" else chance.choice(targets)), ""

    def type_in_make():
        if window.shown_make:
            window.make.list.editor.text.appendPlainText(word())

    monkeypatch.setattr(ShelfDialog, "exec", lambda dialog: dialog.day_button.click() or True)
    monkeypatch.setattr(
        dialogs, "ask", lambda _parent, _question, _detail, *choices: chance.choice([None, *choices])
    )
    monkeypatch.setattr(dialogs, "ask_texts", lambda _parent, _title, fields: [word() for _ in fields])
    monkeypatch.setattr(dialogs, "ask_lines", lambda *_: word())
    monkeypatch.setattr(dialogs, "ask_form", lambda *_: True)
    monkeypatch.setattr(PageDialog, "exec", lambda dialog: dialog.done(1) or True)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(chance.choice(sources)), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", save_name)
    window.settings.put("dictionary", str(write(tmp_path / "few.txt", "abba\nbabe\nmars\n")))
    window.discover._pick(str(tmp_path / "few.txt"))
    actions = [action for action in window.commands if action not in map(user.action, AVOIDED)]

    def drag():
        if user.grid.scene:
            user.drag(*((chance.uniform(-2, 4), chance.uniform(-2, 5)) for _ in range(chance.randint(1, 3))))

    def choose_in_panel():
        panel = chance.choice([window.check, window.discover])
        panel.list.setCurrentIndex(panel.list.texts.index(chance.randrange(3)))

    moves = [
        (10, lambda: chance.choice([action for action in actions if action.isEnabled()]).trigger()),
        (1, lambda: window.commands["open"].trigger()),
        (4, lambda: user.qtbot.keyClick(user.grid, chance.choice(KEYS))),
        (1, lambda: user.click_cell(chance.randrange(-1, 5), chance.randrange(-1, 5))),
        (2, lambda: window.commands[f"mode-{chance.choice(['solve', 'play', 'play', 'edit'])}"].trigger()),
        (3, drag),
        (2, type_in_make),
        (1, lambda: user.click_word(chance.randrange(3))),
        (1, lambda: window.words.find_box.setText(chance.choice(["", word()]))),
        (1, lambda: user.document.turn_to(chance.randrange(3))),
        (1, choose_in_panel),
        (1, user.document.worker.cancel_shown),
        # So that edits are also solved in the worker, as those of a large puzzle are.
        (1, lambda: monkeypatch.setattr(document, "INSTANT_CELLS", chance.choice([0, 12_000]))),
    ]
    weights, memory = [weight for weight, _ in moves], []
    for step in range(1, steps + 1):
        chance.choices(moves, weights)[0][1]()
        # Often, the next action comes while a job is still running.
        user.wait() if chance.random() < 0.6 else QApplication.processEvents()
        if step % 25 == 0:
            assert_drawn_as_the_oracle_says(user)
        if step % (steps // 5) == 0:
            memory.append(round(resident_megabytes()))
    return memory


def test_a_random_walk(user, tmp_path, monkeypatch, request):
    memory = walk(user, tmp_path, monkeypatch, request, SEED, STEPS)
    print(f"Megabytes after each fifth of {STEPS} actions: {memory}")
    # A leak grows all the time, but a reader's first use takes its memory once.
    assert min(after - before for before, after in pairwise(memory)) < 8
