"""Files are replaced whole or not at all, whatever the system does in between."""

import os
import time

import pytest

from tests.support import write
from wordsearch_gui.core.errors import WriteError
from wordsearch_gui.formats import writing
from wordsearch_gui.formats.writing import write_files


def refuse(monkeypatch, name, times):
    """As Windows does while another program has the file open."""
    usual, refusals = os.replace, iter(range(times))

    def replace(source, target):
        if os.path.basename(target) == name and next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        usual(source, target)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    monkeypatch.setattr(writing, "_PAUSES", writing.WINDOWS_PAUSES)


def test_a_file_that_is_open_for_a_moment_is_replaced(tmp_path, monkeypatch):
    path = write(tmp_path / "p.pz", "old")
    refuse(monkeypatch, "p.pz", times=3)
    write_files({str(path): b"new"})
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


def test_a_file_that_stays_open_leaves_its_whole_set_as_it_was(tmp_path, monkeypatch):
    old = [write(tmp_path / name, "old") for name in ("p.pz", "p.ans")]
    refuse(monkeypatch, "p.ans", times=100)
    with pytest.raises(WriteError, match=r"p\.ans: access is denied"):
        write_files({str(tmp_path / name): b"new" for name in ("p.pz", "p.wl", "p.ans")})
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == dict.fromkeys(old, b"old")
