import random

from tests.support import oracle
from wordsearch_gui.core.block_list import BlockList
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.making import make_puzzles
from wordsearch_gui.core.proofing import RUDE, Weight, faults, proof
from wordsearch_gui.core.proofing.repair_all import repair_all
from wordsearch_gui.core.recipe import Recipe
from wordsearch_gui.core.sheet import Entry, Sheet

BLOCKED = ["BAD", "DAB", "CAD"]


def puzzles():
    chance = random.Random(5)
    for _ in range(25):
        rows = ["".join(chance.choices("ABCDEFGH", k=6)) for _ in range(6)]
        words = ["".join(chance.choices("ABCDEFGH", k=chance.choice([2, 3, 5, 7]))) for _ in range(4)]
        yield Sheet(Grid(rows), words)


def test_repairing_all_loses_no_word_adds_no_finding_and_tells_what_is_left():
    repaired = 0
    for sheet in puzzles():
        before, result = proof(sheet, BLOCKED).findings, repair_all(sheet, BLOCKED)
        grid = result.sheet.grid
        assert result.left == proof(result.sheet, BLOCKED).findings
        assert {each[:2] for each in result.left} <= {each[:2] for each in before}
        assert result.repaired == len(before) - len(result.left)
        kept = [word for word in sheet.words if oracle(sheet.grid.rows, word, False)]
        assert all(oracle(grid.rows, word, result.sheet.rules.wrap) for word in kept)
        repaired += result.repaired
    assert repaired > 40


def test_the_faults_are_the_serious_findings():
    for sheet in puzzles():
        serious = [each for each in proof(sheet, BLOCKED).findings if each.weight is Weight.SERIOUS]
        missing, rude = faults(sheet, BLOCKED)
        assert rude == [each.word for each in serious if each.kind == RUDE]
        assert missing == [each.word for each in serious if each.kind != RUDE]


def test_repairs_keep_to_the_directions_of_an_opened_worksheet():
    words = ["OTTER", "BADGER", "WEASEL", "STOAT", "FERRET", "MARTEN"]
    for seed in range(8):
        (made,), _ = make_puzzles(
            [Entry(word) for word in words], Recipe(directions="easy", seed=seed), BlockList()
        )
        result = repair_all(Sheet(made.grid, [*words, "MINK", "SABLE", "SKUNK"]), [])
        assert not result.left
        for word in result.sheet.words:
            assert {place[2] for place in oracle(result.sheet.grid.rows, word, False)} <= {"E", "S"}
