"""Where an install leaves its marks on the user's account."""

import ctypes
import os
import subprocess
import winreg
from contextlib import suppress
from pathlib import Path

from tests.bundle.conftest import wait_for
from tests.support import ROOT
from wordsearch_gui import __version__

IS_WINE = hasattr(ctypes.windll.ntdll, "wine_get_version")
SETUP = ROOT / "dist" / f"WordSearch-Setup-{__version__}.exe"
APPS = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\WordSearch"
SHORTCUT = Path(os.environ["APPDATA"], r"Microsoft\Windows\Start Menu\Programs\WordSearch.lnk")
SETTINGS = Path(os.environ["APPDATA"], "WordSearch")
USER_DATA = Path(os.environ["LOCALAPPDATA"], "WordSearch")


def registry(key, name=""):
    """(value, type), if there is one."""
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return winreg.QueryValueEx(opened, name)
    return None


def set_registry(key, name, value, kind=winreg.REG_SZ):
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, key) as opened:
        winreg.SetValueEx(opened, name, 0, kind, value)


def share_file_types():
    """Windows lays the user's file types over the machine's, and Wine reads only the machine's."""
    for name in (".pz", ".wordsearch", "WordSearch.Puzzle"):
        mine, shared = (rf"{root}\Software\Classes\{name}" for root in ("HKCU", "HKLM"))
        subprocess.run(["reg", "copy", mine, shared, "/s", "/f"], check=True, timeout=60)


def install(folder=None):
    # NSIS takes the folder last, and without quotes.
    return subprocess.run(f'"{SETUP}" /S' + f" /D={folder}" * bool(folder), timeout=600).returncode


def uninstall():
    if command := registry(APPS, "QuietUninstallString"):
        subprocess.run(command[0], check=True, timeout=600)
        # It goes on as a copy of itself.
        wait_for(lambda: not registry(APPS, "DisplayName"), "the uninstaller")
