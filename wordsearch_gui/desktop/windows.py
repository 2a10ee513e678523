"""Registration on Windows: the user's own part of the registry, and a Start menu shortcut."""

import sys

assert sys.platform == "win32"

import ctypes
import os
import subprocess
import winreg
from contextlib import suppress
from pathlib import Path

from wordsearch_gui.desktop.windows_shortcut import write_shortcut

_CLASSES = "Software\\Classes\\"
_PROGRAM = "WordSearch.Puzzle"
_OPEN = rf"{_PROGRAM}\shell\open\command"
_EXTENSIONS = (".pz", ".wordsearch")
# The program that had an extension before us, and gets it back.
_FORMER = "WordSearch.Former"
_ASSOCIATIONS_CHANGED = 0x08000000


def _shortcut() -> Path:
    return Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "WordSearch.lnk")


def _tell_explorer() -> None:
    ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)


def _get(key: str, name: str = "") -> str:
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _CLASSES + key) as opened:
        return str(winreg.QueryValueEx(opened, name)[0])
    return ""


def _put(key: str, value: str, name: str = "") -> None:
    """An empty value is deleted, and so is a key that holds nothing more."""
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _CLASSES + key) as opened:
        if value:
            winreg.SetValueEx(opened, name, 0, winreg.REG_SZ, value)
        else:
            with suppress(FileNotFoundError):
                winreg.DeleteValue(opened, name)
        empty = winreg.QueryInfoKey(opened)[:2] == (0, 0)
    if empty:
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, _CLASSES + key)


def _opener(command: list[str]) -> str:
    return subprocess.list2cmdline([*command, "--gui"]) + ' "%1"'


def is_registered(command: list[str]) -> bool:
    return _get(_OPEN).casefold() == _opener(command).casefold()


def register(command: list[str]) -> None:
    _put(_PROGRAM, "Word-search puzzle")
    _put(rf"{_PROGRAM}\DefaultIcon", f"{command[0]},0")
    _put(_OPEN, _opener(command))
    for extension in _EXTENSIONS:
        if (former := _get(extension)) != _PROGRAM:
            _put(extension, former, _FORMER)
            _put(extension, _PROGRAM)
    _tell_explorer()
    _shortcut().parent.mkdir(parents=True, exist_ok=True)
    write_shortcut(_shortcut(), command[0], subprocess.list2cmdline([*command[1:], "--gui"]))


def unregister() -> None:
    for extension in _EXTENSIONS:
        if _get(extension) == _PROGRAM:
            _put(extension, _get(extension, _FORMER))
        _put(extension, "", _FORMER)
    for below in (r"\shell\open\command", r"\shell\open", r"\shell", r"\DefaultIcon", ""):
        _put(_PROGRAM + below, "")
    _shortcut().unlink(missing_ok=True)
    _tell_explorer()
