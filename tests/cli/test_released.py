"""What a release saved still opens, and what it printed is still printed.

`released/COMMIT` has files as that commit wrote them, and `released/COMMIT-output.jsonl` has its answer to
each flag. Neither is ever regenerated.
"""

import json
import shutil
from itertools import groupby

import pytest

from tests.support import ROOT, linux_only, run, run_json_lines

pytestmark = pytest.mark.slow

RELEASED = ROOT / "tests" / "released"
COMMITS = sorted(path.parent.name for path in RELEASED.glob("*/expected.jsonl"))


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


SAVED = [
    pytest.param(
        RELEASED / commit / file,
        [puzzle for case in cases for puzzle in case.get("puzzles", [case])],
        id=f"{commit}/{file}",
    )
    for commit in COMMITS
    for file, cases in groupby(lines_of(RELEASED / commit / "expected.jsonl"), key=lambda case: case["file"])
]
PRINTED = [
    pytest.param(
        path.name.partition("-")[0],
        case,
        id=" ".join(case["command"]),
        # Elsewhere there is always a display, so the bare command opens the window.
        marks=[linux_only] * (case["command"] == ["WordSearch"]),
    )
    for path in sorted(RELEASED.glob("*-output.jsonl"))
    for case in lines_of(path)
]
# The list of rude words has grown.
NEW_FINDING = "rude: WOP: hides in the grid once [(13,6) (0,4)]\n"
# The changelog has these: the argument that now brings a warning to a pipe, and that warning.
WARNINGS_SINCE = {
    "western.txt": "WordSearch: warning: western.txt is not Unicode text, so Windows-1252 was assumed.\n",
    "--export": "WordSearch: warning: missing: REYKJAVIK: not in the grid\n"
    f"WordSearch: warning: {NEW_FINDING}",
}


@pytest.mark.parametrize(("path", "expected"), SAVED)
def test_saved_files_open_whole(path, expected):
    for read, case in zip(run_json_lines(path), expected, strict=True):
        words = [{key: value for key, value in each.items() if key != "locations"} for each in read["words"]]
        if all(isinstance(each, str) for each in case["words"]):
            words = [each["word"] for each in words]
        read |= {"file": path.name, "words": words}
        assert {key: read[key] for key in case} == case
        assert "warnings" not in read


@pytest.mark.parametrize(("commit", "case"), PRINTED)
def test_output_is_as_released(commit, case, tmp_path):
    for folder in (commit, "given"):
        shutil.copytree(RELEASED / folder, tmp_path, dirs_exist_ok=True)
    before = set(tmp_path.iterdir())
    program, *arguments = case["command"]
    is_wrapped_check = arguments[:2] == ["pair", "--check"] and "--no-wrap" not in arguments
    errors = "".join(
        line for argument, line in WARNINGS_SINCE.items() if argument in arguments and not case["errors"]
    )
    assert run(*arguments, program=program, cwd=tmp_path) == (
        case["status"],
        case["output"] + (f"pair.pz: {NEW_FINDING}" if is_wrapped_check else ""),
        errors or case["errors"],
    )
    assert sorted(path.name for path in set(tmp_path.iterdir()) - before) == case["written"]
