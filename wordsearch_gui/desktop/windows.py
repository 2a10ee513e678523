"""Registration on Windows: the user's own part of the registry, and a Start menu shortcut."""

import sys

assert sys.platform == "win32"

import ctypes
import os
import subprocess
import winreg
from contextlib import suppress
from pathlib import Path

_CLASSES = "Software\\Classes\\"
_PROGRAM = "WordSearch.Puzzle"
_EXTENSIONS = (".pz", ".wordsearch")
_ASSOCIATIONS_CHANGED = 0x08000000
# Paths go in through the environment, so that none needs quoting for PowerShell.
_MAKE_SHORTCUT = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK); "
    "$link.TargetPath = $env:TARGET; $link.Arguments = $env:ARGUMENTS; $link.Save()"
)


def _shortcut() -> Path:
    return Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "WordSearch.lnk")


def _tell_explorer() -> None:
    ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)


def register(command: list[str]) -> None:
    values = {
        **dict.fromkeys(_EXTENSIONS, _PROGRAM),
        _PROGRAM: "Word-search puzzle",
        rf"{_PROGRAM}\DefaultIcon": f"{command[0]},0",
        rf"{_PROGRAM}\shell\open\command": subprocess.list2cmdline([*command, "--gui"]) + ' "%1"',
    }
    for key, value in values.items():
        winreg.SetValue(winreg.HKEY_CURRENT_USER, _CLASSES + key, winreg.REG_SZ, value)
    _tell_explorer()
    arguments = subprocess.list2cmdline([*command[1:], "--gui"])
    made = subprocess.run(
        ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_SHORTCUT],
        env={**os.environ, "LINK": str(_shortcut()), "TARGET": command[0], "ARGUMENTS": arguments},
        capture_output=True,
        creationflags=subprocess.CREATE_NO_WINDOW,
    )
    if made.returncode or not _shortcut().exists():
        raise OSError("puzzles now open in WordSearch, but PowerShell made no Start menu shortcut")


def unregister() -> None:
    for name in (_CLASSES + extension for extension in _EXTENSIONS):
        with suppress(FileNotFoundError):
            if winreg.QueryValue(winreg.HKEY_CURRENT_USER, name) == _PROGRAM:
                with winreg.OpenKey(winreg.HKEY_CURRENT_USER, name, access=winreg.KEY_SET_VALUE) as key:
                    winreg.DeleteValue(key, "")
    for below in (r"\shell\open\command", r"\shell\open", r"\shell", r"\DefaultIcon", ""):
        with suppress(FileNotFoundError):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, _CLASSES + _PROGRAM + below)
    _shortcut().unlink(missing_ok=True)
    _tell_explorer()
