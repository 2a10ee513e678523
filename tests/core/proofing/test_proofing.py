import os
import random
import string
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.support import (
    DATA,
    command,
    headless,
    linux_only,
    needs_real,
    oracle,
    real_cases,
    run,
    run_json,
    write,
    write_pair,
)
from wordsearch_gui import Location, Puzzle
from wordsearch_gui.core.chance import MAX_CHANCE
from wordsearch_gui.core.coverage import Spans
from wordsearch_gui.core.discovery import discover
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.location import DIRECTIONS
from wordsearch_gui.core.proofing import KINDS, proof
from wordsearch_gui.core.proofing.near_miss import near_misses
from wordsearch_gui.core.proofing.repairs import REPAIRABLE, repair
from wordsearch_gui.core.rules import PAIR_RULES, Rules
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.core.solver import locate
from wordsearch_gui.importers import vocabularies
from wordsearch_gui.languages import block_list

pytestmark = pytest.mark.slow

ROWS = ["TIGFRQZW", "SUNSETXV", "CATJKCAT", "QWZNMADB", "GRAPEZXJ"]
WORDS = ["TIGER", "SUNSET", "SUN", "CAT", "GRAPE", "grape", "MOOSE"]


def random_rows(chance, height, width, letters=string.ascii_uppercase):
    return ["".join(chance.choices(letters, k=width)) for _ in range(height)]


def test_all_six_kinds(tmp_path):
    write_pair(tmp_path, ROWS, WORDS)
    assert run("--check", "p.pz", cwd=tmp_path) == (
        3,
        "p.pz: near-miss: TIGER: the grid has TIGFR, cell (0,3) differs [(0,0) (0,4)]\n"
        "p.pz: inside: SUN: occurs only inside a longer word [(1,0) (1,2)]\n"
        "p.pz: repeated: CAT: occurs twice [(2,0) (2,2)] [(2,5) (2,7)]\n"
        "p.pz: listed-twice: GRAPE: is in the list twice [(4,0) (4,4)]\n"
        "p.pz: missing: MOOSE: not in the grid\n"
        "p.pz: rude: DAMN: hides in the grid once [(3,6) (3,3)]\n",
        "",
    )
    findings = run_json("--check", tmp_path / "p")["findings"]
    assert {each["kind"] for each in findings} == set(KINDS)
    assert [len(each["locations"]) for each in findings] == [1, 1, 2, 1, 0, 1]


@pytest.mark.parametrize(
    ("row", "word", "reason"),
    [
        ("QTIEGRZW", "TIGER", "the grid has TIEGR, cells (0,3) and (0,4) are swapped"),
        ("QTIGXERW", "TIGER", "the grid has TIGXER, cell (0,4) is one too many"),
        ("QRETZWXV", "TIGER", None),
        ("QREITZWX", "TIGER", "the grid has TIER, a letter is missing before cell (0,2)"),
        ("QZWXTIGE", "TIGER", "the grid has TIGE, a letter is missing after cell (0,7)"),
        ("QXIGERZW", "tiger", "the grid has XIGER, cell (0,1) differs"),
        ("GERQZWTI", "TIGER", "found if words may wrap"),
        ("QCAFEZWX", "CAFÉ", "found if accents and punctuation are ignored"),
        ("QANANUSW", "ANANAS", "the grid has ANANUS, cell (0,5) differs"),
        ("QCOTZWXV", "CAT", None),
    ],
)
def test_a_missing_word_explains_itself(row, word, reason):
    miss = near_misses(Sheet(Grid([row, "BDHJKLMP", "PYVBDFHJ"])), [word]).get(word)
    assert (miss and str(miss.reason)) == reason


@pytest.mark.parametrize("letters", [string.ascii_uppercase, "EEEEETTTTAAAOOOIIINNNSSSHHRRDDLLCUMWFGYPBVK"])
@pytest.mark.parametrize("size", [8, 15, 40])
def test_near_misses_are_rarely_chance(letters, size):
    chance, offered = random.Random(size), dict.fromkeys(range(3, 9), 0)
    for _ in range(10):
        sheet = Sheet(Grid(random_rows(chance, size, size, letters)), rules=Rules(wrap=True))
        words = [word for length in offered for word in random_rows(chance, 40, length, letters)]
        found = proof(replace(sheet, words=words), []).findings
        for finding in found:
            offered[len(finding.word)] += finding.kind == "near-miss"
    print(
        f"{size} a side: {sum(offered.values())} of 2400, at most {max(offered.values())} of 400",
        file=sys.stderr,
    )
    assert max(offered.values()) / 400 < MAX_CHANCE


def test_at_15_by_15_five_letters_are_enough_and_four_are_not():
    chance, told = random.Random(1), {4: 0, 5: 0}
    for length in [4, 5] * 40:
        rows, word = random_rows(chance, 15, 15), "".join(chance.sample(string.ascii_uppercase, length))
        rows[3] = word[:2] + "7" + word[3:] + rows[3][length:]
        told[length] += word in near_misses(Sheet(Grid(rows)), [word])
    assert told[4] <= 2 < 36 <= told[5]


def test_rude_words_lie_in_any_direction_and_across_the_edge(tmp_path):
    path = write_pair(tmp_path, ["MQZD", "QNZJ", "AQZW", "QZJW"], [])
    extra = write(tmp_path / "more.txt", "# ours\nmd\nwaq\n")
    assert [each["word"] for each in run_json("--check", path, "--blocklist", extra)["findings"]] == [
        "md",
        "waq",
    ]
    assert run("--check", "--no-wrap", path, "--blocklist", extra) == (0, "", "")
    harmless = ["gay", "jew", "muslim", "black", "lesbian", "god", "hell", "nurse"]
    assert not {word.lower() for word in block_list().by_language["en"]} & set(harmless)


def test_a_folder_is_checked_to_its_end(tmp_path):
    write_pair(tmp_path, ["CAT"], ["CAT"], "good")
    write_pair(tmp_path, ["C?T"], ["CAT"], "bad")
    write_pair(tmp_path, ["CAT"], ["MOOSE"], "gap")
    status, output, errors = run("--check", "bad.pz", "gap.pz", "good.pz", cwd=tmp_path)
    assert (status, output) == (1, "gap.pz: missing: MOOSE: not in the grid\n")
    assert errors.splitlines() == [
        "WordSearch: invalid puzzle file",
        "bad.pz, line 3: '?' is not a letter or a digit",
        "Checked 2 puzzles: 1 finding in 1; 1 file could not be read.",
    ]


@linux_only
def test_a_terminal_gets_a_progress_bar():
    import termios

    master, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run(
        [command(), "--check", *DATA.glob("*.pz")], stderr=terminal, stdout=subprocess.DEVNULL, env=headless()
    )
    shown = os.read(master, 10_000).decode()
    for descriptor in (master, terminal):
        os.close(descriptor)
    assert "0/3" in shown
    assert "Checked 3 puzzles" in shown


@pytest.mark.parametrize("seed", range(30))
def test_spans_agree_with_the_cells(seed):
    chance = random.Random(seed)
    height, width = chance.randint(3, 7), chance.randint(3, 7)
    puzzle = Puzzle(["A" * width] * height)

    def some_run():
        start = chance.randrange(height), chance.randrange(width)
        return Location(start, chance.choice(DIRECTIONS), chance.randint(1, 6), puzzle.shape)

    runs = [
        run for run in (some_run() for _ in range(300)) if Sheet(puzzle, rules=PAIR_RULES).has_room_for(run)
    ]
    spans = Spans(runs[:8])
    parts = {
        tuple(outer.cells[start:stop][::way])
        for outer in runs[:8]
        for start in range(outer.length)
        for stop in range(start + 1, outer.length + 1)
        if stop - start < outer.length
        for way in (1, -1)
    }
    assert [spans.enclose(each, strictly=True) for each in runs] == [
        tuple(each.cells) in parts for each in runs
    ]


@pytest.mark.parametrize("seed", range(25))
def test_a_repair_damages_nothing_and_adds_no_finding(seed):
    chance = random.Random(seed)
    rows, wrap = random_rows(chance, 6, 7, "ABCDEFGHIJ"), chance.random() < 0.5
    words = [
        row[at : at + size] for row in rows for at, size in [(chance.randint(0, 2), chance.randint(2, 5))]
    ]
    words += [rows[0][:3] + "J" + rows[0][4:], rows[1][:3] + rows[1][4:], words[0]]
    sheet, blocked = Sheet(Grid(rows), words, rules=Rules(wrap)), [rows[2][3:6], rows[4][4:][::-1]]
    before, repaired = proof(sheet, blocked).findings, 0
    for finding in before:
        if finding.kind in REPAIRABLE and (fix := repair(sheet, finding, blocked)):
            repaired += 1
            after = {(each.kind, each.word) for each in proof(fix.sheet, blocked).findings}
            assert after <= {(each.kind, each.word) for each in before} - {(finding.kind, finding.word)}
            moved = set()
            for word in words:
                old, new = oracle(rows, word, wrap), oracle(fix.sheet.grid.rows, word, fix.sheet.rules.wrap)
                assert new or not old
                moved |= {word} if old and set(old).isdisjoint(new) else set()
            assert len(moved) <= (finding.kind in ("missing", "inside"))
    assert repaired


def test_a_near_miss_that_cannot_be_written_in_is_placed_elsewhere():
    sheet = Sheet(Grid(["TIGERXQZ", "QZXJVKWQ", "ZJQXKVZW"]), ["TIGER", "TIGERS"])
    (finding,) = proof(sheet, []).findings
    assert finding.kind == "near-miss"
    assert proof(repair(sheet, finding, []).sheet, []).findings == []


def test_no_repair_where_every_letter_is_needed():
    sheet = Sheet(Grid(["CATS", "CATX"]), ["CAT", "CATS", "CATX"])
    assert repair(sheet, proof(sheet, []).findings[0], []) is None


def test_leftover_and_discover(tmp_path):
    path = write_pair(tmp_path, ["HSUNSETI", "TIGERSXQ"], ["SUNSET"])
    assert run(path, "--leftover")[1].endswith("SUNSET [(0,1) (0,6)]\n\nLeftover: HITIGERSXQ\n")
    own = write(tmp_path / "mine.dic", "4\nsun\nset/S\ntiger 30\nsunset\nxq\n")
    assert run(path, "--discover", own, "--min-length", "3")[1].endswith(
        "\n\nSUNSET [(0,1) (0,6)]\nTIGER [(1,0) (1,4)]\n"
    )
    result = run_json(path, "--discover", "en", "--leftover")
    assert (result["discovered"][0]["word"], result["leftover"]) == ("SUNSET", "HITIGERSXQ")
    assert run(path, "--discover", "xx")[2].startswith(
        "WordSearch: no dictionary xx: name a file, or one of ar,"
    )


def test_another_language():
    found = run_json("-", "--discover", "es", stdin=b"C O R A Z O N\nX Q W K X Q W\n")["discovered"]
    assert found[0]["word"] == "CORAZÓN"


@pytest.mark.parametrize(
    "flags",
    [
        "--mono",
        "--blocklist x",
        "--min-length 3",
        "--discover en --min-length 0",
        "--export a.doc",
        "--export a.pdf --json",
    ],
)
def test_flags_that_would_do_nothing(flags):
    assert run(DATA / "cities", *flags.split()) == (2, "", "Usage: WordSearch filename\n")


@needs_real
def test_discover_ranks_the_listed_words_of_real_puzzles_first():
    english, ranked = vocabularies.dictionary("en", []), []
    cases = [
        case for case in real_cases() if not any(name in case["file"] for name in ("czech", "portug", "book"))
    ]
    for case in {tuple(case["rows"]): case for case in cases if case["words"]}.values():
        sheet = Sheet(Grid(case["rows"]), rules=Rules(case["wrap"], loose=True))
        best = discover(sheet, english).words[: 2 * len(case["words"])]
        words = [
            word.lower().replace(" ", "")
            for word in case["words"]
            if locate(sheet.grid, [word], sheet.rules).first(0)
        ]
        ranked += [word in map(str.lower, best) for word in words if word in english and len(word) >= 5]
    print(f"{sum(ranked)} of {len(ranked)}", file=sys.stderr)
    assert sum(ranked) >= 0.9 * len(ranked)
