"""Registration on Windows, in a scratch part of the registry."""

import sys
from uuid import uuid4

import pytest
from PySide6.QtCore import QFileInfo

from wordsearch_gui.core.errors import InputError

winreg = pytest.importorskip("winreg")

from wordsearch_gui import desktop  # noqa: E402
from wordsearch_gui.desktop import windows, windows_path  # noqa: E402


def _delete_tree(name):
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, name) as key:
        while winreg.QueryInfoKey(key)[0]:
            _delete_tree(rf"{name}\{winreg.EnumKey(key, 0)}")
    winreg.DeleteKey(winreg.HKEY_CURRENT_USER, name)


@pytest.fixture
def scratch(monkeypatch, tmp_path):
    name = rf"Software\WordSearch-test-{uuid4()}"
    monkeypatch.setattr(windows, "_CLASSES", name + "\\")
    monkeypatch.setattr(windows_path, "_KEY", name)
    monkeypatch.setenv("APPDATA", str(tmp_path))
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, name) as key:
        yield key
    _delete_tree(name)


def test_registration_comes_and_goes_and_another_programs_type_comes_back(scratch, tmp_path):
    winreg.SetValue(scratch, ".pz", winreg.REG_SZ, "Other")
    for _ in range(2):
        desktop.set_registered(True)
    (link,) = tmp_path.rglob("*.lnk")
    assert QFileInfo(str(link)).symLinkTarget().endswith("/pythonw.exe")
    assert "-P -m wordsearch_gui --gui".encode("utf-16-le") in link.read_bytes()
    for extension in (".pz", ".wordsearch"):
        program = winreg.QueryValue(scratch, extension)
        assert winreg.QueryValue(scratch, rf"{program}\shell\open\command").endswith('--gui "%1"')
    desktop.set_registered(False)
    assert (winreg.QueryValue(scratch, ".pz"), winreg.QueryInfoKey(scratch)[0]) == ("Other", 1)
    assert not link.exists()


def test_the_uninstaller_spares_the_registration_of_another_copy(scratch, monkeypatch, tmp_path):
    desktop.set_registered(True)
    monkeypatch.setattr(sys, "executable", r"C:\Installed\WordSearch.exe")
    desktop.set_installed(False)
    assert winreg.QueryValue(scratch, ".pz") == "WordSearch.Puzzle"


@pytest.mark.parametrize("kind", [winreg.REG_SZ, winreg.REG_EXPAND_SZ])
@pytest.mark.parametrize("before", [r"%HOME%\bin;", r'C:\App2;;"C:\a;b"', r"C:\App\bin;" * 400])
def test_the_path_gains_a_folder_once_and_is_restored(scratch, kind, before):
    winreg.SetValueEx(scratch, "Path", 0, kind, before)
    for wanted, value in ((True, before + r";C:\App"), (False, before)):
        for _ in range(2):
            windows_path.set_on_path(r"C:\App", wanted)
        assert winreg.QueryValueEx(scratch, "Path") == (value, kind)


def test_a_folder_is_known_in_another_spelling(scratch, monkeypatch):
    monkeypatch.setenv("APPS", "C:")
    winreg.SetValueEx(scratch, "Path", 0, winreg.REG_EXPAND_SZ, "%APPS%\\app\\")
    windows_path.set_on_path(r"C:\App", True)
    assert winreg.QueryValueEx(scratch, "Path")[0] == "%APPS%\\app\\"


def test_a_path_that_was_not_there_goes_again(scratch):
    windows_path.set_on_path(r"C:\App", True)
    assert winreg.QueryValueEx(scratch, "Path") == (r"C:\App", winreg.REG_EXPAND_SZ)
    windows_path.set_on_path(r"C:\App", False)
    assert winreg.QueryInfoKey(scratch)[1] == 0


def test_a_folder_that_would_split_is_refused(scratch):
    with pytest.raises(InputError, match="semicolon"):
        windows_path.set_on_path(r"C:\a;b", True)
