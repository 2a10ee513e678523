"""Puts a folder on the user's PATH, or takes it off, and leaves the rest exactly as it was."""

import sys

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import Message

assert sys.platform == "win32"

import ctypes
import os
import winreg

_KEY, _NAME = "Environment", "Path"
_ALL_WINDOWS, _SETTING_CHANGED, _SKIP_HUNG, _WAIT_MS = 0xFFFF, 0x1A, 2, 2000


def _plain(entry: str) -> str:
    return os.path.normcase(os.path.normpath(winreg.ExpandEnvironmentStrings(entry.strip('"'))))


def set_on_path(folder: str, wanted: bool) -> None:
    if wanted and ";" in folder:
        raise InputError(Message("a folder with a semicolon in its name can't be on the PATH"))
    access = winreg.KEY_QUERY_VALUE | winreg.KEY_SET_VALUE
    with winreg.CreateKeyEx(winreg.HKEY_CURRENT_USER, _KEY, access=access) as key:
        try:
            value, kind = winreg.QueryValueEx(key, _NAME)
        except FileNotFoundError:
            value, kind = "", winreg.REG_EXPAND_SZ
        if not isinstance(value, str):
            raise InputError(Message("your PATH is not text"))
        entries = value.split(";") if value else []
        others = [entry for entry in entries if _plain(entry) != _plain(folder)]
        if wanted == (others != entries):
            return
        if changed := [*others, folder] if wanted else others:
            winreg.SetValueEx(key, _NAME, 0, kind, ";".join(changed))
        else:
            winreg.DeleteValue(key, _NAME)
    # Explorer hands the new PATH to the shells that it starts from now on.
    ctypes.windll.user32.SendMessageTimeoutW(
        ctypes.c_void_p(_ALL_WINDOWS), _SETTING_CHANGED, None, _KEY, _SKIP_HUNG, _WAIT_MS, None
    )
