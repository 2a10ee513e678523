import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication

from tests.core.proofing.test_proofing import ROWS, WORDS
from tests.render.export.test_exports import texts
from tests.support import write_pair
from wordsearch_gui.ui.files.output import output_commands
from wordsearch_gui.ui.files.output.page_dialog import PageDialog


@pytest.fixture
def teacher(user, tmp_path):
    user.open(write_pair(tmp_path, ROWS, WORDS))
    return user


def pick(user, panel, beginning):
    row = next(at for at, text in enumerate(panel.list.texts.stringList()) if text.startswith(beginning))
    panel.list.setCurrentIndex(panel.list.texts.index(row))
    user.wait()


def findings(user):
    return [text.split("\n")[0] for text in user.window.check.list.texts.stringList()]


def test_the_list_explains_a_missing_word(teacher):
    assert teacher.listed[0] == "TIGER the grid has TIGFR, cell (0,3) differs"
    teacher.click_word(0)
    assert list(teacher.window.view.scene().marks) == [(0, 3)]


def test_occurrences_are_stepped_through(teacher):
    teacher.choose("check")
    pick(teacher, teacher.window.check, "Repeated: CAT")
    starts = []
    for _ in range(3):
        starts.append(teacher.window.view.scene().lit[0].location.start)
        teacher.press(Qt.Key.Key_F4)
    assert starts == [(2, 0), (2, 5), (2, 0)]


@pytest.mark.parametrize(
    "name", ["Near miss: TIGER", "Repeated: CAT", "Rude word: DAMN", "Listed twice: GRAPE"]
)
def test_a_repair_is_one_step_of_undo(teacher, name):
    teacher.choose("check")
    before = findings(teacher)
    pick(teacher, teacher.window.check, name)
    teacher.window.check.repair_button.click()
    teacher.wait()
    assert findings(teacher) == [each for each in before if each != name]
    teacher.choose("undo")
    assert findings(teacher) == before


def test_the_block_list_is_remembered(teacher, launch, tmp_path):
    teacher.choose("check")
    pick(teacher, teacher.window.check, "Rude word: DAMN")
    teacher.choose("ignore-rude-word")

    def add_word():
        dialog = QApplication.activeModalWidget()
        teacher.qtbot.waitUntil(dialog.isActiveWindow)
        teacher.qtbot.keyClicks(dialog.focusWidget(), "jkc")
        dialog.accept()

    QTimer.singleShot(0, add_word)
    teacher.choose("block-list")
    later = launch()
    later.open(tmp_path / "p.pz")
    later.choose("check")
    assert [each for each in findings(later) if "Rude" in each] == ["Rude word: jkc"]


def test_leftover_letters_are_lit_and_copied(user, tmp_path):
    user.open(write_pair(tmp_path, ["HCATI"], ["CAT"]))
    user.choose("only-the-selected-word")
    user.choose("leftover")
    user.window.leftover.copy_button.click()
    assert (QApplication.clipboard().text(), user.coloured(0, range(5))) == ("HI", [0, 4])
    user.choose("words")
    assert user.coloured(0, range(5)) == []


def test_a_discovered_word_joins_the_list(user, tmp_path):
    user.open(write_pair(tmp_path, ROWS, []))
    user.choose("discover")
    pick(user, user.window.discover, "SUNSET")
    user.window.discover.add_button.click()
    assert user.listed == ["SUNSET (1,0) (1,5) E"]


def choose_both(monkeypatch):
    def both(dialog):
        dialog.form.controls["sheet"].choose("both")
        dialog.done(1)
        return dialog.count.text() == "2 pages"

    monkeypatch.setattr(PageDialog, "exec", both)


def test_export_and_copy_as_picture(teacher, tmp_path, monkeypatch):
    choose_both(monkeypatch)
    teacher.choose("export", tmp_path / "key")
    assert ["Answer key" in page for page in texts(tmp_path / "key.pdf")] == [False, True]
    teacher.choose("export", tmp_path / "absent" / "key.png")
    assert teacher.message.startswith("Cannot write")
    teacher.choose("copy-as-picture")
    size = QApplication.clipboard().image().size()
    assert size.width() * (5 + 3) == size.height() * (8 + 3)


def test_print_says_so_where_it_needs_a_printer_and_has_none(teacher, monkeypatch):
    monkeypatch.setattr(output_commands, "_DIALOG_NEEDS_A_PRINTER", True)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    teacher.choose("print")
    assert "no printer is set up" in teacher.message


@pytest.mark.qt_log_ignore("Cannot be used on non-native printers", extend=True)
def test_print_draws_the_same_pages(teacher, tmp_path, monkeypatch):
    def print_to_file(dialog):
        printer = dialog.printer()
        printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
        printer.setOutputFileName(str(tmp_path / "printed.pdf"))
        return True

    choose_both(monkeypatch)
    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    teacher.choose("print")
    assert ["SUNSET" in page for page in texts(tmp_path / "printed.pdf")] == [True, True]
