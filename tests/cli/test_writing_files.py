"""What --save and --export may replace, and what a signal leaves behind."""

import json
import signal
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from tests.support import DATA, command, headless, linux_only, run, run_json, write, write_pair

pytestmark = pytest.mark.slow

WORDS = "otter\nbadger\nweasel\nferret\n"


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "c.txt", WORDS)
    write(tmp_path / "bl.txt", "gosh\n")
    write_pair(tmp_path, ["CATX", "DOGX"], ["CAT"])
    ImageDraw.Draw(logo := Image.new("L", (90, 90), "white")).ellipse((2, 2, 88, 88), "black")
    logo.save(tmp_path / "logo.png")
    return tmp_path


@pytest.mark.parametrize(
    "line",
    [
        "--make c.txt --shape logo.png --export logo.png",
        "--make c.txt --blocklist bl.txt --save bl.txt",
        "--make c.txt --save ./c.txt",
        "--make p.wl --save p.pz",
        "p --words c.txt --save c.txt",
        "p --words c.txt --save p.pz",
        "p --no-wrap --save p.pz",
        "--make c.txt --shape logo.png --save new.json --export logo.png",
    ],
)
def test_a_file_that_is_read_is_not_replaced(folder, line):
    before = held(folder)
    status, _, errors = run(*line.split(), cwd=folder)
    assert (status, held(folder)) == (1, before)
    assert errors.splitlines()[-1].startswith("WordSearch: cannot write ")


def test_nor_is_the_file_behind_standard_input(folder):
    with (folder / "c.txt").open() as listed:
        done = subprocess.run([command(), "--make", "-", "--save", "c.txt"], stdin=listed, cwd=folder)
    assert (done.returncode, (folder / "c.txt").read_text()) == (1, WORDS)


def test_a_pair_is_saved_onto_itself(folder):
    before = held(folder)
    assert run("p", "--save", "p.pz", cwd=folder) == (0, "", "")
    assert held(folder) == before | {"p.ans": run("p", cwd=folder)[1].encode()}


@pytest.mark.parametrize(
    ("line", "strangers", "owner"),
    [
        ("p --save z.pz", ["z.wl"], "z.pz"),
        ("p --save z.pz", ["z.ans"], "z.pz"),
        ("p --sheet both --export s.png", ["s-2.png"], "s.png"),
        ("--make c.txt --count 2 --save z.txt", ["z-2.txt"], "z-1.txt"),
        ("--make c.txt --count 2 --save z.pz", ["z-1.pz", "z-2.wl"], "z-2.pz"),
    ],
)
def test_a_companion_without_its_first_file_is_not_replaced(folder, line, strangers, owner):
    for name in strangers:
        write(folder / name, "mine")
    before = held(folder)
    status, _, errors = run(*line.split(), cwd=folder)
    assert (status, held(folder)) == (1, before)
    assert (
        f"cannot write {line.split()[-1]}: {strangers[-1]} is in the way, and belongs to no {owner};"
        in errors
    )


@pytest.mark.parametrize(("flag", "name"), [("--save", "z.pz"), ("--export", "z.svg")])
def test_a_set_replaces_its_own_files_and_names_those_left_over(folder, flag, name):
    def make(count):
        return run("--make", "c.txt", "--count", count, "--seed", count, flag, name, cwd=folder)

    assert "left" not in make(4)[2]
    before, ending = held(folder), name[1:]
    status, _, errors = make(2)
    after = held(folder)
    assert (status, after.keys(), after[f"z-4{ending}"]) == (0, before.keys(), before[f"z-4{ending}"])
    assert after[f"z-2{ending}"] != before[f"z-2{ending}"]
    assert f"warning: z-3{ending} to z-4{ending} are left from an earlier, longer set." in errors


# The signal arrives after the fifth call of a function of `os`.
SIGNAL_WHILE_WRITING = """
import itertools, os, signal, sys
from wordsearch_gui.cli import word_search

name, number, calls = sys.argv.pop(1), int(sys.argv.pop(1)), itertools.count(1)
# Under nohup, or in the background, the tests would hand down an ignored signal.
signal.signal(number, signal.default_int_handler if number == signal.SIGINT else signal.SIG_DFL)
usual = getattr(os, name)
setattr(os, name, lambda *given: (usual(*given), next(calls) == 5 and os.kill(os.getpid(), number)))
sys.exit(word_search())
"""


@linux_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(("during", "seed"), [("fsync", 1), ("replace", 2)])
def test_a_signal_leaves_the_old_set_or_the_new_one(folder, stop, during, seed):
    making, sets = ["--make", "c.txt", "--count", "4", "--save", "z.pz", "--seed"], {}
    for each in (2, 1):
        run(*making, each, cwd=folder)
        sets[each] = held(folder)
    number = getattr(signal, stop)
    arguments = [sys.executable, "-c", SIGNAL_WHILE_WRITING, during, str(int(number)), *making, "2"]
    done = subprocess.run(arguments, cwd=folder, env=headless(), capture_output=True)
    assert done.returncode == (130 if stop == "SIGINT" else -number)
    assert held(folder) == sets[seed]


ASSUMED = "is not Unicode text, so Windows-1252 was assumed.\n"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("p", False),
        ("p --no-wrap", False),
        ("p -v", True),
        ("p --json", True),
        ("p --check", True),
        ("p --leftover", True),
        ("p --save o.json", True),
        ("s.txt", True),
        ("--make s.txt", True),
    ],
)
def test_only_the_classic_report_keeps_its_warnings_for_a_terminal(tmp_path, line, told):
    write_pair(tmp_path, ["CAFÉ"], ["CAFE"])
    write(tmp_path / "p.pz", "1\n4\nCAFÉ\n".encode("cp1252"))
    write(tmp_path / "s.txt", "CAFÉ\nTEAS\nMILK\nXQZJ\n\ncafé\ntea\nmilk\n".encode("cp1252"))
    assert run(*line.split(), cwd=tmp_path)[2].count(ASSUMED) == told
    assert run("s.txt", program="Search", cwd=tmp_path)[2] == ""


def test_a_warning_names_its_file_among_several_and_is_said_once(tmp_path):
    book = {"wordsearch": 1, "puzzles": [{"rows": ["É"]}] * 3}
    write(tmp_path / "b.wordsearch", json.dumps(book, ensure_ascii=False).encode("cp1252"))
    errors = run("--json", "b.wordsearch", DATA / "cities", cwd=tmp_path)[2]
    assert errors == f"WordSearch: warning: b.wordsearch: b.wordsearch {ASSUMED}"


def test_a_line_that_is_left_out_of_a_list_is_named(tmp_path):
    path = write(tmp_path / "c.txt", f"{WORDS}otter\n")
    (warning,) = run_json("--make", path)["warnings"]
    assert run("--make", path)[2] == f"WordSearch: warning: {warning}\n"
