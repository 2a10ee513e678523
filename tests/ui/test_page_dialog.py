import re
from fnmatch import fnmatchcase

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.render.test_worksheets import flowing, made
from tests.support import write_pair
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.render import exports, fonts
from wordsearch_gui.ui.files.page_dialog import PageDialog


@pytest.fixture
def dialog(user, tmp_path):
    user.open(made(tmp_path, "farm.wordsearch", "--count", "5"))
    return PageDialog(user.grid, "Export", user.window.settings, user.document.answer, user.document)


def test_a_made_puzzle_gets_worksheet_and_key_with_the_typed_texts(dialog, tmp_path):
    dialog.title.setText("La granja")
    dialog.instructions.setPlainText("Busca las palabras.")
    dialog.labels["name"].setText("Nombre")
    dialog.accept()
    pdf = tmp_path / "o.pdf"
    pdf.write_bytes(exports.exported_files(str(pdf), dialog.printouts, "a4", unwatched)[str(pdf)])
    blank, key = flowing(pdf)
    assert all(text in blank for text in ("La granja", "Busca las palabras.", "Nombre:", "Date:"))
    assert key.startswith("La granja Answer key")


def test_a_book_takes_all_puzzles_and_the_preview_scrolls_to_its_end(dialog):
    dialog.show()
    dialog.boxes["sheet"].setCurrentIndex(dialog.boxes["sheet"].findData("book"))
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
    user.choose("Print")
    assert said[0].startswith("1 page. No font on this computer has Ж")


@pytest.mark.parametrize("name", ["IMG_1234.JPG", "CITIES.PZ", "cities.pz", "scan.heic"])
def test_a_file_dialog_that_matches_case_shows_capitals_too(user, monkeypatch, name):
    kinds = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *given: kinds.append(given[3]) or ("", ""))
    user.choose("Open")
    assert any(fnmatchcase(name, each) for each in re.search(r"\((.*?)\)", kinds[0])[1].split())
