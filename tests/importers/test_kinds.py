"""One file for each kind of fault in reading. `kinds/truth.jsonl` says what each holds, and of what kind."""

import json
from pathlib import Path

import pytest

from tests.support import run_json, run_json_lines, write
from wordsearch_gui.core.folding import hidden_part

pytestmark = pytest.mark.slow
KINDS = Path(__file__).with_name("kinds")
CASES = [json.loads(line) for line in (KINDS / "truth.jsonl").read_text(encoding="utf-8").splitlines()]
THEMES = {"Pond": ["frog", "newt", "reed"], "Farm": ["goat", "barn", "straw"]}


def cases(lists):
    chosen = [each for each in CASES if (each["kind"] == "words") == lists]
    return pytest.mark.parametrize("case", chosen, ids=[each["source"]["made"] for each in chosen])


def themes_of(puzzles):
    return {each["title"]: [entry["word"] for entry in each["words"]] for each in puzzles}


@cases(lists=False)
def test_a_puzzle(case):
    puzzles = run_json_lines(KINDS / case["file"])
    assert ([row.upper() for row in puzzles[0]["rows"]], len(puzzles)) == (
        case["rows"],
        case.get("puzzles", 1),
    )
    words = sorted(entry["word"] for entry in puzzles[0]["words"])
    assert words == sorted(case["words"]) or (case.get("may_ask") and puzzles[0]["warnings"])


@cases(lists=True)
def test_a_list(case):
    puzzles = run_json_lines("--make", KINDS / case["file"])
    entries = [entry for each in puzzles for entry in each["words"]]
    assert [hidden_part(each["word"]).rstrip("!") for each in entries] == case["words"]
    if "clues" in case:
        assert [each["clue"] for each in entries] == case["clues"]
    if "titles" in case:
        assert [each["title"] for each in puzzles] == case["titles"]


def test_numbers_and_dates_are_clues_as_the_spreadsheet_shows_them():
    clues = [each["clue"] for each in run_json("--make", KINDS / "number-clues.xlsx")["words"]]
    assert max(map(len, clues)) <= 12


def test_a_folder_of_lists_is_a_theme_each(tmp_path):
    for name, words in THEMES.items():
        write(tmp_path / f"{name}.txt", "\n".join(words))
    assert themes_of(run_json_lines("--make", tmp_path)) == THEMES
    assert len(run_json("--make", tmp_path, "--together")["words"]) == 6
    picked = run_json_lines("--make", tmp_path, "--count", 2, "--pick", 2)
    assert [(each["title"], len(each["words"])) for each in picked] == [("Farm", 2)] * 2 + [("Pond", 2)] * 2


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ("words", {None: ["pond", "farm", "frog", "goat", "newt", "barn"]}),
        ("clues", {None: ["pond", "frog", "newt"]}),
        ("themes", {"pond": ["frog", "newt"], "farm": ["goat", "barn"]}),
    ],
)
def test_columns_overrules_the_reader(columns, expected):
    table = b"pond,farm\nfrog,goat\nnewt,barn\n"
    assert themes_of(run_json_lines("--make", "-", "--columns", columns, stdin=table)) == expected


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {
                "Pond": [{"pista": "?", "palabra": word} for word in THEMES["Pond"]],
                "Farm": [{"en": word, "de": "?"} for word in THEMES["Farm"]],
            }
        ),
        json.dumps({name: dict.fromkeys(words, "?") for name, words in THEMES.items()}),
        "Theme,Word\nPond,frog\n,\npond,newt\n\nPond.,reed\nFarm,goat\nFarm,barn\nFarm,straw",
        "Theme,Word\nPond,frog\n,newt\n,reed\nFarm,goat\n,barn\n,straw",
        "# Add words\n# here,\n#\n# by theme\n\n[Pond]\nfrog\nnewt\nreed\n[Farm | 2]\ngoat\nbarn\nstraw",
        "## Pond\n\nShort words, a plant\n\n1. frog\n2. newt\n3. reed\n## Farm\n1. goat\n2. barn\n3. straw",
        "---\ntags:\n- nature\n---\n\n# Pond\n- frog\n- newt\n- reed\n\n# Farm\n- goat\n- barn\n- straw",
    ],
    ids=[
        "objects in any language",
        "objects of words",
        "untidy rows",
        "a theme named once",
        "comments and sections",
        "a description",
        "front matter",
    ],
)
def test_what_stands_around_themes_gives_no_words(text):
    assert themes_of(run_json_lines("--make", "-", stdin=text.encode())) == THEMES
