"""Installing, upgrading and removing."""

import os
import shutil
import subprocess
import winreg
from pathlib import Path

import pefile
import pytest

from tests.bundle.conftest import wait_for
from tests.support import DATA, ROOT, write
from tests.windows import account, desk
from tests.windows.account import APPS, SETUP, SHORTCUT, registry, set_registry
from wordsearch_gui import __version__

BUNDLE = ROOT / "dist" / "WordSearch"
EXTRAS = {"installed-files.txt", "Uninstall-WordSearch.exe"}
STILL_RUNNING = 3
# Longer than any string of NSIS's, and with what a careless rewrite would expand or tidy.
LONG_PATH = ";".join([r"%USERPROFILE%\bin", "", *(rf"C:\Outils\n°{number}" for number in range(100)), ""])
# Those that every Windows 10 has. Wine has more, such as the C++ runtime, and would hide their absence.
SYSTEM_LIBRARIES = """advapi32 authz bcrypt bcryptprimitives comctl32 comdlg32 crypt32 d2d1 d3d9 d3d11 d3d12
    dbghelp dwmapi dwrite dxgi gdi32 imm32 iphlpapi kernel32 mpr msvcrt netapi32 ntdll ole32 oleaut32 propsys
    rpcrt4 setupapi shell32 shlwapi uiautomationcore user32 userenv uxtheme version winmm winspool ws2_32
    wtsapi32 icuuc"""


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


@pytest.mark.parametrize("path", [*sorted(BUNDLE.glob("*.exe")), SETUP], ids=lambda path: path.name)
def test_an_executable_has_its_version_and_icon_and_asks_for_no_rights(path):
    with pefile.PE(path) as program:
        (table,) = (table for each in program.FileInfo[0] for table in getattr(each, "StringTable", ()))
        high, low = program.VS_FIXEDFILEINFO[0].FileVersionMS, program.VS_FIXEDFILEINFO[0].FileVersionLS
        kinds = {pefile.RESOURCE_TYPE[each.id] for each in program.DIRECTORY_ENTRY_RESOURCE.entries}
    assert table.entries[b"ProductVersion"].decode() == __version__
    assert __version__.startswith(f"{high >> 16}.{high & 0xFFFF}.{low >> 16}")
    assert "RT_GROUP_ICON" in kinds
    assert b'level="asInvoker"' in path.read_bytes()


def test_the_bundle_carries_every_library_that_windows_lacks():
    binaries = [path for path in BUNDLE.rglob("*") if path.suffix.lower() in (".exe", ".dll", ".pyd")]
    needed = set()
    for path in binaries:
        with pefile.PE(path, fast_load=True) as binary:
            binary.parse_data_directories([1], import_dllnames_only=True)
            needed |= {each.dll.decode().lower() for each in getattr(binary, "DIRECTORY_ENTRY_IMPORT", ())}
    assert "vcruntime140.dll" in needed
    outside = needed - {path.name.lower() for path in binaries}
    assert not {Path(name).stem for name in outside if not name.startswith("api-ms-")} - {
        *SYSTEM_LIBRARIES.split()
    }


@pytest.fixture
def long_path():
    before = registry("Environment", "Path") or ("", winreg.REG_EXPAND_SZ)
    set_registry("Environment", "Path", LONG_PATH, winreg.REG_EXPAND_SZ)
    yield
    set_registry("Environment", "Path", *before)


def test_install_upgrade_and_removal_in_silence(tmp_path, long_path):
    folder = tmp_path / "Mes programmes Ω" / "WordSearch"
    assert account.install(folder) == 0
    assert names_in(folder) == names_in(BUNDLE) | EXTRAS
    assert registry(APPS, "DisplayVersion")[0] == __version__
    assert Path(registry(APPS, "DisplayIcon")[0].removesuffix(",0")).is_file()
    assert desk.new_shell("WordSearch cities", DATA) == (0, (DATA / "cities.ans").read_bytes())
    assert desk.new_shell("Search kitchen.txt", DATA) == (0, (DATA / "kitchen.ans").read_bytes())

    # Now it is an older version, with files that the new one lacks, and some of the user's.
    set_registry(APPS, "DisplayVersion", "0.9")
    (folder / "_internal" / "old").mkdir()
    write(folder / "_internal" / "old" / "ancien é.pyd", "")
    listing = folder / "installed-files.txt"
    write(
        listing, "_internal\\old\\ancien é.pyd\n_internal\\old\n".encode("utf-16-le") + listing.read_bytes()
    )
    write(folder / "Search.exe", "old")
    for each in (account.SETTINGS, account.USER_DATA):
        each.mkdir()
    mine = [
        write(each / "mine.pz", "")
        for each in (folder, folder / "samples", account.SETTINGS, account.USER_DATA)
    ]
    kept = {"mine.pz", "samples", "samples/mine.pz"}

    assert account.install() == 0
    assert names_in(folder) == names_in(BUNDLE) | EXTRAS | kept
    assert (folder / "Search.exe").read_bytes() == (BUNDLE / "Search.exe").read_bytes()
    assert registry(APPS, "DisplayVersion")[0] == __version__
    assert registry("Environment", "Path") == (f"{LONG_PATH};{folder}", winreg.REG_EXPAND_SZ)

    account.uninstall()
    assert names_in(folder) == kept
    assert all(path.exists() for path in mine)
    assert registry("Environment", "Path") == (LONG_PATH, winreg.REG_EXPAND_SZ)
    assert not SHORTCUT.exists()
    for key in (".pz", ".wordsearch", "WordSearch.Puzzle"):
        assert not registry(rf"Software\Classes\{key}")


def test_the_pages_and_a_running_app():
    folder = Path(os.environ["LOCALAPPDATA"], "Programs", "WordSearch")
    account.uninstall()
    shutil.rmtree(folder, ignore_errors=True)
    setup = subprocess.Popen([SETUP], env=desk.new_environment())
    desk.expect_text("for you alone")
    desk.screenshot("setup-1-folder")
    desk.press("Enter")
    desk.screenshot("setup-2-progress")
    desk.expect_text("WordSearch is installed")
    desk.screenshot("setup-3-done")
    desk.press("Enter")
    assert setup.wait(60) == 0
    desk.expect("WordSearch")

    uninstaller = folder / "Uninstall-WordSearch.exe"
    assert account.install() == STILL_RUNNING
    assert subprocess.run(f'"{uninstaller}" /S _?={folder}', timeout=60).returncode == STILL_RUNNING
    setup = subprocess.Popen([SETUP])
    desk.expect_text(f"replaces version {__version__}")
    desk.screenshot("setup-4-upgrade")
    desk.press("Enter")
    desk.expect_text("WordSearch is running")
    desk.screenshot("setup-5-running")
    desk.press("Esc")
    assert setup.wait(60) == STILL_RUNNING
    assert names_in(folder) == names_in(BUNDLE) | EXTRAS
    desk.expect("WordSearch")
    desk.quit_app()

    subprocess.run(registry(APPS, "UninstallString")[0], check=True, timeout=60)
    desk.expect_text("will be removed")
    desk.screenshot("setup-6-remove")
    desk.press("Enter")
    desk.expect_text("Uninstall was completed")
    desk.press("Enter")
    wait_for(lambda: not folder.exists(), "the folder to go")
    assert list(account.SETTINGS.iterdir())
