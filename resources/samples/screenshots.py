"""Takes the guide's pictures: xvfb-run -s "-screen 0 1400x900x24" python resources/samples/screenshots.py"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = tempfile.mkdtemp()

from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from wordsearch_gui import languages
from wordsearch_gui.core import edits
from wordsearch_gui.core.play.deal import FILLED, Deal
from wordsearch_gui.core.play.dealing import game_of
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.languages.themes import themes_in
from wordsearch_gui.ui.app.application import Application
from wordsearch_gui.ui.state.origin import Opened

ROOT = Path(__file__).parents[2]
WORDS = "otter heron badger weasel salmon willow beaver kingfisher dragonfly newt reed pebble"

application = Application()
window = application.show_window()
window.frame.resize(1040, 660)
document = window.document


def settle():
    QTest.qWait(500)
    while not document.worker.idle:
        QTest.qWait(100)


def take(name, widget=window.frame):
    settle()
    widget.grab().save(str(path := ROOT / "docs" / "guide" / f"{name}.png"))
    Image.open(path).convert("RGB").quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def choose(*ids):
    for id in ids:
        window.commands[id].trigger()
        settle()


def in_dialog(id, name, prepare=lambda dialog: None, accept=False):
    def visit():
        prepare(dialog := application.activeModalWidget())
        QTest.qWait(1500)
        take(name, dialog)
        dialog.accept() if accept else dialog.done(0)

    QTimer.singleShot(300, visit)
    choose(id)


def open_sample(name):
    document.close()
    window.files.open_path(str(ROOT / "data" / name))
    settle()


def type_words(dialog):
    dialog.words.setPlainText(WORDS.replace(" ", "\n"))
    dialog.form.title.setText("By the River")


def choose_book(dialog):
    dialog.scope.setCurrentIndex(1)
    dialog.form.boxes["sheet"].setCurrentIndex(dialog.form.boxes["sheet"].findData("book"))


take("start")
open_sample("garden.jpg")
take("photo")
open_sample("cities.pz")
take("solve")
themes = themes_in(languages.english())
game = game_of(next(each for each in themes if each.name == "Fruit"), Deal(FILLED), 2, languages.block_list())
document.open("", lambda _: Opened([Reading(game)]))
settle()
choose("mode-play", *["hint"] * 22)
take("play")
choose("mode-solve")
in_dialog("make", "make", type_words, accept=True)
in_dialog("export", "print")
made = document.sheet
cell = document.answer.places[made.words.index("kingfisher")].cells[4]
document.change(edits.set_letters(made, {cell: "X"}), [cell])
choose("mode-edit")
take("edit")
choose("mode-solve", "check")
window.check.list.setCurrentIndex(window.check.list.model().index(0, 0))
take("check")
document.open_unsaved([replace(made, title=title) for title in (made.title, "On the Bank", "Downstream")])
settle()
in_dialog("export", "book", choose_book)
document.open_unsaved([made])
settle()
QFileDialog.getSaveFileName = lambda *_: (os.path.join(os.environ["XDG_DATA_HOME"], "river.pz"), "")
in_dialog("save-as", "save")
window.shut_down()
