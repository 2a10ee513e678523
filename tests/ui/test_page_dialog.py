import pytest

from tests.render.test_worksheets import flowing, made
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.render import exports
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
