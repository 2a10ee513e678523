"""What an export says, keeps to itself and refuses when nothing else is asked for."""

import json

import pytest

from tests.render.export.test_exports import export, puzzle
from tests.render.pages.test_worksheets import CLUED, ROWS, attached, flowing
from tests.support import run, write
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.render.content.page_count import fewest_pages
from wordsearch_gui.render.content.page_options import BLANK, PageOptions
from wordsearch_gui.render.content.paper import paper_named
from wordsearch_gui.render.content.worksheet import with_paths
from wordsearch_gui.render.export import exports

pytestmark = pytest.mark.slow


def test_a_spoilt_puzzle_is_written_with_a_warning_for_each_fault(tmp_path):
    source = puzzle(tmp_path, ["HORSEQ", "RABBOT", "SHITQQ", "QZORKQ"], ["horse", "horse", "rabbit", "camel"])
    own = write(tmp_path / "own.txt", "zork\n")
    status, output, errors = run(source, "--export", tmp_path / "o.pdf", "--blocklist", own)
    assert (status, output, len(errors.splitlines()), len(flowing(tmp_path / "o.pdf"))) == (0, "", 4, 1)
    for finding in ("near-miss: rabbit", "missing: camel", "rude: shit", "rude: zork"):
        assert finding in errors.lower()


@pytest.mark.parametrize("titles", [("Farm", None, "Zoo"), ("Farm", "Farm"), ("Farm",)])
def test_a_books_title_goes_only_to_puzzles_without_one(tmp_path, titles):
    lines = (json.dumps({"format": 1, "title": each, "rows": ROWS, "words": ["gato"]}) for each in titles)
    source = write(tmp_path / "b.json", "\n".join(lines))
    cover, *pages, _ = flowing(export(source, tmp_path / "o.pdf", "--sheet", "book", "--title", "Big Book"))
    assert cover.startswith("Big Book")
    if len(set(titles)) > 1:
        assert pages.pop(0).startswith("Contents Puzzle Answers 1. Farm 3 6 2. Big Book 4 6 3. Zoo 5 6")
    for number, (page, title) in enumerate(zip(pages, titles, strict=True), 1):
        assert page.startswith(f"{number}. {title or 'Big Book'} ")


def test_a_blank_page_of_clues_holds_no_answer(tmp_path):
    source = puzzle(tmp_path, ROWS, CLUED)
    pdf = export(source, tmp_path / "o.pdf", "--sheet", "blank")
    svg = export(source, tmp_path / "o.svg", "--sheet", "blank").read_text(encoding="utf-8")
    for text in (flowing(pdf)[0], svg):
        assert ("Maúlla" in text, "gato" in text) == (True, False)
    assert (b"GATOX" in attached(pdf), b"gato" in attached(pdf) + pdf.read_bytes()) == (True, False)


@pytest.mark.parametrize("sheet", ["both", "book"])
def test_only_the_key_answers_the_clues(tmp_path, sheet):
    blank, _ = flowing(export(puzzle(tmp_path, ROWS, CLUED), tmp_path / "o.pdf", "--sheet", sheet))[-2:]
    assert ("1. Maúlla (4)" in blank, "gato" in blank) == (True, False)


def test_too_few_clues_keep_the_words_and_a_word_among_clues_is_a_warning(tmp_path):
    source, pdf = puzzle(tmp_path, ROWS, [CLUED[0], "sol", "los"]), tmp_path / "o.pdf"
    assert "gato" in flowing(export(source, pdf, "--sheet", "blank"))[0]
    status, _, errors = run(source, "--export", pdf, "--sheet", "blank", "--list", "clues")
    assert (status, "sol has no clue" in errors, "gato" in errors + flowing(pdf)[0]) == (0, True, False)


@pytest.mark.parametrize(
    "flags", ["--count 3000 --sheet book", "--count 401 --sheet both", "--count 100 --size 200x200"]
)
def test_too_many_pages_are_refused_before_the_list_is_read(tmp_path, flags):
    status, _, errors = run("--make", tmp_path / "none.txt", *flags.split(), "--export", tmp_path / "o.pdf")
    assert (status, "500 pages" in errors) == (1, True)


@pytest.mark.parametrize("paper", [paper_named(each) for each in ("a4", "letter", "6x9")])
@pytest.mark.parametrize(
    ("rows", "columns", "words"), [(50, 50, 1), (82, 5, 1), (5, 57, 1), (120, 90, 1), (5, 5, 900)]
)
def test_no_export_that_fits_is_refused_early(qapp, paper, rows, columns, words):
    sheet, options = (
        Sheet(Grid(["A" * columns] * rows), ["I"] * words, rules=Rules(wrap=True)),
        PageOptions(BLANK, paper=paper),
    )
    (printout,) = exports.laid_out(with_paths([sheet], unwatched), options)
    assert fewest_pages((rows, columns), words, options) <= len(printout.pages)
