"""Solving a grid that has no list."""

import json

import pytest

from tests.support import DATA, run, write

WORDS = "otter\nheron\nbadger\nweasel\nsalmon\nwillow\nbeaver\ndragonfly\n"


def discovered(path, code):
    puzzle = json.loads(run(path, "--discover", code, "--fill", "--json")[1])
    return puzzle["discovered"], " ".join(puzzle.get("warnings", []))


@pytest.mark.parametrize(
    ("words", "code", "bends"),
    [
        (WORDS, "en", "square"),
        ("собака\nкошка\nлошадь\nкорова\nмедведь\nкурица\n", "ru", "square"),
        (WORDS, "en", "any"),
    ],
)
def test_the_words_of_a_filled_grid_are_found_without_its_list(tmp_path, words, code, bends):
    made = json.loads(
        run("--make", write(tmp_path / "l.txt", words), "--bends", bends, "--fill", "--seed", 1, "--json")[1]
    )
    found, _ = discovered(
        write(tmp_path / "p.json", json.dumps({"format": 1, "rows": made["rows"], "words": []})), code
    )
    assert {part for each in found for part in each["word"].lower().split()} == set(words.split())
    cells = [tuple(cell) for each in found for cell in each["locations"][0]["cells"]]
    assert len(cells) == len(set(cells)) == len("".join(words.split()))


def test_a_straight_puzzle_gets_no_invented_answer():
    found, warnings = discovered(DATA / "kitchen.txt", "en")
    assert (found, "No set of words covers this grid" in warnings) == ([], True)


def test_a_typed_board_is_a_grid_although_its_rows_can_be_pronounced(tmp_path):
    rows = ["OTTERH", "ABNORE", "DGERWE", "ASLESA", "LMONWI", "EBWOLL", "AVERPE", "SELBBE"]
    assert json.loads(run(write(tmp_path / "board.txt", "\n".join(rows)), "--json")[1])["rows"] == rows
    words = "BADGER\nWEASEL\nSALMON\nWILLOW\nBEAVER\nPEBBLE\nMEADOW\nMINNOW\n"
    assert "it is a list of words" in run(write(tmp_path / "list.txt", words))[2]
