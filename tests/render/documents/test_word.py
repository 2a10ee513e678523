"""Worksheets as Word documents."""

import json
import shutil
import subprocess

import docx
import pypdfium2
import pytest

from tests.support import run, run_json, write

pytestmark = pytest.mark.slow
WORDS = "otter\nheron\nbadger\nsea lion\nsalmon\nwillow\nbeaver"


def exported(folder, *flags, making=(), words=WORDS):
    run("--make", write(folder / "w.txt", words), "--seed", 1, "--save", folder / "m.json", *making)
    assert run(folder / "m.json", "--export", folder / "o.docx", *flags) == (0, "", "")
    return run_json(folder / "m.json"), folder / "o.docx"


def test_the_grid_is_a_table_of_square_cells_and_the_key_marks_its_words(tmp_path):
    made, path = exported(tmp_path, "--title", "<River> & Co")
    document = docx.Document(path)
    blank, listed, key, _ = document.tables
    assert ["".join(cell.text for cell in row.cells) for row in blank.rows] == made["rows"]
    assert {row.height for row in blank.rows} == {column.width for column in blank.columns}
    assert "\n".join(cell.text for cell in listed.rows[0].cells) == WORDS
    titles = [each for each in document.paragraphs if each.text == "<River> & Co"]
    assert [bool(each.paragraph_format.page_break_before) for each in titles] == [False, True]
    starts = {
        (row, column)
        for row, line in enumerate(key.rows)
        for column, cell in enumerate(line.cells)
        if cell.paragraphs[0].runs[0].underline
    }
    assert starts == {tuple(each["locations"][0]["start"]) for each in made["words"]}


@pytest.mark.parametrize("flags", [[], ["--wrap"], ["--bends", "any", "--fill"], ["--shape", "heart"]])
def test_it_opens_again_as_the_same_puzzle(tmp_path, flags):
    made, path = exported(tmp_path, making=flags)
    again = run_json(path)
    assert [again.get(key) for key in ("rows", "words", "wrap", "bends")] == [
        made.get(key) for key in ("rows", "words", "wrap", "bends")
    ]


def test_an_edit_in_word_is_what_opens(tmp_path):
    made, path = exported(tmp_path, "--sheet", "blank")
    document = docx.Document(path)
    document.tables[0].cell(0, 0).paragraphs[0].runs[0].text = "Z"
    document.save(path)
    again = run_json(path)
    assert again["rows"] == ["Z" + made["rows"][0][1:], *made["rows"][1:]]
    assert [each["word"] for each in again["words"]] == WORDS.split("\n")


def test_a_page_of_clues_does_not_carry_their_answers(tmp_path):
    _, path = exported(tmp_path, "--sheet", "blank", words="otter: It swims\nheron: It wades")
    assert "otter" not in json.dumps(run("--json", path))


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize(("size", "flags"), [(30, []), (10, ["--paper", "a5", "--large-print"])])
def test_it_fits_its_pages(tmp_path, size, flags):
    _, path = exported(tmp_path, *flags, making=["--size", size])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "pdf", path],
        cwd=tmp_path,
        check=True,
        capture_output=True,
    )
    assert len(pypdfium2.PdfDocument(tmp_path / "o.pdf")) == 2
