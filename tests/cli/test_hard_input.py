"""Limits, caps, interruptions, and damaged files."""

import io
import os
import random
import re
import signal
import subprocess
import zipfile
from functools import partial

import pytest

from tests.fuzzing.targets import NAMES, target
from tests.support import ROOT, command, headless, linux_only, run, run_json, write, write_pair
from wordsearch_gui.core import limits

pytestmark = pytest.mark.slow


def archive(**parts):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, data in parts.items():
            zipped.writestr(f"{name}.xml", data)
    return packed.getvalue()


REPEATED_ROWS = '<table:table-row table:number-rows-repeated="900000">'
REPEATED_ROWS += '<table:table-cell office:value-type="string" table:number-columns-repeated="9000"><text:p>A'
PAST_A_LIMIT = {
    "MAX_CELLS": ("p.pz", lambda: "1000000000\n1000000000\nA\n"),
    "MAX_CELLS, joined": ("p.txt", lambda: ("QZ" * 2600 + "\n") * 5000),
    "MAX_WORDS": ("p.wl", lambda: "1000000000\nA\n"),
    "MAX_WORD_LENGTH": ("p.wl", lambda: "1\n" + "A" * (limits.MAX_WORD_LENGTH + 1)),
    "MAX_LINES": ("p.pz", lambda: "A\n" * (limits.MAX_LINES + 1)),
    "MAX_LAYOUT_LINES": ("p.txt", lambda: "A\n" * (limits.MAX_LAYOUT_LINES + 1)),
    "MAX_LAYOUT_FIELDS": ("p.csv", lambda: "A," * (limits.MAX_LAYOUT_FIELDS + 1)),
    "MAX_LAYOUT_FIELDS, repeated": ("p.ods", lambda: archive(content=REPEATED_ROWS)),
    "MAX_TEXT_BYTES": ("p.txt", lambda: "A" * (limits.MAX_TEXT_BYTES + 1)),
    "MAX_HTML_BYTES": ("p.html", lambda: "<html>" + "A" * limits.MAX_HTML_BYTES),
    "MAX_UNPACKED_BYTES": ("p.xlsx", lambda: archive(sheet=bytes(limits.MAX_UNPACKED_BYTES + 1))),
    "MAX_NESTING": ("p.json", lambda: "[" * 100_000),
    "MAX_NESTING, objects": ("p.json", lambda: '{"a":' * 300 + "1" + "}" * 300),
    "MAX_NESTING, HTML": ("p.html", lambda: "<div>" * 100_000),
}


@linux_only
@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_refusal_names_its_limit_and_needs_little_memory(tmp_path, case):
    name, make = PAST_A_LIMIT[case]
    write_pair(tmp_path, ["A"], [])
    path = write(tmp_path / name, make()).rename(
        tmp_path / name.replace("p.", "p." if name[2:] in ("pz", "wl") else "q.")
    )
    capped = ["sh", "-c", 'ulimit -v 1000000; exec "$@"', "sh", command(), "-v", path]
    done = subprocess.run(capped, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"over the limit of {getattr(limits, case.split(',')[0]):,} " in done.stderr


@linux_only
def test_an_endless_file_is_refused():
    assert run("/dev/zero")[2].endswith(f"over the limit of {limits.MAX_FILE_BYTES:,} bytes\n")


def test_the_docs_list_every_limit():
    listed = {
        name: value
        for value, name in re.findall(
            r"\| ([\d,]+) \| `(\w+)` \|", (ROOT / "docs/reference/limits.md").read_text("utf-8")
        )
    }
    assert listed == {
        name: f"{value:,}"
        for name, value in vars(limits).items()
        if name.isupper() and isinstance(value, int)
    }


def test_caps_are_announced(tmp_path):
    path = write_pair(tmp_path, ["A" * 60] * 60, ["A" * length for length in range(1, 6)])
    result = run_json("--all", path)
    assert [len(each["locations"]) for each in result["words"]] == [limits.MAX_OCCURRENCES_PER_WORD] * 5
    assert result["truncated"]
    for flags in (["--all"], ["--check"], ["--discover", write(tmp_path / "d.txt", "aaaa\naaaaa\n")]):
        assert run(path, *flags)[2] == f"WordSearch: warning: {limits.CAP_REACHED}\n"


def test_a_common_word_in_a_long_list_keeps_its_occurrences(tmp_path):
    path = write_pair(tmp_path, ["A" * 20] * 20, ["A", *(f"B{number}" for number in range(500))])
    result = run_json("--all", path)
    assert (len(result["words"][0]["locations"]), "truncated" in result) == (400, False)


def test_a_word_as_long_as_a_diagonal_cycle(tmp_path):
    path = write_pair(tmp_path, ["A" * 101] * 100, ["A" * 10_100, "A" * 10_101])
    assert run("--all", path)[1].endswith("A\n\n" + "A" * 10_100 + " [(0,0) (99,100)]\n")


@linux_only
def test_ctrl_c(tmp_path):
    os.mkfifo(tmp_path / "slow")
    # Tests that run in the background inherit a shell's order to ignore the signal.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    arguments = [command(), tmp_path / "slow"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, env=headless(), preexec_fn=heed) as process:
        # Opening returns once the command has opened the other end.
        with (tmp_path / "slow").open("w"):
            process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize("name", NAMES[:-1])
def test_damaged_files_give_a_puzzle_or_our_error(name):
    chance, (read, seeds) = random.Random(name), target(name)
    for _ in range(300):
        data, other = bytearray(chance.choice(seeds)), chance.choice(seeds)
        for _ in range(chance.randint(1, 4)):
            at, source = chance.randrange(len(data) + 1), chance.randrange(len(other))
            data[at : at + chance.randint(0, 20)] = other[source : source + chance.randint(0, 20)]
        read(bytes(data))


def test_a_list_whose_every_column_looks_like_remarks(tmp_path):
    grid = "\tT\t\n\tI\tS\tU\tN\t\n\tG\t\n\tE\tK\tL\tE\tM\tO\tN\tVX\n5\tR\tZ\tJ\tQ\tO\tG\tZ\n"
    puzzle = run_json(write(tmp_path / "p.txt", f"{grid}GER\nSUN\nMON\n{'»' * 31}{'ÿ' * 50}A"))
    assert {"GER", "SUN", "MON"} <= {each["word"] for each in puzzle["words"] if each["locations"]}
