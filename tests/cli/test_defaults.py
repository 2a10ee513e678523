"""What the commands must get right with no option to help them."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from tests.support import DATA, headless, run, run_json, run_json_lines, write
from wordsearch_gui.render.content.paper import local_paper

pytestmark = pytest.mark.slow

ANIMALS = "otter\nheron\nbadger\nweasel\n"
COFFEES = "espresso latte cappuccino macchiato americano mocha ristretto affogato cortado doppio frappé"
YOGA = "mantra kundalini tadasana pranayama namaste balasana asana chaturanga"


@pytest.fixture
def make(tmp_path):
    def make(words, *options, **environment):
        write(tmp_path / "l.txt", words if "\n" in words else words.replace(" ", "\n"))
        return run("--make", "l.txt", "--seed", 1, *options, cwd=tmp_path, **environment)

    return make


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


@pytest.mark.parametrize(
    ("out", "held"),
    [
        ("week.txt", "Dear parents,\n\nbring boots.\n"),
        ("week.txt", "cat\ndog\nowl\n\nhen\n"),
        ("week.pz", "notes\n"),
    ],
)
def test_a_numbered_file_that_holds_something_else_is_not_replaced(make, tmp_path, out, held):
    theirs = write(tmp_path / out.replace(".", "-1."), held)
    status, _, errors = make(ANIMALS, "--count", 2, "--save", out)
    assert (status, theirs.read_text()) == (1, held)
    assert f"{theirs.name} is in the way" in errors
    theirs.unlink()
    assert [make(ANIMALS, "--count", 2, "--save", out, "--seed", each)[0] for each in (2, 3)] == [0, 0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--bends square --save c.pz", "a .pz file cannot hold this: its words bend"),
        ("--bends any --save c.txt", "a .txt file cannot hold this: its words bend"),
        ("--wrap --save c.txt", "a .txt file cannot hold this: its words wrap"),
        ("--shape star --save c.pz", "the grid has empty cells"),
        ("--save none/c.pz", "there is no folder none"),
        ("--export none/c.pdf", "there is no folder none"),
        ("--export c.pdf --font Nonesuch", "no font Nonesuch is installed"),
        ("--export c.pdf --count 300", "over the limit of 500 pages"),
    ],
)
def test_what_cannot_be_written_is_refused_before_anything_is_made(make, tmp_path, options, cause):
    # No puzzle of this size can be made, so any other error has come first.
    status, _, errors = make("# Wild\notter\nheron\n\n# Tame\nhorse\nsheep\n", "--size", 1, *options.split())
    assert (status, cause in errors) == (1, True), errors
    assert [each.name for each in tmp_path.iterdir()] == ["l.txt"]


def test_a_read_puzzle_that_bends_is_not_saved_as_a_pair(make, tmp_path):
    make(ANIMALS, "--bends", "square", "--save", "b.json")
    assert run("b.json", "--save", "b.pz", cwd=tmp_path)[::2] == (
        1,
        "WordSearch: cannot write b.pz: a .pz file cannot hold this: its words bend\n",
    )


def test_a_game_may_have_more_puzzles_than_a_book_has_pages(tmp_path):
    puzzle = {"format": 1, "rows": ["OWL"], "words": ["OWL"], "language": "en"}
    source = write(tmp_path / "p.json", "\n".join([json.dumps(puzzle)] * 501))
    assert run(source, "--export", tmp_path / "game.html")[0] == 0


def test_a_guess_changes_no_page(make, tmp_path):
    make(COFFEES, "--export", "c.pdf", "--sheet", "blank")
    assert "Find these 11 words in the grid." in text_of(tmp_path / "c.pdf")


@pytest.mark.parametrize(
    ("words", "options", "present", "absent"),
    [
        (YOGA, [], "I", "İ"),
        ("cavall ovella gallina esquirol cérvol aranya eriçó tauró", [], "Ó", ""),
        ("kedi tilki balık kaplumbağa", [], "İ", ""),
        ("kedi tilki balık kaplumbağa", ["--language", "de"], "I", "İ"),
    ],
)
def test_a_guess_changes_no_grid(make, words, options, present, absent):
    letters = set("".join(json.loads(make(words, "--json", *options)[1])["rows"]))
    assert (present in letters, absent in letters) == (True, False)


def test_a_guess_adds_its_language_to_check(make):
    assert json.loads(make(COFFEES, "--json", "--check")[1])["rude_languages"] == ["en", "it"]


def test_one_word_without_a_clue_gives_only_itself_away(make, tmp_path):
    words = "groß: big\nklein: small\nrote Rübe: beetroot\nwarm\n"
    errors = make(words, "--export", "c.pdf", "--sheet", "blank")[2]
    page = text_of(tmp_path / "c.pdf")
    assert [each in page for each in ("big (5)", "beetroot (4, 4)", "warm", "klein")] == [True] * 3 + [False]
    assert "warm has no clue" in errors


def test_a_book_for_the_press_opens_with_as_many_puzzles_as_it_has(make, tmp_path):
    make(ANIMALS, "--count", 3, "--sheet", "book", "--press", "--paper", "6x9", "--export", "b.pdf")
    assert [len(each["words"]) for each in run_json_lines(tmp_path / "b.pdf")] == [4, 4, 4]


@pytest.mark.parametrize(
    ("row", "word", "rude"),
    [("LECONNE", "LEÇON", "CONNE"), ("GRAPED", "GRAPE", "RAPED"), ("XWOPX", "XW", "WOP")],
)
def test_a_rude_word_is_found_though_it_begins_inside_a_listed_one(tmp_path, row, word, rude):
    puzzle = {"format": 1, "rows": [row], "words": [word], "language": "fr"}
    findings = run_json("--check", write(tmp_path / "p.json", json.dumps(puzzle)))["findings"]
    assert [(each["kind"], each["word"]) for each in findings] == [("rude", rude)]


@pytest.mark.parametrize("size", [[], ["--size", "4x5"]])
def test_a_filled_grid_takes_no_word_with_one_that_holds_it(make, size):
    words = "porter reporter judge nurse tailor dentist plumber welder mechanic"
    output = make(words, "--bends", "square", "--fill", "--pick", 3, "--count", 25, "--json", *size)[1]
    hands = [{each["word"] for each in json.loads(line)["words"]} for line in output.splitlines()]
    assert (len(hands), [each for each in hands if each > {"porter", "reporter"}]) == (25, [])


@pytest.mark.parametrize(
    ("words", "asked", "advice", "advised"),
    [
        (
            "elephant giraffe penguin kangaroo dolphin",
            ["--bends", "any", "--message", "The early bird catches the worm every time"],
            "try --bends square",
            ["--bends", "square"],
        ),
        (f"{COFFEES} {YOGA}", ["--size", "9"], "try --size 14", ["--size", "14"]),
    ],
)
def test_the_advice_of_a_refusal_works(make, words, asked, advice, advised):
    assert make(words, *asked)[2].endswith(f"; {advice}\n")
    assert make(words, *asked, *advised)[0] == 0


def test_the_plain_report_loads_only_its_reader_the_solver_and_the_report():
    script = "import sys; from wordsearch_gui.cli import word_search; word_search(); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script, DATA / "cities"], capture_output=True, env=headless()
    )
    loaded = done.stdout.decode().splitlines()[-1].split()
    unwanted = ("proofing", "discovery", "tomllib", "languages", "numpy", "block_list", "layout", "PySide6")
    assert "wordsearch_gui.core.solver" in loaded
    assert [name for name in loaded if any(each in name for each in unwanted)] == []


@pytest.mark.parametrize(("region", "paper"), [("en-GB", "a4"), ("es-MX", "letter")])
def test_on_windows_the_paper_is_that_of_the_region(monkeypatch, region, paper):
    kernel = SimpleNamespace(GetUserDefaultLocaleName=lambda name, _: setattr(name, "value", region))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("wordsearch_gui.locales.sys", SimpleNamespace(platform="win32"))
    monkeypatch.delenv("LC_PAPER")
    monkeypatch.setenv("LANGUAGE", "en_US")
    assert local_paper().name == paper
