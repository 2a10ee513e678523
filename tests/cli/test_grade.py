"""Grading solvers that are right, and others that have one mistake each."""

import csv
import json
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import command, linux_only, run, write, write_pair

pytestmark = pytest.mark.slow

SOLVERS = Path(__file__).with_name("solvers")
PYTHON = (
    shlex.join([Path(sys.executable).as_posix(), "-I", "-S", (SOLVERS / "solver.py").as_posix()]) + " {case}"
)
MISTAKES = [
    *("direction", "wrap-edge", "wrap-corner", "long-word", "case-or-spaces", "cell-twice", "run-on"),
    *("last-letter", "swapped", "from-one", "reversed", "unwrapped-end", "echo", "format"),
    *("border", "wrong-end", "crash", "flood", "not-text"),
]


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    assert run("--tricky", "--seed", 1, "--save", folder / "case.pz")[0] == 0
    return folder


def folders(parent, *names):
    for name in names:
        (parent / name).mkdir()
    return names


def is_alive(pid):
    if sys.platform == "win32":
        import _winapi

        with suppress(OSError):
            handle = subprocess.Handle(_winapi.OpenProcess(_winapi.SYNCHRONIZE, False, int(pid)))
            return _winapi.WaitForSingleObject(handle, 0) == _winapi.WAIT_TIMEOUT
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def test_each_mistake_gets_its_own_name(cases, tmp_path):
    status, output, _ = run(
        "--grade", cases, "--run", PYTHON, "--json", *folders(tmp_path, "right", *MISTAKES), cwd=tmp_path
    )
    graded = {each["submission"]: each for each in map(json.loads, output.splitlines())}
    assert {name: list({each["kind"] for each in marks["mistakes"]}) for name, marks in graded.items()} == {
        "right": [],
        **{each: [each] for each in MISTAKES},
    }
    assert (status, graded["right"]["passed"], graded["long-word"]["passed"]) == (3, 10, 9)


def test_the_report_gives_the_smallest_case_and_the_marks_stay_text(tmp_path):
    (cases := tmp_path / "cases").mkdir()
    write_pair(cases, ["ATXXC", "XXXXX"], ["CAT"], "a-large")
    write_pair(cases, ["OGD"], ["DOG"], "b-small")
    names = folders(tmp_path, "wrap-edge", "=1+1")
    status, output, _ = run(
        "--grade", cases, "--run", PYTHON, "--save", "marks.csv", *names, "absent", cwd=tmp_path
    )
    assert (status, output.splitlines()[:3]) == (
        3,
        ["wrap-edge: 0/2", "  misses words that wrap over an edge (b-small: DOG)", "=1+1: 2/2"],
    )
    assert output.splitlines()[3:] == ["absent: 0/2", "  does not start (b-small: there is no such folder)"]
    rows = list(csv.reader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert (rows[0], rows[2]) == (
        ["submission", "passed", "cases", "a-large", "b-small", "mistakes"],
        ["'=1+1", "2", "2", "1", "1", ""],
    )


def test_our_own_commands_get_full_marks(cases, tmp_path):
    assert run("--tricky", "--seed", 1, "--save", tmp_path / "case.txt")[0] == 0
    for program, folder in (("WordSearch", cases), ("Search", tmp_path)):
        ours = shlex.join([Path(command(program)).as_posix(), "{case}"])
        assert run("--grade", folder, "--run", ours, cwd=tmp_path)[:2] == (0, ".: 10/10\n")


@linux_only
@pytest.mark.parametrize(
    ("build", "start"),
    [
        (["gcc", "-o", "solver", SOLVERS / "solver.c"], "./solver"),
        (["javac", "-d", ".", SOLVERS / "Solver.java"], "java Solver"),
    ],
)
def test_right_solvers_in_other_languages(cases, tmp_path, build, start):
    if not shutil.which(build[0]):
        pytest.skip(f"{build[0]} is not installed")
    subprocess.run(build, cwd=tmp_path, check=True)
    assert run("--grade", cases, "--run", f"{start} {{case}}", cwd=tmp_path)[:2] == (0, ".: 10/10\n")


def test_a_solver_is_sought_in_its_own_folder(tmp_path):
    (tmp_path / "cases").mkdir()
    names, suffix = folders(tmp_path, "built", "unbuilt"), sysconfig.get_config_var("EXE")
    for folder in (tmp_path, tmp_path / "built"):
        shutil.copy(f"{command('Search')}{suffix}", folder / f"solver{suffix}")
    write(tmp_path / "cases" / "case.txt", "CAT\n\nCAT\n")
    _, output, _ = run("--grade", "cases", "--run", "./solver {case}", *names, cwd=tmp_path)
    assert output.splitlines()[:2] == ["built: 1/1", "unbuilt: 0/1"]


def test_no_process_outlives_its_run(tmp_path):
    write_pair(tmp_path, ["CAT"], ["CAT"])
    names = folders(tmp_path, "hang", "children")
    _, output, _ = run("--grade", tmp_path, "--run", PYTHON, "--timeout", 10, *names, cwd=tmp_path)
    assert output.splitlines() == [
        "hang: 0/1",
        "  does not finish in time (p: over 10 s)",
        "children: 1/1",
    ]
    assert [is_alive(each.stem) for each in tmp_path.glob("*/*.pid")] == [False, False]


@linux_only
def test_a_folder_s_name_stays_text(tmp_path):
    write_pair(tmp_path, ["CAT"], ["CAT"])
    _, output, _ = run(
        "--grade", tmp_path, "--run", PYTHON, *folders(tmp_path, "\x1b[2Jnew\nline"), cwd=tmp_path
    )
    assert output == "\\x1b[2Jnew\\nline: 1/1\n"


@linux_only
def test_ctrl_c_leaves_no_process(cases, tmp_path):
    arguments = [
        command("WordSearch"),
        "--grade",
        cases,
        "--run",
        PYTHON,
        "--timeout",
        "90",
        *folders(tmp_path, "hang"),
    ]
    with subprocess.Popen(
        arguments, cwd=tmp_path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as grader:
        while grader.poll() is None and not list(tmp_path.glob("*/*.pid")):
            time.sleep(0.05)
        grader.send_signal(signal.SIGINT)
        assert grader.wait(60) == 130
    assert not any(is_alive(each.stem) for each in tmp_path.glob("*/*.pid"))


def test_cases_that_cannot_be_read(tmp_path):
    assert run("--grade", tmp_path, "--run", PYTHON)[0] == 1
    write(tmp_path / "a.pz", "nonsense")
    write(tmp_path / "a.wl", "0")
    status, _, errors = run("--grade", tmp_path, "--run", PYTHON)
    assert (status, "a.pz" in errors) == (1, True)


def test_stray_files_among_the_cases_and_the_submissions_are_named(tmp_path):
    write(tmp_path / "case.txt", "CAT\n\nCAT\n")
    write(tmp_path / "notes.txt", "Notes\n\ngrade these\n")
    write(tmp_path / "lost.wl", "1\nCAT\n")
    ours = shlex.join([Path(command("Search")).as_posix(), "{case}"])
    _, output, errors = run("--grade", tmp_path, "--run", ours, ".", "lost.wl", cwd=tmp_path)
    assert output == ".: 2/2\n"
    assert all(
        each in errors for each in ("and not lost.wl", "notes.txt counts as a case", "lost.wl is no folder")
    )
