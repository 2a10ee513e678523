"""Solve Without a List, and hints from it."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from tests.support import write
from wordsearch_gui.ui.kit import dialogs

ROWS = ["BADG", "TSRE", "EAKH", "NORE"]


@pytest.fixture
def board(tmp_path):
    return write(tmp_path / "p.json", json.dumps({"format": 1, "rows": ROWS, "words": [], "bends": "square"}))


def test_a_proposal_is_steered_and_then_taken(user, board):
    user.open(board)
    user.click(user.window.banner.other_button)
    panel = user.window.proposal
    assert set(panel.cover.words) == {"BADGER", "STEAK", "HERON"}
    panel.list.setCurrentIndex(panel.list.texts.index(panel.cover.words.index("STEAK")))
    user.click(panel.forbid_button)
    assert "STEAK" not in panel.cover.words
    user.qtbot.keyClicks(panel.known, "steak")
    user.qtbot.keyClick(panel.known, Qt.Key.Key_Return)
    user.wait()
    user.click(panel.accept_button)
    assert (user.document.answer.found_count, user.window.panels.count(), user.document.modified) == (
        3,
        4,
        False,
    )


def test_a_stuck_player_gets_a_hint_and_sees_no_word(user, board, monkeypatch):
    def choose_any(_window, _title, fields, _accept):
        next(each for each in fields.values() if isinstance(each, QComboBox)).setCurrentIndex(0)
        return True

    monkeypatch.setattr(dialogs, "ask_form", choose_any)
    user.choose("play-file", board)
    user.choose("stuck")
    words = user.window.play.list.words
    assert [words.index(at).data() for at in range(3)] == ["Word 1", "Word 2", "Word 3"]
    assert (bool(user.grid.scene.marks), user.document.modified) == (True, False)
