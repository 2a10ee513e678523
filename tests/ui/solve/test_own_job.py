"""Each workspace shows its own job."""

import json
from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from tests.support import DATA, write
from wordsearch_gui.ui.state.view import Mode

FILLED = '{"format": 1, "rows": ["CAT", "TAC", "DOG"], "words": ["CAT", "TACG", "DO"], "bends": "any"}'


def entries(user):
    menus = [each for each in user.window.frame.menus if each.menuAction().isVisible()]
    return {
        menu.title(): [each.text() for each in menu.actions() if not each.isSeparator()] for menu in menus
    }


@pytest.mark.parametrize("mode", Mode)
def test_the_menus_are_short_even_for_a_book_that_wraps(user, mode):
    user.open(DATA / "cities.pz")
    assert "&Book" not in entries(user)
    user.choose("duplicate")
    user.choose(f"mode-{mode}")
    assert ("&Book" in entries(user), sum(map(len, entries(user).values())) <= 50) == (True, True)


def test_check_says_nothing_until_it_is_opened_by_its_key(user, tmp_path):
    user.open(write(tmp_path / "p.txt", "CATX\nXCAT\nXXXX\nDOGX\n\nCAT\nDOG\n"))
    tabs = user.window.panels
    assert (tabs.tabText(1), user.table.isColumnHidden(4), user.table.isColumnHidden(3)) == (
        "Check",
        True,
        False,
    )
    user.press(Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    assert (tabs.currentWidget(), tabs.tabText(1)) == (user.window.check, "Check (1)")


def test_other_paths_are_no_fault_in_a_filled_grid(user, tmp_path):
    user.open(write(tmp_path / "p.json", FILLED))
    user.choose("check")
    assert (user.window.check.checked.total, user.table.isColumnHidden(3)) == (0, True)


def test_words_that_touch_differ_in_colour(user, tmp_path):
    rows = [f"{letter}{letter}{letter}" for letter in "ABCDEFGHIJKL"]
    order = [rows[at] for step in range(2) for at in range(step, 12, 2)]
    user.open(write(tmp_path / "p.json", json.dumps({"format": 1, "rows": rows, "words": order})))
    for one, other in combinations(user.document.answer.paths.by_word, 2):
        assert one.colour != other.colour or abs(one.location.start[0] - other.location.start[0]) > 1
