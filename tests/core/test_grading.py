"""What a solver's answers show of its mistakes."""

import pytest

from wordsearch_gui.core.grading import Case, Run, judge
from wordsearch_gui.core.grid import Grid
from wordsearch_gui.core.rules import Rules
from wordsearch_gui.core.sheet import Sheet

ROWS = ["XXXXXX", "XCATXX", "XDOGXX", "XXXXXX"]
CAT, DOG = "[(1,1) (1,3)]", "[(2,1) (2,3)]"


def told(words, results):
    case = Case("c", Sheet(Grid(ROWS), words, rules=Rules(wrap=True)))
    return list(map(str, judge([case], [Run("\n".join([*case.echo, *results]).encode())]).mistakes))


@pytest.mark.parametrize(
    ("words", "results", "expected"),
    [
        (["CAT"], ["CAT [(1,1) (1,4)]"], "gives a word's start rightly, but not its end (c: CAT)"),
        (["CAT"], ["CAT [(3,0) (3,2)]"], "gives a wrong place for a word (c: CAT)"),
        (["COT"], ["COT [(1,1) (1,3)]"], "lets words turn corners (c: COT)"),
        (["COT"], ["COT [(0,0) (0,2)]"], "reports a word that is not in the grid (c: COT)"),
        (
            ["C AT", "CAT", "dog"],
            [f"CAT {CAT}", f"dog {DOG}"],
            "misses words that are listed with spaces (c: C AT)",
        ),
        (
            ["CAT", "DOG"],
            [f"DOG {DOG}", f"CAT {CAT}"],
            "does not give one result for each word, in the list's order (c: CAT)",
        ),
    ],
)
def test_the_true_mistake_is_named_with_the_word_that_shows_it(words, results, expected):
    assert told(words, results) == [expected]


def test_a_wrong_echo_is_quoted():
    case = Case("c", Sheet(Grid(["AB"]), ["AB"]))
    (mistake,) = judge([case], [Run(b"rows 1\nAB\n\nAB\n\nAB [(0,0) (0,1)]\n")]).mistakes
    assert str(mistake).endswith("(c: line 1 should be 'AB', but is 'rows 1')")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", " \n"])
def test_any_line_end_passes(end):
    case = Case("c", Sheet(Grid(ROWS), ["CAT", "DOG"]))
    assert judge([case], [Run(end.join([*case.echo, f"CAT {CAT}", f"DOG {DOG}"]).encode("utf-8-sig"))]) == (
        [],
        [],
    )
