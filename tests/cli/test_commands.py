import json
import os
import subprocess
import sys
import unicodedata

import pytest

from tests.support import DATA, EXAMPLES, command, linux_only, run, run_json, write, write_pair
from wordsearch_gui import __version__

pytestmark = pytest.mark.slow

NAMES = (EXAMPLES / "names.ans").read_text()
USAGE = (2, "", "Usage: WordSearch filename\n")


@pytest.mark.parametrize("answer", [*EXAMPLES.glob("*.ans"), *DATA.glob("*.ans")], ids=lambda path: path.stem)
def test_examples_and_samples(answer):
    text = answer.with_suffix(".txt")
    done = run(text, program="Search") if text.exists() else run(answer.with_suffix(""))
    assert done == (0, answer.read_bytes().decode(), "")


@pytest.mark.parametrize("name", ["names", "names.", "names.pz", "names.wl"])
def test_every_spelling_of_a_pair(name):
    assert run(name, cwd=EXAMPLES) == (0, NAMES, "")


@pytest.mark.parametrize("name", ["wéek 1.3", "wéek 1.3.PZ", "wéek 1.3.pz"])
def test_dots_accents_and_upper_case_extensions(tmp_path, name):
    write(tmp_path / "wéek 1.3.PZ", (EXAMPLES / "names.pz").read_bytes())
    write(tmp_path / "wéek 1.3.WL", (EXAMPLES / "names.wl").read_bytes())
    assert run(name, cwd=tmp_path) == (0, NAMES, "")


def test_as_a_module_and_without_qt():
    arguments = [sys.executable, "-X", "importtime", "-m", "wordsearch_gui", EXAMPLES / "names"]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert done.stdout == NAMES
    assert "wordsearch_gui.core.solver" in done.stderr
    assert not any(heavy in done.stderr for heavy in ("PySide6", "numpy"))


@pytest.mark.parametrize("arguments", [["a", "b"], ["--nonsense", "a"], ["--js", "a"], ["--json"]])
def test_usage(arguments):
    assert run(*arguments) == USAGE


@linux_only
def test_no_argument_and_no_display_is_a_usage_error():
    assert run() == USAGE


def test_help_and_version():
    for program in ("WordSearch", "Search"):
        assert run("--version", program=program)[:2] == (0, f"{program} {__version__}\n")
        status, text, _ = run("--help", program=program)
        assert (status, "--json" in text) == (0, program == "WordSearch")


@pytest.mark.parametrize(
    ("grid", "words", "line", "cause"),
    [
        (None, None, "cannot open p.pz", "p.pz: no such file or directory"),
        ("rubbish", None, "cannot open p.wl", "p.wl: no such file or directory"),
        ("", "", "invalid puzzle file", "p.pz, line 1: the number of rows is missing"),
        ("0\n2\n", "0", "invalid puzzle file", "p.pz, line 1: the number of rows must be above 0"),
        ("1\n-2\nAB", "0", "invalid puzzle file", "p.pz, line 2: expected the number of columns, found '-2'"),
        ("2\n2\nAB\n", "0", "invalid puzzle file", "p.pz, line 3: 1 row, expected 2"),
        ("1\n2\nAB\nCD", "0", "invalid puzzle file", "p.pz, line 4: 2 rows, expected 1"),
        ("2\n2\nAB\n\nCDE", "0", "invalid puzzle file", "p.pz, line 5: 3 letters, expected 2"),
        ("2\n3\nAB\nCD", "0", "invalid puzzle file", "p.pz, line 3: 2 letters, expected 3"),
        ("1\n2\nA²", "0", "invalid puzzle file", "p.pz, line 3: '²' is not a letter or a digit"),
        ("1\n3\nA.B", "0", "invalid puzzle file", "p.pz, line 3: '.' is not a letter or a digit"),
        ("1\n2\nAB", "", "invalid word list file", "p.wl, line 1: the number of words is missing"),
        (
            "1\n2\nAB",
            "AB",
            "invalid word list file",
            "p.wl, line 1: expected the number of words, found 'AB'",
        ),
        ("1\n2\nAB", "2\nAB", "invalid word list file", "p.wl, line 2: 1 word, expected 2"),
        ("1\n2\nAB", "1\nAB\nBA", "invalid word list file", "p.wl, line 3: 2 words, expected 1"),
    ],
)
def test_errors(tmp_path, grid, words, line, cause):
    for name, text in (("p.pz", grid), ("p.wl", words)):
        if text is not None:
            write(tmp_path / name, text)
    assert run("p", cwd=tmp_path) == (1, "", f"WordSearch: {line}\n")
    assert run("-v", "p", cwd=tmp_path) == (1, "", f"WordSearch: {line}\n{cause}\n")


def test_a_folder_cannot_be_opened(tmp_path):
    (tmp_path / "p.pz").mkdir()
    assert run("p", cwd=tmp_path) == (1, "", "WordSearch: cannot open p.pz\n")


@linux_only
@pytest.mark.parametrize(
    ("broken", "program", "name"),
    [("p.pz", "WordSearch", "p"), ("p.wl", "WordSearch", "p"), ("p.pz", "Search", "p.pz")],
)
def test_reading_fails_after_the_open(tmp_path, broken, program, name):
    write_pair(tmp_path, ["AB"], [])
    (tmp_path / broken).unlink()
    (tmp_path / broken).symlink_to("/proc/self/mem")
    assert run(name, program=program, cwd=tmp_path) == (1, "", f"{program}: error reading {broken}\n")


@linux_only
def test_a_terminal_gets_the_cause(tmp_path):
    ours, theirs = os.openpty()
    subprocess.run([command(), "p"], cwd=tmp_path, stderr=theirs)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as terminal:
        assert terminal.read(200) == b"WordSearch: cannot open p.pz\r\np.pz: no such file or directory\r\n"


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "dos end": lambda text: text + "\x1a",
    "double-spaced": lambda text: "\n\n" + text.replace("\n", "\n\n") + "\n",
    "padded": lambda text: " \t" + text.replace("\n", "\u00a0 \n\t"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_files_as_people_save_them(tmp_path, save):
    files = {"p.pz": "2\n4\nCAFÉ\nxxxx\n", "p.wl": "2\nca fé\nTEA\n", "s": "CAFÉ\nxxxx\n\nca fé\nTEA\n"}
    for name, text in files.items():
        write(tmp_path / name, save(text))
    report = "CAFÉ\nxxxx\n\nca fé\nTEA\n\nca fé [(0,0) (0,3)]\n"
    assert run("p", cwd=tmp_path, LC_ALL="C", PYTHONIOENCODING="ascii") == (0, report, "")
    report = "CAFÉ\nxxxx\nca fé found at start: 0, 0 end: 0, 3\nTEA not found\n"
    assert run("s", program="Search", cwd=tmp_path) == (0, report, "")


def test_an_assumed_encoding_is_named(tmp_path):
    write_pair(tmp_path, ["AB"], [])
    write(tmp_path / "p.pz", b"1\n2\nA\xc9\n")
    warning = "p.pz is not Unicode text, so Windows-1252 was assumed."
    assert run("-v", "p", cwd=tmp_path)[2] == f"WordSearch: warning: {warning}\n"
    assert run_json("p", cwd=tmp_path)["warnings"] == [warning]


def test_a_closed_pipe_ends_quietly(tmp_path):
    path = write_pair(tmp_path, ["AB" * 500] * 500, [])
    with subprocess.Popen([command(), path], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@linux_only
def test_a_full_disk_is_named():
    with open("/dev/full", "w") as full:
        done = subprocess.run([command(), EXAMPLES / "names"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (
        1,
        b"WordSearch: cannot write the report: no space left on device\n",
    )


@pytest.mark.parametrize(
    ("flags", "lines"),
    [
        ([], ["CAT [(0,3) (0,1)]", "T [(0,1) (0,1)]", "T [(0,1) (0,1)]"]),
        (["--no-wrap"], ["T [(0,1) (0,1)]"] * 2),
        (["--loose", "--no-wrap"], ["T [(0,1) (0,1)]"] * 2 + ["à-t [(0,0) (0,1)]"]),
        (["--all", "--no-wrap"], ["T [(0,1) (0,1)]", "T [(0,2) (0,2)]"] * 2),
    ],
)
def test_options(tmp_path, flags, lines):
    path = write_pair(tmp_path, ["ATTC"], ["CAT", "T", "T", "à-t"])
    assert run(path, *flags)[1].split("\n\n")[2].splitlines() == lines


def test_json(tmp_path):
    write_pair(tmp_path, ["ATXC"], ["CAT", "DOG"])
    status, output, errors = run("--json", "absent", "p", cwd=tmp_path)
    bad, good = map(json.loads, output.splitlines())
    assert (status, errors) == (1, "WordSearch: cannot open absent.pz\n")
    assert bad == {"format": 1, "file": "absent.pz", "error": "absent.pz: no such file or directory"}
    cat = {"word": "CAT", "locations": [{"start": [0, 3], "end": [0, 1], "direction": "E", "wraps": True}]}
    rules = {"format": 1, "file": "p.pz", "title": None, "wrap": True, "loose": False}
    assert good == rules | {"rows": ["ATXC"], "words": [cat, {"word": "DOG", "locations": []}]}


def test_all_says_when_it_reaches_its_cap(tmp_path):
    path = write_pair(tmp_path, ["A" * 40] * 40, ["A"])
    report = run_json("--all", path)
    assert (report["truncated"], len(report["words"][0]["locations"])) == (True, 1000)
    assert "too often" in run("--all", path)[2]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("AB\nCD\nAD\nXY\n", "AB\nCD\nAD found at start: 0, 0 end: 1, 1\nXY not found\n"),
        ("AB\n\nCD\n\nAD\n", "AB\nCD\nAD found at start: 0, 0 end: 1, 1\n"),
        ("A\nB\nC\n\nCB\n\nCA", "A\nB\nC\nCB found at start: 2, 0 end: 1, 0\nCA not found\n"),
        ("ATXC\n\nCAT\n", "ATXC\nCAT not found\n"),
    ],
)
def test_search_layouts(tmp_path, text, expected):
    assert run(write(tmp_path / "s", text), program="Search") == (0, expected, "")


def test_search_errors(tmp_path):
    for arguments in ([], ["a", "b"], ["--json", "a"]):
        assert run(*arguments, program="Search") == (2, "", "Usage: Search filename\n")
    assert run("absent", program="Search") == (1, "", "Search: cannot open absent\n")
    for text in ("", "ABC\nAB\nABC\n\nAB", "ABC\nABC", "A-\nAB\n"):
        assert run(write(tmp_path / "s", text), program="Search") == (1, "", "Search: invalid puzzle file\n")


@linux_only
@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({}, "there is no display"),
        ({"QT_QPA_PLATFORM": "nonsense"}, "the platform 'nonsense'"),
        ({"DISPLAY": "nonsense"}, "does not answer|is missing"),
    ],
)
def test_where_qt_cannot_start_one_line_says_why(environment, cause):
    status, output, errors = run("--gui", **environment)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert any(each in errors for each in cause.split("|"))
