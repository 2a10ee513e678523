"""Takes the guide's pictures: xvfb-run -s "-screen 0 1400x900x24" python resources/samples/screenshots.py"""

import os
import tempfile
import time
from pathlib import Path

os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = tempfile.mkdtemp()

from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from wordsearch_gui import languages
from wordsearch_gui.core import edits
from wordsearch_gui.core.order import BOOK, GAME
from wordsearch_gui.core.play.deal import FILLED, Deal
from wordsearch_gui.core.play.dealing import game_of
from wordsearch_gui.formats.reading import Reading
from wordsearch_gui.languages import topics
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
    while not (document.worker.idle and (not window.make or window.make.settled)):
        application.processEvents()
        time.sleep(0.02)


def take(name, widget=window.frame):
    settle()
    widget.grab().save(str(path := ROOT / "docs" / "guide" / f"{name}.png"))
    Image.open(path).convert("RGB").quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)


def choose(*ids):
    for id in ids:
        window.commands[id].trigger()
        settle()


def take_dialog(id, name):
    def visit():
        take(name, dialog := application.activeModalWidget())
        dialog.done(0)

    QTimer.singleShot(300, visit)
    choose(id)


def open_sample(name):
    document.close()
    window.files.open_path(str(ROOT / "data" / name))
    settle()


def topic(name):
    return topics.search(name, topics.topics_in(languages.english()))[0].topic


def make_from(*names):
    document.close()
    choose("make")
    for name in names:
        window.make.list.topics.chosen.emit(topic(name))
        settle()


def hand_out(name, kind=None):
    window.make.hand_out_button.click()
    settle()
    if kind:
        window.make.hand_out.kinds[kind].click()
    take(name)
    window.make.back_button.click()


take("start")
open_sample("garden.jpg")
take("photo")
open_sample("cities.pz")
take("solve")
game = game_of(topics.theme_of(topic("fruit")), Deal(FILLED), 2, languages.block_list())
document.open("", lambda _: Opened([Reading(game)]))
settle()
choose("mode-play", *["hint"] * 18)
take("play")

make_from("volcanoes")
take("topics")
hand_out("game", GAME)
make_from("pirates", "space", "birds", "baking")
hand_out("book", BOOK)
make_from()
window.make.list.editor.text.insertPlainText(WORDS.replace(" ", "\n"))
QTest.keyClicks(window.make.choices.controls["title"], "By the River")
take("make")
window.make.choices.controls["versions"].setValue(6)
settle()
hand_out("print")
choose("undo")

made = document.sheet
document.open_unsaved([made])
settle()
cell = document.answer.places[made.words.index("kingfisher")].cells[4]
document.change(edits.set_letters(made, {cell: "X"}), [cell])
choose("mode-edit")
take("edit")
choose("mode-solve", "check")
window.check.list.setCurrentIndex(window.check.list.model().index(0, 0))
take("check")
QFileDialog.getSaveFileName = lambda *_: (os.path.join(os.environ["XDG_DATA_HOME"], "river.pz"), "")
take_dialog("save-as", "save")
window.shut_down()
