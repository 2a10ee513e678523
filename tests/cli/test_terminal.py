"""What reaches a terminal, and what Ctrl+C does."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import DATA, command, headless, linux_only, run, run_json, write, write_pair

pytestmark = pytest.mark.slow


@linux_only
@pytest.mark.parametrize("flags", [[], ["--json"], ["--check"]])
def test_control_codes_reach_no_terminal(tmp_path, flags):
    puzzle = {"format": 1, "title": "\x9b2J", "rows": ["CAT"], "words": ["C\x1b]0;owned\x07AT\x9b"]}
    ours, theirs = os.openpty()
    subprocess.run([command(), write(tmp_path / "p.json", json.dumps(puzzle)), *flags], stdout=theirs)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as terminal:
        shown = terminal.read(2000).decode()
    assert "owned" in shown
    assert shown.replace("\r\n", "").isprintable()


# The signal arrives within code of Qt's own that cannot pass an exception on.
INTERRUPT_WHILE_QT_LOADS = """
import os, signal, sys

def watch(frame, event, _):
    if "shibokensupport" in frame.f_code.co_filename or "signature_bootstrap" in frame.f_code.co_filename:
        sys.setprofile(None)
        os.kill(os.getpid(), signal.SIGINT)

from wordsearch_gui.cli import word_search
sys.setprofile(watch)
sys.exit(word_search())
"""


@linux_only
def test_ctrl_c_while_an_export_loads_qt(tmp_path):
    arguments = [
        sys.executable,
        "-c",
        INTERRUPT_WHILE_QT_LOADS,
        DATA / "cities",
        "--export",
        tmp_path / "k.pdf",
    ]
    done = subprocess.run(arguments, capture_output=True, env=headless())
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (130, b"", [])


@pytest.mark.parametrize("flags", [["--check", "--blocklist"], ["--discover"]])
def test_a_block_list_or_a_dictionary_gets_the_usual_warnings(tmp_path, flags):
    arguments = (
        write_pair(tmp_path, ["CAFÉ"], []),
        *flags,
        write(tmp_path / "own.txt", "café\n".encode("cp1252")),
    )
    warning = "own.txt is not Unicode text, so Windows-1252 was assumed."
    assert run_json(*arguments)["warnings"] == [warning]
    assert warning in run("-v", *arguments)[2]


def test_a_tower_of_marks_is_refused(tmp_path):
    path = write(tmp_path / "p.txt", "CAT\nDOG\nXYZ\n\na" + "\u0301" * 150 + "\u0316" * 150)
    assert run(path)[2].endswith("over the limit of 200 marks on one letter\n")
