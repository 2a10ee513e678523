import re
from fnmatch import fnmatchcase

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.importers.pictures.test_pictures import packed, sheet
from tests.render.export.test_exports import puzzle
from tests.render.pages.test_worksheets import CLUED, ROWS, flowing, made
from tests.support import write, write_pair
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.render.export import exports
from wordsearch_gui.render.pages import fonts
from wordsearch_gui.ui.files.output.page_dialog import PageDialog

pytestmark = pytest.mark.slow


@pytest.fixture
def dialog(user, tmp_path):
    user.open(made(tmp_path, "farm.wordsearch", "--count", "5"))
    return PageDialog(user.grid, user.window.settings, user.document)


def test_a_made_puzzle_gets_worksheet_and_key_with_the_typed_texts(dialog, tmp_path):
    dialog.form.controls["title"].setText("La granja")
    dialog.form.controls["instructions"].setPlainText("Busca las palabras.")
    dialog.form.controls["name_label"].setText("Nombre")
    dialog.accept()
    pdf = tmp_path / "o.pdf"
    pdf.write_bytes(
        exports.exported_files(str(pdf), dialog.pages.printouts, dialog.pages.options, unwatched)[str(pdf)]
    )
    blank, key = flowing(pdf)
    assert all(text in blank for text in ("La granja", "Busca las palabras.", "Nombre:", "Date:"))
    assert key.startswith("La granja Answer key")


def test_a_book_takes_all_puzzles_and_the_preview_scrolls_to_its_end(dialog):
    dialog.show()
    pick(dialog, "sheet", "book")
    assert (dialog.count.text(), len(dialog.preview.pages)) == ("8 pages", 8)
    first, bar = dialog.preview.viewport().grab().toImage(), dialog.preview.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert dialog.preview.viewport().grab().toImage() != first
    dialog.reject()


def test_a_letter_that_no_font_has_is_a_warning_on_opening_and_before_printing(user, tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "_has_glyph", lambda letter: letter != "Ж")
    user.open(write_pair(tmp_path, ["ЖУК"], ["ЖУК"]))
    assert user.message.startswith("No font on this computer has Ж (U+0416),")
    said = []
    monkeypatch.setattr(
        PageDialog, "exec", lambda dialog: said.append(dialog.count.text()) or dialog.reject()
    )
    user.choose("print")
    assert said[0].startswith("1 page. No font on this computer has Ж")


@pytest.mark.parametrize("name", ["IMG_1234.JPG", "CITIES.PZ", "cities.pz", "scan.heic"])
def test_a_file_dialog_that_matches_case_shows_capitals_too(user, monkeypatch, name):
    kinds = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *given: kinds.append(given[3]) or ("", ""))
    user.choose("open")
    assert any(fnmatchcase(name, each) for each in re.search(r"\((.*?)\)", kinds[0])[1].split())


def accept_pages(monkeypatch, choose=lambda dialog: None):
    monkeypatch.setattr(PageDialog, "exec", lambda dialog: choose(dialog) or dialog.accept() or True)


def pick(dialog, key, value):
    assert dialog.form.controls[key].offers(value)
    dialog.form.controls[key].choose(value)


def pick_whole_picture(dialog):
    pick(dialog, "sheet", "picture")
    assert not dialog.form.controls["whole_picture"].isChecked()
    dialog.form.controls["whole_picture"].setChecked(True)


@pytest.mark.parametrize("listing", ["words", "none"])
def test_a_blank_page_starts_with_its_clues_every_time(user, tmp_path, monkeypatch, listing):
    user.open(puzzle(tmp_path, ROWS, CLUED))
    accept_pages(
        monkeypatch, lambda dialog: pick(dialog, "sheet", "blank") or pick(dialog, "listing", listing)
    )
    user.choose("export", tmp_path / "words.pdf")
    accept_pages(monkeypatch)
    user.choose("export", tmp_path / "clues.pdf")
    (words,), (clues,) = flowing(tmp_path / "words.pdf"), flowing(tmp_path / "clues.pdf")
    assert ("gato" in words, "gato" in clues, "Maúlla" in clues) == (listing == "words", False, True)


def test_a_page_of_clues_names_the_words_that_have_none(user, tmp_path):
    user.open(puzzle(tmp_path, ROWS, [CLUED[0], "sol"]))
    dialog = PageDialog(user.grid, user.window.settings, user.document)
    pick(dialog, "sheet", "blank")
    assert dialog.count.text() == "1 page. Printed for want of a clue: sol."
    dialog.reject()


@pytest.mark.parametrize("name", ["p.png", "p-2.png"])
def test_no_page_replaces_the_open_picture(user, tmp_path, monkeypatch, name):
    before = packed(sheet().image)
    user.open(write(tmp_path / name, before))
    accept_pages(monkeypatch, lambda dialog: pick(dialog, "sheet", "both"))
    user.choose("export", tmp_path / "p.png")
    assert ("the puzzle was read from it" in user.message, user.questions) == (True, [])
    assert [each.read_bytes() for each in tmp_path.glob("p*.png")] == [before]


def test_pages_left_from_a_longer_export_are_named(user, tmp_path, monkeypatch):
    user.open(puzzle(tmp_path, ROWS, CLUED))
    for name in ("o.svg", "o-2.svg"):
        write(tmp_path / name, "earlier")
    accept_pages(monkeypatch)
    user.choose("export", tmp_path / "o.svg")
    assert ("o-2.svg is left" in user.message, (tmp_path / "o-2.svg").read_text()) == (True, "earlier")


def test_nothing_of_a_book_passes_to_the_next_file(dialog, user, tmp_path):
    pick(dialog, "sheet", "book")
    pick(dialog, "paper", "6x9")
    dialog.form.controls["press"].setChecked(True)
    for name in ("title", "author"):
        dialog.form.controls[name].setText("Pen Name")
    dialog.form.controls["copyright"].setPlainText("Pen Name")
    dialog.accept()
    user.open(made(tmp_path, "spelling.wordsearch"))
    later = PageDialog(user.grid, user.window.settings, user.document)
    assert (later.form.options.sheet, later.form.options.paper.name) == ("both", "a4")
    pick(later, "sheet", "book")
    assert (later.form.options.press, "Pen Name" in repr(later.form.options)) == (False, False)
    later.reject()


def test_habits_are_remembered_and_what_no_longer_applies_is_dropped(dialog, user):
    pick(dialog, "sheet", "book")
    dialog.form.controls["press"].setChecked(True)
    pick(dialog, "sheet", "key")
    pick(dialog, "paper", "a5")
    dialog.form.controls["date_label"].clear()
    dialog.accept()
    assert (dialog.pages.options.sheet, dialog.pages.options.press) == ("key", False)
    later = PageDialog(user.grid, user.window.settings, user.document)
    options = later.pages.options
    assert (options.sheet, options.paper.name, options.name_label, options.date_label) == (
        "key",
        "a5",
        None,
        "",
    )
    later.reject()
